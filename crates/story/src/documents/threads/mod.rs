//! The table of threads (伏笔).

mod read;
#[cfg(test)]
mod tests;
mod write;

use fumai_text::{ChapterNumber, ChapterRange};
pub use read::parse;
use serde::{Deserialize, Serialize};
use specta::Type;
pub use write::{FreshIds, append, append_noted, merge, remove, shift, update, update_all};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub enum Tier {
    #[serde(rename = "主线")]
    Main,
    #[default]
    #[serde(rename = "支线")]
    Side,
    #[serde(rename = "氛围")]
    Atmosphere,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ThreadStatus {
    Planned,
    #[default]
    Planted,
    Advanced,
    Resolved,
    Abandoned,
}

impl ThreadStatus {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Planted | Self::Advanced)
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Resolved | Self::Abandoned)
    }
}

/// A thread as the table states it. Its status at a chapter comes from replay.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ThreadRow {
    pub id: String,
    pub content: String,
    pub tier: Tier,
    pub status: ThreadStatus,
    /// Where it was planted or, for a planned thread, is to be.
    pub planted_chapter: Option<ChapterNumber>,
    /// The target cell as written: `38`, `第20-30章`, `第二卷末`.
    pub target_text: String,
    /// The chapters that `target_text` names, if any.
    pub target: Option<ChapterRange>,
    /// Chapters in which the table says it advanced.
    pub advanced_chapters: Vec<ChapterNumber>,
    /// Where it was resolved or abandoned, if the table says.
    pub ended_chapter: Option<ChapterNumber>,
}
