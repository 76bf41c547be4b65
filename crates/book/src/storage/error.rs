//! What can go wrong with a book as a whole, or with asking for a chapter.

use std::path::PathBuf;

use fumai_text::{ChapterNumber, ChapterRange, Fault, Phrase, phrase};

use crate::storage::store::BookPath;

pub(crate) enum BookError {
    NotABook(PathBuf),
    FolderGone(PathBuf),
    AlreadyABook(PathBuf),
    CannotCreate(PathBuf, std::io::Error),
    NameTaken(BookPath),
    NewerFormat(u32),
    Unparsable { path: BookPath, line: Option<u32>, cause: Phrase },
    ChapterMissing(ChapterNumber),
    NothingWritten(ChapterRange),
}

impl From<BookError> for Fault {
    fn from(error: BookError) -> Self {
        match error {
            BookError::NotABook(folder) => {
                let folder = folder.display();
                Fault::new(
                    "not_a_book",
                    phrase!(
                        "“{folder}”不是伏脉的书：里面没有 book.toml",
                        "\"{folder}\" is not a Fumai book: it has no book.toml"
                    ),
                )
                .advise(phrase!(
                    "请选书所在的文件夹；别处的稿子可以导入成一本新书。",
                    "Choose the book's own folder, or import these files as a new book."
                ))
            }
            BookError::FolderGone(folder) => {
                let folder = folder.display();
                Fault::new(
                    "folder_gone",
                    phrase!("书的文件夹“{folder}”不见了", "The book's folder \"{folder}\" is gone"),
                )
                .advise(phrase!(
                    "它可能被改名或移走了。放回原处，或从新位置重新打开。",
                    "It may have been renamed or moved. Put it back, or open it from its new place."
                ))
            }
            BookError::NameTaken(path) => {
                Fault::new("name_taken", phrase!("已经有一个文件叫 {path}", "There is already a file called {path}"))
                    .advise(phrase!("先把它改名或移走。", "Rename it or move it away first."))
            }
            BookError::AlreadyABook(folder) => {
                let folder = folder.display();
                Fault::new(
                    "already_a_book",
                    phrase!("“{folder}”里已经有一本书", "There is already a book in \"{folder}\""),
                )
                .advise(phrase!("打开它，或换一个文件夹。", "Open it, or choose another folder."))
            }
            BookError::CannotCreate(folder, cause) => {
                let folder = folder.display();
                Fault::new(
                    "cannot_create",
                    phrase!("无法建立文件夹“{folder}”：{cause}", "The folder \"{folder}\" cannot be made: {cause}"),
                )
            }
            BookError::NewerFormat(format) => Fault::new(
                "newer_format",
                phrase!(
                    "这本书由更新版本的伏脉保存（book.toml 里的格式是 {format}）",
                    "A newer Fumai saved this book (book.toml gives format {format})"
                ),
            )
            .advise(phrase!("书没有被改动。请升级伏脉后再打开。", "The book is untouched. Update Fumai to open it.")),
            BookError::Unparsable { path, line, cause } => {
                let place = line.map_or_else(
                    || phrase!("{path} ", "{path}"),
                    |line| phrase!("{path} 第{line}行", "{path}, line {line},"),
                );
                Fault::new(
                    "file_unparsable",
                    phrase!("{place}读不懂：{cause}", "{place} cannot be read: {cause}"; place, cause),
                )
                .advise(phrase!("文件没有被改动，改好这一处即可。", "The file is untouched; mend it there."))
            }
            BookError::ChapterMissing(chapter) => Fault::new(
                "chapter_missing",
                phrase!("第{chapter}章还没有写", "Chapter {chapter} has not been written"),
            ),
            BookError::NothingWritten(ChapterRange::ALL) => {
                Fault::new("chapter_missing", phrase!("这本书还没有写好的章节", "The book has no written chapter"))
            }
            BookError::NothingWritten(ChapterRange(first, last)) => Fault::new(
                "chapter_missing",
                phrase!("第{first}章到第{last}章都还没有写", "None of chapters {first} to {last} has been written"),
            ),
        }
    }
}
