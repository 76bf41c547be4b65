//! Settling, extending and writing off a debt, and taking any of them back.

use fumai_story::ledger::{Amendment, AmendmentAction, AmendmentRefusal, Debt, StatementLine};
use fumai_text::{Result, phrase};

use super::DebtKey;
use crate::Book;
use crate::store::{Cause, CauseKind};

impl Book {
    /// Dated at the last finalized chapter. Returns the debt as it then stands.
    pub async fn amend_debt(&self, key: DebtKey, action: AmendmentAction, note: &str) -> Result<Debt> {
        let mut desk = self.edit().await?;
        let (chapter, (debt, last)) = (key.chapter, desk.debt_named(key).await?);
        let amendment = Amendment::of(&debt, last, action, note)?;
        desk.annotate(chapter, |annotations| annotations.amendments.push(amendment))?;
        let (amended, _) = desk.debt_named(key).await?;
        let label = match action {
            AmendmentAction::Settle => phrase!("结清第{chapter}章的欠账", "Settle a debt of chapter {chapter}"),
            AmendmentAction::Extend { .. } => {
                phrase!("为第{chapter}章的欠账延期", "Extend a debt of chapter {chapter}")
            }
            AmendmentAction::WriteOff => phrase!("勾销第{chapter}章的欠账", "Write off a debt of chapter {chapter}"),
        };
        desk.commit(Cause::new(CauseKind::Contract, label)).await?;
        Ok(amended)
    }

    /// Removes the amendment behind a line of the statement. The debt then runs as if it had never been made.
    pub async fn revoke_amendment(&self, key: DebtKey, line: StatementLine) -> Result<Debt> {
        let mut desk = self.edit().await?;
        let (chapter, (debt, _)) = (key.chapter, desk.debt_named(key).await?);
        let behind = |made: &Amendment| made.constraint_type == debt.constraint_type && made.made(chapter, &line);
        desk.annotate(chapter, |annotations| {
            annotations.amendments.iter().rposition(behind).map(|place| annotations.amendments.remove(place))
        })?
        .ok_or(AmendmentRefusal::NotAnAmendment)?;
        let (restored, _) = desk.debt_named(key).await?;
        let what = line.label();
        let label =
            phrase!("撤回第{chapter}章欠账的“{what}”", "Take back \"{what}\" on a debt of chapter {chapter}"; what);
        desk.commit(Cause::new(CauseKind::Contract, label)).await?;
        Ok(restored)
    }
}
