//! The soft constraint against ending, opening or delighting the same way chapter after chapter.

use super::{Case, Location, Severity, SoftFinding, SoftIssue};
use crate::prelude::*;
use crate::record::Pattern;

impl Pattern {
    pub(crate) fn describe_run(self, length: u32) -> Phrase {
        match self {
            Self::Hook(kind) => {
                phrase!("连续{length}章以{kind}钩收尾", "{length} chapters in a row end on {kind}"; kind = kind.label())
            }
            Self::Opening(kind) => {
                phrase!("连续{length}章以{kind}开场", "{length} chapters in a row open with {kind}"; kind = kind.label())
            }
            Self::CoolPoint(kind) => {
                phrase!("连续{length}章都是{kind}", "{length} chapters in a row use {kind}"; kind = kind.label())
            }
        }
    }
}

pub(super) fn repeated(case: &Case) -> Option<SoftFinding> {
    let allowed = case.profile.longest_run;
    let risky: Vec<_> = case.pulse.runs(case.earlier).into_iter().filter(|&(_, length)| length > allowed).collect();
    let &(longest, length) = risky.first()?;
    let location = match longest {
        Pattern::Hook(_) => Location::Ending,
        Pattern::Opening(_) => Location::Opening,
        Pattern::CoolPoint(_) => Location::Whole,
    };
    let finding = case.finding(
        SoftIssue::PatternRepeat,
        Phrase::list(risky.into_iter().map(|(pattern, length)| pattern.describe_run(length))),
        phrase!("这一章换个写法，别让读者猜到套路。", "Do it another way here, before readers see the pattern."),
    );
    let severity = if length > allowed + 1 { Severity::Critical } else { finding.severity };
    Some(SoftFinding { severity, location, ..finding })
}

/// The runs that one more chapter would make a finding.
pub(super) fn warnings(case: &Case) -> impl Iterator<Item = Phrase> {
    let allowed = case.profile.longest_run;
    let runs = case.pulse.runs(case.earlier).into_iter().filter(move |&(_, length)| length == allowed && allowed > 1);
    runs.map(|(pattern, length)| pattern.describe_run(length))
}
