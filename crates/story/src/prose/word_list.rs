//! A list of words that is quick to build, since a command checks one chapter and exits.

use std::cmp::Reverse;

use fumai_text::sentence::last_chars;

use crate::prelude::*;

const SIEVE: usize = 8192;
/// In characters: how far back a word is looked for at the end of a text.
const LONGEST_ENDING: usize = 8;

/// In a data file, words are separated by white space, and `再也(没|没有)醒` stands for both spellings.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub(crate) struct WordList {
    /// By the slot of the first character, the longest first.
    words: Vec<(usize, String)>,
    /// For each slot, where its words begin, counted from 1. Most have none, which rules a character out at a glance.
    initials: Vec<u16>,
}

fn slot(initial: char) -> usize {
    initial as usize % SIEVE
}

impl From<String> for WordList {
    fn from(list: String) -> Self {
        list.split_whitespace().flat_map(spellings).collect()
    }
}

fn spellings(pattern: &str) -> Vec<String> {
    let choice = pattern.split_once('(').and_then(|(head, rest)| Some((head, rest.split_once(')')?)));
    let Some((head, (choices, rest))) = choice else { return vec![pattern.to_owned()] };
    let tails = spellings(rest);
    choices.split('|').flat_map(|choice| tails.iter().map(move |tail| [head, choice, tail].concat())).collect()
}

impl FromIterator<String> for WordList {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        let mut words: Vec<_> = words.into_iter().filter_map(|word| Some((slot(word.chars().next()?), word))).collect();
        words.sort_unstable_by_key(|(initial, word)| (*initial, Reverse(word.len())));
        let mut initials = vec![0; SIEVE];
        for (place, (initial, _)) in words.iter().enumerate().rev() {
            // A list too long to count is searched from as far as the count goes.
            initials[*initial] = u16::try_from(place + 1).unwrap_or(u16::MAX);
        }
        Self { words, initials }
    }
}

impl WordList {
    /// The longest word that `text` starts with.
    pub fn opening<'a>(&self, text: &'a str) -> Option<&'a str> {
        let first = slot(text.chars().next()?);
        let from = usize::from(self.initials[first].checked_sub(1)?);
        let alike = self.words[from..].iter().take_while(|(initial, _)| *initial <= first).map(|(_, word)| word);
        // The last byte tells most words apart without a call to compare them.
        let mut likely = alike.filter(|word| word.as_bytes().last() == text.as_bytes().get(word.len() - 1));
        likely.find(|word| text.starts_with(*word)).map(|word| &text[..word.len()])
    }

    pub fn starts(&self, text: &str) -> bool {
        self.opening(text).is_some()
    }

    /// The longest word that `text` ends with.
    pub fn ending<'a>(&self, text: &'a str) -> Option<&'a str> {
        let tail = last_chars(text, LONGEST_ENDING);
        tail.char_indices().map(|(at, _)| &tail[at..]).find(|word| self.has(word))
    }

    pub fn ends(&self, text: &str) -> bool {
        self.ending(text).is_some()
    }

    pub fn has(&self, word: &str) -> bool {
        self.opening(word) == Some(word)
    }

    pub fn has_char(&self, c: char) -> bool {
        self.has(c.encode_utf8(&mut [0; 4]))
    }

    /// In order, and never overlapping.
    pub fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let mut from = 0;
        std::iter::from_fn(move || {
            let mut likely = text[from..].char_indices().filter(|(_, c)| self.initials[slot(*c)] > 0);
            let word =
                likely.find_map(|(at, _)| Some(from + at..from + at + self.opening(&text[from + at..])?.len()))?;
            from = word.end;
            Some(word)
        })
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.find(text).next().is_some()
    }

    /// Whether `text` has one of the words and does not deny it: 没有冲突 holds no 冲突.
    pub fn is_affirmed_in(&self, text: &str) -> bool {
        text.char_indices().any(|(at, _)| self.starts(&text[at..]) && !super::is_negated(&text[..at]))
    }

    /// `text` without the words that it starts with.
    pub fn skip<'a>(&self, mut text: &'a str) -> &'a str {
        while let Some(word) = self.opening(text) {
            text = &text[word.len()..];
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_are_spelt_out_and_the_longest_word_wins() {
        let (list, text) = (WordList::from("(断|咽)(了|)气 断".to_owned()), "剑断，人也断了气");
        assert_eq!(list.find(text).map(|word| &text[word]).collect::<Vec<_>>(), ["断", "断了气"]);
        assert_eq!((list.ends("他咽气"), list.skip("断气了")), (true, "了"));
    }
}
