//! What an import did, or would do.

use fumai_exchange::SourceKind;
use fumai_text::{ChapterKey, Fault, Phrase, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportReport {
    /// The book's.
    pub title: String,
    pub files: Vec<ImportedFile>,
    /// Those that are new to the book, in reading order.
    pub chapters: Vec<ImportedChapter>,
    /// The files that could not be read, each with its cause.
    pub skipped: Vec<Fault>,
    pub warnings: Vec<Phrase>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportedFile {
    /// Its path from the folder that was imported.
    pub source: String,
    pub kind: SourceKind,
    pub encoding: String,
    /// A file or folder of the book.
    pub destination: String,
    /// How many chapters, plans, rows or cards are new; 1 for a document that had anything new.
    pub added: u32,
    pub summary: Phrase,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportedChapter {
    pub key: ChapterKey,
    pub title: String,
    pub length: u32,
}

/// Where one file went.
pub(super) struct Outcome {
    pub destination: String,
    pub added: u32,
    pub summary: Phrase,
}

impl Outcome {
    /// `counted` words the number of things `added`. A file may change the book without adding any.
    pub fn new(destination: &str, added: u32, changed: bool, counted: Phrase) -> Self {
        let summary = match (added, changed) {
            (0, false) => phrase!("没有新内容", "nothing new"),
            (0, true) => phrase!("补进了已有的内容", "added to what was there"),
            _ => counted,
        };
        Self { destination: destination.to_owned(), added, summary }
    }
}
