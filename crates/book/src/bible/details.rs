//! The book's own settings, which `book.toml` holds.

use fumai_story::profile::Genre;
use toml_edit::{DocumentMut, Item, Value};

use super::BibleError;
use crate::prelude::*;
use crate::storage::config::{Config, set};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct BookDetails {
    /// If empty, the folder's name.
    pub title: String,
    /// A genre's id.
    pub genre: String,
    pub chapter_length: u32,
    pub daily_length: u32,
    /// The most tokens that a brief may cost.
    pub budget: u32,
    /// How many earlier chapters a drafting prompt holds whole.
    pub whole_chapters: u32,
}

pub(super) fn set_in(document: &mut DocumentMut, table: &str, key: &str, value: impl Into<Value>) {
    if !document.get(table).is_some_and(Item::is_table_like) {
        document[table] = toml_edit::table();
    }
    set(&mut document[table][key], value);
}

impl Book {
    pub fn details(&self) -> Result<BookDetails> {
        let Config { title, genre, targets, budget, drafting, fault, .. } = Config::read(&self.store)?;
        let details = BookDetails {
            title,
            genre: Genre::named(&genre).id.clone(),
            chapter_length: targets.chapter_length,
            daily_length: targets.daily_length,
            budget: budget.total,
            whole_chapters: drafting.whole_chapters,
        };
        fault.map_or(Ok(details), Err)
    }

    /// Writes only what differs from `based_on`, so the rest stays as the author, or another program, left it.
    pub fn save_details(&self, details: &BookDetails, based_on: &BookDetails) -> Result<BookDetails> {
        let numbers = [
            ("targets", "chapter_length", details.chapter_length, based_on.chapter_length),
            ("targets", "daily_length", details.daily_length, based_on.daily_length),
            ("budget", "total", details.budget, based_on.budget),
            ("drafting", "whole_chapters", details.whole_chapters, based_on.whole_chapters),
        ];
        let numbers: Vec<_> = numbers.into_iter().filter(|(.., new, old)| new != old).collect();
        if numbers.iter().any(|(table, _, new, _)| *new == 0 && *table != "drafting") {
            return Err(BibleError::Empty(phrase!("字数和预算", "A length or a budget")).into());
        }
        let mut tx = self.transaction()?;
        tx.config.profile()?;
        tx.revise(layout::fixed(layout::CONFIG), |text| {
            Config::edit(text, |document| {
                let words = [("title", &details.title, &based_on.title), ("genre", &details.genre, &based_on.genre)];
                for (key, new, _) in words.into_iter().filter(|(_, new, old)| new != old) {
                    set(&mut document[key], new.trim());
                }
                for (table, key, new, _) in numbers {
                    set_in(document, table, key, i64::from(new));
                }
            })
        })?;
        tx.commit(CauseKind::Typing, phrase!("修改作品信息", "Edit the book's details"))?;
        self.details()
    }
}
