//! The word lists of `words.toml`.

use serde::Deserialize;

use crate::replay::Scope;

fumai_text::embedded!(pub(super) static WORDS: MemoryWords = "words.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MemoryWords {
    items: Vec<String>,
    locations: Vec<String>,
    factions: Vec<String>,
    pub relations: Vec<String>,
    pub unknown: Vec<String>,
    pub withdrawn: Vec<String>,
}

impl MemoryWords {
    /// The kind of thing that a field's values name.
    pub fn named_by(&self, field: &str) -> Option<Scope> {
        let lists =
            [(Scope::Items, &self.items), (Scope::Locations, &self.locations), (Scope::Factions, &self.factions)];
        lists.into_iter().find(|(_, fields)| fields.iter().any(|known| known == field)).map(|(scope, _)| scope)
    }
}
