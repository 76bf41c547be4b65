//! Opening and closing books.

use std::path::{Path, PathBuf};

use fumai_book::{Book, NewBook, Result};

use crate::command::Call;
use crate::error::CommandError;
use crate::session::OpenBook;

pub fn create(call: &Call, details: NewBook) -> Result<OpenBook> {
    let book = Book::create(&call.library.place_for(&details.title), details)?;
    book.add_chapter()?;
    call.enter(book)
}

pub fn open(call: &Call, folder: Option<impl AsRef<Path>>) -> Result<Option<OpenBook>> {
    folder.map(|folder| call.enter(Book::open(folder.as_ref())?)).transpose()
}

/// Opens what was dropped, if it is one book's folder and so needs no importing.
pub fn open_dropped(call: &Call, paths: &[String]) -> Result<Option<OpenBook>> {
    call.ensure_granted(paths)?;
    let [path] = paths else { return Ok(None) };
    open(call, Some(PathBuf::from(path)).filter(|folder| Book::exists_in(folder)))
}

pub fn open_recent(call: &Call, path: String) -> Result<OpenBook> {
    if !call.library.books()?.iter().any(|recent| recent.path == path) {
        return Err(CommandError::NotGranted(path).into());
    }
    call.enter(Book::open(Path::new(&path))?)
}

pub fn close(call: &Call) -> Result<()> {
    call.leave();
    call.library.change_preferences(|own| own.last_book = None)
}
