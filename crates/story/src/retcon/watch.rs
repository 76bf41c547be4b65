//! Finds the words of all the changes in one pass over each chapter.

use aho_corasick::AhoCorasick;

use super::Change;
use crate::cast::Cast;
use crate::prelude::*;
use crate::prose::Prose;

/// Of one word in one chapter. The hero's name would otherwise copy the book.
const MOST_SENTENCES: usize = 6;

pub struct Watch<'a> {
    terms: Vec<String>,
    automaton: AhoCorasick,
    cast: &'a Cast,
}

pub(super) struct Sighting {
    pub chapter: ChapterNumber,
    pub sentence: String,
}

/// Each word's sentences, in reading order.
#[derive(Default)]
pub struct Sightings(HashMap<String, Vec<Sighting>>);

impl<'a> Watch<'a> {
    /// None if there is nothing to look for.
    pub fn new<'c>(changes: impl Iterator<Item = &'c Change>, cast: &'a Cast) -> Option<Self> {
        Self::for_terms(Vec::from_iter(changes.flat_map(Change::terms).cloned().collect::<BTreeSet<_>>()), cast)
    }

    fn for_terms(terms: Vec<String>, cast: &'a Cast) -> Option<Self> {
        let automaton = AhoCorasick::new(&terms).ok().filter(|_| !terms.is_empty())?;
        Some(Self { terms, automaton, cast })
    }

    pub fn finds_any(&self, text: &str) -> bool {
        self.automaton.is_match(text)
    }

    pub fn read(&self, chapter: ChapterNumber, text: &str) -> Sightings {
        let prose = Prose::parse(text, self.cast);
        let mut found = Sightings::default();
        for hit in self.automaton.find_overlapping_iter(text) {
            let term = &self.terms[hit.pattern()];
            let mut names = prose.mentions_in(hit.range()).iter();
            // A piece of a longer name does not count: 林雪峰 is no mention of 林雪.
            let is_meant = match self.cast.resolve(term) {
                Some(card) => names.any(|name| name.card.name == card.name),
                None => names.all(|name| hit.start() <= name.bytes.start && name.bytes.end <= hit.end()),
            };
            let seen = found.0.entry(term.clone()).or_default();
            if is_meant && seen.len() < MOST_SENTENCES {
                seen.push(Sighting { chapter, sentence: text[prose.sentence_at(hit.start())].to_owned() });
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
