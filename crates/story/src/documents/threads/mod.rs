//! The table of threads (伏笔).

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::parse;
pub use write::*;

use crate::prelude::*;

vocabulary!(
    #[derive(Default)]
    Tier {
        Main = "主线", "主线", "main";
        #[default]
        Side = "支线", "支线", "side";
        Atmosphere = "氛围", "氛围", "atmosphere";
    }
);

vocabulary!(
    #[derive(Default)]
    ThreadStatus {
        Planned = "planned", "待埋", "planned";
        #[default]
        Planted = "planted", "已埋", "planted";
        Advanced = "advanced", "已推进", "advanced";
        Resolved = "resolved", "已回收", "resolved";
        Abandoned = "abandoned", "已废弃", "abandoned";
    }
);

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

impl ThreadRow {
    /// Takes in a row that proves to be the same thread. The later planting becomes an advance.
    pub fn absorb(&mut self, other: Self) {
        let plantings = [&*self, &other].map(|row| row.planted_chapter.filter(|_| row.status != ThreadStatus::Planned));
        let first = plantings.into_iter().flatten().min();
        self.planted_chapter = first.or(self.planted_chapter);
        self.advanced_chapters.extend(other.advanced_chapters.into_iter().chain(plantings.into_iter().flatten()));
        self.advanced_chapters.retain(|chapter| Some(*chapter) != first);
        self.advanced_chapters.sort_unstable();
        self.advanced_chapters.dedup();
        self.tier = self.tier.min(other.tier);
        self.status = self.status.max(other.status);
        self.ended_chapter = self.ended_chapter.max(other.ended_chapter);
        if self.target_text.is_empty() {
            (self.target_text, self.target) = (other.target_text, other.target);
        }
    }
}
