//! The window's search, and replacing.

use fumai_book::text::ChapterKey;
use fumai_book::text::offset::Span;
use fumai_book::{FindQuery, Findings, HitGroup, HitPlace, ReplaceChoice, Replaced};

use crate::support::{TestBook, ch};

const ONE: &str = "正文/0001 渡口.txt";
const TWO: &str = "正文/0002 周萤.txt";
const CARD: &str = "设定/人物/周萤.md";

fn ferry() -> TestBook {
    let files = [
        (ONE, "第1章 渡口\n\n周萤上了船。阿萤回头，萤火满江。"),
        (TWO, "\u{feff}第2章 周萤\r\n\r\n𠮷田来了。\r\n　　周萤问周萤的影子。\r\n"),
        (CARD, "---\nname: 周萤\naliases: [阿萤, 萤]\n---\n\n周萤怕水。\n"),
        ("设定/世界观.md", "周萤生在江边。"),
    ];
    TestBook::new("general", &files)
}

fn query(text: &str) -> FindQuery {
    FindQuery { text: text.into(), ..FindQuery::default() }
}

fn counts(found: &Findings) -> Vec<(&str, u32)> {
    found.groups.iter().map(|group| (&*group.id, group.count)).collect()
}

fn preview(book: &TestBook) -> Vec<ReplaceChoice> {
    let found = book.find(&FindQuery { replacing: true, aliases: true, ..query("周萤") }).unwrap();
    found.groups.iter().filter_map(HitGroup::whole).collect()
}

#[test]
fn the_open_chapter_comes_first_with_the_editors_spans() {
    let first = Some(ChapterKey { number: ch(2), extra: 0 });
    let found = ferry().find(&FindQuery { first, ..query("周萤") }).unwrap();
    assert_eq!(counts(&found), [(TWO, 2), ("设定/世界观.md", 1), (CARD, 2), (ONE, 1)]);
    let hit = &found.groups[0].hits[1];
    assert_eq!((&*hit.before, &*hit.after, hit.span), ("周萤问", "的影子。", Span { from: 12, to: 14 }));
}

#[test]
fn an_alias_finds_every_name_but_those_of_one_character() {
    let first = Some(ChapterKey { number: ch(1), extra: 0 });
    let found = ferry().find(&FindQuery { aliases: true, first, only_first: true, ..query("阿萤") }).unwrap();
    assert_eq!(found.other_names, ["周萤"]);
    assert_eq!(counts(&found), [(ONE, 2)]);
}

#[test]
fn the_first_groups_come_with_the_counts_of_the_whole_book() {
    let book = TestBook::new("general", &[]);
    (1..=9).for_each(|n| book.write(&format!("正文/000{n}.txt"), "鹭鹭"));
    book.write("设定/世界观.md", "鹭");
    let whole = book.find(&query("鹭")).unwrap();
    let first = book.find(&FindQuery { most_hits: Some(4), ..query("鹭") }).unwrap();
    assert_eq!((first.total, first.chapters), (19, 9));
    assert_eq!(first.groups, whole.groups[..3]);
}

#[test]
fn a_common_word_is_counted_in_full_and_listed_in_part() {
    let book = TestBook::new("general", &[]);
    (1..=9).for_each(|n| book.write(&format!("正文/000{n}.txt"), "鹭".repeat(200)));
    let found = book.find(&FindQuery { unfolded: vec!["正文/0009.txt".into()], ..query("鹭") }).unwrap();
    assert_eq!(found.total, 1800);
    assert_eq!(
        found.groups.iter().map(|group| group.hits.len()).collect::<Vec<_>>(),
        [200, 200, 0, 0, 0, 0, 0, 0, 200]
    );
}

#[test]
fn replacing_spares_unticked_hits_headings_and_fields_and_is_one_undo() {
    let book = ferry();
    let mut choices = preview(&book);
    let before = [ONE, TWO, CARD].map(|path| book.read(path));
    choices.iter_mut().find(|choice| choice.path == TWO).unwrap().unticked = vec![0];
    assert_eq!(book.book.replace("周萤", "周萤儿", &choices).unwrap(), Replaced { hits: 4, files: 4 });
    assert!(book.read(ONE).ends_with("周萤儿上了船。阿萤回头，萤火满江。"));
    assert!(book.read(TWO).ends_with("第2章 周萤\r\n\r\n𠮷田来了。\r\n　　周萤问周萤儿的影子。\r\n"));
    assert_eq!(book.read(CARD), before[2].replace("周萤怕", "周萤儿怕"));
    book.undo().unwrap();
    assert_eq!([ONE, TWO, CARD].map(|path| book.read(path)), before);
}

#[test]
fn a_file_changed_since_the_preview_stops_the_whole_replacement() {
    let book = ferry();
    let choices = preview(&book);
    book.write(TWO, "周萤走了。");
    assert_eq!(book.book.replace("周萤", "何萤", &choices).unwrap_err().code, "changed_since_preview");
    assert!(book.read(ONE).contains("周萤"));
}

#[test]
fn only_free_text_is_replaced_and_only_by_one_line() {
    let book = ferry();
    let mut choices = preview(&book);
    assert_eq!(book.book.replace("周萤", "何\n萤", &choices).unwrap_err().code, "replacement_invalid");
    choices[0].path = "book.toml".into();
    assert_eq!(book.book.replace("周萤", "何萤", &choices).unwrap_err().code, "not_replaceable");
}

#[test]
fn published_chapters_are_marked() {
    let book = ferry();
    book.write("book.toml", format!("published = 1\n{}", book.read("book.toml")));
    let found = book.find(&query("了")).unwrap();
    let chapters = found.groups.iter().filter(|group| matches!(group.place, HitPlace::Chapter { .. }));
    assert_eq!(chapters.map(HitGroup::is_published).collect::<Vec<_>>(), [true, false]);
}
