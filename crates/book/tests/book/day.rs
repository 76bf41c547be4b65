//! The serial's day: the count, the streak, the calendar, the stock and publishing.

use fumai_book::store::{BookPath, Store};
use fumai_book::writing::TypedRun;
use fumai_book::{ImportRequest, Stock, Tally, today};
use jiff::civil::{Date, date};

use crate::support::{TestBook, ch};

const DAY: Date = date(2026, 3, 2);
const TALLY: &str = "记录/码字.toml";

fn three_chapters() -> TestBook {
    let book = TestBook::new("general", &[]);
    book.write("book.toml", "format = 1\r\n# 日更\r\n\r\n[targets]\r\ndaily_length = 100\r\n");
    for number in 1..=3 {
        book.write(&format!("正文/000{number} 渡.txt"), format!("第{number}章 渡\n\n{}", "水".repeat(120)));
    }
    book
}

fn run(before: &str, after: &str) -> TypedRun {
    TypedRun { before: before.into(), after: after.into() }
}

fn keys(count: usize) -> [TypedRun; 1] {
    [run("", &"水".repeat(count))]
}

fn append(book: &TestBook, text: &str) {
    let open = book.open_chapter(ch(3).into()).unwrap();
    let typed = run(&open.body, &format!("{}{text}", open.body));
    book.type_chapter(open.key, &typed.after, None, &open.version).unwrap();
    book.count_save(&[typed], 0, DAY).unwrap();
}

fn tally(book: &TestBook, day: Date) -> Tally {
    book.writing_day(day).unwrap().tally
}

#[test]
fn typing_and_pasting_are_counted_apart_and_a_note_not_at_all() {
    let mut book = three_chapters();
    append(&book, "\n𠮷祥号 到了。");
    book.count_save(&[], 10, DAY).unwrap();
    append(&book, "\n\n【作者有话说】\n求票");
    book.reopen_without_index();
    assert_eq!(tally(&book, DAY), Tally { typed: 6, pasted: 10, ..Tally::default() });
    assert_eq!(tally(&book, date(2026, 3, 3)), Tally::default());
    assert_eq!(book.read(TALLY), "2026-03-02 = { typed = 6, goal = 100, pasted = 10 }\n");
    assert_eq!(book.status().unwrap().problems, []);
}

#[test]
fn backspacing_counts_but_words_that_cross_into_or_out_of_the_note_do_not() {
    let book = three_chapters();
    book.count_save(&keys(50), 0, DAY).unwrap();
    book.count_save(&[run("船来了又走了", "船来了")], 0, DAY).unwrap();
    let (note, spoilt) = ("船来了。\n\n作者有话说：\n求一张月票", "船来了。\n\n作者有说：\n求一张月票");
    book.count_save(&[run(note, spoilt), run(spoilt, note)], 0, DAY).unwrap();
    assert_eq!(tally(&book, DAY), Tally { typed: 47, ..Tally::default() });
}

#[test]
fn counting_leaves_no_history_and_neither_blocks_nor_follows_an_undo() {
    let book = three_chapters();
    append(&book, "船来了");
    book.insert_chapter(ch(1), "前事").unwrap();
    book.count_save(&keys(4), 0, DAY).unwrap();
    book.undo().unwrap();
    assert_eq!(book.chapters().unwrap().len(), 3);
    assert_eq!(tally(&book, DAY).typed, 7);
    let versions = Store::open(book.root()).unwrap().versions(&BookPath::new(TALLY).unwrap()).unwrap();
    assert_eq!(versions.len(), 1, "only what it holds now");
}

#[test]
fn an_import_is_counted_apart_until_it_is_undone() {
    let book = three_chapters();
    std::fs::write(book.outside("续.txt"), "第4章 岸\n\n船靠了岸。\n\n第5章 灯\n\n灯还亮着。\n").unwrap();
    let before = today();
    book.import(&ImportRequest { sources: vec![book.outside("续.txt").display().to_string()], ..Default::default() })
        .unwrap();
    let day = if tally(&book, before).imported > 0 { before } else { today() };
    book.count_save(&keys(9), 0, day).unwrap();
    assert_eq!(tally(&book, day), Tally { typed: 9, imported: 10, ..Tally::default() });
    book.undo().unwrap();
    assert_eq!(tally(&book, day), Tally { typed: 9, ..Tally::default() });
}

#[test]
fn a_streak_lasts_through_today_and_old_days_keep_their_goal() {
    let book = three_chapters();
    book.write(TALLY, "\u{feff}2026-02-25 = { typed = 9 }\r\n2026-02-26 = { pasted = 900 }\r\n2026-02-27 = { typed = 60, goal = 50 }\r\n2026-02-28 = { typed = 60, goal = 99 } # 感冒\r\n");
    book.count_save(&keys(1), 0, date(2026, 3, 1)).unwrap();
    assert!(book.read(TALLY).contains("# 感冒\r\n2026-03-01"));
    for (day, streak) in [(1, 3), (2, 3), (3, 0)] {
        assert_eq!(book.writing_day(date(2026, 3, day)).unwrap().streak, streak);
    }
    let february = book.writing_month(1, DAY).unwrap();
    assert_eq!((february.days.len(), february.weekday, february.typed, february.goals_met), (28, 6, 129, 1));
    assert!(!february.has_earlier && book.writing_month(0, DAY).unwrap().has_earlier);
}

#[test]
fn a_damaged_tally_is_named_and_left_alone() {
    let book = three_chapters();
    let damaged = "2026-03-01 = { typed = 5 }\n昨天 五千";
    book.write(TALLY, damaged);
    let fault = book.count_save(&keys(1), 0, DAY).unwrap_err();
    assert!(fault.message.zh.contains("码字.toml 第2行"), "{fault:?}");
    assert_eq!(book.read(TALLY), damaged);
}

#[test]
fn publishing_uses_up_stock_and_never_stops_a_save() {
    let book = three_chapters();
    let before = book.snapshot();
    assert_eq!(book.stock().unwrap(), Stock { chapters: 3, length: 360, days: 3 });
    book.mark_published(ch(2)).unwrap();
    assert_eq!(book.stock().unwrap(), Stock { chapters: 1, length: 120, days: 1 });
    let published: Vec<_> = book.chapters().unwrap().iter().map(|row| row.published).collect();
    assert_eq!(published, [true, true, false]);
    assert_eq!(book.mark_published(ch(4)).unwrap_err().code, "chapter_missing");
    book.mark_unpublished(ch(1)).unwrap();
    assert_eq!(book.snapshot(), before);
    book.undo().unwrap();
    book.mark_published(ch(3)).unwrap();
    append(&book, "补");
    assert!(book.read("正文/0003 渡.txt").contains('补'));
}

#[test]
fn a_platform_gets_the_title_and_the_story_alone() {
    let file = "# 第一章 **渡口**\r\n\r\n　　船**来**了。\r\n\r\n<!-- 改 -->人没来。\r\n\r\n【作者有话说】\r\n求票";
    let book = TestBook::new("general", &[("正文/0001 渡口.txt", file)]);
    let plain = book.platform_copy(ch(1).into(), false).unwrap();
    assert_eq!((plain.title.as_str(), plain.body.as_str()), ("第一章 渡口", "船来了。\n人没来。"));
    assert_eq!(book.platform_copy(ch(1).into(), true).unwrap().body, "　　船来了。\n　　人没来。");
}
