//! A written chapter laid out with its reading: what every step of the review starts from.

use std::ops::Range;

use fumai_story::annotations::Annotations;
use fumai_story::check::{Case, Report};
use fumai_story::ledger::Amount;
use fumai_story::profile::Profile;
use fumai_story::pulse::Pulse;
use fumai_story::reader::{self, Guess, Leads};
use fumai_story::reading::{Reader, Reading};
use fumai_story::record::{Pending, Record};
use fumai_story::replay::{Moment, State};
use fumai_story::summary::{self, Known, Leaks, Summary};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, Result, count, line};

use crate::desk::Desk;
use crate::error::BookError;
use crate::index::ChapterEntry;
use crate::layout;

/// A chapter's text as it is on disk now.
pub(crate) struct Page {
    pub chapter: ChapterNumber,
    /// As the editor has it.
    pub body: String,
    pub prose_bytes: Range<usize>,
    pub prose_hash: String,
}

impl Page {
    pub fn prose(&self) -> &str {
        &self.body[self.prose_bytes.clone()]
    }
}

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

impl Desk {
    pub(crate) fn page(&mut self, entry: &ChapterEntry) -> Result<Page> {
        let chapter = entry.key.number;
        let text = line::with_line_ends(&self.read(&entry.path)?.ok_or(BookError::ChapterMissing(chapter))?, "\n");
        let text = ChapterText::parse(&text);
        let prose_bytes = text.prose_start()..text.prose_start() + text.prose().len();
        Ok(Page { chapter, body: text.body().to_owned(), prose_bytes, prose_hash: text.prose_hash() })
    }

    pub(crate) async fn page_of(&mut self, chapter: ChapterNumber) -> Result<Page> {
        let entry = self.chapter(chapter.into()).await?.ok_or(BookError::ChapterMissing(chapter))?;
        self.page(&entry)
    }

    pub(crate) async fn sheet_of(&mut self, chapter: ChapterNumber) -> Result<Sheet> {
        let page = self.page_of(chapter).await?;
        self.lay_out(page).await
    }

    /// The chapter's pending reading, else its record's, else the built-in one. A guess is never outdated: it is made again.
    pub(crate) async fn lay_out(&mut self, page: Page) -> Result<Sheet> {
        let (annotations, record) = (self.annotations(page.chapter)?, self.record(page.chapter)?);
        let stored = match (self.pending(page.chapter)?, &record) {
            (Some(pending), _) => Some((Source::Pending, pending.prose_hash, pending.reading)),
            (None, Some(record)) => Some((Source::Record, record.prose_hash.clone(), record.reading.clone())),
            (None, None) => None,
        };
        let (source, outdated, reading) = match stored {
            Some((source, hash, reading)) if hash == page.prose_hash => (source, None, reading),
            Some((source, _, reading)) if reading.by != Reader::BuiltIn => (source, Some(reading.clone()), reading),
            Some((.., earlier)) => {
                let guess = self.guess(&page).await?.reading;
                (Source::BuiltIn, None, guess.carrying(earlier, page.prose(), &annotations))
            }
            None => (Source::BuiltIn, None, self.guess(&page).await?.reading),
        };
        let profile = match &record {
            Some(record) if source == Source::Record && record.outcome.is_some() => record.profile.clone(),
            _ => self.config.profile()?,
        };
        let (mut reading, before) = self.settle(reading, &page, &annotations).await?;
        if reading.memory.is_empty() {
            reading.memory =
                summary::rolled_memory(&self.memory(&reading.storyline_id, page.chapter).await?, &reading.summary);
        }
        Ok(Sheet { page, annotations, record, source, outdated, reading, before, profile })
    }

    pub(crate) async fn guess(&mut self, page: &Page) -> Result<Guess> {
        self.guess_at(page.chapter, page.prose()).await
    }

    pub(crate) async fn guess_at(&mut self, chapter: ChapterNumber, prose: &str) -> Result<Guess> {
        let (cast, storylines) = (self.cast().await?, self.storylines().await?);
        let threads = self.threads(Moment::before(chapter)).await?;
        Ok(reader::read(prose, &Leads { cast: &cast, threads: &threads, storylines: &storylines }))
    }

    /// Makes `reading` the chapter's pending one.
    pub(crate) async fn file_reading(&mut self, page: &Page, reading: Reading) -> Result<()> {
        // The author's observations go in, so that a later edit can be held against their quotations too.
        let Annotations { marks, struck, confirmed, same_as, .. } = self.annotations(page.chapter)?;
        let (reading, _) = self
            .settle(reading, page, &Annotations { marks, struck, confirmed, same_as, ..Annotations::default() })
            .await?;
        let (path, pending) = (layout::pending(page.chapter), Pending { prose_hash: page.prose_hash.clone(), reading });
        self.write(path, crate::json::rewrite(None, &pending))
    }

    async fn settle(&mut self, reading: Reading, page: &Page, annotations: &Annotations) -> Result<(Reading, State)> {
        let mut reading = reading.settled(page.prose(), annotations);
        reading.storyline_id = summary::storyline_id(&self.storylines().await?, &reading.storyline_id).to_owned();
        let untied: Vec<_> = reading.ops.iter().map(|op| op.subject.is_none()).collect();
        Known { cast: &*self.cast().await?, threads: &self.thread_rows().await? }
            .tie(&mut reading, &annotations.same_as);
        // What an op replaced while its name was unknown says nothing of the one whom it turns out to mean.
        let is_meant = |name: &String| annotations.same_as.values().any(|known| known == name);
        for (op, _) in reading.ops.iter_mut().zip(untied).filter(|(op, was)| *was && op.subject.iter().any(is_meant)) {
            op.replaced = None;
        }
        let before = self.state_before(&reading, page.chapter).await?;
        reading.base_on(&before);
        Ok((reading, before))
    }

    /// The state that the reading's ops change.
    pub(crate) async fn state_before(&mut self, reading: &Reading, chapter: ChapterNumber) -> Result<State> {
        let entities = reading.entities();
        self.values_of(&entities.iter().map(String::as_str).collect::<Vec<_>>(), Moment::before(chapter)).await
    }

    /// The chapters before `chapter`, each on one of the book's present storylines.
    pub(crate) async fn pulses_on_lines(&mut self, chapter: ChapterNumber) -> Result<Vec<Pulse>> {
        let (mut earlier, storylines) = (self.pulses_before(chapter).await?, self.storylines().await?);
        for pulse in &mut earlier {
            pulse.storyline_id = summary::storyline_id(&storylines, &pulse.storyline_id).to_owned();
        }
        Ok(earlier)
    }

    /// The chapters before the sheet's, with its own pulse.
    pub(crate) async fn pulses(&mut self, sheet: &Sheet) -> Result<(Vec<Pulse>, Pulse)> {
        let earlier = self.pulses_on_lines(sheet.page.chapter).await?;
        let Annotations { transition, cuts_away, .. } = sheet.annotations;
        Ok((earlier, Pulse { transition, cuts_away, ..Pulse::of(sheet.page.chapter, &sheet.reading) }))
    }

    pub(crate) async fn judge(&mut self, sheet: &Sheet, debt_balance: Amount) -> Result<Report> {
        let ((earlier, pulse), leaks) = (self.pulses(sheet).await?, self.leaks(sheet).await?);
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
        Ok(case.judge())
    }

    pub(crate) async fn summary(&mut self, sheet: &Sheet) -> Result<Summary> {
        let (cast, threads, leaks) = (self.cast().await?, self.thread_rows().await?, self.leaks(sheet).await?);
        Ok(Summary::of(
            sheet.page.chapter,
            &sheet.reading,
            &Known { cast: &cast, threads: &threads },
            &sheet.before,
            leaks,
            summary::storyline_name(&self.storylines().await?, &sheet.reading.storyline_id),
        ))
    }

    async fn leaks(&mut self, Sheet { page, reading, .. }: &Sheet) -> Result<Leaks> {
        Ok(summary::leaks(page.chapter, page.prose(), reading, &self.storylines().await?, &*self.cast().await?))
    }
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
