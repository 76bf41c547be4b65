//! What another tool remembers of a book, in the shape that every tool's reader returns.

use fumai_story::documents::cards::CardFile;
use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::ThreadRow;
use fumai_story::ledger::{Amendment, Contract};
use fumai_story::reading::{Citation, Op, Reader, Reading};
use fumai_story::replay::{Action, Scope, Value};

use crate::prelude::*;

#[derive(Debug, Clone, Default)]
pub struct Project {
    /// The folder, named as its sources are.
    pub name: PathBuf,
    pub tool: &'static str,
    pub title: String,
    pub genre: String,
    /// Cards, threads and storylines are added to those in the project's documents.
    pub cards: Vec<CardFile>,
    pub threads: Vec<ThreadRow>,
    pub storylines: Vec<Storyline>,
    pub chapters: BTreeMap<ChapterNumber, ChapterHistory>,
    pub warnings: Vec<Phrase>,
}

#[derive(Debug, Clone, Default)]
pub struct ChapterHistory {
    /// Its ops name people and threads as the project does; the book ties them to its own.
    pub reading: Reading,
    pub transition: bool,
    pub contracts: Vec<Contract>,
    pub amendments: Vec<Amendment>,
}

impl Project {
    pub(crate) fn chapter(&mut self, chapter: ChapterNumber) -> &mut ChapterHistory {
        let unread = || ChapterHistory { reading: Reading::by(Reader::Imported), ..ChapterHistory::default() };
        self.chapters.entry(chapter).or_insert_with(unread)
    }
}

impl ChapterHistory {
    pub(crate) fn op(&mut self, op: &str, path: &str, value: Value, detail: &str) {
        let [op, path, detail] = [op, path, detail].map(str::to_owned);
        self.reading.ops.push(Op { op, path, value, detail, citation: imported(), ..Op::default() });
    }

    pub(crate) fn set(&mut self, scope: Scope, name: &str, field: &str, value: Value, detail: &str) {
        // Dots separate a path's parts, so a name may have none. The world has no name.
        let name = if scope == Scope::World { String::new() } else { format!("{}.", name.replace('.', "·")) };
        self.op(Action::Set.name(), &format!("{}.{name}{field}", scope.name()), value, detail);
    }
}

/// An imported fact needs no quotation.
pub fn imported() -> Citation {
    Citation::new("", Reader::Imported)
}
