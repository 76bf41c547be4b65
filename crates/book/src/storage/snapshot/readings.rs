//! What has been read in each chapter, and which of its readings counts.

use std::ops::RangeBounds;

use fumai_story::pull::Tagged;
use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Annotations, Pending, Pulse, Record};
use fumai_text::{ChapterNumber, ChapterRange, Result};

use super::Snapshot;
use crate::storage::index::{READ, REMEMBERED, ReadingEntry, SummaryEntry, Transition};
use crate::storage::layout;

/// How far back runs are counted and a promise is kept waiting.
const LOOK_BACK: u32 = 60;

/// A chapter that is reviewed again has two readings: its record's, and a pending one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prefer {
    /// For what the story remembers: nothing changes there until the chapter is finalized again.
    Record,
    /// For reviewing: what is judged is the newest reading.
    Pending,
}

impl Prefer {
    /// One row for each chapter, in order. `source` gives a row's chapter, and whether its reading is pending.
    fn among<'a, T>(self, rows: impl Iterator<Item = &'a T>, source: fn(&T) -> (ChapterNumber, bool)) -> Vec<&'a T> {
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|row| (source(row).0, source(row).1 == (self == Self::Record)));
        rows.dedup_by_key(|row| source(row).0);
        rows
    }
}

pub(crate) struct StoredReading {
    pub reading: Reading,
    /// Of the prose that it was made on.
    pub prose_hash: String,
    pub pending: bool,
}

impl Snapshot {
    pub fn record(&self, chapter: ChapterNumber) -> Result<Option<Record>> {
        self.read_json(&layout::record(chapter))
    }

    pub fn pending(&self, chapter: ChapterNumber) -> Result<Option<Pending>> {
        self.read_json(&layout::pending(chapter))
    }

    pub fn annotations(&self, chapter: ChapterNumber) -> Result<Annotations> {
        Ok(self.read_json(&layout::annotations(chapter))?.unwrap_or_default())
    }

    /// A file that cannot be read is passed over; it is listed among the book's problems.
    pub fn reading(&self, chapter: ChapterNumber, prefer: Prefer) -> Option<StoredReading> {
        let record = || {
            let Record { reading, prose_hash, .. } = self.record(chapter).ok()??;
            Some(StoredReading { reading, prose_hash, pending: false })
        };
        let pending = || {
            let Pending { reading, prose_hash } = self.pending(chapter).ok()??;
            Some(StoredReading { reading, prose_hash, pending: true })
        };
        if prefer == Prefer::Record { record().or_else(pending) } else { pending().or_else(record) }
    }

    /// The index's digest of that reading, for each chapter in `range` that has one.
    pub fn readings(&self, range: impl RangeBounds<ChapterNumber>, prefer: Prefer) -> Vec<&ReadingEntry> {
        prefer.among(self.index().rows::<ReadingEntry>(range), |entry| (entry.pulse.chapter, entry.pending))
    }

    /// Of the finalized chapters.
    pub fn records(&self, range: impl RangeBounds<ChapterNumber>) -> impl DoubleEndedIterator<Item = &ReadingEntry> {
        self.index().rows::<ReadingEntry>(range).filter(|entry| !entry.pending)
    }

    /// One for each chapter that has a reading, in order.
    pub fn summaries(&self, prefer: Prefer) -> Vec<&SummaryEntry> {
        prefer.among(self.index().rows::<SummaryEntry>(..), |entry| (entry.chapter, entry.pending))
    }

    /// The chapters with text that have nothing but a guess, in order.
    pub fn unread(&self, range: ChapterRange) -> Vec<ChapterNumber> {
        self.without_reading(range, &[READ, REMEMBERED])
    }

    /// The chapters with text that no model has gone through for their facts, in order.
    pub fn unremembered(&self, range: ChapterRange) -> Vec<ChapterNumber> {
        self.without_reading(range, &[REMEMBERED])
    }

    fn without_reading(&self, range: ChapterRange, keys: &[&str]) -> Vec<ChapterNumber> {
        let rows = self.index().stored::<ReadingEntry>(range).filter(|row| keys.contains(&row.key.as_str()));
        let read: Vec<_> = rows.map(|row| row.chapter).collect();
        let written = self.with_prose(range).into_iter().map(|entry| entry.key.number);
        written.filter(|chapter| read.binary_search(chapter).is_err()).collect()
    }

    pub fn last_finalized(&self) -> Option<ChapterNumber> {
        Some(self.records(..).next_back()?.pulse.chapter)
    }

    /// Whether the chapter has other prose than it was read with.
    pub fn is_stale(&self, read: &ReadingEntry) -> bool {
        self.index().chapter(read.pulse.chapter.into()).is_some_and(|entry| entry.prose_hash != read.prose_hash)
    }

    /// The reading that the story remembers. A pending one counts as far as `prose` still bears it out.
    pub fn remembered(&self, chapter: ChapterNumber, prose: &str) -> Option<Reading> {
        let StoredReading { reading, pending, .. } = self.reading(chapter, Prefer::Record)?;
        let annotations = || self.annotations(chapter).unwrap_or_default();
        let mut reading = if pending { reading.settled(prose, &annotations()) } else { reading };
        if reading.by == Reader::BuiltIn && !reading.facts_sought {
            // A stored guess may hold sentences picked from the prose, which are no summary.
            reading.summary = annotations().summary.unwrap_or_default();
        }
        Some(reading)
    }

    /// A storyline's latest memory before `chapter`.
    pub fn memory(&self, storyline_id: &str, chapter: ChapterNumber) -> String {
        let mut earlier = self.index().rows::<ReadingEntry>(..chapter);
        let counts =
            |entry: &ReadingEntry| self.readings(ChapterRange::from(entry.pulse.chapter), Prefer::Record) == [entry];
        let latest =
            earlier.rfind(|entry| entry.has_memory && entry.pulse.storyline_id == storyline_id && counts(entry));
        let reading = latest.and_then(|entry| self.remembered(entry.pulse.chapter, ""));
        reading.map(|reading| reading.memory).unwrap_or_default()
    }

    /// What the author has said of endings, where the passage is still there.
    pub fn hook_tags(&self, range: impl RangeBounds<ChapterNumber>) -> impl Iterator<Item = &Tagged> {
        self.index().rows::<Tagged>(range).filter(|tag| tag.holds)
    }

    /// The recent chapters before `chapter` that anyone has read or marked, in order.
    pub fn pulses_before(&self, chapter: ChapterNumber) -> Vec<Pulse> {
        let recent = || chapter.minus(LOOK_BACK)..chapter;
        let mut pulses: Vec<_> = self.readings(recent(), Prefer::Pending).iter().map(|own| own.pulse.clone()).collect();
        let marked = self.index().rows::<Transition>(recent());
        pulses.extend(marked.map(|mark| Pulse { chapter: mark.chapter, transition: true, ..Pulse::default() }));
        pulses.extend(self.hook_tags(recent()).map(|tag| Pulse { chapter: tag.chapter, ..Pulse::default() }));
        pulses.sort_by_key(|pulse| pulse.chapter);
        pulses.dedup_by_key(|pulse| pulse.chapter);
        for pulse in &mut pulses {
            self.hook_tags(pulse.chapter..=pulse.chapter).for_each(|tag| tag.apply(pulse));
        }
        pulses
    }
}
