use fumai_book::story::reshape::Reshaping;
use fumai_book::text::{ChapterKey, ChapterNumber, Phrase};
use fumai_book::{ChapterRow, OpenChapter, Shifted, SplitPlace, SplitPreview, Status};

forward! {
    status() -> Status;
    refresh() -> ();
    undo() -> Phrase;
    chapters() -> Vec<ChapterRow>;
    open_chapter(key: ChapterKey) -> OpenChapter;
    add_chapter() -> OpenChapter;
    insert_chapter(chapter: ChapterNumber, title: String => as_str) -> Shifted;
    delete_chapter(chapter: ChapterNumber) -> Shifted;
    move_chapter(from: ChapterNumber, to: ChapterNumber) -> Shifted;
    split_preview(chapter: ChapterNumber, cursor: Option<u32>) -> SplitPreview;
    split_chapter(chapter: ChapterNumber, at: SplitPlace, title: String => as_str) -> Shifted;
    merge_chapters(chapter: ChapterNumber) -> Shifted;
    shift_warning(step: Reshaping) -> Option<Phrase>;
}
