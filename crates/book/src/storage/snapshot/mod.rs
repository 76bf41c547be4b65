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
use fumai_text::decode::Decoded;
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

/// An index that is brought up to date only when it is first wanted: `updated` is `base` with `outdated` read again.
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
        let indexed = self.index().file(path);
        let kept = indexed.map(|file| &*file.text);
        if let Some(text) = kept.and_then(OnceLock::get) {
            return Ok(text.into());
        }
        // Nothing is kept of a missing file, which may come back with the same stamp.
        let encoding = indexed.and_then(|file| file.encoding.as_deref());
        let Some(Decoded { text, .. }) = self.files.peek_text(path, encoding)? else { return Ok("".into()) };
        Ok(match kept.filter(|_| self.keeps_prose) {
            Some(kept) => kept.get_or_init(|| text).into(),
            None => text.into(),
        })
    }

    /// The files in a folder and below it, or with `""` in the whole book, in order.
    pub fn files_in(&self, folder: &str) -> Vec<BookPath> {
        self.index().paths_in(folder).into_iter().cloned().collect()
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

    pub(super) fn with_files(self, files: Files) -> Self {
        Self { files, ..self }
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
            self.index_mut().outdated.insert(path, stamp);
        }
        Ok(())
    }

    pub(super) fn take_staged(&mut self) -> BTreeMap<BookPath, Edit> {
        Arc::unwrap_or_clone(std::mem::take(&mut self.files.staged))
    }

    /// Once the staged `edits` are written: gives those files the stamps that they have on disk.
    pub(super) fn committed(mut self, edits: &BTreeMap<BookPath, Edit>) -> Self {
        let store = Arc::clone(self.store());
        let LazyIndex { base, outdated, .. } = self.index_mut();
        // Not the removed ones: where names ignore case, an old name may still find the file under its new one.
        for (path, _) in edits.iter().filter(|(path, edit)| path.is_scanned() && edit.after.is_some()) {
            let stamp = store.stamp(path).ok().flatten().unwrap_or(UNSTAMPED);
            match outdated.get_mut(path) {
                Some(waiting) => *waiting = Some(stamp),
                None => base.restamp(path, stamp),
            }
        }
        if edits.contains_key(&layout::fixed(layout::CONFIG)) {
            self.config = Config::read(&store).map_or(self.config, Arc::new);
        }
        self
    }

    /// Goes on from the updated index if there is one, so that no file is indexed twice.
    fn index_mut(&mut self) -> &mut LazyIndex {
        let index = Arc::make_mut(&mut self.index);
        if let Some(updated) = index.updated.take() {
            index.base = updated;
            index.outdated.clear();
        }
        index
    }
}
