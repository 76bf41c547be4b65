//! Contents lists: headings with nothing under them, whose numbers then start over.

use fumai_text::heading::HeadingKind;

use super::candidate::MaybeHeading;

pub(super) fn without_lists(candidates: Vec<MaybeHeading<'_>>) -> Vec<MaybeHeading<'_>> {
    let mut kept = Vec::new();
    let mut end = 0;
    for run in candidates.split_inclusive(|candidate| !candidate.bodiless) {
        end += run.len();
        kept.extend_from_slice(&run[list_length(run, &candidates[end..])..]);
    }
    kept
}

/// How many of a run's headings are a list. Only the run's last heading has words under it.
fn list_length(run: &[MaybeHeading], later: &[MaybeHeading]) -> usize {
    let Some((last, bodiless)) = run.split_last() else { return 0 };
    let Some((form, first)) = bodiless.iter().find_map(|c| Some((c.heading.form, c.number()?))) else { return 0 };
    let number = |candidate: &MaybeHeading| candidate.number().filter(|_| candidate.heading.form == form);
    let starts_over = |next: u32| next == first || next.max(first) <= 1;
    let has_entries = |part: &[MaybeHeading]| part.iter().filter_map(number).any(|number| number > first);
    if number(last).is_some_and(starts_over) && has_entries(bodiless) {
        // The list runs straight into the first chapter, perhaps through its volume's heading.
        bodiless.len() - usize::from(bodiless.last().is_some_and(|c| matches!(c.heading.kind, HeadingKind::Volume(_))))
    } else if has_entries(run) && later.iter().find_map(number).is_some_and(starts_over) {
        bodiless.len() + usize::from(matches!(last.heading.kind, HeadingKind::Chapter(_) | HeadingKind::Extra))
    } else {
        0
    }
}
