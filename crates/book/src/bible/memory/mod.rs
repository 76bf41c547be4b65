//! The story's memory: a page for each character, item, place and faction, and the author's say over what it holds.

mod amend;
mod board;
mod census;
mod chronicle;
mod digests;
mod error;
mod glance;
mod merge;
mod page;
mod passages;
mod proposals;
mod rewritten;
mod sightings;
mod traces;

use fumai_story::memory::Remembered;

pub(crate) use amend::*;
pub use board::*;
pub use chronicle::*;
pub(crate) use digests::*;
pub use glance::*;
pub use page::*;
pub use passages::*;
pub(crate) use rewritten::*;
pub(crate) use sightings::*;

use crate::prelude::*;

pub(crate) fn memory_file(book: &Snapshot) -> Result<Remembered> {
    Ok(book.read_json(&layout::fixed(layout::MEMORY))?.unwrap_or_default())
}
