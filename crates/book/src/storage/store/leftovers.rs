//! What lies in a book's folder that a scan passes over, and the author should hear of.
//! A folder that cannot be listed gives nothing: these lists must never keep a book shut.

use std::fs;

use super::error::StoreResult;
use super::journal::{CONFLICT_FOLDER, damaged};
use super::{BookPath, ScannedFile, Store, scan};

impl Store {
    /// The files in the conflict folder, put there by a save or by a recovery.
    pub(crate) fn kept_aside(&self) -> Vec<BookPath> {
        let entries = self.scan_kept_aside().unwrap_or_default();
        let mut paths: Vec<_> = entries.into_iter().map(|entry| entry.path).collect();
        paths.sort();
        paths
    }

    pub(super) fn scan_kept_aside(&self) -> StoreResult<Vec<ScannedFile>> {
        let folder = BookPath::new(CONFLICT_FOLDER).ok().filter(|folder| self.is_folder(folder));
        folder.map_or(Ok(Vec::new()), |folder| scan::folder(&self.disk, &folder))
    }

    /// Files named much like `book.toml`.
    pub(crate) fn beside_config(&self) -> Vec<BookPath> {
        let mut paths = self.top_level();
        paths
            .retain(|path| path.as_str().starts_with("book") && path.as_str().ends_with(".toml") && !path.is_scanned());
        paths
    }

    /// The symbolic links in the book. They are found from the folders' listings, without a look at each file.
    pub(crate) fn links(&self) -> Vec<BookPath> {
        let tops = self.top_level().into_iter().filter(BookPath::is_scanned);
        let (mut links, mut folders): (Vec<_>, Vec<_>) = tops.partition(|path| self.disk.locate(path).is_symlink());
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(self.disk.locate(&folder)).into_iter().flatten().flatten() {
                let Some(kind) = entry.file_type().ok().filter(|kind| !kind.is_file()) else { continue };
                let path = entry.file_name().to_str().and_then(|name| folder.child(name)).filter(BookPath::is_scanned);
                if kind.is_symlink() { links.extend(path) } else { folders.extend(path) }
            }
        }
        links.sort();
        links
    }

    pub(crate) fn damaged_journals(&self) -> Vec<BookPath> {
        (1..).map(damaged).take_while(|folder| self.is_folder(folder)).collect()
    }

    fn is_folder(&self, path: &BookPath) -> bool {
        self.disk.is_folder(path).unwrap_or(false)
    }

    fn top_level(&self) -> Vec<BookPath> {
        let entries = fs::read_dir(self.root()).into_iter().flatten().flatten();
        entries.filter_map(|entry| BookPath::new(entry.file_name().to_str()?).ok()).collect()
    }
}
