//! The book as it was at one moment. A snapshot takes no lock, is cheap to clone, and is untouched by later changes.
//!
//! Its methods are the questions that many features ask. A feature's own are functions of a snapshot, in its own module.

mod bible;
mod chapters;
mod readings;
mod replay;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use fumai_text::Result;
use serde::de::DeserializeOwned;

pub(crate) use readings::{Prefer, StoredReading};

use super::config::Config;
use super::files::{Files, text_of};
use super::index::{Index, Outdated, UNSTAMPED};
use super::store::{BookPath, Edit, Store};
use super::{json, layout};

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub config: Arc<Config>,
    files: Files,
    index: Arc<LazyIndex>,
    keeps_prose: bool,
}

/// An index, and the files that it takes in when it is first asked.
#[derive(Clone)]
struct LazyIndex {
    base: Index,
    outdated: Outdated,
    updated: OnceLock<Index>,
}

impl Snapshot {
    pub fn index(&self) -> &Index {
        let LazyIndex { base, outdated, updated } = &*self.index;
        updated.get().unwrap_or_else(|| {
            // Not inside `get_or_init`: a thread of the pool that waited there could be the one that has to help.
            let index = base.updated(outdated, &self.files);
            updated.get_or_init(|| index)
        })
    }

    /// For history. The book's own files are read through the snapshot.
    pub fn store(&self) -> &Arc<Store> {
        &self.files.store
    }

    /// `None` means missing; an unreadable file is an error.
    pub fn read_bytes(&self, path: &BookPath) -> Result<Option<Vec<u8>>> {
        self.files.read(path)
    }

    /// From the disk, so it has an outside edit that no scan has noticed yet.
    pub fn read(&self, path: &BookPath) -> Result<Option<String>> {
        text_of(path, self.read_bytes(path)?.as_deref())
    }

    pub fn read_json<T: DeserializeOwned>(&self, path: &BookPath) -> Result<Option<T>> {
        self.read(path)?.map(|text| json::parse(path, &text)).transpose()
    }

    /// From memory where it can be, for going through much of the book. A missing file is empty.
    pub fn text(&self, path: &BookPath) -> Result<Cow<'_, str>> {
        let kept = self.index().kept_text(path);
        if let Some(text) = kept.and_then(OnceLock::get) {
            return Ok(text.into());
        }
        let text = self.files.peek_text(path)?.unwrap_or_default();
        Ok(match kept.filter(|_| self.keeps_prose) {
            Some(kept) => kept.get_or_init(|| text).into(),
            None => text.into(),
        })
    }

    /// The files in a folder and below it, or with `""` in the whole book, in order.
    pub fn files_in(&self, folder: &str) -> Vec<BookPath> {
        let is_inside = |path: &&BookPath| folder.is_empty() || layout::inside(path, folder).is_some();
        let mut paths: Vec<_> = self.index().paths().filter(is_inside).cloned().collect();
        paths.sort_unstable();
        paths
    }

    /// Whether the index says what one that is built from nothing does.
    pub fn index_is_true(&self) -> bool {
        let index = self.index();
        let fresh = index.rebuilt(&self.files);
        // Another program may have written meanwhile.
        let is_unchanged = |path: &BookPath| self.store().stamp(path) == Ok(index.stamp(path));
        !index.differences(&fresh).any(is_unchanged)
    }
}

/// How `latest` and `transaction` make one snapshot from another.
impl Snapshot {
    pub(super) fn new(config: Config, files: Files, index: Index) -> Self {
        let index = LazyIndex { base: index.clone(), outdated: Outdated::new(), updated: index.into() };
        Self { config: Arc::new(config), files, index: Arc::new(index), keeps_prose: false }
    }

    pub(super) fn keeping_prose(self, keeps_prose: bool) -> Self {
        Self { keeps_prose, ..self }
    }

    pub(super) fn remembering_reads(self) -> Self {
        Self { files: self.files.remembering_reads(), ..self }
    }

    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    pub(super) fn stage(&mut self, path: BookPath, contents: Option<Vec<u8>>) -> Result<()> {
        let stamp = contents.as_ref().map(|_| UNSTAMPED);
        if self.files.stage(&path, contents)? && path.is_scanned() {
            self.unsettled_index().outdated.insert(path, stamp);
        }
        Ok(())
    }

    pub(super) fn take_staged(&mut self) -> BTreeMap<BookPath, Edit> {
        Arc::unwrap_or_clone(std::mem::take(&mut self.files.staged))
    }

    /// After an attempt to write what was staged at `paths`.
    pub(super) fn committed(mut self, files: Files, paths: &[BookPath], is_written: bool) -> Self {
        let LazyIndex { base, outdated, .. } = self.unsettled_index();
        for path in paths.iter().filter(|path| path.is_scanned()) {
            let stamp = files.store.stamp(path).unwrap_or(Some(UNSTAMPED));
            match stamp {
                Some(stamp) if is_written && !outdated.contains_key(path) => base.restamp(path, stamp),
                _ => drop(outdated.insert(path.clone(), stamp)),
            }
        }
        if paths.iter().any(|path| path.as_str() == layout::CONFIG) {
            self.config = Config::read(&files.store).map_or(self.config, Arc::new);
        }
        Self { files, ..self }
    }

    fn unsettled_index(&mut self) -> &mut LazyIndex {
        let index = Arc::make_mut(&mut self.index);
        if let Some(updated) = index.updated.take() {
            index.base = updated;
            index.outdated.clear();
        }
        index
    }
}
