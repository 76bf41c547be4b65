//! The book that the window has open.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fumai_book::text::{ChapterKey, Phrase, Result};
use fumai_book::{Book, Library, Log, Rescue, Watcher};
use jiff::Timestamp;
use serde::Serialize;
use specta::Type;
use tauri::Window;
use tauri::async_runtime::{JoinHandle, spawn};
use tauri_specta::Event;
use tokio::sync::broadcast::error::RecvError;

use crate::commands::drafting::Jobs;
use crate::error::ShellError;
use crate::upkeep::Upkeep;

/// Some file of the open book changed, by our hand or another's.
#[derive(Clone, Serialize, Type, Event)]
pub struct BookChanged;

#[derive(Serialize, Type)]
pub struct OpenBook {
    path: String,
    last_chapter: Option<ChapterKey>,
    /// What became of text that could not be saved last time.
    rescued: Option<Phrase>,
}

pub struct Session {
    pub library: Library,
    pub log: Log,
    pub jobs: Jobs,
    open: Mutex<Option<Watched>>,
}

struct Watched {
    book: Book,
    rescue: Rescue,
    _watcher: Option<Watcher>,
    _upkeep: Upkeep,
    relay: JoinHandle<()>,
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.relay.abort();
    }
}

impl Session {
    pub fn new(library: Library) -> Self {
        let log = Log::new(library.user_folder());
        log.event(concat!("start ", env!("CARGO_PKG_VERSION")));
        log.clone().note_panics();
        Self { library, log, jobs: Jobs::default(), open: Mutex::default() }
    }

    /// Each call gives a handle of its own, so a command can tell its change from those of others.
    pub fn book(&self) -> Result<Book> {
        Ok(self.open().as_ref().ok_or(ShellError::NoOpenBook)?.book.for_one_action())
    }

    pub fn rescue(&self) -> Result<Rescue> {
        Ok(self.open().as_ref().ok_or(ShellError::NoOpenBook)?.rescue.clone())
    }

    /// Makes `book` the open one, and tells the window of its changes from now on.
    pub fn enter(&self, book: Book, window: Window) -> Result<OpenBook> {
        let book = book.keeping_prose();
        let title = book.status().inspect_err(|fault| self.log.fault("enter", fault))?.title;
        // A full disk must not keep a book shut.
        let remembered = self.library.remember(book.root(), &title, Timestamp::now());
        remembered.unwrap_or_else(|fault| self.log.fault("remember", &fault));
        let rescue = Rescue::new(self.library.user_folder(), book.root(), &title, Timestamp::now());
        let rescued = rescue.hand_back(&book);
        let last_chapter = self.library.books()?.first().and_then(|recent| recent.last_chapter);
        let path = book.root().display().to_string();
        let _upkeep = Upkeep::start(book.clone(), window.clone());
        let mut changes = book.subscribe();
        let relay = spawn(async move {
            while !matches!(changes.recv().await, Err(RecvError::Closed)) && BookChanged.emit(&window).is_ok() {}
        });
        // A drive that cannot be watched is no reason to keep a book shut: the window also looks on regaining focus.
        let _watcher = Watcher::start(book.clone()).ok();
        if self.book().is_ok_and(|left| left.root() != book.root()) {
            self.jobs.cancel_all();
        }
        *self.open() = Some(Watched { book, rescue, _watcher, _upkeep, relay });
        Ok(OpenBook { path, last_chapter, rescued })
    }

    pub fn leave(&self) {
        self.jobs.cancel_all();
        *self.open() = None;
    }

    fn open(&self) -> MutexGuard<'_, Option<Watched>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
