//! The one way in and out of a book's folder: confined paths, the lock, whole-or-nothing changes and their history.

mod carried;
mod change;
mod disk;
mod error;
mod history;
mod journal;
mod leftovers;
mod lives;
mod lock;
mod pack;
mod path;
mod platform;
mod scan;
#[cfg(test)]
mod tests;
mod thinning;
mod typing;
mod unrecorded;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use fumai_text::{Phrase, Result, phrase};
use jiff::Timestamp;
use rayon::prelude::*;

pub use change::{Cause, CauseKind, Change, ContentHash, Edit};
use disk::Disk;
use error::StoreError;
pub(crate) use error::explain;
pub use history::ChangeId;
use history::History;
use journal::Journal;
pub use lives::{Life, Version, VersionId};
pub use lock::Lock;
pub use path::BookPath;
pub(crate) use platform::patiently;
pub use scan::Entry;
use typing::Typing;

#[derive(Debug)]
pub struct Store {
    disk: Disk,
    typing: Typing,
}

/// What an undo took back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Undone {
    pub label: Phrase,
    pub paths: Vec<BookPath>,
    /// The files that only went back to their old names and headings, each as its name was and is.
    pub carried: Vec<(BookPath, BookPath)>,
}

impl Store {
    /// Writes nothing, so it is safe on a folder that turns out to be no book.
    pub fn open(root: &Path) -> Result<Self> {
        Ok(Self { disk: Disk::open(root)?, typing: Typing::default() })
    }

    pub fn root(&self) -> &Path {
        self.disk.root()
    }

    /// Waits for the book's lock, then finishes any change that was interrupted.
    pub fn lock(&self) -> Result<Lock> {
        let lock = Lock::take(&self.disk)?;
        Journal::new(&self.disk).finish_interrupted()?;
        Ok(lock)
    }

    /// `None` means missing. A file that is there but cannot be read is an error.
    pub fn read(&self, path: &BookPath) -> Result<Option<Vec<u8>>> {
        Ok(self.disk.read(path)?)
    }

    /// `book.toml` and every file in the book's four folders, in no particular order.
    pub fn scan(&self) -> Result<Vec<Entry>> {
        Ok(scan::scan(&self.disk)?)
    }

    /// The stamp that [`Self::scan`] would give this file.
    pub fn stamp(&self, path: &BookPath) -> Result<Option<i64>> {
        Ok(self.disk.file(path)?.map(|metadata| scan::stamp(path, &metadata)))
    }

    /// Where SQLite may keep the index. It opens the side files by name, so they are checked for links too.
    pub fn index_file(&self) -> Result<PathBuf> {
        let index = BookPath::private("index.db");
        self.disk.make_parent(&index)?;
        for name in ["index.db", "index.db-wal", "index.db-shm", "index.db-journal"] {
            self.disk.file(&BookPath::private(name))?;
        }
        Ok(self.disk.locate(&index))
    }

    /// Makes the whole change or none of it. Refuses when a file no longer holds its `before`.
    pub fn apply(&self, lock: &Lock, change: &Change) -> Result<()> {
        lock.require_writable(&self.disk)?;
        if let Some(path) = change.first_outdated(&self.disk)? {
            return Err(StoreError::ChangedMeanwhile(path).into());
        }
        if change.effective().next().is_none() {
            return Ok(());
        }
        let (journal, history) = (Journal::new(&self.disk), History::new(&self.disk));
        if let Some((path, text, snapshot)) = self.typing.continuation(change) {
            journal.replace(path, text)?;
            self.typing.continued(path, text);
            // The text is saved, and the next save brings its history up to date.
            history.extend(snapshot, change).ok();
        } else {
            journal.commit(change, history.undoable()?)?;
            history.shrink_latest(change);
            self.typing.snapshot_taken(change, history.latest().ok().flatten());
        }
        Ok(())
    }

    /// Takes back the latest change that is not typing and has not been undone. A change that can no longer be taken
    /// back is refused once and then passed over, so that it does not bar the way to older ones.
    pub fn undo(&self, lock: &Lock, at: Timestamp) -> Result<Undone> {
        lock.require_writable(&self.disk)?;
        let history = History::new(&self.disk);
        let id = history.undoable()?.ok_or(StoreError::NothingToUndo)?;
        let (reversal, journal) = (self.reversal(id, at), Journal::new(&self.disk));
        match reversal {
            Ok((label, change)) => {
                journal.commit(&change, history.undoable_before(id)?)?;
                history.shrink_latest(&change);
                let carried = carried::of(&change).into_keys().map(|to| (change.moves[&to].clone(), to)).collect();
                Ok(Undone { label, carried, paths: change.edits.into_keys().collect() })
            }
            Err(refusal @ (StoreError::UndoOvertaken { .. } | StoreError::HistoryDamaged(_))) => {
                let passing = Change::new(Cause::new(CauseKind::Undo, Phrase::default()), at);
                journal.commit(&passing, history.undoable_before(id)?)?;
                Err(refusal.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// What the change was called, and its opposite.
    fn reversal(&self, id: ChangeId, at: Timestamp) -> error::StoreResult<(Phrase, Change)> {
        let pack = History::new(&self.disk).open(id)?;
        let label = pack.head.cause.label.clone();
        let mut change = Change::new(Cause::new(CauseKind::Undo, phrase!("撤销：{label}", "Undo: {label}"; label)), at);
        let (files, mut originals) = (&pack.contents.files, HashMap::new());
        let held: Vec<_> = files.par_iter().map(|file| self.disk.read(&file.path)).collect();
        for (file, now) in files.iter().zip(held) {
            let now = now?.filter(|now| file.after.is_some() || !pack.has_twin(&file.path, Some(now)));
            if now.as_deref().map(ContentHash::of) != file.after {
                return Err(StoreError::UndoOvertaken { label, path: file.path.clone() });
            }
            if let Some((old_line, now)) = pack.contents.carried.get(&file.path).zip(now.as_deref()) {
                let original = carried::before(now, old_line.as_deref());
                originals.insert(ContentHash::of(&original), original);
            }
            change.edits.insert(file.path.clone(), Edit { before: now, after: None });
        }
        for file in files {
            let carried = file.before.as_ref().and_then(|hash| originals.get(hash)).cloned();
            let original = carried.map_or_else(|| pack.replaced(file), |original| Ok(Some(original)))?;
            change.edits.entry(file.path.clone()).or_default().after = original;
        }
        change.moves = pack.contents.moves.into_iter().map(|(to, from)| (from, to)).collect();
        Ok((label, change))
    }

    /// Every file of the book, and the conflict copies. The stamps are of one moment, since the lock is held.
    pub fn scan_whole(&self, _lock: &Lock) -> Result<Vec<Entry>> {
        Ok([self.scan()?, self.scan_kept_aside()?].concat())
    }

    /// A free path, in plain sight but outside the book proper, for a version of `path` that lost a conflict.
    pub fn conflict_path(&self, path: &BookPath) -> Result<BookPath> {
        Ok(journal::conflict_path(&self.disk, path)?)
    }
}
