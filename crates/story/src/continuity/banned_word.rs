//! The prose has a word from the author's list of banned and sensitive ones.

use std::borrow::Cow;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use fumai_text::markup::narrow;
use fumai_text::sentence::first_chars;

use super::{Context, Slip, SlipRule, Witness};
use crate::documents::word_list::ListedWord;
use crate::prelude::*;
use crate::prose::Prose;

/// A word is not followed further through one chapter.
const MOST_OF_ONE: usize = 100;
/// The size of the table in which pairs of characters are marked.
const PAIRS: usize = 1 << 18;

pub(super) struct BannedWords<'a> {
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

impl<'a> BannedWords<'a> {
    /// Preparing a long list costs more than searching, so words that none of `checked` can hold are left out first.
    pub fn new(mut words: Vec<ListedWord<'a>>, checked: &[&str]) -> Self {
        if words.len() > 200 {
            let mut seen = vec![false; PAIRS];
            for prose in checked {
                prose.chars().zip(prose.chars().skip(1)).for_each(|(a, b)| seen[pair(a, b)] = true);
            }
            words.retain(|listed| listed.word.chars().zip(listed.word.chars().skip(1)).all(|(a, b)| seen[pair(a, b)]));
        }
        let allowed: HashSet<_> = words.iter().filter(|listed| listed.allowed).map(|listed| listed.word).collect();
        words.retain(|listed| listed.allowed || !allowed.contains(listed.word));
        let mut builder = AhoCorasick::builder();
        builder
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .kind(Some(AhoCorasickKind::NoncontiguousNFA));
        let patterns = words.iter().map(|listed| narrowed(listed.word).into_owned());
        let finder = (!words.is_empty()).then(|| builder.build(patterns).ok()).flatten();
        Self { words, finder }
    }
}

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let BannedWords { words, finder: Some(finder) } = &context.book.banned_words else { return Vec::new() };
    let text = narrowed(prose.text);
    let mut slips = Vec::new();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for hit in finder.find_iter(&*text) {
        let listed = &words[hit.pattern()];
        let is_latin = |c: char| c.is_ascii_alphanumeric();
        let before = &text[..hit.start()];
        let is_inside_a_word = (text[hit.range()].starts_with(is_latin) && before.ends_with(is_latin))
            || (text[hit.range()].ends_with(is_latin) && text[hit.end()..].starts_with(is_latin));
        let uses = uses.entry(listed.word).or_default();
        if !listed.allowed && !is_inside_a_word && *uses < MOST_OF_ONE {
            *uses += 1;
            let at = first_chars(prose.text, before.chars().count()).len();
            slips.push(slip(listed, prose.sentence_at(at)));
        }
    }
    slips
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
