//! Keeps a list alive through the changes that would erase what it starts from: finalizing, deleting and moving.

use fumai_story::record::Record;
use fumai_story::retcon::{Edition, Former, Gone, Kept};

use super::cases::{Case, both_editions, old_proses, with_next, with_plantings};
use super::inquiry::{Inquiry, inquire, inquire_after};
use super::past::Past;
use crate::prelude::*;

impl Inquiry {
    /// The editions that still leave something to do, and the ticks that still mean something.
    fn to_keep(&self, chapter: ChapterNumber) -> Kept {
        let mut formers: Vec<_> = self.open_cases(chapter).map(|case| case.was.clone()).collect();
        formers.dedup();
        let done = self.list(chapter).items().filter(|item| item.done).map(|item| item.id.clone()).collect();
        Kept { formers, done }
    }
}

/// After finalizing, given each chapter with the record that it had until then.
pub(crate) fn keep_retcons(tx: &mut Transaction, superseded: &[(ChapterNumber, Option<Record>)]) -> Result<()> {
    let inquiry = inquire_after(tx, superseded, &Past::of(tx))?;
    for (chapter, _) in superseded {
        tx.annotate(*chapter, |annotations| annotations.retcon = inquiry.to_keep(*chapter))?;
    }
    Ok(())
}

/// Before the chapter is deleted, or moved to just after `passing`: what those after it will miss.
pub(crate) fn missed_by_leaving(
    book: &Snapshot,
    chapter: ChapterNumber,
    passing: Option<ChapterNumber>,
) -> Result<Kept> {
    Ok(inquire_into_leaving(book, chapter, passing)?.to_keep(chapter))
}

/// Afterwards: the chapter that has taken its place keeps the list.
pub(crate) fn keep_departure(tx: &mut Transaction, successor: ChapterNumber, departure: Kept) -> Result<()> {
    if departure.formers.is_empty() {
        return Ok(());
    }
    tx.annotate(successor, |annotations| annotations.retcon = std::mem::take(&mut annotations.retcon).joined(departure))
}

/// After a chapter has been moved earlier, `from` and `to` those numbers. It keeps a list of what it took from the
/// chapters that it passed, and of what they did not know of it.
pub(crate) fn keep_overtaking(tx: &mut Transaction, from: ChapterNumber, to: ChapterNumber) -> Result<()> {
    let entries = tx.readable_chapters();
    let passed = ChapterRange(to.plus(1), from);
    let passed: Vec<_> = entries.iter().filter(|entry| passed.contains(entry.key.number)).collect();
    let Some(((moved, _), last)) = with_next(&entries, to).zip(passed.last()) else { return Ok(()) };
    let nothing = Edition { prose: Some(String::new()), ..Edition::default() };
    let was = Former { edition: nothing, gone: None, ahead_of: Some(last.prose_hash.clone()) };
    let later = ChapterRange(to.plus(1), last.key.number);
    let mut cases = vec![Case { chapter: to, later, was, now: present_edition(tx, moved)? }];
    for entry in &passed {
        let mut edition = present_edition(tx, entry)?;
        // It answered the ending of the chapter just before it, and of no other.
        edition.promise.take_if(|_| entry.key != last.key);
        let gone = Gone { title: entry.title.clone(), prose_hash: entry.prose_hash.clone(), overtaken: true };
        let was = Former { edition: with_plantings(tx, edition, entry.key.number), gone: Some(gone), ahead_of: None };
        cases.push(Case { chapter: to, later: to.into(), was, now: Edition::default() });
    }
    let formers = inquire(tx, cases, &entries)?.open_cases(to).map(|case| case.was.clone()).collect();
    keep_departure(tx, to, Kept { formers, done: Vec::new() })
}

fn present_edition(book: &Snapshot, entry: &ChapterEntry) -> Result<Edition> {
    let record = book.record(entry.key.number)?;
    let annotations = book.annotations(entry.key.number)?;
    Ok(both_editions(book, entry, record.as_ref(), None, &annotations)?.1)
}

pub(super) fn inquire_into_leaving(
    book: &Snapshot,
    chapter: ChapterNumber,
    passing: Option<ChapterNumber>,
) -> Result<Inquiry> {
    let entries = book.readable_chapters();
    let Some((entry, Some(_))) = with_next(&entries, chapter) else { return Ok(Inquiry::default()) };
    let subject = [(chapter, book.record(chapter)?)];
    let annotations = book.annotations(chapter)?;
    let old_prose = old_proses(book, &subject, &entries, &Past::of(book)).pop().flatten();
    let (was, now) = both_editions(book, entry, subject[0].1.as_ref(), old_prose, &annotations)?;
    // The author may well have emptied the chapter before deleting it.
    let mut editions = vec![with_plantings(book, was, chapter), with_plantings(book, now, chapter)];
    editions.dedup();
    let mut formers = annotations.retcon.formers;
    formers.retain(|_| passing.is_none());
    formers.extend(editions.into_iter().map(|edition| Former { edition, ..Former::default() }));
    let gone = Gone { title: entry.title.clone(), prose_hash: entry.prose_hash.clone(), overtaken: false };
    let later = ChapterRange(chapter.plus(1), passing.unwrap_or(ChapterNumber::MAX));
    let cases = formers.into_iter().map(|former| {
        let was = Former { gone: former.gone.or_else(|| Some(gone.clone())), ..former };
        Case { chapter, later, was, now: Edition::default() }
    });
    inquire(book, cases.collect(), &entries)
}
