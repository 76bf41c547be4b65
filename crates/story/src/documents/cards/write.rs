//! Changing a card in place.

use fumai_text::chapter_ref::{self, Context, Renumber, Role};
use fumai_text::source::{self, Splice};
use fumai_text::{ChapterNumber, file_name, front_matter, markup};

use super::read::{self, extend, parse_card};
use super::{Card, CardField, CardFile};
use crate::documents::revision::Replacement;
use crate::documents::words::{CardKey, WORDS};
use crate::documents::{Clash, Merged, merge_text};

/// Whether a label, such as 别名, cannot name a field of state.
pub fn is_reserved(label: &str) -> bool {
    WORDS.cards.meaning(label).is_some()
}

/// The front matter's keys and values, as written. An empty value stands for no line.
fn entries(file_stem: &str, card: &Card) -> Vec<(String, String)> {
    let list =
        |items: &[String]| if items.is_empty() { String::new() } else { format!("[{}]", markup::join(items, ", ")) };
    let chapter = |chapter: Option<ChapterNumber>| chapter.map(|chapter| chapter.to_string()).unwrap_or_default();
    let known = [
        (CardKey::Name, if card.name == file_stem { String::new() } else { front_matter::value(&card.name) }),
        (CardKey::Aliases, list(&card.aliases)),
        (CardKey::FormerNames, list(&card.former_names)),
        (CardKey::Tags, list(&card.tags)),
        (CardKey::Until, chapter(card.until)),
        (CardKey::AsOf, chapter(card.as_of)),
        (CardKey::Undated, list(&card.undated)),
    ];
    let known = known.into_iter().map(|(key, value)| (WORDS.cards.label(&key).to_owned(), value));
    let state = card.state.iter().map(|field| (field.field.clone(), front_matter::value(&field.value)));
    known.chain(state).filter(|(_, value)| !value.is_empty()).collect()
}

/// Updates a card's `text`, which may be empty, to `card` and `notes`. Unchanged lines stay as the author wrote them.
pub fn write_card(file_stem: &str, text: &str, card: &Card, notes: &str) -> String {
    let line = |key: &str, value: &str| format!("{}: {value}\n", front_matter::key(key));
    let mut new = entries(file_stem, card);
    let notes = source::tidy(notes);
    let body = if notes.is_empty() { String::new() } else { format!("\n{notes}\n") };
    let Some(front) = front_matter::parse(text) else {
        let lines: String = new.iter().map(|(key, value)| line(key, value)).collect();
        return source::rewrite(text, &format!("---\n{lines}---\n{body}"));
    };
    let old: Vec<_> = parse_card(file_stem, text).items.iter().flat_map(|card| entries(file_stem, card)).collect();
    let value_in = |entries: &[(String, String)], key: &str| entries.iter().find(|entry| entry.0 == key).cloned();
    let wanted = new.clone();
    let mut splice = Splice::new(text);
    for entry in &front.entries {
        let key = WORDS.cards.meaning(&entry.key).map_or(entry.key.as_str(), |key| WORDS.cards.label(&key));
        if value_in(&old, key) != value_in(&wanted, key) {
            let written = value_in(&new, key).map(|(_, value)| line(&entry.key, &value));
            splice.replace(entry.whole, written.unwrap_or_default());
        }
        new.retain(|(other, _)| other != key);
    }
    splice.before(front.closing.whole, new.iter().map(|(key, value)| line(key, value)).collect::<String>());
    if source::tidy(front.body) != notes {
        splice.replace(&text[source::span(text, front.closing.text).end..], format!("\n{body}"));
    }
    splice.finish()
}

/// Changes a card's fields in place, and keeps its notes.
pub fn edit(file_stem: &str, text: &str, change: impl FnOnce(&mut Card)) -> String {
    let mut card = parse_card(file_stem, text).items.pop().unwrap_or_default();
    change(&mut card);
    write_card(file_stem, text, &card, read::notes(text))
}

pub fn shift(text: &str, to: Renumber<'_>) -> String {
    let is_chapter = |label: &str| matches!(WORDS.cards.meaning(label), Some(CardKey::Until | CardKey::AsOf));
    let fields = source::lines(text).filter_map(|line| markup::field(line.text));
    let mut splice = Splice::new(text);
    for (_, value) in fields.filter(|(label, _)| is_chapter(label)) {
        chapter_ref::shift_in(&mut splice, value, Context::Cell, &|chapter, _| to(chapter, Role::ChapterEnd));
    }
    chapter_ref::shift_in(&mut splice, text, Context::Text, to);
    splice.finish()
}

/// Merges an imported card into `ours`, the file stem and text of the book's card of that name. Without one, the text
/// is that of a new file named `file_name::safe(name)`.
pub fn merge(ours: Option<(&str, &str)>, theirs: &CardFile) -> Merged {
    let Some((file_stem, text)) = ours else {
        let text = write_card(&file_name::safe(&theirs.card.name), "", &theirs.card, &theirs.notes);
        return Merged { text, added: 1, ..Merged::default() };
    };
    let before = parse_card(file_stem, text).items.pop().unwrap_or_default();
    let imported = &theirs.card;
    let mut card = before.clone();
    let mut clashes = Vec::new();
    let mut clash = |what: &str, ours: String, theirs: String, replacement| {
        clashes.push(Clash { subject: format!("{}·{what}", before.name), ours, theirs, replacement });
    };
    let names = [&imported.name].into_iter().chain(&imported.aliases);
    extend(&mut card.aliases, names.filter(|name| before.names().all(|known| known != *name)).cloned());
    extend(&mut card.former_names, imported.former_names.iter().cloned());
    extend(&mut card.tags, imported.tags.iter().cloned());
    card.until = card.until.or(imported.until);
    if let Some((ours, theirs)) = card.until.zip(imported.until).filter(|(ours, theirs)| ours != theirs) {
        clash("退场章", ours.to_string(), theirs.to_string(), Replacement::Until(theirs));
    }
    let mut aside = Vec::new();
    for field in &imported.state {
        let as_of = imported.date_of(&field.field);
        match card.value(&field.field) {
            Some(value) if value == field.value => {}
            Some(value) if !markup::is_blank(value) => {
                let replacement = Replacement::Field { field: field.clone(), as_of };
                clash(&field.field, value.to_owned(), field.value.clone(), replacement);
            }
            _ if as_of <= card.as_of || card.as_of.is_none() => card.set_as_of(field.clone(), as_of),
            // A card has one date, so a value from a later chapter goes into the notes.
            _ => aside.push(format!("- 后来的{}：{}", field.field, field.value)),
        }
    }
    let notes = merge_text(read::notes(text), &theirs.notes);
    let notes = aside.iter().fold(notes, |notes, line| merge_text(&notes, line));
    let is_same = card == before && notes == read::notes(text);
    let text = if is_same { text.to_owned() } else { write_card(file_stem, text, &card, &notes) };
    Merged { text, clashes, ..Merged::default() }
}

/// The card's text updated to the state of `later`, and the values replaced, which move to its notes. None unless
/// `later` is from a later chapter, or from the same one with `wins_ties`.
pub fn update(file_stem: &str, text: &str, later: &Card, wins_ties: bool) -> Option<(String, Vec<CardField>)> {
    let before = parse_card(file_stem, text).items.pop()?;
    let is_later = later.as_of > before.as_of || (wins_ties && later.as_of == before.as_of);
    let dated: Vec<_> = later.state.iter().filter(|field| later.date_of(&field.field).is_some()).collect();
    if !is_later || dated.iter().all(|field| before.value(&field.field) == Some(&field.value)) {
        return None;
    }
    let mut card = before.clone();
    let mut replaced = Vec::new();
    let mut earlier = String::new();
    for field in dated {
        if let Some(old) = before.value(&field.field).filter(|old| *old != field.value) {
            earlier += &format!("- 此前的{}：{old}\n", field.field);
            replaced.push(CardField { field: field.field.clone(), value: old.to_owned() });
        }
        card.set_as_of(field.clone(), later.as_of);
    }
    Some((write_card(file_stem, text, &card, &source::tidy(&format!("{earlier}\n{}", read::notes(text)))), replaced))
}
