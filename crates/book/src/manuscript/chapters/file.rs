//! A chapter's file, or the file that it is going to get.

use fumai_text::heading::{self, Heading, HeadingKind};
use fumai_text::line::is_blank;

use super::{ChapterError, OpenChapter};
use crate::prelude::*;

pub(crate) struct ChapterFile {
    pub key: ChapterKey,
    pub path: BookPath,
    pub text: String,
}

impl ChapterFile {
    /// With another title, in the heading and in the file's name.
    pub fn retitled(&self, title: &str) -> Result<Self> {
        let text = ChapterText::parse(&self.text);
        let heading = match text.heading() {
            "" if self.key.extra == 0 => heading::compose(self.key.number, title),
            heading => heading::retitle(heading, title),
        };
        let path = layout::retitled(&self.path, self.key, ChapterText::parse(&heading).title())?;
        Ok(Self { key: self.key, path, text: text.with_heading(&heading) })
    }
}

/// Refuses a chapter that has two files, since their names decide which of them is the chapter.
pub fn retitled_file(book: &Snapshot, file: &ChapterFile, title: &str) -> Result<ChapterFile> {
    match book.twins(file.key.number.into()).find(|twin| twin.key == file.key) {
        Some(twin) => Err(ChapterError::TwoFiles(file.key.number, twin.path.clone()).into()),
        None => file.retitled(title),
    }
}

pub(super) fn replace_file(tx: &mut Transaction, old: &BookPath, new: &ChapterFile) -> Result<()> {
    if *old != new.path {
        tx.remove(old)?;
        tx.moved(old, &new.path);
    }
    tx.write(new.path.clone(), new.text.as_str())
}

/// For a chapter that was begun before its plan had a title. One that cannot be renamed stays as it is.
pub(crate) fn title_from_plan(tx: &mut Transaction, chapter: ChapterNumber) -> Result<()> {
    let Some(old) = chapter_file(tx, chapter.into())? else { return Ok(()) };
    let plans = tx.plans(chapter.into());
    let own = plans.iter().find(|plan| plan.chapters == chapter.into() && !plan.title.is_empty());
    if let Some(plan) = own
        && OpenChapter::from(&old).title.is_empty()
        && let Ok(new) = retitled_file(tx, &old, &plan.title)
    {
        replace_file(tx, &old.path, &new)?;
    }
    Ok(())
}

/// `None` too when the file has gone since the folder was last scanned.
pub(super) fn chapter_file(book: &Snapshot, key: ChapterKey) -> Result<Option<ChapterFile>> {
    let Some(ChapterEntry { path, .. }) = book.chapter(key) else { return Ok(None) };
    Ok(book.read(&path)?.map(|text| ChapterFile { key, path, text }))
}

/// The chapter's file or, if it is planned or comes next, a blank one.
pub(super) fn file_or_expected(book: &Snapshot, key: ChapterKey) -> Result<ChapterFile> {
    if let Some(file) = chapter_file(book, key)? {
        return Ok(file);
    }
    let is_expected = key.number == next_number(book) || !book.plans(key.number.into()).is_empty();
    if key.extra > 0 || !is_expected {
        return Err(super::missing(key));
    }
    blank_file(book, key)
}

pub(super) fn next_number(book: &Snapshot) -> ChapterNumber {
    book.last_written().unwrap_or_default().plus(1)
}

/// Gives the chapter an empty file if it has none. None past the last number that a book can have.
pub(crate) fn start_chapter(tx: &mut Transaction, number: ChapterNumber) -> Result<Option<ChapterNumber>> {
    if number <= ChapterNumber::MAX && tx.chapter(number.into()).is_none() {
        let file = blank_file(tx, number.into())?;
        tx.write(file.path, file.text)?;
    }
    Ok((number <= ChapterNumber::MAX).then_some(number))
}

/// Titled from its plan, and headed in the style of the chapter before it.
pub(super) fn blank_file(book: &Snapshot, key: ChapterKey) -> Result<ChapterFile> {
    let plan = book.plans(key.number.into()).into_iter().min_by_key(|plan| plan.chapters.width());
    let title = plan.map(|plan| plan.title).unwrap_or_default();
    let previous = book.chapter_before(key);
    let styled = previous.and_then(|previous| {
        let text = book.read(&previous.path).ok()??;
        heading_like(ChapterText::parse(&text).heading(), previous.key.number, key.number, &title)
    });
    headed_file(book, key, &styled.unwrap_or_else(|| heading::compose(key.number, &title)))
}

/// With nothing but `heading`, in the volume of the chapter before it.
pub(super) fn headed_file(book: &Snapshot, key: ChapterKey, heading: &str) -> Result<ChapterFile> {
    if key.number > ChapterNumber::MAX {
        return Err(ChapterError::PastLastNumber.into());
    }
    let previous = book.chapter_before(key);
    let volume = previous.as_ref().and_then(|previous| layout::volume_of(&previous.path));
    let text = ChapterText::parse("").with_heading(heading);
    Ok(ChapterFile { key, path: layout::chapter(key, ChapterText::parse(&text).title(), volume)?, text })
}

/// Only a heading that shows its chapter's number, and nothing before it, is a safe model.
fn heading_like(model: &str, model_number: ChapterNumber, number: ChapterNumber, title: &str) -> Option<String> {
    let parsed = Heading::parse(model)?;
    let is_safe = parsed.kind == HeadingKind::Chapter(model_number.0) && parsed.prefix.is_empty() && parsed.joins == 0;
    is_safe.then(|| heading::compose_like(model, number, title))
}

/// The story alone, apart from its heading and the author's note. Empty if the chapter has no file.
pub(crate) fn prose_of(book: &Snapshot, chapter: ChapterNumber) -> Result<String> {
    let file = chapter_file(book, chapter.into())?.map(|file| file.text).unwrap_or_default();
    Ok(ChapterText::parse(&file).plain_prose())
}

pub(crate) fn require_place(book: &Snapshot, chapter: ChapterNumber) -> Result<()> {
    file_or_expected(book, chapter.into()).map(drop)
}

/// All that stands around the story stays.
pub(crate) fn put_prose(tx: &mut Transaction, chapter: ChapterNumber, prose: &str) -> Result<()> {
    let file = file_or_expected(tx, chapter.into())?;
    let text = ChapterText::parse(&file.text);
    let (before, rest) = text.body().split_at(text.prose_start());
    let parts = [before, prose, &rest[text.prose().len()..]].map(|part| part.trim_matches(is_blank));
    let body = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    tx.write(file.path.clone(), text.with_body(&format!("{body}\n")))
}
