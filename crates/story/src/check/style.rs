//! "This is my book's style": the tuning under which a finding that keeps coming back is none.

use super::{Case, Constraint, SoftFinding, SoftIssue};
use crate::prelude::*;
use crate::profile::{Dial, Profile};
use crate::record::Pulse;

const TIMES: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct StyleOffer {
    pub constraint: Constraint,
    /// How often it has been raised, this chapter included.
    pub times: u32,
    pub dial: Dial,
    /// What would be tuned, as a sentence.
    pub change: Phrase,
    /// The profile once it is adopted.
    pub profile: Profile,
}

impl Case<'_> {
    /// `recorded` holds the finalized chapters before this one, in order, and `broken` what each was found to break.
    pub fn style_offer(
        &self,
        finding: &SoftFinding,
        recorded: &[Pulse],
        broken: &[Vec<Constraint>],
    ) -> Option<StyleOffer> {
        let again = |&at: &usize| {
            broken[at].contains(&finding.id) && self.recurs(finding.issue, &recorded[at], &recorded[..at])
        };
        let times = 1 + (0..recorded.len().min(broken.len())).filter(again).count() as u32;
        let (dial, profile) = self.tuned_for(finding.issue).filter(|_| times >= TIMES)?;
        let name = dial.label();
        let old = dial.reading(self.profile);
        let new = dial.reading(&profile);
        let change =
            phrase!("把“{name}”从“{old}”改为“{new}”。", "Change \"{name}\" from {old} to {new}."; name, old, new);
        Some(StyleOffer { constraint: finding.id, times, dial, change, profile })
    }

    /// Whether an earlier chapter has this very fault by today's values: one that was tuned away since does not count.
    fn recurs(&self, issue: SoftIssue, pulse: &Pulse, earlier: &[Pulse]) -> bool {
        let profile = self.profile;
        match issue {
            SoftIssue::NoHook => pulse.hook.is_none(),
            SoftIssue::WeakHook => pulse.strength.is_some_and(|strength| strength < profile.hook_baseline),
            SoftIssue::TypeMismatch => pulse.hook == self.pulse.hook,
            SoftIssue::LowMicropayoff => pulse.payoffs < profile.payoffs,
            SoftIssue::PatternRepeat => {
                let recent = &earlier[earlier.len().saturating_sub(profile.longest_run as usize)..];
                pulse.longest_run(recent) > profile.longest_run
            }
            SoftIssue::ExpectationOverload => pulse.expectations > profile.expectations,
        }
    }

    /// The least change that lets this chapter through. No value excuses having no hook at all.
    fn tuned_for(&self, issue: SoftIssue) -> Option<(Dial, Profile)> {
        let mut profile = self.profile.clone();
        let payoffs = self.payoffs().len() as u32;
        let dial = match issue {
            SoftIssue::NoHook => return None,
            SoftIssue::WeakHook => {
                profile.hook_baseline = self.hook()?.strength;
                Dial::HookBaseline
            }
            SoftIssue::TypeMismatch => {
                profile.hooks.push(self.hook()?.kind);
                Dial::Hooks
            }
            SoftIssue::LowMicropayoff if self.is_eased_transition() => {
                profile.transition_payoffs = payoffs;
                Dial::TransitionPayoffs
            }
            SoftIssue::LowMicropayoff => {
                profile.payoffs = payoffs;
                Dial::Payoffs
            }
            SoftIssue::PatternRepeat => {
                profile.longest_run = self.pulse.longest_run(self.earlier);
                Dial::LongestRun
            }
            SoftIssue::ExpectationOverload => {
                profile.expectations = self.reading.new_expectations.len() as u32;
                Dial::Expectations
            }
        };
        Some((dial, profile.checked().ok()?))
    }
}
