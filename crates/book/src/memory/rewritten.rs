//! Values that rest on a sentence which their chapter no longer has.

use fumai_story::replay::{Turn, ValueOrigin};
use fumai_text::quote::QuoteFinder;
use fumai_text::{ChapterNumber, Result};
use serde_json::json;

use crate::desk::Desk;

impl Desk {
    /// Only a record outlasts its sentences, so only chapters that have changed since they were finalized are read.
    pub(super) async fn mark_rewritten(&mut self, turns: &mut [Turn]) -> Result<()> {
        let is_quoted = |turn: &Turn| turn.origin == ValueOrigin::Record && !turn.quote.is_empty();
        let chapters: Vec<_> = turns.iter().filter(|turn| is_quoted(turn)).filter_map(|turn| turn.chapter).collect();
        let sql = "SELECT DISTINCT chapter AS doc FROM readings JOIN chapters ON number = chapter AND extra = 0
                   WHERE chapter IN (SELECT value FROM json_each(?))
                   AND NOT pending AND readings.prose_hash != chapters.prose_hash";
        for chapter in self.index().await?.select::<ChapterNumber>(sql, json!([chapters])).await? {
            // A chapter that cannot be read is among the book's problems.
            let Ok(page) = self.page_of(chapter).await else { continue };
            let finder = QuoteFinder::new(page.prose());
            for turn in turns.iter_mut().filter(|turn| turn.chapter == Some(chapter) && is_quoted(turn)) {
                turn.rewritten = finder.find(&turn.quote).is_none();
            }
        }
        Ok(())
    }
}
