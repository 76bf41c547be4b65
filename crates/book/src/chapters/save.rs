//! Saving what was typed, over the text that it was typed on and no other.

use fumai_text::chapter::ChapterText;
use fumai_text::line::lines;
use fumai_text::{ChapterKey, ChapterRange, Phrase, Result, count, phrase};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{ChapterVersion, OpenChapter, Sheet};
use crate::Book;
use crate::desk::{Desk, text_of};
use crate::index::ChapterEntry;
use crate::store::{Cause, CauseKind};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SavedChapter {
    /// Not the key that was asked for, if the chapter has been renumbered meanwhile.
    pub key: ChapterKey,
    pub version: ChapterVersion,
    pub length: u32,
    pub han: u32,
    /// How much longer this save made the prose, for [`Book::count_save`].
    pub grown: i32,
    pub conflict: Option<SaveConflict>,
}

/// The chapter's file was changed or removed by something else. Nothing was lost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveConflict {
    /// The file that holds the editor's text.
    pub copy: String,
    pub message: Phrase,
    /// Whether the chapter now differs from the editor's text, and has to be opened again.
    pub reload: bool,
}

impl Book {
    /// Keeps the heading and the file's line ends. Looks over the folder only if the file is not as it was.
    pub async fn save_chapter(&self, key: ChapterKey, body: &str, based_on: &ChapterVersion) -> Result<SavedChapter> {
        let mut desk = self.look().await?;
        if let Ok(Some(sheet)) = desk.sheet(key).await
            && based_on.describes(&sheet.text)
        {
            return desk.save(sheet, body, None).await;
        }
        drop(desk);
        self.edit().await?.save_after_surprise(key, body, based_on).await
    }
}

impl Desk {
    async fn save_after_surprise(
        mut self,
        key: ChapterKey,
        body: &str,
        based_on: &ChapterVersion,
    ) -> Result<SavedChapter> {
        let loses_nothing =
            |file: &str| based_on.has_body(ChapterText::parse(file).body()) || file == with_body(file, body);
        let there = match self.sheet(key).await? {
            Some(sheet) if based_on.describes(&sheet.text) => return self.save(sheet, body, None).await,
            there => there,
        };
        if let Some(moved) = self.find_again(based_on).await? {
            return self.save(moved, body, None).await;
        }
        match there {
            Some(sheet) if loses_nothing(&sheet.text) => self.save(sheet, body, None).await,
            Some(theirs) => self.save_beside(&theirs, body, based_on).await,
            None if based_on.has_body("") && key.extra == 0 => {
                let blank = self.blank_sheet(key).await?;
                self.save(blank, body, None).await
            }
            None => {
                let sheet = self.headed_sheet(key, based_on.heading()).await?;
                let copy = sheet.path.to_string();
                let message = phrase!(
                    "这一章的文件在别处被删除或移走了。你写的内容已重新存为 {copy}。",
                    "This chapter's file was deleted or moved elsewhere. Your text is saved again as {copy}."
                );
                self.save(sheet, body, Some(SaveConflict { copy, message, reload: false })).await
            }
        }
    }

    /// The one chapter that has the title and the text that the editor started from.
    async fn find_again(&mut self, version: &ChapterVersion) -> Result<Option<Sheet>> {
        if version.has_body("") {
            // An empty chapter is like too many others to be known again.
            return Ok(None);
        }
        let mut entries = self.chapter_files(ChapterRange::ALL).await?;
        entries.dedup_by_key(|entry| entry.key);
        entries.retain(|entry| version.title().is_empty() || version.title() == entry.title);
        let store = self.store();
        let is_it = |entry: &&ChapterEntry| {
            let text = store.read(&entry.path).and_then(|bytes| text_of(&entry.path, bytes.as_deref()));
            text.ok().flatten().is_some_and(|text| version.describes(&text))
        };
        let found: Vec<_> = entries.par_iter().filter(is_it).collect();
        let [only] = found[..] else { return Ok(None) };
        Ok(self.sheet(only.key).await?.filter(|sheet| version.describes(&sheet.text)))
    }

    async fn save(mut self, sheet: Sheet, body: &str, conflict: Option<SaveConflict>) -> Result<SavedChapter> {
        let saved = Sheet { text: with_body(&sheet.text, body), ..sheet };
        if saved.text != sheet.text || conflict.is_some() {
            self.write(saved.path.clone(), saved.text.as_str())?;
            self.commit(typing()).await?;
        }
        // A file that is written anew holds little that is new.
        let before = conflict.is_none().then(|| count::length(ChapterText::parse(&sheet.text).prose()));
        let saved = SavedChapter::of(&saved, conflict);
        Ok(SavedChapter { grown: before.map_or(0, |before| saved.length.wrapping_sub(before).cast_signed()), ..saved })
    }

    /// The file may hold another chapter by now, so it is the editor's text that steps aside.
    async fn save_beside(mut self, theirs: &Sheet, body: &str, based_on: &ChapterVersion) -> Result<SavedChapter> {
        let ours = self.headed_sheet(theirs.key, based_on.heading()).await?;
        let copy = self.store().conflict_path(&ours.path)?;
        self.write(copy.clone(), with_body(&ours.text, body))?;
        self.commit(typing()).await?;
        let message = phrase!(
            "这一章在别处被改过，两份都留着：现在显示的是改过的，你刚才写的在书的文件夹里：{copy}。",
            "This chapter was changed elsewhere, and both versions are kept. You see the changed one; yours is in the book's folder, at {copy}."
        );
        Ok(SavedChapter::of(theirs, Some(SaveConflict { copy: copy.to_string(), message, reload: true })))
    }
}

impl SavedChapter {
    fn of(sheet: &Sheet, conflict: Option<SaveConflict>) -> Self {
        let OpenChapter { key, version, length, han, .. } = sheet.into();
        Self { key, version, length, han, grown: 0, conflict }
    }
}

fn typing() -> Cause {
    Cause::new(CauseKind::Typing, phrase!("写作", "Typing"))
}

/// Blank lines at the top would be read back as part of the gap under the heading, and pile up at every save.
fn with_body(file: &str, body: &str) -> String {
    let text = ChapterText::parse(file);
    let start = lines(body).find(|line| !line.is_blank() || line.start + line.text.len() == body.len());
    let body = &body[start.map_or(body.len(), |line| line.start)..];
    if body.is_empty() && text.body().is_empty() { file.to_owned() } else { text.with_body(body) }
}
