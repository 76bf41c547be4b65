//! Starting, renaming and merging volumes.

use crate::support::{TestBook, ch};

/// A chapter in each of these folders, from chapter 1.
fn book_of(folders: &[&str]) -> TestBook {
    let book = TestBook::new("general", &[]);
    for (number, folder) in (1..).zip(folders) {
        book.write(&format!("正文/{folder}/000{number}.txt"), format!("第{number}章\n\n水。"));
    }
    book
}

fn volumes(book: &TestBook) -> Vec<String> {
    book.chapters().unwrap().into_iter().map(|row| row.volume.unwrap_or_default()).collect()
}

#[test]
fn a_new_volume_renumbers_later_ones_and_merging_it_is_the_reverse() {
    let book = book_of(&["第一卷 起", "第一卷 起", "第二卷", "第三卷"]);
    book.write("正文/第二卷/地图.png", "甲");
    book.write("正文/第三卷/地图.png", "乙");
    book.write("正文/第三卷/0003+1 第三卷.txt", "第三卷\n\n题记。");
    let before = book.snapshot();
    book.start_volume(ch(2), " 第九卷 生/死 ").unwrap();
    assert_eq!(volumes(&book), ["第一卷 起", "第二卷 生／死", "第三卷", "第四卷", "第四卷"]);
    assert!(book.read("正文/第四卷/0003+1 第三卷.txt").starts_with("第四卷\n"));
    let started = book.snapshot();
    book.merge_volume("第二卷 生／死").unwrap();
    assert_eq!(book.snapshot(), before);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), started);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
    assert!(!book.path("正文/第四卷").exists());
}

#[test]
fn loose_chapters_become_the_first_volume_and_a_planned_one_can_start_the_second() {
    let book = book_of(&["", ""]);
    book.write("正文/0000 楔子.txt", "楔子\n\n雾。");
    book.write("大纲/章节规划.md", "## 第3章 上岸\n\n船到了。");
    book.start_volume(ch(3), "岸上").unwrap();
    assert_eq!(volumes(&book), ["", "第01卷", "第01卷", "第02卷 岸上"]);
    let before = book.snapshot();
    book.rename_volume("第01卷", "水上").unwrap();
    assert_eq!(volumes(&book)[1..3], ["第01卷 水上", "第01卷 水上"]);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn what_cannot_be_done_is_named_and_changes_nothing() {
    let book = book_of(&["上卷", "下卷"]);
    book.write("正文/上卷/地图.png", "甲");
    book.write("正文/下卷/地图.png", "乙");
    let before = book.snapshot();
    let refusals = [
        (book.start_volume(ch(2), "又"), "volume_starts_here"),
        (book.start_volume(ch(9), "又"), "chapter_missing"),
        (book.rename_volume("上卷", "下卷"), "volume_taken"),
        (book.rename_volume("上卷", " "), "volume_nameless"),
        (book.rename_volume("中卷", "又"), "volume_missing"),
        (book.merge_volume("上卷"), "volume_is_first"),
        (book.merge_volume("下卷"), "volume_file_taken"),
    ];
    for (refusal, code) in refusals {
        assert_eq!(refusal.unwrap_err().code, code);
    }
    assert_eq!(book.snapshot(), before);
}
