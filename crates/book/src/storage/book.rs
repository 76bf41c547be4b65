//! `Book`: the one API behind the window and the command line. Each feature adds its methods in its own module.

use std::sync::Arc;

use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::broadcast;

use super::Changed;
use super::config::Config;
use super::error::BookError;
use super::latest::Latest;
use super::layout;
use super::store::{BookPath, Cause, CauseKind, Change, ChangeId, Edit, Store};
use crate::storage::prelude::*;

pub(crate) const STYLE_GUIDE: &str = include_str!("../../templates/文风.md");

/// Clones share one open book.
#[derive(Clone)]
pub struct Book {
    pub(crate) store: Arc<Store>,
    pub(super) latest: Arc<Latest>,
    pub(super) changes: broadcast::Sender<Changed>,
    pub(super) changes_made: Arc<Mutex<Vec<Changed>>>,
    pub(super) keeps_prose: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct NewBook {
    /// If empty, the folder's name.
    pub title: String,
    /// A genre's id or name; if empty, the general one.
    pub genre: String,
}

impl Book {
    /// Rewrites nothing. The index is brought up to date by the first question.
    pub fn open(folder: &Path) -> Result<Self> {
        let store = Store::open(folder)?;
        Config::read(&store)?;
        Ok(Self {
            store: Arc::new(store),
            latest: Arc::default(),
            changes: broadcast::channel(64).0,
            changes_made: Arc::default(),
            keeps_prose: false,
        })
    }

    /// For a book that stays open: loads the whole index at the first question, and keeps each text once it is read.
    /// A program that asks once and ends is quicker without.
    pub fn keeping_prose(self) -> Self {
        Self { keeps_prose: true, ..self }
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(layout::CONFIG).exists()
    }

    pub fn create(folder: &Path, NewBook { title, genre }: NewBook) -> Result<Self> {
        let absolute = std::path::absolute(folder).unwrap_or_default();
        let folder_name = absolute.file_name().unwrap_or_default().to_string_lossy();
        let title = if title.trim().is_empty() { &folder_name } else { title.trim() };
        let config = Config::compose(title, if genre.trim().is_empty() { "general" } else { genre.trim() });
        let files = [(layout::CONFIG, config.as_str()), (layout::STYLE, STYLE_GUIDE)];
        Self::create_from(folder, files.map(|(path, text)| (layout::fixed(path), text.into())))
    }

    /// Makes a book of `files` in one change. A file that the folder already has stays as it is.
    pub(super) fn create_from(folder: &Path, files: impl IntoIterator<Item = (BookPath, Vec<u8>)>) -> Result<Self> {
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
        Self::open(folder)
    }

    /// As an author would write it: without the `\\?\` that Windows puts before a resolved path.
    pub fn root(&self) -> &Path {
        dunce::simplified(self.store.root())
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Changed> {
        self.changes.subscribe()
    }

    /// The same open book, whose [`Self::changes_made`] tells only of what is done through this handle.
    pub fn for_one_action(&self) -> Self {
        Self { changes_made: Arc::default(), ..self.clone() }
    }

    /// What has been done through this handle or a clone of it, in order.
    pub fn changes_made(&self) -> Vec<Changed> {
        self.changes_made.lock().clone()
    }

    /// The latest of those that an undo could name.
    pub fn last_change(&self) -> Option<ChangeId> {
        self.changes_made.lock().iter().rev().find_map(|changed| changed.id.clone())
    }

    /// Whether an operation is waiting for another process to let go of the book.
    pub fn is_waiting(&self) -> bool {
        self.store.is_waiting()
    }
}
