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
mod trail;

use fumai_story::reshape::Reshaping;
use fumai_text::{ChapterNumber, ChapterRange, Phrase, Result};
pub use manuscript::key_after;
pub(crate) use manuscript::{numbered_like, numbered_on};
pub(crate) use references::{place_after, plan_dropped_by, record_moved, text_after};
use serde::{Deserialize, Serialize};
use specta::Type;
pub use split::{SplitPlace, SplitPreview};

use crate::book::Book;
use crate::desk::Desk;
use crate::error::BookError;
use crate::index::ChapterEntry;
use crate::layout;
use crate::store::{Cause, CauseKind};
use error::ShiftError;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Shifted {
    /// The one that was made, deleted, moved or merged into, by its new number.
    pub chapter: ChapterNumber,
    /// How many written chapters have a new number.
    pub moved: u32,
    /// Readers already had some of them.
    pub warning: Option<Phrase>,
}

impl Desk {
    /// Renumbers the book, and returns how many chapters moved.
    async fn stage_shift(&mut self, step: Reshaping) -> Result<u32> {
        // Asked first: any query after the staging would index the staged files twice.
        let (survey, chapters) = (references::Survey::of(self).await?, self.chapter_files(ChapterRange::ALL).await?);
        self.recall_encodings().await?;
        self.links.shift = Some(step);
        references::shift(self, step, &survey)?;
        self.extend_trail(step)?;
        manuscript::shift(self, step, &chapters)
    }

    async fn commit_shift(self, step: Reshaping, chapter: ChapterNumber, moved: u32) -> Result<Shifted> {
        let warning = step.warning(self.config.published);
        self.commit(Cause::new(CauseKind::Shift, step.label())).await?;
        Ok(Shifted { chapter, moved, warning })
    }

    async fn require_room(&mut self, chapter: ChapterNumber) -> Result<()> {
        let max = ChapterNumber::MAX;
        let is_full = !self.chapter_files(max.into()).await?.is_empty() || self.last_finalized().await? == Some(max);
        if chapter > max || is_full { Err(ShiftError::PastTheLimit.into()) } else { Ok(()) }
    }

    /// The chapter's file, if it has one. Two are refused.
    async fn only_file(&mut self, chapter: ChapterNumber) -> Result<Option<ChapterEntry>> {
        let mut files = self.chapter_files(chapter.into()).await?;
        files.retain(|entry| entry.key.extra == 0);
        if files.len() > 1 { Err(ShiftError::TwoFiles(chapter).into()) } else { Ok(files.pop()) }
    }

    async fn require_written_or_planned(&mut self, chapter: ChapterNumber) -> Result<()> {
        let is_there = self.only_file(chapter).await?.is_some()
            || !self.plans(chapter.into()).await?.is_empty()
            || self.read_bytes(&layout::record(chapter))?.is_some();
        if is_there { Ok(()) } else { Err(BookError::ChapterMissing(chapter).into()) }
    }

    /// Frees the number: the chapters from there on move up by one.
    pub(crate) async fn make_room(&mut self, chapter: ChapterNumber) -> Result<()> {
        self.require_room(chapter).await?;
        self.stage_shift(Reshaping::Insert(chapter)).await.map(drop)
    }
}

impl Book {
    /// What the author should hear before `step` is taken.
    pub async fn shift_warning(&self, step: Reshaping) -> Result<Option<Phrase>> {
        Ok(step.warning(self.look().await?.config.published))
    }

    /// The new, empty chapter becomes `chapter`, and those from there on move up by one.
    pub async fn insert_chapter(&self, chapter: ChapterNumber, title: &str) -> Result<Shifted> {
        let (mut desk, step) = (self.edit().await?, Reshaping::Insert(chapter));
        desk.require_room(chapter).await?;
        if chapter == ChapterNumber::PROLOGUE && desk.chapter(chapter.into()).await?.is_some() {
            return Err(ShiftError::PrologueExists.into());
        }
        let (path, text) = manuscript::new_chapter(&mut desk, chapter, chapter, title).await?;
        let moved = desk.stage_shift(step).await?;
        desk.write(path, text)?;
        desk.commit_shift(step, chapter, moved).await
    }

    /// Deletes a written or planned chapter with its plan and its records; later ones move down by one.
    pub async fn delete_chapter(&self, chapter: ChapterNumber) -> Result<Shifted> {
        let (mut desk, step) = (self.edit().await?, Reshaping::Delete(chapter));
        desk.require_written_or_planned(chapter).await?;
        let missed = desk.departure(chapter, None).await?;
        let moved = desk.stage_shift(step).await?;
        // The prologue stands outside the count, so nothing takes its number.
        desk.keep_departure(chapter.max(ChapterNumber::PROLOGUE.plus(1)), missed)?;
        desk.commit_shift(step, chapter, moved).await
    }

    /// The chapter becomes `to`, in the volume of the one that is there now, and those between close up.
    pub async fn move_chapter(&self, from: ChapterNumber, to: ChapterNumber) -> Result<Shifted> {
        let (mut desk, step) = (self.edit().await?, Reshaping::Move { from, to });
        desk.require_written_or_planned(from).await?;
        let planned = desk.plans(ChapterRange::ALL).await?.iter().map(|plan| plan.chapters.last()).max();
        let last = desk.last_written().await?.max(planned).unwrap_or(from).max(from);
        match to {
            _ if from == ChapterNumber::PROLOGUE || to == ChapterNumber::PROLOGUE => {
                return Err(ShiftError::PrologueStays.into());
            }
            _ if to > last => return Err(ShiftError::PastTheEnd(last).into()),
            _ if to == from => return Err(ShiftError::AlreadyThere(to).into()),
            _ => {}
        }
        let missed = if to > from { desk.departure(from, Some(to)).await? } else { Default::default() };
        let moved = desk.stage_shift(step).await?;
        desk.keep_departure(from, missed)?;
        if to < from {
            desk.keep_overtaking(from, to).await?;
        }
        desk.commit_shift(step, to, moved).await
    }
}
