use std::path::{Path, PathBuf};

use fumai_book::story::profile::Genre;
use fumai_book::text::{ChapterKey, Language, Result};
use fumai_book::{Book, NewBook, Preferences, RecentBook, Theme};
use specta::specta;
use tauri::{State, Window, command};

use crate::dialog;
use crate::error::ShellError;
use crate::session::{OpenBook, Session};

#[command]
#[specta]
pub fn genres() -> Vec<Genre> {
    Genre::all().to_vec()
}

#[command(async)]
#[specta]
pub fn recent_books(session: State<'_, Session>) -> Result<Vec<RecentBook>> {
    session.library.books()
}

#[command(async)]
#[specta]
pub fn forget_book(session: State<'_, Session>, path: PathBuf) -> Result<()> {
    session.library.forget(&path)
}

#[command(async)]
#[specta]
pub fn remember_chapter(session: State<'_, Session>, chapter: ChapterKey) -> Result<()> {
    session.library.remember_chapter(session.book()?.root(), chapter)
}

#[command(async)]
#[specta]
pub fn preferences(session: State<'_, Session>) -> Result<Preferences> {
    session.library.preferences()
}

#[command(async)]
#[specta]
pub fn set_appearance(session: State<'_, Session>, language: Option<Language>, theme: Theme) -> Result<()> {
    session.library.set_preferences(&Preferences { language, theme, ..session.library.preferences()? })
}

#[command]
#[specta]
pub async fn create_book(session: State<'_, Session>, window: Window, details: NewBook) -> Result<OpenBook> {
    let book = Book::create(&session.library.place_for(&details.title), details)?;
    book.add_chapter()?;
    session.enter(book, window)
}

#[command]
#[specta]
pub async fn create_sample(session: State<'_, Session>, window: Window) -> Result<OpenBook> {
    session.enter(Book::create_sample(&session.library.place_for("示例"))?, window)
}

/// Opens the book that was open when the app last closed.
#[command]
#[specta]
pub async fn resume_book(session: State<'_, Session>, window: Window) -> Result<Option<OpenBook>> {
    open_if_any(&session, window, session.library.preferences()?.last_book.map(PathBuf::from))
}

#[command]
#[specta]
pub async fn choose_book(session: State<'_, Session>, window: Window, prompt: String) -> Result<Option<OpenBook>> {
    let folder = dialog::pick_folder(&window, &prompt).await;
    open_if_any(&session, window, folder)
}

/// Opens what was dropped, if it is one book's folder and so needs no importing.
#[command]
#[specta]
pub async fn open_dropped(session: State<'_, Session>, window: Window, paths: Vec<String>) -> Result<Option<OpenBook>> {
    dialog::ensure_granted(&window, &paths)?;
    let [path] = &paths[..] else { return Ok(None) };
    open_if_any(&session, window, Some(PathBuf::from(path)).filter(|folder| Book::exists_in(folder)))
}

#[command]
#[specta]
pub async fn open_recent(session: State<'_, Session>, window: Window, path: String) -> Result<OpenBook> {
    if !session.library.books()?.iter().any(|recent| recent.path == path) {
        return Err(ShellError::NotGranted(path).into());
    }
    session.enter(Book::open(Path::new(&path))?, window)
}

#[command(async)]
#[specta]
pub fn close_book(session: State<'_, Session>) -> Result<()> {
    session.leave();
    session.library.set_preferences(&Preferences { last_book: None, ..session.library.preferences()? })
}

fn open_if_any(session: &Session, window: Window, folder: Option<PathBuf>) -> Result<Option<OpenBook>> {
    let Some(folder) = folder else { return Ok(None) };
    let book = Book::open(&folder).inspect_err(|fault| session.log.fault("open", fault))?;
    session.enter(book, window).map(Some)
}
