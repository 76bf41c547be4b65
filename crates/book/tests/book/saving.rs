//! Saving while other programs, and other windows, work on the same folder.

use crate::support::next_change;
use crate::support::together;
use std::fs;

use fumai_book::{Book, OpenChapter, SavedChapter, Watcher};

use crate::support::{TestBook, ch};

const ONE: (&str, &str) = ("正文/0001 渡口.txt", "第1章 渡口\n\n船来了。");
const TWO: (&str, &str) = ("正文/0002 夜行.txt", "第2章 夜行\n\n路很长。");

fn editing_two() -> (TestBook, OpenChapter) {
    let book = TestBook::new("general", &[ONE, TWO]);
    let open = book.open_chapter(ch(2).into()).unwrap();
    (book, open)
}

fn save(book: &Book, open: &OpenChapter, body: &str) -> SavedChapter {
    book.type_chapter(open.key, body, None, &open.version).unwrap()
}

#[test]
fn a_file_is_edited_alike_however_it_was_saved_and_keeps_its_line_ends() {
    let file = "第1章 渡口\n\n　　天还没有亮，他已经站在河边。\n　　对岸的船慢慢摇过来。\n";
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for end in ["\n", "\r\n", "\r"] {
        let text = file.replace('\n', end);
        for bytes in
            [text.clone().into_bytes(), format!("\u{feff}{text}").into_bytes(), utf16(format!("\u{feff}{text}"))]
        {
            let book = TestBook::new("general", &[]);
            book.write(ONE.0, bytes);
            let open = book.open_chapter(ch(1).into()).unwrap();
            assert_eq!(format!("{}\n\n{}", open.heading, open.body), file);
            assert_eq!(book.search("船").unwrap()[0].line, 4);
            assert_eq!(save(&book, &open, "𠮷\n田\n").conflict, None);
            assert_eq!(book.read(ONE.0), "第1章 渡口\n\n𠮷\n田\n".replace('\n', end));
        }
    }
}

#[test]
fn each_save_is_based_on_the_last_and_blank_lines_do_not_pile_up() {
    let (book, mut open) = editing_two();
    for body in ["\n\n　　甲", "", "\n", "　　", "第9章 不是标题\n乙", "\n　　丙", "\n　　丙丁"] {
        let saved = save(&book, &open, body);
        open = book.open_chapter(open.key).unwrap();
        assert_eq!(
            (saved.version, saved.conflict, &*open.body),
            (open.version.clone(), None, body.trim_start_matches('\n'))
        );
    }
    assert_eq!(book.read(TWO.0), "第2章 夜行\n\n　　丙丁");
    assert_eq!(book.chapters().unwrap()[1].length, 2);
}

#[test]
fn a_file_that_was_only_moved_or_retitled_is_no_conflict() {
    let (book, open) = editing_two();
    fs::remove_file(book.path(TWO.0)).unwrap();
    book.write("正文/卷二/0002 新题.txt", "第2章 新题\r\n\r\n路很长。");
    assert_eq!(save(&book, &open, "路不长。").conflict, None);
    assert_eq!(book.read("正文/卷二/0002 新题.txt"), "第2章 新题\r\n\r\n路不长。");
}

#[test]
fn a_file_that_vanished_is_written_again() {
    let (book, open) = editing_two();
    fs::remove_file(book.path(TWO.0)).unwrap();
    let conflict = save(&book, &open, "路很长，很黑。").conflict.unwrap();
    assert_eq!(conflict.copy, TWO.0);
    assert_eq!(book.read(TWO.0), "第2章 夜行\n\n路很长，很黑。");
}

#[test]
fn a_save_follows_its_chapter_through_a_shift() {
    let (book, open) = editing_two();
    book.insert_chapter(ch(1), "开篇").unwrap();
    let saved = save(&book, &open, "路很长，很黑。");
    assert_eq!((saved.key, saved.conflict), (ch(3).into(), None));
    assert_eq!(book.read("正文/0002 渡口.txt"), "第2章 渡口\n\n船来了。");
    assert_eq!(book.read("正文/0003 夜行.txt"), "第3章 夜行\n\n路很长，很黑。");
}

#[test]
fn a_chapter_that_cannot_be_followed_is_never_written_over_another() {
    let (book, open) = editing_two();
    let next = book.open_chapter(ch(3).into()).unwrap();
    book.insert_chapter(ch(1), "开篇").unwrap();
    book.write("正文/0003 夜行.txt", "第3章 夜行\n\n全都改过了");
    let before = book.snapshot();
    for open in [open, next] {
        let first = save(&book, &open, "新写的。");
        let again = book.type_chapter(open.key, "新写的。又写的。", None, &first.version).unwrap().conflict.unwrap();
        assert!(book.read(&again.copy).ends_with("新写的。又写的。"));
        assert_eq!(first.conflict.unwrap().copy, again.copy);
    }
    let after = book.snapshot();
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
}

#[test]
fn two_books_on_one_folder_see_each_other_and_lose_nothing() {
    let (book, open) = editing_two();
    let other = Book::open(book.root()).unwrap();
    let (ours, theirs) = together(|| save(&book, &open, "甲写的。"), || save(&other, &open, "乙写的。"));
    let copies: Vec<_> = ours.conflict.into_iter().chain(theirs.conflict).map(|conflict| conflict.copy).collect();
    let kept = book.read(TWO.0) + &book.read(&copies[0]);
    assert!(copies.len() == 1 && kept.contains("甲写的。") && kept.contains("乙写的。"), "{kept}");
    let (ours, theirs) = together(|| book.add_chapter(), || other.add_chapter());
    assert_ne!(ours.unwrap().key, theirs.unwrap().key);
    [&*book, &other].iter().for_each(|own| own.refresh().unwrap());
    assert_eq!(book.chapters().unwrap(), other.chapters().unwrap());
}

#[test]
fn the_watcher_reports_an_outside_edit() {
    let (book, _) = editing_two();
    let (_watcher, mut news) = (Watcher::start(book.clone()).unwrap(), book.subscribe());
    book.write("正文/卷二/0003 进城.txt", "第3章 进城\n\n城门开着。");
    let changed = next_change(&mut news);
    assert_eq!((changed.cause, changed.paths), (None, vec!["正文/卷二/0003 进城.txt".to_owned()]));
    assert_eq!(book.chapters().unwrap()[2].title, "进城");
}
