use fumai_book::story::documents::outline::Plan;
use fumai_book::text::ChapterRange;
use fumai_book::{BookDetails, OpenCard, Stage, ThreadGroup};

use crate::support::{TestBook, ch};

const PLANS: &str = "大纲/章节规划.md";
const CARD: &str = "设定/人物/沈照.md";

fn holds_copy(book: &TestBook, words: &str) -> bool {
    let mut copies = book.snapshot().into_iter().filter(|(path, _)| path.starts_with("冲突副本"));
    copies.any(|(_, bytes)| String::from_utf8(bytes).unwrap().contains(words))
}

#[test]
fn details_change_in_place_and_leave_the_rest() {
    let book = TestBook::new("修仙", &[]);
    let before = book.details().unwrap();
    book.write(
        "book.toml",
        "format = 1\ntitle = \"渡口\" # 暂定\ngenre = \"修仙\"\n\n[targets]\ndaily_length = 6000\n",
    );
    let wanted = BookDetails { title: "夜航".into(), budget: 3000, ..before.clone() };
    assert_eq!(book.save_details(&wanted, &before).unwrap(), BookDetails { daily_length: 6000, ..wanted });
    assert_eq!(
        book.read("book.toml"),
        "format = 1\ntitle = \"夜航\" # 暂定\ngenre = \"修仙\"\n\n[targets]\ndaily_length = 6000\n\n[budget]\ntotal = 3000\n"
    );
    assert!(book.save_details(&BookDetails { budget: 0, ..before.clone() }, &before).is_err());
}

#[test]
fn a_typed_plan_keeps_an_outside_edit_as_a_copy() {
    let book = TestBook::new("修仙", &[(PLANS, "## 第1章 起锚\n\n出港\n")]);
    let base = book.plan(ChapterRange(ch(1), ch(1))).unwrap();
    book.write(PLANS, "## 第1章 起锚\n\n别处写的\n");
    let typed = book.type_plan(&Plan { text: "我写的".into(), ..base.clone() }, &base).unwrap();
    assert!(typed.conflict.is_some() && book.read(PLANS).contains("我写的") && holds_copy(&book, "别处写的"));
}

#[test]
fn a_typed_card_outlasts_an_outside_edit_and_a_deletion() {
    let book = TestBook::new("修仙", &[(CARD, "船家\n")]);
    let draft = OpenCard { notes: "我写的".into(), ..book.open_card(CARD).unwrap() };
    book.write(CARD, "别处写的\n");
    assert!(book.type_card(&draft).unwrap().conflict.is_some());
    assert!(book.read(CARD).contains("我写的") && holds_copy(&book, "别处写的"));

    std::fs::remove_file(book.path(CARD)).unwrap();
    book.type_card(&draft).unwrap();
    assert!(book.read(CARD).contains("我写的"));
}

#[test]
fn undo_passes_over_typing_to_the_removal_before_it() {
    let book = TestBook::new("修仙", &[(CARD, "船家\n")]);
    book.delete_card(CARD).unwrap();
    let base = book.plan(ChapterRange(ch(1), ch(1))).unwrap();
    book.type_plan(&Plan { text: "出港".into(), ..base.clone() }, &base).unwrap();
    book.undo().unwrap();
    assert!(book.read(CARD).contains("船家") && book.read(PLANS).contains("出港"));
}

#[test]
fn the_plan_board_has_a_slot_for_gaps_and_for_the_next_chapter() {
    let plans = "## 第3章 过闸\n\n甲\n\n## 第4-6章 南下\n\n乙\n";
    let book = TestBook::new("修仙", &[(PLANS, plans), ("正文/0001 起锚.txt", "第1章 起锚\n\n开船。\n")]);
    let board = book.plan_board().unwrap();
    let slots: Vec<_> = board.slots.iter().map(|slot| (slot.plan.chapters.last().0, slot.stage)).collect();
    assert_eq!(slots, [(1, Some(Stage::Draft)), (2, None), (3, Some(Stage::Planned)), (6, None), (7, None)]);
    assert_eq!((board.current, board.next, board.plans), (ch(1), ch(7), 2));
}

#[test]
fn pressing_threads_come_first() {
    let table = "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|旧锚|1|2|已回收|\n|V2|船票|30|40|待埋|\n\
                 |V3|灯|1|90|已埋|\n|V4|信|1|12|已埋|\n|V5|刀|1|7|已埋|\n";
    let book = TestBook::new("修仙", &[("设定/伏笔.md", table), ("正文/0010 夜.txt", "第10章 夜\n\n开船。\n")]);
    let board = book.thread_board().unwrap();
    assert_eq!(board.iter().map(|line| line.row.id.as_str()).collect::<Vec<_>>(), ["V5", "V4", "V3", "V2", "V1"]);
    assert_eq!(
        (board[0].remaining, board[1].group, board[2].group),
        (Some(-3), ThreadGroup::Pressing, ThreadGroup::Open)
    );
}
