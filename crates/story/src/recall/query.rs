//! The terms of a query, and where a text holds them.

use fumai_text::{markup, script};

use crate::cast::{Cast, ROLES};
use crate::documents::cards::Card;
use crate::names::{given_name, is_common_word};
use crate::prelude::*;

/// These say nothing by themselves, though they may as half of a pair.
const FUNCTION_WORDS: &str = "的了是在和与把被也都就又这那他她它我你个有着吗呢吧啊么什哪谁怎得地过为之其而于们";
const PAIR_WEIGHT: f32 = 0.4;
const PAIR_WITH_FUNCTION_WORD: f32 = 0.24;
const NAME_WEIGHT: f32 = 2.4;
/// The rest of a longer query is passed over.
const LONGEST_QUERY: usize = 600;

/// A character of the query, in either script. 0 stands for any other.
type Letter = u16;

pub struct Query {
    /// By code point. Characters beyond the table share the slot of another.
    letters: Box<[Letter; 1 << 16]>,
    alphabet: usize,
    /// For two letters in a row, their place among the pairs. 0 stands for any other pair.
    pairs: Vec<u16>,
    pair_count: usize,
    /// For each term. The letters come first, then the pairs, then the people.
    weights: Vec<f32>,
    /// Each name of each person, with the person's term.
    spellings: Vec<(Vec<Letter>, usize)>,
}

/// How often a text holds each term.
pub struct Tally {
    pub(super) counts: Vec<u32>,
    pub(super) length: u32,
}

pub(super) struct Occurrence {
    pub term: usize,
    pub bytes: Range<usize>,
}

pub(crate) fn is_function_word(c: char) -> bool {
    FUNCTION_WORDS.contains(c)
}

fn folded(c: char) -> char {
    script::simplified(markup::narrow(c)).to_ascii_lowercase()
}

fn slot(c: char) -> usize {
    usize::from(c as u16)
}

impl Query {
    pub fn new(text: &str, cast: &Cast) -> Self {
        let text = fumai_text::sentence::first_chars(text, LONGEST_QUERY);
        let (people, words) = people_and_words(text, cast);
        let names: Vec<Vec<Vec<char>>> = people.iter().map(|card| names_of(card, cast)).collect();
        let words: Vec<Vec<char>> =
            words.split(|c: char| !c.is_alphanumeric()).map(|word| word.chars().map(folded).collect()).collect();

        let mut alphabet: Vec<char> = words.iter().chain(names.iter().flatten()).flatten().copied().collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        let mut query = Self::spelling_with(&alphabet);
        for word in &words {
            query.add_word(word);
        }
        let spell = |name: &Vec<char>| name.iter().map(|&c| query.letters[slot(c)]).collect::<Vec<_>>();
        let spelt: Vec<Vec<_>> = names.iter().map(|own| own.iter().map(spell).collect()).collect();
        spelt.iter().flatten().flat_map(|name| name.windows(2)).for_each(|pair| query.add_pair(pair[0], pair[1], 0.0));
        for own in spelt {
            query.spellings.extend(own.into_iter().map(|name| (name, query.weights.len())));
            query.weights.push(NAME_WEIGHT);
        }
        query
    }

    fn spelling_with(alphabet: &[char]) -> Self {
        let mut letters = Box::new([0; 1 << 16]);
        (1..).zip(alphabet).for_each(|(letter, &c)| letters[slot(c)] = letter);
        let others = ('A'..='Z').chain('０'..='ｚ').map(|c| (c, folded(c)));
        for (other, form) in others.chain(script::forms().iter().copied()) {
            if other.len_utf16() == 1 && form.len_utf16() == 1 && letters[slot(other)] == 0 {
                letters[slot(other)] = letters[slot(form)];
            }
        }
        let alphabet = alphabet.len() + 1;
        let pairs = vec![0; alphabet * alphabet];
        Self { letters, alphabet, pairs, pair_count: 1, weights: vec![0.0; alphabet + 1], spellings: Vec::new() }
    }

    fn add_word(&mut self, word: &[char]) {
        let is_telling = |c: &char| !is_function_word(*c);
        for &c in word.iter().filter(|c| is_telling(c) && !c.is_ascii_alphabetic()) {
            self.weights[usize::from(self.letters[slot(c)])] = 1.0;
        }
        for pair in word.windows(2).filter(|pair| pair.iter().any(is_telling)) {
            let weight = if pair.iter().all(is_telling) { PAIR_WEIGHT } else { PAIR_WITH_FUNCTION_WORD };
            self.add_pair(self.letters[slot(pair[0])], self.letters[slot(pair[1])], weight);
        }
    }

    fn add_pair(&mut self, first: Letter, second: Letter, weight: f32) {
        let place = &mut self.pairs[usize::from(first) * self.alphabet + usize::from(second)];
        if *place == 0 {
            *place = self.pair_count as u16;
            self.pair_count += 1;
            self.weights.push(weight);
        }
    }

    fn pair(&self, first: Letter, second: Letter) -> usize {
        self.alphabet + usize::from(self.pairs[usize::from(first) * self.alphabet + usize::from(second)])
    }

    /// Whether it has nothing to look for.
    pub fn is_empty(&self) -> bool {
        self.weights.iter().all(|weight| *weight == 0.0)
    }

    pub(super) fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub(super) fn is_person(&self, term: usize) -> bool {
        term >= self.alphabet + self.pair_count
    }

    pub(super) fn is_single(&self, term: usize) -> bool {
        term < self.alphabet
    }

    /// About how many different words of the query a text holds, besides names and function words. Pairs that overlap
    /// are one word.
    pub fn words_in(&self, text: &str) -> usize {
        let mut pairs = self.occurrences(text);
        pairs.retain(|found| self.weights[found.term] == PAIR_WEIGHT);
        pairs.dedup_by(|next, kept| next.bytes.start < kept.bytes.end);
        pairs.into_iter().map(|found| found.term).collect::<HashSet<_>>().len()
    }

    /// This runs over the whole book, so its loop has no branch. A name counts as often as its rarest pair.
    pub fn tally(&self, text: &str) -> Tally {
        let mut counts = vec![0; self.weights.len()];
        let mut previous = 0;
        for c in text.chars() {
            let letter = self.letters[slot(c)];
            counts[usize::from(letter)] += 1;
            counts[self.pair(previous, letter)] += 1;
            previous = letter;
        }
        for (name, person) in &self.spellings {
            let rarest = name.windows(2).map(|pair| counts[self.pair(pair[0], pair[1])]).min();
            counts[*person] = counts[*person].max(rarest.unwrap_or_default());
        }
        Tally { length: counts[..self.alphabet].iter().sum(), counts }
    }

    /// In the order in which they end.
    pub(super) fn occurrences(&self, text: &str) -> Vec<Occurrence> {
        let mut found = Vec::new();
        let mut run: Vec<Letter> = Vec::new();
        let mut starts = Vec::new();
        for (at, c) in text.char_indices() {
            let letter = self.letters[slot(c)];
            if letter == 0 {
                run.clear();
                starts.clear();
                continue;
            }
            let pair = self.pair(run.last().copied().unwrap_or_default(), letter);
            run.push(letter);
            starts.push(at);
            let mut note = |term: usize, length: usize| {
                if self.weights[term] > 0.0 {
                    found.push(Occurrence { term, bytes: starts[starts.len() - length]..at + c.len_utf8() });
                }
            };
            note(usize::from(letter), 1);
            if pair > self.alphabet {
                note(pair, 2);
                let named =
                    self.spellings.iter().filter(|(name, _)| name.last() == Some(&letter) && run.ends_with(name));
                named.for_each(|(name, person)| note(*person, name.len()));
            }
        }
        found
    }
}

/// The people whom a text names or calls by their role, and the text without those words.
fn people_and_words<'a>(text: &str, cast: &'a Cast) -> (Vec<&'a Card>, String) {
    let mut people: Vec<&Card> = Vec::new();
    let mut words = text.to_owned();
    for simplify in [false, true] {
        if simplify {
            words = words.chars().map(script::simplified).collect();
        }
        for mention in cast.mentions(&words).into_iter().rev().filter(|found| found.bytes.len() > '一'.len_utf8()) {
            people.push(mention.card);
            words.replace_range(mention.bytes, " ");
        }
    }
    people.extend(cast.in_roles(&words));
    let words = ROLES.iter().fold(words, |words, (role, _)| words.replace(role, " "));
    people.sort_by_key(|card| &card.name);
    people.dedup_by_key(|card| &card.name);
    (people, words)
}

/// One character alone would match inside ordinary words. Prose often leaves out the family name.
fn names_of(card: &Card, cast: &Cast) -> Vec<Vec<char>> {
    let given = given_name(&card.name).filter(|given| cast.resolve(given).is_none() && !is_common_word(given));
    let names = cast.spellings(&card.name).into_iter().chain(given);
    names.map(|name| name.chars().map(folded).collect::<Vec<_>>()).filter(|name| name.len() > 1).collect()
}
