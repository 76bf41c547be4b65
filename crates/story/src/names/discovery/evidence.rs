//! How each word that might be a name is used in the text.

use std::collections::{HashMap, HashSet};

use fumai_text::count::is_han;

use crate::names::{WORDS, may_be_name};

const LONGEST_NAME: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Evidence {
    pub count: u32,
    /// In how many chapters it stands.
    pub chapters: u32,
    /// The chapter and the byte of its first use.
    pub first: (usize, usize),
    last_chapter: usize,
    /// Uses at the start of a clause.
    pub opens: u32,
    /// Of those, the ones before a word of speech or of another human act.
    pub acts: u32,
    /// Uses after 对, 跟 and their like.
    pub addressed: u32,
    /// Uses after a pronoun, 的 or a measure word.
    pub determined: u32,
    pub before: HashMap<char, u32>,
    pub after: HashMap<char, u32>,
}

/// The first two to five characters of `text`, for as long as they are Han.
fn openings(text: &str) -> impl Iterator<Item = &str> {
    let characters = text.char_indices().take(LONGEST_NAME).take_while(|&(_, c)| is_han(c));
    characters.skip(1).map(|(at, c)| &text[..at + c.len_utf8()])
}

/// Words that open a clause and then speak or act.
fn subjects(chapter: &str) -> impl Iterator<Item = &str> {
    chapter.split(|c| !is_han(c)).flat_map(|clause| {
        let end = clause.char_indices().take(LONGEST_NAME).find(|(_, c)| WORDS.never.has_char(*c));
        let words = openings(&clause[..end.map_or(clause.len(), |(at, _)| at)]);
        words.filter(move |word| WORDS.acts.starts(&clause[word.len()..]))
    })
}

pub(super) fn gather<'a>(chapters: &[&'a str]) -> HashMap<&'a str, Evidence> {
    let subjects = chapters.iter().flat_map(|chapter| subjects(chapter)).filter(|word| may_be_name(word));
    let mut found: HashMap<_, _> = subjects.map(|word| (word, Evidence::default())).collect();
    let stems: HashSet<&str> = found.keys().flat_map(|word| openings(word)).collect();
    // Most places in the text are passed over on this table alone.
    let slot = |a: char, b: char| (a as usize * 4099 + b as usize) % (1 << 20);
    let mut may_start = vec![false; 1 << 20];
    for (a, b) in found.keys().filter_map(|word| word.chars().zip(word.chars().skip(1)).next()) {
        may_start[slot(a, b)] = true;
    }
    for (index, chapter) in chapters.iter().enumerate() {
        let mut before = '\n';
        let mut first = '\n';
        for (next, second) in chapter.char_indices() {
            if may_start[slot(first, second)] && is_han(first) {
                let at = next - first.len_utf8();
                for word in openings(&chapter[at..]).take_while(|word| stems.contains(word)) {
                    if let Some(evidence) = found.get_mut(word) {
                        evidence.add((index, at), before, &chapter[at + word.len()..]);
                    }
                }
            }
            (before, first) = (first, second);
        }
    }
    found
}

impl Evidence {
    fn add(&mut self, place: (usize, usize), before: char, rest: &str) {
        if self.count == 0 {
            self.first = place;
        }
        self.chapters += u32::from(self.count == 0 || self.last_chapter != place.0);
        self.count += 1;
        self.last_chapter = place.0;
        if is_han(before) {
            self.addressed += u32::from(WORDS.towards.has_char(before));
            self.determined += u32::from(WORDS.determiners.has_char(before));
            *self.before.entry(before).or_default() += 1;
        } else {
            self.opens += 1;
            self.acts += u32::from(WORDS.acts.starts(rest));
        }
        if let Some(after) = rest.chars().next().filter(|c| is_han(*c)) {
            *self.after.entry(after).or_default() += 1;
        }
    }

    pub fn share(&self, uses: u32) -> f64 {
        f64::from(uses) / f64::from(self.count)
    }
}
