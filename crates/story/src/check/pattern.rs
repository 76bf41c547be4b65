//! The soft constraint against ending, opening or delighting the same way chapter after chapter.

use fumai_text::{Phrase, phrase};

use super::{Case, Location, Severity, SoftFinding, SoftIssue};

const WARNING: u32 = 2;
const RISK: u32 = 3;
const CRITICAL: u32 = 4;

struct Run {
    length: u32,
    location: Location,
    description: Phrase,
}

/// Longest first.
fn runs(case: &Case) -> Vec<Run> {
    let (pulse, runs) = (case.pulse, case.pulse.runs(case.earlier));
    let hook = pulse.hook.map(|kind| {
        let (length, kind) = (runs.hook, kind.label());
        let description = phrase!("连续{length}章以{kind}钩收尾", "{length} chapters in a row end on {kind}"; kind);
        Run { length, location: Location::Ending, description }
    });
    let opening = pulse.opening.map(|kind| {
        let (length, kind) = (runs.opening, kind.label());
        let description = phrase!("连续{length}章以{kind}开场", "{length} chapters in a row open with {kind}"; kind);
        Run { length, location: Location::Opening, description }
    });
    let cool_points = runs.cool_points.iter().map(|&(kind, length)| {
        let kind = kind.label();
        let description = phrase!("连续{length}章都是{kind}", "{length} chapters in a row use {kind}"; kind);
        Run { length, location: Location::Whole, description }
    });
    let mut all: Vec<_> = hook.into_iter().chain(opening).chain(cool_points).collect();
    all.sort_by_key(|run| std::cmp::Reverse(run.length));
    all
}

pub(super) fn repeated(case: &Case) -> Option<SoftFinding> {
    let risky: Vec<_> = runs(case).into_iter().filter(|run| run.length >= RISK).collect();
    let &Run { length, location, .. } = risky.first()?;
    let finding = case.finding(
        SoftIssue::PatternRepeat,
        location,
        Phrase::list(risky.into_iter().map(|run| run.description)),
        phrase!("这一章换个写法，别让读者猜到套路。", "Do it another way here, before readers see the pattern."),
    );
    Some(SoftFinding { severity: if length >= CRITICAL { Severity::Critical } else { finding.severity }, ..finding })
}

pub(super) fn warnings(case: &Case) -> impl Iterator<Item = Phrase> {
    runs(case).into_iter().filter(|run| run.length == WARNING).map(|run| run.description)
}
