//! Exports for publishing. The book itself is only read.

mod destination;
mod error;
mod selection;

use std::path::Path;

use fumai_exchange::export;
use jiff::Timestamp;

pub use destination::*;
use error::ExportError;
use selection::Selection;

use crate::prelude::*;
use crate::storage::Problem;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Txt,
    /// A folder with a TXT file per chapter.
    Chapters,
    Docx,
    Epub,
}

impl ExportFormat {
    /// None for a folder.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Txt => Some("txt"),
            Self::Chapters => None,
            Self::Docx => Some("docx"),
            Self::Epub => Some("epub"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ExportRequest {
    pub format: ExportFormat,
    /// None for all that is written.
    pub range: Option<ChapterRange>,
    /// A volume's number, name or folder.
    pub volume: Option<String>,
    pub indent: bool,
}

/// What an export holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ExportSummary {
    /// Where it went; in a preview, the name proposed for it.
    pub path: String,
    /// Those with text, 楔子 and 番外 among them.
    pub chapters: u32,
    /// Of the text as it goes out.
    pub length: u32,
    /// The chapters without text, each of which is marked in its place.
    pub gaps: Vec<ChapterNumber>,
    /// Runs of such chapters that are too long to mark one by one.
    pub long_gaps: Vec<ChapterRange>,
    /// Names the notes and blocks of data that stay behind.
    pub notes: Option<Phrase>,
    /// The files that may hold story and are not in it, each with the reason.
    pub left_out: Vec<Problem>,
}

impl Book {
    pub fn preview_export(&self, request: &ExportRequest) -> Result<ExportSummary> {
        let book = self.snapshot()?;
        Ok(Selection::of(&book, request)?.read(&book, request)?.1)
    }

    /// Writes all of it or nothing, and never among a book's own files.
    pub fn export(&self, request: &ExportRequest, to: &Path, if_exists: IfExists) -> Result<ExportSummary> {
        // Under the lock, or chapters that another process renumbers meanwhile would go out empty.
        let book = self.transaction()?;
        let selection = Selection::of(&book, request)?;
        let destination = Destination::new(to, if_exists)?;
        let (edition, summary) = selection.read(&book, request)?;
        drop(book);
        let written = match request.format {
            ExportFormat::Txt => destination.write(export::merged(&edition).as_bytes()),
            ExportFormat::Chapters => destination.write_folder(&export::chapter_files(&edition)),
            ExportFormat::Docx => export::docx(&edition).and_then(|bytes| destination.write(&bytes)),
            ExportFormat::Epub => {
                let identifier = format!("fumai-{}", &blake3::hash(summary.path.as_bytes()).to_hex()[..32]);
                let modified = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
                export::epub(&edition, &identifier, &modified).and_then(|bytes| destination.write(&bytes))
            }
        };
        written.map_err(|cause| ExportError::CannotWrite(to.to_owned(), cause))?;
        Ok(ExportSummary { path: to.display().to_string(), ..summary })
    }
}
