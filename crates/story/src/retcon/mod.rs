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
mod words;

use fumai_text::{ChapterNumber, ChapterRange};

pub use change::{Change, Rebase, Reliance};
pub use edition::{Edition, Fact, Former, Gone, Kept};
pub use list::{Retcon, RetconGroup, RetconItem, RetconPart};
pub use payoffs::LaterBeat;
pub use watch::{Sightings, Watch};

use crate::cast::Cast;
use crate::documents::threads::ThreadRow;
use crate::replay::StateChange;
use rewrite::Rewrite;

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
