//! Whether the plans have come to describe their neighbours rather than their own chapters.

use fumai_text::likeness::Pairs;
use fumai_text::markup;

use crate::documents::outline::Plan;
use crate::prelude::*;

/// How many chapters away a plan's chapter is looked for.
const REACH: u32 = 3;
/// A plan must share this many pairs of characters with one chapter alone, and twice as many as with any other.
const FEWEST_SHARED: usize = 4;
/// Of the latest plans that can be placed, `AGREEING` must be off by the same amount.
const LATEST: usize = 5;
const AGREEING: usize = 3;
/// The search ends after this many plans in a row that cannot be placed.
const PATIENCE: usize = 12;

pub struct Written {
    pub title: String,
    pairs: Pairs,
}

impl Written {
    pub fn new(title: &str, prose: &str) -> Self {
        Self { title: title.to_owned(), pairs: Pairs::of(prose) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PlanDrift {
    /// The first plan that is off.
    pub from: ChapterNumber,
    /// How far it and the later plans must move to meet their chapters.
    pub by: i32,
    /// How many plans show it.
    pub plans: u32,
}

/// Works back from the last plan, so that `written` is asked only for the chapters that decide the matter.
pub fn drift<'a>(plans: &[Plan], written: impl Fn(ChapterNumber) -> Option<&'a Written>) -> Option<PlanDrift> {
    // A new chapter takes its title from its plan whatever it goes on to tell, so titles that agree settle nothing.
    let by_either = |plan: &Plan, near: &[Neighbour]| by_wording(plan, near).or_else(|| by_title(plan, near));
    drift_by(plans, &written, by_either).or_else(|| drift_by(plans, &written, by_wording))
}

fn drift_by<'a>(
    plans: &[Plan],
    written: &impl Fn(ChapterNumber) -> Option<&'a Written>,
    place: impl Fn(&Plan, &[Neighbour]) -> Option<ChapterNumber>,
) -> Option<PlanDrift> {
    let mut unplaced = 0;
    let own = plans.iter().rev().filter(|plan| plan.chapters.first() == plan.chapters.last());
    let mut offsets = own
        .map(|plan| (plan.chapters.first(), plan, neighbours(plan.chapters.first(), written)))
        .filter(|(.., near)| !near.is_empty())
        .map(|(number, plan, near)| place(plan, &near).map(|chapter| (number, chapter.since(number))))
        .take_while(|placed| {
            unplaced = if placed.is_some() { 0 } else { unplaced + 1 };
            unplaced < PATIENCE
        })
        .flatten();
    let latest: Vec<_> = offsets.by_ref().take(LATEST).collect();
    let is_agreed = |by: &i32| *by != 0 && latest.iter().filter(|(_, other)| other == by).count() >= AGREEING;
    let by = latest.iter().map(|(_, by)| *by).find(is_agreed)?;
    let mut run = Vec::new();
    let mut dissent = 0;
    for (number, offset) in latest.iter().copied().chain(offsets) {
        dissent = if offset == by { 0 } else { dissent + 1 };
        match dissent {
            0 => run.push(number),
            // One stray may be chance.
            1 => {}
            _ => break,
        }
    }
    let from = *run.last().filter(|_| run.len() >= AGREEING)?;
    Some(PlanDrift { from, by, plans: run.len() as u32 })
}

type Neighbour<'a> = (ChapterNumber, &'a Written);

fn neighbours<'a>(
    number: ChapterNumber,
    written: &impl Fn(ChapterNumber) -> Option<&'a Written>,
) -> Vec<Neighbour<'a>> {
    let near = ChapterRange(number.minus(REACH).max(ChapterNumber(1)), number.plus(REACH));
    near.iter().filter_map(|chapter| Some((chapter, written(chapter)?))).collect()
}

fn by_wording(plan: &Plan, near: &[Neighbour]) -> Option<ChapterNumber> {
    let mut shared = vec![0; near.len()];
    for pair in Pairs::of(&plan.text).iter() {
        if let Some(index) = only(near, |written| written.pairs.contains(pair)) {
            shared[index] += 1;
        }
    }
    let (best, most) = shared.iter().copied().enumerate().max_by_key(|(_, count)| *count)?;
    let stands_out = most >= FEWEST_SHARED && shared.iter().filter(|count| **count * 2 > most).count() == 1;
    stands_out.then_some(near[best].0)
}

fn by_title(plan: &Plan, near: &[Neighbour]) -> Option<ChapterNumber> {
    let title = Some(markup::folded(&plan.title)).filter(|title| !title.is_empty())?;
    only(near, |written| markup::folded(&written.title) == title).map(|index| near[index].0)
}

fn only(near: &[Neighbour], matches: impl Fn(&Written) -> bool) -> Option<usize> {
    let mut found = (0..near.len()).filter(|index| matches(near[*index].1));
    found.next().filter(|_| found.next().is_none())
}
