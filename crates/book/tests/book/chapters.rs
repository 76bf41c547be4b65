//! Listing, opening, adding and retitling chapters.

use std::fs;

use fumai_book::story::check::Verdict;
use fumai_book::story::profile::Genre;
use fumai_book::story::reading::Reading;
use fumai_book::story::record::{Outcome, Record};
use fumai_book::text::ChapterKey;
use fumai_book::text::chapter::ChapterText;
use fumai_book::{Book, Stage};

use crate::support::{TestBook, ch};

const FIRST: (&str, &str) = ("正文/第01卷 出山/0001 渡口.txt", "第一章 渡口\n\n天还没亮，船已经来了。\n");
const PLANS: (&str, &str) = (
    "大纲/章节规划.md",
    "## 第1章 旧题\n过河。\n## 第2-3章 夜行\n赶路。\n## 第2章 借宿\n投店。\n## 第10-90章 远景\n入京。\n",
);

fn titles(book: &Book) -> Vec<String> {
    book.chapters().unwrap().into_iter().map(|row| row.title).collect()
}

#[test]
fn the_list_runs_in_reading_order_with_extras_and_planned_chapters() {
    let others = [("正文/0000 楔子.txt", "楔子\n\n很久以前。"), ("正文/0001+1 请假.txt", "今天停更一天，明天补上。")];
    let book = TestBook::new("general", &[FIRST, PLANS, others[0], others[1]]);
    let rows = book.chapters().unwrap();
    let seen: Vec<_> =
        rows.iter().map(|row| (row.number.map(|n| n.0), &*row.title, row.stage, row.volume.as_deref())).collect();
    let volume = Some("第01卷 出山");
    let expected = [
        (Some(0), "楔子", Stage::Draft, None),
        (Some(1), "渡口", Stage::Draft, volume),
        (None, "请假", Stage::Draft, None),
        (Some(2), "借宿", Stage::Planned, volume),
        (Some(3), "夜行", Stage::Planned, volume),
    ];
    assert_eq!(seen, expected);
    assert_eq!((rows[1].path.as_deref(), rows[1].length, rows[1].han, &rows[3].path), (Some(FIRST.0), 11, 9, &None));
}

#[test]
fn a_finalized_chapter_shows_its_verdict_and_goes_stale_when_rewritten() {
    let outcome = Outcome { verdict: Verdict::Pass, score: 90, passed: true, violations: vec![], broken: vec![] };
    let record = Record {
        prose_hash: ChapterText::parse(FIRST.1).prose_hash(),
        outcome: Some(outcome),
        reading: Reading::default(),
        transition: false,
        cuts_away: false,
        profile: Genre::named("general").profile.clone(),
        contracts: vec![],
        lapsed: vec![],
    };
    let book = TestBook::new("general", &[FIRST, ("记录/0001.json", &serde_json::to_string(&record).unwrap())]);
    let row = book.chapters().unwrap().remove(0);
    assert_eq!(
        (row.stage, row.verdict, row.passed, row.reviewed),
        (Stage::Finalized, Some(Verdict::Pass), Some(true), true)
    );
    let open = book.open_chapter(row.key).unwrap();
    book.type_chapter(row.key, "船没有来。", None, &open.version).unwrap();
    assert_eq!(book.chapters().unwrap()[0].stage, Stage::Stale);
}

#[test]
fn a_planned_chapter_gets_its_file_at_the_first_words() {
    let book = TestBook::new("general", &[FIRST, PLANS]);
    let before = book.snapshot();
    let open = book.open_chapter(ch(2).into()).unwrap();
    assert_eq!((&*open.heading, &*open.body), ("第二章 借宿", ""));
    let untouched = book.type_chapter(open.key, "", None, &open.version).unwrap();
    assert_eq!(book.snapshot(), before);
    let saved = book.type_chapter(open.key, "店门关着。", None, &untouched.version).unwrap();
    assert_eq!((saved.length, saved.conflict), (5, None));
    assert_eq!(book.read("正文/第01卷 出山/0002 借宿.txt"), "第二章 借宿\n\n店门关着。");
}

#[test]
fn a_chapter_that_is_neither_written_planned_nor_next_is_missing() {
    let book = TestBook::new("general", &[FIRST]);
    assert_eq!(book.open_chapter(ch(2).into()).unwrap().heading, "第二章");
    for key in [ch(3).into(), ChapterKey { number: ch(2), extra: 1 }] {
        assert_eq!(book.open_chapter(key).unwrap_err().code, "chapter_missing");
    }
}

#[test]
fn chapters_are_added_after_the_last_until_the_numbers_run_out() {
    let book = TestBook::new("general", &[]);
    assert_eq!(book.add_chapter().unwrap().key, ch(1).into());
    assert_eq!(book.read("正文/0001.txt"), "第1章\n\n");
    book.write("正文/0041 别卷.txt", "第三章 别卷\n\n卷内另起章号。");
    assert_eq!(book.add_chapter().unwrap().heading, "第42章");
    book.write("正文/99999.txt", "完。");
    assert_eq!(book.add_chapter().unwrap_err().code, "chapter_limit");
}

#[test]
fn retitling_changes_heading_and_name() {
    let book = TestBook::new("general", &[("正文/卷/1-旧.md", "## 第一章：旧\r\n\r\n正文。\r\n")]);
    let open = book.retitle_chapter(ch(1).into(), " 生/死? ").unwrap();
    assert_eq!(book.read("正文/卷/0001 生／死？.md"), "## 第一章：生/死?\r\n\r\n正文。\r\n");
    assert_eq!((titles(&book), book.open_chapter(open.key).unwrap()), (vec!["生/死?".into()], open));
    assert!(!book.path("正文/卷/1-旧.md").exists());
}

#[test]
fn of_two_files_with_one_number_one_is_used_and_the_other_reported() {
    let twin = "正文/第01卷 出山/0001 渡口 - 副本.txt";
    let book = TestBook::new("general", &[FIRST, (twin, "第一章 副本\n\n另一稿。")]);
    assert_eq!(titles(&book), ["渡口"]);
    assert_eq!(book.status().unwrap().problems[0].path, twin);
    let open = book.open_chapter(ch(1).into()).unwrap();
    book.type_chapter(open.key, "改。", None, &open.version).unwrap();
    assert_eq!([book.read(FIRST.0), book.read(twin)], ["第一章 渡口\n\n改。", "第一章 副本\n\n另一稿。"]);
    assert_eq!(book.retitle_chapter(open.key, "渡口 - 副本").unwrap_err().code, "chapter_has_two_files");
}

#[test]
fn a_damaged_index_gives_the_same_answers() {
    let mut book = TestBook::new("general", &[FIRST, PLANS]);
    let rows = book.chapters().unwrap();
    let whole = fs::read(book.path(".fumai/index.db")).unwrap();
    let scribbled = [&whole[..4096], &vec![0xAB; whole.len() - 4096]].concat();
    for damaged in [b"no database".as_slice(), b"", &whole[..whole.len() / 2], &scribbled] {
        book.reopen();
        book.write(".fumai/index.db", damaged);
        assert_eq!(book.chapters().unwrap(), rows);
    }
}

#[test]
fn a_folder_that_is_no_book_or_a_newer_one_is_refused_and_left_alone() {
    let book = TestBook::new("general", &[]);
    let folder = book.outside("别的");
    let refusal = || Book::open(&folder).err().unwrap().code;
    assert_eq!(refusal(), "folder_missing");
    fs::create_dir(&folder).unwrap();
    assert_eq!(refusal(), "not_a_book");
    fs::write(folder.join("book.toml"), "format = 99\n").unwrap();
    assert_eq!(refusal(), "newer_format");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
