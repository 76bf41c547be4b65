//! Going back: earlier versions of a text, deleted texts, and undo.

mod deleted;
mod later;
mod reversal;
mod revised;
mod revival;
mod undo;

use fumai_text::line::with_line_ends;
use fumai_text::{count, decode};

pub use deleted::*;
pub use undo::*;

use crate::manuscript::Diff;
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::store::{Cause, UndoLimits, VersionId};
use crate::storage::text_of;

/// Whose history is meant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Versioned {
    Chapter(ChapterKey),
    /// A path inside the book.
    File(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct VersionRow {
    pub id: VersionId,
    /// RFC 3339.
    pub at: String,
    pub cause: Cause,
    pub length: u32,
    /// What the file holds now.
    pub current: bool,
}

impl Book {
    /// Newest first. A change that only renamed or renumbered a chapter is no version of it.
    pub fn versions(&self, of: &Versioned) -> Result<Vec<VersionRow>> {
        let Some(path) = path_of(&self.fresh_snapshot()?, of)? else { return Ok(Vec::new()) };
        let mut read = self.store.version_reader();
        let mut rows = Vec::new();
        let mut previous = None;
        for version in self.store.versions(&path)?.into_iter().rev() {
            let Ok(text) = read(&path, &version.id).and_then(|bytes| shown(&path, &bytes)) else { continue };
            if previous.as_ref() != Some(&text) {
                let at = version.at.to_string();
                let length = length(&path, &text);
                rows.push(VersionRow { id: version.id, at, cause: version.cause, length, current: false });
                previous = Some(text);
            }
        }
        rows.reverse();
        if let Some(newest) = rows.first_mut() {
            newest.current = self.store.read(&path)?.and_then(|bytes| shown(&path, &bytes).ok()) == previous;
        }
        Ok(rows)
    }

    /// A chapter's body, or the whole of any other file.
    pub fn version_text(&self, of: &Versioned, id: &VersionId) -> Result<String> {
        let path = path_of(&self.snapshot()?, of)?.ok_or(HistoryError::Gone)?;
        shown(&path, &self.store.read_version(&path, id)?)
    }

    /// What turns one version into another. With no `from`, all of it is new.
    pub fn compare_versions(&self, of: &Versioned, from: Option<&VersionId>, to: &VersionId) -> Result<Diff> {
        let old = from.map(|from| self.version_text(of, from)).transpose()?.unwrap_or_default();
        Ok(Diff::between(&old, &self.version_text(of, to)?))
    }

    /// One change, which undo takes back. A chapter keeps the number and the title that it has now.
    pub fn restore_version(&self, of: &Versioned, id: &VersionId) -> Result<()> {
        let mut tx = self.transaction()?;
        let path = path_of(&tx, of)?.ok_or(HistoryError::Gone)?;
        let bytes = self.store.read_version(&path, id)?;
        let is_intact = text_of(&path, Some(&bytes)).is_ok();
        match tx.read(&path).ok().flatten().filter(|_| is_intact && is_chapter(&path)) {
            Some(now) => tx.write(path.clone(), ChapterText::parse(&now).with_body(&shown(&path, &bytes)?))?,
            None => tx.write(path.clone(), bytes)?,
        }
        let name = layout::stem(&path);
        let label = phrase!("恢复“{name}”的旧版本", "Restore a version of “{name}”");
        tx.commit(CauseKind::Restore, label)
    }

    /// Keeps history small. It blocks for as long as that takes, so run it in the background.
    pub fn archive_history(&self) -> Result<()> {
        self.store.archive(UndoLimits::default())
    }
}

/// `None` for a chapter that has no file.
fn path_of(book: &Snapshot, of: &Versioned) -> Result<Option<BookPath>> {
    match of {
        Versioned::Chapter(key) => Ok(book.chapter(*key).map(|entry| entry.path)),
        Versioned::File(path) => Ok(Some(BookPath::new(path)?)),
    }
}

fn is_chapter(path: &BookPath) -> bool {
    matches!(FileKind::of(path), FileKind::Chapter(_))
}

/// Damaged bytes are shown as �, so this is never written back unless they are intact.
fn shown(path: &BookPath, bytes: &[u8]) -> Result<String> {
    let text = decode::salvage(bytes, None)?.text;
    Ok(with_line_ends(if is_chapter(path) { ChapterText::parse(&text).body() } else { &text }, "\n"))
}

/// As the editor counts it.
fn length(path: &BookPath, text: &str) -> u32 {
    if !is_chapter(path) {
        return count::length(text);
    }
    count::length(ChapterText::parse(&ChapterText::parse("").with_body(text)).prose())
}

faults! {
    enum HistoryError {
        Gone => "chapter_missing",
            phrase!("这一章没有文件", "This chapter has no file"),
            phrase!("到“已删除的章节和设定”里找找。", "Look among the deleted chapters.");
        NotDeleted => "not_deleted",
            phrase!("已删除的内容里没有它", "That is not among the deleted texts"),
            phrase!("它可能已经找回了。", "It may have been brought back already.");
    }
}
