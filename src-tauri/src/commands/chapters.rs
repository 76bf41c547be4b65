use std::borrow::Borrow;

use fumai_book::text::{ChapterKey, ChapterNumber, Phrase};
use fumai_book::{ChapterRow, ChapterVersion, OpenChapter, SavedChapter, Shifted, Status};

forward! {
    status() -> Status;
    refresh() -> ();
    undo() -> Phrase;
    chapters() -> Vec<ChapterRow>;
    open_chapter(key: ChapterKey) -> OpenChapter;
    save_chapter(key: ChapterKey, body: String => as_str, based_on: ChapterVersion => borrow) -> SavedChapter;
    add_chapter() -> OpenChapter;
    insert_chapter(chapter: ChapterNumber, title: String => as_str) -> Shifted;
    delete_chapter(chapter: ChapterNumber) -> Shifted;
    retitle_chapter(key: ChapterKey, title: String => as_str) -> OpenChapter;
}
