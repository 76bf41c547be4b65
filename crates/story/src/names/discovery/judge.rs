//! Which of the words are names.

use std::collections::HashMap;

use super::evidence::Evidence;
use crate::names::{WORDS, addressed, split};

const FEWEST_USES: u32 = 3;
/// A word with one neighbour this often is a piece of a longer word.
const BOUND: f64 = 0.8;

pub(super) fn is_name(word: &str, all: &HashMap<&str, Evidence>) -> bool {
    let evidence = &all[word];
    is_whole(evidence) && acts_as_person(word, evidence) && !is_name_and_more(word, evidence, all)
}

fn is_whole(evidence: &Evidence) -> bool {
    let binds = |(c, uses): (&char, &u32)| !WORDS.never.has_char(*c) && *c != '道' && evidence.share(*uses) > BOUND;
    evidence.count >= FEWEST_USES && !evidence.before.iter().chain(&evidence.after).any(binds)
}

/// A word that is shaped like a name needs less proof.
fn acts_as_person(word: &str, evidence: &Evidence) -> bool {
    let length = word.chars().count();
    let surnamed = split(word).is_some_and(|(_, given)| (1..=2).contains(&given.chars().count()));
    let titled = WORDS.titles.ends(word);
    let familiar = length <= 3 && word.starts_with(|c| WORDS.prefixes.has_char(c));
    let [acts, determined] = [evidence.acts, evidence.determined].map(|uses| evidence.share(uses));
    if surnamed || titled || familiar {
        // Some people are spoken of far more than they speak, at least under their full name.
        let spoken_of = evidence.acts >= 3 && determined < 0.1 && evidence.share(evidence.addressed) >= 0.02;
        (acts >= 0.03 || spoken_of) && determined < 0.25 && (evidence.acts >= 2 || length > 2 || evidence.addressed > 0)
    } else {
        evidence.acts >= 3 && acts >= 0.07 && determined < 0.2 && evidence.share(evidence.addressed) >= 0.01
    }
}

/// 周萤低 of 周萤低声, or 于是周萤: a far commoner name with something stuck to it. A family name or a title may be.
fn is_name_and_more(word: &str, evidence: &Evidence, all: &HashMap<&str, Evidence>) -> bool {
    let outweighs =
        |part: &str| all.get(part).is_some_and(|inner| inner.count > evidence.count * 2 && acts_as_person(part, inner));
    let given = split(word).map(|(_, given)| given);
    let mut cuts = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    cuts.any(|(head, tail)| outweighs(head) || (outweighs(tail) && given != Some(tail) && addressed(word).is_none()))
}
