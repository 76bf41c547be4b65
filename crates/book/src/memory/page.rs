//! One entity's page. It holds the whole story, so that turning to another chapter asks nothing more.

use std::cmp::Reverse;

use fumai_story::documents::cards;
use fumai_story::memory::{self, Entity, Tie};
use fumai_story::replay::{Scope, Turn};
use fumai_text::{ChapterNumber, ChapterRange, Result, source};
use serde::Serialize;
use specta::Type;

use super::sightings::{Survey, stretches};
use crate::Book;
use crate::desk::Desk;

const MOST_COMPANIONS: usize = 6;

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
    pub async fn entity_page(&self, entity: Entity) -> Result<EntityPage> {
        let mut desk = self.look().await?;
        let (cards, pins) = (desk.cards_of(&entity).await?, desk.pins().await?);
        let last_finished = desk.last_finished().await?;
        let survey = self.survey(desk).await?;
        let (census, entity) = (&survey.census, survey.census.known(&entity)?);
        let seen = survey.seen(&entity);
        let is_thing = !matches!(entity.scope, Scope::Characters | Scope::World);
        let is_its_own =
            |turn: &&Turn| entity.owns(&turn.slot) || (is_thing && census.roll.moved_in(turn).contains(&&entity));
        let mut history: Vec<_> = census.history.iter().filter(is_its_own).cloned().collect();
        self.look().await?.mark_rewritten(&mut history).await?;
        Ok(EntityPage {
            aliases: census.aliases_of(&entity),
            tags: survey.card_of(&entity).map(|card| card.tags.clone()).unwrap_or_default(),
            merged: census
                .cast
                .merges()
                .kin(entity.scope, &entity.name)
                .into_iter()
                .skip(1)
                .map(str::to_owned)
                .collect(),
            cards,
            written: survey.written,
            last_finished,
            fields: census.fields_of(&entity),
            pinned: pins.into_iter().filter(|slot| entity.owns(slot)).map(|slot| slot.field).collect(),
            history,
            stretches: stretches(seen),
            chapters: seen.len() as u32,
            ties: memory::ties(&entity, &census.cast, &census.roll, &census.history),
            companions: companions(&survey, &entity),
            entity,
        })
    }
}

impl Desk {
    /// The book's last chapter is being written until it is finalized or published, and so is any empty one before it.
    async fn last_finished(&mut self) -> Result<Option<ChapterNumber>> {
        let closed = self.last_finalized().await?.max(self.config.published);
        let mut entries = self.numbered_chapters().await?;
        entries.pop_if(|last| Some(last.key.number) > closed);
        Ok(entries.iter().rfind(|entry| entry.length > 0).map(|entry| entry.key.number))
    }

    async fn cards_of(&mut self, entity: &Entity) -> Result<Vec<EntityCard>> {
        if entity.scope != Scope::Characters {
            return Ok(Vec::new());
        }
        let (cast, mut own) = (self.cast().await?, self.cards_on_file().await?);
        let name = cast.canonical(&entity.name);
        own.retain(|(_, card)| cast.canonical(&card.name) == name);
        own.sort_by_key(|(_, card)| card.name != name);
        let mut found = Vec::new();
        for (path, card) in own {
            let notes = source::with_lf(cards::notes(&self.read(&path)?.unwrap_or_default()));
            found.push(EntityCard { name: card.name, path: path.to_string(), notes });
        }
        Ok(found)
    }
}

fn companions(survey: &Survey, entity: &Entity) -> Vec<Companion> {
    let own = survey.seen(entity);
    let shared =
        |other: &Entity| survey.seen(other).iter().filter(|chapter| own.binary_search(chapter).is_ok()).count();
    let others = survey.census.roll.entities().filter(|other| other.scope == Scope::Characters && *other != entity);
    let mut all: Vec<_> =
        others.map(|other| Companion { name: other.name.clone(), chapters: shared(other) as u32 }).collect();
    all.sort_by_key(|companion| Reverse(companion.chapters));
    all.into_iter().take_while(|companion| companion.chapters > 0).take(MOST_COMPANIONS).collect()
}
