//! A drop-off point judged on the part of the plan that would fall there.

use super::DropOffRisk::{High, Low, Medium};
use super::{DropOff, DropOffPlace, open_otherwise, static_opening};
use crate::prep::beats::{BeatKind, Beats};
use crate::prep::cues::CUES;
use crate::prep::forecast::{hook, suspense};

/// With fewer sentences than this, a plan is followed clause by clause.
const ENOUGH_STEPS: usize = 4;

pub(super) fn judge(place: DropOffPlace, beats: &Beats, length: u32) -> DropOff {
    let (from, to) = match place {
        DropOffPlace::Opening => (0, 0),
        DropOffPlace::Preview => (0, 15),
        DropOffPlace::Middle => (25, 49),
        DropOffPlace::Late => (50, 75),
        DropOffPlace::Ending => return ending(beats, length),
    };
    let steps = steps(beats);
    let here = steps.get(steps.len() * from / 100..=steps.len() * to / 100).unwrap_or_default();
    let early = matches!(place, DropOffPlace::Opening | DropOffPlace::Preview);
    let lively = here.iter().copied().find(|step| if early { CUES.has_tension(step) } else { CUES.has_movement(step) });
    // A field for the conflict says nothing of where it falls, so it is taken to carry the middle of the chapter.
    let named = beats.of_kind(BeatKind::Conflict).next().filter(|_| !early).map(|beat| beat.text.as_str());
    if let Some(step) = lively.or(named) {
        return place.judged(length, Low, Some(step));
    }
    let first = here.first().copied();
    match first.and_then(static_opening) {
        Some(kind) if place == DropOffPlace::Opening => {
            DropOff { suggestion: open_otherwise(&kind), ..place.judged(length, High, first) }
        }
        Some(_) => place.judged(length, High, first),
        None => place.judged(length, Medium, first),
    }
}

fn steps(beats: &Beats) -> Vec<&str> {
    let body = || beats.all().filter(|beat| !matches!(beat.kind, BeatKind::Hook | BeatKind::Conflict));
    let by_clause = body().count() < ENOUGH_STEPS;
    let pieces = body().flat_map(|beat| beat.text.split(move |c| by_clause && matches!(c, '，' | ',')));
    pieces.filter(|text| !text.is_empty()).collect()
}

fn ending(beats: &Beats, length: u32) -> DropOff {
    let (risk, beat) = match hook(beats) {
        Some(beat) if suspense(beats).is_some() || CUES.has_conflict(&beat.text) => (Low, Some(beat)),
        Some(beat) => (Medium, Some(beat)),
        None => (High, beats.ending().pop()),
    };
    DropOffPlace::Ending.judged(length, risk, beat.map(|beat| beat.text.as_str()))
}
