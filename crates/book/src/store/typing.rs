//! Decides which saves are only more typing, and so need no snapshot of their own.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

use super::{BookPath, CauseKind, Change, ChangeId, ContentHash};

const SNAPSHOT_INTERVAL: SignedDuration = SignedDuration::from_mins(5);
/// About a hundred characters. Deleting more is worth a snapshot whenever it happens.
pub(super) const LARGE_DELETION_BYTES: usize = 300;

/// Held in memory, so a newly started app begins each file with a snapshot.
#[derive(Debug, Default)]
pub(super) struct Typing(Mutex<HashMap<BookPath, Run>>);

#[derive(Debug)]
struct Run {
    snapshot: ChangeId,
    snapshot_at: Timestamp,
    last_saved: ContentHash,
}

impl Typing {
    /// The file, its new text and its recent snapshot, if the change replaces nothing but what was typed since that.
    pub fn continuation<'a>(&self, change: &'a Change) -> Option<(&'a BookPath, &'a [u8], ChangeId)> {
        let (path, before, after) = typed(change)?;
        let (runs, before) = (self.runs(), before?);
        let run = runs.get(path)?;
        let is_recent = (SignedDuration::ZERO..SNAPSHOT_INTERVAL).contains(&change.at.duration_since(run.snapshot_at));
        let continues =
            is_recent && run.last_saved == ContentHash::of(before) && deleted(before, after) < LARGE_DELETION_BYTES;
        continues.then_some((path, after, run.snapshot))
    }

    pub fn continued(&self, path: &BookPath, text: &[u8]) {
        if let Some(run) = self.runs().get_mut(path) {
            run.last_saved = ContentHash::of(text);
        }
    }

    pub fn snapshot_taken(&self, change: &Change, id: Option<ChangeId>) {
        if let Some(((path, _, after), snapshot)) = typed(change).zip(id) {
            self.runs()
                .insert(path.clone(), Run { snapshot, snapshot_at: change.at, last_saved: ContentHash::of(after) });
        } else {
            // The text that was just checked or finalized is worth a version.
            self.runs().clear();
        }
    }

    fn runs(&self) -> MutexGuard<'_, HashMap<BookPath, Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Typed<'a> = (&'a BookPath, Option<&'a [u8]>, &'a [u8]);

fn typed(change: &Change) -> Option<Typed<'_>> {
    let mut edits = change.effective();
    let (path, edit) = edits.next()?;
    let is_typing = change.cause.kind == CauseKind::Typing && edits.next().is_none();
    is_typing.then_some((path, edit.before.as_deref(), edit.after.as_deref()?))
}

/// The length of the stretch of `before` between the first and the last difference, so pasting over a selection counts.
fn deleted(before: &[u8], after: &[u8]) -> usize {
    let start = before.iter().zip(after).take_while(|(a, b)| a == b).count();
    let end = before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    before.len() - start - end
}
