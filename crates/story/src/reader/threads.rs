//! The storyline on stage, and the open threads that the chapter touches.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Leads;
use super::pairs::{self, Occurrences, Pair};
use super::passage::Passage;
use crate::cast::Mention;
use crate::documents::storylines::Storyline;
use crate::documents::threads::ThreadStatus;
use crate::reading::Op;
use crate::replay::{FORESHADOW, Thread, thread_event_label};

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

/// An open thread's wording, as far as the chapter repeats it.
struct Wording<'a> {
    thread: &'a Thread,
    people: Vec<Mention<'a>>,
    repeated: Vec<Pair>,
    enough: usize,
}

/// Always proposed as advanced: words cannot tell whether a thread is resolved.
pub(super) fn touched(passages: &[Passage], occurrences: &Occurrences, leads: &Leads) -> Vec<Op> {
    let open = leads.threads.iter().filter(|thread| thread.status.is_open());
    let wordings: Vec<_> = open
        .map(|thread| {
            let people = leads.cast.mentions(&thread.content);
            let mut repeated = pairs::of(&thread.content, &people);
            let enough = enough(repeated.len());
            repeated.retain(|pair| occurrences.contains_key(pair));
            Wording { thread, people, repeated, enough }
        })
        .collect();
    let mut sharing: HashMap<Pair, usize> = HashMap::new();
    for pair in wordings.iter().flat_map(|wording| &wording.repeated) {
        *sharing.entry(*pair).or_default() += 1;
    }
    let hero = mentions(passages).into_iter().max_by_key(|&(name, count)| (count, name)).map(|(name, _)| name);
    let mut touched: Vec<_> = (wordings.iter())
        .filter_map(|wording| {
            let telling = wording.repeated.iter().filter(|pair| sharing[*pair] <= MOST_SHARING);
            let mut places: Vec<usize> = telling.flat_map(|pair| &occurrences[pair]).copied().collect();
            places.sort_unstable();
            let likeness = |repeats: &[usize]| {
                let passage = &passages[repeats[0]];
                (repeats.len() + usize::from(wording.shares_a_person(passage, hero)), passage)
            };
            let (likeness, passage) = places.chunk_by(|a, b| a == b).map(likeness).max_by_key(|best| best.0)?;
            (likeness >= wording.enough).then_some((likeness, wording.thread, passage))
        })
        .collect();
    touched.sort_by_key(|(likeness, ..)| Reverse(*likeness));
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

impl Wording<'_> {
    /// The chapter's hero is everywhere, and ties a passage to nothing.
    fn shares_a_person(&self, passage: &Passage, hero: Option<&str>) -> bool {
        let mut others = self.people.iter().map(|name| name.card.name.as_str()).filter(|name| Some(*name) != hero);
        others.any(|name| passage.people.iter().any(|named| named.card.name == name))
    }
}

fn mentions<'a>(passages: &[Passage<'a>]) -> HashMap<&'a str, usize> {
    let mut mentions = HashMap::new();
    for name in passages.iter().flat_map(|passage| &passage.people) {
        *mentions.entry(name.card.name.as_str()).or_default() += 1;
    }
    mentions
}

/// The line whose members are mentioned most; the first listed wins a tie. Empty when no member appears.
pub(super) fn storyline(prose: &str, passages: &[Passage], leads: &Leads) -> String {
    let mentions = mentions(passages);
    let presence = |member: &String| match leads.cast.resolve(member) {
        Some(card) => mentions.get(card.name.as_str()).copied().unwrap_or(0),
        None => prose.matches(member.as_str()).count(),
    };
    let weight = |line: &Storyline| line.members.iter().map(presence).sum::<usize>();
    let likeliest = leads.storylines.iter().rev().map(|line| (weight(line), line)).max_by_key(|(weight, _)| *weight);
    let on_stage = likeliest.filter(|(weight, _)| *weight > 0 || leads.storylines.len() == 1);
    on_stage.map(|(_, line)| line.id.clone()).unwrap_or_default()
}
