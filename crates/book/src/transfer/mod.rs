//! Bringing files into a book, and sending it out.

mod export;
mod import;

pub use export::{ExportFormat, ExportRequest, ExportSummary, IfExists};
pub use import::{ImportPlan, ImportProgress, ImportReport, ImportWatch, ImportedChapter, ImportedFile};
