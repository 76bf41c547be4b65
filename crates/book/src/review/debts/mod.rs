//! Debts to readers (追读欠账): the dashboard, statements and the author's amendments.

mod amend;
mod board;

use fumai_story::check::Constraint;
use fumai_story::ledger::{AmendmentRefusal, Debt, Signed, StatementLine};

pub use board::*;

use crate::prelude::*;
use crate::storage::index::Signature;

/// Names a debt. The constraint may be left out where the chapter has only one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct DebtKey {
    pub chapter: ChapterNumber,
    pub constraint: Option<Constraint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct StatementEntry {
    pub line: StatementLine,
    pub label: Phrase,
}

impl DebtKey {
    fn names(self, chapter: ChapterNumber, constraint: Constraint) -> bool {
        self.chapter == chapter && self.constraint.is_none_or(|own| own == constraint)
    }
}

impl Book {
    /// Up to the last finalized chapter, oldest line first.
    pub fn debt_statement(&self, key: DebtKey) -> Result<Vec<StatementEntry>> {
        let (debt, _) = debt_named(&self.snapshot()?, key)?;
        Ok(debt.statement.into_iter().map(|line| StatementEntry { label: line.label(), line }).collect())
    }
}

/// The debt as it stands at the last finalized chapter, and that chapter.
fn debt_named(book: &Snapshot, key: DebtKey) -> Result<(Debt, ChapterNumber)> {
    let last = book.last_finalized().unwrap_or_default();
    let mut debts = book.debts(last);
    debts.retain(|debt| key.names(debt.source_chapter, debt.constraint_type));
    let refusal = match debts.pop() {
        Some(debt) if debts.is_empty() => return Ok((debt, last)),
        Some(_) => AmendmentRefusal::WhichContract,
        None => {
            let waiting = unfinalized_contracts(book);
            let waits = waiting.iter().any(|signed| key.names(signed.chapter, signed.contract.constraint_type));
            if waits { AmendmentRefusal::NotInForce } else { AmendmentRefusal::NoContract }
        }
    };
    Err(refusal(key.chapter).into())
}

fn unfinalized_contracts(book: &Snapshot) -> Vec<Signature> {
    let is_recorded = |Signature { chapter, contract }: &Signature| {
        let mut recorded = book.index().rows::<Signed>(chapter..=chapter);
        recorded.any(|own| own.contract.constraint_type == contract.constraint_type)
    };
    book.index().rows(..).filter(|signature| !is_recorded(signature)).cloned().collect()
}
