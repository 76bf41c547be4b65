//! Chapters that were deleted, in the app or outside it, and bringing them back.

use std::cmp::Reverse;

use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterKey, Result, count, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::HistoryError;
use crate::Book;
use crate::desk::{Desk, text_of};
use crate::layout::{self, FileKind};
use crate::store::{BookPath, Cause, CauseKind, ContentHash, VersionId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DeletedChapter {
    /// Its last text.
    pub id: VersionId,
    pub key: ChapterKey,
    pub path: String,
    pub title: String,
    pub length: u32,
    /// RFC 3339: when it was deleted or, if another program did that, when it was last saved.
    pub at: String,
    /// Deleting it moved the later chapters down, so bringing it back moves them up.
    pub shifted: bool,
}

impl Book {
    /// The latest first. Empty chapters, and untouched ones from an import that was undone, are left out.
    pub async fn deleted_chapters(&self) -> Result<Vec<DeletedChapter>> {
        self.edit().await?.deleted_chapters().await
    }

    /// Puts the text back under its old number, as a draft, and returns its place.
    pub async fn restore_chapter(&self, id: &VersionId) -> Result<ChapterKey> {
        let mut desk = self.edit().await?;
        let listed = desk.deleted_chapters().await?.into_iter().find(|chapter| chapter.id == *id);
        let DeletedChapter { mut key, path, title, shifted, .. } = listed.ok_or(HistoryError::NotDeleted)?;
        let old_path = BookPath::new(&path)?;
        let bytes = self.store.read_version(&old_path, id)?;
        let neighbour = desk.chapter(key).await?.map(|entry| entry.path);
        if key.extra == 0 && key.number.0 > 0 && (shifted || neighbour.is_some()) {
            desk.make_room(key.number).await?;
        }
        // A prologue or an extra whose place is taken follows what took it.
        while desk.chapter(key).await?.is_some() {
            key.extra += 1;
        }
        let keeps_its_volume = old_path.parent().is_some_and(|folder| !self.store.has_lost(&folder));
        let beside = neighbour.as_ref().filter(|_| !keeps_its_volume).unwrap_or(&old_path);
        desk.write_bytes(layout::chapter(key, &title, layout::volume_of(beside))?, bytes)?;
        let name = layout::stem(&old_path);
        desk.commit(Cause::new(CauseKind::Restore, phrase!("找回“{name}”", "Bring back “{name}”"))).await?;
        Ok(key)
    }
}

impl Desk {
    async fn deleted_chapters(&mut self) -> Result<Vec<DeletedChapter>> {
        let mut lost = Vec::new();
        for life in self.store().lives()? {
            let (FileKind::Chapter(key), Some(newest)) = (FileKind::of(&life.path), life.versions.last()) else {
                continue;
            };
            let (at, shifted) = match life.ended {
                Some((_, CauseKind::Undo)) if life.versions.len() == 1 && newest.cause.kind == CauseKind::Import => {
                    continue;
                }
                Some((at, kind)) => (at, matches!(kind, CauseKind::Shift | CauseKind::Undo)),
                None if self.store().has_lost(&life.path) && !self.is_at(key, &newest.id.hash).await? => {
                    (newest.at, false)
                }
                None => continue,
            };
            let last = life.versions.into_iter().rfind(|version| version.id.change.is_some());
            lost.extend(last.map(|last| (at, key, life.path, last.id, shifted)));
        }
        lost.sort_by_key(|(at, key, ..)| (Reverse(*at), *key));
        let mut read = self.store().version_reader();
        let described = lost.into_iter().filter_map(|(at, key, path, id, shifted)| {
            let file = text_of(&path, Some(&read(&path, &id).ok()?)).ok()??;
            let text = ChapterText::parse(&file);
            let title = layout::split_chapter_name(&path)?.1;
            let title = if text.title().is_empty() { title } else { text.title() }.to_owned();
            let (path, at, length) = (path.to_string(), at.to_string(), count::length(text.prose()));
            (!text.body().trim().is_empty()).then_some(DeletedChapter { id, key, path, title, length, at, shifted })
        });
        Ok(described.collect())
    }

    /// Whether the chapter's file was only renamed.
    async fn is_at(&mut self, key: ChapterKey, hash: &ContentHash) -> Result<bool> {
        let Some(entry) = self.chapter(key).await? else { return Ok(false) };
        Ok(self.read_bytes(&entry.path)?.map(ContentHash::of).as_ref() == Some(hash))
    }
}
