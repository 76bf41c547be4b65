//! Signing override contracts. One takes effect when its chapter is finalized, and until then can be changed or withdrawn.

use fumai_story::check::Constraint;
use fumai_story::ledger::{self, Amount, Contract, ContractRefusal, ContractTerms, Rationale, Signed, Yardstick};

use super::finalize::finalize;
use super::in_review::{InReview, judge, open_for_review};
use super::repayment::rehearse;
use crate::prelude::*;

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
    pub fn sign(&self, chapter: ChapterNumber, terms: ContractTerms) -> Result<Contract> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        if in_review.contract(terms.constraint_type).is_some() {
            return Err(ContractRefusal::AlreadySigned(terms.constraint_type).into());
        }
        let contract = put_contract(&mut tx, &in_review, terms)?;
        tx.commit(CauseKind::Contract, signing(chapter))?;
        Ok(contract)
    }

    /// Signs or revises several contracts, and perhaps finalizes the chapter, as one change: all of it or nothing.
    pub fn sign_all(&self, chapter: ChapterNumber, all: Vec<ContractTerms>, and_finalize: bool) -> Result<()> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        for terms in all {
            put_contract(&mut tx, &in_review, terms)?;
        }
        if !and_finalize {
            return tx.commit(CauseKind::Contract, signing(chapter));
        }
        if let Some(refusal) = finalize(&mut tx, chapter.into(), false)?.refusal {
            return Err(refusal);
        }
        let label = phrase!("立约并定稿第{chapter}章", "Sign and finalize chapter {chapter}");
        tx.commit(CauseKind::Finalize, label)
    }

    pub fn revise_contract(
        &self,
        chapter: ChapterNumber,
        constraint: Constraint,
        change: impl FnOnce(ContractTerms) -> ContractTerms,
    ) -> Result<Contract> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        let old = in_review.contract(constraint).ok_or(ContractRefusal::NotSigned(constraint))?;
        let terms = ContractTerms {
            constraint_type: constraint,
            rationale_type: old.rationale_type,
            rationale_text: old.rationale_text.clone(),
            payback_plan: old.payback_plan.clone(),
            due_chapter: Some(old.due_chapter),
        };
        let contract = put_contract(&mut tx, &in_review, change(terms))?;
        tx.commit(CauseKind::Contract, signing(chapter))?;
        Ok(contract)
    }

    pub fn withdraw_contract(&self, chapter: ChapterNumber, constraint: Constraint) -> Result<Contract> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        let contract = in_review.contract(constraint).ok_or(ContractRefusal::NotSigned(constraint))?.clone();
        if in_review.is_in_force(constraint) {
            return Err(ContractRefusal::InForce(constraint).into());
        }
        tx.annotate(chapter, |annotations| {
            annotations.contracts.retain(|other| other.constraint_type != constraint);
            annotations.amendments.retain(|other| other.constraint_type != constraint);
        })?;
        let label = phrase!("撤回第{chapter}章的约定", "Withdraw a contract of chapter {chapter}");
        tx.commit(CauseKind::Contract, label)?;
        Ok(contract)
    }

    pub fn contract_quote(
        &self,
        chapter: ChapterNumber,
        constraint: Constraint,
        rationale: Rationale,
        due: Option<ChapterNumber>,
    ) -> Result<ContractQuote> {
        let book = self.snapshot()?;
        let in_review = open_for_review(&book, chapter)?;
        let words = rationale.label().zh;
        let terms = ContractTerms {
            constraint_type: constraint,
            rationale_type: rationale,
            rationale_text: words.clone(),
            payback_plan: words,
            due_chapter: due,
        };
        let contract = Contract::sign(terms, &judge(&book, &in_review, Amount::ZERO), &in_review.profile)?;
        let Contract { principal, due_chapter, .. } = contract;
        let cap = contract.cap();
        let mut accounts = book.accounts(chapter);
        rehearse(&mut accounts, &in_review);
        accounts.contracts.push(Signed { chapter, contract, lapsed: false });
        let yardstick = Yardstick::of(&book.config.profile()?);
        // It is the newest debt, and so the last.
        let remedy_after = |before: ChapterNumber| {
            let debts = accounts.debts_at(before);
            debts.last().and_then(|own| ledger::next_remedy(own, &debts, &yardstick)).unwrap_or_default()
        };
        Ok(ContractQuote {
            principal,
            due_chapter,
            at_due: accounts.debts_at(due_chapter).last().map_or(principal, |own| own.balance),
            cap,
            remedy_next: remedy_after(chapter),
            remedy_at_due: remedy_after(due_chapter.minus(1)),
        })
    }
}

fn signing(chapter: ChapterNumber) -> Phrase {
    phrase!("为第{chapter}章立约", "Sign a contract for chapter {chapter}")
}

/// It replaces one on the same constraint that is not in force yet.
fn put_contract(tx: &mut Transaction, in_review: &InReview, terms: ContractTerms) -> Result<Contract> {
    let constraint = terms.constraint_type;
    if in_review.is_in_force(constraint) {
        return Err(ContractRefusal::InForce(constraint).into());
    }
    let contract = Contract::sign(terms, &judge(tx, in_review, Amount::ZERO), &in_review.profile)?;
    tx.annotate(in_review.page.chapter, |annotations| {
        annotations.contracts.retain(|other| other.constraint_type != constraint);
        annotations.contracts.push(contract.clone());
    })?;
    Ok(contract)
}

impl InReview {
    pub(super) fn contract(&self, constraint: Constraint) -> Option<&Contract> {
        self.annotations.contracts.iter().find(|contract| contract.constraint_type == constraint)
    }

    /// The chapter was finalized with its contract on this constraint.
    pub(super) fn is_in_force(&self, constraint: Constraint) -> bool {
        let mut recorded = self.record.iter().flat_map(|record| record.contracts.iter().chain(&record.lapsed));
        self.contract(constraint).is_some() && recorded.any(|contract| contract.constraint_type == constraint)
    }
}
