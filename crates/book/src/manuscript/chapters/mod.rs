//! The manuscript as the editor sees it: listing, opening, saving and adding chapters.

mod file;
mod list;
mod save;
mod version;
mod volumes;

use fumai_text::count;

pub(crate) use file::*;
pub use list::*;
pub use save::*;
pub use version::*;
pub(crate) use volumes::*;

use crate::prelude::*;
use crate::storage::error::BookError;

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

impl From<&ChapterFile> for OpenChapter {
    fn from(file: &ChapterFile) -> Self {
        let text = ChapterText::parse(&file.text);

        Self {
            key: file.key,
            heading: text.heading().to_owned(),
            title: layout::chapter_title(&file.path, &text).to_owned(),
            body: text.plain_body(),
            version: ChapterVersion::of(&text),
            length: count::length(text.prose()),
            han: count::han(text.prose()),
        }
    }
}

impl Book {
    /// A planned chapter, or the one after the last, opens empty and gets its file at the first save.
    pub fn open_chapter(&self, key: ChapterKey) -> Result<OpenChapter> {
        if let Some(file) = chapter_file(&self.snapshot()?, key)? {
            return Ok((&file).into());
        }
        Ok((&file_or_expected(&self.fresh_snapshot()?, key)?).into())
    }

    /// Starts the chapter after the last one written.
    pub fn add_chapter(&self) -> Result<OpenChapter> {
        let mut tx = self.transaction()?;
        let number = next_number(&tx);
        let file = blank_file(&tx, number.into())?;
        tx.write(file.path.clone(), file.text.as_str())?;
        tx.commit(CauseKind::Edit, phrase!("新建第{number}章", "Add chapter {number}"))?;
        Ok((&file).into())
    }
}

fn missing(key: ChapterKey) -> Fault {
    match key.extra {
        0 => BookError::ChapterMissing(key.number).into(),
        extra => ChapterError::ExtraMissing(key.number, extra).into(),
    }
}

faults! {
    enum ChapterError {
        ExtraMissing(number: ChapterNumber, extra: u32) => "chapter_missing",
            phrase!("第{number}章之后没有第{extra}篇番外", "There is no extra {extra} after chapter {number}");
        PastLastNumber => "chapter_limit",
            phrase!("章号最大是 {last}", "Chapter numbers end at {last}", last = ChapterNumber::MAX);
        TwoFiles(number: ChapterNumber, path: BookPath) => "chapter_has_two_files",
            phrase!("第{number}章还有另一个文件：{path}", "Chapter {number} has a second file: {path}"),
            phrase!("先把不要的那个改章号或移走。", "First renumber the one you do not want, or move it away.");
    }
}
