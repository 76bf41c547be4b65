//! Checking chapters with readings that a model made elsewhere.

use fumai_model::reply;

use super::error::DraftingError;
use super::prompts::reading_prompt;
use super::vetting::{reading_in, refuse_prompt, require_own};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{Checked, check_range, file_reading};

#[derive(Debug, Clone, Copy, Default)]
pub struct CheckOptions<'a> {
    /// A model's reply or, for several chapters, one reading for each. They become the pending readings.
    pub readings: Option<&'a str>,
    /// Marks the chapters as transitions, for good.
    pub transition: bool,
}

impl Book {
    /// As [`Book::check`], once the options have been filed.
    pub fn check_with(&self, range: ChapterRange, options: CheckOptions<'_>) -> Result<Vec<Checked>> {
        if options.readings.is_none() && !options.transition {
            return self.check(range);
        }
        let mut tx = self.transaction()?;
        let chapters: Vec<_> = tx.written(range)?.iter().map(|entry| entry.key.number).collect();
        let readings = match options.readings {
            None => Vec::new(),
            Some(pasted) if range.first() == range.last() => {
                refuse_prompt(pasted, reading_prompt(&tx, range.first()).ok().as_ref())?;
                vec![reading_in(pasted)?]
            }
            Some(pasted) => reply::readings(pasted)?,
        };
        if options.readings.is_some() && readings.len() != chapters.len() {
            return Err(DraftingError::Miscounted { readings: readings.len(), chapters: chapters.len() }.into());
        }
        let mut readings = readings.into_iter();
        for &chapter in &chapters {
            if options.transition {
                tx.annotate(chapter, |annotations| annotations.transition = true)?;
            }
            if let Some(reading) = readings.next() {
                let page = Page::read(&tx, chapter)?;
                require_own(&tx, &page, &reading)?;
                file_reading(&mut tx, &page, reading)?;
            }
        }
        let checked = check_range(&tx, range)?;
        let chapters = ChapterRange(chapters[0], chapters[chapters.len() - 1]).label();
        tx.commit(CauseKind::Reading, phrase!("审读{chapters}", "Read {chapters}"; chapters))?;
        Ok(checked)
    }
}
