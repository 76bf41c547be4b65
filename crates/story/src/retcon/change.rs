//! One thing that a revision changes, and what relied on it.

use super::search::Search;
use crate::prelude::*;
use crate::replay::{Slot, Value};

vocabulary!(Reliance {
    Fact = "fact", "事实", "Fact";
    Payoff = "payoff", "回收", "Payoff";
    Passage = "passage", "提及", "Passage";
});

/// The gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Life,
    Thread,
    Possession,
    Value,
    Promise,
    Name,
    Amount,
    /// The story is the same, and only its record differs.
    Record,
}

pub struct Change {
    pub(super) topic: Topic,
    /// Stays the same while the author goes on rewriting.
    pub(super) key: String,
    pub(super) summary: Phrase,
    pub(super) was: String,
    pub(super) now: String,
    /// Those that the records know of.
    pub(super) dependants: Vec<Dependant>,
    /// How to find the others in the prose.
    pub(super) search: Option<Search>,
    /// The story's memory already holds the new value.
    pub(super) in_force: bool,
}

#[derive(Clone)]
pub(super) struct Dependant {
    pub kind: Reliance,
    pub chapter: ChapterNumber,
    pub quote: String,
    pub message: Phrase,
    /// The words of `quote` that matter.
    pub named: String,
    pub rebases: Vec<Rebase>,
}

/// The value that a chapter's ops on one slot now replace.
#[derive(Debug, Clone, PartialEq)]
pub struct Rebase {
    pub chapter: ChapterNumber,
    pub slot: Slot,
    pub value: Value,
}

impl Change {
    pub(super) fn new(topic: Topic, key: String, summary: Phrase, was: &str, now: &str) -> Self {
        let [was, now] = [was, now].map(str::to_owned);
        Self { topic, key, summary, was, now, dependants: Vec::new(), search: None, in_force: false }
    }

    /// The words to look for in the book.
    pub fn terms(&self) -> &[String] {
        self.search.as_ref().map_or(&[], |search| &search.terms)
    }
}

impl Dependant {
    pub fn new(kind: Reliance, chapter: ChapterNumber, quote: &str, message: Phrase) -> Self {
        Self { kind, chapter, quote: quote.to_owned(), message, named: String::new(), rebases: Vec::new() }
    }
}
