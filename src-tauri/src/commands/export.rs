use std::borrow::Borrow;

use fumai_book::{ExportRequest, ExportSummary, IfExists, Result};
use specta::specta;
use tauri::{State, Window, command};

use crate::dialog;
use crate::session::Session;

forward! {
    preview_export(request: ExportRequest => borrow) -> ExportSummary;
}

/// The page names no path: the export goes where the save dialog says. None if the author cancels.
#[command]
#[specta]
pub async fn export_book(
    session: State<'_, Session>,
    window: Window,
    request: ExportRequest,
    prompt: String,
) -> Result<Option<ExportSummary>> {
    let book = session.book()?;
    let name = book.preview_export(&request)?.path;
    let Some(mut path) = dialog::pick_destination(&window, &prompt, &name).await else { return Ok(None) };
    let mut if_exists = IfExists::Replace;
    if let Some(extension) = request.format.extension()
        && !path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension))
    {
        // The dialog asked about replacing the name as typed, not this one.
        path.add_extension(extension);
        if_exists = IfExists::Refuse;
    }
    book.export(&request, &path, if_exists).map(Some)
}
