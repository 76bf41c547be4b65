use std::path::PathBuf;

use fumai_book::{Book, ImportPlan, ImportReport, ImportRequest, NewBook, Result};
use specta::specta;
use tauri::{State, Window, command};

use crate::dialog;
use crate::session::{OpenBook, Session};

#[command]
#[specta]
pub async fn choose_sources(window: Window, prompt: String) -> Vec<PathBuf> {
    dialog::pick_files(&window, &prompt).await
}

/// What the files would add to the open book, or with none open, to a new one.
#[command]
#[specta]
pub async fn preview_import(
    session: State<'_, Session>,
    window: Window,
    request: ImportRequest,
) -> Result<ImportReport> {
    dialog::ensure_granted(&window, &request.sources)?;
    match session.book() {
        Ok(book) => book.preview_import(&request).await,
        Err(_) => ImportPlan::read(&request).await?.preview(),
    }
}

#[command]
#[specta]
pub async fn import_files(session: State<'_, Session>, window: Window, request: ImportRequest) -> Result<ImportReport> {
    dialog::ensure_granted(&window, &request.sources)?;
    session.book()?.import(&request).await
}

#[command]
#[specta]
pub async fn import_book(
    session: State<'_, Session>,
    window: Window,
    request: ImportRequest,
    details: NewBook,
) -> Result<(OpenBook, ImportReport)> {
    dialog::ensure_granted(&window, &request.sources)?;
    let plan = ImportPlan::read(&request).await?;
    let folder = session.library.place_for(&details.title);
    Book::create(&folder, details).await?;
    let (book, report) = Book::import_into(&folder, plan).await?;
    Ok((session.enter(book, window).await?, report))
}
