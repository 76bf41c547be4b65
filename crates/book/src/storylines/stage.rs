//! Each written chapter's storyline and leaks, from one reading of the prose.

use std::collections::HashMap;

use fumai_story::annotations::Annotations;
use fumai_story::documents::storylines::Storyline;
use fumai_story::summary::{self, Roster};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, Result};
use rayon::prelude::*;
use serde_json::json;

use super::ChapterLeak;
use crate::desk::{Desk, text_of};
use crate::index::ChapterEntry;
use crate::{Book, json, layout};

/// A record comes after its chapter's pending reading, and so wins.
const READINGS: &str = "
    SELECT json_array(chapter, json_array(storyline, readings.doc ->> 'high_leak')) AS doc
    FROM readings ORDER BY chapter, pending DESC";

pub(super) struct Scene {
    pub chapter: ChapterNumber,
    pub storyline_id: String,
    pub is_guess: bool,
    pub leak: Option<ChapterLeak>,
}

impl Book {
    /// Gives up the desk before it reads the prose, so that a save need not wait.
    pub(super) async fn scenes(&self, mut desk: Desk, storylines: &[Storyline]) -> Result<Vec<Scene>> {
        let (cast, mut entries) = (desk.cast().await?, desk.numbered_chapters().await?);
        let readings: Vec<(ChapterNumber, (String, Option<String>))> =
            desk.index().await?.select(READINGS, json!([])).await?;
        drop(desk);
        entries.retain(|entry| entry.length > 0);
        let (readings, roster) = (readings.into_iter().collect::<HashMap<_, _>>(), Roster::new(storylines, &cast));
        let scene = |entry: &ChapterEntry| {
            let chapter = entry.key.number;
            let text = if storylines.len() > 1 { entry.text(&self.store)? } else { String::new() };
            let (prose, reading) = (ChapterText::parse(&text).prose(), readings.get(&chapter));
            let said = reading.map(|(id, _)| id.clone()).or_else(|| self.chosen_storyline(chapter));
            let id = said.as_ref().map_or_else(|| roster.likeliest(prose), |id| summary::storyline_id(storylines, id));
            let leaks = roster.leaks(chapter, prose, id, reading.and_then(|(_, detail)| detail.as_deref()));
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

    /// The author may place a chapter that has no reading yet. Annotations that do not parse are reported elsewhere.
    fn chosen_storyline(&self, chapter: ChapterNumber) -> Option<String> {
        let path = layout::annotations(chapter);
        let text = text_of(&path, self.store.read(&path).ok()?.as_deref()).ok()??;
        json::parse::<Annotations>(&path, &text).ok()?.storyline_id
    }
}
