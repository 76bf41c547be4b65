//! The book's files as one operation sees them: what is on disk, under what it has staged.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use fumai_text::decode::{self, Decoded};
use fumai_text::{Fault, Result, phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Desk;
use crate::index::ChapterEntry;
use crate::store::{BookPath, Edit, Store};
use crate::{json, layout};

pub(super) struct Files {
    pub store: Arc<Store>,
    pub staged: BTreeMap<BookPath, Edit>,
    /// The old name of each renamed file, by its new one.
    pub moves: BTreeMap<BookPath, BookPath>,
    /// Staged, but not yet told to the index.
    pub unindexed: BTreeSet<BookPath>,
    /// Those that need not be guessed: of what the app wrote, and any recalled from the index.
    pub encodings: HashMap<BookPath, String>,
    /// The bytes that were read, so that a change is refused if they are no longer there.
    pub seen: HashMap<BookPath, Option<Vec<u8>>>,
}

impl Files {
    pub fn new(store: Arc<Store>) -> Self {
        Self {
            store,
            staged: BTreeMap::new(),
            moves: BTreeMap::new(),
            unindexed: BTreeSet::new(),
            encodings: HashMap::new(),
            seen: HashMap::new(),
        }
    }

    /// Does not remember what it read, so threads can share it.
    pub fn peek(&self, path: &BookPath) -> Result<Option<String>> {
        Ok(self.peek_decoded(path)?.map(|decoded| decoded.text))
    }

    pub fn peek_decoded(&self, path: &BookPath) -> Result<Option<Decoded>> {
        let encoding = self.encodings.get(path).map(String::as_str);
        match self.staged.get(path) {
            Some(edit) => decoded(path, edit.after.as_deref(), encoding),
            None => decoded(path, self.store.read(path)?.as_deref(), encoding),
        }
    }

    pub fn peek_json<T: DeserializeOwned>(&self, path: &BookPath) -> Result<Option<T>> {
        self.peek(path)?.map(|text| json::parse(path, &text)).transpose()
    }

    fn bytes(&mut self, path: &BookPath) -> Result<Option<&[u8]>> {
        if let Some(edit) = self.staged.get(path) {
            return Ok(edit.after.as_deref());
        }
        if !self.seen.contains_key(path) {
            self.seen.insert(path.clone(), self.store.read(path)?);
        }
        Ok(self.seen[path].as_deref())
    }

    fn stage(&mut self, path: BookPath, after: Option<Vec<u8>>) -> Result<()> {
        if self.bytes(&path)? != after.as_deref() {
            let before = self.seen.remove(&path).flatten();
            self.staged.entry(path.clone()).or_insert(Edit { before, after: None }).after = after;
            self.unindexed.insert(path);
        }
        Ok(())
    }
}

pub(crate) fn text_of(path: &BookPath, bytes: Option<&[u8]>) -> Result<Option<String>> {
    Ok(decoded(path, bytes, None)?.map(|decoded| decoded.text))
}

/// Guessing the encoding is slow, so one that is known is passed in.
fn decoded(path: &BookPath, bytes: Option<&[u8]>, encoding: Option<&str>) -> Result<Option<Decoded>> {
    let named = |fault: Fault| {
        let cause = &fault.message;
        let fault = Fault { message: phrase!("{path}：{cause}", "{path}: {cause}"; cause), ..fault };
        if !path.as_str().starts_with(layout::MANUSCRIPT) {
            return fault;
        }
        fault.advise(phrase!(
            "文件原样留着。打开这一章的“历史版本”，恢复到损坏之前的一版；或者用记事本改好认不出的字，另存为 UTF-8。",
            "The file is left as it is. Restore a version from before the damage in the chapter's history, or retype what is unreadable in a text editor and save it as UTF-8."
        ))
    };
    let read = |bytes| encoding.map_or_else(|| decode::decode(bytes), |encoding| decode::decode_as(bytes, encoding));
    bytes.map(read).transpose().map_err(named)
}

impl ChapterEntry {
    /// For reading the whole book at once: threads can share the store, and no encoding is guessed again.
    pub fn text(&self, store: &Store) -> Result<String> {
        text_in(store, &self.path, self.encoding.as_deref())
    }
}

/// Of a file in the encoding that the index has for it, if any. A missing one is empty.
pub(crate) fn text_in(store: &Store, path: &BookPath, encoding: Option<&str>) -> Result<String> {
    Ok(decoded(path, store.read(path)?.as_deref(), encoding)?.unwrap_or_default().text)
}

impl Desk {
    /// `None` means missing; an unreadable file is an error.
    pub fn read(&mut self, path: &BookPath) -> Result<Option<String>> {
        let encoding = self.files.encodings.get(path).cloned();
        Ok(decoded(path, self.files.bytes(path)?, encoding.as_deref())?.map(|decoded| decoded.text))
    }

    pub fn read_bytes(&mut self, path: &BookPath) -> Result<Option<&[u8]>> {
        self.files.bytes(path)
    }

    pub fn read_json<T: DeserializeOwned>(&mut self, path: &BookPath) -> Result<Option<T>> {
        self.read(path)?.map(|text| json::parse(path, &text)).transpose()
    }

    pub fn write(&mut self, path: BookPath, text: impl Into<String>) -> Result<()> {
        self.files.stage(path.clone(), Some(text.into().into_bytes()))?;
        self.files.encodings.insert(path, "UTF-8".to_owned());
        Ok(())
    }

    /// For a file that is carried over as it is, in whatever encoding.
    pub fn write_bytes(&mut self, path: BookPath, bytes: Vec<u8>) -> Result<()> {
        self.files.encodings.remove(&path);
        self.files.stage(path, Some(bytes))
    }

    /// Keeps the fields of the file that `T` does not know.
    pub fn write_json<T: Serialize + DeserializeOwned>(&mut self, path: BookPath, value: &T) -> Result<()> {
        let text = json::rewrite(self.read(&path)?.as_deref(), value);
        self.write(path, text)
    }

    /// Rewrites a document, which is empty if it is missing. If the text stays the same, so do the bytes.
    pub fn revise(&mut self, path: BookPath, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let old = self.read(&path)?.unwrap_or_default();
        let new = change(&old)?;
        if new == old { Ok(()) } else { self.write(path, new) }
    }

    pub fn remove(&mut self, path: &BookPath) -> Result<()> {
        self.files.stage(path.clone(), None)
    }

    /// Replaces whatever is at `to`. Does nothing if `from` is missing.
    pub fn rename(&mut self, from: &BookPath, to: BookPath) -> Result<()> {
        let Some(bytes) = self.files.bytes(from)?.map(<[u8]>::to_vec) else { return Ok(()) };
        // Where names ignore case, the new name only seems taken; left so, the write would be skipped as no change.
        if from.is_twin_of(&to) && self.files.bytes(&to)? == Some(&bytes) {
            self.files.seen.insert(to.clone(), None);
        }
        self.remove(from)?;
        let first_name = self.files.moves.remove(from);
        self.moved(first_name.as_ref().unwrap_or(from), &to);
        self.write_bytes(to, bytes)
    }

    /// Lets history follow a text that is removed from one file and written to another.
    pub fn moved(&mut self, from: &BookPath, to: &BookPath) {
        if from != to {
            self.files.moves.insert(to.clone(), from.clone());
        }
    }

    pub fn store(&self) -> &Store {
        &self.files.store
    }
}
