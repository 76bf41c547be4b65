//! A chapter's file, or the file that it is going to get.

use fumai_text::chapter::ChapterText;
use fumai_text::heading::{self, Heading, HeadingKind};
use fumai_text::{ChapterKey, ChapterNumber, Result};
use serde_json::json;

use super::ChapterError;
use crate::desk::Desk;
use crate::index::ChapterEntry;
use crate::layout;
use crate::store::BookPath;

pub(super) struct Sheet {
    pub key: ChapterKey,
    pub path: BookPath,
    pub text: String,
}

impl Desk {
    /// `None` too when the file has gone since the folder was last scanned.
    pub(super) async fn sheet(&mut self, key: ChapterKey) -> Result<Option<Sheet>> {
        let Some(ChapterEntry { path, .. }) = self.chapter(key).await? else { return Ok(None) };
        Ok(self.read(&path)?.map(|text| Sheet { key, path, text }))
    }

    /// The chapter's file or, if it is planned or comes next, a blank one.
    pub(super) async fn sheet_or_expected(&mut self, key: ChapterKey) -> Result<Sheet> {
        if let Some(sheet) = self.sheet(key).await? {
            return Ok(sheet);
        }
        let is_expected = key.number == self.next_number().await? || !self.plans(key.number.into()).await?.is_empty();
        if key.extra > 0 || !is_expected {
            return Err(ChapterError::Missing(key).into());
        }
        self.blank_sheet(key).await
    }

    pub(super) async fn next_number(&mut self) -> Result<ChapterNumber> {
        Ok(self.last_written().await?.unwrap_or_default().plus(1))
    }

    /// Gives the chapter an empty file if it has none. None past the last number that a book can have.
    pub(crate) async fn start_chapter(&mut self, number: ChapterNumber) -> Result<Option<ChapterNumber>> {
        if number <= ChapterNumber::MAX && self.chapter(number.into()).await?.is_none() {
            let sheet = self.blank_sheet(number.into()).await?;
            self.write(sheet.path, sheet.text)?;
        }
        Ok((number <= ChapterNumber::MAX).then_some(number))
    }

    /// Titled from its plan, and headed in the style of the chapter before it.
    pub(super) async fn blank_sheet(&mut self, key: ChapterKey) -> Result<Sheet> {
        let plan = self.plans(key.number.into()).await?.into_iter().min_by_key(|plan| plan.chapters.width());
        let title = plan.map(|plan| plan.title).unwrap_or_default();
        let previous = self.chapter_before(key).await?;
        let styled = previous.and_then(|previous| {
            let text = self.read(&previous.path).ok()??;
            heading_like(ChapterText::parse(&text).heading(), previous.key.number, key.number, &title)
        });
        self.headed_sheet(key, &styled.unwrap_or_else(|| heading::compose(key.number, &title))).await
    }

    /// With nothing but `heading`, in the volume of the chapter before it.
    pub(super) async fn headed_sheet(&mut self, key: ChapterKey, heading: &str) -> Result<Sheet> {
        if key.number > ChapterNumber::MAX {
            return Err(ChapterError::PastLastNumber.into());
        }
        let previous = self.chapter_before(key).await?;
        let volume = previous.as_ref().and_then(|previous| layout::volume_of(&previous.path));
        let text = ChapterText::parse("").with_heading(heading);
        Ok(Sheet { key, path: layout::chapter(key, ChapterText::parse(&text).title(), volume)?, text })
    }

    async fn chapter_before(&mut self, key: ChapterKey) -> Result<Option<ChapterEntry>> {
        let clause = "WHERE extra = 0 AND (number, extra) < (?, ?) ORDER BY number DESC, length(file), file LIMIT 1";
        Ok(self.index().await?.rows(clause, json!([key.number, key.extra])).await?.pop())
    }
}

/// Only a heading that shows its chapter's number, and nothing before it, is a safe model.
fn heading_like(model: &str, model_number: ChapterNumber, number: ChapterNumber, title: &str) -> Option<String> {
    let parsed = Heading::parse(model)?;
    let is_safe = parsed.kind == HeadingKind::Chapter(model_number.0) && parsed.prefix.is_empty() && parsed.joins == 0;
    is_safe.then(|| heading::retitle(&heading::renumber(model, number), title))
}
