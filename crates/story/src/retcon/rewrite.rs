//! Two texts of a chapter, compared sentence by sentence.

use std::collections::HashSet;

use fumai_text::likeness::{Pairs, closest};
use fumai_text::numeral::is_numeral;
use fumai_text::quote::QuoteFinder;
use fumai_text::sentence::split;

use super::WORDS;
use crate::prose::is_negation;

/// The share of a sentence's pairs of characters that another must have to be the same one, reworded.
const REWORDED: f64 = 0.4;
/// The same, to be saying much the same thing.
const ALIKE: f64 = 0.6;

pub(super) struct Rewrite<'a> {
    pub new: &'a str,
    finders: [QuoteFinder<'a>; 2],
    /// The sentences that only the old text has, and only the new.
    pub dropped: Vec<&'a str>,
    pub added: Vec<&'a str>,
}

impl<'a> Rewrite<'a> {
    pub fn new(old: &'a str, new: &'a str) -> Self {
        let only_in = |text: &'a str, other: &str| {
            let others: HashSet<_> = split(other).collect();
            split(text).filter(|sentence| !others.contains(sentence)).collect()
        };
        let finders = [old, new].map(QuoteFinder::new);
        Self { new, finders, dropped: only_in(old, new), added: only_in(new, old) }
    }

    pub fn had(&self, quote: &str) -> bool {
        self.finders[0].find(quote).is_some()
    }

    pub fn has(&self, quote: &str) -> bool {
        self.finders[1].find(quote).is_some()
    }

    /// What an old passage has become, if anything.
    pub fn successor(&self, quote: &str) -> &'a str {
        let unchanged = self.finders[1].find(quote).map(|bytes| &self.new[bytes]);
        unchanged.or_else(|| closest(self.added.iter().copied(), quote, REWORDED)).unwrap_or_default()
    }

    /// What a new passage used to be, if anything.
    pub fn predecessor(&self, quote: &str) -> &'a str {
        closest(self.dropped.iter().copied(), quote, REWORDED).unwrap_or_default()
    }

    /// Whether the new text has the passage, give or take a few words.
    pub fn has_much_of(&self, quote: &str) -> bool {
        let successors = || split(quote).map(|part| self.successor(part)).collect::<String>();
        self.has(quote) || Pairs::of(quote).share_in(&successors()) >= ALIKE
    }

    /// Whether the new text says what `quote` said of `subject`. One changed character can turn a win into a loss, so
    /// a reworded sentence must keep either the fact's own words or all of the old ones.
    pub fn still_says(&self, quote: &str, subject: &str, key_words: &[String]) -> bool {
        split(quote).filter(|part| !self.has(part)).all(|part| {
            let old = closest(self.dropped.iter().copied(), part, REWORDED).unwrap_or(part);
            let new = self.successor(old);
            let mut keys = key_words.iter().filter(|word| old.contains(*word)).peekable();
            let keeps_words = match keys.peek() {
                Some(_) => keys.all(|word| new.contains(word)),
                None => runs_through(part, new),
            };
            keeps_words && weighty(old).eq(weighty(new)) && old.contains(subject) <= new.contains(subject)
        })
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric())
}

/// Negations and numbers.
fn weighty(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c != '一' && (is_negation(c) || is_numeral(c)))
}

/// Whether `new` has every word of `old`, in order.
fn runs_through(old: &str, new: &str) -> bool {
    let mut rest = letters(new);
    letters(old).filter(|&c| !WORDS.particles.contains(c)).all(|c| rest.any(|other| other == c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn still_says(old: &str, new: &str, key_word: &str) -> bool {
        Rewrite::new(old, new).still_says(old, "周萤", &[key_word.into()])
    }

    #[test]
    fn a_rewording_keeps_a_fact_only_with_its_words() {
        let arrival = "天黑以前，周萤赶到了县城。";
        assert!(still_says(arrival, "天黑以前，周萤总算进了县城。", "县城"));
        assert!(!still_says(arrival, "天黑以前，周萤赶到了河湾。", "县城"));
        assert!(!still_says(arrival, "天黑以前，周萤没赶到县城。", "县城"));
        assert!(!still_says(arrival, "天黑以前，老何赶到了县城。", "县城"));
        assert!(!still_says(arrival, "", "县城"));
    }

    #[test]
    fn a_sentence_that_does_not_spell_its_fact_may_only_grow() {
        let win = "这一局，她赢得干干净净。";
        assert!(still_says(win, "这一局棋，她赢的干干净净！", "棋王"));
        assert!(!still_says(win, "这一局，她输得干干净净。", "棋王"));
    }
}
