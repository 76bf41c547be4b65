//! State is a replay: what holds at any chapter is folded from the cards, the thread table and the records.

mod follower;
mod history;
mod op;
mod state;
mod threads;
mod value;

use fumai_text::ChapterNumber;

pub use follower::Follower;
pub use history::{Turn, ValueOrigin, history};
pub use op::{Action, Effect, FORESHADOW, Scope, Slot, thread_event_label};
pub use state::{EntityState, FieldState, State, StateChange};
pub use threads::{Thread, ThreadEvent, threads_at};
pub use value::Value;

use crate::reading::{Reading, counted};

/// A point between two chapters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    next: ChapterNumber,
}

impl Moment {
    pub const END: Self = Self { next: ChapterNumber(u32::MAX) };

    pub fn before(chapter: ChapterNumber) -> Self {
        Self { next: chapter }
    }

    pub fn after(chapter: ChapterNumber) -> Self {
        Self { next: chapter.plus(1) }
    }

    /// The first chapter that has not happened yet.
    pub fn next(self) -> ChapterNumber {
        self.next
    }

    pub fn has_seen(self, chapter: ChapterNumber) -> bool {
        chapter < self.next
    }
}

/// The valid, counted ops of a settled reading, as replay takes them.
pub fn events(chapter: ChapterNumber, reading: &Reading, pending: bool) -> (Vec<StateChange>, Vec<ThreadEvent>) {
    let (mut changes, mut thread_events) = (Vec::new(), Vec::new());
    for op in counted(&reading.ops) {
        let quote = op.citation.quote.clone();
        match op.effect() {
            Ok(Effect::State { slot, action }) => {
                let (value, replaced) = (op.value.clone(), op.replaced.clone());
                changes.push(StateChange { chapter, slot, action, value, replaced, quote, pending, corrected: false });
            }
            Ok(Effect::Thread { thread, status }) => {
                thread_events.push(ThreadEvent { chapter, thread, status, pending })
            }
            Err(_) => {}
        }
    }
    (changes, thread_events)
}
