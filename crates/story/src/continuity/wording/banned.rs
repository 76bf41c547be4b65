//! The prose has a word from the author's list of banned and sensitive ones.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use fumai_text::markup::narrow;
use fumai_text::phrase;
use fumai_text::sentence::around;

use super::setting::first_chars;
use crate::continuity::{Slip, SlipRule, Witness};
use crate::documents::word_list::ListedWord;

/// A word is not followed further through one chapter.
const MOST_OF_ONE: usize = 100;
const PAIRS: usize = 1 << 18;

pub struct Banned<'a> {
    words: Vec<ListedWord<'a>>,
    finder: Option<AhoCorasick>,
}

fn pair(first: char, second: char) -> usize {
    let [first, second] = [first, second].map(|c| narrow(c).to_ascii_lowercase() as usize);
    (first * 7919 + second) % PAIRS
}

/// With full-width letters and digits as ASCII, character for character.
fn narrowed(text: &str) -> Cow<'_, str> {
    let is_wide = |c: char| !c.is_ascii() && narrow(c).is_ascii_alphanumeric();
    match text.contains(is_wide) {
        true => text.chars().map(|c| if is_wide(c) { narrow(c) } else { c }).collect(),
        false => text.into(),
    }
}

impl<'a> Banned<'a> {
    /// Preparing a long list costs more than searching, so words that none of `checked` can hold are left out first.
    pub fn new(mut words: Vec<ListedWord<'a>>, checked: &[&str]) -> Self {
        if words.len() > 200 {
            let mut seen = vec![false; PAIRS];
            for prose in checked {
                prose.chars().zip(prose.chars().skip(1)).for_each(|(a, b)| seen[pair(a, b)] = true);
            }
            words.retain(|own| own.word.chars().zip(own.word.chars().skip(1)).all(|(a, b)| seen[pair(a, b)]));
        }
        let allowed: HashSet<_> = words.iter().filter(|own| own.allowed).map(|own| own.word).collect();
        words.retain(|own| own.allowed || !allowed.contains(own.word));
        let mut builder = AhoCorasick::builder();
        builder
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .kind(Some(AhoCorasickKind::NoncontiguousNFA));
        let patterns = words.iter().map(|own| narrowed(own.word).into_owned());
        let finder = (!words.is_empty()).then(|| builder.build(patterns).ok()).flatten();
        Self { words, finder }
    }

    pub fn slips(&self, prose: &str) -> Vec<Slip> {
        let (mut slips, mut told) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        let Some(finder) = &self.finder else { return slips };
        let text = narrowed(prose);
        for hit in finder.find_iter(&*text) {
            let listed = &self.words[hit.pattern()];
            let is_latin = |c: char| c.is_ascii_alphanumeric();
            let (before, word, after) = (&text[..hit.start()], &text[hit.range()], &text[hit.end()..]);
            let is_inside_a_word = (word.starts_with(is_latin) && before.ends_with(is_latin))
                || (word.ends_with(is_latin) && after.starts_with(is_latin));
            let sentences = told.entry(listed.word).or_default();
            if listed.allowed || is_inside_a_word || sentences.len() == MOST_OF_ONE {
                continue;
            }
            let start = first_chars(prose, before.chars().count()).len();
            let bytes = around(prose, start..start);
            if !sentences.contains(&bytes) {
                sentences.push(bytes.clone());
                slips.push(slip(listed, bytes));
            }
        }
        slips
    }
}

fn slip(listed @ ListedWord { word, instead, .. }: &ListedWord<'_>, bytes: std::ops::Range<usize>) -> Slip {
    let message = match instead {
        Some(instead) => phrase!(
            "“{word}”在你的禁用词里，可改为“{instead}”。",
            "“{word}” is on your list of banned words. Use “{instead}”."
        ),
        None => phrase!("“{word}”在你的禁用词里。", "“{word}” is on your list of banned words."),
    };
    let against = Some(Witness { chapter: None, quote: listed.to_string() });
    Slip { rule: SlipRule::BannedWord, subject: (*word).to_owned(), message, bytes, against }
}
