//! Every value that the story's state has held.

use super::{Moment, Slot, State, StateChange};
use crate::cast::Cast;
use crate::prelude::*;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ValueOrigin {
    #[default]
    Card,
    Record,
    /// A reading that is not finalized yet.
    Pending,
    Correction,
}

/// One value giving way to the next. Empty text stands for none.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Turn {
    pub slot: Slot,
    /// The chapter from whose end it holds; none for the start of the book.
    pub chapter: Option<ChapterNumber>,
    pub before: String,
    pub value: String,
    pub quote: String,
    pub origin: ValueOrigin,
    /// The chapter has been rewritten since it was finalized, and no longer has `quote`.
    pub rewritten: bool,
}

/// Every change of value in story order, with merged names replaced by the kept ones.
pub fn history(cast: &Cast, changes: Vec<StateChange>) -> Vec<Turn> {
    let mut turns = Vec::new();
    State::fold(cast, cast.cards(), changes, Moment::END, &mut |slot, before, held| {
        turns.push(Turn {
            slot: slot.clone(),
            chapter: held.chapter,
            before: before.to_string(),
            value: held.value.to_string(),
            quote: held.quote.clone(),
            origin: held.origin,
            rewritten: false,
        });
    });
    turns
}
