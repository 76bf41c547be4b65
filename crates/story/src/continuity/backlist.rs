//! A book's earlier chapters, each read only when a rule asks for it.

use std::sync::OnceLock;

use fumai_text::ChapterNumber;

/// A chapter is known by its place in the list.
pub struct Backlist<'a> {
    chapters: Vec<(ChapterNumber, OnceLock<String>)>,
    read: Box<dyn Fn(usize) -> String + Sync + 'a>,
}

impl<'a> Backlist<'a> {
    /// `chapters` are in order, and `read` gives the prose of the one at a place.
    pub fn new(chapters: impl Iterator<Item = ChapterNumber>, read: impl Fn(usize) -> String + Sync + 'a) -> Self {
        Self { chapters: chapters.map(|chapter| (chapter, OnceLock::new())).collect(), read: Box::new(read) }
    }

    pub(super) fn count_before(&self, chapter: ChapterNumber) -> usize {
        self.chapters.partition_point(|(number, _)| *number < chapter)
    }

    pub(super) fn number(&self, place: usize) -> ChapterNumber {
        self.chapters[place].0
    }

    pub(super) fn prose(&self, place: usize) -> &str {
        self.chapters[place].1.get_or_init(|| (self.read)(place))
    }
}
