//! `Book`: the one API behind the window and the command line. Each feature adds its methods in its own module.

use std::path::Path;
use std::sync::{Arc, PoisonError};

use fumai_text::{Result, phrase};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use specta::Type;
use tokio::sync::{Mutex, broadcast};

use crate::config::Config;
use crate::desk::{self, Desk, Scan, Shelf};
use crate::error::BookError;
use crate::layout;
use crate::memory::Sightings;
use crate::store::{BookPath, Cause, CauseKind, Change, ChangeId, Edit, Store};

pub(crate) const STYLE_GUIDE: &str = include_str!("../templates/文风.md");

/// Clones share one open book.
#[derive(Clone)]
pub struct Book {
    pub(crate) store: Arc<Store>,
    pub(crate) shelf: Arc<Mutex<Shelf>>,
    pub(crate) changes: broadcast::Sender<Changed>,
    pub(crate) sightings: Arc<std::sync::Mutex<Sightings>>,
    pub(crate) last_change: LastChange,
}

#[derive(Clone, Default)]
pub(crate) struct LastChange(Arc<std::sync::Mutex<Option<ChangeId>>>);

impl LastChange {
    pub fn set(&self, id: ChangeId) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(id);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct NewBook {
    /// If empty, the folder's name.
    pub title: String,
    /// A genre's id or name; if empty, the general one.
    pub genre: String,
}

/// News that the book has changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Changed {
    /// None when another program did it.
    pub cause: Option<CauseKind>,
    /// Empty when any file may have changed.
    pub paths: Vec<String>,
}

impl Changed {
    pub(crate) fn new(cause: Option<CauseKind>, paths: &[BookPath]) -> Self {
        Self { cause, paths: paths.iter().map(BookPath::to_string).collect() }
    }
}

impl Book {
    /// Rewrites nothing. The index is brought up to date by the first question.
    pub async fn open(folder: &Path) -> Result<Self> {
        let store = Store::open(folder)?;
        desk::read_config(&store)?;
        Ok(Self {
            store: Arc::new(store),
            shelf: Arc::default(),
            changes: broadcast::channel(64).0,
            sightings: Arc::default(),
            last_change: LastChange::default(),
        })
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(layout::CONFIG).exists()
    }

    pub async fn create(folder: &Path, NewBook { title, genre }: NewBook) -> Result<Self> {
        let absolute = std::path::absolute(folder).unwrap_or_default();
        let folder_name = absolute.file_name().unwrap_or_default().to_string_lossy();
        let title = if title.trim().is_empty() { &folder_name } else { title.trim() };
        let config = Config::compose(title, if genre.trim().is_empty() { "general" } else { genre.trim() });
        let files = [(layout::CONFIG, config.as_str()), (layout::STYLE, STYLE_GUIDE)];
        Self::create_from(folder, files.map(|(path, text)| (layout::fixed(path), text.into()))).await
    }

    /// Makes a book of `files` in one change. A file that the folder already has stays as it is.
    pub(crate) async fn create_from(
        folder: &Path,
        files: impl IntoIterator<Item = (BookPath, Vec<u8>)>,
    ) -> Result<Self> {
        if Self::exists_in(folder) {
            return Err(BookError::AlreadyABook(folder.to_owned()).into());
        }
        std::fs::create_dir_all(folder).map_err(|cause| BookError::CannotCreate(folder.to_owned(), cause))?;
        let store = Store::open(folder)?;
        let mut change = Change::new(Cause::new(CauseKind::Create, phrase!("新建", "New book")), Timestamp::now());
        for (path, bytes) in files {
            if store.stamp(&path)?.is_none() {
                change.edits.insert(path, Edit { before: None, after: Some(bytes) });
            }
        }
        store.apply(&store.lock()?, &change)?;
        Self::open(folder).await
    }

    /// As an author would write it: without the `\\?\` that Windows puts before a resolved path.
    pub fn root(&self) -> &Path {
        dunce::simplified(self.store.root())
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Changed> {
        self.changes.subscribe()
    }

    /// Notices what other programs have changed, and tells the subscribers.
    pub async fn refresh(&self) -> Result<()> {
        self.edit().await.map(drop)
    }

    /// The same open book, whose [`Self::last_change`] tells only of what is done through this handle.
    pub fn for_one_action(&self) -> Self {
        Self { last_change: LastChange::default(), ..self.clone() }
    }

    /// The latest change other than typing that was made through this handle or a clone of it.
    pub fn last_change(&self) -> Option<ChangeId> {
        self.last_change.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether an operation is waiting for another process to let go of the book.
    pub fn is_waiting(&self) -> bool {
        self.store.is_waiting()
    }

    /// Lets go of the index's file, which Windows needs before the folder can move.
    pub async fn close(&self) {
        self.shelf.lock().await.close().await;
    }

    /// A desk on the folder as it was last scanned: for questions, and for saving a file that was checked by itself.
    pub(crate) async fn look(&self) -> Result<Desk> {
        Desk::open(self, Scan::Once).await
    }

    /// A desk on the folder as it is now.
    pub(crate) async fn edit(&self) -> Result<Desk> {
        Desk::open(self, Scan::Again).await
    }
}
