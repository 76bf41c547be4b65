//! The word lists of `cues.toml`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::continuity::telling::{WordList, lists};

/// The name of a list; `cues.toml` says what each is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cue {
    Idiom,
    Negation,
    ShortNegation,
    Unreal,
    SignOff,
    Information,
    Relationship,
    Ability,
    Resource,
    Recognition,
    Release,
    Clue,
    AtLast,
    Faint,
    Scorn,
    Astonishment,
    HiddenStrength,
    Upset,
    Authority,
    Backfire,
    Sweetness,
    Misreading,
    Unmasking,
    Turn,
    Gesture,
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
    Leaning,
    Measure,
}

#[derive(Debug, Clone)]
pub(super) struct Hit {
    pub cue: Cue,
    pub bytes: Range<usize>,
}

static LISTS: LazyLock<BTreeMap<Cue, WordList>> = LazyLock::new(|| lists(include_str!("cues.toml")));

impl Cue {
    pub fn words(self) -> &'static WordList {
        &LISTS[&self]
    }
}

/// Every cue in `text`, less those inside an idiom.
pub(super) fn find(text: &str) -> Vec<Hit> {
    let mut hits: Vec<Hit> = Vec::new();
    for (&cue, words) in LISTS.iter().filter(|(cue, _)| **cue != Cue::Common) {
        for bytes in words.find(text) {
            if !in_idiom(&hits, &bytes) {
                hits.push(Hit { cue, bytes });
            }
        }
    }
    hits
}

/// Idioms come first among the hits.
pub(super) fn in_idiom(hits: &[Hit], word: &Range<usize>) -> bool {
    let mut idioms = hits.iter().take_while(|hit| hit.cue == Cue::Idiom);
    idioms.any(|idiom| idiom.bytes.start <= word.start && word.end <= idiom.bytes.end)
}
