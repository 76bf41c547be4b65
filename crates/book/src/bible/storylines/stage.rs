//! Each written chapter's storyline and leaks, from one reading of the prose.

use fumai_story::documents::storylines::Storyline;
use fumai_story::summary::{self, Roster};
use rayon::prelude::*;

use super::ChapterLeak;
use crate::prelude::*;
use crate::storage::snapshot::Prefer;

pub(super) struct Scene {
    pub chapter: ChapterNumber,
    pub storyline_id: String,
    pub is_guess: bool,
    pub leak: Option<ChapterLeak>,
}

pub(super) fn scenes(book: &Snapshot, storylines: &[Storyline]) -> Result<Vec<Scene>> {
    let cast = book.cast();
    let roster = Roster::new(storylines, &cast);
    let mut entries = book.readable_chapters();
    entries.retain(|entry| entry.length > 0);
    let readings: HashMap<_, _> =
        book.readings(.., Prefer::Record).into_iter().map(|own| (own.pulse.chapter, own)).collect();
    let scene = |entry: &ChapterEntry| {
        let chapter = entry.key.number;
        let text = if storylines.len() > 1 { book.text(&entry.path)? } else { "".into() };
        let prose = ChapterText::parse(&text).prose();
        let reading = readings.get(&chapter);
        // The author may place a chapter that has no reading yet.
        let said =
            reading.map(|own| own.pulse.storyline_id.clone()).or_else(|| book.annotations(chapter).ok()?.storyline_id);
        let id = said.as_ref().map_or_else(|| roster.likeliest(prose), |id| summary::storyline_id(storylines, id));
        let leaks = roster.leaks(chapter, prose, id, reading.and_then(|own| own.high_leak.as_deref()));
        let is_leak = leaks.is_violation || !(leaks.converges || leaks.cross_references.is_empty());
        let leak = is_leak.then(|| ChapterLeak {
            chapter,
            title: entry.title.clone(),
            storyline: summary::storyline_name(storylines, id).to_owned(),
            violation: leaks.is_violation.then_some(leaks.detail),
            cross_references: leaks.cross_references,
        });
        Ok(Scene { chapter, storyline_id: id.to_owned(), is_guess: said.is_none() && storylines.len() > 1, leak })
    };
    entries.par_iter().map(scene).collect()
}
