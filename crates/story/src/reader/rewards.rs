//! Candidate payoffs and cool points: the best passage for each kind, for the author to tick.

use std::cmp::Reverse;

use super::cues::Cue;
use super::passage::Passage;
use crate::reading::{Citation, CoolPoint, CoolPointKind, Payoff, PayoffKind, Reader};

pub(super) const PAYOFFS: [(PayoffKind, Cue); 7] = [
    (PayoffKind::Ability, Cue::Ability),
    (PayoffKind::Information, Cue::Information),
    (PayoffKind::Resource, Cue::Resource),
    (PayoffKind::Recognition, Cue::Recognition),
    (PayoffKind::Relationship, Cue::Relationship),
    (PayoffKind::Emotion, Cue::Release),
    (PayoffKind::Clue, Cue::Clue),
];
const MOST_PAYOFFS: usize = 4;
/// A shorter passage does not say what was gained, and is quoted with the next.
const SHORTEST: usize = 8;
/// What a plain payoff word scores alone; a faint one scores 0.
const LIKELY: usize = 3;

/// Each kind with its cue and, if it needs one, the cue of what must have come before.
const COOL_POINTS: [(CoolPointKind, Cue, Option<Cue>); 7] = [
    (CoolPointKind::Unmasking, Cue::Unmasking, None),
    (CoolPointKind::Underdog, Cue::Upset, None),
    (CoolPointKind::HiddenStrength, Cue::HiddenStrength, None),
    (CoolPointKind::FaceSlap, Cue::Astonishment, Some(Cue::Scorn)),
    (CoolPointKind::VillainUndone, Cue::Backfire, None),
    (CoolPointKind::Overestimated, Cue::Misreading, None),
    (CoolPointKind::Sweetness, Cue::Sweetness, None),
];
const MOST_COOL_POINTS: usize = 2;

/// The likeliest first; a passage is offered once.
pub(super) fn payoffs(prose: &str, passages: &[Passage]) -> Vec<Payoff> {
    let mut found: Vec<(usize, usize, PayoffKind)> = Vec::new();
    for (kind, cue) in PAYOFFS {
        let free = passages.iter().enumerate().filter(|(at, _)| found.iter().all(|(_, taken, _)| taken != at));
        let best = free.filter_map(|(at, passage)| Some((likelihood(passage, cue)?, at, kind))).max();
        found.extend(best);
    }
    found.sort_by_key(|&(likelihood, at, _)| (Reverse(likelihood), at));
    let payoff = |(_, at, kind): (usize, usize, PayoffKind)| {
        let passage = &passages[at];
        let last = passages.get(at + 1).filter(|_| passage.length < SHORTEST).unwrap_or(passage);
        Payoff { kind, citation: Citation::new(&prose[passage.bytes.start..last.bytes.end], Reader::BuiltIn) }
    };
    found.into_iter().take(MOST_PAYOFFS).map(payoff).collect()
}

fn likelihood(passage: &Passage, cue: Cue) -> Option<usize> {
    passage.happened(cue).next()?;
    let plain = passage.happened(cue).filter(|word| passage.word_from(Cue::Faint, word.bytes.start).is_none());
    let support = [
        (passage.has(Cue::AtLast), 2),
        (passage.is_notice(), 2),
        (!passage.people.is_empty(), 1),
        (!passage.has_speech(), 1),
    ];
    let support: usize = support.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
    Some(LIKELY * plain.take(2).count() + support).filter(|likelihood| *likelihood >= LIKELY)
}

pub(super) fn cool_points(passages: &[Passage]) -> Vec<CoolPoint> {
    let find = |(kind, cue, set_up): (CoolPointKind, Cue, Option<Cue>)| {
        let from = set_up.map_or(Some(0), |set_up| passages.iter().position(|passage| passage.has(set_up)))?;
        let passage = passages[from..].iter().find(|passage| passage.tells_of(cue))?;
        let humbles = kind == CoolPointKind::FaceSlap && passage.has(Cue::Authority);
        Some(CoolPoint {
            kind: if humbles { CoolPointKind::HumbledAuthority } else { kind },
            citation: passage.citation(),
        })
    };
    COOL_POINTS.into_iter().filter_map(find).take(MOST_COOL_POINTS).collect()
}
