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
        let inquiry = inquire_into(&book, &[chapter], &Past::default())?;
        Ok(inquiry.answer(&book)?.list(chapter))
    }

    /// What deleting the chapter would break.
    pub fn retcon_of_deleting(&self, chapter: ChapterNumber) -> Result<Retcon> {
        let book = self.snapshot()?;
        let inquiry = inquire_into_leaving(&book, chapter, None)?;
        Ok(inquiry.answer(&book)?.list(chapter))
    }

    /// In reading order.
    pub fn retcons(&self) -> Result<Vec<RetconRow>> {
        let past = Past::default();
        let book = self.snapshot()?;
        let chapters = chapters_in_doubt(&book, &past);
        let inquiry = inquire_into(&book, &chapters, &past)?;
        let answer = inquiry.answer(&book)?;
        let lists = chapters.into_iter().map(|chapter| answer.list(chapter)).filter(|list| list.open() > 0);
        Ok(lists
            .map(|Retcon { chapter, unpublished, published }| RetconRow {
                chapter,
                unpublished: unpublished.open,
                published: published.open,
            })
            .collect())
    }
}

fn chapters_in_doubt(book: &Snapshot, past: &Past) -> Vec<ChapterNumber> {
    let mut chapters: Vec<_> = book.index().rows::<RetconMark>(..).map(|mark| mark.chapter).collect();
    let entries = book.readable_chapters();
    let mut edited: Vec<_> = (entries.iter().zip(entries.iter().skip(1)))
        .filter(|(entry, next)| match book.records(ChapterRange::from(entry.key.number)).next() {
            Some(record) => {
                book.is_stale(record)
                    || book.readings(ChapterRange::from(entry.key.number), Prefer::Pending) != [record]
            }
            None => past.is_revised(book.store(), entry, next),
        })
        .map(|(entry, _)| (past.last_edit(book.store(), entry), entry.key.number))
        .collect();
    edited.sort_unstable();
    chapters.extend(edited.into_iter().rev().take(LATEST_EDITED).map(|(_, chapter)| chapter));
    chapters.sort_unstable();
    chapters.dedup();
    chapters
}
