//! Making cards of a document about one character or many.

use fumai_text::front_matter::{self, FrontMatter};
use fumai_text::source::{self, Splice};

use super::cast_list::{CastList, FoundCard};
use super::fields::stated_names;
use super::proof::{Proof, Sign};
use super::read::{extend, parse_card, role, state_field};
use super::{Card, title};
use crate::documents::LineProblem;
use crate::documents::merge::missing_text;
use crate::documents::words::{CardKey, WORDS};
use crate::names::Presence;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq)]
pub struct CardFile {
    pub card: Card,
    pub notes: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Split {
    pub cards: Vec<CardFile>,
    /// The text that is about no one person.
    pub remainder: String,
    pub problems: Vec<LineProblem>,
}

/// Whether front matter is a card's, and not only another program's dates and tags.
fn is_card(front: &FrontMatter<'_>) -> bool {
    let is_known = |key| WORDS.cards.meaning(key).is_some_and(|key| key != CardKey::Tags) || state_field(key).is_some();
    front.entries.is_empty() || front.entries.iter().any(|entry| is_known(&entry.key))
}

/// Makes a card for each person in `text`. Fields of current state hold as of chapter `last_written`.
pub fn split(file_stem: &str, text: &str, last_written: Option<ChapterNumber>) -> Split {
    split_among(&[], None, file_stem, text, last_written)
}

/// Someone whom a document describes.
pub struct FoundPerson<'a> {
    pub name: String,
    pub text: &'a str,
    /// Whether that text is there to describe them, rather than part of an account of something else.
    pub is_entry: bool,
}

/// The people in any document. `is_cast` if its name says that it is about people.
pub fn find<'a>(file_stem: &'a str, text: &'a str, is_cast: bool, story: &'a Presence) -> Vec<FoundPerson<'a>> {
    let proof = Proof::Story(story);
    let body = front_matter::body(text);
    let list = CastList::new(&[], proof, file_stem, body, None);
    let is_named = title::person(file_stem).is_some_and(|card| {
        let alone = proof.weigh(&card, "");
        let is_headed_so = || list.people(false, &mut Vec::new()).iter().all(|(file, _)| file.card.name == card.name);
        alone == Sign::Sure || (proof.weigh(&card, body) == Sign::Sure && is_headed_so())
    });
    let people = match is_cast || is_named {
        true => described(&list, proof, file_stem, text, &mut Vec::new()),
        false => list.people(false, &mut Vec::new()),
    };
    let found = |(file, text): FoundCard<'a>| {
        let is_entry = is_cast || is_named || !file.card.state.is_empty() || list.is_in_cast(text);
        FoundPerson { name: file.card.name, text, is_entry }
    };
    people.into_iter().map(found).collect()
}

/// The people in a document about one or many.
fn described<'a>(
    list: &CastList<'a>,
    proof: Proof<'_>,
    file_stem: &str,
    text: &'a str,
    problems: &mut Vec<LineProblem>,
) -> Vec<FoundCard<'a>> {
    let body = front_matter::body(text);
    let mut people = list.people(true, problems);
    let mut stated = stated_names(body);
    let by_stem = title::person(file_stem).filter(|card| {
        // A folder of people may hold 战力体系 too.
        proof.allows(card) && (title::is_short(&card.name) || proof.weigh(card, body) >= Sign::Likely)
    });
    let is_own_file = by_stem.as_ref().is_some_and(|card| {
        proof.weigh(card, "") >= Sign::Likely && people.iter().all(|(file, _)| file.card.name != card.name)
    });
    let named = stated.pop().filter(|card| stated.is_empty() && proof.allows(card)).or(by_stem);
    if front_matter::parse(text).as_ref().is_some_and(is_card) {
        let headed = || people.first().map(|(file, _)| file.card.clone());
        let own = parse_card(&named.or_else(headed).map_or(file_stem.to_owned(), |card| card.name), text);
        *problems = own.problems;
        return own.items.into_iter().map(|card| (CardFile { card, notes: source::tidy(body) }, body)).collect();
    }
    let is_alone = |card: &Card| match people.as_slice() {
        [] => true,
        [(file, part)] if file.card.name == card.name => part.trim() != body.trim(),
        _ => list.is_one_card() || (is_own_file && !people.iter().any(|(_, part)| part.starts_with('#'))),
    };
    if let Some(card) = named.filter(is_alone) {
        people = vec![(list.fill(card, body, 1), body)];
        problems.clear();
    }
    for (file, _) in people.iter_mut().filter(|_| !stated.is_empty()) {
        extend(&mut file.card.tags, file_stem.strip_suffix('卡').and_then(role));
    }
    people
}

/// As [`split`], for a document that may speak of the `known` by a role or an alias. With `listed`, only those get
/// cards.
pub fn split_among(
    known: &[Card],
    listed: Option<&[String]>,
    file_stem: &str,
    text: &str,
    last_written: Option<ChapterNumber>,
) -> Split {
    let front = front_matter::parse(text);
    let body = front_matter::body(text);
    let no_story = Presence::default();
    let proof = listed.map_or(Proof::Story(&no_story), Proof::Listed);
    let list = CastList::new(known, proof, file_stem, body, last_written);
    let mut problems = Vec::new();
    let mut people = described(&list, proof, file_stem, text, &mut problems);
    if front.as_ref().is_some_and(is_card) {
        return Split { cards: people.into_iter().map(|(file, _)| file).collect(), remainder: String::new(), problems };
    }
    let mut remainder = Splice::new(text);
    if let ([(file, _)], Some(front)) = (people.as_mut_slice(), &front) {
        for entry in &front.entries {
            match WORDS.cards.meaning(&entry.key) {
                Some(_) => extend(&mut file.card.tags, entry.list()),
                None => file.notes = source::tidy(&format!("{}\n- {}：{}", file.notes, entry.key, entry.text())),
            }
            remainder.replace(entry.whole, "");
        }
    }
    remainder.remove(people.iter().map(|(_, part)| *part));
    let lines_above = source::lines(&text[..text.len() - body.len()]).last().map_or(0, |line| line.number);
    problems.iter_mut().for_each(|problem| problem.line += lines_above);
    let remainder = missing_text("", &remainder.finish()).unwrap_or_default();
    Split { cards: people.into_iter().map(|(file, _)| file).collect(), remainder, problems }
}
