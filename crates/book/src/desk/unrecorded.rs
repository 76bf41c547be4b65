//! Committing bookkeeping, past the history.

use fumai_text::Result;

use super::Desk;
use crate::store::CauseKind;

impl Desk {
    /// Each staged file is replaced whole, but by itself.
    pub async fn commit_unrecorded(self) -> Result<()> {
        if self.files.staged.is_empty() {
            return Ok(());
        }
        for (path, edit) in &self.files.staged {
            self.store().replace_unrecorded(&self.lock, path, edit.after.as_deref().unwrap_or_default())?;
        }
        self.conclude(CauseKind::Typing).await;
        Ok(())
    }
}
