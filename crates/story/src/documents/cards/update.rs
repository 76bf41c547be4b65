//! Bringing a card up to a later state.

use fumai_text::source;

use super::read::{notes, parse_card};
use super::{Card, CardField, write_card};

/// The card's text updated to the state of `later`, and the values replaced, which move to its notes. None unless
/// `later` is from a later chapter, or from the same one with `wins_ties`.
pub fn update(file_stem: &str, text: &str, later: &Card, wins_ties: bool) -> Option<(String, Vec<CardField>)> {
    let before = parse_card(file_stem, text).items.pop()?;
    let is_later = later.as_of > before.as_of || (wins_ties && later.as_of == before.as_of);
    if !is_later || later.state.iter().all(|field| before.value(&field.field) == Some(&field.value)) {
        return None;
    }
    let mut card = Card { as_of: later.as_of, ..before.clone() };
    let mut replaced = Vec::new();
    let mut earlier = String::new();
    for field in &later.state {
        if let Some(old) = before.value(&field.field).filter(|old| *old != field.value) {
            earlier += &format!("- 此前的{}：{old}\n", field.field);
            replaced.push(CardField { field: field.field.clone(), value: old.to_owned() });
        }
        card.set(field.field.clone(), field.value.clone());
    }
    Some((write_card(file_stem, text, &card, &source::tidy(&format!("{earlier}\n{}", notes(text)))), replaced))
}
