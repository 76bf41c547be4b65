//! How alike two texts are in their wording.

use std::collections::HashSet;

use crate::count::is_han;

/// Two neighbouring Han characters: the nearest thing to a word that needs no dictionary.
pub type Pair = [char; 2];

/// The pairs that a text holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pairs(HashSet<Pair>);

impl Pairs {
    pub fn of(text: &str) -> Self {
        let neighbours = text.chars().zip(text.chars().skip(1)).map(Pair::from);
        Self(neighbours.filter(|pair| pair.iter().copied().all(is_han)).collect())
    }

    /// In no order.
    pub fn iter(&self) -> impl Iterator<Item = Pair> {
        self.0.iter().copied()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, pair: Pair) -> bool {
        self.0.contains(&pair)
    }

    pub fn shared_with(&self, other: &Self) -> usize {
        self.0.intersection(&other.0).count()
    }

    /// The part of these pairs that `text` has too, from 0 to 1.
    pub fn share_in(&self, text: &str) -> f64 {
        self.shared_with(&Self::of(text)) as f64 / self.count().max(1) as f64
    }
}

/// The first of the candidates that has most of the wording of `text`, if it has the share `least` of it.
pub fn closest<'a>(candidates: impl Iterator<Item = &'a str>, text: &str, least: f64) -> Option<&'a str> {
    let wanted = Pairs::of(text);
    let scored = candidates.map(|candidate| (wanted.share_in(candidate), candidate));
    let (share, best) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (share >= least).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_holds_no_punctuation_or_latin() {
        assert_eq!(Pairs::of("𠮷田说，OK了"), Pairs::of("田说 𠮷田"));
    }

    #[test]
    fn the_closest_must_be_close_enough() {
        let closest = |least| closest(["天黑了", "她翻过铜灯", "铜灯亮了"].into_iter(), "铜灯底座", least);
        assert_eq!([closest(0.3), closest(0.5)], [Some("她翻过铜灯"), None]);
    }
}
