//! Backups, which can be listed and restored with no book open.

use std::path::Path;

use fumai_book::{Backup, Book, Result};
use jiff::Timestamp;
use serde::Serialize;
use specta::Type;

use crate::command::Call;

#[derive(Serialize, Type)]
pub struct BackupBoard {
    folder: String,
    paused: bool,
    /// The open book's or, at the shelf, every book's.
    backups: Vec<Backup>,
}

pub fn board(call: &Call) -> Result<BackupBoard> {
    Ok(BackupBoard {
        folder: call.library.backup_folder()?.display().to_string(),
        paused: call.library.preferences()?.backup.paused,
        backups: call.library.backups(call.open_book.as_ref())?,
    })
}

/// With a book open, the folder is taken only once a backup has been made in it.
pub fn choose_folder(call: &Call, prompt: &str) -> Result<()> {
    let Some(folder) = call.host.pick_folder(prompt) else { return Ok(()) };
    if let Some(book) = &call.open_book {
        book.back_up_to(&folder, Timestamp::now())?;
    }
    call.library.change_preferences(|own| own.backup.folder = Some(folder.display().to_string()))
}

/// Puts the new book on the shelf, and returns its folder. `file` is a listed backup, or one that the author chose.
pub fn restore(call: &Call, file: String) -> Result<String> {
    let open = call.open_book.as_ref();
    if !call.library.backups(open)?.iter().any(|backup| backup.file == file) {
        call.ensure_granted(std::slice::from_ref(&file))?;
    }
    let beside = open.and_then(|book| book.root().parent()).map(Path::to_owned);
    let parent = beside.unwrap_or_else(|| call.library.books_folder());
    let folder = Book::restore_backup(Path::new(&file), &parent)?;
    let book = Book::open(&folder)?;
    let title = book.status()?.title;
    book.close();
    call.library.shelve(&folder, &title, Timestamp::now())
}
