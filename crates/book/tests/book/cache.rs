//! A book that stays open answers as one that has just been opened, whatever has happened in between.

use std::fs;

use fumai_book::story::check::Constraint;
use fumai_book::story::memory::Entity;
use fumai_book::story::replay::Scope;
use fumai_book::text::offset::Span;
use fumai_book::{Book, CheckOptions, FindQuery};
use serde_json::{Value, json};

use crate::serial::{reading, terms, with_ops};
use crate::support::{TestBook, ch};

/// Of every question that is answered from something kept.
fn answers(book: &Book) -> Value {
    let query = FindQuery { text: "夜".into(), ..FindQuery::default() };
    json!({
        "status": book.status().unwrap(),
        "chapters": book.chapters().unwrap(),
        "threads": book.threads(None).unwrap(),
        "characters": book.characters(None).unwrap(),
        "debts": book.debts(None).unwrap(),
        "prep": book.prep(ch(4)).unwrap(),
        "review": book.review(ch(4)).unwrap(),
        "slips": book.slips(ch(4)).unwrap(),
        "find": book.find(&query).unwrap(),
        "glance": book.glance(ch(4), "周萤", Span { from: 0, to: 1 }).unwrap(),
    })
}

fn another_process(book: &Book) -> Book {
    Book::open(book.root()).unwrap()
}

fn true_answers(book: &Book) -> Value {
    let kept = answers(book);
    assert_eq!(kept, answers(&another_process(book)));
    kept
}

fn assert_follows(book: &Book, last: &mut Value) {
    let now = true_answers(book);
    assert_ne!(now, *last, "the step changed no answer, and so tests nothing");
    *last = now;
}

/// With a debt from chapter 2, and two chapters still to finalize.
fn indebted() -> TestBook {
    let book = TestBook::serial("xianxia", 4);
    book.write("设定/人物/老何.md", "---\n位置: 岸上\n---\n");
    book.record(1, [reading(1, 2)]);
    book.read_as(2, reading(2, 0));
    book.sign(ch(2), terms(Constraint::Payoffs)).unwrap();
    assert_eq!(book.refusal(2), None);
    book
}

fn eventful(number: u32) -> Value {
    let ops = [("set", "characters.周萤.位置", json!("对岸")), ("foreshadow", "V1", json!("resolved"))];
    with_ops(reading(number, 4), &ops)
}

#[test]
fn changes_and_their_undoing_are_followed() {
    let book = indebted();
    let mut last = answers(&book);
    book.read_as(3, eventful(3));
    assert_follows(&book, &mut last);
    assert_eq!(book.refusal(3), None);
    assert_follows(&book, &mut last);
    book.merge_entities(Entity::new(Scope::Characters, "老何"), "周萤").unwrap();
    assert_follows(&book, &mut last);
    book.insert_chapter(ch(2), "插").unwrap();
    assert_follows(&book, &mut last);
    for _ in 0..4 {
        book.undo().unwrap();
        assert_follows(&book, &mut last);
    }
}

#[test]
fn what_another_process_changes_is_followed() {
    let book = indebted();
    let (mut last, other) = (answers(&book), another_process(&book));
    let options = CheckOptions { readings: Some(&eventful(3).to_string()), transition: false };
    other.check_with(ch(3).into(), options).unwrap();
    other.finalize(ch(3).into(), false).unwrap();
    book.refresh().unwrap();
    assert_follows(&book, &mut last);
    other.undo().unwrap();
    book.refresh().unwrap();
    assert_follows(&book, &mut last);
}

#[test]
fn files_edited_or_deleted_elsewhere_are_followed() {
    let book = indebted();
    let mut last = answers(&book);
    for (path, text) in [
        ("设定/人物/周萤.md", "---\n位置: 山上\n---\n"),
        ("设定/伏笔.md", "|ID|内容|铺垫章|状态|\n|-|-|-|-|\n|V2|船底的手|2|已埋|\n"),
        ("大纲/章节规划.md", "## 第5章 靠岸\n\n周萤上岸。\n"),
        ("正文/0006 远.txt", "第6章 远\n\n又是一夜。\n"),
    ] {
        book.write(path, text);
        book.refresh().unwrap();
        assert_follows(&book, &mut last);
        fs::remove_file(book.path(path)).unwrap();
        book.refresh().unwrap();
        assert_follows(&book, &mut last);
    }
}
