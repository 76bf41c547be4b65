//! Signing override contracts. One takes effect when its chapter is finalized, and until then can be changed or withdrawn.

use fumai_story::check::Constraint;
use fumai_story::ledger::{self, Amount, Contract, ContractTerms, Rationale, Refusal, Signed, Yardstick};
use fumai_text::{ChapterNumber, Phrase, Result, phrase};
use serde::Serialize;
use specta::Type;

use super::repayment::Rehearsal;
use super::sheet::Sheet;
use crate::Book;
use crate::desk::Desk;
use crate::store::{Cause, CauseKind};

/// What a contract would cost.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ContractQuote {
    pub principal: Amount,
    pub due_chapter: ChapterNumber,
    /// The balance in the due chapter, if nothing is repaid.
    pub at_due: Amount,
    pub cap: Amount,
    /// What repays it in the next chapter, and in the due one, counting the debts that come first.
    pub remedy_next: Phrase,
    pub remedy_at_due: Phrase,
}

impl Book {
    pub async fn sign(&self, chapter: ChapterNumber, terms: ContractTerms) -> Result<Contract> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        if sheet.contract(terms.constraint_type).is_some() {
            return Err(Refusal::AlreadySigned(terms.constraint_type).into());
        }
        let contract = desk.put_contract(&sheet, terms).await?;
        desk.commit(signing(chapter)).await?;
        Ok(contract)
    }

    /// Signs or revises several contracts, and perhaps finalizes the chapter, as one change: all of it or nothing.
    pub async fn sign_all(&self, chapter: ChapterNumber, all: Vec<ContractTerms>, and_finalize: bool) -> Result<()> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        for terms in all {
            desk.put_contract(&sheet, terms).await?;
        }
        if !and_finalize {
            return desk.commit(signing(chapter)).await;
        }
        if let Some(refusal) = desk.finalize(chapter.into(), false).await?.refusal {
            return Err(refusal);
        }
        let label = phrase!("立约并定稿第{chapter}章", "Sign and finalize chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Finalize, label)).await
    }

    pub async fn revise_contract(
        &self,
        chapter: ChapterNumber,
        constraint: Constraint,
        change: impl FnOnce(ContractTerms) -> ContractTerms,
    ) -> Result<Contract> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let old = sheet.contract(constraint).ok_or(Refusal::NotSigned(constraint))?;
        let terms = ContractTerms {
            constraint_type: constraint,
            rationale_type: old.rationale_type,
            rationale_text: old.rationale_text.clone(),
            payback_plan: old.payback_plan.clone(),
            due_chapter: Some(old.due_chapter),
        };
        let contract = desk.put_contract(&sheet, change(terms)).await?;
        desk.commit(signing(chapter)).await?;
        Ok(contract)
    }

    pub async fn withdraw_contract(&self, chapter: ChapterNumber, constraint: Constraint) -> Result<Contract> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let contract = sheet.contract(constraint).ok_or(Refusal::NotSigned(constraint))?.clone();
        if sheet.is_in_force(constraint) {
            return Err(Refusal::InForce(constraint).into());
        }
        desk.annotate(chapter, |annotations| {
            annotations.contracts.retain(|other| other.constraint_type != constraint);
            annotations.amendments.retain(|other| other.constraint_type != constraint);
        })?;
        let label = phrase!("撤回第{chapter}章的约定", "Withdraw a contract of chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Contract, label)).await?;
        Ok(contract)
    }

    pub async fn contract_quote(
        &self,
        chapter: ChapterNumber,
        constraint: Constraint,
        rationale: Rationale,
        due: Option<ChapterNumber>,
    ) -> Result<ContractQuote> {
        let mut desk = self.look().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let words = rationale.label().zh;
        let terms = ContractTerms {
            constraint_type: constraint,
            rationale_type: rationale,
            rationale_text: words.clone(),
            payback_plan: words,
            due_chapter: due,
        };
        let contract = Contract::sign(terms, &desk.judge(&sheet, Amount::ZERO).await?, &sheet.profile)?;
        let (principal, due_chapter, cap) = (contract.principal, contract.due_chapter, contract.cap());
        let mut rehearsal = Rehearsal(desk.accounts(chapter).await?);
        rehearsal.finalize(&sheet);
        rehearsal.0.contracts.push(Signed { chapter, contract, lapsed: false });
        let yardstick = Yardstick::of(&desk.config.profile()?);
        // It is the newest debt, and so the last.
        let remedy_after = |before: ChapterNumber| {
            let debts = rehearsal.0.debts_at(before);
            debts.last().and_then(|own| ledger::next_remedy(own, &debts, &yardstick)).unwrap_or_default()
        };
        Ok(ContractQuote {
            principal,
            due_chapter,
            at_due: rehearsal.0.debts_at(due_chapter).last().map_or(principal, |own| own.balance),
            cap,
            remedy_next: remedy_after(chapter),
            remedy_at_due: remedy_after(due_chapter.minus(1)),
        })
    }
}

fn signing(chapter: ChapterNumber) -> Cause {
    Cause::new(CauseKind::Contract, phrase!("为第{chapter}章立约", "Sign a contract for chapter {chapter}"))
}

impl Desk {
    /// It replaces one on the same constraint that is not in force yet.
    async fn put_contract(&mut self, sheet: &Sheet, terms: ContractTerms) -> Result<Contract> {
        let constraint = terms.constraint_type;
        if sheet.is_in_force(constraint) {
            return Err(Refusal::InForce(constraint).into());
        }
        let contract = Contract::sign(terms, &self.judge(sheet, Amount::ZERO).await?, &sheet.profile)?;
        self.annotate(sheet.page.chapter, |annotations| {
            annotations.contracts.retain(|other| other.constraint_type != constraint);
            annotations.contracts.push(contract.clone());
        })?;
        Ok(contract)
    }
}

impl Sheet {
    pub(super) fn contract(&self, constraint: Constraint) -> Option<&Contract> {
        self.annotations.contracts.iter().find(|contract| contract.constraint_type == constraint)
    }

    /// The chapter was finalized with its contract on this constraint.
    pub(super) fn is_in_force(&self, constraint: Constraint) -> bool {
        let mut recorded = self.record.iter().flat_map(|record| record.contracts.iter().chain(&record.lapsed));
        self.contract(constraint).is_some() && recorded.any(|contract| contract.constraint_type == constraint)
    }
}
