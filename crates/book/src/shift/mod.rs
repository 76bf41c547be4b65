//! Inserting and deleting a chapter. All that is keyed by a later chapter, or names one, moves in the same change.

mod manuscript;
mod references;
mod trail;

use fumai_text::{ChapterNumber, ChapterRange, Fault, Result, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::book::Book;
use crate::desk::Desk;
use crate::error::BookError;
use crate::layout;
use crate::store::{Cause, CauseKind};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Shifted {
    pub chapter: ChapterNumber,
    /// How many written chapters have a new number.
    pub moved: u32,
}

const PROLOGUE: ChapterNumber = ChapterNumber(0);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Insert(ChapterNumber),
    Delete(ChapterNumber),
}

impl Step {
    fn chapter(self) -> ChapterNumber {
        let (Self::Insert(chapter) | Self::Delete(chapter)) = self;
        chapter
    }

    /// The prologue stands outside the count. What named a deleted chapter names the one that takes its place.
    fn moved(self, chapter: ChapterNumber) -> ChapterNumber {
        match self {
            _ if self.chapter() == PROLOGUE => chapter,
            Self::Insert(at) if chapter >= at => chapter.plus(1).min(ChapterNumber::MAX),
            Self::Delete(at) if chapter > at => chapter.minus(1),
            _ => chapter,
        }
    }

    /// Returns how many chapters moved.
    async fn stage(self, desk: &mut Desk) -> Result<u32> {
        // Asked first: any query after the staging would index the staged files twice.
        let (files, chapters) = (desk.files_in("").await?, desk.chapter_files(ChapterRange::ALL).await?);
        references::shift(desk, self, &files)?;
        desk.extend_trail(self)?;
        manuscript::shift(desk, self, &chapters)
    }
}

enum ShiftError {
    PrologueExists,
    PastTheLimit,
    TwoFiles(ChapterNumber),
}

impl From<ShiftError> for Fault {
    fn from(error: ShiftError) -> Self {
        let max = ChapterNumber::MAX;
        match error {
            ShiftError::PrologueExists => Fault::new(
                "prologue_exists",
                phrase!("第0章是楔子，书里已经有了", "Chapter 0 is the prologue, and the book has one"),
            )
            .advise(phrase!("要加在楔子之后，请插入第1章。", "To add a chapter after it, insert chapter 1.")),
            ShiftError::PastTheLimit => {
                Fault::new("chapter_limit", phrase!("章号最大是 {max}", "No chapter can have a number above {max}"))
            }
            ShiftError::TwoFiles(chapter) => Fault::new(
                "chapter_twice",
                phrase!(
                    "有两个文件都是第{chapter}章，不知道该删哪一个",
                    "Two files are chapter {chapter}, so it is unclear which to delete"
                ),
            )
            .advise(phrase!("先在“正文”文件夹里移走多余的那个。", "First move the spare one out of the 正文 folder.")),
        }
    }
}

impl Desk {
    async fn require_room(&mut self, chapter: ChapterNumber) -> Result<()> {
        let max = ChapterNumber::MAX;
        let is_full = !self.chapter_files(max.into()).await?.is_empty() || self.last_finalized().await? == Some(max);
        if chapter > max || is_full { Err(ShiftError::PastTheLimit.into()) } else { Ok(()) }
    }

    /// Frees the number: the chapters from there on move up by one.
    pub(crate) async fn make_room(&mut self, chapter: ChapterNumber) -> Result<()> {
        self.require_room(chapter).await?;
        Step::Insert(chapter).stage(self).await.map(drop)
    }
}

impl Book {
    /// The new, empty chapter becomes `chapter`, and those from there on move up by one.
    pub async fn insert_chapter(&self, chapter: ChapterNumber, title: &str) -> Result<Shifted> {
        let mut desk = self.edit().await?;
        desk.require_room(chapter).await?;
        if chapter == PROLOGUE && desk.chapter(chapter.into()).await?.is_some() {
            return Err(ShiftError::PrologueExists.into());
        }
        let (path, text) = manuscript::new_chapter(&mut desk, chapter, title).await?;
        let moved = Step::Insert(chapter).stage(&mut desk).await?;
        desk.write(path, text)?;
        desk.commit(Cause::new(CauseKind::Shift, phrase!("插入第{chapter}章", "Insert chapter {chapter}"))).await?;
        Ok(Shifted { chapter, moved })
    }

    /// Deletes a written or planned chapter with its plan and its records; later ones move down by one.
    pub async fn delete_chapter(&self, chapter: ChapterNumber) -> Result<Shifted> {
        let mut desk = self.edit().await?;
        let files = desk.chapter_files(chapter.into()).await?.iter().filter(|entry| entry.key.extra == 0).count();
        if files > 1 {
            return Err(ShiftError::TwoFiles(chapter).into());
        }
        if files == 0
            && desk.plans(chapter.into()).await?.is_empty()
            && desk.read_bytes(&layout::record(chapter))?.is_none()
        {
            return Err(BookError::ChapterMissing(chapter).into());
        }
        let moved = Step::Delete(chapter).stage(&mut desk).await?;
        desk.commit(Cause::new(CauseKind::Shift, phrase!("删除第{chapter}章", "Delete chapter {chapter}"))).await?;
        Ok(Shifted { chapter, moved })
    }
}
