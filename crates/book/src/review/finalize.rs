//! Finalize (定稿): judges a chapter's reading and writes its one record. Doing it twice changes nothing.

use fumai_story::check::{Report, Verdict};
use fumai_story::documents::cards::{self, Card};
use fumai_story::documents::threads::{self, FreshIds};
use fumai_story::ledger::Amount;
use fumai_story::reading::Reading;
use fumai_story::summary::{self, Known};

use super::error::ReviewError;
use super::in_review::{InReview, ReadingSource, judge, open_for_review};
use crate::manuscript::chapters::title_from_plan;
use crate::prelude::*;
use crate::review::retcon::keep_retcons;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Finalized {
    pub chapters: Vec<FinalizedChapter>,
    /// Why it stopped at the next chapter, if it did.
    pub refusal: Option<Fault>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct FinalizedChapter {
    pub chapter: ChapterNumber,
    /// None when it was recorded without a review.
    pub verdict: Option<Verdict>,
    /// It did not pass, and was recorded as is.
    pub as_is: bool,
    /// The ids of the rows added to the thread table.
    pub new_threads: Vec<String>,
    /// The names that were given a card.
    pub new_characters: Vec<String>,
}

impl Book {
    /// In order, as one change, up to the first refusal. With `as_is`, a chapter that fails is recorded as failed.
    pub fn finalize(&self, range: ChapterRange, as_is: bool) -> Result<Finalized> {
        let mut tx = self.transaction()?;
        let finalized = finalize(&mut tx, range, as_is)?;
        let done = finalized.chapters.iter().map(|done| done.chapter);
        let chapters = ChapterRange(done.clone().min().unwrap_or_default(), done.max().unwrap_or_default()).label();
        tx.commit(CauseKind::Finalize, phrase!("定稿{chapters}", "Finalize {chapters}"; chapters))?;
        Ok(finalized)
    }
}

pub(crate) fn finalize(tx: &mut Transaction, range: ChapterRange, as_is: bool) -> Result<Finalized> {
    let mut finalized = Finalized::default();
    let mut superseded = Vec::new();
    for entry in tx.written(range)? {
        let in_review = open_for_review(tx, entry.key.number)?;
        let report = judge(tx, &in_review, Amount::ZERO);
        finalized.refusal = refusal(&in_review, &report, as_is);
        if finalized.refusal.is_some() {
            break;
        }
        if !in_review.is_recorded(&report) {
            superseded.push((entry.key.number, in_review.record.clone()));
        }
        finalized.chapters.push(write_record(tx, in_review, &report)?);
        title_from_plan(tx, entry.key.number)?;
    }
    keep_retcons(tx, &superseded)?;
    Ok(finalized)
}

pub(super) fn write_record(tx: &mut Transaction, mut in_review: InReview, report: &Report) -> Result<FinalizedChapter> {
    let chapter = in_review.page.chapter;
    let (new_threads, new_characters) = admit_newcomers(tx, chapter, &mut in_review.reading)?;
    let record = in_review.to_record(report);
    tx.write_json(layout::record(chapter), &record)?;
    tx.remove(&layout::pending(chapter))?;
    let verdict = record.outcome.map(|outcome| outcome.verdict);
    Ok(FinalizedChapter { chapter, verdict, as_is: !report.pass, new_threads, new_characters })
}

/// Gives each thread that the reading found its row and id, and each new person a card.
pub(super) fn admit_newcomers(
    tx: &mut Transaction,
    chapter: ChapterNumber,
    reading: &mut Reading,
) -> Result<(Vec<String>, Vec<String>)> {
    let mut new_threads = Vec::new();
    let mut new_characters = Vec::new();
    for place in 0..reading.ops.len() {
        let cast = tx.cast();
        let rows = tx.thread_rows();
        let op = &reading.ops[place];
        let Some(newcomer) = Known { cast: &cast, threads: &rows }.newcomer(op).filter(|_| op.citation.counts()) else {
            continue;
        };
        if newcomer.is_thread {
            let events = tx.thread_events();
            let recorded = events.iter().filter(|event| !event.pending).map(|event| event.thread.as_str());
            tx.revise(layout::fixed(layout::THREADS), |table| {
                let id = FreshIds::new(table, recorded).take();
                new_threads.push(id.clone());
                Ok(threads::append(table, &[summary::new_thread(op, id, chapter)]))
            })?;
            let path = op.path.clone();
            let same = reading.ops.iter_mut().filter(|other| other.path == path && other.subject.is_none());
            same.for_each(|other| other.subject = new_threads.last().filter(|id| **id != path).cloned());
        } else if let Ok(path) = layout::card(&newcomer.name)
            && tx.read_bytes(&path)?.is_none()
        {
            let card = Card { name: newcomer.name, ..Card::default() };
            tx.write(path.clone(), cards::write_card(layout::stem(&path), "", &card, ""))?;
            new_characters.push(card.name);
        }
    }
    Ok((new_threads, new_characters))
}

fn refusal(in_review: &InReview, report: &Report, as_is: bool) -> Option<Fault> {
    let chapter = in_review.page.chapter;
    let moved = in_review.reading.moved(&in_review.before);
    if in_review.outdated.is_some() {
        Some(ReviewError::OtherProse(chapter).into())
    } else if in_review.source == ReadingSource::Pending && !moved.is_empty() {
        Some(ReviewError::StateMoved(chapter, &moved).into())
    } else {
        (!report.pass && !as_is && !in_review.is_recorded(report)).then(|| super::error::not_passed(report))
    }
}
