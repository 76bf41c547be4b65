//! The author's corrections to a reading, and what can be done with one that no longer fits.

use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Pending, Record};
use fumai_story::review::Decision;

use super::error::ReviewError;
use super::in_review::{InReview, ReadingSource, file_reading, guess_reading, open_for_review};
use super::thread_marks::{ThreadMarks, enter_thread_marks, retract_thread_marks};
use super::view::Places;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::retcon::keep_retcons;

impl Book {
    /// A finalized chapter's record takes the decision in when it is finalized again.
    pub fn decide(&self, chapter: ChapterNumber, decision: Decision) -> Result<()> {
        let mut tx = self.transaction()?;
        let page = Page::read(&tx, chapter)?;
        if decision.quote().is_some_and(|quote| Places::of(&page).first(quote).is_none()) {
            return Err(ReviewError::PassageNotFound(chapter).into());
        }
        if matches!(&decision, Decision::Fact { fact } if fact.text.trim().is_empty()) {
            return Err(ReviewError::InvalidChange(phrase!("还没有写要记住什么", "The fact has no words")).into());
        }
        let marked = ThreadMarks::of(&tx.annotations(chapter)?);
        let invalid = tx.annotate(chapter, |annotations| {
            let known = annotations.marks.ops.clone();
            annotations.decide(decision, page.ending());
            annotations.marks.ops.iter().filter(|op| !known.contains(op)).find_map(|op| op.effect().err())
        })?;
        if let Some(cause) = invalid {
            return Err(ReviewError::InvalidChange(cause).into());
        }
        retract_thread_marks(&mut tx, chapter, &marked)?;
        enter_thread_marks(&mut tx, chapter, &marked)?;
        tx.commit(CauseKind::Review, phrase!("批注第{chapter}章", "Annotate chapter {chapter}"))
    }

    /// Accepts the reading for the prose as it is now, if every quotation is still there.
    pub fn accept_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        let Some(stored) = in_review.outdated.clone() else { return Ok(()) };
        if !stored.quotations_hold(in_review.page.prose(), &in_review.annotations) {
            return Err(ReviewError::QuotationsGone(chapter).into());
        }
        amend_stored(&mut tx, &in_review, |prose_hash, _| prose_hash.clone_from(&in_review.page.prose_hash))?;
        keep_retcons(&mut tx, &[(chapter, in_review.record)])?;
        tx.commit(CauseKind::Review, phrase!("沿用第{chapter}章的审读", "Accept the reading of chapter {chapter}"))
    }

    /// Takes the state before the chapter, as it is now, as what its ops replace.
    pub fn rebase_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        let subjects: Vec<_> = in_review.reading.ops.iter().map(|op| op.subject.clone()).collect();
        amend_stored(&mut tx, &in_review, |_, reading| {
            reading.ops.iter_mut().zip(subjects).for_each(|(op, subject)| op.subject = subject);
            reading.rebase_on(&in_review.before);
        })?;
        tx.commit(CauseKind::Review, phrase!("重新对齐第{chapter}章", "Re-base chapter {chapter}"))
    }

    /// Drops the pending reading. One that was made on other prose, a record's too, gives way to the built-in one,
    /// which keeps the observations whose quotations hold.
    pub fn discard_reading(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        // One that does not parse is dropped all the same.
        let pending = tx.pending(chapter).ok().flatten().filter(|pending| pending.reading.by != Reader::BuiltIn);
        tx.remove(&layout::pending(chapter))?;
        let InReview { page, annotations, source, outdated, .. } = open_for_review(&tx, chapter)?;
        let record_fits = source == ReadingSource::Record && outdated.is_none();
        let overtaken = pending.filter(|pending| pending.prose_hash != page.prose_hash && !record_fits);
        if let Some(earlier) = overtaken.map(|pending| pending.reading).or(outdated) {
            let guess = guess_reading(&tx, page.prose()).reading;
            file_reading(&mut tx, &page, guess.carrying(earlier, page.prose(), &annotations))?;
        }
        tx.commit(CauseKind::Review, phrase!("弃用第{chapter}章的审读", "Discard the reading of chapter {chapter}"))
    }
}

/// Changes the prose hash or the reading in the file that the chapter's reading came from.
fn amend_stored(
    tx: &mut Transaction,
    in_review: &InReview,
    change: impl FnOnce(&mut String, &mut Reading),
) -> Result<()> {
    let chapter = in_review.page.chapter;
    match (in_review.source, tx.pending(chapter)?, in_review.record.clone()) {
        (ReadingSource::Pending, Some(mut pending), _) => {
            change(&mut pending.prose_hash, &mut pending.reading);
            tx.write_json::<Pending>(layout::pending(chapter), &pending)
        }
        (ReadingSource::Record, _, Some(mut record)) => {
            change(&mut record.prose_hash, &mut record.reading);
            tx.write_json::<Record>(layout::record(chapter), &record)
        }
        _ => Ok(()),
    }
}
