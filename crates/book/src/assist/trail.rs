//! The shifts that a book has been through, for chapter numbers that no shift can rewrite: those in files that undo
//! leaves alone, and those of a call to a model that is still under way.

use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::Role;
use jiff::Timestamp;

use crate::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Shift {
    at: Timestamp,
    #[serde(flatten)]
    step: Reshaping,
}

pub(crate) struct Trail(Vec<Shift>);

impl Trail {
    /// The present number of what was `chapter` at that time. None if it has been deleted.
    pub fn follow(&self, chapter: ChapterNumber, then: Timestamp) -> Option<ChapterNumber> {
        let mut later = self.0.iter().filter(|shift| shift.at > then).map(|shift| shift.step);
        later.try_fold(chapter, |chapter, step| {
            (step != Reshaping::Delete(chapter)).then(|| step.number(chapter, Role::Chapter))
        })
    }
}

pub(crate) fn read_trail(book: &Snapshot) -> Result<Trail> {
    Ok(Trail(book.read_json(&layout::fixed(layout::SHIFTS))?.unwrap_or_default()))
}

/// A book that has never called a model needs no trail.
pub(crate) fn extend_trail(tx: &mut Transaction, step: Reshaping) -> Result<()> {
    if tx.read_bytes(&layout::fixed(layout::USAGE))?.is_none() {
        return Ok(());
    }
    let Trail(mut shifts) = read_trail(tx)?;
    shifts.push(Shift { at: Timestamp::now(), step });
    tx.write_json(layout::fixed(layout::SHIFTS), &shifts)
}
