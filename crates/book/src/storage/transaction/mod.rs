//! A change in the making. It stages files, and commits them all or none.

mod conflict;
mod relocate;

use std::ops::Deref;
use std::sync::Arc;

use fumai_story::reading::Reading;
use fumai_story::record::Annotations;
use jiff::Timestamp;
use serde::de::DeserializeOwned;

pub use conflict::SaveConflict;
pub(crate) use relocate::Relocation;

use super::changed::{Changed, renumbered_between, renumbered_by};
use super::latest::Writer;
use super::store::{BookPath, Cause, CauseKind, Change, ChangeId, Links};
use super::{Snapshot, json, layout};
use crate::storage::prelude::*;

/// It reads as a [`Snapshot`] with all that is staged so far, so a change to many chapters is worked out in order and
/// still lands as one. Dropping it changes nothing.
pub(crate) struct Transaction<'b> {
    snapshot: Snapshot,
    /// The old name of each renamed file, by its new one.
    moves: BTreeMap<BookPath, BookPath>,
    pub links: Links,
    writer: Writer<'b>,
}

impl Deref for Transaction<'_> {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}

impl<'b> Transaction<'b> {
    pub(super) fn new(start: Snapshot, writer: Writer<'b>) -> Self {
        Self { snapshot: start.remembering_reads(), moves: BTreeMap::new(), links: Links::default(), writer }
    }

    pub fn write(&mut self, path: BookPath, contents: impl Into<Vec<u8>>) -> Result<()> {
        self.snapshot.stage(path, Some(contents.into()))
    }

    pub fn remove(&mut self, path: &BookPath) -> Result<()> {
        self.snapshot.stage(path.clone(), None)
    }

    /// Keeps the fields of the file that `T` does not know.
    pub fn write_json<T: Serialize + DeserializeOwned>(&mut self, path: BookPath, value: &T) -> Result<()> {
        let text = json::rewrite(self.read(&path)?.as_deref(), value);
        self.write(path, text)
    }

    /// Rewrites a document, which is empty if it is missing. If the text stays the same, so do the bytes.
    pub fn revise(&mut self, path: BookPath, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let old = self.read(&path)?.unwrap_or_default();
        let new = change(&old)?;
        if new == old { Ok(()) } else { self.write(path, new) }
    }

    /// The same for a JSON file. One that is missing and stays at its default is not made.
    pub fn revise_json<T, R>(&mut self, path: BookPath, change: impl FnOnce(&mut T) -> R) -> Result<R>
    where
        T: Clone + Default + PartialEq + Serialize + DeserializeOwned,
    {
        let old: T = self.read_json(&path)?.unwrap_or_default();
        let mut new = old.clone();
        let result = change(&mut new);
        if new != old {
            self.write_json(path, &new)?;
        }
        Ok(result)
    }

    pub fn annotate<R>(&mut self, chapter: ChapterNumber, change: impl FnOnce(&mut Annotations) -> R) -> Result<R> {
        self.revise_json(layout::annotations(chapter), change)
    }

    /// Changes the chapter's record and its pending reading, whichever it has. Returns whether it has either.
    pub fn amend_readings(&mut self, chapter: ChapterNumber, change: impl Fn(&Snapshot, &mut Reading)) -> Result<bool> {
        let (record, pending) = (self.record(chapter)?, self.pending(chapter)?);
        let has_any = record.is_some() || pending.is_some();
        if let Some(mut record) = record {
            change(self, &mut record.reading);
            self.write_json(layout::record(chapter), &record)?;
        }
        if let Some(mut pending) = pending {
            change(self, &mut pending.reading);
            self.write_json(layout::pending(chapter), &pending)?;
        }
        Ok(has_any)
    }

    pub fn discard_staged(&mut self) -> Result<()> {
        self.snapshot = self.writer.book.snapshot()?.remembering_reads();
        self.moves.clear();
        Ok(())
    }

    /// Writes everything staged as one change, or nothing. `label` names it in history.
    pub fn commit(self, kind: CauseKind, label: Phrase) -> Result<()> {
        self.commit_for_id(Cause::new(kind, label)).map(drop)
    }

    /// Also gives the change's id, if it altered anything and is more than typing.
    pub fn commit_for_id(self, cause: Cause) -> Result<Option<ChangeId>> {
        self.land(cause, |Writer { book, lock, .. }, change| book.store.apply(lock, change))
    }

    /// For bookkeeping, which gets no place in history. Each staged file is replaced whole, but by itself.
    pub fn commit_unrecorded(self) -> Result<()> {
        let replace_each = |Writer { book, lock, .. }: &Writer, change: &Change| {
            for (path, edit) in &change.edits {
                book.store.replace_unrecorded(lock, path, edit.after.as_deref().unwrap_or_default())?;
            }
            Ok(None)
        };
        self.land(Cause::new(CauseKind::Typing, Phrase::default()), replace_each).map(drop)
    }

    fn land(
        self,
        cause: Cause,
        write: impl FnOnce(&Writer, &Change) -> Result<Option<ChangeId>>,
    ) -> Result<Option<ChangeId>> {
        let Self { mut snapshot, moves, links, mut writer } = self;
        let kind = cause.kind;
        let edits = snapshot.take_staged();
        if edits.is_empty() {
            return Ok(None);
        }
        let book = writer.book;
        let before = book.snapshot()?;
        let change = Arc::new(Change { cause, at: Timestamp::now(), edits, moves, links });
        let files = snapshot.files().superseded_by(&change);
        let written = write(&writer, &change);
        if written.is_err() {
            writer.publish(&before.with_files(files), &[]);
            // Another program's edit may have been the cause, and readers must hear of it.
            writer.catch_up().ok();
            return written;
        }
        let paths: Vec<_> = change.edits.keys().cloned().collect();
        let after = snapshot.with_files(files).committed(&change.edits);
        writer.publish(&after, &paths);
        // Typing is analysed by the next reader, and stored with the next change, so that a save waits for neither.
        if kind != CauseKind::Typing {
            writer.store_index(&after);
        }
        let id = written?.filter(|_| kind != CauseKind::Typing);

        let renumbered = match change.links.shift {
            Some(step) => renumbered_by(step, &before),
            None if kind == CauseKind::Typing => Vec::new(),
            None => renumbered_between(&before, &after),
        };
        let is_in_place = |path: &BookPath| change.edits[path].before.is_some() && change.edits[path].after.is_some();
        let changed = Changed { id: id.clone(), cause: Some(kind), ..Changed::of(&paths, is_in_place, renumbered) };
        book.changes_made.lock().push(changed.clone());
        book.changes.send(changed).ok();
        Ok(id)
    }
}
