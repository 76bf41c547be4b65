//! State is a replay: what holds at any chapter is folded from the cards, the thread table and the records.

mod follower;
mod history;
mod op;
mod state;
mod thread_order;
mod threads;
mod value;

pub use follower::Follower;
pub use history::*;
pub use op::*;
pub use state::*;
pub use thread_order::*;
pub use threads::*;
pub use value::Value;

use crate::documents::threads::ThreadStatus;
use crate::prelude::*;
use crate::reading::{Reading, counted};
use crate::record::Annotations;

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

    pub(crate) fn has_seen(self, chapter: ChapterNumber) -> bool {
        chapter < self.next
    }
}

/// The valid, counted ops of a settled reading, as replay takes them.
pub fn events(chapter: ChapterNumber, reading: &Reading, pending: bool) -> (Vec<StateChange>, Vec<ThreadEvent>) {
    let mut changes = Vec::new();
    let mut thread_events = Vec::new();
    for op in counted(&reading.ops) {
        let quote = op.citation.quote.clone();
        match op.effect() {
            Ok(Effect::State { slot, action }) => {
                let value = op.value.clone();
                let replaced = op.replaced.clone();
                changes.push(StateChange { chapter, slot, action, value, replaced, quote, pending, corrected: false });
            }
            Ok(Effect::Thread { thread, status }) => {
                let planting = if status == ThreadStatus::Planted { quote } else { String::new() };
                let detail = op.detail.trim().to_owned();
                thread_events.push(ThreadEvent { chapter, thread, status, pending, planting, detail });
            }
            Err(_) => {}
        }
    }
    (changes, thread_events)
}

/// The state changes that the author marked by hand, less those already in the `recorded` reading. They count at once,
/// since a published or finalized chapter may never be reviewed again.
pub fn noted_changes(
    chapter: ChapterNumber,
    annotations: &Annotations,
    prose: &str,
    recorded: Option<&Reading>,
) -> Vec<StateChange> {
    let mut noted = Reading::default().settled(prose, annotations);
    let in_record: Vec<_> = recorded.iter().flat_map(|reading| counted(&reading.ops)).collect();
    noted.ops.retain(|op| !in_record.iter().any(|old| old.op == op.op && old.path == op.path && old.value == op.value));
    let (mut changes, _) = events(chapter, &noted, recorded.is_none());
    for change in changes.iter_mut().filter(|change| change.slot.scope == Scope::Characters) {
        if let Some(known) = annotations.same_as.get(&change.slot.entity) {
            change.slot.entity.clone_from(known);
        }
    }
    changes
}
