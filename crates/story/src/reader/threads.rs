//! The storyline on stage, and the open threads that the chapter touches.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Leads;
use super::passage::{self, Occurrences, Pair, Passage};
use crate::documents::storylines::Storyline;
use crate::documents::threads::ThreadStatus;
use crate::reading::Op;
use crate::replay::{FORESHADOW, thread_event_label};

const MOST_THREADS: usize = 5;
/// A pair that more threads than this share tells none of them apart.
const MOST_SHARING: usize = 3;

/// How many of a thread's pairs one passage must repeat: the longer its wording, the more are repeated by chance.
fn enough(pairs: usize) -> usize {
    match pairs {
        ..=2 => 1,
        3..=12 => 2,
        _ => 3,
    }
}

/// Always proposed as advanced: words cannot tell whether a thread is resolved.
pub(super) fn touched(passages: &[Passage], occurrences: &Occurrences, leads: &Leads) -> Vec<Op> {
    let pairs_of = |content| passage::split(content, leads.cast).iter().flat_map(Passage::pairs).collect::<Vec<_>>();
    let open = leads.threads.iter().filter(|thread| thread.status.is_open());
    let open: Vec<_> = open.map(|thread| (thread, pairs_of(&thread.content))).collect();
    let mut sharing: HashMap<Pair, usize> = HashMap::new();
    for pair in open.iter().flat_map(|(_, pairs)| pairs) {
        *sharing.entry(*pair).or_default() += 1;
    }
    let mut touched: Vec<_> = (open.iter())
        .filter_map(|(thread, pairs)| {
            let telling = pairs.iter().filter(|pair| sharing[*pair] <= MOST_SHARING);
            let mut places: Vec<usize> = telling.filter_map(|pair| occurrences.get(pair)).flatten().copied().collect();
            places.sort_unstable();
            let best = places.chunk_by(|a, b| a == b).max_by_key(|repeats| repeats.len())?;
            (best.len() >= enough(pairs.len())).then_some((best.len(), thread, &passages[best[0]]))
        })
        .collect();
    touched.sort_by_key(|(repeats, ..)| Reverse(*repeats));
    let advanced = thread_event_label(ThreadStatus::Advanced).en;
    (touched.into_iter().take(MOST_THREADS))
        .map(|(_, thread, passage)| Op {
            op: FORESHADOW.into(),
            path: thread.id.clone(),
            value: advanced.as_str().into(),
            citation: passage.citation(),
            ..Op::default()
        })
        .collect()
}

/// The line whose members are mentioned most; the first listed wins a tie. Empty when no member appears.
pub(super) fn storyline(prose: &str, passages: &[Passage], leads: &Leads) -> String {
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    for name in passages.iter().flat_map(|passage| &passage.people) {
        *mentions.entry(&name.card.name).or_default() += 1;
    }
    let presence = |member: &String| match leads.cast.resolve(member) {
        Some(card) => mentions.get(card.name.as_str()).copied().unwrap_or(0),
        None => prose.matches(member.as_str()).count(),
    };
    let weight = |line: &Storyline| line.members.iter().map(presence).sum::<usize>();
    let likeliest = leads.storylines.iter().rev().map(|line| (weight(line), line)).max_by_key(|(weight, _)| *weight);
    let on_stage = likeliest.filter(|(weight, _)| *weight > 0 || leads.storylines.len() == 1);
    on_stage.map(|(_, line)| line.id.clone()).unwrap_or_default()
}
