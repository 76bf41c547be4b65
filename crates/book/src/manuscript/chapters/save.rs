//! Saving what was typed, into the chapter that it was typed in and no other.

use fumai_text::line::lines;
use rayon::prelude::*;

use super::file::{blank_file, chapter_file, headed_file, replace_file, retitled_file};
use super::{ChapterFile, ChapterVersion, OpenChapter};
use crate::manuscript::writing::merge_typing;
use crate::prelude::*;
use crate::storage::{SaveConflict, text_of};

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

/// What stands in the editor.
#[derive(Clone, Copy)]
struct Typing<'a> {
    body: &'a str,
    title: Option<&'a str>,
}

impl Book {
    /// Keeps the file's line ends and, unless a `title` was typed, its heading. Looks over the folder only if the file
    /// is not as it was, or is to be renamed.
    pub fn type_chapter(
        &self,
        key: ChapterKey,
        body: &str,
        title: Option<&str>,
        based_on: &ChapterVersion,
    ) -> Result<SavedChapter> {
        let typing = Typing { body: without_blank_top(body), title };
        if title.is_none() {
            let tx = self.quick_transaction()?;
            if let Ok(Some(file)) = chapter_file(&tx, key)
                && based_on.describes(&file.text)
            {
                return save(tx, file, typing, typing.body, None);
            }
        }
        save_wherever(self.transaction()?, key, typing, based_on)
    }

    /// The present key of a chapter that was opened as `key`, if it can be found.
    pub fn follow_chapter(&self, key: ChapterKey, based_on: &ChapterVersion) -> Result<Option<ChapterKey>> {
        Ok(find_again(&self.snapshot()?, key, based_on)?.map(|file| file.key))
    }
}

fn save_wherever(
    tx: Transaction,
    key: ChapterKey,
    typing: Typing<'_>,
    based_on: &ChapterVersion,
) -> Result<SavedChapter> {
    if let Some(file) = find_again(&tx, key, based_on)? {
        return save_merged(tx, file, typing, based_on);
    }
    match chapter_file(&tx, key)? {
        Some(file) if file.text == with_body(&file.text, typing.body) => save(tx, file, typing, typing.body, None),
        Some(_) => save_aside(tx, key, typing, based_on),
        None if based_on.body().is_empty() && key.extra == 0 => {
            let blank = blank_file(&tx, key)?;
            save(tx, blank, typing, typing.body, None)
        }
        None => {
            let file = headed_file(&tx, key, based_on.heading())?;
            let copy = file.path.to_string();
            let message = phrase!(
                "这一章的文件在别处被删除或移走了。你写的内容已重新存为 {copy}。",
                "This chapter's file was deleted or moved elsewhere. Your text is saved again as {copy}."
            );
            save(tx, file, typing, typing.body, Some(SaveConflict { copy, message }))
        }
    }
}

/// The chapter that the editor started from, which may have been renumbered or edited since. An unchanged text is
/// the surest sign of it, then a like text, then its title in its old place.
fn find_again(book: &Snapshot, key: ChapterKey, version: &ChapterVersion) -> Result<Option<ChapterFile>> {
    let there = chapter_file(book, key)?;
    if there.as_ref().is_some_and(|file| version.describes(&file.text)) {
        return Ok(there);
    }
    if let Some(moved) = only_chapter(book, version, ChapterVersion::describes)? {
        return Ok(Some(moved));
    }
    if there.as_ref().is_some_and(|file| version.resembles(&file.text)) {
        return Ok(there);
    }
    if version.title().is_empty() {
        // Nothing narrows the search, and comparing every chapter would take minutes.
        return Ok(None);
    }
    let moved = only_chapter(book, version, ChapterVersion::resembles)?;
    Ok(moved.or(there.filter(|file| ChapterText::parse(&file.text).title() == version.title())))
}

/// The one chapter that has the version's title and passes the test.
fn only_chapter(
    book: &Snapshot,
    version: &ChapterVersion,
    test: fn(&ChapterVersion, &str) -> bool,
) -> Result<Option<ChapterFile>> {
    if version.body().is_empty() {
        // An empty chapter is like too many others to be known again.
        return Ok(None);
    }
    let mut entries = book.chapters(ChapterRange::ALL);
    entries.retain(|entry| version.title().is_empty() || version.title() == entry.title);

    let is_it = |entry: &&ChapterEntry| book.text(&entry.path).is_ok_and(|text| test(version, &text));
    let found: Vec<_> = entries.par_iter().filter(is_it).collect();
    let [only] = found[..] else { return Ok(None) };
    Ok(chapter_file(book, only.key)?.filter(|file| test(version, &file.text)))
}

fn save_merged(
    mut tx: Transaction,
    file: ChapterFile,
    typing: Typing<'_>,
    base: &ChapterVersion,
) -> Result<SavedChapter> {
    let theirs = ChapterText::parse(&file.text).plain_body();
    if let Some(merged) = merge_typing(base.body(), typing.body, &theirs) {
        return save(tx, file, typing, without_blank_top(&merged), None);
    }
    let copy = tx.keep_aside(&file.path)?.copy;
    let message = phrase!(
        "你正在写的地方刚在别处被改过。这里留的是你写的，别处改的那一版另存在 {copy}。",
        "The passage that you are writing was just changed elsewhere. Yours stays here; the other version is kept as {copy}."
    );
    let conflict = SaveConflict { copy, message };
    save(tx, file, typing, typing.body, Some(conflict))
}

/// Writes `body`, which is the typed one with any outside edit merged in.
fn save(
    mut tx: Transaction,
    old: ChapterFile,
    typing: Typing<'_>,
    body: &str,
    conflict: Option<SaveConflict>,
) -> Result<SavedChapter> {
    let mut file = ChapterFile { key: old.key, path: old.path.clone(), text: with_body(&old.text, body) };
    let mut left_out = None;
    if let Some(title) = typing.title {
        match retitled_file(&tx, &file, title) {
            Ok(retitled) => file = retitled,
            Err(fault) => left_out = Some(title_left_out(fault)),
        }
    }
    if file.text != old.text || file.path != old.path || conflict.is_some() {
        replace_file(&mut tx, &old.path, &file)?;
        commit(tx)?;
    }
    let version = ChapterVersion::of(&ChapterText::parse(&with_body(&file.text, typing.body)));
    Ok(SavedChapter { version, left_out, ..SavedChapter::of(&file, conflict) })
}

/// Another chapter must not be written over. However long the author types on, there is one copy.
fn save_aside(mut tx: Transaction, key: ChapterKey, typing: Typing<'_>, base: &ChapterVersion) -> Result<SavedChapter> {
    let mut ours = headed_file(&tx, key, base.heading())?;
    if let Some(title) = typing.title {
        ours = ours.retitled(title)?;
    }
    ours.text = with_body(&ours.text, typing.body);
    let copy = match copy_of(&tx, base) {
        Some(copy) => copy,
        None => tx.store().conflict_path(&ours.path)?,
    };
    tx.write(copy.clone(), ours.text.as_str())?;
    commit(tx)?;
    let message = phrase!(
        "这一章的文件在别处换成了另一篇文字，伏脉没有动它。你写的另存在 {copy}。",
        "This chapter's file was given a different text elsewhere, and is left alone. Yours is kept as {copy}."
    );
    Ok(SavedChapter::of(&ours, Some(SaveConflict { copy: copy.to_string(), message })))
}

fn copy_of(book: &Snapshot, version: &ChapterVersion) -> Option<BookPath> {
    let text = |path: &BookPath| text_of(path, book.store().read(path).ok()?.as_deref()).ok()?;
    let is_it = |path: &BookPath| text(path).is_some_and(|text| version.describes(&text));
    book.store().kept_aside().into_iter().filter(|_| !version.body().is_empty()).find(is_it)
}

impl SavedChapter {
    fn of(file: &ChapterFile, conflict: Option<SaveConflict>) -> Self {
        let OpenChapter { key, version, length, han, .. } = file.into();
        Self { key, version, length, han, conflict, left_out: None }
    }
}

fn commit(tx: Transaction) -> Result<()> {
    tx.commit(CauseKind::Typing, phrase!("写作", "Typing"))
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
