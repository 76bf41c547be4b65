//! What can go wrong between the app and the disk, in words for the author.

use std::io::{self, ErrorKind};

use fumai_text::{Phrase, faults, phrase};

use super::BookPath;

pub(super) type StoreResult<T> = Result<T, StoreError>;

faults! {
    #[derive(Debug)]
    pub(super) enum StoreError {
        BadPath(path: String) => "path_invalid",
            phrase!("“{path}”不能用作书里的文件名", "“{path}” cannot be the name of a file in the book"),
            phrase!("换一个不以句点开头、不含特殊符号的名字。", "Use a name with no leading dot or special sign.");
        FolderMissing(folder: String) => "folder_missing",
            phrase!("找不到文件夹 {folder}", "There is no folder at {folder}"),
            phrase!(
                "如果它被移动或改名了，请从新位置打开。",
                "If it was moved or renamed, open it from its new place."
            );
        Link(path: BookPath) => "path_is_link",
            phrase!("{path} 是一个链接，可能指向书以外的地方", "{path} is a link, which may lead out of the book"),
            phrase!("把它换成真正的文件或文件夹。", "Replace it with a real file or folder.");
        NotAFile(path: BookPath) => "not_a_file",
            phrase!("{path} 不是普通文件", "{path} is not an ordinary file"),
            phrase!("把它移走或改名后再试。", "Move or rename it, then try again.");
        TooLarge(path: BookPath) => "file_too_large",
            phrase!(
                "{path} 超过了 {limit} MB",
                "{path} is larger than {limit} MB",
                limit = super::disk::MAX_FILE_BYTES >> 20
            ),
            phrase!("把它拆小，或移出这本书。", "Split it, or move it out of the book.");
        Unreadable(path: String, error: io::Error) => "file_unreadable",
            phrase!("无法读取 {path}：{why}", "Cannot read {path}: {why}"; why = explain(&error).0),
            explain(&error).1;
        Unwritable(path: String, error: io::Error) => "file_unwritable",
            phrase!("无法写入 {path}：{why}", "Cannot write {path}: {why}"; why = explain(&error).0),
            explain(&error).1;
        ChangedMeanwhile(path: BookPath) => "changed_meanwhile",
            phrase!(
                "{path} 刚被别的程序改过，这次什么也没有写入",
                "{path} was just changed by another program, so nothing was written"
            ),
            phrase!("看一眼它现在的内容，再试一次。", "Look at what it says now, then try again.");
        Busy => "book_busy",
            phrase!("这本书正被另一个伏脉占用", "Another Fumai is holding this book"),
            phrase!(
                "等它做完再试；如果它是在命令行里被暂停了，就让它继续或结束它。",
                "Try again when it has finished. If it is a command that was paused, resume it or end it."
            );
        HistoryDamaged(path: BookPath) => "history_damaged",
            phrase!("历史版本 {path} 已损坏或丢失", "The history file {path} is damaged or missing"),
            phrase!(
                "如果这本书正在同步，等同步完成；否则删掉这个文件，只会少一步历史。",
                "If the book is being synced, wait for that. Otherwise delete the file, which costs only that step of history."
            );
    }
}

/// The cause in plain words, and what to do about it.
pub(crate) fn explain(error: &io::Error) -> (Phrase, Phrase) {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => (
            phrase!("磁盘已满", "the disk is full"),
            phrase!("腾出一些空间后再试。", "Free some space, then try again."),
        ),
        ErrorKind::ReadOnlyFilesystem => (
            phrase!("磁盘是只读的", "the disk is read-only"),
            phrase!("把这本书复制到可以写入的地方。", "Copy the book to a place that can be written to."),
        ),
        kind if kind == ErrorKind::PermissionDenied || super::platform::is_held(error) => (
            phrase!("没有权限，或正被别的程序占用", "permission is denied, or another program holds it"),
            phrase!(
                "关闭占用它的程序，并确认它不是只读的。",
                "Close any program that uses it, and see that it is not read-only."
            ),
        ),
        _ => (
            Phrase::verbatim(&error.to_string()),
            phrase!(
                "确认磁盘和文件夹都还在，再试一次。",
                "See that the disk and the folder are still there, then try again."
            ),
        ),
    }
}
