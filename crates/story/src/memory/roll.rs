//! Everyone and everything that the story's memory knows of.

use std::collections::{BTreeSet, HashMap};

use fumai_text::markup;

use super::{Entity, KnownFact, WORDS};
use crate::cast::Cast;
use crate::replay::{Scope, Turn, Value};

/// A longer value describes a thing and does not name it.
const LONGEST_NAME: usize = 12;

/// An index of entities by name.
#[derive(Debug, Default)]
pub struct Roll {
    entities: BTreeSet<Entity>,
    by_name: HashMap<String, Vec<Entity>>,
}

impl Roll {
    /// Everyone with a card, a value or a fact, and the items, places and factions that their values name.
    pub fn of(cast: &Cast, history: &[Turn], facts: &[KnownFact]) -> Self {
        let mut roll = Self::default();
        let people = cast.cards().iter().map(|card| Entity::new(Scope::Characters, &card.name));
        let merged =
            Scope::ALL.iter().flat_map(|&scope| cast.merges().pairs(scope).map(move |pair| Entity::new(scope, pair.1)));
        let valued = history.iter().map(|turn| turn.slot.owner());
        for entity in people.chain(merged).chain(valued).chain([Entity::new(Scope::World, "")]) {
            roll.enter(cast, entity);
        }
        facts.iter().for_each(|fact| roll.enter(cast, fact.about.clone()));
        for turn in history {
            let Some(scope) = WORDS.named_by(&turn.slot.field) else { continue };
            for name in names_in(&turn.value, Some(scope)) {
                if !roll.by_name.contains_key(&name) {
                    roll.enter(cast, Entity { scope, name });
                }
            }
        }
        roll
    }

    fn enter(&mut self, cast: &Cast, entity: Entity) {
        if !self.entities.contains(&entity) {
            for name in cast.names_of(&entity) {
                self.by_name.entry(name.to_owned()).or_default().push(entity.clone());
            }
            self.entities.insert(entity);
        }
    }

    /// By scope, then by name.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.entities.iter()
    }

    /// The entities called `name`. There may be several: a sect and its mountain can share one.
    pub fn named(&self, name: &str) -> &[Entity] {
        self.by_name.get(name).map(Vec::as_slice).unwrap_or_default()
    }

    /// The items, places and factions that a change of value gains, loses, reaches or joins.
    pub fn moved_in(&self, turn: &Turn) -> Vec<&Entity> {
        let [had, has] = [&turn.before, &turn.value].map(|value| self.listed_in(&turn.slot.field, value));
        let lost = had.iter().filter(|thing| thing.scope == Scope::Items && !has.contains(thing));
        let gained = has.iter().filter(|thing| thing.scope != Scope::Characters && !had.contains(thing));
        lost.chain(gained).copied().collect()
    }

    /// The entities that a field's value lists.
    pub(super) fn listed_in(&self, field: &str, value: &str) -> Vec<&Entity> {
        let scope = WORDS.named_by(field);
        let likeliest = |name: &String| self.named(name).iter().min_by_key(|entity| Some(entity.scope) != scope);
        names_in(value, scope).iter().filter_map(likeliest).collect()
    }
}

/// The names in a value. For a place only the first counts; the rest describes it.
fn names_in(value: &str, scope: Option<Scope>) -> Vec<String> {
    let items = if value.contains(['（', '(']) { markup::list(value) } else { Value::from(value).items() };
    let names = items.iter().take(if scope == Some(Scope::Locations) { 1 } else { usize::MAX });
    let is_name = |name: &&str| {
        name.chars().count() <= LONGEST_NAME
            && name.chars().any(char::is_alphabetic)
            && !markup::is_blank(name)
            && !WORDS.unknown.iter().any(|word| word == name)
    };
    names.map(|item| markup::aside(item).0).filter(is_name).map(str::to_owned).collect()
}
