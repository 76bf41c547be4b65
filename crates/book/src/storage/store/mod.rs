//! The one way in and out of a book's folder: confined paths, the lock, whole-or-nothing changes and their history.

mod archive;
mod carried;
mod change;
mod disk;
mod error;
mod format_one;
mod history;
mod journal;
mod leftovers;
mod lives;
mod lock;
mod loss;
mod pack;
mod past;
mod path;
mod platform;
mod recent;
mod scan;
mod tapes;
#[cfg(test)]
mod tests;
mod typing;
mod versions;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

pub use archive::UndoLimits;
pub use change::{Cause, CauseKind, Change, ContentHash, Edit, Links, Reverted, Revival};
use disk::Disk;
use error::StoreError;
pub(crate) use error::explain;
pub use history::ChangeId;
use journal::Journal;
pub use lives::{Life, Lives, Removal, Version, VersionId};
pub use lock::Lock;
pub use past::{Later, PastChange, Side, Strand};
pub use path::BookPath;
pub(crate) use platform::patiently;
pub use recent::Recent;
pub use scan::ScannedFile;
pub(crate) use tapes::Tape;
use typing::{TypedChange, Typing};

use crate::storage::prelude::*;

#[derive(Debug)]
pub struct Store {
    disk: Disk,
    typing: Typing,
    is_waiting: AtomicBool,
}

impl Store {
    /// Writes nothing, so it is safe on a folder that turns out to be no book.
    pub fn open(root: &Path) -> Result<Self> {
        Ok(Self { disk: Disk::open(root)?, typing: Typing::default(), is_waiting: AtomicBool::new(false) })
    }

    pub fn root(&self) -> &Path {
        self.disk.root()
    }

    /// Waits for the book's lock, then finishes any change that was interrupted.
    pub fn lock(&self) -> Result<Lock> {
        self.lock_asked_at(Instant::now())
    }

    /// The time limit counts from `asked`, so that queued operations do not each wait the whole limit in turn.
    pub(crate) fn lock_asked_at(&self, asked: Instant) -> Result<Lock> {
        let lock = Lock::take(&self.disk, asked, &self.is_waiting);
        self.is_waiting.store(false, Ordering::Relaxed);
        let lock = lock?;
        Journal::new(&self.disk).finish_interrupted()?;
        Ok(lock)
    }

    /// Whether it is waiting for the lock just now.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.load(Ordering::Relaxed)
    }

    /// `None` means missing. A file that is there but cannot be read is an error.
    pub fn read(&self, path: &BookPath) -> Result<Option<Vec<u8>>> {
        Ok(self.disk.read(path)?)
    }

    /// `book.toml` and every file in the book's four folders, in no particular order.
    pub fn scan(&self) -> Result<Vec<ScannedFile>> {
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
    /// There is no id if it alters nothing, or only carries on some typing.
    pub fn apply(&self, lock: &Lock, change: &Change) -> Result<Option<ChangeId>> {
        lock.require_writable(&self.disk)?;
        if let Some(path) = change.first_outdated(&self.disk)? {
            return Err(StoreError::ChangedMeanwhile(path).into());
        }
        if change.effective().next().is_none() {
            return Ok(None);
        }
        let history = self.history();
        if let Some(typed) = TypedChange::of(change)
            && let Some(stretch) = self.typing.take_stretch(history, &typed)
        {
            Journal::new(&self.disk).replace(typed.path, typed.after)?;
            self.typing.extend(history, stretch, &typed);
            return Ok(None);
        }
        let id = Journal::new(&self.disk).commit(change)?;
        if change.moves.len() > 1 {
            // Drops the copies that only the journal needed. If that fails they stay, which costs nothing but room.
            history.write(&id, change).ok();
        }
        self.typing.recorded(&id, change);
        Ok(Some(id))
    }

    /// For bookkeeping files, which need no versions and must not get in the way of an undo.
    pub fn replace_unrecorded(&self, lock: &Lock, path: &BookPath, bytes: &[u8]) -> Result<()> {
        lock.require_writable(&self.disk)?;
        Ok(Journal::new(&self.disk).replace(path, bytes)?)
    }

    /// Every file of the book, and the conflict copies. The stamps are of one moment, since the lock is held.
    pub fn scan_whole(&self, _lock: &Lock) -> Result<Vec<ScannedFile>> {
        Ok([self.scan()?, self.scan_kept_aside()?].concat())
    }

    /// A free path, in plain sight but outside the book proper, for a version of `path` that lost a conflict.
    pub fn conflict_path(&self, path: &BookPath) -> Result<BookPath> {
        Ok(journal::conflict_path(&self.disk, path)?)
    }
}
