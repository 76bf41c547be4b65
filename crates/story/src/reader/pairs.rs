//! What a text is about, told by its pairs of characters.

use std::collections::HashMap;

use fumai_text::count::is_han;

use super::cues::Cue;
use super::passage::Passage;
use crate::cast::Mention;

/// Two neighbouring Han characters: the nearest thing to a word that needs no dictionary.
pub(super) type Pair = [char; 2];

/// Which passages hold each pair.
pub(super) type Occurrences = HashMap<Pair, Vec<usize>>;

pub(super) fn occurrences(passages: &[Passage]) -> Occurrences {
    let mut occurrences = Occurrences::with_capacity(passages.iter().map(|passage| passage.length / 2).sum());
    for (at, passage) in passages.iter().enumerate() {
        for pair in of(passage.text, &passage.people) {
            occurrences.entry(pair).or_default().push(at);
        }
    }
    occurrences
}

/// Each once, and none from a name, a particle or a common word.
pub(super) fn of(text: &str, people: &[Mention]) -> Vec<Pair> {
    let mut dull = vec![false; text.len()];
    for bytes in Cue::Common.words().find(text).chain(people.iter().map(|name| name.bytes.clone())) {
        dull[bytes].fill(true);
    }
    let telling = || text.char_indices().map(|(at, c)| (!dull[at] && is_han(c)).then_some(c));
    let mut pairs: Vec<_> = telling().zip(telling().skip(1)).filter_map(|(a, b)| Some([a?, b?])).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
