//! Who appears in which chapters. It reads the whole book, so it is asked for apart from the dashboard.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, ChapterRange, Result};
use rayon::prelude::*;
use serde::Serialize;
use specta::Type;

use crate::Book;
use crate::index::ChapterEntry;

/// As many rows as a chart has room for.
const SHOWN: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Appearances {
    pub name: String,
    /// The unbroken stretches of chapters that name the character.
    pub stretches: Vec<ChapterRange>,
}

impl Book {
    /// The characters with a card who are named in the most chapters, those first.
    pub async fn appearances(&self) -> Result<Vec<Appearances>> {
        let mut desk = self.look().await?;
        let cast = desk.cast().await?;
        if cast.cards().is_empty() {
            return Ok(Vec::new());
        }
        let entries = desk.numbered_chapters().await?;
        // A save need not wait for this, and any change makes the window ask again.
        drop(desk);
        let store = &self.store;
        let named_in = |entry: &ChapterEntry| {
            let mentions = cast.mentions(ChapterText::parse(&entry.text(store)?).prose());
            Ok(mentions.iter().map(|mention| mention.card.name.as_str()).collect())
        };
        let named: Vec<HashSet<&str>> = entries.par_iter().map(named_in).collect::<Result<_>>()?;
        let mut chapters_of: BTreeMap<&str, Vec<ChapterNumber>> = BTreeMap::new();
        for (entry, names) in entries.iter().zip(named) {
            names.into_iter().for_each(|name| chapters_of.entry(name).or_default().push(entry.key.number));
        }
        let mut people: Vec<_> = chapters_of.into_iter().collect();
        people.sort_by_key(|(_, chapters)| Reverse(chapters.len()));
        let shown = people.into_iter().take(SHOWN);
        Ok(shown
            .map(|(name, chapters)| Appearances { name: name.to_owned(), stretches: stretches(&chapters) })
            .collect())
    }
}

fn stretches(chapters: &[ChapterNumber]) -> Vec<ChapterRange> {
    let unbroken = chapters.chunk_by(|a, b| b.since(*a) == 1);
    unbroken.filter_map(|stretch| Some(ChapterRange(*stretch.first()?, *stretch.last()?))).collect()
}
