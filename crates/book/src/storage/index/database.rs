//! The index as SQLite keeps it between runs. All of the book's SQL is here.
//!
//! Nothing fails with it. A database that cannot be read or written is deleted, and the index goes on in memory.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fumai_text::ChapterNumber;
use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, params};

use super::update::dependents;
use super::{Index, IndexedFile, IndexedFiles, StoredRow, TABLES, Table, TableId};
use crate::storage::layout;
use crate::storage::store::{BookPath, Store, patiently};

type Attempt<T> = Result<T, Box<dyn Error>>;

pub(crate) struct Database {
    /// None once it is closed.
    connection: Mutex<Option<Connection>>,
    file: PathBuf,
}

impl Database {
    /// With the files that it has rows for.
    pub(super) fn open(store: &Store) -> Option<(Arc<Self>, IndexedFiles)> {
        let database = Self::connect(store, OpenFlags::empty())?;
        let files = database.attempt(|connection| {
            connection.query_row("SELECT 1 FROM origin WHERE identity = ?", [identity(store)], |_| Ok(()))?;
            connection.prepare("SELECT * FROM files")?.query_and_then([], indexed_file)?.collect()
        })?;
        Some((database, files))
    }

    /// An empty one, in place of any that is there.
    pub fn create(store: &Store) -> Option<Arc<Self>> {
        delete(&store.index_file().ok()?);
        let database = Self::connect(store, OpenFlags::SQLITE_OPEN_CREATE)?;
        database.attempt(|connection| {
            let schema = connection.transaction()?;
            schema.execute_batch(
                "CREATE TABLE origin (identity TEXT);
                 CREATE TABLE files (path TEXT PRIMARY KEY, stamp INTEGER, encoding TEXT) WITHOUT ROWID",
            )?;
            schema.execute("INSERT INTO origin VALUES (?)", [identity(store)])?;
            for (_, name) in TABLES {
                schema.execute_batch(&format!(
                    "CREATE TABLE {name} (file TEXT, chapter INTEGER, key TEXT, doc TEXT, checksum INTEGER);
                     CREATE INDEX {name}_file ON {name} (file)"
                ))?;
            }
            Ok(schema.commit()?)
        })?;
        Some(database)
    }

    /// SQLite's default rollback journal suits it: a reader leaves nothing to check-point, and network drives work.
    fn connect(store: &Store, flags: OpenFlags) -> Option<Arc<Self>> {
        let file = store.index_file().ok()?;
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&file, flags).ok()?;
        connection.execute_batch("PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL").ok()?;
        Some(Arc::new(Self { connection: Mutex::new(Some(connection)), file }))
    }

    pub(super) fn load(&self, table: TableId) -> Option<Table> {
        let (_, name) = TABLES[table as usize];
        let mut rows: Vec<_> = self.attempt(|connection| {
            let mut select = connection.prepare(&format!("SELECT * FROM {name} ORDER BY rowid"))?;
            select.query_and_then([], stored_row)?.collect()
        })?;
        rows.sort_by(|a, b| (a.chapter, &a.file).cmp(&(b.chapter, &b.file)));
        Some(rows.chunk_by(|a, b| a.chapter == b.chapter).map(|rows| (rows[0].chapter, rows.to_vec())).collect())
    }

    /// Replaces what it has of the `changed` files with what `index` has.
    pub fn store(&self, index: &Index, changed: &BTreeSet<BookPath>) {
        let paths = changed | &dependents(changed.iter());
        let chapters: BTreeSet<_> = paths.iter().map(layout::chapter_of).collect();
        let tables: Vec<_> = TABLES.iter().map(|&(table, name)| (name, index.table(table))).collect();
        self.attempt(|connection| {
            let change = connection.transaction()?;
            let listed = serde_json::to_string(&paths)?;
            change.execute("DELETE FROM files WHERE path IN (SELECT value FROM json_each(?))", [&listed])?;
            for (path, file) in paths.iter().filter_map(|path| Some((path.as_str(), index.file(path)?))) {
                let mut insert = change.prepare_cached("INSERT INTO files VALUES (?, ?, ?)")?;
                insert.execute(params![path, file.stamp, file.encoding])?;
            }
            for (name, table) in tables {
                let delete = format!("DELETE FROM {name} WHERE file IN (SELECT value FROM json_each(?))");
                change.execute(&delete, [&listed])?;
                let mut insert = change.prepare(&format!("INSERT INTO {name} VALUES (?, ?, ?, ?, ?)"))?;
                let rows = chapters.iter().filter_map(|chapter| table.get(chapter)).flatten();
                for row in rows.filter(|row| paths.contains(&row.file)) {
                    insert.execute(params![row.file.as_str(), row.chapter.0, row.key, row.json, checksum(row)])?;
                }
            }
            Ok(change.commit()?)
        });
    }

    pub fn close(&self) {
        self.connection.lock().take();
    }

    fn attempt<T>(&self, work: impl FnOnce(&mut Connection) -> Attempt<T>) -> Option<T> {
        let mut connection = self.connection.lock();
        let outcome = work(connection.as_mut()?).ok();
        if outcome.is_none() {
            connection.take();
            delete(&self.file);
        }
        outcome
    }
}

/// An index that other code built, or that came along from another folder, is not used.
fn identity(store: &Store) -> String {
    format!("{} {}", env!("INDEX_FINGERPRINT"), store.root().display())
}

fn indexed_file(row: &rusqlite::Row) -> Attempt<(BookPath, IndexedFile)> {
    Ok((text(row, 0)?.try_into()?, IndexedFile { stamp: row.get(1)?, encoding: row.get(2)?, text: Arc::default() }))
}

fn stored_row(row: &rusqlite::Row) -> Attempt<Arc<StoredRow>> {
    let stored = StoredRow::new(text(row, 0)?.try_into()?, ChapterNumber(row.get(1)?), text(row, 2)?, text(row, 3)?);
    if checksum(&stored) == row.get::<_, u32>(4)? { Ok(Arc::new(stored)) } else { Err("a row is damaged".into()) }
}

/// The standard library is slow to validate Chinese.
fn text(row: &rusqlite::Row, column: usize) -> Attempt<String> {
    Ok(simdutf8::basic::from_utf8(row.get_ref(column)?.as_bytes()?)?.to_owned())
}

/// SQLite notices a damaged page, but not damage inside a text.
fn checksum(row: &StoredRow) -> u32 {
    crc32fast::hash(row.key.as_bytes()) ^ crc32fast::hash(row.json.as_bytes())
}

fn delete(file: &Path) {
    for part in [file.with_extension("db-journal"), file.with_extension("db-wal"), file.to_owned()] {
        patiently(|| std::fs::remove_file(&part)).ok();
    }
}
