//! The manuscript as the editor sees it: listing, opening, saving, adding and retitling chapters.

mod list;
mod prose;
mod save;
mod sheet;
mod version;
mod volumes;

use fumai_text::chapter::ChapterText;
use fumai_text::line::with_line_ends;
use fumai_text::{ChapterKey, ChapterNumber, Fault, Result, count, phrase};
pub use list::{ChapterRow, Stage};
pub use save::{SaveConflict, SavedChapter};
use serde::{Deserialize, Serialize};
use sheet::Sheet;
use specta::Type;
pub use version::ChapterVersion;

use crate::error::BookError;
use crate::store::{BookPath, Cause, CauseKind};
use crate::{Book, layout};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenChapter {
    pub key: ChapterKey,
    pub heading: String,
    pub title: String,
    /// With LF line ends, whatever the file has.
    pub body: String,
    pub version: ChapterVersion,
    pub length: u32,
    pub han: u32,
}

impl From<&Sheet> for OpenChapter {
    fn from(sheet: &Sheet) -> Self {
        let text = ChapterText::parse(&sheet.text);
        let named = layout::split_chapter_name(&sheet.path).map_or("", |(_, title)| title);
        Self {
            key: sheet.key,
            heading: text.heading().to_owned(),
            title: if text.title().is_empty() { named } else { text.title() }.to_owned(),
            body: with_line_ends(text.body(), "\n"),
            version: ChapterVersion::of(&text),
            length: count::length(text.prose()),
            han: count::han(text.prose()),
        }
    }
}

impl Book {
    /// A planned chapter, or the one after the last, opens empty and gets its file at the first save.
    pub async fn open_chapter(&self, key: ChapterKey) -> Result<OpenChapter> {
        if let Some(sheet) = self.look().await?.sheet(key).await? {
            return Ok((&sheet).into());
        }
        Ok((&self.edit().await?.sheet_or_expected(key).await?).into())
    }

    /// Starts the chapter after the last one written.
    pub async fn add_chapter(&self) -> Result<OpenChapter> {
        let mut desk = self.edit().await?;
        let number = desk.next_number().await?;
        let sheet = desk.blank_sheet(number.into()).await?;
        desk.write(sheet.path.clone(), sheet.text.as_str())?;
        desk.commit(Cause::new(CauseKind::Edit, phrase!("新建第{number}章", "Add chapter {number}"))).await?;
        Ok((&sheet).into())
    }

    /// Changes the title in the heading and in the file's name.
    pub async fn retitle_chapter(&self, key: ChapterKey, title: &str) -> Result<OpenChapter> {
        let mut desk = self.edit().await?;
        let old = desk.sheet_or_expected(key).await?;
        let new = desk.retitled(&old, title).await?;
        desk.replace_sheet(&old.path, &new)?;
        let title = title.trim();
        desk.commit(Cause::new(CauseKind::Edit, phrase!("改标题为“{title}”", "Retitle as “{title}”"))).await?;
        Ok((&new).into())
    }
}

enum ChapterError {
    Missing(ChapterKey),
    PastLastNumber,
    TwoFiles(ChapterNumber, BookPath),
}

impl From<ChapterError> for Fault {
    fn from(error: ChapterError) -> Self {
        match error {
            ChapterError::Missing(ChapterKey { number, extra: 0 }) => BookError::ChapterMissing(number).into(),
            ChapterError::Missing(ChapterKey { number, extra }) => Self::new(
                "chapter_missing",
                phrase!("第{number}章之后没有第{extra}篇番外", "There is no extra {extra} after chapter {number}"),
            ),
            ChapterError::PastLastNumber => {
                let last = ChapterNumber::MAX;
                Self::new("chapter_limit", phrase!("章号最大是 {last}", "Chapter numbers end at {last}"))
            }
            ChapterError::TwoFiles(number, path) => Self::new(
                "chapter_has_two_files",
                phrase!("第{number}章还有另一个文件：{path}", "Chapter {number} has a second file: {path}"),
            )
            .advise(phrase!(
                "先把不要的那个改章号或移走。",
                "First renumber the one you do not want, or move it away."
            )),
        }
    }
}
