//! Follows the state through many chapters in order, without replaying the book for each.

use super::{Action, Moment, Slot, State, StateChange, events};
use crate::cast::Cast;
use crate::memory::StateCorrection;
use crate::prelude::*;
use crate::reading::Reading;

pub struct Follower<'a> {
    cast: &'a Cast,
    /// Each slot's changes so far, folded into one.
    latest: BTreeMap<Slot, StateChange>,
}

impl<'a> Follower<'a> {
    pub fn new(cast: &'a Cast) -> Self {
        Self { cast, latest: BTreeMap::new() }
    }

    /// The state before `chapter`, for only the slots that `reading` changes. Its ops must have their subjects
    /// resolved.
    pub fn before(&self, chapter: ChapterNumber, reading: &Reading) -> State {
        self.replay(&events(chapter, reading, false).0, Moment::before(chapter))
    }

    /// Takes in one chapter: its ops, if anyone has read it, and then the author's corrections.
    pub fn follow(&mut self, chapter: ChapterNumber, reading: Option<&Reading>, corrections: Vec<StateCorrection>) {
        let mut changes = reading.map(|reading| events(chapter, reading, false).0).unwrap_or_default();
        changes.extend(corrections.into_iter().map(|correction| correction.at(chapter)));
        let after = self.replay(&changes, Moment::after(chapter));
        for change in changes {
            let slot = self.cast.slot(&change.slot);
            let value = after.value(&slot);
            self.latest.insert(slot, StateChange { action: Action::Set, value, ..change });
        }
    }

    fn replay(&self, changes: &[StateChange], moment: Moment) -> State {
        let earlier = changes.iter().filter_map(|change| self.latest.get(&self.cast.slot(&change.slot)));
        let mut all: Vec<_> = earlier.chain(changes).cloned().collect();
        all.sort_by_key(|change| change.chapter);
        let cards = changes.iter().filter_map(|change| self.cast.resolve(&change.slot.entity));
        State::replay(self.cast, cards, all, moment)
    }
}
