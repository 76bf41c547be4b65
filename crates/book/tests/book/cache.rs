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
async fn answers(book: &Book) -> Value {
    let query = FindQuery { text: "夜".into(), ..FindQuery::default() };
    json!({
        "status": book.status().await.unwrap(),
        "chapters": book.chapters().await.unwrap(),
        "threads": book.threads(None).await.unwrap(),
        "characters": book.characters(None).await.unwrap(),
        "debts": book.debts(None).await.unwrap(),
        "prep": book.prep(ch(4)).await.unwrap(),
        "review": book.review(ch(4)).await.unwrap(),
        "slips": book.slips(ch(4)).await.unwrap(),
        "find": book.find(&query).await.unwrap(),
        "glance": book.glance(ch(4), "周萤", Span { from: 0, to: 1 }).await.unwrap(),
    })
}

async fn another_process(book: &Book) -> Book {
    Book::open(book.root()).await.unwrap()
}

async fn true_answers(book: &Book) -> Value {
    let kept = answers(book).await;
    assert_eq!(kept, answers(&another_process(book).await).await);
    kept
}

async fn assert_follows(book: &Book, last: &mut Value) {
    let now = true_answers(book).await;
    assert_ne!(now, *last, "the step changed no answer, and so tests nothing");
    *last = now;
}

/// With a debt from chapter 2, and two chapters still to finalize.
async fn indebted() -> TestBook {
    let book = TestBook::serial("xianxia", 4).await;
    book.write("设定/人物/老何.md", "---\n位置: 岸上\n---\n");
    book.record(1, [reading(1, 2)]).await;
    book.read_as(2, reading(2, 0)).await;
    book.sign(ch(2), terms(Constraint::Payoffs)).await.unwrap();
    assert_eq!(book.refusal(2).await, None);
    book
}

fn eventful(number: u32) -> Value {
    let ops = [("set", "characters.周萤.位置", json!("对岸")), ("foreshadow", "V1", json!("resolved"))];
    with_ops(reading(number, 4), &ops)
}

#[tokio::test]
async fn changes_and_their_undoing_are_followed() {
    let book = indebted().await;
    let mut last = answers(&book).await;
    book.read_as(3, eventful(3)).await;
    assert_follows(&book, &mut last).await;
    assert_eq!(book.refusal(3).await, None);
    assert_follows(&book, &mut last).await;
    book.merge_entities(Entity::new(Scope::Characters, "老何"), "周萤").await.unwrap();
    assert_follows(&book, &mut last).await;
    book.insert_chapter(ch(2), "插").await.unwrap();
    assert_follows(&book, &mut last).await;
    for _ in 0..4 {
        book.undo().await.unwrap();
        assert_follows(&book, &mut last).await;
    }
}

#[tokio::test]
async fn what_another_process_changes_is_followed_without_a_scan() {
    let book = indebted().await;
    let (mut last, other) = (answers(&book).await, another_process(&book).await);
    let options = CheckOptions { readings: Some(&eventful(3).to_string()), transition: false };
    other.check(ch(3).into(), options).await.unwrap();
    other.finalize(ch(3).into(), false).await.unwrap();
    assert_follows(&book, &mut last).await;
    other.undo().await.unwrap();
    assert_follows(&book, &mut last).await;
}

#[tokio::test]
async fn files_edited_or_deleted_elsewhere_are_followed() {
    let book = indebted().await;
    let mut last = answers(&book).await;
    for (path, text) in [
        ("设定/人物/周萤.md", "---\n位置: 山上\n---\n"),
        ("设定/伏笔.md", "|ID|内容|铺垫章|状态|\n|-|-|-|-|\n|V2|船底的手|2|已埋|\n"),
        ("大纲/章节规划.md", "## 第5章 靠岸\n\n周萤上岸。\n"),
        ("正文/0006 远.txt", "第6章 远\n\n又是一夜。\n"),
    ] {
        book.write(path, text);
        book.refresh().await.unwrap();
        assert_follows(&book, &mut last).await;
        fs::remove_file(book.path(path)).unwrap();
        book.refresh().await.unwrap();
        assert_follows(&book, &mut last).await;
    }
}
