//! A run as the author sees it: its chapters with their verdicts, and those that it passed over.

use fumai_story::check::Verdict;

use super::candidates::read_drafts;
use super::error::DraftingError;
use super::run::{Run, meter_of, read_run};
use super::trail::read_trail;
use super::{ModelStep, RunKind, SpendingCap, Spent};
use crate::manuscript::chapters::{ChapterRow, Stage};
use crate::prelude::*;
use crate::review::contradicted;

/// While a run is under way its view is asked for after every chapter, so only its latest chapters are judged.
const JUDGED_UNDER_WAY: usize = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RunChapterState {
    #[default]
    Waiting,
    PassedOver,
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
    /// Until that step is done, by a model or by paste.
    pub passed_over: Option<PassedOver>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PassedOver {
    pub step: ModelStep,
    pub cause: Fault,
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
    /// False if a chapter did not pass, or was passed over. A run that anything but a chapter has stopped is an error.
    pub fn has_passed(&self) -> Result<bool> {
        match &self.stop {
            Some(stop) if !["run_violation", "run_held"].contains(&stop.code.as_str()) => Err(stop.clone()),
            _ => Ok(self.chapters.iter().all(|row| row.pass != Some(false) && row.passed_over.is_none())),
        }
    }
}

impl Book {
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
        for &listed in &run.chapters {
            let Some(chapter) = trail.follow(listed, run.began) else { continue };
            let setback = run.task(&book, &trail, listed).and_then(|task| run.setback(task));
            let passed_over = setback.map(|own| PassedOver { step: own.step, cause: own.cause.clone() });
            let Some(ChapterRow { title, length, stage, reviewed, .. }) = rows.remove(&chapter) else { continue };
            let state = match (length > 0, unread.contains(&chapter), run.kind) {
                (false, ..) if !read_drafts(&book, chapter)?.candidates.is_empty() => RunChapterState::Candidate,
                (true, true, RunKind::Draft) => RunChapterState::Drafted,
                (false, ..) | (_, true, _) if passed_over.is_some() => RunChapterState::PassedOver,
                (false, ..) | (_, true, _) => RunChapterState::Waiting,
                (.., RunKind::Remember | RunKind::Verify) => RunChapterState::Read,
                _ if stage == Stage::Finalized && reviewed => RunChapterState::Finalized,
                _ => RunChapterState::Read,
            };
            chapters.push(RunChapter { chapter, title, length, state, passed_over, ..RunChapter::default() });
        }
        let is_under_way = !run.finished && run.stop.is_none();
        if matches!(run.kind, RunKind::Draft | RunKind::Read) {
            self.give_verdicts(&mut chapters, if is_under_way { JUDGED_UNDER_WAY } else { usize::MAX })?;
        }
        for row in chapters.iter_mut().filter(|_| run.kind != RunKind::Remember) {
            row.issues += contradicted(&book, row.chapter.into()).iter().map(|own| own.slips.len() as u32).sum::<u32>();
        }
        let is_held = chapters.iter().flat_map(|row| &row.passed_over).any(|own| own.step == ModelStep::Drafting);
        let stop =
            run.stop.map(|stop| if stop.code == "run_held" && !is_held { DraftingError::Freed.into() } else { stop });
        Ok(RunView { kind: run.kind, cap: run.cap, spent, finished: run.finished, stop, chapters })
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
