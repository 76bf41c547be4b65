//! Damaged books, books from strangers, and what may be told of a book.

use std::fs;

use fumai_book::text::{Fault, Phrase};
use fumai_book::{Book, Log, Mend};

use crate::serial::{chapter_path, reading};
use crate::support::{TestBook, ch, snapshot};

fn found(book: &Book) -> Vec<(String, Option<Mend>)> {
    book.doctor().unwrap().into_iter().map(|problem| (problem.code, problem.mend)).collect()
}

fn finalized() -> TestBook {
    let book = TestBook::serial("general", 3);
    book.record(1, (1..=3).map(|number| reading(number, 2)));
    book
}

fn tamper(book: &mut TestBook, sql: &'static str) {
    book.reopen();
    rusqlite::Connection::open(book.path(".fumai/index.db")).unwrap().execute_batch(sql).unwrap();
}

fn renumber(book: &TestBook, from: u32, to: u32) {
    fs::rename(book.path(&chapter_path(from)), book.path(&chapter_path(to))).unwrap();
}

#[test]
fn a_sound_book_has_no_faults() {
    let book = finalized();
    assert_eq!(found(&book), []);
    assert_eq!(found(&Book::create_sample(&book.outside("示例")).unwrap()), []);
}

#[test]
fn an_index_that_lies_is_found_and_rebuilt() {
    let mut book = finalized();
    let status = book.status().unwrap();
    for lie in ["DELETE FROM cards", "UPDATE chapters SET chapter = chapter + 1"] {
        tamper(&mut book, lie);
        assert_eq!(found(&book), [("index_differs".into(), Some(Mend::RebuildIndex))], "{lie}");
        book.mend(Mend::RebuildIndex).unwrap();
        assert_eq!((found(&book), &book.status().unwrap()), (vec![], &status));
    }
}

#[test]
fn an_index_that_is_damaged_inside_is_replaced_unasked() {
    let mut book = finalized();
    let status = book.status().unwrap();
    for damage in ["UPDATE chapters SET doc = json_set(doc, '$.length', 1)", "DROP TABLE readings"] {
        tamper(&mut book, damage);
        assert_eq!((book.status().unwrap(), found(&book)), (status.clone(), vec![]), "{damage}");
        book.reopen();
        assert_eq!(book.status().unwrap(), status);
    }
}

#[test]
fn records_follow_chapters_that_were_renumbered_by_hand() {
    let book = finalized();
    book.write("记录/批注/0002.json", "{}");
    let third = book.read("记录/0003.json");
    renumber(&book, 3, 4);
    renumber(&book, 2, 3);
    assert_eq!(found(&book), vec![("record_astray".into(), Some(Mend::Relink)); 2]);
    let before = book.snapshot();
    book.mend(Mend::Relink).unwrap();
    assert_eq!(found(&book), []);
    assert_eq!([book.read("记录/0004.json"), book.read("记录/批注/0003.json")], [third, "{}".into()]);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn relinking_never_replaces_a_record() {
    let book = finalized();
    renumber(&book, 2, 3);
    renumber(&book, 1, 2);
    let before = book.snapshot();
    assert_eq!(found(&book), vec![("record_astray".into(), None); 2]);
    book.mend(Mend::Relink).unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn each_kind_of_damage_is_named_with_its_remedy() {
    let book = finalized();
    book.write("记录/0002.json", "{\"prose_hash\": ");
    book.write("正文/无号.txt", "话。");
    book.write("正文/0001 另一个渡口.txt", "话。");
    book.write(".fumai/journal/forward", "不是日志");
    fs::remove_file(book.path(&chapter_path(3))).unwrap();
    let problems = book.doctor().unwrap();
    let paths: Vec<_> = problems.iter().map(|problem| problem.path.as_str()).collect();
    assert_eq!(
        paths,
        ["正文/无号.txt", "记录/0002.json", "正文/0001 另一个渡口.txt", "记录/0003.json", ".fumai/damaged-journal-1"]
    );
    assert!(problems.iter().all(|problem| problem.advice.is_some()), "{problems:?}");
}

#[test]
fn a_planted_index_reaches_nothing_outside_the_book() {
    let mut book = finalized();
    fs::create_dir(book.outside("别处")).unwrap();
    fs::write(book.outside("别处/日记.txt"), "私事").unwrap();
    let (open, outside) = (book.open_chapter(ch(1).into()).unwrap(), snapshot(&book.outside("别处")));
    let plant = "UPDATE chapters SET doc = json_set(doc, '$.path', '../别处/日记.txt')";
    tamper(&mut book, plant);
    assert!(!format!("{:?}", book.open_chapter(open.key)).contains("私事"));
    book.mend(Mend::RebuildIndex).unwrap();
    tamper(&mut book, plant);
    book.type_chapter(open.key, "新的话。", None, &open.version).unwrap();
    assert!(book.read(&chapter_path(1)).ends_with("新的话。"));
    assert_eq!(snapshot(&book.outside("别处")), outside);
}

#[test]
fn a_planted_history_reaches_nothing_outside_the_book() {
    let book = TestBook::new("general", &[]);
    let card = book.create_card("甲").unwrap();
    fs::write(book.outside("ab.md"), book.read(&card.path)).unwrap();
    let (own, other) = (card.path.as_bytes(), b"../ab.md".as_slice());
    let history = book.path(".fumai/history");
    let mut planted = 0;
    for (pack, bytes) in snapshot(&history) {
        if let Some(at) = bytes.windows(own.len()).position(|part| part == own) {
            fs::write(history.join(pack), [&bytes[..at], other, &bytes[at + own.len()..]].concat()).unwrap();
            planted += 1;
        }
    }
    assert!(planted > 0 && book.undo().is_err() && book.outside("ab.md").exists());
}

#[cfg(unix)]
#[test]
fn links_are_reported_and_not_followed_and_odd_names_are_only_names() {
    let odd = ["正文/0001 $(echo 甲) `乙`.txt", "正文/0002 ..\\..\\丙.txt", "正文/0003 '); DROP TABLE files;--.txt"];
    let book = TestBook::new("general", &odd.map(|name| (name, "话。")));
    let elsewhere = book.outside("别处");
    fs::create_dir(&elsewhere).unwrap();
    fs::write(elsewhere.join("0009 (1).txt"), "私事").unwrap();
    for name in ["正文/卷", "冲突副本"] {
        std::os::unix::fs::symlink(&elsewhere, book.path(name)).unwrap();
    }
    let before = snapshot(&elsewhere);
    assert_eq!(found(&book), [("path_is_link".into(), None)]);
    assert_eq!((book.chapters().unwrap().len(), book.search("私事").unwrap().len()), (3, 0));
    for copy in ["冲突副本/0009 (1).txt", "正文/卷/0009 (1).txt", "../别处/0009 (1).txt"] {
        assert!(book.conflict(copy).is_err() && book.settle_conflict(copy, false).is_err());
    }
    book.retitle_chapter(ch(1).into(), "../../别处/丁").unwrap();
    assert_eq!(snapshot(&elsewhere), before);
}

#[test]
fn the_log_is_bounded_and_diagnostics_hold_codes_but_no_words_of_the_book() {
    let book = finalized();
    book.write("正文/无号的秘密.txt", "话。");
    book.refresh().unwrap();
    let log = Log::new(&book.outside("user"));
    let fault = Fault::new("file_unwritable", Phrase::verbatim("渡口 sk-secret")).advise(Phrase::verbatim("周萤"));
    (0..6000).for_each(|_| log.fault("save_chapter", &fault));
    let files = snapshot(&book.outside("user"));
    assert!(files.len() == 2 && files.values().all(|file| file.len() < 65 << 10 && file.is_ascii()));

    let text = log.diagnostics(Some(&book));
    assert!(["save_chapter file_unwritable", "file_misnamed", "3 chapters"].iter().all(|part| text.contains(part)));
    assert!(text.is_ascii() && !text.contains("secret") && !text.contains('/'), "{text}");
}
