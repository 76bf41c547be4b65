//! The story's memory as the author sees and amends it: who and what there is, how they are tied, and who is away.

mod away;
mod digests;
mod facts;
mod merges;
mod namesakes;
mod relevance;
mod roll;
mod ties;

pub use away::is_away;
pub use digests::*;
pub use facts::*;
pub use merges::Merges;
pub use namesakes::*;
pub use relevance::*;
pub use roll::Roll;
pub use ties::*;

use crate::prelude::*;
use crate::replay::{Action, Scope, Slot, StateChange, Turn, Value};

/// A character, an item, a place, a faction, or the world, whose name is empty.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct Entity {
    pub scope: Scope,
    pub name: String,
}

/// The author's decisions about the memory that belong to no chapter (`记录/记忆.json`).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    pub merges: Vec<Merge>,
    /// The fields that every brief carries.
    pub pins: Vec<Slot>,
    /// Sections of the settings that the author has put into the book's core, or taken out of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub core: Vec<CoreChoice>,
    /// Pairs of names or threads that the author has said are not one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<[String; 2]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct CoreChoice {
    pub path: String,
    pub title: String,
    pub chosen: bool,
}

/// `name` has turned out to be `same_as`, which is the name used for both from then on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    pub scope: Scope,
    pub name: String,
    pub same_as: String,
}

/// What the author says a value is at the end of a chapter, whatever the chapter's ops made it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StateCorrection {
    #[serde(flatten)]
    pub slot: Slot,
    #[serde(default)]
    pub value: Value,
}

impl Entity {
    pub fn new(scope: Scope, name: &str) -> Self {
        Self { scope, name: name.to_owned() }
    }

    pub fn slot(&self, field: &str) -> Slot {
        Slot { scope: self.scope, entity: self.name.clone(), field: field.to_owned() }
    }

    pub fn owns(&self, slot: &Slot) -> bool {
        self.scope == slot.scope && self.name == slot.entity
    }

    /// The turn that gave each of `fields` the value that it holds at the end of `chapter`.
    pub fn state_after<'a>(&self, chapter: ChapterNumber, fields: &[String], history: &'a [Turn]) -> Vec<&'a Turn> {
        let so_far: Vec<_> =
            history.iter().filter(|turn| self.owns(&turn.slot) && turn.chapter <= Some(chapter)).collect();
        let latest = |field: &String| so_far.iter().copied().rfind(|turn| turn.slot.field == *field);
        fields.iter().filter_map(latest).filter(|turn| !turn.value.is_empty()).collect()
    }

    pub fn title(&self) -> Phrase {
        if self.scope == Scope::World { self.scope.label() } else { Phrase::verbatim(&self.name) }
    }
}

impl Slot {
    pub fn owner(&self) -> Entity {
        Entity::new(self.scope, &self.entity)
    }
}

impl StateCorrection {
    pub fn at(self, chapter: ChapterNumber) -> StateChange {
        let Self { slot, value } = self;
        let action = Action::Set;
        let quote = String::new();
        StateChange { chapter, slot, action, value, replaced: None, quote, pending: false, corrected: true }
    }
}

fumai_text::embedded!(static WORDS: MemoryWords = "words.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MemoryWords {
    items: Vec<String>,
    locations: Vec<String>,
    factions: Vec<String>,
    pub relations: Vec<String>,
    pub unknown: Vec<String>,
    pub withdrawn: Vec<String>,
    pub describing: String,
}

impl MemoryWords {
    /// The kind of thing that a field's values name.
    pub fn named_by(&self, field: &str) -> Option<Scope> {
        let lists =
            [(Scope::Items, &self.items), (Scope::Locations, &self.locations), (Scope::Factions, &self.factions)];
        lists.into_iter().find(|(_, fields)| fields.iter().any(|known| known == field)).map(|(scope, _)| scope)
    }
}

/// How much a passage reads like a description of someone's looks.
pub fn describes(passage: &str) -> usize {
    WORDS.describing.chars().filter(|&c| passage.contains(c)).count()
}
