//! Versions, diffs and deleted chapters.

use std::fs;

use fumai_book::store::CauseKind;
use fumai_book::{Diff, DiffKind, Versioned};
use proptest::prelude::*;

use crate::support::{TestBook, ch};

fn chapter(number: u32) -> Versioned {
    Versioned::Chapter(ch(number).into())
}

async fn type_in(book: &TestBook, number: u32, body: &str) {
    let open = book.open_chapter(ch(number).into()).await.unwrap();
    book.save_chapter(open.key, body, &open.version).await.unwrap();
}

async fn texts(book: &TestBook, of: &Versioned) -> Vec<String> {
    let mut texts = Vec::new();
    for row in book.versions(of).await.unwrap() {
        texts.push(book.version_text(of, &row.id).await.unwrap());
    }
    texts
}

/// Untitled, so a shift gives each file's name to another chapter.
async fn three_chapters() -> TestBook {
    let files = [("正文/0001.txt", "第1章\n\n甲"), ("正文/0002.txt", "第2章\n\n乙"), ("正文/0003.txt", "第3章\n\n丙")];
    TestBook::new("general", &files).await
}

#[tokio::test]
async fn history_follows_a_chapter_through_shifts_undo_and_renames() {
    let book = three_chapters().await;
    type_in(&book, 2, "乙改").await;
    book.insert_chapter(ch(1), "").await.unwrap();
    book.delete_chapter(ch(2)).await.unwrap();
    book.undo().await.unwrap();
    book.retitle_chapter(ch(3).into(), "渡口").await.unwrap();
    fs::rename(book.path("正文/0003 渡口.txt"), book.path("正文/0003 码头.txt")).unwrap();
    book.refresh().await.unwrap();
    assert_eq!(book.deleted_chapters().await.unwrap(), []);
    type_in(&book, 3, "乙又改").await;
    assert_eq!(texts(&book, &chapter(3)).await, ["乙又改", "乙改", "乙"]);
    assert_eq!(texts(&book, &chapter(2)).await, ["甲"]);
    assert_eq!(texts(&book, &chapter(4)).await, ["丙"]);
}

#[tokio::test]
async fn the_last_words_typed_outlive_an_outside_edit_and_restoring_them_can_be_undone() {
    let mut book = three_chapters().await;
    type_in(&book, 1, "甲一").await;
    type_in(&book, 1, "甲一二").await;
    book.reopen().await;
    book.write("正文/0001.txt", "第1章 新题\r\n\r\n记事本");
    let rows = book.versions(&chapter(1)).await.unwrap();
    let seen: Vec<_> = rows.iter().map(|row| (row.cause.kind, row.length, row.current)).collect();
    assert_eq!(seen, [(CauseKind::Outside, 3, true), (CauseKind::Typing, 3, false), (CauseKind::Create, 1, false)]);
    book.restore_version(&chapter(1), &rows[1].id).await.unwrap();
    assert_eq!(book.read("正文/0001.txt"), "第1章 新题\r\n\r\n甲一二");
    book.undo().await.unwrap();
    assert_eq!(book.read("正文/0001.txt"), "第1章 新题\r\n\r\n记事本");
}

#[tokio::test]
async fn a_card_keeps_its_history_under_a_new_name() {
    let book = TestBook::new("general", &[("设定/人物/林夜.md", "旧的小传")]).await;
    let mut card = book.open_card("设定/人物/林夜.md").await.unwrap();
    (card.card.name, card.notes) = ("林昼".into(), "新的小传".into());
    let of = Versioned::File(book.save_card(&card).await.unwrap().path);
    book.restore_version(&of, &book.versions(&of).await.unwrap()[1].id).await.unwrap();
    assert_eq!(book.read("设定/人物/林昼.md"), "旧的小传");
    assert_eq!(book.versions(&Versioned::File("../日记.txt".into())).await.unwrap_err().code, "path_invalid");
}

#[tokio::test]
async fn a_deleted_chapter_comes_back_in_its_place_with_its_history() {
    let book = three_chapters().await;
    type_in(&book, 2, "乙改").await;
    book.delete_chapter(ch(2)).await.unwrap();
    type_in(&book, 2, "丙改").await;
    let [deleted] = &book.deleted_chapters().await.unwrap()[..] else { panic!("one chapter was deleted") };
    assert_eq!(book.restore_chapter(&deleted.id).await.unwrap(), ch(2).into());
    assert_eq!([book.read("正文/0002.txt"), book.read("正文/0003.txt")], ["第2章\n\n乙改", "第3章\n\n丙改"]);
    assert_eq!(texts(&book, &chapter(2)).await, ["乙改", "乙"]);
    assert_eq!(book.restore_chapter(&deleted.id).await.unwrap_err().code, "not_deleted");
    book.undo().await.unwrap();
    assert_eq!(book.deleted_chapters().await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_chapter_deleted_outside_the_app_comes_back_without_moving_the_others() {
    let book = three_chapters().await;
    type_in(&book, 2, "乙改").await;
    let before = book.snapshot();
    fs::remove_file(book.path("正文/0002.txt")).unwrap();
    book.restore_chapter(&book.deleted_chapters().await.unwrap()[0].id).await.unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn a_diff_marks_characters_and_ignores_chance_matches() {
    let diff = Diff::between("同一段。\n他推开门，𠮷祥的雪。\n", "同一段。\n她推开门，满地的霜。\n");
    let parts: Vec<_> = diff.parts.iter().map(|part| part.text.as_str()).collect();
    assert_eq!(parts, ["同一段。\n", "他", "她", "推开门，", "𠮷祥的雪", "满地的霜", "。\n"]);
    assert_eq!((diff.removed, diff.added), (5, 5));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn a_diff_holds_both_texts(old in "[甲乙𠮷。\n]{0,40}", new in "[甲乙𠮷。\n]{0,40}") {
        let parts = Diff::between(&old, &new).parts;
        let without = |kind| parts.iter().filter(|part| part.kind != kind).map(|part| &*part.text).collect::<String>();
        prop_assert_eq!((without(DiffKind::Added), without(DiffKind::Removed)), (old, new));
    }
}
