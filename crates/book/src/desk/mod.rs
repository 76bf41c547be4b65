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

use fumai_text::{Fault, Result};
use jiff::Timestamp;
use tokio::sync::{OwnedMutexGuard, broadcast};

use files::Files;
pub(crate) use files::{text_in, text_of};
use shelf::blocking;
pub(crate) use shelf::{Scan, Shelf};
pub(crate) use story::STANDING;

use crate::book::{Book, Changed};
use crate::config::Config;
use crate::error::BookError;
use crate::index::{Index, UNSTAMPED};
use crate::layout;
use crate::store::{BookPath, Cause, CauseKind, Change, Lock, Store};

pub(crate) struct Desk {
    pub config: Config,
    files: Files,
    index: Index,
    changes: broadcast::Sender<Changed>,
    lock: Lock,
    shelf: OwnedMutexGuard<Shelf>,
}

impl Desk {
    pub(crate) async fn open(book: &Book, scan: Scan) -> Result<Self> {
        let mut shelf = Arc::clone(&book.shelf).lock_owned().await;
        let files = Files::new(Arc::clone(&book.store));
        // Before the lock, which would make a private folder inside one that is no book.
        if files.store.stamp(&layout::fixed(layout::CONFIG))?.is_none() {
            return Err(no_book(&files.store));
        }
        let lock = blocking(&files.store, Store::lock).await?;
        let config = read_config(&files.store)?;
        let (index, outside) = shelf.catch_up(&files, scan, lock.is_read_only()).await?;
        if let Some(paths) = outside {
            book.changes.send(Changed::new(None, &paths)).ok();
        }
        Ok(Self { config, files, index, changes: book.changes.clone(), lock, shelf })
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
    pub async fn commit(mut self, cause: Cause) -> Result<()> {
        if self.files.staged.is_empty() {
            return Ok(());
        }
        let kind = cause.kind;
        let (edits, moves) = (std::mem::take(&mut self.files.staged), std::mem::take(&mut self.files.moves));
        let change = Change { cause, at: Timestamp::now(), edits, moves };
        self.files.store.apply(&self.lock, &change)?;
        self.files.staged = change.edits;
        self.conclude(kind).await;
        Ok(())
    }

    pub(crate) async fn undo(mut self) -> Result<fumai_text::Phrase> {
        let undone = self.files.store.undo(&self.lock, Timestamp::now())?;
        // If this fails they are guessed, as any file's is.
        self.carry_encodings(&undone.carried).await.ok();
        let stamped = undone.paths.iter().filter(|path| path.is_scanned());
        let outdated =
            stamped.map(|path| (path.clone(), self.files.store.stamp(path).unwrap_or(Some(UNSTAMPED)))).collect();
        let indexed = sync::reindex(&mut self.index, &self.files, &outdated).await;
        self.announce(CauseKind::Undo, &undone.paths, indexed).await;
        Ok(undone.label)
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
