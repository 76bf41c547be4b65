//! The state of characters, items, places, factions and the world.

use std::collections::BTreeMap;

use fumai_text::ChapterNumber;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Action, Moment, Scope, Slot, Value};
use crate::cast::Cast;
use crate::documents::cards::Card;

/// One op of a record or of a pending reading.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateChange {
    pub chapter: ChapterNumber,
    pub slot: Slot,
    pub action: Action,
    pub value: Value,
    pub replaced: Option<Value>,
    pub quote: String,
    pub pending: bool,
}

#[derive(Debug, Clone, Default)]
struct Held {
    value: Value,
    chapter: Option<ChapterNumber>,
    quote: String,
    pending: bool,
    /// Counts changes, to tell the latest of one chapter's.
    order: usize,
}

#[derive(Debug, Clone, Default)]
pub struct State {
    slots: BTreeMap<Slot, Held>,
    changes: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct EntityState {
    pub scope: Scope,
    pub name: String,
    /// In the order in which they last changed.
    pub fields: Vec<FieldState>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct FieldState {
    pub field: String,
    pub value: String,
    /// The chapter that set it; none for a card's value.
    pub chapter: Option<ChapterNumber>,
    pub quote: String,
    /// It comes from a reading that is not finalized yet.
    pub pending: bool,
}

impl EntityState {
    pub fn value(&self, field: &str) -> Option<&str> {
        self.fields.iter().find(|state| state.field == field).map(|state| state.value.as_str())
    }

    pub fn latest_change(&self) -> Option<&FieldState> {
        self.fields.iter().rfind(|state| state.chapter.is_some())
    }
}

impl State {
    /// Folds `changes`, which are in story order, over `cards`. A card's values hold from the end of its `as_of` chapter.
    pub fn replay<'a>(
        cast: &Cast,
        cards: impl IntoIterator<Item = &'a Card>,
        changes: Vec<StateChange>,
        moment: Moment,
    ) -> Self {
        let mut cards: Vec<_> =
            cards.into_iter().filter(|card| card.as_of.is_none_or(|at| moment.has_seen(at))).collect();
        cards.sort_by_key(|card| card.as_of);
        let mut cards = cards.into_iter().peekable();
        let mut state = Self::default();
        for mut change in changes.into_iter().filter(|change| moment.has_seen(change.chapter)) {
            while let Some(card) = cards.next_if(|card| card.as_of < Some(change.chapter)) {
                state.take_card(card);
            }
            if change.slot.scope == Scope::Characters {
                change.slot.entity = cast.canonical(&change.slot.entity).to_owned();
            }
            let old = state.value(&change.slot);
            if let Some(value) = change.action.apply(&old, &change.value).ok().filter(|new| !new.reads_as(&old)) {
                let StateChange { chapter, slot, quote, pending, .. } = change;
                state.hold(slot, Held { value, chapter: Some(chapter), quote, pending, order: 0 });
            }
        }
        cards.for_each(|card| state.take_card(card));
        state
    }

    pub fn value(&self, slot: &Slot) -> Value {
        self.slots.get(slot).map(|held| held.value.clone()).unwrap_or_default()
    }

    pub fn entity(&self, scope: Scope, name: &str) -> EntityState {
        let first = Slot { scope, entity: name.to_owned(), field: String::new() };
        let own = self.slots.range(first..).take_while(|(slot, _)| slot.scope == scope && slot.entity == name);
        let mut held: Vec<_> = own.filter(|(_, held)| !held.value.is_unset()).collect();
        held.sort_by_key(|(_, held)| held.order);
        let field = |(slot, held): (&Slot, &Held)| FieldState {
            field: slot.field.clone(),
            value: held.value.to_string(),
            chapter: held.chapter,
            quote: held.quote.clone(),
            pending: held.pending,
        };
        EntityState { scope, name: name.to_owned(), fields: held.into_iter().map(field).collect() }
    }

    /// The names in `scope` that hold any value.
    pub fn names(&self, scope: Scope) -> Vec<&str> {
        let mut names: Vec<_> =
            self.slots.keys().filter(|slot| slot.scope == scope).map(|slot| slot.entity.as_str()).collect();
        names.dedup();
        names
    }

    fn take_card(&mut self, card: &Card) {
        for stated in &card.state {
            let slot = Slot { scope: Scope::Characters, entity: card.name.clone(), field: stated.field.clone() };
            self.hold(slot, Held { value: stated.value.as_str().into(), ..Held::default() });
        }
    }

    fn hold(&mut self, slot: Slot, held: Held) {
        self.changes += 1;
        self.slots.insert(slot, Held { order: self.changes, ..held });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::documents::cards::CardField;

    fn place_at(as_of: Option<u32>, moment: Moment) -> Option<String> {
        let card = Card {
            name: "周萤".into(),
            aliases: vec!["阿萤".into()],
            as_of: as_of.map(ChapterNumber),
            state: vec![CardField { field: "位置".into(), value: "渡口".into() }],
            ..Card::default()
        };
        let moves = [(2, "阿萤", "县城"), (5, "周萤", "河底")].map(|(chapter, name, place)| StateChange {
            chapter: ChapterNumber(chapter),
            slot: Slot { scope: Scope::Characters, entity: name.into(), field: "位置".into() },
            action: Action::Set,
            value: place.into(),
            replaced: None,
            quote: String::new(),
            pending: false,
        });
        let cast = Cast::new(vec![card]);
        let state = State::replay(&cast, cast.cards(), moves.into(), moment);
        state.entity(Scope::Characters, "周萤").value("位置").map(str::to_owned)
    }

    #[test]
    fn state_follows_the_chapters_under_any_alias() {
        let places = [1, 2, 4, 5].map(|chapter| place_at(None, Moment::after(ChapterNumber(chapter))).unwrap());
        assert_eq!(places, ["渡口", "县城", "县城", "河底"]);
        assert_eq!(place_at(None, Moment::before(ChapterNumber(5))).unwrap(), "县城");
    }

    #[test]
    fn a_dated_card_holds_from_its_chapter() {
        let places = [1, 2, 3, 5].map(|chapter| place_at(Some(3), Moment::after(ChapterNumber(chapter))));
        assert_eq!(places, [None, Some("县城".into()), Some("渡口".into()), Some("河底".into())]);
    }
}
