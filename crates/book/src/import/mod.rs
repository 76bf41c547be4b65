//! Bringing an author's files into a book: sources become proposals, and the proposals one change with one undo.

mod cards;
mod chapters;
mod documents;
mod report;
mod staging;

use std::path::{Path, PathBuf};

use fumai_exchange::{Proposals, SourceKind};
use fumai_text::{Fault, Phrase, Result, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

pub use report::{ImportReport, ImportedChapter, ImportedFile};
use staging::Staging;

use crate::store::{Cause, CauseKind};
use crate::{Book, NewBook};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportRequest {
    /// Files or folders.
    pub sources: Vec<String>,
    /// Overrides the guess for every file.
    pub kind: Option<SourceKind>,
}

/// Sources that have been read and understood, and belong to no book yet.
#[derive(Debug, Clone)]
pub struct ImportPlan(Proposals);

impl ImportPlan {
    /// Fails only when not one file can be read.
    pub async fn read(request: &ImportRequest) -> Result<Self> {
        let (paths, kind): (Vec<_>, _) = (request.sources.iter().map(PathBuf::from).collect(), request.kind);
        let done = tokio::task::spawn_blocking(move || Proposals::read(&paths, kind)).await;
        let proposals = done.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
        if !proposals.is_empty() {
            return Ok(Self(proposals));
        }
        let message = Phrase::list(proposals.skipped.iter().map(|fault| fault.message.clone()));
        Err(match proposals.skipped.into_iter().next() {
            Some(first) => Fault { message, ..first },
            None => Fault::new("source_missing", phrase!("没有选择要导入的文件", "No file was chosen to import")),
        })
    }

    /// What a new book would be called.
    pub fn title(&self) -> &str {
        self.0.title().unwrap_or_default()
    }

    /// What importing into a new book would do.
    pub fn preview(&self) -> Result<ImportReport> {
        Staging::for_new_book(self.title()).run(&self.0).map(|staged| staged.report)
    }
}

impl Book {
    /// What importing would do. Writes nothing.
    pub async fn preview_import(&self, request: &ImportRequest) -> Result<ImportReport> {
        let plan = ImportPlan::read(request).await?;
        let mut desk = self.edit().await?;
        Ok(Staging::for_book(&mut desk).await?.run(&plan.0)?.report)
    }

    /// Never replaces anything that the book has: on a clash the book's own stays, with a warning.
    pub async fn import(&self, request: &ImportRequest) -> Result<ImportReport> {
        self.import_plan(ImportPlan::read(request).await?).await
    }

    /// Imports into the book in `folder`, first making one there if there is none.
    pub async fn import_into(folder: &Path, plan: ImportPlan) -> Result<(Self, ImportReport)> {
        let book = match Self::exists_in(folder) {
            true => Self::open(folder).await?,
            false => Self::create(folder, NewBook { title: plan.title().to_owned(), ..NewBook::default() }).await?,
        };
        let report = book.import_plan(plan).await?;
        Ok((book, report))
    }

    async fn import_plan(&self, plan: ImportPlan) -> Result<ImportReport> {
        let mut desk = self.edit().await?;
        let staged = Staging::for_book(&mut desk).await?.run(&plan.0)?;
        for (path, text) in staged.writes {
            desk.write(path, text)?;
        }
        desk.commit(Cause::new(CauseKind::Import, phrase!("导入", "Import"))).await?;
        Ok(staged.report)
    }
}
