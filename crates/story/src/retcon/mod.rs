//! Retcon (吃书): what later chapters took from an earlier text of one chapter, and no longer get from it.
//!
//! A [`Revision`] gives the changes, a [`Watch`] finds their words in the book, and [`Retcon::of`] makes the list.

mod change;
mod edition;
mod life;
mod list;
mod names;
mod payoffs;
mod possessions;
mod rewrite;
mod search;
mod state;
mod walk;
mod watch;

pub use change::*;
pub use edition::{Edition, Fact, Former, Gone, Kept};
pub use list::*;
pub use payoffs::LaterBeat;
use rewrite::Rewrite;
pub use watch::*;

use crate::cast::Cast;
use crate::documents::threads::ThreadRow;
use crate::prelude::*;
use crate::replay::{Scope, Slot, StateChange, Value};

/// One chapter as it was and as it is, within its book.
pub struct Revision<'a> {
    pub chapter: ChapterNumber,
    /// The chapters that may rely on it.
    pub later: ChapterRange,
    pub was: &'a Edition,
    pub now: &'a Edition,
    pub cast: &'a Cast,
    /// The whole book's, in order, under the names that they resolve to.
    pub state_changes: &'a [StateChange],
    pub threads: &'a [ThreadRow],
    /// In order, of the threads that the editions treat differently.
    pub later_beats: &'a [LaterBeat],
    /// The next chapter of the storyline, and how it opens.
    pub sequel: Option<(ChapterNumber, &'a str)>,
}

impl Revision<'_> {
    pub fn changes(&self) -> Vec<Change> {
        let [old, new] = [self.was, self.now].map(Edition::text);
        let rewrite = Rewrite::new(&old, &new);
        let mut changes = self.changes_of_state(&rewrite);
        changes.extend(self.changes_of_threads(&rewrite));
        changes.extend(self.broken_promise(&rewrite));
        let names = self.changes_of_names(&rewrite, &changes);
        changes.extend(names);
        changes
    }
}

#[derive(Deserialize)]
struct Words {
    pub dead: Vec<String>,
    pub mourned_before: Vec<String>,
    pub mourned_after: Vec<String>,
    pub recalled: Vec<String>,
    pub lost: Vec<String>,
    pub particles: String,
    pub units: String,
    pub common: String,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

fn is_death(slot: &Slot, value: &Value) -> bool {
    (slot.scope, slot.field.as_str()) == (Scope::Characters, "状态") && crate::continuity::is_death(&value.to_string())
}

fn has_any(text: &str, words: &[String]) -> bool {
    words.iter().any(|word| text.contains(word))
}
