//! A chapter's story alone, apart from its heading and the author's note.

use fumai_text::line::is_blank;

use super::file::{chapter_file, file_or_expected};
use crate::prelude::*;

/// Empty if the chapter has no file.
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
