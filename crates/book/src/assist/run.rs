//! Many chapters, drafted, read, remembered or verified in order. How far a run has come is told by the book itself, so resuming one pays
//! for nothing twice. Its file names no service: a book cannot make the app spend.

use fumai_model::ModelProfile;
use jiff::Timestamp;

use super::caller::{Caller, Job, Meter};
use super::course::Course;
use super::error::DraftingError;
use super::moving_in::digests_due;
use super::read::unreviewed_chapters;
use super::setback::{Setback, for_the_book};
use super::usage::usage_lines;
use super::{RunView, SpendingCap};
use crate::prelude::*;
use crate::review::unverified;
use crate::storage::json;
use crate::user::{Library, ModelRole};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    /// Each planned chapter with no text is drafted, then read.
    Draft,
    /// Each written chapter is read, unless it has been as it stands.
    Read,
    /// Moving in: the written chapters are read for the memory alone, several to a call.
    Remember,
    /// Each written chapter is verified against the earlier ones, unless it has been as it stands.
    Verify,
}

impl RunKind {
    /// The written chapters that such a run has yet to deal with.
    pub(super) fn left_in(self, book: &Snapshot, range: ChapterRange) -> Vec<ChapterNumber> {
        match self {
            Self::Draft | Self::Read => unreviewed_chapters(book, range),
            Self::Remember => book.unremembered(range),
            Self::Verify => unverified(book, range),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct RunRequest {
    pub kind: RunKind,
    /// None for the whole book.
    pub range: Option<ChapterRange>,
    pub length: Option<u32>,
    pub cap: SpendingCap,
}

#[derive(Debug, Clone)]
pub struct RunModels {
    /// Needed only for a run that drafts.
    pub drafting: Option<ModelProfile>,
    pub reading: ModelProfile,
}

impl RunModels {
    pub fn chosen(library: &Library, kind: RunKind) -> Result<Self> {
        let drafting = (kind == RunKind::Draft).then(|| library.model_for(ModelRole::Drafting)).transpose()?;
        Ok(Self { drafting, reading: library.model_for(ModelRole::Reading)? })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Run {
    pub kind: RunKind,
    pub began: Timestamp,
    /// By the numbers that they had when it began.
    pub chapters: Vec<ChapterNumber>,
    pub length: Option<u32>,
    pub cap: SpendingCap,
    pub finished: bool,
    pub stop: Option<Fault>,
    #[serde(default)]
    pub passed_over: Vec<Setback>,
}

impl Book {
    /// Takes the place of the last run, if it has anything to do. Why it stopped, if it did, is in the view.
    pub async fn start_run(&self, request: &RunRequest, models: &RunModels, job: &Job) -> Result<RunView> {
        let RunRequest { kind, length, cap, .. } = *request;
        self.open_usage()?;
        self.recover_calls();
        let chapters = self.run_chapters(request)?;
        let began = Timestamp::now();
        let finished = chapters.is_empty() && (kind != RunKind::Remember || digests_due(&self.snapshot()?) == 0);
        let run = Run { kind, began, finished, chapters, length, cap, stop: None, passed_over: Vec::new() };
        match kind {
            _ if !run.finished => self.drive(run, models, job).await,
            RunKind::Draft => Err(DraftingError::NothingToDraft.into()),
            _ => self.view_of(run),
        }
    }

    /// `cap` is for the whole run, with what it has already spent. With `retry`, the chapters that it passed over are
    /// sent again though nothing has changed.
    pub async fn resume_run(&self, cap: SpendingCap, retry: bool, library: &Library, job: &Job) -> Result<RunView> {
        self.recover_calls();
        let mut run = read_run(&self.fresh_snapshot()?)?.ok_or(DraftingError::NoRun)?;
        if retry {
            run.passed_over.clear();
        }
        let models = RunModels::chosen(library, run.kind)?;
        self.drive(Run { cap, finished: false, stop: None, ..run }, &models, job).await
    }

    /// Its chapters and readings stay.
    pub fn dismiss_run(&self) -> Result<()> {
        self.keep_run(None)
    }

    pub(super) fn run_chapters(&self, request: &RunRequest) -> Result<Vec<ChapterNumber>> {
        let range = request.range.unwrap_or(ChapterRange::ALL);
        let book = self.fresh_snapshot()?;
        if request.kind != RunKind::Draft {
            book.written(range)?;
            return Ok(request.kind.left_in(&book, range));
        }
        let mut chapters = self.to_draft(range)?;
        chapters.retain(|&chapter| book.chapter(chapter.into()).is_none_or(|entry| entry.length == 0));
        Ok(chapters)
    }

    pub(super) fn keep_run(&self, run: Option<&Run>) -> Result<()> {
        let mut tx = self.quick_transaction()?;
        tx.write(layout::fixed(layout::RUN), format!("{}\n", json::to_json(&run)))?;
        tx.commit_unrecorded()
    }

    async fn drive(&self, mut run: Run, models: &RunModels, job: &Job) -> Result<RunView> {
        let meter = meter_of(&self.snapshot()?, &run)?;
        let reader = Caller::new(self, &models.reading, job, meter)?;
        let writer = reader.beside(models.drafting.as_ref().unwrap_or(&models.reading))?;
        self.keep_run(Some(&run))?;
        let stop = Course::new(&mut run, &writer, &reader)?.go().await.err();
        run.finished = stop.is_none();
        run.stop = stop.as_ref().map(|fault| match run.passed_over.last() {
            Some(last) if fault.code == "run_failing" => DraftingError::Failing(last.cause.message.clone()).into(),
            _ => for_the_book(fault),
        });
        self.keep_run(Some(&run))?;
        self.view_of(Run { stop, ..run })
    }
}

pub(super) fn read_run(book: &Snapshot) -> Result<Option<Run>> {
    Ok(book.read_json::<Option<Run>>(&layout::fixed(layout::RUN))?.flatten())
}

pub(super) fn meter_of(book: &Snapshot, run: &Run) -> Result<Meter> {
    let total = run.chapters.len() as u32;
    let mut meter = Meter { cap: run.cap, run: Some(run.began), total, ..Meter::default() };
    for line in usage_lines(book)? {
        if let Some((_, charge)) = line.run.filter(|(began, _)| *began == run.began) {
            meter.count(&line.call, charge);
        }
    }
    Ok(meter)
}
