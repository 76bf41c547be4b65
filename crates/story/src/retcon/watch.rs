//! Finds the words of all the changes in one pass over each chapter.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use aho_corasick::AhoCorasick;
use fumai_text::ChapterNumber;
use fumai_text::sentence::sentences;

use super::Change;
use crate::cast::Cast;

/// Of one word in one chapter. The hero's name would otherwise copy the book.
const MOST_SENTENCES: usize = 6;

pub struct Watch {
    terms: Vec<String>,
    /// For each term, the longer names that hold it, and where: 林雪峰 is no mention of 林雪.
    hosts: Vec<Vec<(usize, String)>>,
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
        let terms = Vec::from_iter(changes.flat_map(Change::terms).cloned().collect::<BTreeSet<_>>());
        let hosts_of = |term: &String| {
            let longer = cast.cards().iter().filter(|card| card.name != *term && card.name != cast.canonical(term));
            longer.filter_map(|card| Some((card.name.find(term)?, card.name.clone()))).collect()
        };
        let automaton = AhoCorasick::new(&terms).ok().filter(|_| !terms.is_empty())?;
        Some(Self { hosts: terms.iter().map(hosts_of).collect(), terms, automaton })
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
            if self.hosts[hit.pattern()].iter().any(is_hosted) {
                continue;
            }
            let seen = found.0.entry(self.terms[hit.pattern()].clone()).or_default();
            if seen.len() < MOST_SENTENCES {
                seen.push(Sighting { chapter, sentence: sentence_around(prose, hit.range()).to_owned() });
            }
        }
        found
    }
}

fn sentence_around(prose: &str, hit: Range<usize>) -> &str {
    let start = prose[..hit.start].rfind(['\n', '\r', '。']).unwrap_or(0);
    let mut around = sentences(&prose[start..]).map(|bytes| start + bytes.start..start + bytes.end);
    &prose[around.find(|bytes| bytes.end >= hit.end).unwrap_or(hit)]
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
