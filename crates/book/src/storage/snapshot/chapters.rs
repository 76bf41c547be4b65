//! Which chapters there are.

use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result};

use super::Snapshot;
use crate::storage::error::BookError;
use crate::storage::index::ChapterEntry;

impl Snapshot {
    /// In reading order, with 番外 and notices.
    pub fn chapters(&self, range: ChapterRange) -> Vec<ChapterEntry> {
        self.index().chapters(range).cloned().collect()
    }

    /// Without 番外 and notices.
    pub fn numbered_chapters(&self, range: ChapterRange) -> Vec<ChapterEntry> {
        self.index().chapters(range).filter(|entry| entry.key.extra == 0).cloned().collect()
    }

    /// The numbered chapters that have any prose.
    pub fn with_prose(&self, range: ChapterRange) -> Vec<&ChapterEntry> {
        self.index().chapters(range).filter(|entry| entry.key.extra == 0 && entry.length > 0).collect()
    }

    /// The same, of the chapters before `chapter`.
    pub fn prose_before(&self, chapter: ChapterNumber) -> Vec<&ChapterEntry> {
        let mut entries = self.with_prose(ChapterRange(ChapterNumber::PROLOGUE, chapter));
        entries.pop_if(|entry| entry.key.number == chapter);
        entries
    }

    /// All the numbered chapters but those whose file is damaged.
    pub fn readable_chapters(&self) -> Vec<ChapterEntry> {
        let chapters = self.index().chapters(ChapterRange::ALL);
        chapters.filter(|entry| entry.key.extra == 0 && entry.is_readable()).cloned().collect()
    }

    /// The numbered chapters in `range`. None at all is an error.
    pub fn written(&self, range: ChapterRange) -> Result<Vec<ChapterEntry>> {
        let entries = self.numbered_chapters(range);
        match range {
            _ if !entries.is_empty() => Ok(entries),
            ChapterRange(only, last) if only == last => Err(BookError::ChapterMissing(only).into()),
            _ => Err(BookError::NothingWritten(range).into()),
        }
    }

    pub fn chapter(&self, key: ChapterKey) -> Option<ChapterEntry> {
        self.index().chapter(key).cloned()
    }

    pub fn require_chapter(&self, key: ChapterKey) -> Result<ChapterEntry> {
        Ok(self.chapter(key).ok_or(BookError::ChapterMissing(key.number))?)
    }

    /// The last numbered chapter before `key`.
    pub fn chapter_before(&self, key: ChapterKey) -> Option<ChapterEntry> {
        let mut earlier = self.index().rows::<ChapterEntry>(..=key.number);
        self.chapter(earlier.rfind(|entry| entry.key.extra == 0 && entry.key < key)?.key)
    }

    pub fn last_written(&self) -> Option<ChapterNumber> {
        Some(self.chapter_before(ChapterNumber::MAX.plus(1).into())?.key.number)
    }

    /// The files that are left out because another file has the same number.
    pub fn twins(&self, range: ChapterRange) -> impl Iterator<Item = &ChapterEntry> {
        let files = self.index().chapter_files(range);
        let twins: Vec<_> = files.windows(2).filter(|pair| pair[0].key == pair[1].key).map(|pair| pair[1]).collect();
        twins.into_iter()
    }

    /// The chapters and their twins, for a change that has to move every file.
    pub fn chapter_files(&self, range: ChapterRange) -> Vec<ChapterEntry> {
        self.index().chapter_files(range).into_iter().cloned().collect()
    }
}
