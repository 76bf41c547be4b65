use std::borrow::Borrow;

use fumai_book::text::{ChapterKey, Phrase};
use fumai_book::{ChapterRow, ChapterVersion, OpenChapter, SavedChapter, Status};

forward! {
    status() -> Status;
    undo() -> Phrase;
    chapters() -> Vec<ChapterRow>;
    open_chapter(key: ChapterKey) -> OpenChapter;
    save_chapter(key: ChapterKey, body: String => as_str, based_on: ChapterVersion => borrow) -> SavedChapter;
    add_chapter() -> OpenChapter;
    retitle_chapter(key: ChapterKey, title: String => as_str) -> OpenChapter;
}
