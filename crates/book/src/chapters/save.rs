//! Saving what was typed, into the chapter that it was typed in and no other.

use fumai_text::chapter::ChapterText;
use fumai_text::line::{lines, with_line_ends};
use fumai_text::{ChapterKey, ChapterRange, Fault, Phrase, Result, phrase};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{ChapterVersion, OpenChapter, Sheet};
use crate::Book;
use crate::desk::{Desk, text_of};
use crate::index::ChapterEntry;
use crate::store::{BookPath, Cause, CauseKind};
use crate::writing::merge_typing;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct SavedChapter {
    /// Not the key that was asked for, if the chapter has been renumbered meanwhile.
    pub key: ChapterKey,
    /// Of the typed text. After a merge the file holds more, and saves keep merging until the editor has read it.
    pub version: ChapterVersion,
    pub length: u32,
    pub han: u32,
    pub conflict: Option<SaveConflict>,
    /// Why the title was not saved with the body.
    pub left_out: Option<Fault>,
}

/// The chapter's file was changed or removed by something else. Nothing was lost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveConflict {
    /// The file that was made for one of the two texts.
    pub copy: String,
    pub message: Phrase,
}

/// What stands in the editor.
#[derive(Clone, Copy)]
struct Typing<'a> {
    body: &'a str,
    title: Option<&'a str>,
}

impl Book {
    pub async fn save_chapter(&self, key: ChapterKey, body: &str, based_on: &ChapterVersion) -> Result<SavedChapter> {
        self.type_chapter(key, body, None, based_on).await
    }

    /// Keeps the file's line ends and, unless a `title` was typed, its heading. Looks over the folder only if the file
    /// is not as it was, or is to be renamed.
    pub async fn type_chapter(
        &self,
        key: ChapterKey,
        body: &str,
        title: Option<&str>,
        based_on: &ChapterVersion,
    ) -> Result<SavedChapter> {
        let typing = Typing { body: without_blank_top(body), title };
        if title.is_none() {
            let mut desk = self.look().await?;
            if let Ok(Some(sheet)) = desk.sheet(key).await
                && based_on.describes(&sheet.text)
            {
                return desk.save(sheet, typing, typing.body, None).await;
            }
        }
        self.edit().await?.save_wherever(key, typing, based_on).await
    }

    /// The present key of a chapter that was opened as `key`, if it can be found.
    pub async fn follow_chapter(&self, key: ChapterKey, based_on: &ChapterVersion) -> Result<Option<ChapterKey>> {
        Ok(self.look().await?.find_again(key, based_on).await?.map(|sheet| sheet.key))
    }
}

impl Desk {
    async fn save_wherever(
        mut self,
        key: ChapterKey,
        typing: Typing<'_>,
        based_on: &ChapterVersion,
    ) -> Result<SavedChapter> {
        if let Some(sheet) = self.find_again(key, based_on).await? {
            return self.save_merged(sheet, typing, based_on).await;
        }
        match self.sheet(key).await? {
            Some(sheet) if sheet.text == with_body(&sheet.text, typing.body) => {
                self.save(sheet, typing, typing.body, None).await
            }
            Some(_) => self.save_aside(key, typing, based_on).await,
            None if based_on.body().is_empty() && key.extra == 0 => {
                let blank = self.blank_sheet(key).await?;
                self.save(blank, typing, typing.body, None).await
            }
            None => {
                let sheet = self.headed_sheet(key, based_on.heading()).await?;
                let copy = sheet.path.to_string();
                let message = phrase!(
                    "这一章的文件在别处被删除或移走了。你写的内容已重新存为 {copy}。",
                    "This chapter's file was deleted or moved elsewhere. Your text is saved again as {copy}."
                );
                self.save(sheet, typing, typing.body, Some(SaveConflict { copy, message })).await
            }
        }
    }

    /// The chapter that the editor started from, which may have been renumbered or edited since. An unchanged text is
    /// the surest sign of it, then a like text, then its title in its old place.
    async fn find_again(&mut self, key: ChapterKey, version: &ChapterVersion) -> Result<Option<Sheet>> {
        let there = self.sheet(key).await?;
        if there.as_ref().is_some_and(|sheet| version.describes(&sheet.text)) {
            return Ok(there);
        }
        if let Some(moved) = self.only_chapter(version, ChapterVersion::describes).await? {
            return Ok(Some(moved));
        }
        if there.as_ref().is_some_and(|sheet| version.resembles(&sheet.text)) {
            return Ok(there);
        }
        if version.title().is_empty() {
            // Nothing narrows the search, and comparing every chapter would take minutes.
            return Ok(None);
        }
        let moved = self.only_chapter(version, ChapterVersion::resembles).await?;
        Ok(moved.or(there.filter(|sheet| ChapterText::parse(&sheet.text).title() == version.title())))
    }

    /// The one chapter that has the version's title and passes the test.
    async fn only_chapter(
        &mut self,
        version: &ChapterVersion,
        test: fn(&ChapterVersion, &str) -> bool,
    ) -> Result<Option<Sheet>> {
        if version.body().is_empty() {
            // An empty chapter is like too many others to be known again.
            return Ok(None);
        }
        let mut entries = self.chapter_files(ChapterRange::ALL).await?;
        entries.dedup_by_key(|entry| entry.key);
        entries.retain(|entry| version.title().is_empty() || version.title() == entry.title);
        let store = self.store();
        let is_it = |entry: &&ChapterEntry| entry.text(store).is_ok_and(|text| test(version, &text));
        let found: Vec<_> = entries.par_iter().filter(is_it).collect();
        let [only] = found[..] else { return Ok(None) };
        Ok(self.sheet(only.key).await?.filter(|sheet| test(version, &sheet.text)))
    }

    /// Where the typing and an outside edit overlap, the author's hands are on the typing: the other steps aside.
    async fn save_merged(mut self, sheet: Sheet, typing: Typing<'_>, base: &ChapterVersion) -> Result<SavedChapter> {
        let theirs = with_line_ends(ChapterText::parse(&sheet.text).body(), "\n");
        if let Some(merged) = merge_typing(base.body(), typing.body, &theirs) {
            return self.save(sheet, typing, without_blank_top(&merged), None).await;
        }
        let copy = self.store().conflict_path(&sheet.path)?;
        self.write(copy.clone(), sheet.text.as_str())?;
        let message = phrase!(
            "你正在写的地方刚在别处被改过。这里留的是你写的，别处改的那一版另存在 {copy}。",
            "The passage that you are writing was just changed elsewhere. Yours stays here; the other version is kept as {copy}."
        );
        let conflict = SaveConflict { copy: copy.to_string(), message };
        self.save(sheet, typing, typing.body, Some(conflict)).await
    }

    /// Writes `body`, which is the typed one with any outside edit merged in.
    async fn save(
        mut self,
        old: Sheet,
        typing: Typing<'_>,
        body: &str,
        conflict: Option<SaveConflict>,
    ) -> Result<SavedChapter> {
        let mut sheet = Sheet { key: old.key, path: old.path.clone(), text: with_body(&old.text, body) };
        let mut left_out = None;
        if let Some(title) = typing.title {
            match self.retitled(&sheet, title).await {
                Ok(retitled) => sheet = retitled,
                Err(fault) => left_out = Some(title_left_out(fault)),
            }
        }
        if sheet.text != old.text || sheet.path != old.path || conflict.is_some() {
            self.replace_sheet(&old.path, &sheet)?;
            self.commit(cause()).await?;
        }
        let version = ChapterVersion::of(&ChapterText::parse(&with_body(&sheet.text, typing.body)));
        Ok(SavedChapter { version, left_out, ..SavedChapter::of(&sheet, conflict) })
    }

    /// Another chapter must not be written over. However long the author types on, there is one copy.
    async fn save_aside(mut self, key: ChapterKey, typing: Typing<'_>, base: &ChapterVersion) -> Result<SavedChapter> {
        let mut ours = self.headed_sheet(key, base.heading()).await?;
        if let Some(title) = typing.title {
            ours = ours.retitled(title)?;
        }
        ours.text = with_body(&ours.text, typing.body);
        let copy = match self.copy_of(base) {
            Some(copy) => copy,
            None => self.store().conflict_path(&ours.path)?,
        };
        self.write(copy.clone(), ours.text.as_str())?;
        self.commit(cause()).await?;
        let message = phrase!(
            "这一章的文件在别处换成了另一篇文字，伏脉没有动它。你写的另存在 {copy}。",
            "This chapter's file was given a different text elsewhere, and is left alone. Yours is kept as {copy}."
        );
        Ok(SavedChapter::of(&ours, Some(SaveConflict { copy: copy.to_string(), message })))
    }

    fn copy_of(&self, version: &ChapterVersion) -> Option<BookPath> {
        let text = |path: &BookPath| text_of(path, self.store().read(path).ok()?.as_deref()).ok()?;
        let is_it = |path: &BookPath| text(path).is_some_and(|text| version.describes(&text));
        self.store().kept_aside().into_iter().filter(|_| !version.body().is_empty()).find(is_it)
    }
}

impl SavedChapter {
    fn of(sheet: &Sheet, conflict: Option<SaveConflict>) -> Self {
        let OpenChapter { key, version, length, han, .. } = sheet.into();
        Self { key, version, length, han, conflict, left_out: None }
    }
}

fn cause() -> Cause {
    Cause::new(CauseKind::Typing, phrase!("写作", "Typing"))
}

fn title_left_out(fault: Fault) -> Fault {
    let cause = &fault.message;
    Fault {
        message: phrase!("正文已保存，标题没存上：{cause}", "The text is saved, but not its title: {cause}"; cause),
        ..fault
    }
}

/// Blank lines at the top would be read back as part of the gap under the heading, and pile up at every save.
fn without_blank_top(body: &str) -> &str {
    let first = lines(body).find(|line| !line.is_blank() || line.start + line.text.len() == body.len());
    &body[first.map_or(body.len(), |line| line.start)..]
}

fn with_body(file: &str, body: &str) -> String {
    let text = ChapterText::parse(file);
    if body.is_empty() && text.body().is_empty() { file.to_owned() } else { text.with_body(body) }
}
