//! Exports for publishing. The book itself is only read.

mod destination;
mod selection;

use std::io;

use fumai_exchange::export;
use jiff::Timestamp;

pub use destination::*;
use selection::Selection;

use crate::prelude::*;
use crate::storage::Problem;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Txt,
    /// A folder with a TXT file per chapter.
    Chapters,
    Docx,
    Epub,
}

impl ExportFormat {
    /// None for a folder.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Txt => Some("txt"),
            Self::Chapters => None,
            Self::Docx => Some("docx"),
            Self::Epub => Some("epub"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ExportRequest {
    pub format: ExportFormat,
    /// None for all that is written.
    pub range: Option<ChapterRange>,
    /// A volume's number, name or folder.
    pub volume: Option<String>,
    pub indent: bool,
}

/// What an export holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ExportSummary {
    /// Where it went; in a preview, the name proposed for it.
    pub path: String,
    /// Those with text, 楔子 and 番外 among them.
    pub chapters: u32,
    /// Of the text as it goes out.
    pub length: u32,
    /// The chapters without text, each of which is marked in its place.
    pub gaps: Vec<ChapterNumber>,
    /// Runs of such chapters that are too long to mark one by one.
    pub long_gaps: Vec<ChapterRange>,
    /// Names the notes and blocks of data that stay behind.
    pub notes: Option<Phrase>,
    /// The files that may hold story and are not in it, each with the reason.
    pub left_out: Vec<Problem>,
}

impl Book {
    pub fn preview_export(&self, request: &ExportRequest) -> Result<ExportSummary> {
        let book = self.snapshot()?;
        Ok(Selection::of(&book, request)?.read(&book, request)?.1)
    }

    /// Writes all of it or nothing, and never among a book's own files.
    pub fn export(&self, request: &ExportRequest, to: &Path, if_exists: IfExists) -> Result<ExportSummary> {
        // Under the lock, or chapters that another process renumbers meanwhile would go out empty.
        let book = self.transaction()?;
        let selection = Selection::of(&book, request)?;
        let destination = Destination::new(to, if_exists)?;
        let (edition, summary) = selection.read(&book, request)?;
        drop(book);
        let written = match request.format {
            ExportFormat::Txt => destination.write(export::merged(&edition).as_bytes()),
            ExportFormat::Chapters => destination.write_folder(&export::chapter_files(&edition)),
            ExportFormat::Docx => export::docx(&edition).and_then(|bytes| destination.write(&bytes)),
            ExportFormat::Epub => {
                let identifier = format!("fumai-{}", &blake3::hash(summary.path.as_bytes()).to_hex()[..32]);
                let modified = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
                export::epub(&edition, &identifier, &modified).and_then(|bytes| destination.write(&bytes))
            }
        };
        written.map_err(|cause| ExportError::CannotWrite(to.to_owned(), cause))?;
        Ok(ExportSummary { path: to.display().to_string(), ..summary })
    }
}

faults! {
    enum ExportError {
        NothingWritten => "export_empty",
            phrase!("这个范围里还没有正文", "Nothing is written in this range"),
            phrase!("请选已经写了的章节。", "Choose chapters that have text.");
        NoSuchVolume(name: String) => "volume_missing",
            phrase!("书里没有“{name}”这一卷", "The book has no volume \"{name}\""),
            phrase!("请给出卷的序号或卷名。", "Give a volume's number or name.");
        InsideBook(path: PathBuf) => "export_inside_book",
            phrase!("{path} 是书稿自己用的位置", "{path} is among a book's own files", path = path.display()),
            phrase!("请换一个名字或位置。", "Choose another name or place.");
        Exists(path: PathBuf) => "export_exists",
            phrase!("{path} 已经存在，没有覆盖", "{path} exists, and was left as it is", path = path.display()),
            phrase!("请换一个名字或位置。", "Choose another name or place.");
        FolderInTheWay(path: PathBuf) => "export_folder_exists",
            phrase!("{path} 是已有的文件夹", "{path} is a folder already", path = path.display()),
            phrase!("请换一个名字或位置。", "Choose another name or place.");
        CannotWrite(path: PathBuf, cause: io::Error) => "export_unwritable",
            phrase!("写不了 {path}：{cause}", "{path} cannot be written: {cause}", path = path.display()),
            phrase!(
                "请确认文件夹存在、磁盘有空间，且文件没有被别的程序打开。",
                "See that the folder exists, the disk has room, and no other program has the file open."
            );
    }
}
