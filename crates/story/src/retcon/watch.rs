//! Finds the words of all the changes in one pass over each chapter.

use std::collections::{BTreeSet, HashMap};

use aho_corasick::AhoCorasick;
use fumai_text::{ChapterNumber, sentence};

use super::Change;
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::name_usage::runs_on;

/// Of one word in one chapter. The hero's name would otherwise copy the book.
const MOST_SENTENCES: usize = 6;

pub struct Watch {
    terms: Vec<String>,
    /// For each term, the longer names that hold it, and where: 林雪峰 is no mention of 林雪.
    hosts: Vec<Vec<(usize, String)>>,
    /// For each term, whether a card has it as a name.
    are_people: Vec<bool>,
    automaton: AhoCorasick,
}

pub(super) struct Sighting {
    pub chapter: ChapterNumber,
    pub sentence: String,
}

/// Each word's sentences, in reading order.
#[derive(Default)]
pub struct Sightings(HashMap<String, Vec<Sighting>>);

impl Watch {
    /// None if there is nothing to look for.
    pub fn new<'a>(changes: impl Iterator<Item = &'a Change>, cast: &Cast) -> Option<Self> {
        Self::for_terms(Vec::from_iter(changes.flat_map(Change::terms).cloned().collect::<BTreeSet<_>>()), cast)
    }

    fn for_terms(terms: Vec<String>, cast: &Cast) -> Option<Self> {
        let hosts_of = |term: &String| {
            let others = cast.cards().iter().filter(|card| card.name != cast.canonical(term));
            let longer = others.flat_map(Card::names).filter(|name| *name != term);
            longer.filter_map(|name| Some((name.find(term)?, name.clone()))).collect()
        };
        let automaton = AhoCorasick::new(&terms).ok().filter(|_| !terms.is_empty())?;
        let are_people = terms.iter().map(|term| cast.resolve(term).is_some()).collect();
        Some(Self { hosts: terms.iter().map(hosts_of).collect(), are_people, terms, automaton })
    }

    pub fn finds_any(&self, text: &str) -> bool {
        self.automaton.is_match(text)
    }

    pub fn read(&self, chapter: ChapterNumber, prose: &str) -> Sightings {
        let mut found = Sightings::default();
        for hit in self.automaton.find_overlapping_iter(prose) {
            let is_hosted = |(offset, name): &(usize, String)| {
                hit.start()
                    .checked_sub(*offset)
                    .and_then(|at| prose.get(at..))
                    .is_some_and(|rest| rest.starts_with(name))
            };
            let is_another = self.are_people[hit.pattern()]
                && runs_on(&prose[hit.range()], &prose[..hit.start()], &prose[hit.end()..], prose);
            if is_another || self.hosts[hit.pattern()].iter().any(is_hosted) {
                continue;
            }
            let seen = found.0.entry(self.terms[hit.pattern()].clone()).or_default();
            if seen.len() < MOST_SENTENCES {
                seen.push(Sighting { chapter, sentence: prose[sentence::around(prose, hit.range())].to_owned() });
            }
        }
        found
    }
}

impl Sightings {
    pub(super) fn of(&self, term: &str) -> &[Sighting] {
        self.0.get(term).map_or(&[], Vec::as_slice)
    }
}

/// Of chapters in reading order.
impl FromIterator<Self> for Sightings {
    fn from_iter<T: IntoIterator<Item = Self>>(chapters: T) -> Self {
        let mut all = Self::default();
        for (term, seen) in chapters.into_iter().flat_map(|chapter| chapter.0) {
            all.0.entry(term).or_default().extend(seen);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cast::tests::cast;

    #[test]
    fn a_name_inside_any_name_of_another_is_no_mention() {
        let cast = cast(&[&["林雪"], &["林雪松"], &["大师兄", "林雪峰"]]);
        let watch = Watch::for_terms(vec!["林雪".into()], &cast).unwrap();
        let found = watch.read(ChapterNumber(2), "林雪松来了。林雪峰来了。林雪岚来了。林雪也来了。");
        assert_eq!(found.of("林雪").iter().map(|seen| &seen.sentence).collect::<Vec<_>>(), ["林雪也来了。"]);
    }
}
