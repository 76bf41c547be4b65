//! Why an export is refused or fails.

use std::io;
use std::path::PathBuf;

use fumai_text::{faults, phrase};

faults! {
    pub(super) enum ExportError {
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
