//! What a run would use, and the cap that it starts with.

use fumai_model::{CallKind, ModelProfile, Usage, prompt};

use super::cap::{Charge, unstoppable_output};
use super::error::DraftingError;
use super::moving_in::{CALLED, MEMORY_OUTPUT, digests_due};
use super::read::READING_OUTPUT;
use super::run::{meter_of, read_run};
use super::trail::read_trail;
use super::verify::VERIFY_OUTPUT;
use super::{Money, RunKind, RunModels, RunRequest, SpendingCap};
use crate::assist::prompts::{claims_prompt, draft_prompt, reading_prompt};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::user::Library;

/// The prompts that are composed for an estimate, spread over the range.
const SAMPLED: usize = 12;
/// A cap allows twice the estimate and so many chapters more, which leaves even a short run room to ask again.
const SPARE_CHAPTERS: u32 = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct RunEstimate {
    pub chapters: Vec<ChapterNumber>,
    /// Chapters of the range that are already written, or already read.
    pub skipped: u32,
    pub input: u32,
    /// The reasoning is among these.
    pub output: u32,
    pub reasoning: u32,
    /// For the models that have a price, with nothing cached.
    pub costs: Vec<Money>,
    /// For an author who sets none: in money if it can be counted so, and otherwise in tokens.
    pub cap: SpendingCap,
}

/// The tokens that one step takes for each chapter.
struct Share<'m> {
    model: Option<&'m ModelProfile>,
    input: u32,
    answer: u32,
    reasoning: u32,
}

/// The steps of a run over some chapters.
struct Forecast<'m> {
    shares: Vec<Share<'m>>,
    /// How many chapters' worth a cap should allow.
    allowed: u32,
}

impl<'m> Share<'m> {
    fn of(model: Option<&'m ModelProfile>, kind: CallKind, input: u32, answer: u32) -> Self {
        Self { model, input, answer, reasoning: model.map_or(0, |model| model.expected_reasoning(kind)) }
    }

    /// Input and output.
    fn times(&self, chapters: u32) -> (u32, u32) {
        (self.input.saturating_mul(chapters), self.answer.saturating_add(self.reasoning).saturating_mul(chapters))
    }
}

impl<'m> Forecast<'m> {
    fn of(
        book: &Snapshot,
        RunRequest { kind, length, .. }: RunRequest,
        chapters: &[ChapterNumber],
        drafting: Option<&'m ModelProfile>,
        reading: Option<&'m ModelProfile>,
    ) -> Result<Self> {
        let length = length.unwrap_or(book.config.targets.chapter_length);
        let mut sizes = Vec::new();
        for chapter in chapters.iter().copied().step_by(chapters.len().div_ceil(SAMPLED).max(1)) {
            sizes.push(match kind {
                RunKind::Draft => draft_prompt(book, chapter, length)?.tokens,
                RunKind::Read => reading_prompt(book, chapter)?.tokens,
                RunKind::Remember | RunKind::Verify => claims_prompt(book, &Page::read(book, chapter)?)?.tokens,
            });
        }
        let mean = sizes.iter().sum::<u32>() / sizes.len().max(1) as u32;
        let read = |input, answer| Share::of(reading, CallKind::Reading, input, answer);
        let comparing = read(prompt::VERIFY_ALLOWANCE, VERIFY_OUTPUT / 4);
        let mut count = chapters.len() as u32;
        let shares = match kind {
            RunKind::Read => vec![read(mean, READING_OUTPUT), comparing],
            RunKind::Verify => vec![read(mean, VERIFY_OUTPUT), comparing],
            RunKind::Draft => {
                let reading = read(prompt::reading_allowance("").saturating_add(length), READING_OUTPUT);
                vec![Share::of(drafting, CallKind::Writing, mean, length), reading, comparing]
            }
            RunKind::Remember => {
                count = (count + digests_due(book)).max(CALLED);
                let share = read(mean + prompt::REMEMBER_CONTEXT / CALLED, MEMORY_OUTPUT);
                vec![Share { reasoning: share.reasoning / CALLED, ..share }]
            }
        };
        Ok(Self { shares, allowed: count * 2 + SPARE_CHAPTERS })
    }

    fn allowance(&self) -> Charge {
        let unpriced = ModelProfile::default();
        self.shares.iter().fold(Charge::default(), |sum, share| {
            let (input, output) = share.times(self.allowed);
            let model = share.model.unwrap_or(&unpriced);
            sum + Charge::of(model, input, None, output.saturating_add(unstoppable_output(model)))
        })
    }

    fn estimate(&self, chapters: Vec<ChapterNumber>) -> RunEstimate {
        let count = chapters.len() as u32;
        let mut estimate = RunEstimate { chapters, ..RunEstimate::default() };
        for share in &self.shares {
            let (input, output) = share.times(count);
            estimate.input = estimate.input.saturating_add(input);
            estimate.output = estimate.output.saturating_add(output);
            estimate.reasoning = estimate.reasoning.saturating_add(share.reasoning.saturating_mul(count));
            let usage = Usage { input: Some(input), cached: None, output: Some(output) };
            if let Some(cost) = share.model.and_then(|model| Money::cost_of(model, &usage)) {
                cost.add_to(&mut estimate.costs);
            }
        }
        let cap = SpendingCap::covering(self.allowance());
        let is_priced = self.shares.iter().all(|share| share.model.is_some_and(|model| model.prices.is_some()));
        estimate.cap = match is_priced && estimate.costs.len() == 1 && cap.money > Some(0.0) {
            true => SpendingCap { tokens: None, ..cap },
            false => SpendingCap { money: None, ..cap },
        };
        estimate
    }
}

impl Book {
    /// Calls no service. The models are for their prices and their reasoning.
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
        let forecast = Forecast::of(&book, *request, &chapters, drafting, reading)?;
        Ok(RunEstimate { skipped: written.len() as u32, ..forecast.estimate(chapters) })
    }

    /// The last run's cap, raised as far as its remaining chapters need.
    pub fn cap_to_finish(&self, library: &Library) -> Result<SpendingCap> {
        let book = self.snapshot()?;
        let run = read_run(&book)?.ok_or(DraftingError::NoRun)?;
        let RunModels { drafting, reading } = RunModels::chosen(library, run.kind)?;
        let trail = read_trail(&book)?;
        let left: Vec<_> = run.chapters.iter().filter_map(|own| Some(run.task(&book, &trail, *own)?.chapter)).collect();
        let request = RunRequest { kind: run.kind, range: None, length: run.length, cap: run.cap };
        let forecast = Forecast::of(&book, request, &left, drafting.as_ref(), Some(&reading))?;
        Ok(run.cap.raised_to(SpendingCap::covering(meter_of(&book, &run)?.charged + forecast.allowance())))
    }
}
