//! Check (审稿): would a reader open the next chapter? Readers observe; every score and verdict is decided here.

mod hard;
mod pattern;
mod report;
mod soft;
mod style;
#[cfg(test)]
mod tests;

pub use hard::promise_owed;
pub use report::*;
pub use style::StyleOffer;

use crate::ledger::{Amount, Contract, Rationale};
use crate::mishap::findings_of;
use crate::prelude::*;
use crate::profile::Profile;
use crate::reading::{Hook, Observation, PayoffKind, Question, Reading, counted};
use crate::record::{Outcome, Pulse};

const PASS: u32 = 85;
const PASS_WITH_WARNINGS: u32 = 70;
const CONDITIONAL: u32 = 50;

/// Everything that a chapter is judged on.
pub struct Case<'a> {
    /// Settled against the prose and the annotations.
    pub reading: &'a Reading,
    pub pulse: &'a Pulse,
    /// The chapters before it, in order.
    pub earlier: &'a [Pulse],
    pub profile: &'a Profile,
    pub contracts: &'a [Contract],
    pub is_empty: bool,
    /// The detail of a high leak risk outside a convergence chapter.
    pub leak: Option<&'a str>,
    pub debt_balance: Amount,
}

impl Case<'_> {
    pub fn judge(&self) -> Report {
        let hard_violations = hard::violations(self);
        let rules = [soft::hook_strength, soft::hook_kind, soft::payoffs, pattern::repeated, soft::expectations];
        let soft_suggestions: Vec<_> = rules.iter().filter_map(|rule| findings_of(|| rule(self))).collect();
        let overall_score = 100 - soft_suggestions.iter().map(|finding| finding.points).sum::<u32>();
        let covered: u32 = soft_suggestions.iter().filter(|finding| finding.waived).map(|finding| finding.points).sum();
        let verdict = match overall_score {
            _ if !hard_violations.is_empty() => Verdict::Fail,
            PASS.. => Verdict::Pass,
            PASS_WITH_WARNINGS.. => Verdict::PassWithWarnings,
            CONDITIONAL.. => Verdict::Conditional,
            _ => Verdict::Fail,
        };
        let provisional = !self.reading.is_reviewed();
        let points_short = PASS_WITH_WARNINGS.saturating_sub(overall_score + covered);
        Report {
            agent: "reader-pull-checker".to_owned(),
            chapter: self.pulse.chapter,
            overall_score,
            verdict,
            pass: if provisional { hard_violations.is_empty() } else { verdict != Verdict::Fail && points_short == 0 },
            provisional,
            override_eligible: !provisional && verdict != Verdict::Fail && !soft_suggestions.is_empty(),
            points_short,
            warnings: pattern::warnings(self).chain(self.remarks()).collect(),
            issues: self.issues(),
            metrics: self.metrics(&soft_suggestions),
            hard_violations,
            soft_suggestions,
        }
    }

    fn hook(&self) -> Option<&Hook> {
        self.reading.hook.as_ref().filter(|hook| hook.citation.stands())
    }

    fn payoffs(&self) -> Vec<PayoffKind> {
        self.reading.micropayoffs.iter().filter(|payoff| payoff.citation.stands()).map(|payoff| payoff.kind).collect()
    }

    /// A transition is judged more gently, unless there have been too many in a row.
    fn is_eased_transition(&self) -> bool {
        self.pulse.transition
            && self.pulse.streak(self.earlier, |pulse| pulse.transition) <= self.profile.transitions_in_a_row
    }

    fn finding(&self, issue: SoftIssue, description: Phrase, suggestion: Phrase) -> SoftFinding {
        use Rationale::{ArcTiming, CharacterCredibility, GenreConvention, LogicIntegrity, TransitionalSetup};
        let (id, points, severity, location) = match issue {
            SoftIssue::NoHook => (Constraint::HookStrength, 40, Severity::High, Location::Ending),
            SoftIssue::WeakHook => (Constraint::HookStrength, 15, Severity::Medium, Location::Ending),
            SoftIssue::TypeMismatch => (Constraint::HookType, 15, Severity::Low, Location::Ending),
            SoftIssue::LowMicropayoff => (Constraint::Payoffs, 20, Severity::Medium, Location::Whole),
            SoftIssue::PatternRepeat => (Constraint::PatternRepeat, 15, Severity::Medium, Location::Whole),
            SoftIssue::ExpectationOverload => (Constraint::Expectations, 10, Severity::Low, Location::Whole),
        };
        let own: &[Rationale] = match id {
            Constraint::HookStrength => &[TransitionalSetup, CharacterCredibility],
            Constraint::HookType => &[LogicIntegrity, CharacterCredibility, GenreConvention],
            Constraint::Payoffs => &[TransitionalSetup, ArcTiming],
            Constraint::PatternRepeat => &[LogicIntegrity, ArcTiming, GenreConvention],
            Constraint::Expectations => &[TransitionalSetup, ArcTiming, GenreConvention],
        };
        let allowed = |rationale: &Rationale| {
            own.contains(rationale)
                || self.profile.rationales.contains(rationale)
                || *rationale == Rationale::EditorialIntent
        };
        let reviewed = self.reading.is_reviewed();
        SoftFinding {
            id,
            issue,
            points,
            severity,
            location,
            description,
            suggestion,
            can_override: reviewed,
            allowed_rationales: Rationale::ALL.iter().copied().filter(allowed).collect(),
            waived: reviewed && self.contracts.iter().any(|contract| contract.constraint_type == id),
        }
    }

    fn remarks(&self) -> impl Iterator<Item = Phrase> {
        let limit = self.profile.transitions_in_a_row;
        let too_many_transitions = (self.pulse.transition && !self.is_eased_transition()).then(|| {
            phrase!(
                "这类书最多连续{limit}章过渡，本章按普通章节评",
                "This genre allows {limit} transitions in a row, so the chapter is judged as an ordinary one"
            )
        });
        let is_unexplained =
            |question: &&Question| !self.reading.answer(**question) && self.reading.objection(**question).is_none();
        let unexplained = Question::ALL.iter().filter(is_unexplained).map(|question| {
let question = question.label();
phrase!("审读者对“{question}”答了否，却没给理由，未予采纳", "The reader said no to \"{question}\" without a reason, so it does not count"; question)
});
        too_many_transitions.into_iter().chain(unexplained)
    }

    fn issues(&self) -> Vec<ConsistencyIssue> {
        let issues = counted(&self.reading.issues).map(|issue| ConsistencyIssue {
            id: issue.id(),
            kind: issue.kind.clone(),
            quote: issue.citation.quote.clone(),
            against: issue.against.clone(),
            description: issue.description.clone(),
            suggestion: issue.suggestion.clone(),
        });
        issues.collect()
    }

    fn metrics(&self, findings: &[SoftFinding]) -> Metrics {
        let hook = self.hook();
        let micropayoffs = self.payoffs();
        Metrics {
            hook_present: hook.is_some(),
            hook_type: hook.map(|hook| hook.kind),
            hook_strength: hook.map(|hook| hook.strength),
            opening: self.reading.opening,
            prev_hook_fulfilled: self.reading.objection(Question::PromiseKept).is_none(),
            new_expectations: self.reading.new_expectations.len() as u32,
            pattern_repeat_risk: findings.iter().any(|finding| finding.id == Constraint::PatternRepeat),
            micropayoff_count: micropayoffs.len() as u32,
            micropayoffs,
            is_transition: self.pulse.transition,
            next_chapter_reason: self.reading.next_chapter_reason.clone(),
            debt_balance: self.debt_balance,
        }
    }
}

impl Report {
    /// What a record keeps of it. A guess leaves no verdict.
    pub fn outcome(&self) -> Option<Outcome> {
        (!self.provisional || !self.pass).then(|| Outcome {
            verdict: self.verdict,
            score: self.overall_score,
            passed: self.pass,
            violations: self.hard_violations.iter().map(|violation| violation.id).collect(),
            broken: self.soft_suggestions.iter().map(|finding| finding.id).collect(),
        })
    }
}
