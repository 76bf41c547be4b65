//! The whole story replayed once: everyone in it, and every value that they have held.

use std::sync::Arc;

use fumai_story::cast::Cast;
use fumai_story::documents::cards::Card;
use fumai_story::memory::{Entity, Merge, NotedFacts, Roll};
use fumai_story::replay::{self, Moment, Scope, StateChange, Turn};

use super::error::MemoryError;
use crate::prelude::*;
use crate::storage::index::{Row, StruckFact};

pub(crate) struct Census {
    pub cast: Arc<Cast>,
    pub history: Vec<Turn>,
    pub roll: Roll,
}

pub(crate) fn take_census(book: &Snapshot) -> Arc<Census> {
    book.index().memo(&[Card::TABLE, Merge::TABLE, StateChange::TABLE, NotedFacts::TABLE, StruckFact::TABLE], || {
        let cast = book.cast();
        let history = replay::history(&cast, book.state_changes(Moment::END));
        Census { roll: Roll::of(&cast, &history, &book.facts()), cast, history }
    })
}

impl Book {
    /// The one that a typed name means. Its `scope` is needed only where two kinds share the name.
    pub fn entity_named(&self, name: &str, scope: Option<Scope>) -> Result<Entity> {
        take_census(&self.snapshot()?).find(name, scope)
    }
}

impl Census {
    pub(super) fn find(&self, name: &str, scope: Option<Scope>) -> Result<Entity> {
        let name = name.trim();
        let mut found: Vec<_> = self.roll.named(name).iter().collect();
        found.retain(|entity| scope.is_none_or(|scope| entity.scope == scope));
        match found[..] {
            [only] => Ok(only.clone()),
            [] if Scope::parse(name) == Some(Scope::World) && scope.is_none_or(|scope| scope == Scope::World) => {
                Ok(Entity::new(Scope::World, ""))
            }
            [] => {
                let close = self.cast.closest(name).map(|card| card.name.clone()).filter(|close| close != name);
                Err(MemoryError::Unknown(name.to_owned(), close).into())
            }
            _ => Err(MemoryError::Ambiguous(name.to_owned(), found.iter().map(|one| one.scope).collect()).into()),
        }
    }

    /// Under the name that it goes by now.
    pub(super) fn known(&self, entity: &Entity) -> Result<Entity> {
        self.find(&entity.name, Some(entity.scope))
    }

    /// In the order in which they first had a value.
    pub(super) fn fields_of(&self, entity: &Entity) -> Vec<String> {
        let fields = self.history.iter().filter(|turn| entity.owns(&turn.slot)).map(|turn| &turn.slot.field);
        let mut listed = HashSet::new();
        fields.filter(|field| listed.insert(*field)).cloned().collect()
    }

    pub(super) fn aliases_of(&self, entity: &Entity) -> Vec<String> {
        self.cast.names_of(entity).into_iter().skip(1).map(str::to_owned).collect()
    }
}
