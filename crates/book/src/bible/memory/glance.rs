//! What the story remembers of the name at a place in the text.

use fumai_story::memory::{self, Entity, Tie};
use fumai_story::replay::{Scope, Turn};
use fumai_text::offset::Span;

use super::census::take_census;
use super::rewritten::mark_rewritten;
use super::sightings::finder;
use crate::manuscript::Page;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Glance {
    /// Where the name stands in the line.
    pub span: Span,
    pub entity: Entity,
    pub aliases: Vec<String>,
    /// The turn that gave each field its value at the chapter's end.
    pub state: Vec<Turn>,
    /// For a thing: who holds it, is there or belongs to it.
    pub ties: Vec<Tie>,
}

impl Book {
    /// Of the longest name in `line` that `place` touches. The line need not be saved yet.
    pub fn glance(&self, chapter: ChapterNumber, line: &str, place: Span) -> Result<Option<Glance>> {
        let book = self.snapshot()?;
        let census = take_census(&book);
        let page = Page::read(&book, chapter).ok();
        let prose = page.as_ref().map_or(line, Page::prose);
        let names = census.roll.entities().flat_map(|entity| census.cast.names_of(entity));
        let names = finder(names.filter(|name| line.contains(name)));
        let place = place.bytes_in(line);
        let mentions = [census.cast.mentions_in(line, prose), names.mentions_in(line, prose)].concat();
        let mut mentions = mentions.into_iter().map(|found| found.bytes);
        let Some(bytes) = mentions.rfind(|bytes| bytes.start < place.end && place.start < bytes.end) else {
            return Ok(None);
        };
        let Some(entity) = census.roll.named(&line[bytes.clone()]).first() else { return Ok(None) };

        let held = entity.state_after(chapter, &census.fields_of(entity), &census.history);
        let mut state: Vec<_> = held.into_iter().cloned().collect();
        mark_rewritten(&book, &mut state);
        let mut ties = Vec::new();
        if entity.scope != Scope::Characters {
            ties = memory::ties(entity, &census.cast, &census.roll, &census.history);
            ties.retain(|tie| tie.inward && tie.holds_after(chapter));
        }
        let span = Span::of(line, bytes);
        let aliases = census.aliases_of(entity);
        Ok(Some(Glance { span, entity: entity.clone(), aliases, state, ties }))
    }
}
