//! Checking chapters with readings that a model made elsewhere.

use fumai_model::reply;

use super::draft::refuse_prompt;
use super::prompts::reading_prompt;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{Checked, chapters_label, check_range, file_reading};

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
                vec![reply::reading(pasted)?]
            }
            Some(pasted) => reply::readings(pasted)?,
        };
        if options.readings.is_some() && readings.len() != chapters.len() {
            return Err(miscounted(readings.len(), chapters.len()));
        }
        let mut readings = readings.into_iter();
        for &chapter in &chapters {
            if options.transition {
                tx.annotate(chapter, |annotations| annotations.transition = true)?;
            }
            if let Some(reading) = readings.next() {
                let page = Page::read(&tx, chapter)?;
                file_reading(&mut tx, &page, reading)?;
            }
        }
        let checked = check_range(&tx, range)?;
        let chapters = chapters_label(ChapterRange(chapters[0], chapters[chapters.len() - 1]));
        tx.commit(CauseKind::Reading, phrase!("审读{chapters}", "Read {chapters}"; chapters))?;
        Ok(checked)
    }
}

fn miscounted(readings: usize, chapters: usize) -> Fault {
    Fault::new(
        "reading_count",
        phrase!(
            "有{readings}份审读结果，写好的章节却有{chapters}章",
            "There are {readings} readings for {chapters} written chapters"
        ),
    )
    .advise(phrase!("每章一份，按章节顺序排列。", "Give one for each chapter, in order."))
}
