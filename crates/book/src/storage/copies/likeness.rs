//! Whether `士兵 2.md` is a sync tool's copy of `士兵.md` or a second soldier. Only what the two hold can tell.

use std::collections::HashSet;

use fumai_story::documents::cards::{self, Card};
use fumai_text::{markup, source};

/// Fewer letters in common are chance, or a form that both were filled in from.
const TELLING: usize = 12;

/// `stem` is the file stem of `original`.
pub(super) fn is_same_card(stem: &str, original: &str, other: &str) -> bool {
    let (ours, theirs) = (named_inside(original), named_inside(other));
    let name = if ours.name.is_empty() { stem } else { &ours.name };
    if !theirs.name.is_empty() {
        return theirs.name == name;
    }
    let our_notes = cards::notes(original);
    let their_notes = cards::notes(other);
    let title = source::lines(their_notes).next().and_then(|line| line.text.strip_prefix("# ")).map(str::trim);
    match title {
        Some(title) if title == name => return true,
        Some(title) if !our_notes.contains(title) && title.starts_with(name) => return false,
        _ => {}
    }
    let known = other_names(&ours);
    let our_words = sentences(our_notes);
    let their_words = sentences(their_notes);
    let is_unchanged = ours.state == theirs.state && our_words == their_words;
    let shared = length(our_words.intersection(&their_words));
    !known.is_disjoint(&other_names(&theirs))
        || is_unchanged && !(ours.state.is_empty() && our_words.is_empty())
        || shared >= TELLING && 2 * shared > length(our_words.iter()).min(length(their_words.iter()))
}

/// With the name that its text gives, or none.
fn named_inside(text: &str) -> Card {
    let mut card = cards::parse_card("", text).items.pop().unwrap_or_default();
    let stated = source::lines(text).filter_map(|line| markup::field(line.text)).find(|(label, _)| *label == "姓名");
    if let Some((_, name)) = stated.filter(|_| card.name.is_empty()) {
        card.name = markup::plain(name);
    }
    card
}

fn other_names(card: &Card) -> HashSet<&String> {
    card.aliases.iter().chain(&card.former_names).collect()
}

/// Without headings, which cards share as a matter of course.
fn sentences(notes: &str) -> HashSet<&str> {
    let lines = source::lines(notes).map(|line| line.text).filter(|text| !text.starts_with('#'));
    lines.flat_map(|text| text.split(['。', '！', '？', '；'])).map(str::trim).filter(|text| !text.is_empty()).collect()
}

fn length<'a>(sentences: impl Iterator<Item = &'a &'a str>) -> usize {
    sentences.map(|text| text.chars().filter(|c| c.is_alphanumeric()).count()).sum()
}
