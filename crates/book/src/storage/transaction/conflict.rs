//! Who wins when a save meets an edit that another program made meanwhile, and the two cannot be merged.
//!
//! Typing wins, since the author's hands are on it, and the other text is kept as a copy. Any other change is refused.

use super::Transaction;
use crate::storage::prelude::*;
use crate::storage::store::{BookPath, CauseKind};

/// A file was changed or removed by something else. Nothing was lost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveConflict {
    /// The file that was made for one of the two texts.
    pub copy: String,
    pub message: Phrase,
}

impl Transaction<'_> {
    /// For typing that is about to replace the file.
    pub fn keep_aside(&mut self, path: &BookPath) -> Result<SaveConflict> {
        let copy = self.store().conflict_path(path)?;
        let theirs = self.read_bytes(path)?.unwrap_or_default();
        self.write(copy.clone(), theirs)?;
        let message = phrase!(
            "{path} 刚在别处改过。那一版已另存为 {copy}",
            "{path} was changed elsewhere. That version is kept as {copy}"
        );
        Ok(SaveConflict { copy: copy.to_string(), message })
    }

    /// For a change of any kind. `what` names the file's contents to the author.
    pub fn overrule(&mut self, path: &BookPath, kind: CauseKind, what: Phrase) -> Result<SaveConflict> {
        if kind == CauseKind::Typing {
            return self.keep_aside(path);
        }
        Err(Fault::new("changed_meanwhile", phrase!("{what}刚在别处改过，这次没有保存", "{what} has just been changed elsewhere, so this was not saved"; what)).advise(phrase!("先把你写的复制出来，重新打开后再改。", "Copy what you wrote, open it again, and make the change there.")))
    }
}
