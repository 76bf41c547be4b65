//! What tells a person's name from other words: the lists of `name_words.txt`.

use std::collections::HashSet;
use std::sync::LazyLock;

pub struct Words {
    pub surnames: HashSet<char>,
    pub compound_surnames: Vec<&'static str>,
    pub prefixes: HashSet<char>,
    pub titles: Vec<&'static str>,
    pub speech: Vec<&'static str>,
    pub acts: HashSet<&'static str>,
    pub towards: HashSet<char>,
    pub determiners: HashSet<char>,
    pub never: HashSet<char>,
    pub never_first: HashSet<char>,
    pub never_last: HashSet<char>,
    pub common: HashSet<&'static str>,
}

fn list(name: &str) -> impl Iterator<Item = &'static str> {
    listed(include_str!("name_words.txt"), name)
}

/// The words of the lines of `file` that start with `name`.
pub fn listed(file: &'static str, name: &str) -> impl Iterator<Item = &'static str> {
    let lines = file.lines().filter_map(|line| line.split_once(' '));
    lines.filter(move |(label, _)| *label == name).flat_map(|(_, words)| words.split_whitespace())
}

pub static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let chars = |name| list(name).flat_map(str::chars).collect();
    Words {
        surnames: chars("surnames"),
        compound_surnames: list("compound_surnames").collect(),
        prefixes: chars("prefixes"),
        titles: list("titles").collect(),
        speech: list("speech").collect(),
        acts: list("acts").collect(),
        towards: chars("towards"),
        determiners: chars("determiners"),
        never: chars("never"),
        never_first: chars("never_first"),
        never_last: chars("never_last"),
        common: list("common").collect(),
    }
});

/// Whether `text` opens with a word of speech, or with another thing that people do.
pub fn starts_with_act(text: &str) -> bool {
    let first_two = text.char_indices().nth(1).map(|(at, c)| &text[..at + c.len_utf8()]);
    WORDS.speech.iter().any(|word| text.starts_with(word)) || first_two.is_some_and(|word| WORDS.acts.contains(word))
}

impl Words {
    /// A family name, and what follows it.
    pub fn split<'a>(&self, name: &'a str) -> Option<(&'a str, &'a str)> {
        let compound = self.compound_surnames.iter().find(|surname| name.starts_with(**surname)).map(|s| s.len());
        let single = || name.chars().next().filter(|c| self.surnames.contains(c)).map(char::len_utf8);
        Some(name.split_at(compound.or_else(single)?))
    }

    /// The family name in 老周 or 周师兄.
    pub fn addressed<'a>(&self, name: &'a str) -> Option<&'a str> {
        let familiar = name.strip_prefix(|c| self.prefixes.contains(&c)).and_then(|rest| self.split(rest));
        let titled = || self.split(name).filter(|(_, rest)| self.titles.contains(rest));
        familiar.filter(|(_, rest)| rest.is_empty()).or_else(titled).map(|(surname, _)| surname)
    }

    /// Whether its characters alone leave it possible.
    pub fn may_be_name(&self, word: &str) -> bool {
        let ends_well = !word.ends_with(|c| self.never_last.contains(&c)) || self.addressed(word).is_some();
        ends_well && !word.starts_with(|c| self.never_first.contains(&c)) && !self.common.contains(word)
    }
}
