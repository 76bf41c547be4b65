//! Changing the order and the bounds of chapters: where each number goes, and what becomes of what is known of them.

mod contracts;
mod merge;
mod split;
mod step;
mod threads;

use fumai_text::chapter_ref::Renumber;

pub use step::Reshaping;
pub use threads::thread_after_split;

use crate::prelude::*;
use crate::reading::Op;
use crate::record::{Annotations, Pending, Record};

/// All that a book knows of one chapter's text.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Dossier {
    pub record: Option<Record>,
    pub pending: Option<Pending>,
    pub annotations: Annotations,
}

#[derive(Debug, Clone)]
pub struct HashedProse<'a> {
    pub text: &'a str,
    pub hash: String,
}

impl Dossier {
    pub fn shift(&mut self, own: ChapterNumber, to: Renumber<'_>) {
        self.record.iter_mut().for_each(|record| record.shift(own, to));
        self.annotations.shift(own, to);
    }
}

/// Whether `op` takes the same thread further than `other`. Within one chapter, the furthest event sets the status.
fn outranks(op: &Op, other: &Op) -> bool {
    op.thread_event().zip(other.thread_event()).is_some_and(|(own, other)| own.0 == other.0 && own.1 > other.1)
}

/// Clears `replaced`, the value at the start of the chapter, where `earlier` ops change the same slot. After a split or
/// a merge the chapter starts elsewhere, so that value is wrong.
fn forget_replaced(later: &mut [Op], earlier: &[Op]) {
    let changed: Vec<_> = earlier.iter().filter_map(Op::slot).collect();
    for op in later.iter_mut().filter(|op| op.slot().is_some_and(|slot| changed.contains(&slot))) {
        op.replaced = None;
    }
}

/// Both texts, or one if the other is empty or the same.
pub fn join_words(first: &str, between: &str, second: &str) -> String {
    match (first, second) {
        (_, "") => first.to_owned(),
        _ if first.is_empty() || first == second => second.to_owned(),
        _ => [first, second].join(between),
    }
}
