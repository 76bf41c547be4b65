//! Gathers what the continuity rules know of the book, and runs them.

use std::collections::BTreeSet;
use std::sync::Arc;

use fumai_story::cast::Cast;
use fumai_story::continuity::{self, Background, Backlist, Context, PetPhrase, Slip, Sources};
use fumai_story::prose::Prose;
use fumai_story::reading::{Op, counted};
use fumai_story::replay::{Effect, StateChange};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, ChapterRange, Result, line};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::desk::{Desk, STANDING, text_in};
use crate::index::{ChapterEntry, Sketch, cached};
use crate::review::Page;
use crate::store::BookPath;
use crate::{Book, layout};

/// A chapter's file, its encoding and its samples.
#[derive(Deserialize)]
struct Sketched {
    path: BookPath,
    encoding: Option<String>,
    sketch: Sketch,
}

fn prose_in(file: &str) -> String {
    line::with_line_ends(ChapterText::parse(file).prose(), "\n")
}

impl Book {
    /// The turns of phrase that the narration uses most.
    pub async fn pet_phrases(&self) -> Result<Vec<PetPhrase>> {
        let mut desk = self.look().await?;
        let cast = desk.cast().await?;
        let entries = desk.chapter_files(ChapterRange(ChapterNumber(0), ChapterNumber::MAX)).await?;
        let store = desk.store();
        let read = |entry: &ChapterEntry| Some((entry.key.number, prose_in(&entry.text(store).ok()?)));
        let chapters: Vec<_> = entries.par_iter().filter(|entry| entry.key.extra == 0).filter_map(read).collect();
        drop(desk);
        Ok(continuity::pet_phrases(&chapters, &cast))
    }
}

impl Desk {
    /// For each of the pages, every place that the rules find, dismissed or not.
    pub(super) async fn all_slips(&mut self, pages: &[&Page]) -> Result<Vec<Vec<Slip>>> {
        let cast = self.cast().await?;
        let checked: Vec<_> = pages.iter().map(|page| page.prose()).collect();
        let parsed: Vec<_> = checked.par_iter().map(|text| Prose::parse(text, &cast)).collect();
        let ops: Vec<_> = pages.iter().map(|page| self.counted_ops(page)).collect();
        // A file that cannot be read is among the book's problems, and must not stop the check.
        let [world, banned_words] = [layout::WORLD, layout::BANNED_WORDS]
            .map(|name| self.read(&layout::fixed(name)).ok().flatten().unwrap_or_default());
        let changes = self.changes_bearing_on(&cast, &parsed, &ops).await?;
        let threads = self.thread_rows().await?;
        let thread_events = self.thread_events().await?;

        let sketched = self.sketches().await?;
        let last = pages.last().map(|page| page.chapter).unwrap_or_default();
        let earlier = &sketched[..sketched.partition_point(|row| row.sketch.chapter < last)];
        let sketches: Vec<_> = earlier.iter().map(|row| row.sketch.samples.as_str()).collect();
        let store = self.store();
        let backlist = Backlist::new(earlier.iter().map(|row| row.sketch.chapter), |place| {
            let Sketched { path, encoding, .. } = &earlier[place];
            prose_in(&text_in(store, path, encoding.as_deref()).unwrap_or_default())
        });

        let sources = Sources {
            cast: &cast,
            world: &world,
            banned_words: &banned_words,
            changes: &changes,
            threads: &threads,
            thread_events: &thread_events,
            backlist,
            sketches: &sketches,
        };
        let book = &Background::new(sources, &checked);
        let chapters = pages.par_iter().zip(&parsed).zip(&ops);
        Ok(chapters
            .map(|((page, prose), ops)| continuity::slips(prose, &Context { chapter: page.chapter, ops, book }))
            .collect())
    }

    /// The changes to the people whom the chapters or their ops name, and to every item.
    async fn changes_bearing_on(
        &mut self,
        cast: &Cast,
        chapters: &[Prose<'_>],
        ops: &[Vec<Op>],
    ) -> Result<Vec<StateChange>> {
        let mentions = chapters.iter().flat_map(|prose| &prose.mentions);
        let mut named: BTreeSet<_> = mentions.map(|mention| mention.card.name.clone()).collect();
        named.extend(ops.iter().flatten().filter_map(|op| match op.effect().ok()? {
            Effect::State { slot, .. } => Some(slot.entity),
            Effect::Thread { .. } => None,
        }));
        let spellings: Vec<_> = named.iter().flat_map(|name| cast.spellings(name)).collect();
        let clause = format!(
            "AS own INDEXED BY state_changes_field WHERE field IN (SELECT value FROM json_each(?))
             AND (entity IN (SELECT value FROM json_each(?)) OR scoped_field LIKE 'items.%')
             AND {STANDING} ORDER BY chapter, corrected, rowid"
        );
        self.index().await?.rows(&clause, json!([continuity::fields_read(), spellings])).await
    }

    /// Of the chapter's pending reading, else its record's, with the author's own.
    fn counted_ops(&mut self, page: &Page) -> Vec<Op> {
        let pending = self.pending(page.chapter).ok().flatten().map(|pending| pending.reading);
        let reading = pending.or_else(|| Some(self.record(page.chapter).ok()??.reading)).unwrap_or_default();
        counted(&reading.settled(page.prose(), &self.annotations(page.chapter).unwrap_or_default()).ops)
            .cloned()
            .collect()
    }

    /// In reading order.
    async fn sketches(&mut self) -> Result<Arc<Vec<Sketched>>> {
        // Joined as text and sorted here, since SQLite would parse and copy each long row to do either.
        let sql = "SELECT '[' || json_quote(file) || ',' || json_quote(encoding) || ',' || doc || ']' AS doc
                   FROM sketches JOIN files ON path = file";
        Ok(cached!(self, {
            let mut rows: Vec<Sketched> = self.index().await?.select(sql, json!([])).await?;
            rows.sort_by_cached_key(|row| (row.sketch.chapter, row.path.as_str().len(), row.path.clone()));
            rows.dedup_by_key(|row| row.sketch.chapter);
            rows
        }))
    }
}
