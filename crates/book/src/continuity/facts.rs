//! Gathers what the rules about the dead, ranks, items and threads hold a chapter against.

use std::collections::{BTreeSet, HashMap};

use fumai_story::continuity::Slip;
use fumai_story::continuity::facts::{self, Gist, Inquiry, Lore, Topic};
use fumai_story::continuity::payoff::Plantings;
use fumai_story::documents::threads::ThreadStatus;
use fumai_story::mishap::findings_of;
use fumai_story::reading::{Op, counted};
use fumai_story::replay::{Effect, StateChange};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, Result, line};
use rayon::prelude::*;
use serde_json::json;

use crate::desk::{Desk, STANDING};
use crate::layout;
use crate::review::Page;
use crate::store::BookPath;

impl Desk {
    pub(super) async fn slips_of_fact(&mut self, pages: &[&Page]) -> Result<Vec<Vec<Slip>>> {
        let Some(first) = pages.first() else { return Ok(Vec::new()) };
        let ops: Vec<_> = pages.iter().map(|page| self.counted_ops(page)).collect();
        let (cast, changes) = (self.cast().await?, self.changes_bearing_on(pages, &ops).await?);
        // A file that cannot be read is among the book's problems, and must not stop the check.
        let world = self.read(&layout::fixed(layout::WORLD)).ok().flatten().unwrap_or_default();
        let lore = Lore::new(&cast, &world, &changes);
        let staged: Vec<_> =
            pages.par_iter().zip(&ops).map(|(page, ops)| lore.stage(page.chapter, page.prose(), ops)).collect();
        let mut gists = Vec::new();
        for topic in Topic::ALL.into_iter().filter(|topic| !lore.wanted(*topic, &staged).is_empty()) {
            gists.push((
                topic,
                self.index().await?.rows::<Gist>("WHERE topic = ? ORDER BY chapter", json!([topic])).await?,
            ));
        }
        let mut inquiry = Inquiry::open(&lore, &staged, &gists);
        self.hear_chapters(&mut inquiry, pages).await?;
        let mut found = inquiry.close();

        let (threads, events) = (self.thread_rows().await?, self.thread_events().await?);
        let plantings = Plantings::new(&cast, &threads, &events, first.chapter);
        for (slips, staged) in found.iter_mut().zip(&staged) {
            slips.extend(findings_of(|| plantings.slips(staged, |chapter, id| self.planting_quote(chapter, id))));
        }
        Ok(found)
    }

    /// The changes to the people whom the pages or their ops name, and to every item.
    async fn changes_bearing_on(&mut self, pages: &[&Page], ops: &[Vec<Op>]) -> Result<Vec<StateChange>> {
        let cast = self.cast().await?;
        let mentions = pages.par_iter().flat_map_iter(|page| cast.mentions(page.prose()));
        let mut named: BTreeSet<_> = mentions.map(|mention| mention.card.name.clone()).collect();
        named.extend(ops.iter().flatten().filter_map(|op| match op.effect().ok()? {
            Effect::State { slot, .. } => Some(slot.entity),
            Effect::Thread { .. } => None,
        }));
        let spellings: Vec<_> = named.iter().flat_map(|name| cast.spellings(name)).collect();
        let clause = format!(
            "AS own INDEXED BY state_changes_field WHERE field IN (SELECT value FROM json_each(?))
             AND (entity IN (SELECT value FROM json_each(?)) OR doc ->> '$.slot.scope' = 'items' OR doc ->> 'action' = 'remove')
             AND {STANDING} ORDER BY chapter, corrected, rowid"
        );
        self.index().await?.rows(&clause, json!([facts::fields(), spellings])).await
    }

    /// Of the chapter's pending reading, else its record's, with the author's own.
    fn counted_ops(&mut self, page: &Page) -> Vec<Op> {
        let pending = self.pending(page.chapter).ok().flatten().map(|pending| pending.reading);
        let reading = pending.or_else(|| Some(self.record(page.chapter).ok()??.reading)).unwrap_or_default();
        counted(&reading.settled(page.prose(), &self.annotations(page.chapter).unwrap_or_default()).ops)
            .cloned()
            .collect()
    }

    async fn hear_chapters(&mut self, inquiry: &mut Inquiry<'_>, pages: &[&Page]) -> Result<()> {
        let Some(span) = inquiry.span() else { return Ok(()) };
        let at_hand: HashMap<_, _> = pages.iter().map(|page| (page.chapter, page.prose())).collect();
        let sql = "SELECT json_array(number, file) AS doc FROM chapters WHERE extra = 0 AND number BETWEEN ? AND ?
                   ORDER BY number, length(file), file";
        let mut files: Vec<(ChapterNumber, BookPath)> = self.index().await?.select(sql, json!(span)).await?;
        files.dedup_by_key(|(chapter, _)| *chapter);
        for (chapter, path) in files {
            if !inquiry.wants(chapter) {
                continue;
            }
            if let Some(prose) = at_hand.get(&chapter) {
                inquiry.hear(chapter, prose);
            } else if let Ok(Some(text)) = self.read(&path) {
                inquiry.hear(chapter, ChapterText::parse(&line::with_line_ends(&text, "\n")).prose());
            }
        }
        Ok(())
    }

    fn planting_quote(&mut self, chapter: ChapterNumber, id: &str) -> Option<String> {
        let reading = match self.record(chapter).ok()? {
            Some(record) => record.reading,
            None => self.pending(chapter).ok()??.reading,
        };
        let planting = Effect::Thread { thread: id.to_owned(), status: ThreadStatus::Planted };
        counted(&reading.ops)
            .find(|op| op.effect().is_ok_and(|effect| effect == planting))
            .map(|op| op.citation.quote.clone())
    }
}
