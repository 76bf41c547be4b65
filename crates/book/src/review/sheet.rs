//! A written chapter laid out with its reading: what every step of the review starts from.

use crate::manuscript::Page;
use crate::storage::snapshot::{Prefer, StoredReading};

use fumai_story::check::{Case, Report};
use fumai_story::ledger::Amount;
use fumai_story::profile::Profile;
use fumai_story::reader::{self, Guess, Leads};
use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Annotations, Pending, Pulse, Record};
use fumai_story::replay::{Moment, State};
use fumai_story::summary::{self, Known, Leaks, Summary};
use fumai_text::{ChapterNumber, Result, count};

use crate::storage::{Snapshot, Transaction, layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Pending,
    Record,
    BuiltIn,
}

pub(crate) struct Sheet {
    pub page: Page,
    pub annotations: Annotations,
    pub record: Option<Record>,
    pub source: Source,
    /// The reading as it was stored, if that was on other prose.
    pub outdated: Option<Reading>,
    /// Settled, tied to the book's names and based on `before`.
    pub reading: Reading,
    pub before: State,
    pub profile: Profile,
}

pub(crate) fn sheet_of(book: &Snapshot, chapter: ChapterNumber) -> Result<Sheet> {
    let page = Page::read(book, chapter)?;
    lay_out(book, page)
}

/// The chapter's pending reading, else its record's, else the built-in one. A guess is never outdated: it is made again.
pub(crate) fn lay_out(book: &Snapshot, page: Page) -> Result<Sheet> {
    let (annotations, record) = (book.annotations(page.chapter)?, book.record(page.chapter)?);
    // One that cannot be read stops the review, which would otherwise pass over it.
    book.pending(page.chapter)?;
    let stored = book.reading(page.chapter, Prefer::Pending).map(|StoredReading { reading, prose_hash, pending }| {
        (if pending { Source::Pending } else { Source::Record }, prose_hash, reading)
    });
    let (source, outdated, reading) = match stored {
        Some((source, hash, reading)) if hash == page.prose_hash => (source, None, reading),
        Some((source, _, reading)) if reading.by != Reader::BuiltIn => (source, Some(reading.clone()), reading),
        Some((.., earlier)) => {
            let guess = guess_reading(book, &page).reading;
            (Source::BuiltIn, None, guess.carrying(earlier, page.prose(), &annotations))
        }
        None => (Source::BuiltIn, None, guess_reading(book, &page).reading),
    };
    let profile = match &record {
        Some(record) if source == Source::Record && record.outcome.is_some() => record.profile.clone(),
        _ => book.config.profile()?,
    };
    let (mut reading, before) = settle(book, reading, &page, &annotations);
    if reading.memory.is_empty() {
        reading.memory = summary::rolled_memory(&book.memory(&reading.storyline_id, page.chapter), &reading.summary);
    }
    Ok(Sheet { page, annotations, record, source, outdated, reading, before, profile })
}

pub(crate) fn guess_reading(book: &Snapshot, page: &Page) -> Guess {
    guess_at(book, page.chapter, page.prose())
}

pub(crate) fn guess_at(book: &Snapshot, chapter: ChapterNumber, prose: &str) -> Guess {
    let (cast, storylines) = (book.cast(), book.storylines());
    let threads = book.threads(Moment::before(chapter));
    reader::read(prose, &Leads { cast: &cast, threads: &threads, storylines: &storylines })
}

/// Makes `reading` the chapter's pending one.
pub(crate) fn file_reading(tx: &mut Transaction, page: &Page, reading: Reading) -> Result<()> {
    // The author's observations go in, so that a later edit can be held against their quotations too.
    let Annotations { marks, struck, confirmed, same_as, .. } = tx.annotations(page.chapter)?;
    let (reading, _) =
        settle(tx, reading, page, &Annotations { marks, struck, confirmed, same_as, ..Annotations::default() });
    let (path, pending) = (layout::pending(page.chapter), Pending { prose_hash: page.prose_hash.clone(), reading });
    tx.write(path, crate::storage::json::rewrite(None, &pending))
}

fn settle(book: &Snapshot, reading: Reading, page: &Page, annotations: &Annotations) -> (Reading, State) {
    let mut reading = reading.settled(page.prose(), annotations);
    reading.storyline_id = summary::storyline_id(&book.storylines(), &reading.storyline_id).to_owned();
    let untied: Vec<_> = reading.ops.iter().map(|op| op.subject.is_none()).collect();
    Known { cast: &book.cast(), threads: &book.thread_rows() }.tie(&mut reading, &annotations.same_as);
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
    let (mut earlier, storylines) = (book.pulses_before(chapter), book.storylines());
    for pulse in &mut earlier {
        pulse.storyline_id = summary::storyline_id(&storylines, &pulse.storyline_id).to_owned();
    }
    earlier
}

/// The chapters before the sheet's, with its own pulse.
pub(crate) fn pulses_around(book: &Snapshot, sheet: &Sheet) -> (Vec<Pulse>, Pulse) {
    let earlier = pulses_on_lines(book, sheet.page.chapter);
    let Annotations { transition, cuts_away, .. } = sheet.annotations;
    (earlier, Pulse { transition, cuts_away, ..Pulse::of(sheet.page.chapter, &sheet.reading) })
}

pub(crate) fn judge(book: &Snapshot, sheet: &Sheet, debt_balance: Amount) -> Report {
    let ((earlier, pulse), leaks) = (pulses_around(book, sheet), leaks_of(book, sheet));
    let case = Case {
        reading: &sheet.reading,
        pulse: &pulse,
        earlier: &earlier,
        profile: &sheet.profile,
        contracts: &sheet.annotations.contracts,
        is_empty: count::length(sheet.page.prose()) == 0,
        leak: leaks.is_violation.then_some(&leaks.detail),
        debt_balance,
    };
    case.judge()
}

pub(crate) fn summary_of(book: &Snapshot, sheet: &Sheet) -> Summary {
    let (cast, threads, leaks) = (book.cast(), book.thread_rows(), leaks_of(book, sheet));
    Summary::of(
        sheet.page.chapter,
        &sheet.reading,
        &Known { cast: &cast, threads: &threads },
        &sheet.before,
        leaks,
        summary::storyline_name(&book.storylines(), &sheet.reading.storyline_id),
    )
}

fn leaks_of(book: &Snapshot, Sheet { page, reading, .. }: &Sheet) -> Leaks {
    summary::leaks(page.chapter, page.prose(), reading, &book.storylines(), &book.cast())
}

impl Sheet {
    /// Whether finalizing would change nothing.
    pub fn is_recorded(&self, report: &Report) -> bool {
        self.source == Source::Record && self.record == Some(self.to_record(report))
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
