//! Who appears in which chapters. It reads the whole book, so it is asked for apart from the dashboard.

use std::cmp::Reverse;

use fumai_story::memory::Entity;
use fumai_story::replay::Scope;

use crate::bible::memory::{Presence, stretches};
use crate::prelude::*;

/// As many rows as a chart has room for.
const SHOWN: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Appearances {
    pub name: String,
    /// The unbroken stretches of chapters in which the character appears.
    pub stretches: Vec<ChapterRange>,
}

impl Book {
    /// The characters with a card who appear in the most chapters, those first.
    pub fn appearances(&self) -> Result<Vec<Appearances>> {
        let presence = Presence::of(&self.snapshot()?)?;
        let names = presence.census.cast.cards().iter().map(|card| &card.name);
        let mut people: Vec<_> =
            names.map(|name| (name, presence.seen(&Entity::new(Scope::Characters, name)))).collect();
        people.sort_by_key(|&(name, chapters)| (Reverse(chapters.len()), name));
        let shown = people.into_iter().take_while(|(_, chapters)| !chapters.is_empty()).take(SHOWN);
        Ok(shown.map(|(name, chapters)| Appearances { name: name.clone(), stretches: stretches(chapters) }).collect())
    }
}
