//! Keeping a book's latest snapshot up to date with its folder, and the stored index with that snapshot.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::{Mutex, MutexGuard};

use super::changed::{Changed, renumbered_between};
use super::config::Config;
use super::files::Files;
use super::index::{Database, Index};
use super::store::{BookPath, Lock, ScannedFile};
use super::{Book, Snapshot, Transaction};
use crate::storage::prelude::*;

#[derive(Default)]
pub(super) struct Latest {
    /// None until the first question. It is locked only to be cloned or replaced.
    snapshot: Mutex<Option<Snapshot>>,
    stored: Mutex<StoredIndex>,
}

#[derive(Default)]
struct StoredIndex {
    /// None where it cannot be written. The index then lives in memory alone.
    database: Option<Arc<Database>>,
    /// The files whose rows in it are older than the latest snapshot's.
    behind: BTreeSet<BookPath>,
}

/// The right to change a book, which one thread of one process has at a time.
pub(super) struct Writer<'b> {
    pub book: &'b Book,
    pub lock: Lock,
    stored: MutexGuard<'b, StoredIndex>,
}

impl Book {
    /// The book after its last change or refresh. Only the first call waits for anything.
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        self.latest().map_or_else(|| Writer::wait_for(self)?.catch_up(), Ok)
    }

    /// The book as its folder has it now.
    pub(crate) fn fresh_snapshot(&self) -> Result<Snapshot> {
        match self.latest() {
            Some(latest) if latest.index().outdated(&self.store.scan()?).is_empty() => Ok(latest),
            _ => Writer::wait_for(self)?.catch_up(),
        }
    }

    /// Notices what other programs have changed, and tells the subscribers.
    pub fn refresh(&self) -> Result<()> {
        self.fresh_snapshot().map(drop)
    }

    /// Waits for the book's lock, and starts from the folder as it is then.
    pub(crate) fn transaction(&self) -> Result<Transaction<'_>> {
        let mut writer = Writer::wait_for(self)?;
        Ok(Transaction::new(writer.catch_up()?, writer))
    }

    /// Skips the scan of the folder, so its index may be out of date. Only for typing and bookkeeping, which depend on
    /// nothing but the files that they read.
    pub(crate) fn quick_transaction(&self) -> Result<Transaction<'_>> {
        let mut writer = Writer::wait_for(self)?;
        Ok(Transaction::new(self.latest().map_or_else(|| writer.catch_up(), Ok)?, writer))
    }

    /// Lets go of the index's file, which Windows needs before the folder can move.
    pub fn close(&self) {
        self.forget(&mut self.latest.stored.lock());
    }

    pub(crate) fn rebuild_index(&self) -> Result<()> {
        let mut writer = Writer::wait_for(self)?;
        self.forget(&mut writer.stored);
        Database::create(&self.store);
        writer.catch_up().map(drop)
    }

    fn forget(&self, stored: &mut StoredIndex) {
        std::mem::take(stored).database.inspect(|database| database.close());
        *self.latest.snapshot.lock() = None;
    }

    fn latest(&self) -> Option<Snapshot> {
        Some(self.latest.snapshot.lock().clone()?.keeping_prose(self.keeps_prose))
    }
}

impl<'b> Writer<'b> {
    fn wait_for(book: &'b Book) -> Result<Self> {
        let asked = Instant::now();
        let stored = book.latest.stored.lock();
        // Before the lock, which would make a private folder inside one that is no book.
        Config::read(&book.store)?;
        Ok(Self { book, lock: book.store.lock_asked_at(asked)?, stored })
    }

    /// Indexes and announces what other programs have changed.
    pub fn catch_up(&mut self) -> Result<Snapshot> {
        let store = &self.book.store;
        let previous = self.book.latest();
        let (on_disk, index) = match &previous {
            Some(previous) => (store.scan()?, previous.index().clone()),
            None => self.scan_and_open()?,
        };
        let files = previous.as_ref().map_or_else(|| Files::new(store), |previous| previous.files().clone());
        let outdated = index.outdated(&on_disk);
        let updated = index.updated(&outdated, &files);
        // A file that cannot be read is tried again at every scan, and is no news.
        let news: Vec<_> = outdated.keys().filter(|path| index.stamp(path) != updated.stamp(path)).cloned().collect();
        let snapshot = Snapshot::new(Config::read(store)?, files, updated).keeping_prose(self.book.keeps_prose);
        self.publish(&snapshot, &news);
        self.store_index(&snapshot);
        if let Some(previous) = previous.filter(|_| !news.is_empty()) {
            let is_in_place = |path: &BookPath| index.stamp(path).and(snapshot.index().stamp(path)).is_some();
            self.book.changes.send(Changed::of(&news, is_in_place, renumbered_between(&previous, &snapshot))).ok();
        }
        Ok(snapshot)
    }

    fn scan_and_open(&mut self) -> Result<(Vec<ScannedFile>, Index)> {
        let store = &self.book.store;
        let (on_disk, opened) = rayon::join(|| store.scan(), || Index::open(store));
        let on_disk = on_disk?;
        let (database, index) = opened.unzip();
        let index = index.unwrap_or_default();
        // A book that stays open would otherwise load, some time later, rows that another process has stored since.
        if self.book.keeps_prose {
            index.load_all();
        }
        let is_writable = !self.lock.is_read_only();
        self.stored.database = database.or_else(|| is_writable.then(|| Database::create(store))?);
        Ok((on_disk, index))
    }

    /// Makes `snapshot`, in which these files have changed, the one that readers get.
    pub fn publish(&mut self, snapshot: &Snapshot, changed: &[BookPath]) {
        *self.book.latest.snapshot.lock() = Some(snapshot.clone());
        self.stored.behind.extend(changed.iter().filter(|path| path.is_scanned()).cloned());
    }

    /// Call it only if the folder was scanned under this lock, or it could replace newer rows of another process.
    pub fn store_index(&mut self, latest: &Snapshot) {
        let behind = std::mem::take(&mut self.stored.behind);
        if let Some(database) = self.stored.database.as_ref().filter(|_| !behind.is_empty()) {
            database.store(latest.index(), &behind);
        }
    }
}
