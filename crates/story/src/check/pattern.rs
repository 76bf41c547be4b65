//! The soft constraint against ending, opening or delighting the same way chapter after chapter.

use super::{Case, Location, Severity, SoftFinding, SoftIssue};
use crate::prelude::*;
use crate::reading::{CoolPointKind, HookKind, Opening};

struct Run {
    length: u32,
    location: Location,
    description: Phrase,
}

pub(crate) fn hook_run(kind: HookKind, length: u32) -> Phrase {
    phrase!("连续{length}章以{kind}钩收尾", "{length} chapters in a row end on {kind}"; kind = kind.label())
}

pub(crate) fn opening_run(kind: Opening, length: u32) -> Phrase {
    phrase!("连续{length}章以{kind}开场", "{length} chapters in a row open with {kind}"; kind = kind.label())
}

pub(crate) fn cool_point_run(kind: CoolPointKind, length: u32) -> Phrase {
    phrase!("连续{length}章都是{kind}", "{length} chapters in a row use {kind}"; kind = kind.label())
}

/// Longest first.
fn runs(case: &Case) -> Vec<Run> {
    let pulse = case.pulse;
    let runs = case.pulse.runs(case.earlier);
    let run = |length, location, description| Run { length, location, description };
    let hook = pulse.hook.map(|kind| run(runs.hook, Location::Ending, hook_run(kind, runs.hook)));
    let opening = pulse.opening.map(|kind| run(runs.opening, Location::Opening, opening_run(kind, runs.opening)));
    let cool_points =
        runs.cool_points.iter().map(|&(kind, length)| run(length, Location::Whole, cool_point_run(kind, length)));
    let mut all: Vec<_> = hook.into_iter().chain(opening).chain(cool_points).collect();
    all.sort_by_key(|run| std::cmp::Reverse(run.length));
    all
}

pub(super) fn repeated(case: &Case) -> Option<SoftFinding> {
    let allowed = case.profile.longest_run;
    let risky: Vec<_> = runs(case).into_iter().filter(|run| run.length > allowed).collect();
    let &Run { length, location, .. } = risky.first()?;
    let finding = case.finding(
        SoftIssue::PatternRepeat,
        Phrase::list(risky.into_iter().map(|run| run.description)),
        phrase!("这一章换个写法，别让读者猜到套路。", "Do it another way here, before readers see the pattern."),
    );
    let severity = if length > allowed + 1 { Severity::Critical } else { finding.severity };
    Some(SoftFinding { severity, location, ..finding })
}

/// The runs that one more chapter would make a finding.
pub(super) fn warnings(case: &Case) -> impl Iterator<Item = Phrase> {
    let allowed = case.profile.longest_run;
    runs(case).into_iter().filter(move |run| run.length == allowed && allowed > 1).map(|run| run.description)
}
