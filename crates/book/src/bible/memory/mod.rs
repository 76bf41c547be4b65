//! The story's memory: a page for each character, item, place and faction, and the author's say over what it holds.

mod amend;
mod board;
mod census;
mod error;
mod glance;
mod merge;
mod page;
mod passages;
mod rewritten;
mod sightings;

pub(crate) use amend::pinned_values;
pub use board::{Absence, EntityRow, MemoryBoard, PinnedField};
pub use glance::Glance;
pub use page::{Companion, EntityCard, EntityPage};
pub use passages::EntityPassage;
pub(crate) use sightings::{Survey, stretches};

use fumai_story::memory::Remembered;
use fumai_text::Result;

use crate::storage::{Snapshot, layout};

pub(crate) fn memory_file(book: &Snapshot) -> Result<Remembered> {
    Ok(book.read_json(&layout::fixed(layout::MEMORY))?.unwrap_or_default())
}
