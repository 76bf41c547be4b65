//! The synonyms of `words.toml`.

use fumai_text::markup;

use super::corrections::CorrectionKind;
use super::threads::{ThreadStatus, Tier};
use crate::prelude::*;

fumai_text::embedded!(pub static WORDS: DocumentWords = "words.toml");

/// What a column or a field means. The order is that of the columns in a new table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    Id,
    Chapter,
    Kind,
    Subject,
    Title,
    Content,
    Tier,
    Planted,
    Target,
    Status,
    Ended,
    /// 回收章, which may be the planned chapter or the actual one.
    Payoff,
    Advanced,
    Remedy,
    Members,
    Convergence,
    Instruction,
    Note,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardKey {
    Name,
    Aliases,
    FormerNames,
    Tags,
    Until,
    AsOf,
    Undated,
}

#[derive(Deserialize)]
pub struct DocumentWords {
    pub threads: Synonyms<Column>,
    pub corrections: Synonyms<Column>,
    pub storylines: Synonyms<Column>,
    pub plans: Synonyms<Column>,
    pub cards: Synonyms<CardKey>,
    pub state: Synonyms<String>,
    pub statuses: Synonyms<ThreadStatus>,
    pub tiers: Synonyms<Tier>,
    pub correction_kinds: Synonyms<CorrectionKind>,
    pub lists: Lists,
}

#[derive(Deserialize)]
pub struct Lists {
    pub placeholders: Vec<String>,
    pub roles: Vec<String>,
    pub groups: Vec<String>,
    pub nameless: Vec<String>,
    pub casts: Vec<String>,
    pub listings: Vec<String>,
    pub personal: Vec<String>,
    pub traits: Vec<String>,
    pub of_people: Vec<String>,
    pub surnames: String,
    pub descriptions: Vec<String>,
    pub topics: Vec<String>,
    pub facets: Vec<String>,
    pub bodies: Vec<String>,
    pub body_endings: String,
    pub secrets: Vec<String>,
    pub withheld: Vec<String>,
}

#[derive(Deserialize)]
#[serde(from = "BTreeMap<K, Vec<String>>", bound = "K: Deserialize<'de> + Ord + Clone")]
pub struct Synonyms<K> {
    written: BTreeMap<K, Vec<String>>,
    /// Each folded spelling, with its meaning and its place in that meaning's list.
    folded: BTreeMap<String, (K, usize)>,
}

impl<K: Ord + Clone> From<BTreeMap<K, Vec<String>>> for Synonyms<K> {
    fn from(written: BTreeMap<K, Vec<String>>) -> Self {
        let mut folded = BTreeMap::new();
        for (key, words) in &written {
            folded.extend(words.iter().enumerate().map(|(rank, word)| (markup::folded(word), (key.clone(), rank))));
        }
        Self { written, folded }
    }
}

impl<K: Ord + Clone> Synonyms<K> {
    /// The spelling that the app writes.
    pub fn label(&self, key: &K) -> &str {
        self.written.get(key).and_then(|words| words.first()).map_or("", String::as_str)
    }

    /// A label's meaning, whatever it has in brackets, and how far down the list its spelling is.
    pub fn ranked(&self, label: &str) -> Option<(K, usize)> {
        self.folded.get(&markup::folded(markup::aside(label).0)).cloned()
    }

    pub fn meaning(&self, label: &str) -> Option<K> {
        self.ranked(label).map(|(key, _)| key)
    }

    /// The meaning of the earliest, then longest, word found in `text`.
    pub fn within(&self, text: &str) -> Option<K> {
        let text = markup::folded(text);
        text.char_indices().find_map(|(start, _)| {
            let ends = text[start..].char_indices().take(12).map(|(at, c)| start + at + c.len_utf8());
            ends.filter_map(|end| self.folded.get(&text[start..end])).last().map(|(key, _)| key.clone())
        })
    }
}
