//! The author's changes to a debt after it has opened.

use fumai_text::ChapterNumber;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::check::Constraint;

/// Kept with the annotations of the chapter that signed the contract.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub constraint_type: Constraint,
    /// The chapter at which it takes effect.
    pub at: ChapterNumber,
    #[serde(flatten)]
    pub action: AmendmentAction,
    pub note: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum AmendmentAction {
    Settle,
    Extend { due_chapter: ChapterNumber },
    WriteOff,
}

impl Amendment {
    pub fn shift(&mut self, moved: &dyn Fn(ChapterNumber) -> ChapterNumber) {
        self.at = moved(self.at);
        if let AmendmentAction::Extend { due_chapter } = &mut self.action {
            *due_chapter = moved(*due_chapter);
        }
    }
}
