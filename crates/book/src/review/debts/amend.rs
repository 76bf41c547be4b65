//! Settling, extending and writing off a debt, and taking any of them back.

use fumai_story::ledger::{Amendment, AmendmentAction, AmendmentRefusal, Debt, StatementLine};

use super::{DebtKey, debt_named};
use crate::prelude::*;

impl Book {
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
