//! Which of the sentences that name a changed thing rely on it.

use std::cmp::Reverse;

use super::change::{Dependant, Reliance};
use super::has_any;
use super::watch::Sightings;
use crate::prelude::*;

/// What follows if the terms are new, that is, in no chapter before the revised one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Novelty {
    Irrelevant,
    /// New terms can only mean the changed thing, so nothing need stand beside them.
    Suffices,
    /// Only new terms count, since the reader knows the others anyway.
    Required,
}

pub(super) struct Search {
    /// The first is the one to show.
    pub terms: Vec<String>,
    pub revised: ChapterNumber,
    pub within: ChapterRange,
    /// If there are any, the sentence must have one of them too.
    pub beside: Vec<String>,
    pub unless: Vec<String>,
    pub novelty: Novelty,
    /// The old sentence. If that is the first to be found, it has only moved.
    pub source: String,
    pub kind: Reliance,
    pub message: Phrase,
}

impl Search {
    /// One sentence for each chapter, in order.
    pub fn run(&self, sightings: &Sightings) -> Vec<Dependant> {
        let is_earlier = |term: &String| sightings.of(term).first().is_some_and(|seen| seen.chapter < self.revised);
        let is_new = !self.terms.iter().any(is_earlier);
        if self.novelty == Novelty::Required && !is_new {
            return Vec::new();
        }
        let stands_alone = self.beside.is_empty() || (self.novelty == Novelty::Suffices && is_new);
        let mut found: Vec<_> = (self.terms.iter())
            .flat_map(|term| sightings.of(term).iter().map(move |seen| (seen, term)))
            .filter(|(seen, _)| self.within.contains(seen.chapter) && !has_any(&seen.sentence, &self.unless))
            .map(|(seen, term)| (seen, term, has_any(&seen.sentence, &self.beside)))
            .filter(|(.., is_beside)| stands_alone || *is_beside)
            .collect();
        found.sort_by_key(|(seen, _, is_beside)| (seen.chapter, Reverse(*is_beside)));
        found.dedup_by_key(|(seen, ..)| seen.chapter);
        if found.first().is_some_and(|(seen, ..)| seen.sentence == self.source) {
            return Vec::new();
        }
        let dependants = found.into_iter().map(|(seen, term, _)| Dependant {
            named: term.clone(),
            ..Dependant::new(self.kind, seen.chapter, &seen.sentence, self.message.clone())
        });
        dependants.collect()
    }
}
