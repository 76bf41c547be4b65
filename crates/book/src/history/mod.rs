//! Going back: earlier versions of a text, deleted texts, and undo.

mod deleted;
mod later;
mod reversal;
mod revised;
mod undo;

pub use deleted::Deleted;
use fumai_text::chapter::ChapterText;
use fumai_text::line::with_line_ends;
use fumai_text::{ChapterKey, Fault, Result, count, decode, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;
pub use undo::{RecentChange, Reversal};

use crate::desk::{Desk, text_of};
use crate::layout::{self, FileKind};
use crate::store::{BookPath, Cause, CauseKind, Reach, VersionId};
use crate::{Book, Diff};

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
    pub async fn versions(&self, of: &Versioned) -> Result<Vec<VersionRow>> {
        let Some(path) = self.edit().await?.path_of(of).await? else { return Ok(Vec::new()) };
        let (mut read, mut rows, mut previous) = (self.store.version_reader(), Vec::new(), None);
        for version in self.store.versions(&path)?.into_iter().rev() {
            let Ok(text) = read(&path, &version.id).and_then(|bytes| shown(&path, &bytes)) else { continue };
            if previous.as_ref() != Some(&text) {
                let (at, length) = (version.at.to_string(), length(&path, &text));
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
    pub async fn version_text(&self, of: &Versioned, id: &VersionId) -> Result<String> {
        let path = self.look().await?.path_of(of).await?.ok_or(HistoryError::Gone)?;
        shown(&path, &self.store.read_version(&path, id)?)
    }

    /// What turns one version into another. With no `from`, all of it is new.
    pub async fn compare_versions(&self, of: &Versioned, from: Option<&VersionId>, to: &VersionId) -> Result<Diff> {
        let old = match from {
            Some(from) => self.version_text(of, from).await?,
            None => String::new(),
        };
        Ok(Diff::between(&old, &self.version_text(of, to).await?))
    }

    /// One change, which undo takes back. A chapter keeps the number and the title that it has now.
    pub async fn restore_version(&self, of: &Versioned, id: &VersionId) -> Result<()> {
        let mut desk = self.edit().await?;
        let path = desk.path_of(of).await?.ok_or(HistoryError::Gone)?;
        let bytes = self.store.read_version(&path, id)?;
        let is_intact = text_of(&path, Some(&bytes)).is_ok();
        match desk.read(&path).ok().flatten().filter(|_| is_intact && is_chapter(&path)) {
            Some(now) => desk.write(path.clone(), ChapterText::parse(&now).with_body(&shown(&path, &bytes)?))?,
            None => desk.write_bytes(path.clone(), bytes)?,
        }
        let name = layout::stem(&path);
        let label = phrase!("恢复“{name}”的旧版本", "Restore a version of “{name}”");
        desk.commit(Cause::new(CauseKind::Restore, label)).await
    }

    /// Keeps history small. It blocks for as long as that takes, so run it in the background.
    pub fn archive_history(&self) -> Result<()> {
        self.store.archive(Reach::default())
    }
}

impl Desk {
    /// `None` for a chapter that has no file.
    async fn path_of(&mut self, of: &Versioned) -> Result<Option<BookPath>> {
        match of {
            Versioned::Chapter(key) => Ok(self.chapter(*key).await?.map(|entry| entry.path)),
            Versioned::File(path) => Ok(Some(BookPath::new(path)?)),
        }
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

enum HistoryError {
    Gone,
    NotDeleted,
}

impl From<HistoryError> for Fault {
    fn from(error: HistoryError) -> Self {
        match error {
            HistoryError::Gone => Self::new("chapter_missing", phrase!("这一章没有文件", "This chapter has no file"))
                .advise(phrase!("到“已删除的章节和设定”里找找。", "Look among the deleted chapters.")),
            HistoryError::NotDeleted => {
                Self::new("not_deleted", phrase!("已删除的内容里没有它", "That is not among the deleted texts"))
                    .advise(phrase!("它可能已经找回了。", "It may have been brought back already."))
            }
        }
    }
}
