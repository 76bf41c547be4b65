//! The pairs of editions to compare: each that later chapters may rely on, with the chapter as it is now.

use fumai_story::documents::threads::{ThreadRow, ThreadStatus};
use fumai_story::record::{Annotations, Record};
use fumai_story::replay::Action;
use fumai_story::retcon::{Edition, Fact, Former, Gone};

use super::past::{Past, prose_in};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::snapshot::Prefer;
use crate::storage::store::ContentHash;

pub(super) struct Case {
    pub chapter: ChapterNumber,
    pub later: ChapterRange,
    pub was: Former,
    pub now: Edition,
}

/// A chapter, with the record that the later ones were made after.
pub(super) type Subject = (ChapterNumber, Option<Record>);

pub(super) fn cases_for(
    book: &Snapshot,
    subjects: &[Subject],
    entries: &[ChapterEntry],
    past: &Past,
) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for ((chapter, record), old_prose) in subjects.iter().zip(old_proses(book, subjects, entries, past)) {
        // A file that does not parse is among the book's problems.
        let annotations = book.annotations(*chapter).unwrap_or_default();
        let (gone, own): (Vec<_>, Vec<_>) =
            annotations.retcon.formers.iter().cloned().partition(|former| former.gone.is_some());
        cases.extend(gone.into_iter().filter_map(|former| left_behind(*chapter, former, entries)));
        let is_as_it_was = record.is_none() && old_prose.is_none() && own.is_empty();
        let Some((entry, Some(_))) = with_next(entries, *chapter) else { continue };
        if is_as_it_was && annotations.state_corrections.is_empty() {
            continue;
        }
        let (was, now) = both_editions(book, entry, record.as_ref(), old_prose, &annotations)?;
        let formers = own.into_iter().chain([Former { edition: was, ..Former::default() }]);
        cases.extend(formers.filter(|was| was.edition != now).filter_map(|was| {
            Some(Case { chapter: *chapter, later: written_after(*chapter, &was, entries)?, was, now: now.clone() })
        }));
    }
    Ok(cases)
}

/// As it was and as it is.
pub(super) fn both_editions(
    book: &Snapshot,
    entry: &ChapterEntry,
    record: Option<&Record>,
    old_prose: Option<String>,
    annotations: &Annotations,
) -> Result<(Edition, Edition)> {
    let page = Page::read(book, entry.key.number)?;
    let chapter = page.chapter;
    let prose = page.prose();
    let reading = book.reading(chapter, Prefer::Pending).map(|stored| stored.reading).unwrap_or_default();
    let was = match record {
        Some(record) if record.prose_hash == page.prose_hash => Edition::of(&record.reading, Some(prose.to_owned())),
        Some(record) => Edition::of(&record.reading, old_prose),
        None => Edition::of(&reading, None).within(old_prose.unwrap_or_else(|| prose.to_owned())),
    };
    let mut reading = reading.settled(prose, annotations);
    let cast = book.cast();
    let threads = book.thread_rows();
    let known = fumai_story::summary::Known { cast: &cast, threads: &threads };
    known.tie(&mut reading, &annotations.same_as);
    known.doubt_nameless(&mut reading, prose, &annotations.confirmed);
    let mut now = was.succeeded_by(&reading, prose);
    now.facts.extend(annotations.state_corrections.iter().map(|correction| Fact {
        slot: correction.slot.clone(),
        action: Action::Set,
        value: correction.value.clone(),
        quote: String::new(),
    }));
    let was = if was.prose == now.prose { was } else { with_plantings(book, was, chapter) };
    Ok((was, now))
}

pub(super) fn with_plantings(book: &Snapshot, mut edition: Edition, chapter: ChapterNumber) -> Edition {
    let is_planted_here =
        |row: &&ThreadRow| row.planted_chapter == Some(chapter) && row.status != ThreadStatus::Planned;
    edition.plant(book.thread_rows().iter().filter(is_planted_here));
    edition
}

/// For each, the prose that was finalized or else the one that the next chapter followed, if it is not the present one.
pub(super) fn old_proses(
    book: &Snapshot,
    subjects: &[Subject],
    entries: &[ChapterEntry],
    past: &Past,
) -> Vec<Option<String>> {
    let store = book.store();
    let mut read = store.version_reader();
    let of_subject = |(chapter, record): &Subject| {
        let (entry, next) = with_next(entries, *chapter)?;
        let versions = match record {
            Some(record) if record.prose_hash == entry.prose_hash => return None,
            Some(_) => next.map(|_| past.versions(entry))?,
            None => past.since_next_began(entry, next?).get(..1)?,
        };
        let present = ContentHash::of(&store.read(&entry.path).ok()??);
        let mut texts = (versions.iter().rev().filter(|version| version.id.hash != present))
            .filter_map(|version| prose_in(&entry.path, &read(&entry.path, &version.id).ok()?));
        let is_wanted = |hash: &String| record.as_ref().map_or(*hash != entry.prose_hash, |it| *hash == it.prose_hash);
        texts.find(|(_, hash)| is_wanted(hash)).map(|(prose, _)| prose)
    };
    subjects.iter().map(of_subject).collect()
}

pub(super) fn with_next(
    entries: &[ChapterEntry],
    chapter: ChapterNumber,
) -> Option<(&ChapterEntry, Option<&ChapterEntry>)> {
    let place = entries.binary_search_by_key(&chapter, |entry| entry.key.number).ok()?;
    Some((&entries[place], entries.get(place + 1)))
}

fn number_of(prose_hash: &str, entries: &[ChapterEntry]) -> Option<ChapterNumber> {
    entries.iter().find(|entry| entry.prose_hash == prose_hash).map(|entry| entry.key.number)
}

/// The chapters that were written after this edition. None if those that the chapter passed are before it again.
fn written_after(chapter: ChapterNumber, was: &Former, entries: &[ChapterEntry]) -> Option<ChapterRange> {
    let last = was.ahead_of.as_ref().and_then(|hash| number_of(hash, entries)).unwrap_or(ChapterNumber::MAX);
    (last > chapter).then(|| ChapterRange(chapter.plus(1), last))
}

/// A chapter that is found again further on is missed only up to there; one that is back in place is not missed.
fn left_behind(chapter: ChapterNumber, was: Former, entries: &[ChapterEntry]) -> Option<Case> {
    let Gone { prose_hash, overtaken, .. } = was.gone.as_ref()?;
    let found = number_of(prose_hash, entries);
    let last = if *overtaken { chapter } else { found.map_or(ChapterNumber::MAX, |found| found.minus(1)) };
    let later = ChapterRange(chapter, last);
    found.is_none_or(|found| found > chapter).then(|| Case { chapter, later, was, now: Edition::default() })
}
