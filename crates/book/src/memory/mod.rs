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

pub use board::{Absence, EntityRow, MemoryBoard, PinnedField};
pub use glance::Glance;
pub use page::{Companion, EntityCard, EntityPage};
pub use passages::EntityPassage;
pub(crate) use sightings::{Sightings, stretches};

use fumai_story::memory::Remembered;
use fumai_text::Result;

use crate::desk::Desk;
use crate::layout;

impl Desk {
    pub(crate) fn memory_file(&mut self) -> Result<Remembered> {
        Ok(self.read_json(&layout::fixed(layout::MEMORY))?.unwrap_or_default())
    }

    fn remember(&mut self, change: impl FnOnce(&mut Remembered)) -> Result<()> {
        let before = self.memory_file()?;
        let mut after = before.clone();
        change(&mut after);
        if after == before { Ok(()) } else { self.write_json(layout::fixed(layout::MEMORY), &after) }
    }
}
