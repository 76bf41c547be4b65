//! The book at a glance, and the story's state at any chapter.

use fumai_story::documents::cards::Card;
use fumai_story::ledger::{self, Amount, Debt, DebtStatus};
use fumai_story::profile::Genre;
use fumai_story::replay::{FieldState, Moment, Scope, Thread};

use crate::manuscript::problems::all_problems;
use crate::prelude::*;
use crate::storage::{Problem, Targets};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Status {
    pub title: String,
    pub genre: String,
    pub genre_label: Phrase,
    pub targets: Targets,
    pub published: Option<ChapterNumber>,
    /// Numbered chapters that have a file.
    pub chapters: u32,
    /// Those with a record, stale ones included.
    pub finalized: u32,
    pub stale: u32,
    pub length: u32,
    pub last_written: Option<ChapterNumber>,
    pub last_finalized: Option<ChapterNumber>,
    pub open_threads: u32,
    /// Open threads whose target lies in what is already written.
    pub overdue_threads: u32,
    pub debt_balance: Amount,
    pub open_debts: u32,
    pub overdue_debts: u32,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Character {
    pub name: String,
    pub aliases: Vec<String>,
    pub tags: Vec<String>,
    pub fields: Vec<FieldState>,
}

impl Book {
    pub fn status(&self) -> Result<Status> {
        let book = self.snapshot()?;
        let entries = book.chapters(ChapterRange::ALL);
        let numbered = || entries.iter().filter(|entry| entry.key.extra == 0);
        let hashes: HashMap<_, _> = book.records(..).map(|own| (own.pulse.chapter, &own.prose_hash)).collect();
        let is_as_recorded: Vec<_> =
            numbered().filter_map(|entry| Some(**hashes.get(&entry.key.number)? == entry.prose_hash)).collect();
        let last_written = book.last_written();
        let last_finalized = book.last_finalized();
        let mut threads = book.threads(Moment::END);
        threads.retain(|thread| thread.status.is_open());
        let overdue = |thread: &&Thread| thread.target.is_some_and(|target| Some(target.last()) <= last_written);
        let last = last_finalized.unwrap_or_default();
        let debts: Vec<_> = book.debts(last).into_iter().map(|debt| debt.entering(last.plus(1))).collect();
        let genre = Genre::named(&book.config.genre);
        Ok(Status {
            title: book.config.title.clone(),
            genre: genre.id.clone(),
            genre_label: Phrase::new(&genre.names[0], &genre.english),
            targets: book.config.targets,
            published: book.config.published,
            chapters: numbered().count() as u32,
            finalized: is_as_recorded.len() as u32,
            stale: is_as_recorded.iter().filter(|same| !**same).count() as u32,
            length: entries.iter().map(|entry| entry.length).sum(),
            last_written,
            last_finalized,
            open_threads: threads.len() as u32,
            overdue_threads: threads.iter().filter(overdue).count() as u32,
            debt_balance: ledger::open_total(&debts),
            open_debts: debts.iter().filter(|debt| debt.is_open()).count() as u32,
            overdue_debts: debts.iter().filter(|debt| debt.status == DebtStatus::Overdue).count() as u32,
            problems: all_problems(&book),
        })
    }

    /// Every thread as it stands at the end of chapter `at`, or of the book.
    pub fn threads(&self, at: Option<ChapterNumber>) -> Result<Vec<Thread>> {
        Ok(self.snapshot()?.threads(at.map_or(Moment::END, Moment::after)))
    }

    /// Everyone who has a card or any state, at the end of chapter `at`, or of the book.
    pub fn characters(&self, at: Option<ChapterNumber>) -> Result<Vec<Character>> {
        let book = self.snapshot()?;
        let cast = book.cast();
        let state = book.whole_state(at.map_or(Moment::END, Moment::after));
        let cardless = state.names(Scope::Characters).into_iter().filter(|name| cast.resolve(name).is_none());
        let cards = cast.cards().iter().cloned().chain(cardless.map(Card::named));
        let character = |Card { name, aliases, tags, .. }| Character {
            fields: state.entity(Scope::Characters, &name).fields,
            name,
            aliases,
            tags,
        };
        Ok(cards.map(character).collect())
    }

    /// Every debt signed up to chapter `at`, by default the last finalized, as it stands there.
    pub fn debts(&self, at: Option<ChapterNumber>) -> Result<Vec<Debt>> {
        let book = self.snapshot()?;
        let last = book.last_finalized();
        Ok(book.debts(at.or(last).unwrap_or_default()))
    }
}
