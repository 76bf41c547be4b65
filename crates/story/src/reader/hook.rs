//! The ending: whether it holds a hook, in which passage, and which kinds it is likeliest to be.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::learnt::{self, Learnt};
use super::passage::{self, Passage};
use super::signs::{self, Placed, Quality, Signs, Weights};
use crate::continuity::telling::lists;
use crate::reading::{Citation, Hook, HookKind, Reader, Strength};

static SIGNS: LazyLock<Signs> = LazyLock::new(|| lists(include_str!("endings.toml")));
static LEARNT: LazyLock<Learnt> = LazyLock::new(|| Learnt::new(&QUALITIES, include_str!("endings.tsv")));

pub(super) const QUALITIES: [Quality; 7] = [
    Quality::Hook,
    Quality::Pull,
    Quality::Mystery,
    Quality::Crisis,
    Quality::Desire,
    Quality::Emotion,
    Quality::Choice,
];
pub(super) const KINDS: [(HookKind, Quality); 5] = [
    (HookKind::Mystery, Quality::Mystery),
    (HookKind::Crisis, Quality::Crisis),
    (HookKind::Desire, Quality::Desire),
    (HookKind::Emotion, Quality::Emotion),
    (HookKind::Choice, Quality::Choice),
];
/// How many characters from the end are read.
const REACH: usize = 300;
/// As long as the examples that it learnt from.
const LEARNT_REACH: usize = 200;
/// The quotation's length in characters: enough to stand alone, short enough to take in at a glance.
const QUOTE_LENGTH: RangeInclusive<usize> = 12..=100;
const STRONG_FROM: f32 = 4.0;
/// To miss a real hook costs the author more than to be offered a false one.
pub(super) const HOOK_FROM: f32 = -1.0;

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

pub(super) fn read(prose: &str, passages: &[Passage]) -> Ending {
    let closing = signs::place(prose, passages.iter().rev(), REACH);
    let (by_signs, grams) = evidence(prose, passages);
    let totals = LEARNT.correct(by_signs, &grams);
    let ranked = totals.rank(KINDS);
    let (kind, quality) = ranked[0];
    let quote = quote(prose, &closing, quality);
    let strength = strength(&totals).filter(|_| !closing.is_empty());
    let citation = Citation::new(quote, Reader::BuiltIn);
    Ending {
        hook: strength.map(|strength| Hook { kind, strength, promise: String::new(), citation }),
        order: ranked.map(|(kind, _)| kind).to_vec(),
        quote: quote.to_owned(),
    }
}

pub(super) fn evidence(prose: &str, passages: &[Passage]) -> (Weights, BTreeMap<String, f32>) {
    let grams = learnt::grams(passage::unnamed(prose, passages).rev(), LEARNT_REACH);
    (SIGNS.weigh(&signs::place(prose, passages.iter().rev(), REACH)), grams)
}

/// From the passage that shows the hook best to the end of the story; the shortest wins a tie.
fn quote<'a>(prose: &'a str, closing: &[Placed], quality: Quality) -> &'a str {
    let Some(last) = closing.first() else { return "" };
    let starts = closing.iter().filter(|part| QUOTE_LENGTH.contains(&(part.distance + part.passage.length)));
    let weighed = starts.rev().map(|part| (SIGNS.weigh(std::slice::from_ref(part)).of(quality), part));
    let first = weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(last, |(_, part)| part);
    &prose[first.passage.bytes.start..last.passage.bytes.end]
}

fn strength(totals: &Weights) -> Option<Strength> {
    match totals.of(Quality::Pull) {
        STRONG_FROM.. => Some(Strength::Strong),
        0.0.. => Some(Strength::Medium),
        _ => (totals.of(Quality::Hook) >= HOOK_FROM).then_some(Strength::Weak),
    }
}
