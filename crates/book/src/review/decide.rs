//! The author's corrections to a reading, and what can be done with one that no longer fits.

use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Pending, Record};
use fumai_story::review::Decision;
use fumai_text::{ChapterNumber, Result, phrase};

use super::error::ReviewError;
use super::sheet::{Sheet, Source};
use super::thread_marks::ThreadMarks;
use super::view::Places;
use crate::desk::Desk;
use crate::store::{Cause, CauseKind};
use crate::{Book, layout};

impl Book {
    /// A finalized chapter's record takes the decision in when it is finalized again.
    pub async fn decide(&self, chapter: ChapterNumber, decision: Decision) -> Result<()> {
        let mut desk = self.edit().await?;
        let page = desk.page_of(chapter).await?;
        if decision.quote().is_some_and(|quote| Places::of(&page).first(quote).is_none()) {
            return Err(ReviewError::PassageNotFound(chapter).into());
        }
        let marked = ThreadMarks::of(&desk.annotations(chapter)?);
        let invalid = desk.annotate(chapter, |annotations| {
            let known = annotations.marks.ops.clone();
            annotations.decide(decision, page.ending());
            annotations.marks.ops.iter().filter(|op| !known.contains(op)).find_map(|op| op.effect().err())
        })?;
        if let Some(cause) = invalid {
            return Err(ReviewError::InvalidChange(cause).into());
        }
        desk.retract_thread_marks(chapter, &marked).await?;
        desk.enter_thread_marks(chapter, &marked).await?;
        desk.commit(Cause::new(CauseKind::Review, phrase!("批注第{chapter}章", "Annotate chapter {chapter}"))).await
    }

    /// Accepts the reading for the prose as it is now, if every quotation is still there.
    pub async fn accept_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let Some(stored) = sheet.outdated.clone() else { return Ok(()) };
        if !stored.quotations_hold(sheet.page.prose(), &sheet.annotations) {
            return Err(ReviewError::QuotationsGone(chapter).into());
        }
        desk.amend_stored(&sheet, |prose_hash, _| prose_hash.clone_from(&sheet.page.prose_hash))?;
        desk.keep_retcons(&[(chapter, sheet.record)]).await?;
        desk.commit(Cause::new(
            CauseKind::Review,
            phrase!("沿用第{chapter}章的审读", "Accept the reading of chapter {chapter}"),
        ))
        .await
    }

    /// Takes the state before the chapter, as it is now, as what its ops replace.
    pub async fn rebase_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut desk = self.edit().await?;
        let sheet = desk.sheet_of(chapter).await?;
        let subjects: Vec<_> = sheet.reading.ops.iter().map(|op| op.subject.clone()).collect();
        desk.amend_stored(&sheet, |_, reading| {
            reading.ops.iter_mut().zip(subjects).for_each(|(op, subject)| op.subject = subject);
            reading.rebase_on(&sheet.before);
        })?;
        desk.commit(Cause::new(CauseKind::Review, phrase!("重新对齐第{chapter}章", "Re-base chapter {chapter}"))).await
    }

    /// Drops the pending reading. One that was made on other prose, a record's too, gives way to the built-in one,
    /// which keeps the observations whose quotations hold.
    pub async fn discard_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut desk = self.edit().await?;
        // One that does not parse is dropped all the same.
        let pending = desk.pending(chapter).ok().flatten().filter(|pending| pending.reading.by != Reader::BuiltIn);
        desk.remove(&layout::pending(chapter))?;
        let Sheet { page, annotations, source, outdated, .. } = desk.sheet_of(chapter).await?;
        let record_fits = source == Source::Record && outdated.is_none();
        let overtaken = pending.filter(|pending| pending.prose_hash != page.prose_hash && !record_fits);
        if let Some(earlier) = overtaken.map(|pending| pending.reading).or(outdated) {
            let guess = desk.guess(&page).await?.reading;
            desk.file_reading(&page, guess.carrying(earlier, page.prose(), &annotations)).await?;
        }
        desk.commit(Cause::new(
            CauseKind::Review,
            phrase!("弃用第{chapter}章的审读", "Discard the reading of chapter {chapter}"),
        ))
        .await
    }
}

impl Desk {
    /// Changes the prose hash or the reading in the file that the sheet's reading came from.
    fn amend_stored(&mut self, sheet: &Sheet, change: impl FnOnce(&mut String, &mut Reading)) -> Result<()> {
        let chapter = sheet.page.chapter;
        match (sheet.source, self.pending(chapter)?, sheet.record.clone()) {
            (Source::Pending, Some(mut pending), _) => {
                change(&mut pending.prose_hash, &mut pending.reading);
                self.write_json::<Pending>(layout::pending(chapter), &pending)
            }
            (Source::Record, _, Some(mut record)) => {
                change(&mut record.prose_hash, &mut record.reading);
                self.write_json::<Record>(layout::record(chapter), &record)
            }
            _ => Ok(()),
        }
    }
}
