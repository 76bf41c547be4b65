//! Chapters and settings, from the index.

use std::sync::Arc;

use fumai_story::annotations::Annotations;
use fumai_story::cast::Cast;
use fumai_story::documents::cards::Card;
use fumai_story::documents::corrections::Correction;
use fumai_story::documents::outline::Plan;
use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::ThreadRow;
use fumai_story::record::{Pending, Record};
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result};
use serde_json::json;

use super::Desk;
use crate::error::BookError;
use crate::index::{ChapterEntry, cached};
use crate::layout;
use crate::store::BookPath;

impl Desk {
    pub async fn cast(&mut self) -> Result<Arc<Cast>> {
        Ok(cached!(self, {
            let cards = self.cards_on_file().await?.into_iter().map(|(_, card)| card).collect();
            Cast::merged(cards, &self.index().await?.rows("ORDER BY rowid", json!([])).await?)
        }))
    }

    /// Without the copies that only a look at the folder tells from cards.
    pub async fn cards_on_file(&mut self) -> Result<Vec<(BookPath, Card)>> {
        let sql = "SELECT json_array(file, json(doc)) AS doc FROM cards ORDER BY file";
        let mut cards: Vec<(BookPath, Card)> = self.index().await?.select(sql, json!([])).await?;
        cards.retain(|(path, _)| self.synced_from(path).is_none());
        Ok(cards)
    }

    pub async fn thread_rows(&mut self) -> Result<Arc<Vec<ThreadRow>>> {
        Ok(cached!(self, self.index().await?.rows("ORDER BY rowid", json!([])).await?))
    }

    pub async fn storylines(&mut self) -> Result<Arc<Vec<Storyline>>> {
        Ok(cached!(self, self.index().await?.rows("ORDER BY rowid", json!([])).await?))
    }

    /// The plans that touch `range`, in order.
    pub async fn plans(&mut self, range: ChapterRange) -> Result<Vec<Plan>> {
        let clause = "WHERE last >= ? AND first <= ? ORDER BY first, last";
        if range == ChapterRange::ALL {
            return Ok(cached!(self, self.index().await?.rows::<Plan>(clause, json!(range)).await?).to_vec());
        }
        self.index().await?.rows(clause, json!(range)).await
    }

    pub async fn corrections(&mut self, range: ChapterRange) -> Result<Vec<Correction>> {
        self.index().await?.rows("WHERE chapter BETWEEN ? AND ? ORDER BY rowid", json!(range)).await
    }

    /// Every file in the range, in reading order. Of two with one key, the shorter name comes first and is the chapter.
    pub async fn chapter_files(&mut self, range: ChapterRange) -> Result<Vec<ChapterEntry>> {
        let clause = "WHERE number BETWEEN ? AND ? ORDER BY number, extra, length(file), file";
        if range == ChapterRange::ALL {
            return Ok(cached!(self, self.index().await?.rows::<ChapterEntry>(clause, json!(range)).await?).to_vec());
        }
        self.index().await?.rows(clause, json!(range)).await
    }

    pub async fn chapter(&mut self, key: ChapterKey) -> Result<Option<ChapterEntry>> {
        Ok(self.chapter_files(key.number.into()).await?.into_iter().find(|entry| entry.key == key))
    }

    /// The numbered chapters in `range` that have a file. None at all is an error.
    pub async fn written(&mut self, range: ChapterRange) -> Result<Vec<ChapterEntry>> {
        let mut entries = self.chapter_files(range).await?;
        entries.retain(|entry| entry.key.extra == 0);
        entries.dedup_by_key(|entry| entry.key);
        match range {
            _ if !entries.is_empty() => Ok(entries),
            ChapterRange(only, last) if only == last => Err(BookError::ChapterMissing(only).into()),
            _ => Err(BookError::NothingWritten(range).into()),
        }
    }

    pub async fn last_written(&mut self) -> Result<Option<ChapterNumber>> {
        let sql = "SELECT number AS doc FROM chapters WHERE extra = 0 ORDER BY number DESC LIMIT 1";
        Ok(self.index().await?.select(sql, json!([])).await?.pop())
    }

    pub async fn last_finalized(&mut self) -> Result<Option<ChapterNumber>> {
        let sql = "SELECT chapter AS doc FROM readings WHERE NOT pending ORDER BY chapter DESC LIMIT 1";
        Ok(self.index().await?.select(sql, json!([])).await?.pop())
    }

    /// The files in a folder and below it, or with `""` in the whole book.
    pub async fn files_in(&mut self, folder: &str) -> Result<Vec<BookPath>> {
        Ok(self.encodings_in(folder).await?.into_iter().map(|(path, _)| path).collect())
    }

    /// The same, each with its encoding if the index has read it.
    pub async fn encodings_in(&mut self, folder: &str) -> Result<Vec<(BookPath, Option<String>)>> {
        let within = if folder.is_empty() { "?1 = ''" } else { "path > ?1 || '/' AND path < ?1 || '0'" };
        let sql = format!("SELECT json_array(path, encoding) AS doc FROM files WHERE {within} ORDER BY path");
        self.index().await?.select(&sql, json!([folder])).await
    }

    pub fn record(&mut self, chapter: ChapterNumber) -> Result<Option<Record>> {
        self.read_json(&layout::record(chapter))
    }

    pub fn pending(&mut self, chapter: ChapterNumber) -> Result<Option<Pending>> {
        self.read_json(&layout::pending(chapter))
    }

    pub fn annotations(&mut self, chapter: ChapterNumber) -> Result<Annotations> {
        Ok(self.read_json(&layout::annotations(chapter))?.unwrap_or_default())
    }

    /// Changes the chapter's annotations. A chapter that has none gets no file.
    pub fn annotate<T>(&mut self, chapter: ChapterNumber, change: impl FnOnce(&mut Annotations) -> T) -> Result<T> {
        let before = self.annotations(chapter)?;
        let mut annotations = before.clone();
        let result = change(&mut annotations);
        if annotations != before {
            self.write_json(layout::annotations(chapter), &annotations)?;
        }
        Ok(result)
    }
}
