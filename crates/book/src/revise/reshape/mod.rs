//! Inserting, deleting, moving, splitting and merging chapters. All that is keyed by a chapter, or names one, moves in
//! the same change.

mod dossier;
mod error;
mod headings;
mod manuscript;
mod merge;
mod newcomers;
mod references;
mod split;

use fumai_story::reshape::Reshaping;

use error::ReshapeError;
pub(crate) use manuscript::*;
pub(crate) use newcomers::*;
pub(crate) use references::*;
pub use split::*;

use crate::assist::extend_trail;
use crate::prelude::*;
use crate::review::retcon::{keep_departure, keep_overtaking, missed_by_leaving};
use crate::storage::error::BookError;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Shifted {
    /// The one that was made, deleted, moved or merged into, by its new number.
    pub chapter: ChapterNumber,
    /// How many written chapters have a new number.
    pub moved: u32,
    /// Readers already had some of them.
    pub warning: Option<Phrase>,
}

/// Renumbers the book, and returns how many chapters moved.
fn stage_shift(tx: &mut Transaction, step: Reshaping) -> Result<u32> {
    // Asked first: any query after the staging would index the staged files twice.
    let survey = references::NumberedFiles::of(tx);
    let chapters = tx.chapter_files(ChapterRange::ALL);
    tx.links.shift = Some(step);
    references::shift(tx, step, &survey)?;
    extend_trail(tx, step)?;
    manuscript::shift(tx, step, &chapters)
}

fn commit_shift(tx: Transaction, step: Reshaping, chapter: ChapterNumber, moved: u32) -> Result<Shifted> {
    let warning = step.warning(tx.config.published);
    tx.commit(CauseKind::Shift, step.label())?;
    Ok(Shifted { chapter, moved, warning })
}

fn require_room(book: &Snapshot, chapter: ChapterNumber) -> Result<()> {
    let max = ChapterNumber::MAX;
    let is_full = !book.chapter_files(max.into()).is_empty() || book.last_finalized() == Some(max);
    if chapter > max || is_full { Err(ReshapeError::PastTheLimit.into()) } else { Ok(()) }
}

/// The chapter's file, if it has one. Two are refused.
fn only_file(book: &Snapshot, chapter: ChapterNumber) -> Result<Option<ChapterEntry>> {
    let mut files = book.chapter_files(chapter.into());
    files.retain(|entry| entry.key.extra == 0);
    if files.len() > 1 { Err(ReshapeError::TwoFiles(chapter).into()) } else { Ok(files.pop()) }
}

fn require_written_or_planned(book: &Snapshot, chapter: ChapterNumber) -> Result<()> {
    let is_there = only_file(book, chapter)?.is_some()
        || !book.plans(chapter.into()).is_empty()
        || book.read_bytes(&layout::record(chapter))?.is_some();
    if is_there { Ok(()) } else { Err(BookError::ChapterMissing(chapter).into()) }
}

/// Frees the number: the chapters from there on move up by one.
pub(crate) fn make_room(tx: &mut Transaction, chapter: ChapterNumber) -> Result<()> {
    require_room(tx, chapter)?;
    stage_shift(tx, Reshaping::Insert(chapter)).map(drop)
}

impl Book {
    /// What the author should hear before `step` is taken.
    pub fn shift_warning(&self, step: Reshaping) -> Result<Option<Phrase>> {
        Ok(step.warning(self.snapshot()?.config.published))
    }

    /// The new, empty chapter becomes `chapter`, and those from there on move up by one.
    pub fn insert_chapter(&self, chapter: ChapterNumber, title: &str) -> Result<Shifted> {
        let mut tx = self.transaction()?;
        let step = Reshaping::Insert(chapter);
        require_room(&tx, chapter)?;
        if chapter == ChapterNumber::PROLOGUE && tx.chapter(chapter.into()).is_some() {
            return Err(ReshapeError::PrologueExists.into());
        }
        let (path, text) = manuscript::new_chapter(&tx, chapter, chapter, title)?;
        let moved = stage_shift(&mut tx, step)?;
        tx.write(path, text)?;
        commit_shift(tx, step, chapter, moved)
    }

    /// Deletes a written or planned chapter with its plan and its records; later ones move down by one.
    pub fn delete_chapter(&self, chapter: ChapterNumber) -> Result<Shifted> {
        let mut tx = self.transaction()?;
        let step = Reshaping::Delete(chapter);
        require_written_or_planned(&tx, chapter)?;
        let missed = missed_by_leaving(&tx, chapter, None)?;
        let moved = stage_shift(&mut tx, step)?;
        // The prologue stands outside the count, so nothing takes its number.
        keep_departure(&mut tx, chapter.max(ChapterNumber::PROLOGUE.plus(1)), missed)?;
        commit_shift(tx, step, chapter, moved)
    }

    /// The chapter becomes `to`, in the volume of the one that is there now, and those between close up.
    pub fn move_chapter(&self, from: ChapterNumber, to: ChapterNumber) -> Result<Shifted> {
        let mut tx = self.transaction()?;
        let step = Reshaping::Move { from, to };
        require_written_or_planned(&tx, from)?;
        let planned = tx.plans(ChapterRange::ALL).iter().map(|plan| plan.chapters.last()).max();
        let last = tx.last_written().max(planned).unwrap_or(from).max(from);
        match to {
            _ if from == ChapterNumber::PROLOGUE || to == ChapterNumber::PROLOGUE => {
                return Err(ReshapeError::PrologueStays.into());
            }
            _ if to > last => return Err(ReshapeError::PastTheEnd(last).into()),
            _ if to == from => return Err(ReshapeError::AlreadyThere(to).into()),
            _ => {}
        }
        let missed = if to > from { missed_by_leaving(&tx, from, Some(to))? } else { Default::default() };
        let moved = stage_shift(&mut tx, step)?;
        keep_departure(&mut tx, from, missed)?;
        if to < from {
            keep_overtaking(&mut tx, from, to)?;
        }
        commit_shift(tx, step, to, moved)
    }
}
