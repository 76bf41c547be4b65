use std::fs;
use std::sync::Arc;

use fumai_text::{ChapterNumber, ChapterRange, Phrase};
use tempfile::TempDir;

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
