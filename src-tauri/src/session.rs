//! The book that the window has open.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fumai_book::text::{ChapterKey, Result};
use fumai_book::{Book, Library, Watcher};
use jiff::Timestamp;
use serde::Serialize;
use specta::Type;
use tauri::Window;
use tauri::async_runtime::{JoinHandle, spawn};
use tauri_specta::Event;
use tokio::sync::broadcast::error::RecvError;

use crate::error::ShellError;

/// Some file of the open book changed, by our hand or another's.
#[derive(Clone, Serialize, Type, Event)]
pub struct BookChanged;

#[derive(Serialize, Type)]
pub struct OpenBook {
    path: String,
    last_chapter: Option<ChapterKey>,
}

pub struct Session {
    pub library: Library,
    open: Mutex<Option<Watched>>,
}

struct Watched {
    book: Book,
    _watcher: Option<Watcher>,
    relay: JoinHandle<()>,
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.relay.abort();
    }
}

impl Session {
    pub fn new(library: Library) -> Self {
        Self { library, open: Mutex::default() }
    }

    pub fn book(&self) -> Result<Book> {
        Ok(self.open().as_ref().ok_or(ShellError::NoOpenBook)?.book.clone())
    }

    /// Makes `book` the open one, and tells the window of its changes from now on.
    pub async fn enter(&self, book: Book, window: Window) -> Result<OpenBook> {
        self.library.remember(book.root(), &book.status().await?.title, Timestamp::now())?;
        let last_chapter = self.library.books()?.first().and_then(|recent| recent.last_chapter);
        let path = book.root().display().to_string();
        let mut changes = book.subscribe();
        let relay = spawn(async move {
            while !matches!(changes.recv().await, Err(RecvError::Closed)) && BookChanged.emit(&window).is_ok() {}
        });
        // A drive that cannot be watched is no reason to keep a book shut: the window also looks on regaining focus.
        let _watcher = Watcher::start(book.clone()).ok();
        *self.open() = Some(Watched { book, _watcher, relay });
        Ok(OpenBook { path, last_chapter })
    }

    pub fn leave(&self) {
        *self.open() = None;
    }

    fn open(&self) -> MutexGuard<'_, Option<Watched>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
