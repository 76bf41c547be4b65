//! A run as the author sees it: what it would use, and afterwards its chapters with their verdicts.

use fumai_model::{ModelProfile, Usage, prompt};
use fumai_story::check::Verdict;

use super::candidates::read_drafts;
use super::moving_in::{CALLED, MEMORY_OUTPUT};
use super::read::READING_OUTPUT;
use super::run::{Run, meter_of, read_run};
use super::trail::read_trail;
use super::verify::VERIFY_OUTPUT;
use super::{Money, RunKind, RunRequest, SpendingCap, Spent};
use crate::assist::prompts::{claims_prompt, draft_prompt, reading_prompt};
use crate::manuscript::Page;
use crate::manuscript::chapters::{ChapterRow, Stage};
use crate::prelude::*;
use crate::review::contradicted;

/// The prompts that are composed for an estimate, spread over the range.
const SAMPLED: usize = 12;
/// While a run is under way its view is asked for after every chapter, so only its latest chapters are judged.
const JUDGED_UNDER_WAY: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct RunEstimate {
    pub chapters: Vec<ChapterNumber>,
    /// Chapters of the range that are already written, or already read.
    pub skipped: u32,
    pub input: u32,
    pub output: u32,
    /// For the models that have a price, with nothing cached.
    pub costs: Vec<Money>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RunChapterState {
    #[default]
    Waiting,
    Candidate,
    Drafted,
    Read,
    Finalized,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct RunChapter {
    pub chapter: ChapterNumber,
    pub title: String,
    pub length: u32,
    pub state: RunChapterState,
    pub verdict: Option<Verdict>,
    pub score: Option<u32>,
    pub pass: Option<bool>,
    pub violations: Vec<Phrase>,
    /// Findings on consistency, and contradictions.
    pub issues: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RunView {
    pub kind: RunKind,
    pub cap: SpendingCap,
    pub spent: Spent,
    pub finished: bool,
    /// None too while it is under way, or if the app was closed on it.
    pub stop: Option<Fault>,
    pub chapters: Vec<RunChapter>,
}

impl RunView {
    /// False if a chapter did not pass. A run that anything but a chapter has stopped is an error.
    pub fn has_passed(&self) -> Result<bool> {
        match &self.stop {
            Some(stop) if stop.code != "run_violation" => Err(stop.clone()),
            _ => Ok(self.chapters.iter().all(|row| row.pass != Some(false))),
        }
    }
}

impl RunEstimate {
    fn add(&mut self, model: Option<&ModelProfile>, input_each: u32, output_each: u32) {
        let chapters = self.chapters.len() as u32;
        let (input, output) = (input_each.saturating_mul(chapters), output_each.saturating_mul(chapters));
        (self.input, self.output) = (self.input.saturating_add(input), self.output.saturating_add(output));
        let cost = model
            .and_then(|model| Money::cost_of(model, &Usage { input: Some(input), cached: None, output: Some(output) }));
        if let Some(cost) = cost {
            cost.add_to(&mut self.costs);
        }
    }
}

impl Book {
    /// Calls no service. The models are for their prices.
    pub fn estimate_run(
        &self,
        request: &RunRequest,
        drafting: Option<&ModelProfile>,
        reading: Option<&ModelProfile>,
    ) -> Result<RunEstimate> {
        let chapters = self.run_chapters(request)?;
        let book = self.snapshot()?;
        let mut written = book.numbered_chapters(request.range.unwrap_or(ChapterRange::ALL));
        written.retain(|entry| entry.length > 0 && chapters.binary_search(&entry.key.number).is_err());
        let mut sizes = Vec::new();
        for chapter in chapters.iter().copied().step_by(chapters.len().div_ceil(SAMPLED).max(1)) {
            sizes.push(match request.kind {
                RunKind::Draft => draft_prompt(&book, chapter, request.length)?.tokens,
                RunKind::Read => reading_prompt(&book, chapter)?.tokens,
                RunKind::Remember | RunKind::Verify => claims_prompt(&book, &Page::read(&book, chapter)?)?.tokens,
            });
        }
        let mean = sizes.iter().sum::<u32>() / sizes.len().max(1) as u32;
        let mut estimate = RunEstimate { chapters, skipped: written.len() as u32, ..RunEstimate::default() };
        match request.kind {
            RunKind::Read => estimate.add(reading, mean, READING_OUTPUT),
            RunKind::Remember => estimate.add(reading, mean + prompt::REMEMBER_CONTEXT / CALLED, MEMORY_OUTPUT),
            RunKind::Verify => estimate.add(reading, mean, VERIFY_OUTPUT),
            RunKind::Draft => {
                let length = request.length.unwrap_or(book.config.targets.chapter_length);
                estimate.add(drafting, mean, length);
                estimate.add(reading, prompt::reading_allowance("").saturating_add(length), READING_OUTPUT);
            }
        }
        if request.kind != RunKind::Remember {
            estimate.add(reading, prompt::VERIFY_ALLOWANCE, VERIFY_OUTPUT / 4);
        }
        Ok(estimate)
    }

    pub fn last_run(&self) -> Result<Option<RunView>> {
        read_run(&self.snapshot()?)?.map(|run| self.view_of(run)).transpose()
    }

    pub(super) fn view_of(&self, run: Run) -> Result<RunView> {
        let rows = self.chapters()?.into_iter();
        let mut rows: HashMap<_, ChapterRow> = rows.filter_map(|row| Some((row.number?, row))).collect();
        let book = self.snapshot()?;
        let trail = read_trail(&book)?;
        let spent = meter_of(&book, &run)?.spent;
        let unread: HashSet<_> = run.kind.left_in(&book, ChapterRange::ALL).into_iter().collect();
        let mut chapters = Vec::new();
        for chapter in run.chapters.iter().filter_map(|chapter| trail.follow(*chapter, run.began)) {
            let Some(ChapterRow { title, length, stage, reviewed, .. }) = rows.remove(&chapter) else { continue };
            let state = match (length > 0, unread.contains(&chapter), run.kind) {
                (false, ..) if !read_drafts(&book, chapter)?.candidates.is_empty() => RunChapterState::Candidate,
                (true, true, RunKind::Draft) => RunChapterState::Drafted,
                (false, ..) | (_, true, _) => RunChapterState::Waiting,
                (.., RunKind::Remember | RunKind::Verify) => RunChapterState::Read,
                _ if stage == Stage::Finalized && reviewed => RunChapterState::Finalized,
                _ => RunChapterState::Read,
            };
            chapters.push(RunChapter { chapter, title, length, state, ..RunChapter::default() });
        }
        let is_under_way = !run.finished && run.stop.is_none();
        if matches!(run.kind, RunKind::Draft | RunKind::Read) {
            self.give_verdicts(&mut chapters, if is_under_way { JUDGED_UNDER_WAY } else { usize::MAX })?;
        }
        for row in chapters.iter_mut().filter(|_| run.kind != RunKind::Remember) {
            row.issues += contradicted(&book, row.chapter.into()).iter().map(|own| own.slips.len() as u32).sum::<u32>();
        }
        Ok(RunView { kind: run.kind, cap: run.cap, spent, finished: run.finished, stop: run.stop, chapters })
    }

    fn give_verdicts(&self, chapters: &mut [RunChapter], latest: usize) -> Result<()> {
        let read =
            chapters.iter_mut().filter(|row| matches!(row.state, RunChapterState::Read | RunChapterState::Finalized));
        let mut read: HashMap<_, _> = read.rev().take(latest).map(|row| (row.chapter, row)).collect();
        let (Some(&first), Some(&last)) = (read.keys().min(), read.keys().max()) else { return Ok(()) };
        for report in self.check(ChapterRange(first, last))?.into_iter().map(|checked| checked.report) {
            if let Some(row) = read.get_mut(&report.chapter) {
                (row.verdict, row.score, row.pass) =
                    (Some(report.verdict), Some(report.overall_score), Some(report.pass));
                row.violations = report.hard_violations.into_iter().map(|violation| violation.description).collect();
                row.issues = report.issues.len() as u32;
            }
        }
        Ok(())
    }
}
