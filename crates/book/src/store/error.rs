//! What can go wrong between the app and the disk, in words for the author.

use std::io::{self, ErrorKind};

use fumai_text::{Fault, Phrase, phrase};

use super::BookPath;

pub(super) type StoreResult<T> = Result<T, StoreError>;

#[derive(Debug)]
pub(super) enum StoreError {
    BadPath(String),
    FolderMissing(String),
    Link(BookPath),
    NotAFile(BookPath),
    TooLarge(BookPath),
    Unreadable(String, io::Error),
    Unwritable(String, io::Error),
    ChangedMeanwhile(BookPath),
    NothingToUndo,
    UndoOvertaken { label: Phrase, path: BookPath },
    HistoryDamaged(BookPath),
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        let (code, message, advice) = match error {
            StoreError::BadPath(path) => (
                "path_invalid",
                phrase!("“{path}”不能用作书里的文件名", "“{path}” cannot be the name of a file in the book"),
                phrase!("换一个不以句点开头、不含特殊符号的名字。", "Use a name with no leading dot or special sign."),
            ),
            StoreError::FolderMissing(folder) => (
                "folder_missing",
                phrase!("找不到文件夹 {folder}", "There is no folder at {folder}"),
                phrase!(
                    "如果它被移动或改名了，请从新位置打开。",
                    "If it was moved or renamed, open it from its new place."
                ),
            ),
            StoreError::Link(path) => (
                "path_is_link",
                phrase!("{path} 是一个链接，可能指向书以外的地方", "{path} is a link, which may lead out of the book"),
                phrase!("把它换成真正的文件或文件夹。", "Replace it with a real file or folder."),
            ),
            StoreError::NotAFile(path) => (
                "not_a_file",
                phrase!("{path} 不是普通文件", "{path} is not an ordinary file"),
                phrase!("把它移走或改名后再试。", "Move or rename it, then try again."),
            ),
            StoreError::TooLarge(path) => {
                let limit = super::disk::MAX_FILE_BYTES >> 20;
                (
                    "file_too_large",
                    phrase!("{path} 超过了 {limit} MB", "{path} is larger than {limit} MB"),
                    phrase!("把它拆小，或移出这本书。", "Split it, or move it out of the book."),
                )
            }
            StoreError::Unreadable(path, error) => {
                let (why, advice) = explain(&error);
                ("file_unreadable", phrase!("无法读取 {path}：{why}", "Cannot read {path}: {why}"; why), advice)
            }
            StoreError::Unwritable(path, error) => {
                let (why, advice) = explain(&error);
                ("file_unwritable", phrase!("无法写入 {path}：{why}", "Cannot write {path}: {why}"; why), advice)
            }
            StoreError::ChangedMeanwhile(path) => (
                "changed_meanwhile",
                phrase!(
                    "{path} 刚被别的程序改过，这次什么也没有写入",
                    "{path} was just changed by another program, so nothing was written"
                ),
                phrase!("看一眼它现在的内容，再试一次。", "Look at what it says now, then try again."),
            ),
            StoreError::NothingToUndo => {
                return Self::new("nothing_to_undo", phrase!("没有可以撤销的操作", "There is nothing to undo"));
            }
            StoreError::UndoOvertaken { label, path } => (
                "undo_refused",
                phrase!("无法撤销“{label}”：{path} 在那之后又改过", "Cannot undo “{label}”: {path} has changed since"; label),
                phrase!(
                    "撤销会丢掉后来写的内容，所以跳过了这一步；再撤销，就是更早的一步。旧稿在“历史版本”里。",
                    "That would lose later work, so the step is passed over: the next undo takes back the one before it. The old text is in the file's history."
                ),
            ),
            StoreError::HistoryDamaged(path) => (
                "history_damaged",
                phrase!("历史版本 {path} 已损坏或丢失", "The history file {path} is damaged or missing"),
                phrase!("这一步无法还原，请手动改回。", "That step cannot be restored. Change it back by hand."),
            ),
        };
        Self::new(code, message).advise(advice)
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
