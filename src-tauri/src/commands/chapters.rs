use fumai_book::story::reshape::Reshaping;
use fumai_book::text::{ChapterKey, ChapterNumber, Phrase};
use fumai_book::{ChapterRow, OpenChapter, Shifted, SplitPlace, SplitPreview, Status};

use crate::done::Done;

forward! {
    status() -> Status;
    refresh() -> ();
    chapters() -> Vec<ChapterRow>;
    open_chapter(key: ChapterKey) -> OpenChapter;
    add_chapter() -> OpenChapter;
    insert_chapter(chapter: ChapterNumber, title: String => as_str) -> Done<Shifted>;
    delete_chapter(chapter: ChapterNumber) -> Done<Shifted>;
    move_chapter(from: ChapterNumber, to: ChapterNumber) -> Done<Shifted>;
    split_preview(chapter: ChapterNumber, cursor: Option<u32>) -> SplitPreview;
    split_chapter(chapter: ChapterNumber, at: SplitPlace, title: String => as_str) -> Done<Shifted>;
    merge_chapters(chapter: ChapterNumber) -> Done<Shifted>;
    shift_warning(step: Reshaping) -> Option<Phrase>;
}

#[tauri::command]
#[specta::specta]
pub fn key_after(step: Reshaping, key: ChapterKey) -> ChapterKey {
    fumai_book::key_after(step, key)
}
