//! Everything in the tool's hidden folders, whichever version wrote it.

use std::fs;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Row};

use super::{Folder, Loose, SummaryFile};
use crate::formats::{FormatError, MAX_BYTES};
use crate::prelude::*;

pub const STATE: &str = ".webnovel/state.json";
const INDEX: &str = ".webnovel/index.db";
const TABLES: &str = "entities aliases appearances state_changes relationships chapters chapter_reading_power \
                      override_contracts chase_debt debt_events story_events";

#[derive(Default)]
pub struct ToolData {
    pub state: Json,
    tables: HashMap<&'static str, Vec<Json>>,
    /// What version 6 extracted from each chapter.
    pub commits: BTreeMap<ChapterNumber, Json>,
    /// The chapters whose commit failed the tool's own review.
    pub rejected: Vec<ChapterNumber>,
    /// From a chapter's summary file, else from its commit, else from the database.
    pub summaries: BTreeMap<ChapterNumber, SummaryFile>,
}

impl ToolData {
    pub fn read(folder: &mut Folder) -> Self {
        let mut store = Self { state: folder.json(STATE).unwrap_or_default(), ..Self::default() };
        if let Err(cause) = store.read_index(folder) {
            folder.report(INDEX, &cause);
        }
        for (chapter, path) in numbered(folder, ".story-system/commits", ".json") {
            let Some(commit) = folder.json(&path) else { continue };
            store.rejected.extend((commit.text("meta/status") == "rejected").then_some(chapter));
            store.commits.insert(chapter, commit.get("extraction_result").unwrap_or(&commit).clone());
        }
        let rows = store.table("chapters").iter();
        let indexed = rows.filter_map(|row| Some((row.chapter("chapter")?, row.text("summary"))));
        let committed = store.commits.iter().map(|(chapter, commit)| (*chapter, commit.text("summary_text")));
        let files = numbered(folder, ".webnovel/summaries", ".md").into_iter();
        let filed = files.filter_map(|(chapter, path)| Some((chapter, folder.text(&path)?)));
        let all = indexed.chain(committed).chain(filed).filter(|(_, text)| !text.is_empty());
        store.summaries = all.map(|(chapter, text)| (chapter, SummaryFile::parse(&text))).collect();
        store
    }

    /// Each row is a map from its columns' names.
    pub fn table(&self, name: &str) -> &[Json] {
        self.tables.get(name).map_or(&[], Vec::as_slice)
    }

    /// Even a reader makes files beside a database that has a write-ahead log, so a copy is opened.
    fn read_index(&mut self, folder: &Folder) -> Result<(), Phrase> {
        let Some(index) = folder.find(INDEX).filter(|index| index.is_file()) else { return Ok(()) };
        let unreadable = |cause: std::io::Error| phrase!("读不了（{cause}）", "it cannot be read ({cause})");
        let scratch = tempfile::tempdir().map_err(unreadable)?;
        let log = folder.find(&format!("{INDEX}-wal")).filter(|log| log.is_file());
        for (from, to) in [(index, "index.db")].into_iter().chain(log.map(|log| (log, "index.db-wal"))) {
            if fs::metadata(&from).map_err(unreadable)?.len() > MAX_BYTES {
                return Err(Fault::from(FormatError::TooLarge).message);
            }
            fs::read(from).and_then(|bytes| fs::write(scratch.path().join(to), bytes)).map_err(unreadable)?;
        }
        self.read_tables(&scratch.path().join("index.db"))
            .map_err(|_| phrase!("数据库损坏了", "the database is damaged"))
    }

    /// A damaged table stops no other.
    fn read_tables(&mut self, path: &Path) -> rusqlite::Result<()> {
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let mut listing = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'")?;
        let present: Vec<String> = listing.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let rows_of = |name| database.prepare(&format!("SELECT * FROM {name}"))?.query_map([], to_json)?.collect();
        let mut outcome = Ok(());
        for name in TABLES.split_whitespace().filter(|name| present.iter().any(|table| table == name)) {
            match rows_of(name) {
                Ok(rows) => drop(self.tables.insert(name, rows)),
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }
}

/// Every cell is text, but for one that holds a list or a map.
fn to_json(row: &Row) -> rusqlite::Result<Json> {
    let cell = |text: String| {
        let nested = text.starts_with(['[', '{']).then(|| serde_json::from_str(&text).ok());
        nested.flatten().unwrap_or(Json::String(text))
    };
    let text = |at| match row.get_ref_unwrap(at) {
        ValueRef::Null => String::new(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => format!("{number:?}"),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8(bytes.into()).unwrap_or_default(),
    };
    Ok(row.as_ref().column_names().enumerate().map(|(at, name)| (name, cell(text(at)))).collect())
}

/// Files such as `ch0012.md`.
fn numbered(folder: &Folder, under: &str, ending: &str) -> Vec<(ChapterNumber, String)> {
    let numbered = |path: String| {
        let name = path.rsplit('/').next()?.strip_suffix(ending)?.trim_end_matches(".commit");
        let number = name.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
        Some((ChapterNumber(number), path))
    };
    folder.list(under).into_iter().filter_map(numbered).collect()
}
