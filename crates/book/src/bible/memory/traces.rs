//! What the prose itself shows of an entity or a thread, whether or not anyone has read it.

use std::ops::Range;

use fumai_story::memory::{self, Entity, KnownFact};
use fumai_story::reading::Aspect;
use fumai_story::replay::{Moment, Scope};
use fumai_text::offset::Span;
use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::error::MemoryError;
use super::passages::names_in;
use crate::manuscript::{Recalled, recall};
use crate::prelude::*;

/// A description is looked for around so many mentions in each of so many first chapters.
const FIRST_MENTIONS: usize = 6;
const FIRST_CHAPTERS: usize = 2;
/// In characters, on either side of a name's own sentence.
const BEFORE: usize = 90;
const AFTER: usize = 110;
/// A passage touches a thread if it is among so many of the best, with this share of the best one's score.
const CANDIDATES: usize = 12;
const TOUCHES: f32 = 0.75;

impl Book {
    /// The latest passage that reads like the thread. None if there is none since its last recorded event.
    pub fn thread_trace(&self, id: &str) -> Result<Option<Recalled>> {
        let book = self.snapshot()?;
        let thread = book.threads(Moment::END).into_iter().find(|thread| thread.id == id);
        let thread = thread.ok_or_else(|| MemoryError::NoSuchThread(id.to_owned()))?;
        let mut found = recall(&book, &thread.content, None, CANDIDATES);
        let least = found.first().map_or(0.0, |best| best.score * TOUCHES);
        // The chapter of its last event is known to touch it, however few of its words it repeats.
        let touches = |own: &Recalled| own.score >= least || Some(own.chapter) == thread.last_touched;
        found.retain(|own| touches(own) && !own.marks.is_empty() && Some(own.chapter) >= thread.last_touched);
        Ok(found.into_iter().rev().max_by_key(|passage| passage.chapter))
    }
}

/// The sentence of the first of its `facts` to tell how it looks, with what stands round it.
pub(super) fn noted_description(book: &Snapshot, entity: &Entity, facts: &[KnownFact]) -> Option<Recalled> {
    facts.iter().filter(|fact| fact.about == *entity && fact.aspect == Aspect::Looks).find_map(|fact| {
        let find = |prose: &str| QuoteFinder::new(prose).find(&fact.quote).into_iter().collect();
        passages_around(book, fact.chapter, find).pop()
    })
}

/// Of the first passages that name it, the one that says most of how it looks. `seen` is in order.
pub(super) fn first_description(book: &Snapshot, entity: &Entity, seen: &[ChapterNumber]) -> Option<Recalled> {
    let chapters = seen.iter().map(|&chapter| passages_naming(book, entity, chapter)).filter(|own| !own.is_empty());
    let first = chapters.take(FIRST_CHAPTERS).flat_map(|own| own.into_iter().take(FIRST_MENTIONS));
    let looks = |own: &Recalled| if entity.scope == Scope::Characters { memory::describes(&own.text) } else { 0 };
    let cast = book.cast();
    let is_alone = |own: &Recalled| cast.mentions(&own.text).iter().all(|named| named.card.name == entity.name);
    // A later passage has to say clearly more, and of nobody else.
    first.reduce(|best, next| if looks(&next) > looks(&best) + 1 && is_alone(&next) { next } else { best })
}

pub(super) fn last_sighting(book: &Snapshot, entity: &Entity, seen: &[ChapterNumber]) -> Option<Recalled> {
    seen.iter().rev().find_map(|&chapter| passages_naming(book, entity, chapter).pop())
}

fn passages_naming(book: &Snapshot, entity: &Entity, chapter: ChapterNumber) -> Vec<Recalled> {
    passages_around(book, chapter, |prose| names_in(&book.cast(), entity, prose))
}

fn passages_around(book: &Snapshot, chapter: ChapterNumber, find: impl Fn(&str) -> Vec<Range<usize>>) -> Vec<Recalled> {
    let Some(entry) = book.index().chapter(chapter.into()) else { return Vec::new() };
    let file = book.text(&entry.path).unwrap_or_default();
    let prose = ChapterText::parse(&file).prose();
    let passage = |name: Range<usize>| {
        let mut passage = Recalled::of(entry, prose, widened(prose, name.clone()));
        let places = passage.text.match_indices(&prose[name]);
        passage.marks = places.map(|(at, name)| Span::of(&passage.text, at..at + name.len())).collect();
        passage
    };
    find(prose).into_iter().map(passage).collect()
}

/// The name's sentence, with the whole sentences of its paragraph before it and those after it that there is room for.
fn widened(prose: &str, name: Range<usize>) -> Range<usize> {
    let own = sentence::around(prose, name.clone());
    let line_start = prose[..own.start].rfind('\n').map_or(0, |at| at + 1);
    let start = name.start - sentence::last_chars(&prose[line_start..name.start], BEFORE).len();
    let end = name.end + sentence::first_chars(&prose[name.end..], AFTER).len();
    let whole = sentence::sentences(&prose[line_start..]).map(|own| line_start + own.start..line_start + own.end);
    let within: Vec<_> = whole.skip_while(|own| own.start < start).take_while(|own| own.end <= end).collect();
    let start = within.first().filter(|first| first.start <= name.start).map_or(start, |first| first.start);
    start..within.last().filter(|last| last.end >= name.end).map_or(end, |last| last.end)
}
