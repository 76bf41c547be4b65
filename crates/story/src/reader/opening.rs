//! How the chapter opens.

use std::sync::LazyLock;

use super::passage::Passage;
use super::signs::{self, Quality, Signs};
use crate::continuity::telling::lists;
use crate::reading::Opening;

static SIGNS: LazyLock<Signs> = LazyLock::new(|| lists(include_str!("openings.toml")));

const KINDS: [(Opening, Quality); 5] = [
    (Opening::Action, Quality::Action),
    (Opening::Atmosphere, Quality::Atmosphere),
    (Opening::Dialogue, Quality::Dialogue),
    (Opening::Conflict, Quality::Conflict),
    (Opening::Mystery, Quality::Mystery),
];
/// How many characters from the start are read.
const REACH: usize = 110;

pub(super) fn read(prose: &str, passages: &[Passage]) -> Option<Opening> {
    let start = signs::place(prose, passages.iter(), REACH);
    (!start.is_empty()).then(|| SIGNS.weigh(&start).rank(KINDS)[0].0)
}
