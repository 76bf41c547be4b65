//! The book at a glance, and the story's state at any chapter.

use fumai_story::documents::cards::Card;
use fumai_story::ledger::{self, Amount, Debt, DebtStatus};
use fumai_story::profile::Genre;
use fumai_story::replay::{FieldState, Moment, Scope, Thread};
use fumai_text::{ChapterNumber, Phrase, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;

use crate::index::cached;
use crate::{Book, Problem, Targets};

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

const COUNTS: &str = "
    SELECT json_array(
        count(DISTINCT number) FILTER (WHERE extra = 0),
        count(DISTINCT chapter),
        count(DISTINCT chapter) FILTER (WHERE readings.prose_hash <> chapters.prose_hash),
        coalesce(sum(length), 0)) AS doc
    FROM chapters LEFT JOIN readings ON chapter = number AND extra = 0 AND NOT pending
    WHERE chapters.file NOT IN (
        SELECT file FROM (
            SELECT file, row_number() OVER (PARTITION BY number, extra ORDER BY length(file), file) AS place FROM chapters
            WHERE number IN (SELECT number FROM chapters GROUP BY number, extra HAVING count(*) > 1))
        WHERE place > 1)";

impl Book {
    pub async fn status(&self) -> Result<Status> {
        let mut desk = self.look().await?;
        let (chapters, finalized, stale, length) =
            *cached!(desk, desk.index().await?.one::<(u32, u32, u32, u32)>(COUNTS, json!([])).await?);
        let (last_written, last_finalized) = (desk.last_written().await?, desk.last_finalized().await?);
        let mut threads = desk.threads(Moment::END).await?;
        threads.retain(|thread| thread.status.is_open());
        let overdue = |thread: &&Thread| thread.target.is_some_and(|target| Some(target.last()) <= last_written);
        let last = last_finalized.unwrap_or_default();
        let debts: Vec<_> = desk.debts(last).await?.into_iter().map(|debt| debt.entering(last.plus(1))).collect();
        let genre = Genre::named(&desk.config.genre);
        Ok(Status {
            title: desk.config.title.clone(),
            genre: genre.id.clone(),
            genre_label: Phrase::new(&genre.names[0], &genre.english),
            targets: desk.config.targets,
            published: desk.config.published,
            chapters,
            finalized,
            stale,
            length,
            last_written,
            last_finalized,
            open_threads: threads.len() as u32,
            overdue_threads: threads.iter().filter(overdue).count() as u32,
            debt_balance: ledger::open_total(&debts),
            open_debts: debts.iter().filter(|debt| debt.is_open()).count() as u32,
            overdue_debts: debts.iter().filter(|debt| debt.status == DebtStatus::Overdue).count() as u32,
            problems: desk.problems().await?,
        })
    }

    /// Every thread as it stands at the end of chapter `at`, or of the book.
    pub async fn threads(&self, at: Option<ChapterNumber>) -> Result<Vec<Thread>> {
        self.look().await?.threads(at.map_or(Moment::END, Moment::after)).await
    }

    /// Everyone who has a card or any state, at the end of chapter `at`, or of the book.
    pub async fn characters(&self, at: Option<ChapterNumber>) -> Result<Vec<Character>> {
        let mut desk = self.look().await?;
        let (cast, state) = (desk.cast().await?, desk.whole_state(at.map_or(Moment::END, Moment::after)).await?);
        let cardless = state.names(Scope::Characters).into_iter().filter(|name| cast.resolve(name).is_none());
        let cards =
            cast.cards().iter().cloned().chain(cardless.map(|name| Card { name: name.to_owned(), ..Card::default() }));
        let character = |Card { name, aliases, tags, .. }| Character {
            fields: state.entity(Scope::Characters, &name).fields,
            name,
            aliases,
            tags,
        };
        Ok(cards.map(character).collect())
    }

    /// Every debt signed up to chapter `at`, by default the last finalized, as it stands there.
    pub async fn debts(&self, at: Option<ChapterNumber>) -> Result<Vec<Debt>> {
        let mut desk = self.look().await?;
        let last = desk.last_finalized().await?;
        desk.debts(at.or(last).unwrap_or_default()).await
    }
}
