//! The sentences in which an entity appears.

use std::ops::Range;

use fumai_story::cast::Cast;
use fumai_story::memory::Entity;
use fumai_story::replay::Scope;
use fumai_text::sentence;

use super::sightings::finder;
use crate::prelude::*;

/// How many characters of a long sentence are kept on either side of the name.
const REACH: usize = 60;

/// A quotation in three parts, of which the middle one is the name.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct EntityPassage {
    pub chapter: ChapterNumber,
    pub title: String,
    pub before: String,
    pub name: String,
    pub after: String,
}

impl Book {
    /// The first sentence that names the entity in each of `chapters` that has one.
    pub fn entity_passages(&self, entity: Entity, chapters: Vec<ChapterNumber>) -> Result<Vec<EntityPassage>> {
        let book = self.snapshot()?;
        let cast = book.cast();
        let mut passages = Vec::new();
        for chapter in chapters {
            let Some(entry) = book.chapter(chapter.into()) else { continue };
            let text = book.text(&entry.path)?;
            let prose = ChapterText::parse(&text).prose();
            let Some(name) = names_in(&cast, &entity, prose).into_iter().next() else { continue };
            let whole = sentence::around(prose, name.clone());
            let before = &prose[whole.start..name.start];
            passages.push(EntityPassage {
                chapter,
                title: entry.title,
                before: before.chars().skip(before.chars().count().saturating_sub(REACH)).collect(),
                after: prose[name.end..whole.end].chars().take(REACH).collect(),
                name: prose[name].to_owned(),
            });
        }
        Ok(passages)
    }
}

/// Where the prose has any name of the entity.
pub(super) fn names_in(cast: &Cast, entity: &Entity, prose: &str) -> Vec<Range<usize>> {
    match cast.resolve(&entity.name).filter(|_| entity.scope == Scope::Characters) {
        Some(card) => {
            cast.mentions(prose).into_iter().filter(|own| own.card.name == card.name).map(|own| own.bytes).collect()
        }
        None => finder(cast.names_of(entity)).mentions(prose).into_iter().map(|found| found.bytes).collect(),
    }
}
