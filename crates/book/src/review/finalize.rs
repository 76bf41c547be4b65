//! Finalize (定稿): judges a chapter's reading and writes its one record. Doing it twice changes nothing.

use fumai_story::check::{Report, Verdict};
use fumai_story::documents::cards::{self, Card};
use fumai_story::documents::threads::{self, FreshIds};
use fumai_story::ledger::Amount;
use fumai_story::summary::{self, Known};
use fumai_text::{ChapterNumber, ChapterRange, Fault, Result, phrase};
use serde::Serialize;
use specta::Type;

use super::check::label;
use super::error::ReviewError;
use super::sheet::{Sheet, Source, judge, lay_out};
use crate::Book;
use crate::manuscript::Page;
use crate::manuscript::chapters::title_from_plan;
use crate::review::retcon::keep_retcons;
use crate::storage::store::CauseKind;
use crate::storage::{Transaction, layout};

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
        let chapters = label(ChapterRange(done.clone().min().unwrap_or_default(), done.max().unwrap_or_default()));
        tx.commit(CauseKind::Finalize, phrase!("定稿{chapters}", "Finalize {chapters}"; chapters))?;
        Ok(finalized)
    }
}

pub(crate) fn finalize(tx: &mut Transaction, range: ChapterRange, as_is: bool) -> Result<Finalized> {
    let (mut finalized, mut superseded) = (Finalized::default(), Vec::new());
    for entry in tx.written(range)? {
        let page = Page::read(tx, entry.key.number)?;
        let sheet = lay_out(tx, page)?;
        let report = judge(tx, &sheet, Amount::ZERO);
        finalized.refusal = refusal(&sheet, &report, as_is);
        if finalized.refusal.is_some() {
            break;
        }
        superseded.extend((!sheet.is_recorded(&report)).then(|| (sheet.page.chapter, sheet.record.clone())));
        finalized.chapters.push(write_record(tx, sheet, &report)?);
        title_from_plan(tx, entry.key.number)?;
    }
    keep_retcons(tx, &superseded)?;
    Ok(finalized)
}

fn write_record(tx: &mut Transaction, mut sheet: Sheet, report: &Report) -> Result<FinalizedChapter> {
    let chapter = sheet.page.chapter;
    let (new_threads, new_characters) = admit_newcomers(tx, &mut sheet)?;
    let record = sheet.to_record(report);
    tx.write_json(layout::record(chapter), &record)?;
    tx.remove(&layout::pending(chapter))?;
    Ok(FinalizedChapter {
        chapter,
        verdict: record.outcome.map(|outcome| outcome.verdict),
        as_is: !report.pass,
        new_threads,
        new_characters,
    })
}

/// Gives each thread that the reading found its row and id, and each new person a card.
fn admit_newcomers(tx: &mut Transaction, sheet: &mut Sheet) -> Result<(Vec<String>, Vec<String>)> {
    let (mut new_threads, mut new_characters) = (Vec::new(), Vec::new());
    for place in 0..sheet.reading.ops.len() {
        let (cast, rows, op) = (tx.cast(), tx.thread_rows(), &sheet.reading.ops[place]);
        let Some(newcomer) = Known { cast: &cast, threads: &rows }.newcomer(op).filter(|_| op.citation.counts()) else {
            continue;
        };
        if newcomer.is_thread {
            let events = tx.thread_events();
            let recorded = events.iter().filter(|event| !event.pending).map(|event| event.thread.as_str());
            tx.revise(layout::fixed(layout::THREADS), |table| {
                let id = FreshIds::new(table, recorded).take();
                new_threads.push(id.clone());
                Ok(threads::append(table, &[summary::new_thread(op, id, sheet.page.chapter)]))
            })?;
            let path = op.path.clone();
            let same = sheet.reading.ops.iter_mut().filter(|other| other.path == path && other.subject.is_none());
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

fn refusal(sheet: &Sheet, report: &Report, as_is: bool) -> Option<Fault> {
    let (chapter, moved) = (sheet.page.chapter, sheet.reading.moved(&sheet.before));
    if sheet.outdated.is_some() {
        Some(ReviewError::OtherProse(chapter).into())
    } else if sheet.source == Source::Pending && !moved.is_empty() {
        Some(ReviewError::StateMoved(chapter, &moved).into())
    } else {
        (!report.pass && !as_is && !sheet.is_recorded(report)).then(|| super::error::not_passed(report))
    }
}
