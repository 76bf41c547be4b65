//! Versions, diffs and deleted chapters.

use std::fs;

use fumai_book::store::{CauseKind, Store, UndoLimits};
use fumai_book::{Diff, DiffKind, ImportRequest, Versioned};
use proptest::prelude::*;

use crate::serial::reading;
use crate::support::{TestBook, ch};

fn chapter(number: u32) -> Versioned {
    Versioned::Chapter(ch(number).into())
}

pub fn type_in(book: &TestBook, number: u32, body: &str) {
    let open = book.open_chapter(ch(number).into()).unwrap();
    book.type_chapter(open.key, body, None, &open.version).unwrap();
}

fn texts(book: &TestBook, of: &Versioned) -> Vec<String> {
    let mut texts = Vec::new();
    for row in book.versions(of).unwrap() {
        texts.push(book.version_text(of, &row.id).unwrap());
    }
    texts
}

/// Untitled, so a shift gives each file's name to another chapter.
fn three_chapters() -> TestBook {
    let files = [("正文/0001.txt", "第1章\n\n甲"), ("正文/0002.txt", "第2章\n\n乙"), ("正文/0003.txt", "第3章\n\n丙")];
    TestBook::new("general", &files)
}

#[test]
fn history_follows_a_chapter_through_shifts_undo_and_renames() {
    let book = three_chapters();
    type_in(&book, 2, "乙改");
    book.insert_chapter(ch(1), "").unwrap();
    book.delete_chapter(ch(2)).unwrap();
    book.undo().unwrap();
    book.retitle_chapter(ch(3).into(), "渡口").unwrap();
    fs::rename(book.path("正文/0003 渡口.txt"), book.path("正文/0003 码头.txt")).unwrap();
    book.refresh().unwrap();
    assert_eq!(book.deleted().unwrap(), []);
    type_in(&book, 3, "乙又改");
    assert_eq!(texts(&book, &chapter(3)), ["乙又改", "乙改", "乙"]);
    assert_eq!(texts(&book, &chapter(2)), ["甲"]);
    assert_eq!(texts(&book, &chapter(4)), ["丙"]);
}

#[test]
fn the_last_words_typed_outlive_an_outside_edit_and_restoring_them_can_be_undone() {
    let mut book = three_chapters();
    type_in(&book, 1, "甲一");
    type_in(&book, 1, "甲一二");
    book.reopen();
    book.write("正文/0001.txt", "第1章 新题\r\n\r\n记事本");
    let rows = book.versions(&chapter(1)).unwrap();
    let seen: Vec<_> = rows.iter().map(|row| (row.cause.kind, row.length, row.current)).collect();
    assert_eq!(seen, [(CauseKind::Outside, 3, true), (CauseKind::Typing, 3, false), (CauseKind::Create, 1, false)]);
    book.restore_version(&chapter(1), &rows[1].id).unwrap();
    assert_eq!(book.read("正文/0001.txt"), "第1章 新题\r\n\r\n甲一二");
    book.undo().unwrap();
    assert_eq!(book.read("正文/0001.txt"), "第1章 新题\r\n\r\n记事本");
}

#[test]
fn a_card_keeps_its_history_under_a_new_name() {
    let book = TestBook::new("general", &[("设定/人物/林夜.md", "旧的小传")]);
    let mut card = book.open_card("设定/人物/林夜.md").unwrap();
    (card.card.name, card.notes) = ("林昼".into(), "新的小传".into());
    let of = Versioned::File(book.save_card(&card).unwrap().path);
    book.restore_version(&of, &book.versions(&of).unwrap()[1].id).unwrap();
    assert_eq!(book.read("设定/人物/林昼.md"), "旧的小传");
    assert_eq!(book.versions(&Versioned::File("../日记.txt".into())).unwrap_err().code, "path_invalid");
}

#[test]
fn a_deleted_chapter_comes_back_in_its_place_with_its_history() {
    let book = three_chapters();
    type_in(&book, 2, "乙改");
    book.delete_chapter(ch(2)).unwrap();
    type_in(&book, 2, "丙改");
    let [deleted] = &book.deleted().unwrap()[..] else { panic!("one chapter was deleted") };
    assert_eq!(book.bring_back(&deleted.id).unwrap(), Some(ch(2).into()));
    assert_eq!([book.read("正文/0002.txt"), book.read("正文/0003.txt")], ["第2章\n\n乙改", "第3章\n\n丙改"]);
    assert_eq!(texts(&book, &chapter(2)), ["乙改", "乙"]);
    assert_eq!(book.bring_back(&deleted.id).unwrap_err().code, "not_deleted");
    book.undo().unwrap();
    assert_eq!(book.deleted().unwrap().len(), 1);
}

#[test]
fn a_chapter_deleted_outside_the_app_comes_back_without_moving_the_others() {
    let book = three_chapters();
    type_in(&book, 2, "乙改");
    let before = book.snapshot();
    fs::remove_file(book.path("正文/0002.txt")).unwrap();
    book.bring_back(&book.deleted().unwrap()[0].id).unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn a_deleted_chapter_comes_back_with_its_plan_and_record_whatever_has_happened_since() {
    for (renumbered, archived) in [(false, false), (true, false), (false, true), (true, true)] {
        let book = TestBook::serial("通用", 4);
        book.write("大纲/章节规划.md", "## 第2章\n夜渡遇雾\n\n## 第3章\n上岸\n");
        book.record(1, (1..=3).map(|number| reading(number, 2)));
        book.mark_published(ch(3)).unwrap();
        book.delete_chapter(ch(2)).unwrap();
        let place = ch(2 + u32::from(renumbered));
        if renumbered {
            book.insert_chapter(ch(1), "新").unwrap();
        }
        if archived {
            Store::open(book.root()).unwrap().archive(UndoLimits { changes: 0, bytes: 0, undoable: 0 }).unwrap();
        }
        let [deleted] = &book.deleted().unwrap()[..] else { panic!("one chapter was deleted") };
        assert!(deleted.warning.as_ref().unwrap().zh.contains("已经发布"));
        assert_eq!(book.bring_back(&deleted.id).unwrap(), Some(place.into()));
        assert_eq!(book.plan(place.into()).unwrap().text.trim(), "夜渡遇雾");
        assert_eq!(book.plan(place.plus(1).into()).unwrap().text.trim(), "上岸");
        assert!(book.open_chapter(place.into()).unwrap().heading.starts_with(&format!("第{place}章")));
        let status = book.status().unwrap();
        assert_eq!((status.finalized, status.stale, status.problems), (3, 0, vec![]));
        assert_eq!(book.deleted().unwrap(), []);
    }
}

#[test]
fn an_imported_chapter_that_is_brought_back_and_undone_is_among_the_deleted_again() {
    let book = TestBook::new("general", &[]);
    let source = book.outside("书.txt");
    fs::write(&source, "第1章 渡\n\n过河。\n\n第2章 雾\n\n迷了路。\n\n第3章 岸\n\n上岸。\n").unwrap();
    book.import(&ImportRequest { sources: vec![source.display().to_string()], ..Default::default() }).unwrap();
    book.undo().unwrap();
    assert_eq!(book.deleted().unwrap(), []);
    book.redo().unwrap();
    book.delete_chapter(ch(2)).unwrap();
    book.bring_back(&book.deleted().unwrap()[0].id).unwrap();
    book.undo().unwrap();
    assert_eq!(book.deleted().unwrap().into_iter().map(|row| row.title).collect::<Vec<_>>(), ["雾"]);
}

#[test]
fn a_chapter_emptied_before_it_was_deleted_and_a_deleted_card_come_back_with_their_words() {
    let book = three_chapters();
    book.write("设定/人物/林夜.md", "旧的小传");
    type_in(&book, 2, "");
    book.delete_chapter(ch(2)).unwrap();
    book.delete_card("设定/人物/林夜.md").unwrap();
    for deleted in book.deleted().unwrap() {
        book.bring_back(&deleted.id).unwrap();
    }
    assert_eq!([book.read("正文/0002.txt"), book.read("设定/人物/林夜.md")], ["第2章\n\n乙", "旧的小传"]);
    assert_eq!(book.deleted().unwrap(), []);
}

#[test]
fn a_damaged_chapter_is_listed_when_deleted_and_mended_by_restoring_a_version() {
    let book = three_chapters();
    type_in(&book, 2, "乙改");
    let damaged = ["\u{feff}第2章\n\n乙改".as_bytes(), b"\xff"].concat();
    book.write("正文/0002.txt", &damaged);
    book.delete_chapter(ch(2)).unwrap();
    book.bring_back(&book.deleted().unwrap()[0].id).unwrap();
    assert_eq!(fs::read(book.path("正文/0002.txt")).unwrap(), damaged);
    let versions = book.versions(&chapter(2)).unwrap();
    book.restore_version(&chapter(2), &versions[1].id).unwrap();
    assert_eq!(book.read("正文/0002.txt"), "第2章\n\n乙改");
    book.restore_version(&chapter(2), &versions[0].id).unwrap();
    assert_eq!(fs::read(book.path("正文/0002.txt")).unwrap(), damaged);
}

#[test]
fn two_computers_that_sync_a_book_keep_each_others_history() {
    let (here, there) = (three_chapters(), three_chapters());
    type_in(&there, 1, "那边写的");
    type_in(&here, 3, "这边写的");
    here.delete_chapter(ch(3)).unwrap();
    here.write("正文/0001.txt", there.read("正文/0001.txt"));
    for pack in fs::read_dir(there.path(".fumai/history/0")).unwrap().map(Result::unwrap) {
        fs::copy(pack.path(), here.path(".fumai/history/0").join(pack.file_name())).unwrap();
    }
    here.bring_back(&here.deleted().unwrap()[0].id).unwrap();
    assert_eq!(texts(&here, &chapter(3)), ["这边写的", "丙"]);
    assert_eq!(texts(&here, &chapter(1)), ["那边写的", "甲"]);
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
