//! What an import did, or would do.

use fumai_exchange::manuscript::ManuscriptOption;
use fumai_exchange::surroundings::Surrounding;
use fumai_exchange::{DocumentSection, SetAside, SourceKind};
use fumai_story::documents::columns::TableColumn;
use fumai_text::line::on_one_line;
use fumai_text::sentence;

use super::overview::{ImportConcern, ImportedPerson};
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportReport {
    /// The book's.
    pub title: String,
    /// The genre that an imported project names, if any.
    pub genre: String,
    /// The book's last written chapter, once these are in.
    pub last_chapter: Option<ChapterNumber>,
    pub published: Option<ChapterNumber>,
    /// The empty chapter that was started after them.
    pub next_chapter: Option<ChapterNumber>,
    /// What could be the book, the likeliest first. Empty where there is no doubt.
    pub options: Vec<ManuscriptOption>,
    /// Everyone who is found, once, with the first file that has them.
    pub people: Vec<ImportedPerson>,
    /// All that the author should look at, the weightiest first.
    pub concerns: Vec<ImportConcern>,
    pub files: Vec<ImportedFile>,
    /// Those that are new to the book, in reading order.
    pub chapters: Vec<ImportedChapter>,
    /// The files that could not be read, each with its cause.
    pub skipped: Vec<Fault>,
    pub set_aside: Vec<SetAside>,
    /// What stands around the story of those chapters.
    pub surroundings: Vec<Surrounding>,
    pub clashes: Vec<ImportClash>,
    /// What only the files have changed since they were last imported.
    pub updates: Vec<ImportClash>,
    pub warnings: Vec<Phrase>,
}

/// The book and an imported file speak of one thing, and disagree.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportClash {
    pub id: String,
    pub source: String,
    pub subject: String,
    pub ours: String,
    pub theirs: String,
    /// Whether the imported side replaces the book's.
    pub taken: bool,
}

impl ImportClash {
    pub fn message(&self) -> Phrase {
        let Self { source, subject, .. } = self;
        let (ours, theirs) = (excerpt(&self.ours), excerpt(&self.theirs));
        match self.taken {
            true => phrase!(
                "{source}：{subject}：书里的“{ours}”换成了导入的“{theirs}”",
                "{source}: {subject}: replaced the book's “{ours}” with the imported “{theirs}”"
            ),
            false => phrase!(
                "{source}：{subject}：保留了书里的“{ours}”，没有采用导入的“{theirs}”",
                "{source}: {subject}: kept the book's “{ours}”, not the imported “{theirs}”"
            ),
        }
    }
}

/// Enough of a text to know it by, on one line.
pub(super) fn excerpt(text: &str) -> String {
    const CHARS: usize = 30;
    sentence::abridged(&on_one_line(text), CHARS)
}

/// A person, a thread, a plan or another row of a document.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportedItem {
    pub name: String,
    pub detail: String,
    pub standing: Option<Phrase>,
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
    /// A manuscript in which no heading was found.
    pub unheaded: bool,
    pub columns: Vec<TableColumn>,
    /// What a column may mean.
    pub meanings: Vec<Phrase>,
    /// A document with sections of several kinds is listed once for each kind.
    pub sections: Vec<DocumentSection>,
    pub items: Vec<ImportedItem>,
    /// How a document with no items begins.
    pub opening: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportedChapter {
    pub key: ChapterKey,
    pub title: String,
    pub length: u32,
    /// Its place among the report's files, and among that file's pieces.
    pub file: u32,
    pub piece: u32,
    /// A gap before it, a repeat or an odd length.
    pub flags: Vec<Phrase>,
}

/// Where one file went.
pub(super) struct FileOutcome {
    pub destination: String,
    pub added: u32,
    pub summary: Phrase,
}

impl FileOutcome {
    /// `counted` is the summary to use if anything was `added`. A file may change the book without adding anything.
    pub fn new(destination: &str, added: u32, changed: bool, counted: Phrase) -> Self {
        let summary = match (added, changed) {
            (0, false) => phrase!("没有新内容", "nothing new"),
            (0, true) => phrase!("补进了已有的内容", "added to what was there"),
            _ => counted,
        };
        Self { destination: destination.to_owned(), added, summary }
    }
}
