//! Retcon (吃书): the later chapters that relied on what has changed in one, as a list to work through.
//!
//! The list is derived each time. Only the editions that it starts from and the ticks are kept, in the annotations.

mod cases;
mod inquiry;
mod keeping;
mod past;
mod working;

use fumai_story::retcon::Retcon;

use inquiry::inquire_into;
pub(crate) use keeping::*;
use past::Past;

use crate::prelude::*;
use crate::storage::index::RetconMark;
use crate::storage::snapshot::Prefer;

/// How many of the latest chapters to be edited are looked into. A replacement may have touched a thousand.
const LATEST_EDITED: usize = 30;

/// A chapter whose list is not worked through.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RetconRow {
    pub chapter: ChapterNumber,
    pub unpublished: u32,
    pub published: u32,
}

impl Book {
    pub fn retcon(&self, chapter: ChapterNumber) -> Result<Retcon> {
        let book = self.snapshot()?;
        book.written(chapter.into())?;
        working::retcon_of(&book, chapter)
    }

    /// What deleting the chapter would break.
    pub fn retcon_of_deleting(&self, chapter: ChapterNumber) -> Result<Retcon> {
        Ok(inquire_into_leaving(&self.snapshot()?, chapter, None)?.list(chapter))
    }

    /// In reading order.
    pub fn retcons(&self) -> Result<Vec<RetconRow>> {
        let book = self.snapshot()?;
        let past = Past::of(&book);
        let chapters = chapters_in_doubt(&book, &past);
        let inquiry = inquire_into(&book, &chapters, &past)?;
        let lists = chapters.into_iter().map(|chapter| inquiry.list(chapter)).filter(|list| list.open() > 0);
        let row = |Retcon { chapter, unpublished, published }| RetconRow {
            chapter,
            unpublished: unpublished.open,
            published: published.open,
        };
        Ok(lists.map(row).collect())
    }
}

fn chapters_in_doubt(book: &Snapshot, past: &Past) -> Vec<ChapterNumber> {
    let mut chapters: Vec<_> = book.index().rows::<RetconMark>(..).map(|mark| mark.chapter).collect();
    let entries = book.readable_chapters();
    let is_edited = |(entry, next): &(&ChapterEntry, &ChapterEntry)| {
        let own = ChapterRange::from(entry.key.number);
        match book.records(own).next() {
            Some(record) => book.is_stale(record) || book.readings(own, Prefer::Pending) != [record],
            None => past.is_revised(entry, next),
        }
    };
    let edited = entries.iter().zip(entries.iter().skip(1)).filter(is_edited);
    let mut edited: Vec<_> = edited.map(|(entry, _)| (past.last_edit(entry), entry.key.number)).collect();
    edited.sort_unstable();
    chapters.extend(edited.into_iter().rev().take(LATEST_EDITED).map(|(_, chapter)| chapter));
    chapters.sort_unstable();
    chapters.dedup();
    chapters
}
