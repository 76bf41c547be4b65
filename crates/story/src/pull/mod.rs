//! The book's pull (追读), chapter by chapter. Only what was counted, read or said by the author is here: no guesses.

mod attention;
mod runs;
mod tag;

pub use attention::*;
pub use runs::*;
pub use tag::*;

use crate::prelude::*;
use crate::profile::Profile;
use crate::record::{Outcome, Pulse};

/// What is known of one written chapter.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Point {
    pub pulse: Pulse,
    pub length: u32,
    pub outcome: Option<Outcome>,
    /// The author has tagged its hook, or said that it has none.
    pub tagged: bool,
    pub stale: bool,
    pub payoffs_wanted: u32,
}

impl Point {
    pub fn chapter(&self) -> ChapterNumber {
        self.pulse.chapter
    }

    pub fn score(&self) -> Option<u32> {
        self.outcome.as_ref().filter(|_| self.pulse.reviewed).map(|outcome| outcome.score)
    }

    pub fn payoffs(&self) -> Option<u32> {
        self.pulse.reviewed.then_some(self.pulse.payoffs)
    }

    pub fn failed(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| !outcome.passed)
    }

    fn ending_is_known(&self) -> bool {
        self.tagged || self.pulse.reviewed || self.pulse.hook.is_some()
    }

    pub fn is_hookless(&self) -> bool {
        self.ending_is_known() && self.pulse.hook.is_none()
    }

    fn ends_weakly(&self, profile: &Profile) -> bool {
        let is_below = self.pulse.strength.is_some_and(|strength| strength < profile.hook_baseline);
        self.is_hookless() || is_below && !self.pulse.transition
    }

    fn lacks_payoffs(&self) -> bool {
        self.payoffs().is_some_and(|payoffs| payoffs < self.payoffs_wanted)
    }

    pub fn awaits_tag(&self) -> bool {
        self.length > 0 && !self.ending_is_known()
    }
}

/// The values of a profile that say how many payoffs a chapter needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PayoffMinimum {
    ordinary: u32,
    transition: u32,
    transitions_in_a_row: u32,
}

impl PayoffMinimum {
    pub fn of(profile: &Profile) -> Self {
        let &Profile { payoffs, transition_payoffs, transitions_in_a_row, .. } = profile;
        Self { ordinary: payoffs, transition: transition_payoffs.min(payoffs), transitions_in_a_row }
    }

    pub fn for_chapter(self, pulse: &Pulse, earlier: &[Pulse]) -> u32 {
        let transitions = pulse.streak(earlier, |pulse| pulse.transition);
        if (1..=self.transitions_in_a_row).contains(&transitions) { self.transition } else { self.ordinary }
    }
}
