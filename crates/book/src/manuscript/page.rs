//! A chapter's text as the editor has it, with the place of the story in it.

use std::ops::Range;

use fumai_text::offset::Span;
use fumai_text::{line, sentence};

use crate::prelude::*;
use crate::storage::error::BookError;

/// In characters.
const ENDING: usize = 60;

pub(crate) struct Page {
    pub chapter: ChapterNumber,
    pub body: String,
    pub prose_bytes: Range<usize>,
    pub prose_hash: String,
}

impl Page {
    pub fn read(book: &Snapshot, chapter: ChapterNumber) -> Result<Self> {
        let file = book.read(&book.require_chapter(chapter.into())?.path)?.ok_or(BookError::ChapterMissing(chapter))?;
        let file = line::with_line_ends(&file, "\n");
        let text = ChapterText::parse(&file);
        let prose_bytes = text.prose_start()..text.prose_start() + text.prose().len();
        Ok(Self { chapter, body: text.body().to_owned(), prose_bytes, prose_hash: text.prose_hash() })
    }

    pub fn prose(&self) -> &str {
        &self.body[self.prose_bytes.clone()]
    }

    pub fn ending(&self) -> &str {
        sentence::ending(self.prose(), ENDING)
    }

    /// The editor's span for these bytes of the prose.
    pub fn span(&self, bytes: Range<usize>) -> Span {
        Span::of(&self.body, self.prose_bytes.start + bytes.start..self.prose_bytes.start + bytes.end)
    }
}
