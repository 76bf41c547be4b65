//! What readers have, what is still in stock (存稿), and a chapter as a platform wants it.

use fumai_exchange::export::EditionPart;
use fumai_text::chapter::Aside;

use crate::prelude::*;
use crate::storage::config::Config;
use crate::storage::error::BookError;

/// The written chapters after the last published one.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Stock {
    pub chapters: u32,
    pub length: u32,
    /// Whole days that it lasts at the daily goal.
    pub days: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PlatformCopy {
    /// With its number.
    pub title: String,
    pub body: String,
    pub length: u32,
    /// Names the notes and blocks of data that stay behind.
    pub notes: Option<Phrase>,
}

impl Book {
    pub fn stock(&self) -> Result<Stock> {
        let book = self.snapshot()?;
        let first = book.config.published.map_or(ChapterNumber::PROLOGUE, |last| last.plus(1));
        let lengths = book.index().chapters(ChapterRange(first, ChapterNumber::MAX)).map(|entry| entry.length);
        let lengths: Vec<_> = lengths.filter(|length| *length > 0).collect();
        let length = lengths.iter().sum();
        Ok(Stock { chapters: lengths.len() as u32, length, days: length / book.config.targets.daily_length.max(1) })
    }

    /// Readers have `chapter` and all before it, and none after it.
    pub fn mark_published(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        tx.written(chapter.into())?;
        set_published(&mut tx, Some(chapter))?;
        let label = phrase!("标记发布到第{chapter}章", "Mark as published up to chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }

    /// Readers have neither `chapter` nor any after it.
    pub fn mark_unpublished(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        let before = tx.index().rows::<ChapterEntry>(..chapter).next_back().map(|entry| entry.key.number);
        if tx.config.published >= Some(chapter) {
            set_published(&mut tx, before)?;
        }
        let label = phrase!("从第{chapter}章起标为未发布", "Mark as unpublished from chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }

    pub fn platform_copy(&self, key: ChapterKey, indented: bool) -> Result<PlatformCopy> {
        let book = self.snapshot()?;
        let entry = book.require_chapter(key)?;
        let file = book.read(&entry.path)?.ok_or(BookError::ChapterMissing(key.number))?;
        let part = EditionPart::new(key, &entry.title, None, &file);
        let body = part.text(indented).trim_end_matches('\n').to_owned();
        let notes = Aside::summary(Aside::of(key, &ChapterText::parse(&file)).into_iter().collect());
        Ok(PlatformCopy { body, notes, length: part.length(), title: part.heading })
    }
}

pub(crate) fn set_published(tx: &mut Transaction, last: Option<ChapterNumber>) -> Result<()> {
    tx.revise(layout::fixed(layout::CONFIG), |text| Config::with_published(text, last))
}
