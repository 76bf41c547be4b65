//! How the chapter opens.

use super::cues::Cue;
use super::passage::Passage;
use crate::reading::Opening;

/// The weight of each of the first passages.
const WEIGHTS: [usize; 3] = [3, 1, 1];

pub(super) fn read(passages: &[Passage]) -> Option<Opening> {
    let first = passages.first()?;
    let weight = |cues: &[Cue]| -> usize {
        let shows = |passage: &Passage| cues.iter().any(|cue| passage.has(*cue));
        passages.iter().zip(WEIGHTS).filter(|(passage, _)| shows(passage)).map(|(_, weight)| weight).sum()
    };
    let conflict = weight(&[Cue::Quarrel, Cue::Danger, Cue::Scorn]);
    if first.has_speech() {
        return Some(if conflict >= WEIGHTS[0] { Opening::Conflict } else { Opening::Dialogue });
    }
    let someone_acts = usize::from(!first.people.is_empty());
    // The last wins a tie.
    let scores = [
        (Opening::Atmosphere, weight(&[Cue::Scenery]) + 1 - someone_acts),
        (Opening::Action, weight(&[Cue::Motion]) + someone_acts),
        (Opening::Mystery, weight(&[Cue::Mystery]) * 3 / 2),
        (Opening::Conflict, conflict * 3 / 2),
    ];
    scores.into_iter().max_by_key(|(_, score)| *score).map(|(opening, _)| opening)
}
