//! Making cards of a document about one character or many.

use fumai_text::front_matter::{self, FrontMatter};
use fumai_text::source::{self, Splice};

use super::cast_list::CastList;
use super::fields::stated_names;
use super::read::{extend, parse_card, state_field};
use super::{Card, title};
use crate::documents::LineProblem;
use crate::documents::merge::missing_text;
use crate::documents::words::{CardKey, WORDS};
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
    split_among(&[], file_stem, text, last_written)
}

/// As [`split`], for a document that may speak of the `known` by a role or an alias.
pub fn split_among(known: &[Card], file_stem: &str, text: &str, last_written: Option<ChapterNumber>) -> Split {
    let front = front_matter::parse(text);
    let body = front_matter::body(text);
    let list = CastList::new(known, file_stem, body, last_written);
    let mut problems = Vec::new();
    let mut people = list.people(&mut problems);
    let mut stated = stated_names(body);
    let named = stated.pop().filter(|_| stated.is_empty()).or_else(|| title::person(file_stem));
    if front.as_ref().is_some_and(is_card) {
        let headed = || people.first().map(|(file, _)| file.card.clone());
        let own = parse_card(&named.or_else(headed).map_or(file_stem.to_owned(), |card| card.name), text);
        let cards = own.items.into_iter().map(|card| CardFile { card, notes: source::tidy(body) }).collect();
        return Split { cards, remainder: String::new(), problems: own.problems };
    }
    let is_alone = |card: &Card| match people.as_slice() {
        [] => true,
        [(file, part)] if file.card.name == card.name => part.trim() != body.trim(),
        _ => list.is_one_card(),
    };
    if let Some(card) = named.filter(is_alone) {
        people = vec![(list.fill(card, body, 1), body)];
        problems = Vec::new();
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
