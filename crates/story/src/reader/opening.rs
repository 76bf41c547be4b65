//! How the chapter opens.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::learnt::{self, Learnt};
use super::passage::{self, Passage};
use super::signs::{self, Quality, Signs, Weights};
use crate::continuity::telling::lists;
use crate::reading::Opening;

static SIGNS: LazyLock<Signs> = LazyLock::new(|| lists(include_str!("openings.toml")));
static LEARNT: LazyLock<Learnt> = LazyLock::new(|| Learnt::new(&QUALITIES, include_str!("openings.tsv")));

pub(super) const QUALITIES: [Quality; 5] =
    [Quality::Action, Quality::Atmosphere, Quality::Dialogue, Quality::Conflict, Quality::Mystery];
pub(super) const KINDS: [(Opening, Quality); 5] = [
    (Opening::Action, Quality::Action),
    (Opening::Atmosphere, Quality::Atmosphere),
    (Opening::Dialogue, Quality::Dialogue),
    (Opening::Conflict, Quality::Conflict),
    (Opening::Mystery, Quality::Mystery),
];
/// How many characters from the start are read.
const REACH: usize = 110;

pub(super) fn read(prose: &str, passages: &[Passage]) -> Option<Opening> {
    let (by_signs, grams) = evidence(prose, passages);
    (!passages.is_empty()).then(|| LEARNT.correct(by_signs, &grams).rank(KINDS)[0].0)
}

pub(super) fn evidence(prose: &str, passages: &[Passage]) -> (Weights, BTreeMap<String, f32>) {
    (SIGNS.weigh(&signs::place(prose, passages.iter(), REACH)), learnt::grams(passage::unnamed(prose, passages), REACH))
}
