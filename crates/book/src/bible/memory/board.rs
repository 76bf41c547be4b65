//! The memory at a glance.

use std::cmp::Reverse;

use fumai_story::documents::cards::Card;
use fumai_story::memory::{self, Entity};
use fumai_story::replay::{Scope, Slot, Turn, ValueOrigin};

use super::amend::pinned_slots;
use super::rewritten::mark_rewritten;
use super::sightings::{Presence, stretches};
use crate::prelude::*;

const LATEST_TURNS: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct MemoryBoard {
    pub written: Option<ChapterRange>,
    /// By kind: the leads, then those who appear most.
    pub entities: Vec<EntityRow>,
    /// In the same order.
    pub away: Vec<Absence>,
    pub pins: Vec<PinnedField>,
    /// The newest first.
    pub latest: Vec<Turn>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct EntityRow {
    pub entity: Entity,
    pub aliases: Vec<String>,
    pub lead: bool,
    /// In how many chapters it appears.
    pub chapters: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Absence {
    pub name: String,
    pub last_seen: ChapterNumber,
    pub chapters_away: u32,
    pub stretches: Vec<ChapterRange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PinnedField {
    pub slot: Slot,
    /// At the end of the book.
    pub value: String,
}

impl Book {
    pub fn memory_board(&self) -> Result<MemoryBoard> {
        let book = self.snapshot()?;
        let pins = pinned_slots(&book);
        let presence = Presence::of(&book)?;
        let census = &presence.census;
        let written = presence.written;
        let row = |entity: &Entity| EntityRow {
            entity: entity.clone(),
            aliases: census.aliases_of(entity),
            lead: presence.card_of(entity).is_some_and(Card::is_lead),
            chapters: presence.seen(entity).len() as u32,
        };
        let mut entities: Vec<_> = census.roll.entities().map(row).collect();
        entities.sort_by_key(|row| (row.entity.scope, !row.lead, Reverse(row.chapters)));
        let mut values = BTreeMap::new();
        for turn in &census.history {
            values.insert(&turn.slot, turn.value.as_str());
        }
        let value = |slot: &Slot| values.get(slot).copied().unwrap_or_default();
        let away =
            entities.iter().filter_map(|row| presence.absence(&row.entity, value(&row.entity.slot("状态")))).collect();
        let pins = pins.into_iter().map(|slot| PinnedField { value: value(&slot).to_owned(), slot }).collect();
        let latest = census.history.iter().rev().filter(|turn| turn.origin != ValueOrigin::Card).take(LATEST_TURNS);
        let mut latest: Vec<_> = latest.cloned().collect();
        mark_rewritten(&self.snapshot()?, &mut latest);
        Ok(MemoryBoard { written, entities, away, pins, latest })
    }
}

impl Presence {
    pub(super) fn card_of(&self, entity: &Entity) -> Option<&Card> {
        self.census.cast.resolve(&entity.name).filter(|_| entity.scope == Scope::Characters)
    }

    fn absence(&self, entity: &Entity, condition: &str) -> Option<Absence> {
        let card = self.card_of(entity)?;
        let seen = self.seen(entity);
        let latest = self.written?.last();
        let last_seen = *seen.last()?;
        memory::is_away(card, condition, seen, latest).then(|| Absence {
            name: entity.name.clone(),
            last_seen,
            chapters_away: latest.since(last_seen).unsigned_abs(),
            stretches: stretches(seen),
        })
    }
}
