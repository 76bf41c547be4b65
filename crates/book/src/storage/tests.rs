use std::fs;
use std::sync::Arc;

use fumai_text::{ChapterNumber, ChapterRange, Phrase};
use tempfile::TempDir;

use super::index::ChapterEntry;
use super::store::{BookPath, CauseKind};
use super::{Book, NewBook, Snapshot, layout};

fn two_chapters() -> (TempDir, Book) {
    let folder = TempDir::new().unwrap();
    let book = Book::create(folder.path(), NewBook::default()).unwrap().keeping_prose();
    fs::create_dir(folder.path().join("正文")).unwrap();
    fs::write(folder.path().join("正文/0001.txt"), "第1章\n\n渡河。\n").unwrap();
    fs::write(folder.path().join("正文/0002.txt"), "第2章\n\n上岸。\n").unwrap();
    (folder, book)
}

fn first() -> BookPath {
    BookPath::new("正文/0001.txt").unwrap()
}

fn texts(book: &Snapshot) -> Vec<String> {
    book.chapters(ChapterRange::ALL).iter().map(|entry| book.text(&entry.path).unwrap().into_owned()).collect()
}

#[test]
fn a_snapshot_is_untouched_by_later_changes_even_where_it_had_read_nothing() {
    let (_folder, book) = two_chapters();
    book.refresh().unwrap();
    book.close();
    let before = book.snapshot().unwrap();
    book.insert_chapter(ChapterNumber(1), "").unwrap();
    book.delete_chapter(ChapterNumber(3)).unwrap();
    assert_eq!(texts(&before), ["第1章\n\n渡河。\n", "第2章\n\n上岸。\n"]);
    assert_eq!(before.read(&first()).unwrap().unwrap(), "第1章\n\n渡河。\n");
    assert_eq!(texts(&book.snapshot().unwrap()), ["第1章\n\n", "第2章\n\n渡河。\n"]);
}

#[test]
fn a_reader_neither_waits_for_a_transaction_nor_sees_what_it_staged() {
    let (_folder, book) = two_chapters();
    let mut tx = book.transaction().unwrap();
    tx.write(first(), "第1章\n\n翻船了。\n").unwrap();
    assert!(texts(&tx)[0].contains("翻船"));
    assert_eq!(book.search("翻船").unwrap(), []);
    assert_eq!(book.doctor().unwrap(), []);
    drop(tx);
    assert_eq!(book.search("翻船").unwrap(), []);
}

#[test]
fn prose_in_memory_follows_typing_and_outside_edits() {
    let (folder, book) = two_chapters();
    let found = |text| book.search(text).unwrap().len();
    assert_eq!(found("渡河"), 1);
    let open = book.open_chapter(ChapterNumber(1).into()).unwrap();
    // The note changes no count and no hash of the prose, and so no row of the index.
    book.type_chapter(open.key, "渡河。\n\n作者有话说：求票\n", None, &open.version).unwrap();
    assert_eq!(found("求票"), 1);
    fs::write(folder.path().join("正文/0001.txt"), "第1章\n\n过桥。\n").unwrap();
    book.refresh().unwrap();
    assert_eq!((found("渡河"), found("过桥")), (0, 1));
}

#[test]
fn a_refused_change_leaves_the_book_showing_what_is_on_disk() {
    let (folder, book) = two_chapters();
    let mut tx = book.transaction().unwrap();
    tx.write(first(), "第1章\n\n翻船了。\n").unwrap();
    assert_eq!(tx.chapters(ChapterRange::ALL)[0].length, 4);
    fs::write(folder.path().join("正文/0001.txt"), "第1章\n\n别处改的一句话。\n").unwrap();
    assert_eq!(tx.commit(CauseKind::Edit, Phrase::default()).unwrap_err().code, "changed_meanwhile");
    assert_eq!(book.chapters().unwrap()[0].length, 8);
    assert_eq!(book.search("别处").unwrap().len(), 1);
}

#[test]
fn a_memo_outlives_changes_to_other_tables_but_not_a_change_that_was_given_up() {
    let (_folder, book) = two_chapters();
    let cast = || book.snapshot().unwrap().cast();
    let empty = cast();
    let mut tx = book.transaction().unwrap();
    tx.write(layout::fixed(layout::PLANS), "## 第1章 渡\n\n过河。\n").unwrap();
    tx.commit(CauseKind::Edit, Phrase::default()).unwrap();
    assert!(Arc::ptr_eq(&empty, &cast()));

    let mut tx = book.transaction().unwrap();
    tx.write(layout::card("周萤").unwrap(), "---\n位置: 渡口\n---\n").unwrap();
    assert_eq!(tx.cast().cards().len(), 1);
    drop(tx);
    assert!(cast().cards().is_empty());
}

#[test]
fn an_outside_edit_that_stopped_a_change_is_announced() {
    let (folder, book) = two_chapters();
    let mut tx = book.transaction().unwrap();
    let mut news = book.subscribe();
    tx.write(first(), "第1章\n\n翻船了。\n").unwrap();
    fs::write(folder.path().join("正文/0001.txt"), "第1章\n\n别处改的一句话。\n").unwrap();
    tx.commit(CauseKind::Edit, Phrase::default()).unwrap_err();
    book.refresh().unwrap();
    assert_eq!(news.try_recv().unwrap().cause, None);
}

/// As when a drive drops out. The files come back with the stamps that they had.
fn while_the_manuscript_is_away(folder: &TempDir, work: impl FnOnce()) {
    fs::rename(folder.path().join("正文"), folder.path().join("别处")).unwrap();
    work();
    fs::rename(folder.path().join("别处"), folder.path().join("正文")).unwrap();
}

#[test]
fn a_text_that_was_away_for_a_moment_is_not_kept_as_empty() {
    let (folder, book) = two_chapters();
    book.refresh().unwrap();
    while_the_manuscript_is_away(&folder, || drop(book.search("渡河")));
    book.refresh().unwrap();
    assert_eq!(book.search("渡河").unwrap().len(), 1);
}

#[test]
fn typing_that_was_away_for_a_moment_is_not_indexed_as_empty() {
    let (folder, book) = two_chapters();
    let open = book.open_chapter(ChapterNumber(1).into()).unwrap();
    book.type_chapter(open.key, "渡过河去。\n", None, &open.version).unwrap();
    while_the_manuscript_is_away(&folder, || drop(book.chapters()));
    book.add_chapter().unwrap();
    assert_eq!(Book::open(folder.path()).unwrap().chapters().unwrap()[0].length, 5);
}

#[test]
fn who_appears_in_a_chapter_is_not_remembered_from_a_text_that_was_away() {
    let (folder, book) = two_chapters();
    let mut tx = book.transaction().unwrap();
    tx.write(layout::card("周萤").unwrap(), "船家。\n").unwrap();
    tx.write(first(), "第1章\n\n周萤渡河。\n").unwrap();
    tx.commit(CauseKind::Edit, Phrase::default()).unwrap();
    while_the_manuscript_is_away(&folder, || drop(book.memory_board()));
    assert_eq!(book.memory_board(), Book::open(folder.path()).unwrap().memory_board());
}

#[test]
fn a_change_that_another_process_made_and_took_back_leaves_nothing_behind() {
    let (folder, window) = two_chapters();
    let command_line = Book::open(folder.path()).unwrap();
    command_line.refresh().unwrap();
    window.refresh().unwrap();
    command_line.add_chapter().unwrap();
    window.chapters().unwrap();
    command_line.undo().unwrap();
    window.refresh().unwrap();
    assert_eq!(window.chapters().unwrap().len(), 2);
}

#[test]
fn a_removed_file_leaves_the_index_even_if_its_name_still_finds_a_file() {
    let (_folder, book) = two_chapters();
    let mut snapshot = book.snapshot().unwrap();
    // Where names ignore case, `abc.txt` still finds a file after it has become `Abc.txt`.
    snapshot.stage(first(), None).unwrap();
    let edits = snapshot.take_staged();
    assert_eq!(snapshot.committed(&edits).files_in("正文").len(), 1);
}

#[test]
fn a_card_that_stops_being_a_copy_joins_the_cast() {
    let (_folder, book) = two_chapters();
    let write = |path: &str, notes: &str| {
        let mut tx = book.transaction().unwrap();
        tx.write(BookPath::new(path).unwrap(), notes).unwrap();
        tx.commit(CauseKind::Edit, Phrase::default()).unwrap();
        book.snapshot().unwrap().cast().cards().len()
    };
    write("设定/人物/士兵.md", "守着东门。\n");
    assert_eq!(write("设定/人物/士兵 2.md", "守着东门。\n"), 1);
    assert_eq!(write("设定/人物/士兵 2.md", "在西山放哨。\n"), 2);
}

#[test]
fn any_range_of_a_long_book_gives_its_chapters_from_either_end() {
    let (folder, book) = two_chapters();
    let numbers: Vec<_> = [1, 2].into_iter().chain((4..700).step_by(2)).map(ChapterNumber).collect();
    for ChapterNumber(number) in &numbers {
        fs::write(folder.path().join(format!("正文/{number:04}.txt")), "").unwrap();
    }
    let book = book.snapshot().unwrap();
    for from in (0..705).map(ChapterNumber) {
        for to in [from.minus(70), from.minus(1), from, from.plus(1), from.plus(131)] {
            let range = ChapterRange(from, to);
            let expected = || numbers.iter().copied().filter(|&number| range.contains(number));
            let found = || book.index().rows::<ChapterEntry>(range).map(|entry| entry.key.number);
            assert!(found().eq(expected()) && found().rev().eq(expected().rev()), "{range:?}");
        }
        let before = book.chapter_before(from.into()).map(|entry| entry.key.number);
        assert_eq!(before, numbers.iter().copied().rfind(|&number| number < from));
        let last = book.index().rows::<ChapterEntry>(..from).next_back().map(|entry| entry.key.number);
        assert_eq!(last, before);
    }
}
