//! What nearly every feature needs.

pub(crate) use fumai_text::chapter::ChapterText;
pub(crate) use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Fault, Phrase, Result, faults, phrase};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use specta::Type;

pub(crate) use crate::storage::index::ChapterEntry;
pub(crate) use crate::storage::store::{BookPath, CauseKind};
pub(crate) use crate::storage::{Book, Snapshot, Transaction, layout};
