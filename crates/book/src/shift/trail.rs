//! The shifts that a book has been through, for chapter numbers that no shift can rewrite: those in files that undo
//! leaves alone, and those of a call to a model that is still under way.

use fumai_text::{ChapterNumber, Result};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::desk::Desk;
use crate::layout;

#[derive(Clone, Serialize, Deserialize)]
struct Shift {
    at: Timestamp,
    #[serde(flatten)]
    step: Step,
}

pub(crate) struct Trail(Vec<Shift>);

impl Trail {
    /// The present number of what was `chapter` at that time. None if it has been deleted.
    pub fn follow(&self, chapter: ChapterNumber, then: Timestamp) -> Option<ChapterNumber> {
        let mut later = self.0.iter().filter(|shift| shift.at > then).map(|shift| shift.step);
        later.try_fold(chapter, |chapter, step| (step != Step::Delete(chapter)).then(|| step.moved(chapter)))
    }
}

impl Desk {
    pub(crate) fn trail(&mut self) -> Result<Trail> {
        Ok(Trail(self.read_json(&layout::fixed(layout::SHIFTS))?.unwrap_or_default()))
    }

    /// A book that has never called a model needs no trail.
    pub(super) fn extend_trail(&mut self, step: Step) -> Result<()> {
        if self.read_bytes(&layout::fixed(layout::USAGE))?.is_none() {
            return Ok(());
        }
        let Trail(mut shifts) = self.trail()?;
        shifts.push(Shift { at: Timestamp::now(), step });
        self.write_json(layout::fixed(layout::SHIFTS), &shifts)
    }
}
