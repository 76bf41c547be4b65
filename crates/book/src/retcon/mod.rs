//! Retcon (吃书): the later chapters that relied on what has changed in one, as a list to work through.
//!
//! The list is derived each time. Only the editions that it starts from and the ticks are kept, in the annotations.

mod cases;
mod inquiry;
mod keeping;
mod past;
mod working;

use fumai_story::retcon::Retcon;
use fumai_text::{ChapterNumber, Result};
use serde::Serialize;
use serde_json::json;
use specta::Type;

use crate::Book;
use crate::desk::Desk;
use past::Past;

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
    pub async fn retcon(&self, chapter: ChapterNumber) -> Result<Retcon> {
        let mut desk = self.look().await?;
        desk.written(chapter.into()).await?;
        let inquiry = desk.inquire_into(&[chapter], &Past::default()).await?;
        drop(desk);
        Ok(inquiry.answer(&self.store)?.list(chapter))
    }

    /// What deleting the chapter would break.
    pub async fn retcon_of_deleting(&self, chapter: ChapterNumber) -> Result<Retcon> {
        let inquiry = self.look().await?.inquire_into_leaving(chapter, None).await?;
        Ok(inquiry.answer(&self.store)?.list(chapter))
    }

    /// In reading order. History and the prose are read without the book's lock, so no save waits for them.
    pub async fn retcons(&self) -> Result<Vec<RetconRow>> {
        let past = Past::read(&self.store);
        let mut desk = self.look().await?;
        let chapters = desk.chapters_in_doubt(&past).await?;
        let inquiry = desk.inquire_into(&chapters, &past).await?;
        drop(desk);
        let answer = inquiry.answer(&self.store)?;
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

impl Desk {
    async fn chapters_in_doubt(&mut self, past: &Past) -> Result<Vec<ChapterNumber>> {
        let noted = "SELECT chapter AS doc FROM retcons UNION SELECT chapter FROM state_changes WHERE corrected";
        let mut chapters: Vec<ChapterNumber> = self.index().await?.select(noted, json!([])).await?;
        let sql = "SELECT json_array(chapter, max(pending OR readings.prose_hash != chapters.prose_hash)) AS doc
                   FROM readings JOIN chapters ON number = chapter AND extra = 0
                   GROUP BY chapter HAVING NOT min(pending) ORDER BY chapter";
        let recorded: Vec<(ChapterNumber, u8)> = self.index().await?.select(sql, json!([])).await?;
        let entries = self.numbered_chapters().await?;
        let mut edited: Vec<_> = (entries.iter().zip(entries.iter().skip(1)))
            .filter(|(entry, next)| match recorded.binary_search_by_key(&entry.key.number, |(chapter, _)| *chapter) {
                Ok(place) => recorded[place].1 > 0,
                Err(_) => past.is_revised(self.store(), entry, next),
            })
            .map(|(entry, _)| (past.last_edit(self.store(), entry), entry.key.number))
            .collect();
        edited.sort_unstable();
        chapters.extend(edited.into_iter().rev().take(LATEST_EDITED).map(|(_, chapter)| chapter));
        chapters.sort_unstable();
        chapters.dedup();
        Ok(chapters)
    }
}
