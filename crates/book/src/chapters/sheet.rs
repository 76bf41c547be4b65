//! A chapter's file, or the file that it is going to get.

use fumai_text::chapter::ChapterText;
use fumai_text::heading::{self, Heading, HeadingKind};
use fumai_text::{ChapterKey, ChapterNumber, Result};
use serde_json::json;

use super::{ChapterError, OpenChapter};
use crate::desk::Desk;
use crate::index::ChapterEntry;
use crate::layout;
use crate::store::BookPath;

pub(super) struct Sheet {
    pub key: ChapterKey,
    pub path: BookPath,
    pub text: String,
}

impl Sheet {
    /// With another title, in the heading and in the file's name.
    pub(super) fn retitled(&self, title: &str) -> Result<Self> {
        let text = ChapterText::parse(&self.text);
        let heading = match text.heading() {
            "" if self.key.extra == 0 => heading::compose(self.key.number, title),
            heading => heading::retitle(heading, title),
        };
        let path = layout::retitled(&self.path, self.key, ChapterText::parse(&heading).title())?;
        Ok(Self { key: self.key, path, text: text.with_heading(&heading) })
    }
}

impl Desk {
    /// Refuses a chapter that has two files, since their names decide which of them is the chapter.
    pub(super) async fn retitled(&mut self, sheet: &Sheet, title: &str) -> Result<Sheet> {
        let files = self.chapter_files(sheet.key.number.into()).await?;
        match files.into_iter().filter(|entry| entry.key == sheet.key).nth(1) {
            Some(twin) => Err(ChapterError::TwoFiles(sheet.key.number, twin.path).into()),
            None => sheet.retitled(title),
        }
    }

    pub(super) fn replace_sheet(&mut self, old: &BookPath, new: &Sheet) -> Result<()> {
        if *old != new.path {
            self.remove(old)?;
            self.moved(old, &new.path);
        }
        self.write(new.path.clone(), new.text.as_str())
    }

    /// For a chapter that was begun before its plan had a title. One that cannot be renamed stays as it is.
    pub(crate) async fn title_from_plan(&mut self, chapter: ChapterNumber) -> Result<()> {
        let Some(old) = self.sheet(chapter.into()).await? else { return Ok(()) };
        let plans = self.plans(chapter.into()).await?;
        let own = plans.iter().find(|plan| plan.chapters == chapter.into() && !plan.title.is_empty());
        if let Some(plan) = own
            && OpenChapter::from(&old).title.is_empty()
            && let Ok(new) = self.retitled(&old, &plan.title).await
        {
            self.replace_sheet(&old.path, &new)?;
        }
        Ok(())
    }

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
