//! What a rule may know besides the chapter's prose.

use std::sync::OnceLock;

use fumai_text::quote::QuoteFinder;

use super::banned_word::BannedWords;
use super::facts::Facts;
use super::rank_falls::Ladders;
use super::repeat::Sketches;
use crate::cast::Cast;
use crate::documents::threads::ThreadRow;
use crate::documents::word_list;
use crate::prelude::*;
use crate::prose::Prose;
use crate::reading::Op;
use crate::record::Contradiction;
use crate::replay::{Action, Effect, Slot, StateChange, ThreadEvent};

/// What the book supplies.
pub struct Sources<'a> {
    pub cast: &'a Cast,
    /// The text of 世界观.md.
    pub world: &'a str,
    /// The text of 禁用词.md.
    pub banned_words: &'a str,
    /// In story order. Only those to the [`fields_read`](super::fields_read) matter.
    pub changes: &'a [StateChange],
    pub threads: &'a [ThreadRow],
    /// In story order.
    pub thread_events: &'a [ThreadEvent],
    pub backlist: Backlist<'a>,
    /// The [`sketch`](super::sketch) of each chapter of the backlist.
    pub sketches: &'a [&'a str],
}

/// The sources, prepared once for all the chapters that are checked together.
pub struct Background<'a> {
    pub(super) cast: &'a Cast,
    pub(super) facts: Facts,
    pub(super) ladders: Ladders,
    pub(super) banned_words: BannedWords<'a>,
    pub(super) threads: &'a [ThreadRow],
    /// By the thread's id.
    pub(super) thread_events: HashMap<&'a str, Vec<&'a ThreadEvent>>,
    pub(super) backlist: Backlist<'a>,
    pub(super) sketches: Sketches,
}

impl<'a> Background<'a> {
    /// `checked` holds the prose of those chapters.
    pub fn new(sources: Sources<'a>, checked: &[&str]) -> Self {
        let mut thread_events: HashMap<_, Vec<_>> = HashMap::new();
        for event in sources.thread_events {
            thread_events.entry(event.thread.as_str()).or_default().push(event);
        }
        Self {
            cast: sources.cast,
            facts: Facts::new(sources.cast, sources.changes),
            ladders: Ladders::of(sources.world),
            banned_words: BannedWords::new(word_list::parse(sources.banned_words), checked),
            threads: sources.threads,
            thread_events,
            backlist: sources.backlist,
            sketches: Sketches::new(sources.sketches, checked),
        }
    }
}

pub struct Context<'a> {
    pub chapter: ChapterNumber,
    /// Those of the chapter's reading that count.
    pub ops: &'a [Op],
    /// Those whose earlier passage is still in the book, each with its present chapter.
    pub contradictions: &'a [Contradiction],
    pub book: &'a Background<'a>,
}

impl Context<'_> {
    /// The chapter's ops on the story's state, each under the name that its entity goes by.
    pub(super) fn state_ops(&self) -> impl Iterator<Item = (Slot, Action, &Op)> {
        self.ops.iter().filter_map(|op| match op.effect().ok()? {
            Effect::State { slot, action } => Some((self.book.cast.slot(&slot), action, op)),
            Effect::Thread { .. } => None,
        })
    }
}

/// Where an op's quotation stands; for an op without one, where `subject` is first named, or the chapter's opening.
pub(super) fn place_of(op: &Op, subject: &str, prose: &Prose) -> Range<usize> {
    let quoted = QuoteFinder::new(prose.text).find(&op.citation.quote);
    quoted.unwrap_or_else(|| prose.sentence_at(prose.text.find(subject).unwrap_or(0)))
}

/// A book's earlier chapters, each read only when a rule asks for it. A chapter is known by its place in the list.
pub struct Backlist<'a> {
    chapters: Vec<(ChapterNumber, OnceLock<String>)>,
    read: Box<dyn Fn(usize) -> String + Sync + 'a>,
}

impl<'a> Backlist<'a> {
    /// `chapters` are in order, and `read` gives the prose of the one at a place.
    pub fn new(chapters: impl Iterator<Item = ChapterNumber>, read: impl Fn(usize) -> String + Sync + 'a) -> Self {
        Self { chapters: chapters.map(|chapter| (chapter, OnceLock::new())).collect(), read: Box::new(read) }
    }

    pub(super) fn count_before(&self, chapter: ChapterNumber) -> usize {
        self.chapters.partition_point(|(number, _)| *number < chapter)
    }

    pub(super) fn number(&self, place: usize) -> ChapterNumber {
        self.chapters[place].0
    }

    pub(super) fn prose(&self, place: usize) -> &str {
        self.chapters[place].1.get_or_init(|| (self.read)(place))
    }
}
