//! The word lists of `cues.toml`, all found in one pass over a sentence.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use serde::Deserialize;

/// The name of a list; `cues.toml` says what each is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cue {
    Idiom,
    Negation,
    ShortNegation,
    Unreal,
    Danger,
    Mystery,
    Feeling,
    Choice,
    Desire,
    Sudden,
    Rest,
    SignOff,
    Information,
    Relationship,
    Ability,
    Resource,
    Recognition,
    Release,
    Clue,
    AtLast,
    Scorn,
    Astonishment,
    HiddenStrength,
    Upset,
    Authority,
    Backfire,
    Sweetness,
    Misreading,
    Unmasking,
    Quarrel,
    Motion,
    Scenery,
    Arrival,
    Breakthrough,
    Gain,
    Death,
    Killing,
    Realm,
    RankEnding,
    PlaceEnding,
    ThingEnding,
    Adverb,
    Common,
    Particle,
    Leaning,
    Measure,
}

#[derive(Debug, Clone)]
pub(super) struct Hit {
    pub cue: Cue,
    pub bytes: Range<usize>,
}

struct Lexicon {
    automaton: AhoCorasick,
    cues: Vec<Cue>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let lists: BTreeMap<Cue, String> = toml::from_str(include_str!("cues.toml")).expect("the cue lists are valid");
    let entries = lists.iter().flat_map(|(cue, list)| list.split_whitespace().map(|word| (word, *cue)));
    let (words, cues): (Vec<&str>, Vec<Cue>) = entries.unzip();
    // The quickest kind to build: a command reads one chapter and exits.
    let automaton = AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).prefilter(false).build(words);
    Lexicon { automaton: automaton.expect("the cue lists are small"), cues }
});

/// Every cue in `text`, less those inside an idiom or inside a longer word of the same list.
pub(super) fn find(text: &str) -> Vec<Hit> {
    let found = LEXICON.automaton.find_overlapping_iter(text);
    let mut hits: Vec<_> = found.map(|word| Hit { cue: LEXICON.cues[word.pattern()], bytes: word.range() }).collect();
    hits.sort_by_key(|hit| (hit.bytes.start, std::cmp::Reverse(hit.bytes.end), hit.cue));
    let mut covered_to: BTreeMap<Cue, usize> = BTreeMap::new();
    hits.retain(|hit| {
        let hidden =
            [Cue::Idiom, hit.cue].iter().any(|cue| covered_to.get(cue).is_some_and(|end| hit.bytes.end <= *end));
        if !hidden {
            covered_to.insert(hit.cue, hit.bytes.end);
        }
        !hidden
    });
    hits
}
