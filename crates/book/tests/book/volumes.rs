//! Starting, renaming and merging volumes.

use crate::support::{TestBook, ch};

/// A chapter in each of these folders, from chapter 1.
async fn book_of(folders: &[&str]) -> TestBook {
    let book = TestBook::new("general", &[]).await;
    for (number, folder) in (1..).zip(folders) {
        book.write(&format!("正文/{folder}/000{number}.txt"), format!("第{number}章\n\n水。"));
    }
    book
}

async fn volumes(book: &TestBook) -> Vec<String> {
    book.chapters().await.unwrap().into_iter().map(|row| row.volume.unwrap_or_default()).collect()
}

#[tokio::test]
async fn a_new_volume_renumbers_later_ones_and_merging_it_is_the_reverse() {
    let book = book_of(&["第一卷 起", "第一卷 起", "第二卷", "第三卷"]).await;
    book.write("正文/第二卷/地图.png", "甲");
    book.write("正文/第三卷/地图.png", "乙");
    book.write("正文/第三卷/0003+1 第三卷.txt", "第三卷\n\n题记。");
    let before = book.snapshot();
    book.start_volume(ch(2), " 第九卷 生/死 ").await.unwrap();
    assert_eq!(volumes(&book).await, ["第一卷 起", "第二卷 生／死", "第三卷", "第四卷", "第四卷"]);
    assert!(book.read("正文/第四卷/0003+1 第三卷.txt").starts_with("第四卷\n"));
    let started = book.snapshot();
    book.merge_volume("第二卷 生／死").await.unwrap();
    assert_eq!(book.snapshot(), before);
    book.undo().await.unwrap();
    assert_eq!(book.snapshot(), started);
    book.undo().await.unwrap();
    assert_eq!(book.snapshot(), before);
    assert!(!book.path("正文/第四卷").exists());
}

#[tokio::test]
async fn loose_chapters_become_the_first_volume_and_a_planned_one_can_start_the_second() {
    let book = book_of(&["", ""]).await;
    book.write("正文/0000 楔子.txt", "楔子\n\n雾。");
    book.write("大纲/章节规划.md", "## 第3章 上岸\n\n船到了。");
    book.start_volume(ch(3), "岸上").await.unwrap();
    assert_eq!(volumes(&book).await, ["", "第01卷", "第01卷", "第02卷 岸上"]);
    let before = book.snapshot();
    book.rename_volume("第01卷", "水上").await.unwrap();
    assert_eq!(volumes(&book).await[1..3], ["第01卷 水上", "第01卷 水上"]);
    book.undo().await.unwrap();
    assert_eq!(book.snapshot(), before);
}

#[tokio::test]
async fn what_cannot_be_done_is_named_and_changes_nothing() {
    let book = book_of(&["上卷", "下卷"]).await;
    book.write("正文/上卷/地图.png", "甲");
    book.write("正文/下卷/地图.png", "乙");
    let before = book.snapshot();
    let refusals = [
        (book.start_volume(ch(2), "又").await, "volume_starts_here"),
        (book.start_volume(ch(9), "又").await, "chapter_missing"),
        (book.rename_volume("上卷", "下卷").await, "volume_taken"),
        (book.rename_volume("上卷", " ").await, "volume_nameless"),
        (book.rename_volume("中卷", "又").await, "volume_missing"),
        (book.merge_volume("上卷").await, "volume_is_first"),
        (book.merge_volume("下卷").await, "volume_file_taken"),
    ];
    for (refusal, code) in refusals {
        assert_eq!(refusal.unwrap_err().code, code);
    }
    assert_eq!(book.snapshot(), before);
}
