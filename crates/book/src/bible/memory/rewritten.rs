//! Values that rest on a sentence which their chapter no longer has.

use fumai_story::replay::{Turn, ValueOrigin};
use fumai_text::quote::QuoteFinder;

use crate::manuscript::Page;
use crate::prelude::*;

/// Only a record outlasts its sentences, so only chapters that have changed since they were finalized are read.
pub(super) fn mark_rewritten(book: &Snapshot, turns: &mut [Turn]) {
    let is_quoted = |turn: &Turn| turn.origin == ValueOrigin::Record && !turn.quote.is_empty();
    let chapters: BTreeSet<_> = turns.iter().filter(|turn| is_quoted(turn)).filter_map(|turn| turn.chapter).collect();
    for chapter in chapters.into_iter().filter(|&chapter| book.records(chapter..=chapter).any(|own| book.is_stale(own)))
    {
        // A chapter that cannot be read is among the book's problems.
        let Ok(page) = Page::read(book, chapter) else { continue };
        let finder = QuoteFinder::new(page.prose());
        for turn in turns.iter_mut().filter(|turn| turn.chapter == Some(chapter) && is_quoted(turn)) {
            turn.rewritten = finder.find(&turn.quote).is_none();
        }
    }
}
