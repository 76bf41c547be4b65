//! A chapter's file, or the file that it is going to get.

use fumai_exchange::export::volume_prefix;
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
pub(super) fn retitled_file(book: &Snapshot, file: &ChapterFile, title: &str) -> Result<ChapterFile> {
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
    headed_file(book, key, &heading_like(book, book.chapter_before(key).as_ref(), key.number, &title))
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

/// The heading of a new chapter, in the style of the chapter `model` and counting on from the number that it shows.
pub(crate) fn heading_like(
    book: &Snapshot,
    model: Option<&ChapterEntry>,
    number: ChapterNumber,
    title: &str,
) -> String {
    let styled = model.and_then(|model| {
        let file = book.read(&model.path).ok()??;
        let line = ChapterText::parse(&file).heading();
        // A volume's name before the number, or a range of numbers, belongs to that heading alone.
        let is_plain = |own: &Heading| own.joins == 0 && volume_prefix(line).is_none();
        let HeadingKind::Chapter(shown) = Heading::opening(line).filter(is_plain)?.kind else { return None };
        let shown = shown.checked_add_signed(number.since(model.key.number)).filter(|shown| *shown > 0)?;
        (number != ChapterNumber::PROLOGUE).then(|| heading::compose_like(line, ChapterNumber(shown), title))
    });
    styled.unwrap_or_else(|| heading::compose(number, title))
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
