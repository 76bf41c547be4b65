//! What the story has established, and the rules that hold a chapter against it.
//!
//! Facts come from cards, records and the plain statements in earlier prose, of which the index keeps a [`Gist`]. A
//! passage that disagrees with one is only a suspicion, until an [`Inquiry`] has read the chapters in between.

mod gist;
mod inquiry;
mod recorded;
#[cfg(test)]
pub(super) mod trial;

use std::ops::Range;

use fumai_text::quote::QuoteFinder;
use fumai_text::{ChapterNumber, Phrase, phrase};

pub use gist::{Gist, Topic};
pub use inquiry::Inquiry;
pub(super) use inquiry::{Heard, Matter, Suspicion};
pub(super) use recorded::FIELDS;
pub use recorded::fields;

use super::item::{self, Loss, Use};
use super::rank::{self, Ladders, Rank, Stated};
use super::telling::{Scene, WordList};
use super::{Witness, dead};
use crate::cast::{Cast, Mention};
use crate::reading::Op;
use crate::replay::StateChange;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Origin {
    /// A card that does not say when it holds. An imported one may describe the story's end.
    UndatedCard,
    Prose,
    Record,
    Card,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Source {
    /// It holds from this chapter's end.
    pub chapter: ChapterNumber,
    pub origin: Origin,
    pub quote: String,
}

impl Source {
    pub fn is_guess(&self) -> bool {
        self.origin <= Origin::Prose
    }

    fn told_in(&self) -> Option<ChapterNumber> {
        matches!(self.origin, Origin::Prose | Origin::Record).then_some(self.chapter)
    }

    pub fn witness(&self) -> Witness {
        Witness { chapter: self.told_in(), quote: self.quote.clone() }
    }

    /// For the middle of a message.
    pub fn place(&self) -> Phrase {
        match self.told_in() {
            Some(chapter) => phrase!("在第{chapter}章", "in chapter {chapter}"),
            None => phrase!("在人物卡上", "on the card"),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Claim {
    Died,
    /// A body or a grave is seen.
    Mourned,
    Alive,
    Ranked {
        rank: Rank,
        is_new: bool,
    },
    Weakened,
    Lost(Loss),
    /// By this person, or by anyone.
    Held(Option<String>),
}

#[derive(Debug, Clone)]
pub(super) struct Fact {
    /// A person or an item.
    pub subject: String,
    pub claim: Claim,
    pub source: Source,
}

/// What a book knows apart from its prose.
pub struct Lore<'a> {
    pub(super) cast: &'a Cast,
    pub(super) ladders: Ladders,
    /// The items that cards and records name.
    pub(super) items: WordList,
    facts: Vec<Fact>,
}

/// A chapter to be checked, with what happens in it.
pub struct Staged<'a> {
    pub(super) chapter: ChapterNumber,
    pub(super) scene: Scene<'a>,
    pub(super) ops: &'a [Op],
    pub(super) actors: Vec<Mention<'a>>,
    pub(super) ranks: Vec<Stated>,
    pub(super) uses: Vec<Use>,
}

impl<'a> Lore<'a> {
    /// `world` may list the book's ranks. `changes` are in story order; only those to the [`fields`] matter.
    pub fn new(cast: &'a Cast, world: &str, changes: &[StateChange]) -> Self {
        let ladders = Ladders::of(world);
        let facts = recorded::facts(cast, &ladders, changes);
        let items = facts.iter().filter(|fact| matches!(fact.claim, Claim::Lost(_) | Claim::Held(_)));
        let items = items.map(|fact| fact.subject.clone()).filter(|name| name.chars().count() > 1).collect();
        Self { cast, ladders, items, facts }
    }

    /// `ops` are those of the chapter's reading that count.
    pub fn stage(&self, chapter: ChapterNumber, prose: &'a str, ops: &'a [Op]) -> Staged<'a> {
        let scene = Scene::of(prose, self.cast);
        let (actors, uses) = (dead::actors(&scene).cloned().collect(), item::uses(&scene, &self.items));
        let ranks = rank::stated(&scene, &self.ladders);
        let mut staged = Staged { chapter, scene, ops, actors, ranks, uses };
        staged.ranks.extend(rank::set_by_ops(&staged, self));
        staged
    }

    /// The words that an earlier passage must hold to bear on these chapters.
    pub fn wanted(&self, topic: Topic, chapters: &[Staged]) -> Vec<String> {
        let mut subjects: Vec<&str> = Vec::new();
        for staged in chapters {
            match topic {
                Topic::Life => subjects.extend(staged.actors.iter().map(|name| name.card.name.as_str())),
                Topic::Rank => subjects.extend(staged.ranks.iter().map(|stated| stated.who.as_str())),
                Topic::Item => subjects.extend(staged.uses.iter().flat_map(Use::names)),
            }
        }
        subjects.sort_unstable();
        subjects.dedup();
        subjects.into_iter().flat_map(|subject| self.cast.spellings(subject)).map(str::to_owned).collect()
    }
}

impl Staged<'_> {
    /// Where an op's quotation stands; for an op without one, where `subject` is first named, or the chapter's opening.
    pub(super) fn place_of(&self, op: &Op, subject: &str) -> Range<usize> {
        let quoted = QuoteFinder::new(self.scene.prose).find(&op.citation.quote);
        quoted.unwrap_or_else(|| self.scene.sentence(self.scene.prose.find(subject).unwrap_or(0)))
    }
}
