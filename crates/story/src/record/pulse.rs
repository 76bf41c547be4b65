//! The few facts about a chapter that later chapters, the ledger and the charts need. Guesses are left out.

use crate::documents::threads::ThreadStatus;
use crate::prelude::*;
use crate::reading::{CoolPointKind, HookKind, Op, Opening, Question, Reader, Reading, Strength, counted};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    pub chapter: ChapterNumber,
    /// A model or the author went through it, so a zero below is a real zero.
    pub reviewed: bool,
    pub hook: Option<HookKind>,
    pub strength: Option<Strength>,
    pub promise: String,
    pub opening: Option<Opening>,
    pub cool_points: Vec<CoolPointKind>,
    pub payoffs: u32,
    pub expectations: u32,
    pub threads_resolved: u32,
    pub stalled: bool,
    pub transition: bool,
    pub cuts_away: bool,
    pub storyline_id: String,
}

/// A way to end, open or delight that tires readers when it comes chapter after chapter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    Hook(HookKind),
    Opening(Opening),
    CoolPoint(CoolPointKind),
}

impl Pulse {
    /// The pulse of a settled reading. The caller sets `transition` and `cuts_away`.
    pub fn of(chapter: ChapterNumber, reading: &Reading) -> Self {
        let hook = reading.counted_hook();
        let cool_points: BTreeSet<_> = counted(&reading.cool_points).map(|point| point.kind).collect();
        let events = counted(&reading.ops).filter_map(Op::thread_event);
        let resolved: BTreeSet<_> = events.filter(|(_, status)| *status == ThreadStatus::Resolved).collect();
        Self {
            chapter,
            reviewed: reading.is_reviewed(),
            hook: hook.map(|hook| hook.kind),
            strength: hook.map(|hook| hook.strength),
            promise: hook.map(|hook| hook.promise.clone()).unwrap_or_default(),
            opening: reading.opening.filter(|_| reading.by != Reader::BuiltIn),
            cool_points: cool_points.into_iter().collect(),
            payoffs: counted(&reading.micropayoffs).count() as u32,
            expectations: reading.new_expectations.len() as u32,
            threads_resolved: resolved.len() as u32,
            stalled: reading.objection(Question::Progress).is_some(),
            transition: false,
            cuts_away: false,
            storyline_id: reading.storyline_id.clone(),
        }
    }

    /// The consecutive chapters before this one, nearest first, until `earlier` (which is in order) has a gap.
    pub(crate) fn predecessors<'a>(&self, earlier: &'a [Pulse]) -> impl Iterator<Item = &'a Pulse> + use<'a> {
        let chapter = self.chapter;
        let nearest_first = earlier.iter().rev().zip(1..);
        nearest_first.take_while(move |(pulse, back)| chapter.since(pulse.chapter) == *back).map(|(pulse, _)| pulse)
    }

    /// How many chapters in a row, ending with this one, are `alike`.
    pub(crate) fn streak(&self, earlier: &[Pulse], alike: impl Fn(&Pulse) -> bool) -> u32 {
        [self].into_iter().chain(self.predecessors(earlier)).take_while(|pulse| alike(pulse)).count() as u32
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = Pattern> {
        let cool_points = self.cool_points.iter().copied().map(Pattern::CoolPoint);
        self.hook.map(Pattern::Hook).into_iter().chain(self.opening.map(Pattern::Opening)).chain(cool_points)
    }

    /// Each of its patterns, with how many chapters in a row have it, ending with this one. The longest come first.
    pub(crate) fn runs(&self, earlier: &[Pulse]) -> Vec<(Pattern, u32)> {
        let length = |pattern: Pattern| self.streak(earlier, |pulse| pulse.patterns().any(|own| own == pattern));
        let mut runs: Vec<_> = self.patterns().map(|pattern| (pattern, length(pattern))).collect();
        runs.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
        runs
    }

    pub(crate) fn longest_run(&self, earlier: &[Pulse]) -> u32 {
        self.runs(earlier).first().map_or(0, |&(_, length)| length)
    }
}
