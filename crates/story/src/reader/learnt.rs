//! What the characters at the end of a chapter say, beyond the signs. `tests/learning.rs` learns the weights.

use std::collections::{BTreeMap, HashMap};
use std::iter;

use fumai_text::line::is_blank;

use super::signs::{Quality, Weights};

/// A character this far from the end counts half.
const HALF_WEIGHT_AT: f32 = 60.0;
/// Stands for the end, and so carries the weights that hold for every text.
pub(super) const EDGE: char = '$';
/// The file's weights are whole numbers.
pub(super) const UNIT: f32 = 100.0;

/// Each character and each pair of neighbours, with how near the end it first comes. `backwards` starts there.
pub(super) fn grams(backwards: impl Iterator<Item = char>, reach: usize) -> BTreeMap<String, f32> {
    let mut text: Vec<char> = iter::once(EDGE).chain(backwards.filter_map(plain)).take(reach).collect();
    text.dedup_by(|a, b| (*a, *b) == ('/', '/'));
    let mut grams = BTreeMap::new();
    for (distance, gram) in text.windows(1).enumerate().chain(text.windows(2).enumerate()) {
        grams.entry(gram.iter().collect()).or_insert(1.0 / (1.0 + distance as f32 / HALF_WEIGHT_AT));
    }
    grams
}

/// The same however the author's keyboard types it.
fn plain(c: char) -> Option<char> {
    match c {
        '\n' | '\r' => Some('/'),
        '“' | '”' | '「' | '」' => Some('"'),
        '?' => Some('？'),
        '!' => Some('！'),
        ',' => Some('，'),
        ':' => Some('：'),
        _ => (!is_blank(c) && c != '*' && c != EDGE).then_some(c),
    }
}

/// A line for each gram: the gram, then its weight for each of the qualities.
pub(super) struct Learnt {
    qualities: &'static [Quality],
    lines: HashMap<&'static str, &'static str>,
}

impl Learnt {
    pub fn new(qualities: &'static [Quality], file: &'static str) -> Self {
        Self { qualities, lines: file.lines().filter_map(|line| line.split_once('\t')).collect() }
    }

    pub fn correct(&self, mut totals: Weights, grams: &BTreeMap<String, f32>) -> Weights {
        for (gram, nearness) in grams {
            let weights = self.lines.get(gram.as_str()).into_iter().flat_map(|line| line.split(' '));
            for (quality, weight) in self.qualities.iter().zip(weights) {
                totals.add(*quality, nearness * f32::from(weight.parse::<i16>().unwrap_or_default()) / UNIT);
            }
        }
        totals
    }
}
