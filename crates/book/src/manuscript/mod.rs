//! The chapters themselves: listing, typing, finding, and the serial's day.

pub(crate) mod chapters;
mod diff;
pub(crate) mod find;
mod page;
pub(crate) mod problems;
mod search;
pub(crate) mod serial;
pub(crate) mod strays;
pub mod writing;

pub use chapters::{ChapterRow, ChapterVersion, OpenChapter, SaveConflict, SavedChapter, Stage};
pub use diff::{Diff, DiffKind, DiffPart};
pub use find::{DoubtfulHit, FindQuery, Findings, Hit, HitGroup, HitPlace, ReplaceChoice, Replaced};
pub(crate) use page::Page;
pub use search::SearchHit;
pub use serial::{CalendarDay, PlatformCopy, Stock, Tally, WritingDay, WritingMonth, today};
