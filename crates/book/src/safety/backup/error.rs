//! What can go wrong with making or restoring a backup.

use std::io;
use std::path::Display;

use crate::prelude::*;
use crate::storage::store::explain;

faults! {
    pub(super) enum BackupError<'a> {
        NoFolder(place: Display<'a>) => "backup_folder_missing",
            phrase!("没能备份：找不到文件夹 {place}", "No backup was made: there is no folder at {place}"),
            another_folder();
        InsideBook(place: Display<'a>) => "backup_inside_book",
            phrase!("没能备份：{place} 就在这本书的文件夹里", "No backup was made: {place} is inside the book"),
            phrase!(
                "选一个书以外的文件夹，最好在另一个磁盘上。",
                "Choose a folder outside it, at best on another drive."
            );
        Unwritable(place: Display<'a>, error: io::Error) => "backup_failed",
            phrase!("没能备份到 {place}：{why}", "No backup was made in {place}: {why}"; why = explain(&error).0),
            another_folder();
        CannotRestore(place: Display<'a>, error: io::Error) => "restore_failed",
            phrase!("无法恢复到 {place}：{why}", "Cannot restore into {place}: {why}"; why = explain(&error).0),
            explain(&error).1;
        Damaged(place: Display<'a>) => "backup_damaged",
            phrase!("{place} 不在了、已损坏，或不是 zip 文件", "{place} is missing, damaged or not a zip file"),
            another_file();
        NoBook(place: Display<'a>) => "not_a_backup",
            phrase!("{place} 不是伏脉的备份：里面没有 book.toml", "{place} is no Fumai backup: it has no book.toml"),
            another_file();
        TooLarge(place: Display<'a>) => "backup_too_large",
            phrase!(
                "{place} 解开后超过 {limit} GB",
                "{place} unpacks to more than {limit} GB",
                limit = super::restore::MAX_BYTES >> 30
            ),
            another_file();
        BadName(place: Display<'a>, name: String) => "backup_unsafe",
            phrase!("{place} 里的“{name}”不能放进书的文件夹", "“{name}” in {place} cannot go in a book's folder"),
            another_file();
    }
}

fn another_file() -> Phrase {
    phrase!("什么也没有写入。请换一份备份。", "Nothing was written. Try another backup.")
}

fn another_folder() -> Phrase {
    phrase!(
        "书本身没有受影响。检查那个磁盘，或在“备份”里换一个文件夹。",
        "The book itself is unharmed. Check that drive, or choose another folder under Backups."
    )
}
