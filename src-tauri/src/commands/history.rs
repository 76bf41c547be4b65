use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use fumai_book::store::{ChangeId, VersionId};
use fumai_book::text::{ChapterKey, Result};
use fumai_book::{BackedUp, Backup, Book, Deleted, Diff, RecentChange, Reversal, VersionRow, Versioned};
use jiff::Timestamp;
use serde::Serialize;
use specta::{Type, specta};
use tauri::{State, Window, command};

use crate::dialog;
use crate::done::Done;
use crate::session::Session;

forward! {
    versions(subject: Versioned => borrow) -> Vec<VersionRow>;
    version_text(subject: Versioned => borrow, id: VersionId => borrow) -> String;
    compare_versions(subject: Versioned => borrow, from: Option<VersionId> => as_ref, to: VersionId => borrow) -> Diff;
    restore_version(subject: Versioned => borrow, id: VersionId => borrow) -> Done<()>;
    deleted() -> Vec<Deleted>;
    bring_back(id: VersionId => borrow) -> Done<Option<ChapterKey>>;
    recent_changes() -> Vec<RecentChange>;
    undo() -> Reversal;
    redo() -> Reversal;
    revert(id: ChangeId => borrow) -> Reversal;
}

#[derive(Serialize, Type)]
pub struct BackupBoard {
    folder: String,
    paused: bool,
    /// The open book's or, at the shelf, every book's.
    backups: Vec<Backup>,
}

#[command(async)]
#[specta]
pub fn backup_board(session: State<'_, Session>) -> Result<BackupBoard> {
    let library = &session.library;
    Ok(BackupBoard {
        folder: library.backup_folder()?.display().to_string(),
        paused: library.preferences()?.backup.paused,
        backups: library.backups(session.book().ok().as_ref())?,
    })
}

#[command(async)]
#[specta]
pub fn back_up(session: State<'_, Session>) -> Result<BackedUp> {
    tokio::task::block_in_place(|| session.library.back_up(&session.book()?, Timestamp::now()))
}

#[command(async)]
#[specta]
pub fn pause_backups(session: State<'_, Session>, paused: bool) -> Result<()> {
    session.library.change_backup(|backup| backup.paused = paused)
}

/// With a book open, the folder is taken only once a backup has been made in it.
#[command]
#[specta]
pub async fn choose_backup_folder(session: State<'_, Session>, window: Window, prompt: String) -> Result<()> {
    let Some(folder) = dialog::pick_folder(&window, &prompt).await else { return Ok(()) };
    if let Ok(book) = session.book() {
        tokio::task::block_in_place(|| book.back_up_to(&folder, Timestamp::now()))?;
    }
    session.library.change_backup(|backup| backup.folder = Some(folder.display().to_string()))
}

/// Puts the new book on the shelf, and returns its folder. `file` is a listed backup, or one that the author chose.
#[command]
#[specta]
pub async fn restore_backup(session: State<'_, Session>, window: Window, file: String) -> Result<String> {
    let (library, open) = (&session.library, session.book().ok());
    if !library.backups(open.as_ref())?.iter().any(|backup| backup.file == file) {
        dialog::ensure_granted(&window, std::slice::from_ref(&file))?;
    }
    let beside = open.as_ref().and_then(|book| book.root().parent()).map(Path::to_owned);
    let parent = beside.unwrap_or_else(|| library.books_folder());
    let folder = tokio::task::block_in_place(|| Book::restore_backup(Path::new(&file), &parent))?;
    let book = Book::open(&folder)?;
    let title = book.status()?.title;
    book.close();
    library.shelve(&folder, &title, Timestamp::now())
}

#[command]
#[specta]
pub async fn choose_backup(window: Window, prompt: String) -> Option<PathBuf> {
    dialog::pick_files(&window, &prompt).await.into_iter().next()
}

#[command(async)]
#[specta]
pub fn trash_book(session: State<'_, Session>, path: PathBuf) -> Result<()> {
    session.library.trash_book(&path)
}
