//! What can go wrong with a book as a whole, or with asking for a chapter.

use crate::storage::prelude::*;
use crate::storage::store::BookPath;

faults! {
    pub(crate) enum BookError {
        NotABook(folder: PathBuf) => "not_a_book",
            phrase!(
                "“{folder}”不是伏脉的书：里面没有 book.toml",
                "\"{folder}\" is not a Fumai book: it has no book.toml",
                folder = folder.display()
            ),
            phrase!(
                "请选书所在的文件夹；别处的稿子可以导入成一本新书。",
                "Choose the book's own folder, or import these files as a new book."
            );
        FolderGone(folder: PathBuf) => "folder_gone",
            phrase!("书的文件夹“{folder}”不见了", "The book's folder \"{folder}\" is gone", folder = folder.display()),
            phrase!(
                "它可能被改名或移走了。放回原处，或从新位置重新打开。",
                "It may have been renamed or moved. Put it back, or open it from its new place."
            );
        AlreadyABook(folder: PathBuf) => "already_a_book",
            phrase!("“{folder}”里已经有一本书", "There is already a book in \"{folder}\"", folder = folder.display()),
            phrase!("打开它，或换一个文件夹。", "Open it, or choose another folder.");
        CannotCreate(folder: PathBuf, cause: std::io::Error) => "cannot_create",
            phrase!(
                "无法建立文件夹“{folder}”：{cause}",
                "The folder \"{folder}\" cannot be made: {cause}",
                folder = folder.display()
            );
        NameTaken(path: BookPath) => "name_taken",
            phrase!("已经有一个文件叫 {path}", "There is already a file called {path}"),
            phrase!("先把它改名或移走。", "Rename it or move it away first.");
        NewerFormat(format: u32) => "newer_format",
            phrase!(
                "这本书由更新版本的伏脉保存（book.toml 里的格式是 {format}）",
                "A newer Fumai saved this book (book.toml gives format {format})"
            ),
            phrase!("书没有被改动。请升级伏脉后再打开。", "The book is untouched. Update Fumai to open it.");
        Unparsable { path: BookPath, line: Option<u32>, cause: Phrase } => "file_unparsable",
            phrase!(
                "{place}读不懂：{cause}",
                "{place} cannot be read: {cause}";
                place = match line {
                    Some(line) => phrase!("{path} 第{line}行", "{path}, line {line},"),
                    None => phrase!("{path} ", "{path}"),
                },
                cause
            ),
            phrase!("文件没有被改动，改好这一处即可。", "The file is untouched; mend it there.");
        ChapterMissing(chapter: ChapterNumber) => "chapter_missing",
            phrase!("第{chapter}章还没有写", "Chapter {chapter} has not been written");
        NothingWritten(range: ChapterRange) => "chapter_missing",
            match range {
                ChapterRange::ALL => phrase!("这本书还没有写好的章节", "The book has no written chapter"),
                ChapterRange(first, last) => {
                    phrase!("第{first}章到第{last}章都还没有写", "None of chapters {first} to {last} has been written")
                }
            };
    }
}
