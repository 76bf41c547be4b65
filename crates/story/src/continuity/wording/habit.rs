//! Finding a phrase that chapter after chapter has, though none has it often.

use super::backlist::Backlist;
use super::lexicon::LEXICON;
use super::phrases::is_expression;

/// The characters in the shortest habit that is no stock phrase.
const GRAM: usize = 5;
const BITS: usize = 1 << 16;
/// A habit is in a share of the sampled chapters, in hundredths, and in a few more, which weigh most in a young book.
const MARGIN: usize = 4;
const SHARE: usize = 40;
const STOCK_SHARE: usize = 30;
/// In bytes. A longer chapter has more of every phrase, so the share grows with it.
const USUAL_CHAPTER: usize = 12_000;

/// Which runs of [`GRAM`] characters a chapter may have.
pub(super) struct Wordings(Vec<u64>);

/// A hash of each run of [`GRAM`] characters, in order.
fn grams(text: &str) -> impl Iterator<Item = usize> {
    // Each character is shifted out again after `GRAM` more.
    let windows = text.chars().scan(0u64, |window, c| {
        *window = *window << 64usize.div_ceil(GRAM) ^ u64::from(c);
        Some((window.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize)
    });
    windows.skip(GRAM - 1)
}

impl Wordings {
    pub fn of(prose: &str) -> Self {
        let mut bits = vec![0; BITS / 64];
        grams(prose).for_each(|gram| bits[gram / 64] |= 1 << (gram % 64));
        Self(bits)
    }

    fn may_have(&self, gram: usize) -> bool {
        self.0[gram / 64] >> (gram % 64) & 1 == 1
    }
}

/// The most widespread habit in a chapter's narration, with those of the `sample` that have it.
pub(super) fn habit<'a>(runs: &[&'a str], sample: &[usize], backlist: &Backlist<'_>) -> Option<(&'a str, Vec<usize>)> {
    let length = sample.iter().map(|&place| backlist.prose(place).len()).sum::<usize>();
    let chapters = sample.len().max(length / USUAL_CHAPTER);
    let least = |share: usize| (chapters * share).div_ceil(100) + MARGIN;
    let wordings: Vec<_> = sample.iter().map(|&place| backlist.wordings(place)).collect();
    let is_common = |gram: usize| wordings.iter().filter(|own| own.may_have(gram)).count() >= least(SHARE);
    let mut phrases = Vec::new();
    for run in runs.iter().filter(|run| !LEXICON.asides.is_in(run)) {
        let own = stretches(run, is_common).into_iter().filter(|phrase| is_expression(phrase));
        phrases.extend(own.map(|phrase| (phrase, SHARE)));
        phrases.extend(LEXICON.stock_phrases.find(run).map(|bytes| (&run[bytes], STOCK_SHARE)));
    }
    phrases.sort_unstable();
    phrases.dedup();
    let spread = |(phrase, share): (&'a str, usize)| {
        let places: Vec<_> = sample.iter().copied().filter(|&place| backlist.prose(place).contains(phrase)).collect();
        (places.len() >= least(share)).then_some((phrase, places))
    };
    phrases.into_iter().filter_map(spread).max_by_key(|(phrase, places)| places.len() * phrase.len())
}

/// The longest parts of `run` in which every gram is common.
fn stretches(run: &str, is_common: impl Fn(usize) -> bool) -> Vec<&str> {
    let starts: Vec<_> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    let common: Vec<_> = grams(run).enumerate().filter(|(_, gram)| is_common(*gram)).map(|(index, _)| index).collect();
    common.chunk_by(|a, b| a + 1 == *b).map(|part| &run[starts[part[0]]..starts[part[part.len() - 1] + GRAM]]).collect()
}
