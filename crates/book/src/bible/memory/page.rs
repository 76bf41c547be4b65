//! One entity's page. It holds the whole story, so that turning to another chapter asks nothing more.

use std::cmp::Reverse;

use fumai_story::documents::cards;
use fumai_story::memory::{self, Entity, KnownFact, Tie};
use fumai_story::replay::{Scope, Turn};
use fumai_text::source;

use super::amend::pinned_slots;
use super::rewritten::{mark_rewritten, still_said};
use super::sightings::{Presence, stretches};
use super::traces::{first_description, last_sighting, noted_description};
use crate::manuscript::Recalled;
use crate::prelude::*;

const MOST_COMPANIONS: usize = 6;
const EARLY_SIGHTINGS: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct EntityPage {
    pub entity: Entity,
    pub aliases: Vec<String>,
    pub tags: Vec<String>,
    /// The names that were merged into this one.
    pub merged: Vec<String>,
    /// Its own card, then those of the merged.
    pub cards: Vec<EntityCard>,
    pub written: Option<ChapterRange>,
    /// The last chapter that is not still being written. A correction dated here reaches the brief in hand.
    pub last_finished: Option<ChapterNumber>,
    /// Every field that has had a value, in the order in which they first did.
    pub fields: Vec<String>,
    pub pinned: Vec<String>,
    /// In story order: its own changes and, for a thing, those by which someone gains, loses or reaches it.
    pub history: Vec<Turn>,
    /// The unbroken runs of chapters in which it appears.
    pub stretches: Vec<ChapterRange>,
    pub chapters: u32,
    pub ties: Vec<Tie>,
    pub companions: Vec<Companion>,
    pub first_description: Option<Recalled>,
    pub last_sighting: Option<Recalled>,
    /// In story order, the superseded too: those about it, and the secrets that it knows.
    pub facts: Vec<KnownFact>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct EntityCard {
    pub name: String,
    pub path: String,
    pub notes: String,
}

/// A character who appears in the same chapters.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Companion {
    pub name: String,
    pub chapters: u32,
}

impl EntityPage {
    pub fn state_after(&self, chapter: ChapterNumber) -> Vec<&Turn> {
        self.entity.state_after(chapter, &self.fields, &self.history)
    }
}

impl Book {
    pub fn entity_page(&self, entity: Entity) -> Result<EntityPage> {
        let book = self.snapshot()?;
        let cards = cards_of(&book, &entity)?;
        let pins = pinned_slots(&book);
        let last_finished = last_finished_chapter(&book);
        let presence = Presence::of(&book)?;
        let census = &presence.census;
        let entity = presence.census.known(&entity)?;
        let seen = presence.seen(&entity);
        let is_thing = !matches!(entity.scope, Scope::Characters | Scope::World);
        let is_its_own =
            |turn: &&Turn| entity.owns(&turn.slot) || (is_thing && census.roll.moved_in(turn).contains(&&entity));
        let mut history: Vec<_> = census.history.iter().filter(is_its_own).cloned().collect();
        mark_rewritten(&self.snapshot()?, &mut history);
        let kin = census.cast.merges().kin(entity.scope, &entity.name);
        let knows = |fact: &KnownFact| !is_thing && fact.knowers.iter().any(|knower| knower.name == entity.name);
        let facts = still_said(&book, book.facts().iter().filter(|fact| fact.about == entity || knows(fact)));
        // Facts from long after its first chapters are no first description: those chapters may not have been read.
        let is_early = |own: &Recalled| seen.partition_point(|chapter| *chapter < own.chapter) < EARLY_SIGHTINGS;
        let noted = noted_description(&book, &entity, &facts).filter(is_early);
        Ok(EntityPage {
            first_description: noted.or_else(|| first_description(&book, &entity, seen)),
            last_sighting: last_sighting(&book, &entity, seen),
            facts,
            aliases: census.aliases_of(&entity),
            tags: presence.card_of(&entity).map(|card| card.tags.clone()).unwrap_or_default(),
            merged: kin.into_iter().skip(1).map(str::to_owned).collect(),
            cards,
            written: presence.written,
            last_finished,
            fields: census.fields_of(&entity),
            pinned: pins.into_iter().filter(|slot| entity.owns(slot)).map(|slot| slot.field).collect(),
            history,
            stretches: stretches(seen),
            chapters: seen.len() as u32,
            ties: memory::ties(&entity, &census.cast, &census.roll, &census.history),
            companions: companions(&presence, &entity),
            entity,
        })
    }
}

/// The book's last chapter is being written until it is finalized or published, and so is any empty one before it.
fn last_finished_chapter(book: &Snapshot) -> Option<ChapterNumber> {
    let closed = book.last_finalized().max(book.config.published);
    let mut entries = book.readable_chapters();
    entries.pop_if(|last| Some(last.key.number) > closed);
    entries.iter().rfind(|entry| entry.length > 0).map(|entry| entry.key.number)
}

fn cards_of(book: &Snapshot, entity: &Entity) -> Result<Vec<EntityCard>> {
    if entity.scope != Scope::Characters {
        return Ok(Vec::new());
    }
    let cast = book.cast();
    let mut own = book.cards();
    let name = cast.canonical(&entity.name);
    own.retain(|(_, card)| cast.canonical(&card.name) == name);
    own.sort_by_key(|(_, card)| card.name != name);
    let mut found = Vec::new();
    for (path, card) in own {
        let notes = source::with_lf(cards::notes(&book.read(&path)?.unwrap_or_default()));
        found.push(EntityCard { name: card.name, path: path.to_string(), notes });
    }
    Ok(found)
}

fn companions(presence: &Presence, entity: &Entity) -> Vec<Companion> {
    let own = presence.seen(entity);
    let shared =
        |other: &Entity| presence.seen(other).iter().filter(|chapter| own.binary_search(chapter).is_ok()).count();
    let others = presence.census.roll.entities().filter(|other| other.scope == Scope::Characters && *other != entity);
    let mut all: Vec<_> =
        others.map(|other| Companion { name: other.name.clone(), chapters: shared(other) as u32 }).collect();
    all.sort_by_key(|companion| Reverse(companion.chapters));
    all.into_iter().take_while(|companion| companion.chapters > 0).take(MOST_COMPANIONS).collect()
}
