use std::io;
use std::path::PathBuf;

use fumai_text::{Fault, phrase};

pub(super) enum ExportError {
    NothingWritten,
    NoSuchVolume(String),
    InsideBook(PathBuf),
    Exists(PathBuf),
    FolderInTheWay(PathBuf),
    CannotWrite(PathBuf, io::Error),
}

impl From<ExportError> for Fault {
    fn from(error: ExportError) -> Self {
        let elsewhere = phrase!("请换一个名字或位置。", "Choose another name or place.");
        let (code, message, advice) = match error {
            ExportError::NothingWritten => (
                "export_empty",
                phrase!("这个范围里还没有正文", "Nothing is written in this range"),
                phrase!("请选已经写了的章节。", "Choose chapters that have text."),
            ),
            ExportError::NoSuchVolume(name) => (
                "volume_missing",
                phrase!("书里没有“{name}”这一卷", "The book has no volume \"{name}\""),
                phrase!("请给出卷的序号或卷名。", "Give a volume's number or name."),
            ),
            ExportError::InsideBook(path) => {
                let path = path.display();
                let message = phrase!("{path} 是书稿自己用的位置", "{path} is among a book's own files");
                ("export_inside_book", message, elsewhere)
            }
            ExportError::Exists(path) => {
                let path = path.display();
                (
                    "export_exists",
                    phrase!("{path} 已经存在，没有覆盖", "{path} exists, and was left as it is"),
                    elsewhere,
                )
            }
            ExportError::FolderInTheWay(path) => {
                let path = path.display();
                ("export_folder_exists", phrase!("{path} 是已有的文件夹", "{path} is a folder already"), elsewhere)
            }
            ExportError::CannotWrite(path, cause) => {
                let path = path.display();
                (
                    "export_unwritable",
                    phrase!("写不了 {path}：{cause}", "{path} cannot be written: {cause}"),
                    phrase!(
                        "请确认文件夹存在、磁盘有空间，且文件没有被别的程序打开。",
                        "See that the folder exists, the disk has room, and no other program has the file open."
                    ),
                )
            }
        };
        Fault::new(code, message).advise(advice)
    }
}
