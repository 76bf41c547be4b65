//! Values and facts that rest on a sentence which their chapter no longer has. Only a record outlasts its sentences, so
//! only chapters that have changed since they were finalized are read.

use fumai_story::memory::KnownFact;
use fumai_story::replay::{Turn, ValueOrigin};
use fumai_text::quote::QuoteFinder;

use crate::manuscript::Page;
use crate::prelude::*;

pub(super) fn mark_rewritten(book: &Snapshot, turns: &mut [Turn]) {
    let quoted = |turn: &Turn| turn.chapter.filter(|_| turn.origin == ValueOrigin::Record);
    let gone = quotations_gone(book, turns.iter().map(|turn| (quoted(turn), turn.quote.as_str())));
    gone.into_iter().for_each(|place| turns[place].rewritten = true);
}

/// Those of the facts that the prose still bears out.
pub(crate) fn still_said<'a>(book: &Snapshot, facts: impl IntoIterator<Item = &'a KnownFact>) -> Vec<KnownFact> {
    let facts: Vec<_> = facts.into_iter().collect();
    let gone = quotations_gone(book, facts.iter().map(|fact| (Some(fact.chapter), fact.quote.as_str())));
    facts.into_iter().enumerate().filter(|(place, _)| !gone.contains(place)).map(|(_, fact)| fact.clone()).collect()
}

fn quotations_gone<'a>(book: &Snapshot, all: impl Iterator<Item = (Option<ChapterNumber>, &'a str)>) -> HashSet<usize> {
    let mut by_chapter = BTreeMap::<_, Vec<_>>::new();
    for (place, (chapter, quote)) in all.enumerate() {
        if let Some(chapter) = chapter.filter(|_| !quote.is_empty()) {
            by_chapter.entry(chapter).or_default().push((place, quote));
        }
    }
    by_chapter.retain(|chapter, _| book.records(chapter..=chapter).any(|own| book.is_stale(own)));
    let mut gone = HashSet::new();
    for (chapter, quotes) in by_chapter {
        // A chapter that cannot be read is among the book's problems.
        let Ok(page) = Page::read(book, chapter) else { continue };
        let finder = QuoteFinder::new(page.prose());
        gone.extend(quotes.into_iter().filter(|(_, quote)| finder.find(quote).is_none()).map(|(place, _)| place));
    }
    gone
}
