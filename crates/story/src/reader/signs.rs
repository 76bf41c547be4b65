//! The hook and the opening, guessed from the weighted words of `endings.toml` and `openings.toml`.

use std::ops::RangeInclusive;

use fumai_text::sentence::{self, first_chars, last_chars};

use crate::prelude::*;
use crate::prose::{Prose, Sentence, WordList, is_negated};
use crate::reading::{Citation, Hook, HookKind, Opening, Reader, Strength};

fumai_text::embedded!(static ENDINGS: Signs = "endings.toml");
fumai_text::embedded!(static OPENINGS: Signs = "openings.toml");

/// The files name each by its English label. The earlier wins a tie.
const HOOK_KINDS: [HookKind; 5] =
    [HookKind::Mystery, HookKind::Crisis, HookKind::Desire, HookKind::Emotion, HookKind::Choice];
const OPENING_KINDS: [Opening; 5] =
    [Opening::Action, Opening::Atmosphere, Opening::Dialogue, Opening::Conflict, Opening::Mystery];
/// How many characters are read at each end.
const ENDING_REACH: usize = 300;
const OPENING_REACH: usize = 110;
/// In characters: enough to stand alone, short enough to take in at a glance.
const QUOTE_LENGTH: RangeInclusive<usize> = 12..=100;
const STRONG_FROM: f32 = 4.0;
/// To miss a real hook costs the author more than to be offered a false one.
const HOOK_FROM: f32 = -1.0;

#[derive(Clone, Deserialize)]
struct Weights(HashMap<String, f32>);

#[derive(Deserialize)]
struct Signs {
    base: Weights,
    sign: Vec<Sign>,
}

#[derive(Deserialize)]
struct Sign {
    words: WordList,
    half: u16,
    weights: Weights,
}

pub(super) struct Ending {
    pub hook: Option<Hook>,
    pub order: Vec<HookKind>,
    pub quote: String,
}

impl Default for Ending {
    fn default() -> Self {
        Self { hook: None, order: HookKind::ALL.to_vec(), quote: String::new() }
    }
}

pub(super) fn ending(prose: &Prose, story: &[Sentence]) -> Option<Ending> {
    let end = story.last()?.bytes.end;
    let start = end - last_chars(&prose.text[..end], ENDING_REACH).len();
    let totals = ENDINGS.weigh(prose, start..end, |word| word.end..end);
    let order = totals.rank(HOOK_KINDS, HookKind::label);
    let strength = match totals.of("pull") {
        STRONG_FROM.. => Some(Strength::Strong),
        0.0.. => Some(Strength::Medium),
        _ => (totals.of("hook") >= HOOK_FROM).then_some(Strength::Weak),
    };
    let mut tails = story.iter().rev().map(|sentence| &prose.text[sentence.bytes.start..end]);
    let long_enough = tails.find(|tail| tail.chars().count() >= *QUOTE_LENGTH.start());
    let quote = sentence::ending(long_enough.unwrap_or(&prose.text[story[0].bytes.start..end]), *QUOTE_LENGTH.end());
    let citation = Citation::new(quote, Reader::BuiltIn);
    let hook = strength.map(|strength| Hook { kind: order[0], strength, promise: String::new(), citation });
    Some(Ending { hook, order: order.to_vec(), quote: quote.to_owned() })
}

pub(super) fn opening(prose: &Prose, story: &[Sentence]) -> Option<Opening> {
    let start = story.first()?.bytes.start;
    let end = start + first_chars(&prose.text[start..], OPENING_REACH).len();
    Some(OPENINGS.weigh(prose, start..end, |word| start..word.start).rank(OPENING_KINDS, Opening::label)[0])
}

impl Signs {
    /// `gap` gives the bytes between a word and the end of the chapter that is judged.
    fn weigh(&self, prose: &Prose, bytes: Range<usize>, gap: impl Fn(Range<usize>) -> Range<usize>) -> Weights {
        let mut totals = self.base.clone();
        for sign in &self.sign {
            let mut words = prose.words(&sign.words, bytes.clone());
            words.retain(|word| !is_negated(&prose.text[..word.start]));
            let distances = words.into_iter().map(|word| prose.text[gap(word)].chars().count());
            let nearness: f32 =
                distances.map(|distance| 1.0 / (1.0 + (distance as f32 / f32::from(sign.half)).powi(2))).sum();
            for (name, weight) in &sign.weights.0 {
                *totals.0.entry(name.clone()).or_default() += weight * (1.0 + nearness).log2();
            }
        }
        totals
    }
}

impl Weights {
    fn of(&self, name: &str) -> f32 {
        self.0.get(name).copied().unwrap_or_default()
    }

    /// The heaviest first.
    fn rank<Kind: Copy>(&self, mut kinds: [Kind; 5], label: fn(Kind) -> Phrase) -> [Kind; 5] {
        kinds.sort_by(|a, b| self.of(&label(*b).en).total_cmp(&self.of(&label(*a).en)));
        kinds
    }
}
