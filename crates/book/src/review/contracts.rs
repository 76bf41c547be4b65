//! Signing override contracts. One takes effect when its chapter is finalized.

use fumai_story::ledger::{Amount, Contract, ContractTerms, Refusal};
use fumai_text::{ChapterNumber, Result, phrase};

use crate::Book;
use crate::store::{Cause, CauseKind};

impl Book {
    pub async fn sign(&self, chapter: ChapterNumber, terms: ContractTerms) -> Result<Contract> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let contract = Contract::sign(terms, &desk.judge(&sheet, Amount::ZERO).await?, &sheet.profile)?;
        if sheet.annotations.contracts.iter().any(|other| other.constraint_type == contract.constraint_type) {
            return Err(Refusal::AlreadySigned(contract.constraint_type).into());
        }
        desk.annotate(chapter, |annotations| annotations.contracts.push(contract.clone()))?;
        desk.commit(Cause::new(
            CauseKind::Contract,
            phrase!("为第{chapter}章立约", "Sign a contract for chapter {chapter}"),
        ))
        .await?;
        Ok(contract)
    }
}
