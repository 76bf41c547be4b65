use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fumai_book::{Book, ImportPlan, ImportProgress, ImportReport, ImportRequest, ImportWatch, NewBook, Result};
use serde::Serialize;
use specta::{Type, specta};
use tauri::{State, Window, command};
use tauri_specta::Event;

use crate::dialog;
use crate::done::{Answer, Done};
use crate::session::{OpenBook, Session};

#[derive(Clone, Serialize, Type, Event)]
pub struct ImportAdvanced(ImportProgress);

/// The import under way, or the last one.
#[derive(Default)]
pub struct Importing(Mutex<ImportWatch>);

impl Importing {
    fn plan(&self, window: &Window, request: &ImportRequest) -> Result<ImportPlan> {
        dialog::ensure_granted(window, &request.sources)?;
        let window = window.clone();
        // A window that has closed needs no news.
        let watch = ImportWatch::new(move |progress| drop(ImportAdvanced(progress).emit(&window)));
        *self.watch() = watch.clone();
        ImportPlan::survey(request, watch).usable()
    }

    fn watch(&self) -> MutexGuard<'_, ImportWatch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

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
    let plan = ImportPlan::survey(&request, ImportWatch::default());
    match session.book() {
        Ok(book) => book.preview_plan(&plan),
        Err(_) => plan.preview(),
    }
}

#[command]
#[specta]
pub async fn import_lines(window: Window, request: ImportRequest, source: String, piece: u32) -> Result<Vec<String>> {
    dialog::ensure_granted(&window, &request.sources)?;
    Ok(ImportPlan::read(&request)?.lines(&source, piece))
}

/// False when it is too late.
#[command]
#[specta]
pub fn cancel_import(importing: State<'_, Importing>) -> bool {
    importing.watch().cancel()
}

#[command]
#[specta]
pub async fn import_files(
    session: State<'_, Session>,
    importing: State<'_, Importing>,
    window: Window,
    request: ImportRequest,
) -> Result<Done<ImportReport>> {
    let book = session.book()?;
    Ok(Done::of(book.import_plan(importing.plan(&window, &request)?)?, &book))
}

#[command]
#[specta]
pub async fn import_book(
    session: State<'_, Session>,
    importing: State<'_, Importing>,
    window: Window,
    request: ImportRequest,
    details: NewBook,
) -> Result<(OpenBook, ImportReport)> {
    let plan = importing.plan(&window, &request)?;
    let (book, report) = Book::import_as_new(&session.library.place_for(&details.title), details, plan)?;
    Ok((session.enter(book, window)?, report))
}
