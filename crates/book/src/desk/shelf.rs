//! What a `Book` keeps between operations: its open index, and how it last knew the folder.

use std::sync::Arc;

use fumai_text::Result;

use super::files::Files;
use super::sync;
use crate::index::{Database, Digest, Index, Start};
use crate::store::{BookPath, Entry, Store};

#[derive(Default)]
pub(crate) struct Shelf {
    database: Option<Database>,
    /// None until the folder has been scanned.
    pub(super) known: Option<Digest>,
}

/// Whether to look over a folder that has been scanned before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scan {
    Once,
    Again,
}

/// A transaction on an index that matches the folder and, if others changed the book, the paths known to have changed.
type CaughtUp = (Index, Option<Vec<BookPath>>);

impl Shelf {
    pub(super) async fn catch_up(&mut self, files: &Files, scan: Scan, read_only: bool) -> Result<CaughtUp> {
        if let Some(database) = self.database.as_ref().filter(|database| !database.has_failed()) {
            let rescan = scan == Scan::Again || self.known.is_none();
            let on_disk = if rescan { Some(blocking(&files.store, Store::scan).await?) } else { None };
            if let Ok(caught_up) = follow(database, &mut self.known, files, on_disk.as_deref()).await {
                return Ok(caught_up);
            }
        }
        self.close().await;
        let first = if read_only { Start::InMemory } else { Start::Existing };
        let (on_disk, opened) = tokio::join!(blocking(&files.store, Store::scan), Database::open(&files.store, first));
        let on_disk = on_disk?;
        let mut attempt = self.adopt(opened, files, &on_disk).await;
        for fallback in [Start::Afresh, Start::InMemory] {
            if attempt.is_err() && !read_only {
                self.close().await;
                attempt = self.adopt(Database::open(&files.store, fallback).await, files, &on_disk).await;
            }
        }
        attempt
    }

    async fn adopt(&mut self, opened: Result<Database>, files: &Files, on_disk: &[Entry]) -> Result<CaughtUp> {
        follow(self.database.insert(opened?), &mut self.known, files, Some(on_disk)).await
    }

    pub(crate) async fn close(&mut self) {
        if let Some(database) = self.database.take() {
            database.close().await;
        }
    }
}

async fn follow(
    database: &Database,
    known: &mut Option<Digest>,
    files: &Files,
    on_disk: Option<&[Entry]>,
) -> Result<CaughtUp> {
    let mut index = database.begin().await?;
    let mut digest = index.digest().await?;
    let outdated = match on_disk {
        Some(entries) => sync::outdated(&mut index, digest, entries).await?,
        None => sync::Outdated::new(),
    };
    if !outdated.is_empty() {
        sync::reindex(&mut index, files, &outdated).await?;
        digest = index.digest().await?;
        index.commit().await?;
        index = database.begin().await?;
    }
    let moved = known.replace(digest).is_some_and(|known| known != digest);
    Ok((index, moved.then(|| outdated.into_keys().collect())))
}

pub(super) async fn blocking<T: Send + 'static>(store: &Arc<Store>, work: fn(&Store) -> T) -> T {
    let store = Arc::clone(store);
    crate::blocking::run(move || work(&store)).await
}
