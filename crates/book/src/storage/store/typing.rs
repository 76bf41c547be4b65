//! Joins the saves of a stretch of typing into one version, as long as that loses no words.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

use super::error::StoreResult;
use super::history::History;
use super::{BookPath, CauseKind, Change, ChangeId, ContentHash, Edit, loss};

const LONGEST_STRETCH: SignedDuration = SignedDuration::from_mins(5);

/// Held in memory, so a newly started app begins each file with a new stretch.
#[derive(Debug, Default)]
pub(super) struct Typing(Mutex<HashMap<BookPath, Stretch>>);

#[derive(Debug)]
pub(super) struct Stretch {
    id: ChangeId,
    began: Timestamp,
    start: Option<Vec<u8>>,
    /// The text as it was when words were last added. Holding Backspace removes a few at each save, and this is the
    /// version to keep once they add up to a passage.
    fullest: Vec<u8>,
    fullest_at: Timestamp,
    last_saved: ContentHash,
}

/// A change that only types in one file.
pub(super) struct TypedChange<'a> {
    change: &'a Change,
    pub path: &'a BookPath,
    before: Option<&'a [u8]>,
    pub after: &'a [u8],
}

impl<'a> TypedChange<'a> {
    pub fn of(change: &'a Change) -> Option<Self> {
        let mut edits = change.effective();
        let (path, edit) = edits.next()?;
        let is_typing = change.cause.kind == CauseKind::Typing && edits.next().is_none();
        is_typing.then_some(Self { change, path, before: edit.before.as_deref(), after: edit.after.as_deref()? })
    }

    fn as_change(&self, before: Option<&[u8]>, after: &[u8], at: Timestamp) -> Change {
        let mut change = Change::new(self.change.cause.clone(), at);
        change.edits.insert(self.path.clone(), Edit { before: before.map(<[u8]>::to_vec), after: Some(after.into()) });
        change
    }
}

impl Stretch {
    fn new(id: ChangeId, start: Option<&[u8]>, typed: &TypedChange) -> Self {
        let at = typed.change.at;
        let fullest = start.filter(|start| !loss::adds_words(start, typed.after)).unwrap_or(typed.after);
        Self {
            id,
            began: at,
            start: start.map(<[u8]>::to_vec),
            fullest: fullest.to_vec(),
            fullest_at: at,
            last_saved: ContentHash::of(typed.after),
        }
    }

    /// Brings history up to the text just saved.
    fn extend(mut self, history: History, typed: &TypedChange) -> StoreResult<Self> {
        let at = typed.change.at;
        let is_over = !(SignedDuration::ZERO..LONGEST_STRETCH).contains(&at.duration_since(self.began));
        let start = self.start.as_deref();
        let has_grown = start != Some(&self.fullest);
        if has_grown && (is_over || loss::holds_lost_words(start.unwrap_or_default(), &self.fullest, typed.after)) {
            let next = history.next_id()?;
            history.write(&next, &typed.as_change(Some(&self.fullest), typed.after, at))?;
            history.write(&self.id, &typed.as_change(start, &self.fullest, self.fullest_at))?;
            return Ok(Self::new(next, Some(&self.fullest), typed));
        }
        history.write(&self.id, &typed.as_change(start, typed.after, at))?;
        if loss::adds_words(&self.fullest, typed.after) {
            self.fullest = typed.after.to_vec();
            self.fullest_at = at;
        }
        self.last_saved = ContentHash::of(typed.after);
        Ok(self)
    }
}

impl Typing {
    /// Removes and returns the stretch that `typed` continues: the one whose last text it replaces.
    pub fn take_stretch(&self, history: History, typed: &TypedChange) -> Option<Stretch> {
        let stretch = self.stretches().remove(typed.path)?;
        let follows = typed.before.map(ContentHash::of).as_ref() == Some(&stretch.last_saved);
        // Typing that returns to the starting text would leave an empty change, and the text in no pack.
        let returns = stretch.start.as_deref() == Some(typed.after);
        (follows && !returns && history.has(&stretch.id)).then_some(stretch)
    }

    /// If history cannot be written the stretch ends, and the next save records the text that it replaces.
    pub fn extend(&self, history: History, stretch: Stretch, typed: &TypedChange) {
        if let Ok(stretch) = stretch.extend(history, typed) {
            self.stretches().insert(typed.path.clone(), stretch);
        }
    }

    /// After a change that got a place of its own in history.
    pub fn recorded(&self, id: &ChangeId, change: &Change) {
        match TypedChange::of(change) {
            Some(typed) => {
                drop(self.stretches().insert(typed.path.clone(), Stretch::new(id.clone(), typed.before, &typed)))
            }
            // The text that was just checked or finalized is worth a version.
            None => self.stretches().clear(),
        }
    }

    fn stretches(&self) -> MutexGuard<'_, HashMap<BookPath, Stretch>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
