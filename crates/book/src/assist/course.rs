//! The course of a run of any kind: one chapter after another, so that each is done with all that the one before has
//! left. A chapter that goes wrong is asked for again where that can help, and is otherwise passed over.

use std::collections::VecDeque;

use fumai_story::record::VerifyStage;

use super::caller::{Addressee, Caller};
use super::candidates::read_drafts;
use super::error::DraftingError;
use super::prompts::remember_prompt;
use super::recording::basis_of;
use super::run::Run;
use super::setback::{Remedy, Setback, fingerprint, for_the_book};
use super::trail::{Trail, read_trail};
use super::{DraftOrder, ModelStep, RunKind};
use crate::prelude::*;
use crate::review::verify_stage;

const MOST_TRIES: u32 = 3;
/// So many chapters passed over in a row point to the model or its settings.
pub(super) const MOST_IN_A_ROW: u32 = 5;
/// After these, the model cannot manage so many chapters in one call.
const TOO_MUCH: [&str; 3] = ["model_length", "model_thought_only", "model_prompt_too_long"];

/// What is to be done next for a chapter.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Task {
    /// Its number when the run began, and now.
    pub listed: ChapterNumber,
    pub chapter: ChapterNumber,
    pub step: ModelStep,
}

impl Run {
    /// None if the chapter is done, or deleted.
    pub fn task(&self, book: &Snapshot, trail: &Trail, listed: ChapterNumber) -> Option<Task> {
        let chapter = trail.follow(listed, self.began)?;
        let written = book.chapter(chapter.into()).filter(|entry| entry.length > 0);
        let is_left = !self.kind.left_in(book, chapter.into()).is_empty();
        let step = match (self.kind, written) {
            (RunKind::Draft, None) => ModelStep::Drafting,
            (RunKind::Draft | RunKind::Read, _) if is_left => ModelStep::Reading,
            (RunKind::Draft | RunKind::Read, Some(entry))
                if verify_stage(book, chapter, &entry.prose_hash) == Some(VerifyStage::Listed) =>
            {
                ModelStep::Verifying
            }
            (RunKind::Remember, _) if is_left => ModelStep::Remembering,
            (RunKind::Verify, _) if is_left => ModelStep::Verifying,
            _ => return None,
        };
        Some(Task { listed, chapter, step })
    }

    pub fn setback(&self, task: Task) -> Option<&Setback> {
        self.passed_over.iter().find(|own| (own.chapter, own.step) == (task.listed, task.step))
    }

    fn is_passed_over(&self, book: &Snapshot, task: Task) -> bool {
        self.setback(task).is_some_and(|own| own.basis == basis_of(book, task.chapter, task.step))
    }
}

pub(super) struct Course<'a> {
    run: &'a mut Run,
    writer: &'a Caller,
    reader: &'a Caller,
    /// By their listed numbers. A chapter that has left it is not paid for again, whatever becomes of it meanwhile.
    queue: VecDeque<ChapterNumber>,
    drafted: HashSet<ChapterNumber>,
    /// What went wrong last, and how often in a row.
    failures: Option<(Option<Task>, u32)>,
    passed_in_a_row: u32,
    /// The latest chapter that could not be drafted, and the first that others wait for.
    undrafted: Option<ChapterNumber>,
    awaited: Option<ChapterNumber>,
    /// Chapters to a call of moving in. Fewer are sent while a bad one is looked for, up to that listed chapter.
    batch: usize,
    narrowed: Option<(usize, ChapterNumber)>,
}

impl<'a> Course<'a> {
    pub fn new(run: &'a mut Run, writer: &'a Caller, reader: &'a Caller) -> Result<Self> {
        run.passed_over.retain(|own| {
            let caller = if own.step == ModelStep::Drafting { writer } else { reader };
            own.model == Some(fingerprint(&caller.profile))
        });
        let book = reader.book.fresh_snapshot()?;
        let trail = read_trail(&book)?;
        let tasks: Vec<_> = run.chapters.iter().filter_map(|listed| run.task(&book, &trail, *listed)).collect();
        run.passed_over.retain(|own| tasks.iter().any(|task| (task.listed, task.step) == (own.chapter, own.step)));
        let open =
            tasks.into_iter().filter(|task| task.step == ModelStep::Drafting || !run.is_passed_over(&book, *task));
        let queue: VecDeque<_> = open.map(|task| task.listed).collect();
        reader.meter().done_earlier = (run.chapters.len() - queue.len()) as u32;
        Ok(Self {
            run,
            writer,
            reader,
            queue,
            drafted: HashSet::new(),
            failures: None,
            passed_in_a_row: 0,
            undrafted: None,
            awaited: None,
            batch: reader.chapters_to_a_call(),
            narrowed: None,
        })
    }

    pub async fn go(mut self) -> Result<()> {
        loop {
            let (book, now) = Addressee::now(&self.reader.book, ChapterNumber::default())?;
            let trail = read_trail(&book)?;
            let task = self.next_task(&book, &trail);
            let basis = task.map(|task| basis_of(&book, task.chapter, task.step)).unwrap_or_default();
            self.show(task);
            let outcome = match task {
                // With no chapter left, there may still be digests to write.
                _ if self.run.kind == RunKind::Remember => match self.remember(book, &trail, now).await? {
                    Some(outcome) => outcome,
                    None => return Ok(()),
                },
                Some(task) => {
                    drop(book);
                    self.attempt(task).await
                }
                None => return self.awaited.map_or(Ok(()), |chapter| Err(DraftingError::Held(chapter).into())),
            };
            match self.reader.settle(outcome) {
                Ok(()) => self.failures = None,
                Err(fault) => self.get_over(task, basis, fault)?,
            }
        }
    }

    /// Drops from the queue's head whatever needs no call.
    fn next_task(&mut self, book: &Snapshot, trail: &Trail) -> Option<Task> {
        while let Some(&listed) = self.queue.front() {
            match self.run.task(book, trail, listed) {
                Some(task) if self.run.is_passed_over(book, task) => {
                    self.undrafted = (task.step == ModelStep::Drafting).then_some(task.chapter).or(self.undrafted);
                }
                Some(task) if task.step == ModelStep::Drafting => {
                    // A chapter is written on from the one before it.
                    let is_in_the_way =
                        |gap: &ChapterNumber| book.with_prose(ChapterRange(*gap, task.chapter)).is_empty();
                    match self.undrafted.filter(|gap| *gap < task.chapter).filter(is_in_the_way) {
                        Some(gap) => self.awaited = self.awaited.or(Some(gap)),
                        None if self.drafted.contains(&listed) => {}
                        None => return Some(task),
                    }
                }
                Some(task) => return Some(task),
                None => {}
            }
            self.queue.pop_front();
        }
        None
    }

    fn show(&self, task: Option<Task>) {
        let mut meter = self.reader.meter();
        meter.done = (self.run.chapters.len() - self.queue.len()) as u32;
        meter.passed_over = self.run.passed_over.len() as u32;
        meter.is_asking_again = self.failures.is_some_and(|(failed, _)| failed == task);
    }

    fn finish(&mut self, listed: ChapterNumber) {
        self.queue.retain(|other| *other != listed);
        self.run.passed_over.retain(|own| own.chapter != listed);
        self.passed_in_a_row = 0;
    }

    async fn attempt(&mut self, task: Task) -> Result<()> {
        match task.step {
            ModelStep::Drafting => return self.draft(task).await,
            ModelStep::Reading => {
                let read = self.reader.read(task.chapter).await;
                // The reading may be filed though its verifying failed, and a resume would then go past a violation.
                self.hold_at_violation(task)?;
                read?;
            }
            _ => drop(self.reader.verify(task.chapter).await?),
        }
        self.finish(task.listed);
        Ok(())
    }

    async fn draft(&mut self, Task { listed, chapter, .. }: Task) -> Result<()> {
        let newest = read_drafts(&self.writer.book.snapshot()?, chapter)?.candidates.into_iter().next();
        let begun = newest.filter(|draft| draft.incomplete.is_some() && !draft.is_doubtful);
        let order = DraftOrder { chapter, length: self.run.length, continues: begun.map(|draft| draft.id()) };
        let drafted = self.writer.draft(&order).await?;
        if drafted.candidate.is_some() {
            return Err(drafted
                .incomplete
                .or(drafted.doubt)
                .unwrap_or(DraftingError::BecameCandidate(drafted.chapter).into()));
        }
        self.drafted.insert(listed);
        self.run.passed_over.retain(|own| own.chapter != listed);
        Ok(())
    }

    /// Only a run that drafts stops for one: in any other, the later chapters are already written.
    fn hold_at_violation(&self, task: Task) -> Result<()> {
        if self.run.kind != RunKind::Draft {
            return Ok(());
        }
        let book = self.reader.book.snapshot()?;
        let is_read = |chapter: &ChapterNumber| {
            let range = ChapterRange::from(*chapter);
            !book.with_prose(range).is_empty() && self.run.kind.left_in(&book, range).is_empty()
        };
        let Some(chapter) = read_trail(&book)?.follow(task.listed, self.run.began).filter(is_read) else {
            return Ok(());
        };
        let checked = self.reader.book.check(chapter.into())?;
        let violations = checked.into_iter().flat_map(|checked| checked.report.hard_violations);
        let causes: Vec<_> = violations.map(|violation| violation.description).collect();
        if causes.is_empty() { Ok(()) } else { Err(DraftingError::Violation(chapter, Phrase::list(causes)).into()) }
    }

    /// One call of moving in, or None if nothing is left. A batch that gives nothing is halved, so only a chapter that
    /// fails by itself is a setback.
    async fn remember(&mut self, book: Snapshot, trail: &Trail, now: Addressee) -> Result<Option<Result<()>>> {
        self.narrowed.take_if(|(_, last)| self.queue.front().is_none_or(|first| first > last));
        let size = self.narrowed.map_or(self.batch, |(size, _)| size);
        let tasks = self.queue.iter().filter_map(|listed| self.run.task(&book, trail, *listed));
        // The prompt takes a few more than `size` if they are all that is left.
        let tasks: Vec<_> = tasks.take(size + size / 4 + 1).collect();
        let chapters: Vec<_> = tasks.iter().map(|task| task.chapter).collect();
        // A chapter that has been moved ahead of its neighbours starts the next batch.
        let in_order = chapters.chunk_by(|one, next| one < next).next().unwrap_or_default();
        let Some(sent) = remember_prompt(&book, in_order, size)? else { return Ok(None) };
        let asked = &tasks[..sent.chapters.len()];
        let chapter = sent.chapters.first().copied().or(book.last_written()).unwrap_or_default();
        drop(book);

        let (learnt, fault) = self.reader.remember(Addressee { chapter, ..now }, &sent).await;
        asked.iter().filter(|task| learnt.contains(&task.chapter)).for_each(|task| self.finish(task.listed));
        let is_first_left = asked.first().is_some_and(|task| !learnt.contains(&task.chapter));
        let fault = fault.or_else(|| is_first_left.then(|| DraftingError::NoMemories.into()));
        Ok(Some(match (fault, asked) {
            (None, _) => Ok(()),
            (Some(fault), _) if self.remedy(&fault, ModelStep::Remembering) == Remedy::Stop => Err(fault),
            (Some(fault), []) | (Some(fault), [_]) => Err(fault),
            (Some(_), _) if !is_first_left => Ok(()),
            (Some(fault), [.., last]) => {
                let half = if learnt.is_empty() { asked.len() / 2 } else { 1 };
                match TOO_MUCH.contains(&fault.code.as_str()) {
                    true => (self.batch, self.narrowed) = (half, None),
                    false => self.narrowed = Some((half, last.listed)),
                }
                Ok(())
            }
        }))
    }

    fn remedy(&self, fault: &Fault, step: ModelStep) -> Remedy {
        Remedy::of(fault, step, self.reader.meter().spent.output > 0)
    }

    /// Fails if the run cannot go on. `failed` is None for the digests at the end of moving in.
    fn get_over(&mut self, failed: Option<Task>, basis: String, fault: Fault) -> Result<()> {
        let book = self.reader.book.snapshot()?;
        let trail = read_trail(&book)?;
        // A reading goes on to its verifying, so the step that failed may be a later one.
        let task = failed.and_then(|task| self.run.task(&book, &trail, task.listed));
        let remedy = self.remedy(&fault, task.map_or(ModelStep::Remembering, |task| task.step));
        let tries = 1 + self.failures.filter(|(earlier, _)| *earlier == task).map_or(0, |(_, tries)| tries);
        self.failures = Some((task, tries));
        let task = match (remedy, task) {
            (Remedy::Stop, _) => return Err(fault),
            (_, None) if failed.is_some() => {
                self.failures = None;
                return Ok(());
            }
            (Remedy::AskAgain, _) if tries < MOST_TRIES => return Ok(()),
            (_, None) => return Err(fault),
            (_, Some(task)) => task,
        };
        let caller = if task.step == ModelStep::Drafting { self.writer } else { self.reader };
        let model = (remedy != Remedy::PutOff).then(|| fingerprint(&caller.profile));
        self.run.passed_over.retain(|own| own.chapter != task.listed);
        let setback = Setback { chapter: task.listed, step: task.step, basis, model, cause: for_the_book(&fault) };
        self.run.passed_over.push(setback);
        self.reader.book.keep_run(Some(self.run))?;
        self.failures = None;
        self.passed_in_a_row += 1;
        if self.passed_in_a_row < MOST_IN_A_ROW { Ok(()) } else { Err(DraftingError::Failing(fault.message).into()) }
    }
}
