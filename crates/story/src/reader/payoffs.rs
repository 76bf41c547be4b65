//! Candidate payoffs: the best sentence for each kind, for the author to tick.

use std::cmp::Reverse;
use std::ops::Range;

use super::WORDS;
use crate::prose::{Prose, Sentence, WordList};
use crate::reading::{Citation, Payoff, PayoffKind, Reader};

const MOST: usize = 4;
/// In characters. A shorter sentence does not say what was gained, and is quoted with the next.
const SHORTEST: usize = 8;

/// The likeliest first; a sentence is offered once.
pub(super) fn candidates(prose: &Prose, story: &[Sentence]) -> Vec<Payoff> {
    let mut found: Vec<(usize, usize, PayoffKind)> = Vec::new();
    for &kind in PayoffKind::ALL {
        let words = &WORDS.payoffs[&kind];
        let free = (0..story.len()).filter(|place| found.iter().all(|(_, taken, _)| taken != place));
        let best = free.filter_map(|place| Some((likelihood(prose, &story[place], words)?, place, kind))).max();
        found.extend(best);
    }
    found.sort_by_key(|&(likelihood, place, _)| (Reverse(likelihood), place));
    let payoff = |(_, place, kind): (usize, usize, PayoffKind)| {
        let first = &story[place];
        let last = story.get(place + 1).filter(|_| first.text.chars().count() < SHORTEST).unwrap_or(first);
        Payoff { kind, citation: Citation::new(&prose.text[first.bytes.start..last.bytes.end], Reader::BuiltIn) }
    };
    found.into_iter().take(MOST).map(payoff).collect()
}

/// How many of the list's words the sentence asserts.
fn asserted(prose: &Prose, sentence: &Sentence, list: &WordList) -> usize {
    let is_meant =
        |word: &&Range<usize>| prose.is_asserted(word.start) && !WORDS.idioms.starts(&prose.text[word.start..]);
    prose.words(list, sentence.bytes.clone()).iter().filter(is_meant).count()
}

fn likelihood(prose: &Prose, sentence: &Sentence, words: &WordList) -> Option<usize> {
    let count = Some(asserted(prose, sentence, words)).filter(|count| *count > 0)?;
    let is_panel = sentence.text.trim_start_matches('*').starts_with(['【', '[']);
    let support = [
        (WORDS.at_last.is_in(sentence.text), 2),
        (is_panel, 2),
        (!sentence.people.is_empty(), 1),
        (!sentence.has_speech, 1),
    ];
    Some(3 * count.min(2) + support.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<usize>())
}
