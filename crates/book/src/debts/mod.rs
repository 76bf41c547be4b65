//! Debts to readers (追读欠账): the dashboard, statements and the author's amendments.

mod amend;
mod board;

use fumai_story::check::Constraint;
use fumai_story::ledger::{AmendmentRefusal, Debt, StatementLine};
use fumai_text::{ChapterNumber, Phrase, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;

pub use board::{DebtBoard, DebtRow, DebtSum};

use crate::Book;
use crate::desk::Desk;
use crate::index::Signature;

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
    pub async fn debt_statement(&self, key: DebtKey) -> Result<Vec<StatementEntry>> {
        let (debt, _) = self.look().await?.debt_named(key).await?;
        Ok(debt.statement.into_iter().map(|line| StatementEntry { label: line.label(), line }).collect())
    }
}

impl Desk {
    /// The debt as it stands at the last finalized chapter, and that chapter.
    async fn debt_named(&mut self, key: DebtKey) -> Result<(Debt, ChapterNumber)> {
        let last = self.last_finalized().await?.unwrap_or_default();
        let mut debts = self.debts(last).await?;
        debts.retain(|debt| key.names(debt.source_chapter, debt.constraint_type));
        let refusal = match debts.pop() {
            Some(debt) if debts.is_empty() => return Ok((debt, last)),
            Some(_) => AmendmentRefusal::WhichContract,
            None => {
                let waiting = self.unfinalized_contracts().await?;
                let waits = waiting.iter().any(|signed| key.names(signed.chapter, signed.contract.constraint_type));
                if waits { AmendmentRefusal::NotInForce } else { AmendmentRefusal::NoContract }
            }
        };
        Err(refusal(key.chapter).into())
    }

    async fn unfinalized_contracts(&mut self) -> Result<Vec<Signature>> {
        let clause = "WHERE (chapter, doc ->> '$.contract.constraint_type')
            NOT IN (SELECT chapter, doc ->> '$.contract.constraint_type' FROM contracts) ORDER BY chapter, rowid";
        self.index().await?.rows(clause, json!([])).await
    }
}
