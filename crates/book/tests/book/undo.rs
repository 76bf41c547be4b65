//! Undo and redo of any recent change, with what was done since.

use crate::support::together;
use std::fs;

use fumai_book::store::Store;
use fumai_book::story::memory::Entity;
use fumai_book::story::replay::Scope;
use fumai_book::story::reshape::Reshaping;
use fumai_book::{Book, FindQuery, HitGroup, ImportRequest, SplitPlace, Stage};

use crate::history::type_in;
use crate::serial::reading;
use crate::support::{TestBook, ch};

fn ferry() -> TestBook {
    let files = [
        ("正文/0001 渡.txt", "第1章 渡\n\n周萤上了船。\n水很冷。\n"),
        ("正文/0002 雾.txt", "第2章 雾\n\n船在雾里打转。\n没有人说话。\n"),
        ("正文/0003 岸.txt", "第3章 岸\n\n天亮了。\n"),
    ];
    TestBook::new("general", &files)
}

pub fn replace(book: &Book, text: &str, with: &str) -> fumai_book::Result<()> {
    let found = book.find(&FindQuery { text: text.into(), replacing: true, ..FindQuery::default() })?;
    book.replace(text, with, &found.groups.iter().filter_map(HitGroup::whole).collect::<Vec<_>>()).map(drop)
}

/// Each chapter's heading and text, on one line.
fn manuscript(book: &Book) -> Vec<String> {
    let mut all = Vec::new();
    for row in book.chapters().unwrap().into_iter().filter(|row| row.path.is_some()) {
        let open = book.open_chapter(row.key).unwrap();
        assert!(open.heading.starts_with(&format!("第{}章", row.key.number)), "{} is at {:?}", open.heading, row.key);
        all.push(format!("{}：{}", open.title, open.body.replace('\n', "")));
    }
    assert_eq!(book.status().unwrap().problems, []);
    all
}

#[test]
fn an_id_takes_back_that_change_and_no_later_one() {
    let book = ferry();
    let action = book.for_one_action();
    replace(&action, "船", "舟").unwrap();
    book.retitle_chapter(ch(1).into(), "夜渡").unwrap();
    book.finalize(ch(1).into(), true).unwrap();
    let id = action.last_change().unwrap();
    assert!(book.revert(&id).unwrap().change.undone);
    assert_eq!(manuscript(&book)[0], "夜渡：周萤上了船。水很冷。");
    assert!(book.path("记录/0001.json").exists());
    assert!(book.revert(&id).unwrap_err().message.en.contains("taken back already"));
}

#[test]
fn undo_and_redo_walk_back_and_forth_and_a_new_change_ends_the_redoing() {
    let book = ferry();
    let mut states = vec![book.snapshot()];
    book.delete_chapter(ch(1)).unwrap();
    states.push(book.snapshot());
    replace(&book, "船", "舟").unwrap();
    states.push(book.snapshot());
    book.merge_chapters(ch(1)).unwrap();
    states.push(book.snapshot());
    for _ in 0..2 {
        for state in states.iter().rev().skip(1) {
            assert!(book.undo().unwrap().change.undone && book.snapshot() == *state);
        }
        assert_eq!(book.undo().unwrap_err().code, "nothing_to_undo");
        for state in &states[1..] {
            assert!(!book.redo().unwrap().change.undone && book.snapshot() == *state);
        }
        assert_eq!(book.redo().unwrap_err().code, "nothing_to_redo");
    }
    book.undo().unwrap();
    book.add_chapter().unwrap();
    assert_eq!(book.redo().unwrap_err().code, "nothing_to_redo");
    let listed = book.recent_changes().unwrap().into_iter().map(|row| (row.cause.label.zh, row.undone));
    let expected = [("新建第3章", false), ("合并第1、2章", true), ("把“船”替换为“舟”", false), ("删除第1章", false)];
    assert_eq!(listed.collect::<Vec<_>>(), expected.map(|(label, undone)| (label.to_owned(), undone)));
}

#[test]
fn later_typing_stays_or_is_named_as_being_in_the_way() {
    let book = ferry();
    replace(&book, "船", "小舟").unwrap();
    type_in(&book, 1, "周萤上了小舟，𠮷。\n水很冷。\n");
    type_in(&book, 2, "小渔舟在雾里打转。\n没有人说话。\n");
    let before = book.snapshot();
    for _ in 0..2 {
        let refusal = book.undo().unwrap_err();
        assert!(refusal.message.zh.contains("0002 雾.txt 里的“小渔舟在雾里打转。”"), "{refusal}");
    }
    assert_eq!(book.snapshot(), before);
    type_in(&book, 2, "小舟在雾里打转。\n有人咳嗽。\n");
    book.insert_chapter(ch(1), "引").unwrap();
    book.revert(&book.recent_changes().unwrap()[1].id).unwrap();
    assert_eq!(manuscript(&book)[1..3], ["渡：周萤上了船，𠮷。水很冷。", "雾：船在雾里打转。有人咳嗽。"]);
}

#[test]
fn chapters_written_since_a_shift_follow_its_undo() {
    for is_merge in [false, true] {
        let book = ferry();
        let original = manuscript(&book);
        if is_merge { book.merge_chapters(ch(1)) } else { book.delete_chapter(ch(1)) }.unwrap();
        let shift = book.last_change().unwrap();
        type_in(&book, 2, "天亮了。鸡叫了。\n");
        book.retitle_chapter(ch(2).into(), "对岸").unwrap();
        book.add_chapter().unwrap();
        type_in(&book, 3, "新写的一章。");
        book.write("正文/0004 外.txt", "第4章 外\n\n别处写的。");
        assert!(book.revert(&shift).is_ok());
        let added = ["对岸：天亮了。鸡叫了。", "：新写的一章。", "外：别处写的。"].map(String::from);
        assert_eq!(manuscript(&book), [&original[..2], &added].concat());
        book.redo().unwrap();
        assert_eq!(manuscript(&book)[1..], added);
    }
}

#[test]
fn records_plans_and_threads_made_since_a_shift_follow_its_undo() {
    let book = TestBook::serial("通用", 4);
    book.write("大纲/章节规划.md", "## 第2章\n遇雾\n\n## 第3章\n上岸\n");
    book.record(1, [reading(1, 2)]);
    book.delete_chapter(ch(2)).unwrap();
    let shift = book.last_change().unwrap();
    book.record(2, [reading(2, 2)]);
    book.write("大纲/章节规划.md", book.read("大纲/章节规划.md") + "\n## 第4章\n进城\n");
    book.write("设定/人物/老何.md", "---\nuntil: 3\n---\n");
    book.revert(&shift).unwrap();
    let plans = book.plans().into_iter().map(|plan| format!("{}{}", plan.chapters.first(), plan.text.trim()));
    assert_eq!(plans.collect::<Vec<_>>(), ["2遇雾", "3上岸", "5进城"]);
    assert!(book.read("设定/人物/老何.md").contains("until: 4"));
    assert!(book.path("记录/0003.json").exists() && !book.path("记录/0002.json").exists());
}

#[test]
fn an_inserted_chapter_that_has_been_written_or_planned_is_not_undone() {
    for (path, text) in [("正文/0002 新.txt", "第2章 新\n\n写了一句。"), ("大纲/章节规划.md", "## 第2章\n想好了\n")]
    {
        let book = ferry();
        book.insert_chapter(ch(2), "新").unwrap();
        book.write(path, text);
        let before = book.snapshot();
        assert!(book.undo().unwrap_err().message.zh.contains(path));
        assert_eq!(book.snapshot(), before);
    }
}

#[test]
fn a_change_is_not_undone_across_a_shift_that_still_stands() {
    let book = ferry();
    book.finalize(ch(1).into(), true).unwrap();
    let finalizing = book.last_change().unwrap();
    book.insert_chapter(ch(1), "引").unwrap();
    assert!(book.revert(&finalizing).unwrap_err().message.zh.contains("插入第1章"));
    book.undo().unwrap();
    book.revert(&finalizing).unwrap();
    assert_eq!(book.chapters().unwrap()[0].stage, Stage::Draft);
}

#[test]
fn a_redo_never_gives_a_number_to_a_second_chapter() {
    let book = ferry();
    book.add_chapter().unwrap();
    book.undo().unwrap();
    book.write("正文/0004 外.txt", "第4章 外\n\n别处写的。");
    assert!(book.redo().unwrap_err().message.zh.contains("0004 外.txt"));
}

#[test]
fn one_of_several_decisions_in_a_file_is_undone_alone() {
    let book = ferry();
    book.write("设定/人物/周萤.md", "---\n位置: 渡口\n持有: 灯\n---\n");
    let person = || Entity::new(Scope::Characters, "周萤");
    book.correct_value(person(), "位置", ch(1), "河心").unwrap();
    let first = book.last_change().unwrap();
    book.correct_value(person(), "持有", ch(1), "桨").unwrap();
    book.revert(&first).unwrap();
    let fields = book.character_state("周萤").unwrap().into_iter().map(|field| field.value.to_string());
    assert_eq!(fields.collect::<std::collections::BTreeSet<_>>(), ["渡口", "桨"].map(String::from).into());
}

#[test]
fn a_damaged_change_is_named_and_stops_neither_saving_nor_later_undos() {
    let book = ferry();
    replace(&book, "船", "舟").unwrap();
    let name = serde_json::to_value(book.last_change()).unwrap();
    let pack = format!(".fumai/history/0/{}", name.as_str().unwrap());
    fs::write(book.path(&pack), "{\"at\"").unwrap();
    assert_eq!(book.undo().unwrap_err().code, "history_damaged");
    assert_eq!(book.doctor().unwrap().into_iter().map(|problem| problem.path).collect::<Vec<_>>(), [pack]);
    type_in(&book, 3, "照常写。");
    book.add_chapter().unwrap();
    book.undo().unwrap();
}

#[test]
fn a_damaged_chapter_is_renumbered_and_put_back_with_its_bytes_kept() {
    let book = ferry();
    let damaged =
        |number: u32| [format!("\u{feff}第{number}章 雾\r\n\r\n船在").as_bytes(), b"\xff", "里。".as_bytes()].concat();
    book.write("正文/0002 雾.txt", damaged(2));
    book.insert_chapter(ch(1), "引").unwrap();
    assert_eq!(fs::read(book.path("正文/0003 雾.txt")).unwrap(), damaged(3));
    book.undo().unwrap();
    assert_eq!(fs::read(book.path("正文/0002 雾.txt")).unwrap(), damaged(2));
}

#[test]
fn a_book_that_another_process_keeps_is_refused_by_name_and_free_afterwards() {
    let book = ferry();
    let held = Store::open(book.root()).unwrap().lock().unwrap();
    let (status, chapters) = together(|| book.status(), || book.chapters());
    assert_eq!([status.unwrap_err().code, chapters.unwrap_err().code], ["book_busy"; 2]);
    drop(held);
    assert_eq!(book.chapters().unwrap().len(), 3);
}

#[test]
fn an_import_is_undone_after_the_next_chapter_has_been_begun() {
    let book = TestBook::new("general", &[]);
    let source = book.outside("书.txt");
    fs::write(&source, "第1章 渡\n\n过河。\n\n第2章 雾\n\n迷了路。\n").unwrap();
    let request = ImportRequest { sources: vec![source.display().to_string()], start_next: true, ..Default::default() };
    book.import(&request).unwrap();
    type_in(&book, 3, "第二天。");
    book.undo().unwrap();
    assert_eq!(manuscript(&book), ["：第二天。"]);
}

#[test]
fn words_written_since_a_merge_or_a_split_stay_with_their_neighbours() {
    let book = ferry();
    book.merge_chapters(ch(1)).unwrap();
    let merged = book.open_chapter(ch(1).into()).unwrap().body;
    type_in(&book, 1, &format!("{}后来起了风。\n", merged.replace("上了船", "上了小船")));
    book.undo().unwrap();
    assert_eq!(manuscript(&book)[..2], ["渡：周萤上了小船。水很冷。", "雾：船在雾里打转。没有人说话。后来起了风。"]);
    type_in(&book, 1, "周萤上了小船。\n水很冷。\n她缩回手。\n");
    type_in(&book, 2, "船在雾里打转。\n只有桨声。\n后来起了风。\n");
    book.redo().unwrap();
    assert_eq!(manuscript(&book)[0], "渡 · 雾：周萤上了小船。水很冷。她缩回手。船在雾里打转。只有桨声。后来起了风。");
}

#[test]
fn a_split_is_not_undone_while_one_half_is_missing() {
    for half in ["正文/0002 雾.txt", "正文/0003 后.txt"] {
        let book = ferry();
        book.split_chapter(ch(2), SplitPlace::Middle, "后").unwrap();
        fs::remove_file(book.path(half)).unwrap();
        assert!(book.undo().unwrap_err().message.zh.contains(&format!("{half} 不见了")));
    }
}

#[test]
fn a_replacing_is_undone_past_a_deleted_sentence_but_not_past_a_merge() {
    let book = ferry();
    replace(&book, "船", "小舟").unwrap();
    let replacing = book.last_change().unwrap();
    type_in(&book, 2, "没有人说话。\n");
    book.merge_chapters(ch(1)).unwrap();
    assert!(book.revert(&replacing).unwrap_err().message.zh.contains("合并第1、2章"));
    book.undo().unwrap();
    book.revert(&replacing).unwrap();
    assert_eq!(manuscript(&book)[..2], ["渡：周萤上了船。水很冷。", "雾：没有人说话。"]);
}

#[test]
fn a_shift_is_undone_with_two_files_of_one_number_and_into_a_folder_renamed_by_hand() {
    let files = ["卷一/0001 甲", "卷二/0002 乙", "卷二/0003 丙", "卷二/0003 丙的另一稿"];
    let book = TestBook::new("general", &[]);
    files.iter().for_each(|name| book.write(&format!("正文/{name}.txt"), name));
    book.delete_chapter(ch(2)).unwrap();
    fs::remove_file(book.path("正文/卷二/0002 丙的另一稿.txt")).unwrap();
    fs::rename(book.path("正文/卷二"), book.path("正文/卷二 夜航")).unwrap();
    book.write("正文/卷二 夜航/0002 丙的另一稿.txt", files[3]);
    book.undo().unwrap();
    files
        .iter()
        .for_each(|name| assert_eq!(book.read(&format!("正文/{}.txt", name.replace("卷二", "卷二 夜航"))), *name));
}

#[test]
fn a_shift_is_not_undone_under_chapters_that_were_published_since() {
    let book = ferry();
    book.mark_published(ch(1)).unwrap();
    book.delete_chapter(ch(2)).unwrap();
    let shift = book.last_change().unwrap();
    book.mark_published(ch(2)).unwrap();
    assert!(book.revert(&shift).unwrap_err().message.en.contains("chapters that readers have"));
    book.undo().unwrap();
    assert_eq!(book.revert(&shift).unwrap().shift, Some(Reshaping::Insert(ch(2))));
}

#[test]
fn a_reading_is_not_undone_under_the_finalizing_that_took_it_in() {
    let book = TestBook::serial("通用", 2);
    book.read_as(1, reading(1, 2));
    let first = book.last_change().unwrap();
    book.read_as(2, reading(2, 2));
    let second = book.last_change().unwrap();
    book.finalize(ch(1).into(), false).unwrap();
    assert!(book.revert(&first).unwrap_err().message.zh.contains("后来的“定稿第1章”用到了它"));
    book.revert(&second).unwrap();
}

#[test]
fn an_empty_chapter_that_was_inserted_before_another_is_undone() {
    let book = ferry();
    book.add_chapter().unwrap();
    let before = book.snapshot();
    book.insert_chapter(ch(4), "").unwrap();
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}
