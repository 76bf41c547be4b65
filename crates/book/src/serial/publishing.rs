//! What readers have, what is still in stock (存稿), and a chapter as a platform wants it.

use fumai_exchange::export::Part;
use fumai_text::chapter::{Aside, ChapterText};
use fumai_text::{ChapterKey, ChapterNumber, Phrase, Result, phrase};
use serde::Serialize;
use serde_json::json;
use specta::Type;

use crate::config::Config;
use crate::desk::Desk;
use crate::error::BookError;
use crate::store::{Cause, CauseKind};
use crate::{Book, layout};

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

const STOCK: &str = "
    SELECT json_array(count(*), coalesce(sum(length), 0)) AS doc
    FROM (SELECT max(length) AS length FROM chapters WHERE number >= ? AND length > 0 GROUP BY number, extra)";

impl Book {
    pub async fn stock(&self) -> Result<Stock> {
        let mut desk = self.look().await?;
        let first = desk.config.published.map_or(0, |last| last.0.saturating_add(1));
        let daily = desk.config.targets.daily_length;
        let (chapters, length): (u32, u32) = desk.index().await?.one(STOCK, json!([first])).await?;
        Ok(Stock { chapters, length, days: length / daily.max(1) })
    }

    /// Readers have `chapter` and all before it, and none after it.
    pub async fn mark_published(&self, chapter: ChapterNumber) -> Result<()> {
        let mut desk = self.edit().await?;
        desk.written(chapter.into()).await?;
        desk.set_published(Some(chapter))?;
        let label = phrase!("标记发布到第{chapter}章", "Mark as published up to chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Edit, label)).await
    }

    /// Readers have neither `chapter` nor any after it.
    pub async fn mark_unpublished(&self, chapter: ChapterNumber) -> Result<()> {
        let mut desk = self.edit().await?;
        let sql = "SELECT number AS doc FROM chapters WHERE number < ? ORDER BY number DESC LIMIT 1";
        let before: Option<ChapterNumber> = desk.index().await?.select(sql, json!([chapter])).await?.pop();
        if desk.config.published >= Some(chapter) {
            desk.set_published(before)?;
        }
        let label = phrase!("从第{chapter}章起标为未发布", "Mark as unpublished from chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Edit, label)).await
    }

    pub async fn platform_copy(&self, key: ChapterKey, indented: bool) -> Result<PlatformCopy> {
        let mut desk = self.look().await?;
        let entry = desk.chapter(key).await?.ok_or(BookError::ChapterMissing(key.number))?;
        let file = desk.read(&entry.path)?.ok_or(BookError::ChapterMissing(key.number))?;
        let part = Part::new(key, &entry.title, None, &file);
        let body = part.text(indented).trim_end_matches('\n').to_owned();
        let notes = Aside::summary(Aside::of(key, &ChapterText::parse(&file)).into_iter().collect());
        Ok(PlatformCopy { body, notes, length: part.length(), title: part.heading })
    }
}

impl Desk {
    pub(crate) fn set_published(&mut self, last: Option<ChapterNumber>) -> Result<()> {
        self.revise(layout::fixed(layout::CONFIG), |text| Config::with_published(text, last))
    }
}
