//! Debts to readers (追读欠账): the dashboard, statements and the author's amendments.

mod board;

use fumai_story::check::Constraint;
use fumai_story::ledger::{Amendment, AmendmentAction, AmendmentRefusal, Debt, Signed, StatementLine};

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

impl Book {
    /// Up to the last finalized chapter, oldest line first.
    pub fn debt_statement(&self, key: DebtKey) -> Result<Vec<StatementEntry>> {
        let (debt, _) = debt_named(&self.snapshot()?, key)?;
        Ok(debt.statement.into_iter().map(|line| StatementEntry { label: line.label(), line }).collect())
    }

    /// Dated at the last finalized chapter. Returns the debt as it then stands.
    pub fn amend_debt(&self, key: DebtKey, action: AmendmentAction, note: &str) -> Result<Debt> {
        let mut tx = self.transaction()?;
        let chapter = key.chapter;
        let (debt, last) = debt_named(&tx, key)?;
        let amendment = Amendment::of(&debt, last, action, note)?;
        tx.annotate(chapter, |annotations| annotations.amendments.push(amendment))?;
        let (amended, _) = debt_named(&tx, key)?;
        let label = match action {
            AmendmentAction::Settle => phrase!("结清第{chapter}章的欠账", "Settle a debt of chapter {chapter}"),
            AmendmentAction::Extend { .. } => {
                phrase!("为第{chapter}章的欠账延期", "Extend a debt of chapter {chapter}")
            }
            AmendmentAction::WriteOff => phrase!("勾销第{chapter}章的欠账", "Write off a debt of chapter {chapter}"),
        };
        tx.commit(CauseKind::Contract, label)?;
        Ok(amended)
    }

    /// Removes the amendment behind a line of the statement. The debt then runs as if it had never been made.
    pub fn revoke_amendment(&self, key: DebtKey, line: StatementLine) -> Result<Debt> {
        let mut tx = self.transaction()?;
        let chapter = key.chapter;
        let (debt, _) = debt_named(&tx, key)?;
        let behind = |made: &Amendment| made.constraint_type == debt.constraint_type && made.made(chapter, &line);
        tx.annotate(chapter, |annotations| {
            annotations.amendments.iter().rposition(behind).map(|place| annotations.amendments.remove(place))
        })?
        .ok_or(AmendmentRefusal::NotAnAmendment)?;
        let (restored, _) = debt_named(&tx, key)?;
        let what = line.label();
        let label =
            phrase!("撤回第{chapter}章欠账的“{what}”", "Take back \"{what}\" on a debt of chapter {chapter}"; what);
        tx.commit(CauseKind::Contract, label)?;
        Ok(restored)
    }
}
