//! The state of characters, items, places, factions and the world.

use super::{Action, Moment, Scope, Slot, Value, ValueOrigin};
use crate::cast::Cast;
use crate::documents::cards::{Card, CardField};
use crate::memory::Merges;
use crate::prelude::*;

/// One op of a record or of a pending reading, or one of the author's corrections.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateChange {
    pub chapter: ChapterNumber,
    pub slot: Slot,
    pub action: Action,
    pub value: Value,
    pub replaced: Option<Value>,
    pub quote: String,
    pub pending: bool,
    /// A correction comes after the ops of its chapter.
    pub corrected: bool,
}

/// A slot's current value, and where it came from.
#[derive(Debug, Clone, Default)]
pub(super) struct Held {
    pub value: Value,
    pub chapter: Option<ChapterNumber>,
    pub quote: String,
    pub origin: ValueOrigin,
    /// Rises with each change, to order the changes within one chapter.
    order: usize,
}

#[derive(Debug, Clone, Default)]
pub struct State {
    slots: BTreeMap<Slot, Held>,
    changes: usize,
    merges: Merges,
}

/// Called with each slot that changes, its old value and its new one.
type OnChange<'a> = &'a mut dyn FnMut(&Slot, &Value, &Held);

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
    /// The author corrected it at that chapter.
    pub corrected: bool,
}

type CardValue<'a> = (Option<ChapterNumber>, &'a Card, &'a CardField);

impl State {
    /// Folds `changes`, which are in story order, over `cards`. A card's values hold from the end of its `as_of` chapter.
    pub fn replay<'a>(
        cast: &Cast,
        cards: impl IntoIterator<Item = &'a Card>,
        changes: Vec<StateChange>,
        moment: Moment,
    ) -> Self {
        Self::fold(cast, cards, changes, moment, &mut |_, _, _| ())
    }

    pub(super) fn fold<'a>(
        cast: &Cast,
        cards: impl IntoIterator<Item = &'a Card>,
        changes: Vec<StateChange>,
        moment: Moment,
        on_change: OnChange<'_>,
    ) -> Self {
        let mut cards: Vec<&Card> = cards.into_iter().collect();
        // Where two cards of one person disagree, the one whose name was kept comes last and wins.
        let merged: Vec<&Card> = cards.iter().flat_map(|card| cast.merged_into(&card.name)).collect();
        cards.splice(..0, merged);
        let mut values: Vec<CardValue> = cards
            .into_iter()
            .flat_map(|card| card.state.iter().map(move |it| (card.date_of(&it.field), card, it)))
            .collect();
        values.retain(|(date, ..)| date.is_none_or(|at| moment.has_seen(at)));
        values.sort_by_key(|(date, ..)| *date);
        let mut values = values.into_iter().peekable();
        let mut state = Self { merges: cast.merges().clone(), ..Self::default() };
        for change in changes.into_iter().filter(|change| moment.has_seen(change.chapter)) {
            let comes_first = |(date, ..): &CardValue| (*date, false) < (Some(change.chapter), change.corrected);
            while let Some(value) = values.next_if(comes_first) {
                state.take_card_value(cast, value, on_change);
            }
            state.take_change(cast.slot(&change.slot), change, on_change);
        }
        values.for_each(|value| state.take_card_value(cast, value, on_change));
        state
    }

    pub fn value(&self, slot: &Slot) -> Value {
        self.held(&self.merges.slot(slot))
    }

    pub fn entity(&self, scope: Scope, name: &str) -> EntityState {
        let name = self.merges.keeper(scope, name);
        let first = Slot { scope, entity: name.to_owned(), field: String::new() };
        let own = self.slots.range(first..).take_while(|(slot, _)| slot.scope == scope && slot.entity == name);
        let mut held: Vec<_> = own.filter(|(_, held)| !held.value.is_unset()).collect();
        held.sort_by_key(|(_, held)| held.order);
        let field = |(slot, held): (&Slot, &Held)| FieldState {
            field: slot.field.clone(),
            value: held.value.to_string(),
            chapter: held.chapter.filter(|_| held.origin != ValueOrigin::Card),
            quote: held.quote.clone(),
            pending: held.origin == ValueOrigin::Pending,
            corrected: held.origin == ValueOrigin::Correction,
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

    fn held(&self, slot: &Slot) -> Value {
        self.slots.get(slot).map(|held| held.value.clone()).unwrap_or_default()
    }

    fn take_card_value(&mut self, cast: &Cast, (chapter, card, stated): CardValue, on_change: OnChange<'_>) {
        let slot = Slot { scope: Scope::Characters, entity: card.name.clone(), field: stated.field.clone() };
        let slot = cast.slot(&slot);
        let old = self.held(&slot);
        let held = Held { value: stated.value.as_str().into(), chapter, ..Held::default() };
        if !held.value.reads_as(&old) {
            on_change(&slot, &old, &held);
        }
        self.hold(slot, held);
    }

    /// An op that changes nothing leaves no trace. A correction always does, so that it can be seen and withdrawn.
    fn take_change(&mut self, slot: Slot, change: StateChange, on_change: OnChange<'_>) {
        let StateChange { chapter, action, mut value, quote, pending, corrected, .. } = change;
        if action == Action::Remove {
            // An item may be gained under one of its names and lost under another.
            let lost = if let Value::List(items) = value { items } else { vec![value.to_string()] };
            let names = lost.iter().flat_map(|item| self.merges.kin(Scope::Items, item));
            value = Value::List(names.map(str::to_owned).collect());
        }
        let origin = match (corrected, pending) {
            (true, _) => ValueOrigin::Correction,
            (_, true) => ValueOrigin::Pending,
            _ => ValueOrigin::Record,
        };
        let old = self.held(&slot);
        if let Some(value) = action.apply(&old, &value).ok().filter(|new| corrected || !new.reads_as(&old)) {
            let held = Held { value, chapter: Some(chapter), quote, origin, order: 0 };
            on_change(&slot, &old, &held);
            self.hold(slot, held);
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
            corrected: false,
        });
        let cast = Cast::new(vec![card]);
        let state = State::replay(&cast, cast.cards(), moves.into(), moment);
        let fields = state.entity(Scope::Characters, "周萤").fields;
        fields.into_iter().find(|held| held.field == "位置").map(|held| held.value)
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
