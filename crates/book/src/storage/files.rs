//! The book's files as one snapshot sees them.
//!
//! A staged file has its staged contents. A file that this process has changed since the snapshot was taken has what that
//! change replaced. Any other is read from the disk, so it may show another program's edit.

use std::sync::{Arc, OnceLock};

use fumai_text::decode::{self, Decoded};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;

use super::store::{BookPath, Change, Edit, Store};
use super::{json, layout};
use crate::storage::prelude::*;

type Contents = Option<Vec<u8>>;

#[derive(Clone)]
pub(super) struct Files {
    pub store: Arc<Store>,
    next: Arc<NextChange>,
    pub staged: Arc<BTreeMap<BookPath, Edit>>,
    /// The bytes that a transaction has read. Its commit is refused if a file that it replaces no longer holds them.
    seen: Option<Arc<Mutex<HashMap<BookPath, Contents>>>>,
}

/// A linked list of the changes that this process makes after the snapshot. Each is added before it is written.
#[derive(Default)]
struct NextChange(OnceLock<(Arc<Change>, Arc<NextChange>)>);

impl Files {
    pub fn new(store: &Arc<Store>) -> Self {
        Self { store: Arc::clone(store), next: Arc::default(), staged: Arc::default(), seen: None }
    }

    pub fn remembering_reads(self) -> Self {
        Self { seen: Some(Arc::default()), ..self }
    }

    /// To be called before `change` is written. Returns the files as they are seen afterwards.
    pub fn superseded_by(&self, change: &Arc<Change>) -> Self {
        let after = Self::new(&self.store);
        self.next.0.get_or_init(|| (Arc::clone(change), Arc::clone(&after.next)));
        after
    }

    /// `None` means missing; an unreadable file is an error.
    pub fn read(&self, path: &BookPath) -> Result<Contents> {
        let Some(seen) = self.seen.as_ref().filter(|_| !self.staged.contains_key(path)) else { return self.peek(path) };
        if let Some(known) = seen.lock().get(path) {
            return Ok(known.clone());
        }
        let contents = self.peek(path)?;
        seen.lock().insert(path.clone(), contents.clone());
        Ok(contents)
    }

    /// Remembers nothing, so it suits a reading of the whole book.
    fn peek(&self, path: &BookPath) -> Result<Contents> {
        if let Some(edit) = self.staged.get(path) {
            return Ok(edit.after.clone());
        }
        // The disk comes first: a change that reached it meanwhile is then sure to be in the list.
        let on_disk = self.store.read(path);
        let mut later = std::iter::successors(self.next.0.get(), |(_, next)| next.0.get());
        later.find_map(|(change, _)| change.edits.get(path)).map_or(on_disk, |edit| Ok(edit.before.clone()))
    }

    /// Guessing the encoding takes longer than reading the file, so one that the index knows is passed in.
    pub fn peek_text(&self, path: &BookPath, encoding: Option<&str>) -> Result<Option<Decoded>> {
        self.peek(path)?.map(|bytes| decoded(path, &bytes, encoding)).transpose()
    }

    pub fn peek_json<T: DeserializeOwned>(&self, path: &BookPath) -> Result<Option<T>> {
        self.peek_text(path, None)?.map(|file| json::parse(path, &file.text)).transpose()
    }

    /// Returns whether the file differs from what it was.
    pub fn stage(&mut self, path: &BookPath, after: Contents) -> Result<bool> {
        let before = self.read(path)?;
        if before == after {
            return Ok(false);
        }
        self.seen.iter().for_each(|seen| drop(seen.lock().remove(path)));
        Arc::make_mut(&mut self.staged).entry(path.clone()).or_insert(Edit { before, after: None }).after = after;
        Ok(true)
    }

    /// Where names ignore case, `Abc.txt` seems taken by an `abc.txt` that is leaving.
    pub fn assume_missing(&self, path: &BookPath) {
        self.seen.iter().for_each(|seen| drop(seen.lock().insert(path.clone(), None)));
    }
}

pub(crate) fn text_of(path: &BookPath, bytes: Option<&[u8]>) -> Result<Option<String>> {
    bytes.map(|bytes| Ok(decoded(path, bytes, None)?.text)).transpose()
}

fn decoded(path: &BookPath, bytes: &[u8], encoding: Option<&str>) -> Result<Decoded> {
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
    decode::decode(bytes, encoding).map_err(named)
}
