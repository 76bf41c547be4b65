//! A chapter's story alone, apart from its heading and the author's note.

use fumai_text::chapter::ChapterText;
use fumai_text::line::{is_blank, with_line_ends};
use fumai_text::{ChapterNumber, Result};

use crate::desk::Desk;

impl Desk {
    /// Empty if the chapter has no file.
    pub(crate) async fn prose_of(&mut self, chapter: ChapterNumber) -> Result<String> {
        let file = self.sheet(chapter.into()).await?.map(|sheet| sheet.text).unwrap_or_default();
        Ok(with_line_ends(ChapterText::parse(&file).prose().trim_end_matches(is_blank), "\n"))
    }

    pub(crate) async fn require_place(&mut self, chapter: ChapterNumber) -> Result<()> {
        self.sheet_or_expected(chapter.into()).await.map(drop)
    }

    /// All that stands around the story stays.
    pub(crate) async fn put_prose(&mut self, chapter: ChapterNumber, prose: &str) -> Result<()> {
        let sheet = self.sheet_or_expected(chapter.into()).await?;
        let text = ChapterText::parse(&sheet.text);
        let (before, rest) = text.body().split_at(text.prose_start());
        let parts = [before, prose, &rest[text.prose().len()..]].map(|part| part.trim_matches(is_blank));
        let body = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
        self.write(sheet.path.clone(), text.with_body(&format!("{body}\n")))
    }
}
