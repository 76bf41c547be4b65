//! A book's folder, history, index and chapter loop, behind [`Book`].

mod book;
mod config;
mod desk;
mod error;
mod import;
mod index;
mod json;
mod layout;
mod prep;
mod problems;
mod sample;
mod settings;
mod shift;
mod status;
pub mod store;

pub use book::{Book, Changed, NewBook};
pub use config::Targets;
pub use fumai_exchange as exchange;
pub use fumai_story as story;
pub use fumai_text as text;
pub use fumai_text::{Fault, Result};
pub use import::{ImportPlan, ImportReport, ImportRequest, ImportedChapter, ImportedFile};
pub use index::Problem;
pub use prep::Prep;
pub use settings::{CardRow, DocumentKind, DocumentRow, OpenCard, OpenDocument, SavedDocument};
pub use shift::Shifted;
pub use status::{Character, Status};
mod chapters;
mod search;
mod watch;
pub use chapters::{ChapterRow, ChapterVersion, OpenChapter, SaveConflict, SavedChapter, Stage};
pub use search::SearchHit;
pub use watch::Watcher;
mod library;
pub use library::{Library, Preferences, RecentBook, Theme};
