//! One operation on a book: its lock, a transaction on its index, and the files that it has staged.
//!
//! Queries see what is staged, so a change to many chapters is worked out in order and still lands as one.

mod audit;
mod bulk;
mod files;
mod queries;
mod shelf;
mod story;
mod sync;
mod unrecorded;

use std::sync::Arc;
use std::time::Instant;

use fumai_text::{Fault, Result};
use jiff::Timestamp;
use tokio::sync::{OwnedMutexGuard, broadcast};

pub(crate) use bulk::Relocation;
use files::Files;
pub(crate) use files::{text_in, text_of};
pub(crate) use shelf::{Scan, Shelf};
pub(crate) use story::STANDING;

use crate::book::{Book, Changed, LastChange};
use crate::config::Config;
use crate::error::BookError;
use crate::index::{Index, UNSTAMPED};
use crate::layout;
use crate::store::{BookPath, Cause, CauseKind, Change, ChangeId, Links, Lock, Store};

pub(crate) struct Desk {
    pub config: Config,
    /// For the change that is being staged.
    pub links: Links,
    files: Files,
    last_change: LastChange,
    index: Index,
    changes: broadcast::Sender<Changed>,
    lock: Lock,
    shelf: OwnedMutexGuard<Shelf>,
}

impl Desk {
    pub(crate) async fn open(book: &Book, scan: Scan) -> Result<Self> {
        let asked = Instant::now();
        let mut shelf = Arc::clone(&book.shelf).lock_owned().await;
        let files = Files::new(Arc::clone(&book.store));
        // Before the lock, which would make a private folder inside one that is no book.
        if files.store.stamp(&layout::fixed(layout::CONFIG))?.is_none() {
            return Err(no_book(&files.store));
        }
        let store = Arc::clone(&book.store);
        let lock = crate::blocking::run(move || store.lock_asked_at(asked)).await?;
        let config = read_config(&files.store)?;
        let (index, outside) = shelf.catch_up(&files, scan, lock.is_read_only()).await?;
        if let Some(paths) = outside {
            book.changes.send(Changed::new(None, &paths)).ok();
        }
        let (changes, last_change) = (book.changes.clone(), book.last_change.clone());
        Ok(Self { config, links: Links::default(), files, last_change, index, changes, lock, shelf })
    }

    /// The index, with everything staged so far in it.
    pub async fn index(&mut self) -> Result<&mut Index> {
        if !self.files.unindexed.is_empty() {
            let paths = std::mem::take(&mut self.files.unindexed);
            let stamp = |path: &BookPath| self.files.staged[path].after.as_ref().map(|_| UNSTAMPED);
            let outdated =
                paths.iter().filter(|path| path.is_scanned()).map(|path| (path.clone(), stamp(path))).collect();
            sync::reindex(&mut self.index, &self.files, &outdated).await?;
        }
        Ok(&mut self.index)
    }

    /// Writes everything staged as one change, or nothing.
    pub async fn commit(self, cause: Cause) -> Result<()> {
        self.commit_for_id(cause).await.map(drop)
    }

    /// Also gives the change's id, if it altered anything and is more than typing.
    pub async fn commit_for_id(mut self, cause: Cause) -> Result<Option<ChangeId>> {
        if self.files.staged.is_empty() {
            return Ok(None);
        }
        let kind = cause.kind;
        let change = Change {
            cause,
            at: Timestamp::now(),
            edits: std::mem::take(&mut self.files.staged),
            moves: std::mem::take(&mut self.files.moves),
            links: std::mem::take(&mut self.links),
        };
        let id = self.files.store.apply(&self.lock, &change)?.filter(|_| kind != CauseKind::Typing);
        id.iter().for_each(|id| self.last_change.set(id.clone()));
        self.files.staged = change.edits;
        self.conclude(kind).await;
        Ok(id)
    }

    /// For reading history while the desk is being changed.
    pub fn shared_store(&self) -> Arc<Store> {
        Arc::clone(&self.files.store)
    }

    async fn conclude(mut self, cause: CauseKind) {
        let paths: Vec<_> = self.files.staged.keys().cloned().collect();
        let stamps: Vec<_> =
            paths.iter().filter_map(|path| Some((path, self.files.store.stamp(path).ok()??))).collect();
        let indexed = async { self.index().await?.restamp(&stamps).await }.await;
        self.announce(cause, &paths, indexed).await;
    }

    /// The files are safe by now, so a failure of the index is no failure of the change: the next scan mends it.
    async fn announce(self, cause: CauseKind, paths: &[BookPath], indexed: Result<()>) {
        let Self { mut index, mut shelf, changes, lock, .. } = self;
        let committed = async {
            indexed?;
            let digest = index.digest().await?;
            index.commit().await.map(|()| digest)
        };
        shelf.known = committed.await.ok();
        drop(lock);
        changes.send(Changed::new(Some(cause), paths)).ok();
    }
}

fn no_book(store: &Store) -> Fault {
    let root = dunce::simplified(store.root()).to_owned();
    if root.exists() { BookError::NotABook(root) } else { BookError::FolderGone(root) }.into()
}

pub(crate) fn read_config(store: &Store) -> Result<Config> {
    let path = layout::fixed(layout::CONFIG);
    let text = text_of(&path, store.read(&path)?.as_deref())?;
    let mut config = Config::parse(&text.ok_or_else(|| no_book(store))?)?;
    if config.title.is_empty() {
        config.title = store.root().file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(config)
}
