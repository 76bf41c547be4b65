//! A written chapter laid out with its reading: what every step of the review starts from.

use fumai_story::check::{Case, Report};
use fumai_story::ledger::Amount;
use fumai_story::profile::Profile;
use fumai_story::reader::{self, Guess};
use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Annotations, Pending, Pulse, Record};
use fumai_story::replay::{Moment, State};
use fumai_story::summary::{self, Known, Leaks, Summary};
use fumai_text::count;

use super::continuity::file_claims;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::json;
use crate::storage::snapshot::{Prefer, StoredReading};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReadingSource {
    Pending,
    Record,
    BuiltIn,
}

pub(crate) struct InReview {
    pub page: Page,
    pub annotations: Annotations,
    pub record: Option<Record>,
    pub source: ReadingSource,
    /// The reading as it was stored, if that was on other prose.
    pub outdated: Option<Reading>,
    /// Settled, tied to the book's names and based on `before`.
    pub reading: Reading,
    pub before: State,
    pub profile: Profile,
}

/// The chapter's pending reading, else its record's, else the built-in one. A guess is never outdated: it is made again.
pub(crate) fn open_for_review(book: &Snapshot, chapter: ChapterNumber) -> Result<InReview> {
    let page = Page::read(book, chapter)?;
    let annotations = book.annotations(page.chapter)?;
    let record = book.record(page.chapter)?;
    // One that cannot be read stops the review, which would otherwise pass over it.
    book.pending(page.chapter)?;
    let stored = book.reading(page.chapter, Prefer::Pending).map(|StoredReading { reading, prose_hash, pending }| {
        (if pending { ReadingSource::Pending } else { ReadingSource::Record }, prose_hash, reading)
    });
    let (source, outdated, reading) = match stored {
        Some((source, hash, reading)) if hash == page.prose_hash => (source, None, reading),
        Some((source, _, reading)) if reading.by != Reader::BuiltIn => (source, Some(reading.clone()), reading),
        Some((.., earlier)) => {
            let guess = guess_reading(book, page.prose()).reading;
            (ReadingSource::BuiltIn, None, guess.carrying(earlier, page.prose(), &annotations))
        }
        None => (ReadingSource::BuiltIn, None, guess_reading(book, page.prose()).reading),
    };
    let profile = match &record {
        Some(record) if source == ReadingSource::Record && record.outcome.is_some() => record.profile.clone(),
        _ => book.config.profile()?,
    };
    let (mut reading, before) = settle(book, reading, &page, &annotations);
    if reading.memory.is_empty() {
        reading.memory = summary::rolled_memory(&book.memory(&reading.storyline_id, page.chapter), &reading.summary);
    }
    Ok(InReview { page, annotations, record, source, outdated, reading, before, profile })
}

pub(crate) fn guess_reading(book: &Snapshot, prose: &str) -> Guess {
    reader::read(prose, &book.cast(), &book.storylines())
}

/// Makes `reading` the chapter's pending one.
pub(crate) fn file_reading(tx: &mut Transaction, page: &Page, mut reading: Reading) -> Result<()> {
    let claims = std::mem::take(&mut reading.claims);
    if !claims.is_empty() {
        file_claims(tx, page, claims)?;
    }
    // The author's observations go in, so that a later edit can be held against their quotations too.
    let Annotations { marks, struck, confirmed, same_as, .. } = tx.annotations(page.chapter)?;
    let (reading, _) =
        settle(tx, reading, page, &Annotations { marks, struck, confirmed, same_as, ..Annotations::default() });
    let path = layout::pending(page.chapter);
    let pending = Pending { prose_hash: page.prose_hash.clone(), reading };
    tx.write(path, json::rewrite(None, &pending))
}

pub(super) fn settle(book: &Snapshot, reading: Reading, page: &Page, annotations: &Annotations) -> (Reading, State) {
    let mut reading = reading.settled(page.prose(), annotations);
    reading.storyline_id = summary::storyline_id(&book.storylines(), &reading.storyline_id).to_owned();
    let untied: Vec<_> = reading.ops.iter().map(|op| op.subject.is_none()).collect();
    let known = Known { cast: &book.cast(), threads: &book.thread_rows() };
    known.tie(&mut reading, &annotations.same_as);
    known.doubt_nameless(&mut reading, page.prose(), &annotations.confirmed);
    // What an op replaced while its name was unknown says nothing of the one whom it turns out to mean.
    let is_meant = |name: &String| annotations.same_as.values().any(|known| known == name);
    for (op, _) in reading.ops.iter_mut().zip(untied).filter(|(op, was)| *was && op.subject.iter().any(is_meant)) {
        op.replaced = None;
    }
    let before = state_before(book, &reading, page.chapter);
    reading.base_on(&before);
    (reading, before)
}

/// The state that the reading's ops change.
pub(crate) fn state_before(book: &Snapshot, reading: &Reading, chapter: ChapterNumber) -> State {
    let entities = reading.entities();
    book.values_of(&entities.iter().map(String::as_str).collect::<Vec<_>>(), Moment::before(chapter))
}

/// The chapters before `chapter`, each on one of the book's present storylines.
pub(crate) fn pulses_on_lines(book: &Snapshot, chapter: ChapterNumber) -> Vec<Pulse> {
    let mut earlier = book.pulses_before(chapter);
    let storylines = book.storylines();
    for pulse in &mut earlier {
        pulse.storyline_id = summary::storyline_id(&storylines, &pulse.storyline_id).to_owned();
    }
    earlier
}

/// The pulses of the chapters before this one, and its own.
pub(crate) fn pulses_around(book: &Snapshot, in_review: &InReview) -> (Vec<Pulse>, Pulse) {
    let earlier = pulses_on_lines(book, in_review.page.chapter);
    let Annotations { transition, cuts_away, .. } = in_review.annotations;
    (earlier, Pulse { transition, cuts_away, ..Pulse::of(in_review.page.chapter, &in_review.reading) })
}

pub(crate) fn judge(book: &Snapshot, in_review: &InReview, debt_balance: Amount) -> Report {
    with_case(book, in_review, |case| Case { debt_balance, ..case }.judge())
}

/// Lends `rule` all that the chapter is judged on, as if nothing were owed.
pub(super) fn with_case<T>(book: &Snapshot, in_review: &InReview, rule: impl FnOnce(Case) -> T) -> T {
    let (earlier, pulse) = pulses_around(book, in_review);
    let leaks = leaks_of(book, in_review);
    rule(Case {
        reading: &in_review.reading,
        pulse: &pulse,
        earlier: &earlier,
        profile: &in_review.profile,
        contracts: &in_review.annotations.contracts,
        is_empty: count::length(in_review.page.prose()) == 0,
        leak: leaks.is_violation.then_some(&leaks.detail),
        debt_balance: Amount::ZERO,
    })
}

pub(crate) fn summary_of(book: &Snapshot, in_review: &InReview) -> Summary {
    Summary::of(
        in_review.page.chapter,
        &in_review.reading,
        &Known { cast: &book.cast(), threads: &book.thread_rows() },
        &in_review.before,
        leaks_of(book, in_review),
        summary::storyline_name(&book.storylines(), &in_review.reading.storyline_id),
    )
}

fn leaks_of(book: &Snapshot, InReview { page, reading, .. }: &InReview) -> Leaks {
    summary::leaks(page.chapter, page.prose(), reading, &book.storylines(), &book.cast())
}

impl InReview {
    /// Whether finalizing would change nothing.
    pub fn is_recorded(&self, report: &Report) -> bool {
        self.source == ReadingSource::Record && self.record == Some(self.to_record(report))
    }

    /// The record that finalizing would write, once new threads have their ids.
    pub fn to_record(&self, report: &Report) -> Record {
        let Annotations { transition, cuts_away, contracts, .. } = &self.annotations;
        let (contracts, lapsed) = contracts
            .iter()
            .cloned()
            .partition(|contract| report.finding(contract.constraint_type).is_some_and(|finding| finding.waived));
        Record {
            prose_hash: self.page.prose_hash.clone(),
            outcome: report.outcome(),
            reading: self.reading.clone(),
            transition: *transition,
            cuts_away: *cuts_away,
            profile: self.profile.clone(),
            contracts,
            lapsed,
        }
    }
}
