//! The one way in and out of a book's folder: confined paths, the lock, whole-or-nothing changes and their history.

mod change;
mod disk;
mod error;
mod history;
mod journal;
mod lock;
mod pack;
mod path;
mod platform;
mod scan;
#[cfg(test)]
mod tests;
mod typing;

use std::path::{Path, PathBuf};

use fumai_text::{Phrase, Result, phrase};
use jiff::Timestamp;

pub use change::{Cause, CauseKind, Change, ContentHash, Edit};
use disk::Disk;
use error::StoreError;
use history::History;
pub use history::{ChangeId, Version};
use journal::Journal;
pub use lock::Lock;
pub use path::BookPath;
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
        let mut lock = Lock::take(&self.disk)?;
        lock.set_aside = Journal::new(&self.disk).recover()?;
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
        let journal = Journal::new(&self.disk);
        if let Some((path, text)) = self.typing.continuation(change) {
            journal.replace(path, text)?;
            self.typing.continued(path, text);
        } else {
            journal.commit(change, History::new(&self.disk).undoable()?)?;
            self.typing.snapshot_taken(change);
        }
        Ok(())
    }

    /// Takes back the latest change that is not typing and has not been undone.
    pub fn undo(&self, lock: &Lock, at: Timestamp) -> Result<Undone> {
        lock.require_writable(&self.disk)?;
        let history = History::new(&self.disk);
        let pack = history.open(history.undoable()?.ok_or(StoreError::NothingToUndo)?)?;
        let label = pack.head.cause.label.clone();
        let mut change = Change::new(Cause::new(CauseKind::Undo, phrase!("撤销：{label}", "Undo: {label}"; label)), at);
        for file in &pack.files {
            let now = self.disk.read(&file.path)?;
            let is_twin = file.after.is_none() && pack.has_twin(&file.path, now.as_deref());
            let now = now.filter(|_| !is_twin);
            if now.as_deref().map(ContentHash::of) != file.after {
                return Err(StoreError::UndoOvertaken { label, path: file.path.clone() }.into());
            }
            change.edits.insert(file.path.clone(), Edit { before: now, after: pack.replaced(file)? });
        }
        Journal::new(&self.disk).commit(&change, pack.head.undoable_before)?;
        Ok(Undone { label, paths: change.edits.into_keys().collect() })
    }

    /// The file's earlier contents, newest first.
    pub fn versions(&self, path: &BookPath) -> Result<Vec<Version>> {
        Ok(History::new(&self.disk).versions(path)?)
    }

    /// What the file held just before that change.
    pub fn read_version(&self, path: &BookPath, change: ChangeId) -> Result<Option<Vec<u8>>> {
        let pack = History::new(&self.disk).open(change)?;
        let file = pack.files.iter().find(|file| file.path == *path);
        Ok(file.map(|file| pack.replaced(file)).transpose()?.flatten())
    }

    /// A free path, in plain sight but outside the book proper, for a version of `path` that lost a conflict.
    pub fn conflict_path(&self, path: &BookPath) -> Result<BookPath> {
        Ok(journal::conflict_path(&self.disk, path)?)
    }
}
