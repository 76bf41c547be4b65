//! Files from and to the rest of the disk. The page names no path but one that the author picked or dropped.

use fumai_book::exchange::{Proposals, read_all};
use fumai_book::text::{Fault, phrase};
use fumai_book::{
    Book, ExportRequest, ExportSummary, IfExists, ImportPlan, ImportReport, ImportRequest, ImportWatch, NewBook, Result,
};

use crate::Event;
use crate::command::Call;
use crate::session::OpenBook;

/// What the files would add to the open book, or with none open, to a new one.
pub fn preview(call: &Call, request: &ImportRequest) -> Result<ImportReport> {
    call.ensure_granted(&request.sources)?;
    let plan = ImportPlan::survey(request, ImportWatch::default());
    match &call.open_book {
        Some(book) => book.preview_plan(&plan),
        None => plan.preview(),
    }
}

pub fn lines(call: &Call, request: &ImportRequest, source: &str, piece: u32) -> Result<Vec<String>> {
    call.ensure_granted(&request.sources)?;
    Ok(ImportPlan::read(request)?.lines(source, piece))
}

/// One of the files that are being imported, for a model to sort.
pub fn document(call: &Call, request: &ImportRequest, source: &str) -> Result<String> {
    call.ensure_granted(&request.sources)?;
    let gone = || Fault::new("source_missing", phrase!("{source}：找不到这个文件", "{source}: there is no such file"));
    Proposals::text_of(request, source).ok_or_else(gone)
}

/// Begins an import that reports its progress and can be cancelled.
pub fn plan(call: &Call, request: &ImportRequest) -> Result<ImportPlan> {
    call.ensure_granted(&request.sources)?;
    let host = call.host.clone();
    let watch = ImportWatch::new(move |progress| host.tell(Event::ImportAdvanced(progress)));
    *call.import.lock() = watch.clone();
    ImportPlan::survey(request, watch).usable()
}

pub fn import_book(call: &Call, request: &ImportRequest, details: NewBook) -> Result<(OpenBook, ImportReport)> {
    let plan = plan(call, request)?;
    let (book, report) = Book::import_as_new(&call.library.place_for(&details.title), details, plan)?;
    Ok((call.enter(book)?, report))
}

/// The text of a file that the author picks.
pub fn choose_text(call: &Call, prompt: &str) -> Result<Option<String>> {
    read_all(&call.host.pick_files(prompt)).into_iter().next().map(|file| Ok(file?.text)).transpose()
}

/// Writes where the save dialog says. None if the author cancels.
pub fn export(call: &Call, request: &ExportRequest, prompt: &str) -> Result<Option<ExportSummary>> {
    let book = call.book()?;
    let name = book.preview_export(request)?.path;
    let Some(mut path) = call.host.pick_destination(prompt, &name) else { return Ok(None) };
    let mut if_exists = IfExists::Replace;
    if let Some(extension) = request.format.extension()
        && !path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension))
    {
        // The dialog asked about replacing the name as typed, not this one.
        path.add_extension(extension);
        if_exists = IfExists::Refuse;
    }
    book.export(request, &path, if_exists).map(Some)
}
