//! Bringing an index up to date with the files.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use fumai_text::ChapterNumber;
use rayon::prelude::*;

use super::file_rows::{FileRows, Sources};
use super::{Index, IndexedFile, Sketch, StoredRow, TABLES, TableId};
use crate::storage::files::Files;
use crate::storage::layout::{self, FileKind};
use crate::storage::store::{BookPath, ScannedFile};

/// Files to index again, each with its stamp, or none if it is gone.
pub(crate) type Outdated = BTreeMap<BookPath, Option<i64>>;

/// A stamp that matches no file, so the next scan reads the file again.
pub(crate) const UNSTAMPED: i64 = -1;

/// Fewer are indexed on the caller's thread, which then never waits for a pool that is busy with the whole book.
const FILES_PER_THREAD: usize = 8;

impl Index {
    pub(in crate::storage) fn outdated(&self, on_disk: &[ScannedFile]) -> Outdated {
        let changed = on_disk.iter().filter(|entry| self.stamp(&entry.path) != Some(entry.stamp));
        let mut outdated: Outdated = changed.map(|entry| (entry.path.clone(), Some(entry.stamp))).collect();
        if !outdated.is_empty() || on_disk.len() != self.files.len() {
            let present: HashSet<_> = on_disk.iter().map(|entry| &entry.path).collect();
            outdated.extend(self.paths().filter(|path| !present.contains(path)).map(|path| (path.clone(), None)));
        }
        outdated
    }

    pub(in crate::storage) fn updated(&self, outdated: &Outdated, files: &Files) -> Self {
        let mut index = self.clone();
        if outdated.is_empty() {
            return index;
        }
        // The database is about to be written to, and the old index must not see that.
        self.load_all();
        index.origin = None;
        let dependents = dependents(outdated.keys());
        let mut first = outdated.clone();
        first.retain(|path, _| !dependents.contains(path));
        index.take_in(&first, files);
        let stamp = |path: &BookPath| outdated.get(path).copied().unwrap_or_else(|| self.stamp(path));
        index.take_in(&dependents.iter().map(|path| (path.clone(), stamp(path))).collect(), files);
        index
    }

    pub(in crate::storage) fn restamp(&mut self, path: &BookPath, stamp: i64) {
        self.files.get_mut(path).into_iter().for_each(|file| file.stamp = stamp);
    }

    fn take_in(&mut self, outdated: &Outdated, files: &Files) {
        let chapters: BTreeSet<_> = outdated.keys().map(layout::chapter_of).collect();
        let sketches = chapters.iter().flat_map(|&chapter| self.stored::<Sketch>(chapter..=chapter));
        let sources = Sources { files, index: self, sketches: sketches.map(|row| (row.key.as_str(), row)).collect() };
        let present: Vec<_> = outdated.iter().filter_map(|(path, stamp)| Some((path, (*stamp)?))).collect();
        let present = present.into_par_iter().with_min_len(FILES_PER_THREAD);
        let found: Vec<_> = present.map(|(path, stamp)| FileRows::of(path, stamp, &sources)).collect();

        outdated.keys().for_each(|path| drop(self.files.remove(path)));
        let mut new_rows = HashMap::<_, Vec<_>>::new();
        for FileRows { path, stamp, encoding, rows, .. } in found {
            self.files.insert(path, IndexedFile { stamp, encoding, text: Arc::default() });
            rows.into_iter().for_each(|(table, row)| new_rows.entry((table, row.chapter)).or_default().push(row));
        }
        for &(table, _) in TABLES {
            for &chapter in &chapters {
                self.replace_rows(table, chapter, outdated, new_rows.remove(&(table, chapter)).unwrap_or_default());
            }
        }
    }

    /// A table whose rows come out the same stays the same table, and what was worked out from it still holds.
    fn replace_rows(&mut self, table: TableId, chapter: ChapterNumber, gone: &Outdated, new: Vec<StoredRow>) {
        let old = self.table(table).get(&chapter).map_or(&[][..], Vec::as_slice);
        let kept = old.iter().filter(|row| !gone.contains_key(&row.file)).cloned();
        let mut rows: Vec<_> = kept.chain(new.into_iter().map(Arc::new)).collect();
        rows.sort_by(|a, b| a.file.cmp(&b.file));
        if rows != old {
            let old = self.table(table);
            let new = if rows.is_empty() { old.without(&chapter) } else { old.update(chapter, rows) };
            self.tables[table as usize] = Arc::new(OnceLock::from(new));
        }
    }
}

/// What counts in a pending reading and in annotations depends on the other files of their chapter.
pub(super) fn dependents<'a>(changed: impl Iterator<Item = &'a BookPath>) -> BTreeSet<BookPath> {
    let chapters = changed.filter_map(|path| match FileKind::of(path) {
        FileKind::Chapter(key) if key.extra == 0 => Some(key.number),
        FileKind::Record(number) | FileKind::Pending(number) | FileKind::Annotations(number) => Some(number),
        _ => None,
    });
    chapters.flat_map(|chapter| [layout::pending(chapter), layout::annotations(chapter)]).collect()
}
