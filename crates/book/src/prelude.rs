//! What nearly every feature needs.

pub(crate) use crate::storage::index::ChapterEntry;
pub(crate) use crate::storage::prelude::*;
pub(crate) use crate::storage::store::{BookPath, CauseKind};
pub(crate) use crate::storage::{Book, Snapshot, Transaction, layout};
