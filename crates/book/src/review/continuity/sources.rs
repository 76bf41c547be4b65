//! Gathers what the continuity rules know of the book, and runs them.

use fumai_story::cast::Cast;
use fumai_story::continuity::{self, Background, Backlist, Context, PetPhrase, Slip, Sources};
use fumai_story::prose::Prose;
use fumai_story::reading::{Op, counted};
use fumai_story::replay::{Scope, StateChange};
use rayon::prelude::*;

use super::verification::standing_contradictions;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::index::Sketch;
use crate::storage::snapshot::Prefer;

fn prose_in(file: &str) -> String {
    ChapterText::parse(file).plain_prose()
}

impl Book {
    /// The turns of phrase that the narration uses most.
    pub fn pet_phrases(&self) -> Result<Vec<PetPhrase>> {
        let book = self.snapshot()?;
        let read = |entry: &ChapterEntry| Some((entry.key.number, prose_in(&book.text(&entry.path).ok()?)));
        let chapters: Vec<_> = book.numbered_chapters(ChapterRange::ALL).par_iter().filter_map(read).collect();
        Ok(continuity::pet_phrases(&chapters, &book.cast()))
    }
}

/// For each of the pages, every place that the rules find, dismissed or not.
pub(super) fn all_slips(book: &Snapshot, pages: &[&Page]) -> Vec<Vec<Slip>> {
    let cast = book.cast();
    let checked: Vec<_> = pages.iter().map(|page| page.prose()).collect();
    let parsed: Vec<_> = checked.par_iter().map(|text| Prose::parse(text, &cast)).collect();
    let ops: Vec<_> = pages.iter().map(|page| counted_ops(book, page)).collect();
    // A file that cannot be read is among the book's problems, and must not stop the check.
    let [world, banned_words] = [layout::WORLD, layout::BANNED_WORDS]
        .map(|name| book.read(&layout::fixed(name)).ok().flatten().unwrap_or_default());
    let changes = changes_bearing_on(book, &cast, &parsed, &ops);
    let threads = book.thread_rows();
    let thread_events = book.thread_events();

    let last = pages.last().map(|page| page.chapter).unwrap_or_default();
    let mut earlier: Vec<_> = book.index().stored::<Sketch>(..last).collect();
    // Of a chapter's two files, only the one in use.
    earlier.dedup_by(|next, kept| {
        if next.chapter == kept.chapter && book.chapter(next.chapter.into()).is_some_and(|own| own.path == next.file) {
            *kept = next;
        }
        next.chapter == kept.chapter
    });
    let sketches: Vec<_> = earlier.iter().map(|row| row.value().map_or("", |Sketch(samples)| samples)).collect();
    let backlist = Backlist::new(earlier.iter().map(|row| row.chapter), |place| {
        prose_in(&book.text(&earlier[place].file).unwrap_or_default())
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
    let background = &Background::new(sources, &checked);
    let slips = |((page, prose), ops): ((&&Page, _), &Vec<Op>)| {
        let contradictions = &standing_contradictions(book, page.chapter);
        continuity::slips(prose, &Context { chapter: page.chapter, ops, contradictions, book: background })
    };
    pages.par_iter().zip(&parsed).zip(&ops).map(slips).collect()
}

/// The changes to the people whom the chapters or their ops name, and to every item.
fn changes_bearing_on(book: &Snapshot, cast: &Cast, chapters: &[Prose<'_>], ops: &[Vec<Op>]) -> Vec<StateChange> {
    let mentions = chapters.iter().flat_map(|prose| &prose.mentions);
    let mut named: BTreeSet<_> = mentions.map(|mention| mention.card.name.clone()).collect();
    named.extend(ops.iter().flatten().filter_map(Op::slot).map(|slot| slot.entity));
    let spellings: Vec<_> = named.iter().flat_map(|name| cast.spellings(name)).collect();
    let fields = continuity::fields_read();
    book.state_changes_to(|[entity, scope, field]| {
        fields.iter().any(|read| *read == field) && (scope == Scope::Items.name() || spellings.contains(&entity))
    })
}

/// Of the chapter's pending reading, else its record's, with the author's own.
fn counted_ops(book: &Snapshot, page: &Page) -> Vec<Op> {
    let reading = book.reading(page.chapter, Prefer::Pending).map(|stored| stored.reading).unwrap_or_default();
    counted(&reading.settled(page.prose(), &book.annotations(page.chapter).unwrap_or_default()).ops).cloned().collect()
}
