//! The index: rows from each file, by table and chapter. It holds nothing that the files do not.
//!
//! An [`Index`] never changes. Its tables are loaded from SQLite when they are first wanted, and an update shares with
//! the old index all that it leaves alone.

mod database;
mod file_rows;
mod rows;
mod update;

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::ops::RangeBounds;
use std::sync::{Arc, OnceLock};

use fumai_text::{ChapterKey, ChapterNumber, ChapterRange};
use imbl::OrdMap;
use parking_lot::Mutex;

pub(super) use database::Database;
pub(crate) use rows::*;
pub use rows::{Mend, Problem};
pub(super) use update::{Outdated, UNSTAMPED};

use super::files::Files;
use super::layout;
use super::store::{BookPath, Store};

#[derive(Clone, Default)]
pub(crate) struct Index {
    files: IndexedFiles,
    tables: [Arc<OnceLock<Table>>; TABLES.len()],
    /// Where the tables come from that are not loaded yet.
    origin: Option<Arc<Origin>>,
    memos: Arc<Mutex<HashMap<TypeId, Memo>>>,
}

#[derive(Clone)]
pub(super) struct IndexedFile {
    stamp: i64,
    /// Of a chapter that could be read.
    pub encoding: Option<String>,
    /// Empty again once the file changes.
    pub text: Arc<OnceLock<String>>,
}

type IndexedFiles = imbl::HashMap<BookPath, IndexedFile>;

/// The rows of each chapter's files, in the order of their names. Files of the whole book count as chapter 0's.
type Table = OrdMap<ChapterNumber, Vec<Arc<StoredRow>>>;

struct Origin {
    database: Arc<Database>,
    files: Files,
    /// Stands in if the database proves to be damaged.
    rebuilt: OnceLock<Index>,
}

struct Memo {
    value: Arc<dyn Any + Send + Sync>,
    made_from: Vec<Arc<OnceLock<Table>>>,
}

impl Index {
    /// None unless the folder has a sound index that this build made for it.
    pub(super) fn open(store: &Arc<Store>) -> Option<(Arc<Database>, Self)> {
        let (database, files) = Database::open(store)?;
        let origin = Origin { database: Arc::clone(&database), files: Files::new(store), rebuilt: OnceLock::new() };
        Some((database, Self { files, origin: Some(Arc::new(origin)), ..Self::default() }))
    }

    /// The rows of `T`'s table that come from the files of these chapters, in order.
    pub fn rows<T: Row>(&self, chapters: impl RangeBounds<ChapterNumber>) -> impl DoubleEndedIterator<Item = &T> {
        self.stored::<T>(chapters).filter_map(StoredRow::value)
    }

    /// The same rows unparsed, for a caller that needs to know their files, or will parse only a few.
    pub fn stored<T: Row>(
        &self,
        chapters: impl RangeBounds<ChapterNumber>,
    ) -> impl DoubleEndedIterator<Item = &StoredRow> {
        self.table(T::TABLE).range(chapters).flat_map(|(_, rows)| rows).map(Arc::as_ref)
    }

    pub fn all<T: Row + Clone>(&self) -> Arc<Vec<T>> {
        self.memo(&[T::TABLE], || self.rows(..).cloned().collect())
    }

    /// Keeps one value of type `T` until one of `tables` changes. `work_out` must depend on nothing but those tables.
    pub fn memo<T: Any + Send + Sync>(&self, tables: &[TableId], work_out: impl FnOnce() -> T) -> Arc<T> {
        let made_from: Vec<_> = tables.iter().map(|&table| Arc::clone(&self.tables[table as usize])).collect();
        if let Some(memo) = self.memos.lock().get(&TypeId::of::<T>())
            && memo.made_from.iter().zip(&made_from).all(|(then, now)| Arc::ptr_eq(then, now))
            && let Ok(value) = Arc::clone(&memo.value).downcast()
        {
            return value;
        }
        let value = Arc::new(work_out());
        self.memos.lock().insert(TypeId::of::<T>(), Memo { value: value.clone(), made_from });
        value
    }

    /// In reading order. Of two files with one key, the one with the shorter name comes first, and is the chapter.
    pub(super) fn chapter_files(&self, range: ChapterRange) -> Vec<&ChapterEntry> {
        let mut files: Vec<_> = self.rows::<ChapterEntry>(range).collect();
        let name_length = |entry: &ChapterEntry| entry.path.as_str().chars().count();
        files.sort_by(|a, b| a.key.cmp(&b.key).then_with(|| name_length(a).cmp(&name_length(b))));
        files
    }

    /// One file for each key.
    pub fn chapters(&self, range: ChapterRange) -> impl DoubleEndedIterator<Item = &ChapterEntry> {
        let mut files = self.chapter_files(range);
        files.dedup_by_key(|entry| entry.key);
        files.into_iter()
    }

    pub fn chapter(&self, key: ChapterKey) -> Option<&ChapterEntry> {
        self.chapters(key.number.into()).find(|entry| entry.key == key)
    }

    /// In no order.
    pub fn paths(&self) -> impl Iterator<Item = &BookPath> {
        self.files.keys()
    }

    pub fn paths_in(&self, folder: &str) -> Vec<&BookPath> {
        let is_inside = |path: &&BookPath| folder.is_empty() || layout::inside(path, folder).is_some();
        let mut paths: Vec<_> = self.paths().filter(is_inside).collect();
        paths.sort_unstable();
        paths
    }

    pub fn stamp(&self, path: &BookPath) -> Option<i64> {
        Some(self.files.get(path)?.stamp)
    }

    pub(super) fn file(&self, path: &BookPath) -> Option<&IndexedFile> {
        self.files.get(path)
    }

    /// The files of each chapter whose rows are not the same in `other`.
    pub(super) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a BookPath> {
        let lacked_by = |ours: &'a Self, theirs: &'a Self| {
            TABLES.iter().flat_map(move |&(table, _)| {
                let differs =
                    move |&(chapter, rows): &(&ChapterNumber, _)| theirs.table(table).get(chapter) != Some(rows);
                ours.table(table).iter().filter(differs).flat_map(|(_, rows)| rows)
            })
        };
        lacked_by(self, other).chain(lacked_by(other, self)).map(|row| &row.file)
    }

    /// From now on it does not matter what becomes of the database.
    pub(super) fn load_all(&self) {
        TABLES.iter().for_each(|&(table, _)| _ = self.table(table));
    }

    fn table(&self, table: TableId) -> &Table {
        let loaded = &self.tables[table as usize];
        loaded.get().unwrap_or_else(|| {
            let rows = self.origin.as_ref().map(|origin| self.load(origin, table)).unwrap_or_default();
            loaded.get_or_init(|| rows)
        })
    }

    fn load(&self, Origin { database, files, rebuilt }: &Origin, table: TableId) -> Table {
        database.load(table).unwrap_or_else(|| {
            let index = rebuilt.get().cloned().unwrap_or_else(|| self.rebuilt(files));
            rebuilt.get_or_init(|| index).table(table).clone()
        })
    }

    /// Indexes the same files again from nothing.
    pub(super) fn rebuilt(&self, files: &Files) -> Self {
        Self::default().updated(&self.paths().map(|path| (path.clone(), self.stamp(path))).collect(), files)
    }
}
