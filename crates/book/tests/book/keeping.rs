//! Saving through outside edits, bad fields and failing rules.

use fumai_book::story::documents::cards::CardField;
use fumai_book::text::ChapterRange;
use fumai_book::writing::edits_between;
use fumai_book::{OpenChapter, Rescue, TypedIn};
use jiff::Timestamp;

use crate::support::{TestBook, ch, snapshot};

const FILE: &str = "正文/0001 渡口.txt";
const WORLD: &str = "设定/世界观.md";

fn editing() -> (TestBook, OpenChapter) {
    let book = TestBook::new("general", &[(FILE, "第1章 渡口\n\n天还没有亮。\n他走到河边")]);
    let open = book.open_chapter(ch(1).into()).unwrap();
    (book, open)
}

#[test]
fn an_edit_elsewhere_in_the_chapter_survives_every_save_until_the_editor_has_read_it() {
    let (book, OpenChapter { key, mut version, mut body, .. }) = editing();
    book.write(FILE, "第1章 渡口\r\n\r\n雾很大。\r\n天还没有亮。\r\n他走到河边");
    for (keys, title) in [("，看见", None), ("𠮷祥号", Some("夜渡")), ("。", None)] {
        body.push_str(keys);
        let saved = book.type_chapter(key, &body, title, &version).unwrap();
        assert_eq!(saved.conflict, None);
        version = saved.version;
    }
    assert_eq!(
        book.read("正文/0001 夜渡.txt"),
        "第1章 夜渡\r\n\r\n雾很大。\r\n天还没有亮。\r\n他走到河边，看见𠮷祥号。"
    );
    let edits = edits_between(&body, &book.open_chapter(key).unwrap().body).unwrap();
    assert_eq!(edits.iter().map(|edit| (edit.span.to, &*edit.insert)).collect::<Vec<_>>(), [(0, "雾很大。\n")]);
    assert_eq!(edits_between(&body, "别的一章，毫不相干。"), None);
}

#[test]
fn a_sentence_that_was_also_changed_elsewhere_stays_whole_and_the_other_version_is_a_copy() {
    // The second is what a program writes that had read the file before the last save.
    for theirs in ["第1章 渡口\n\n天还没有亮。\n他走到河边去", "第1章 渡口\n\n雾很大。\n天还没有亮。\n他走到"]
    {
        let (book, open) = editing();
        book.write(FILE, theirs);
        let saved = book.type_chapter(open.key, "天还没有亮。\n他走到河边坐下", Some("夜渡"), &open.version);
        assert_eq!(book.read("正文/0001 夜渡.txt"), "第1章 夜渡\n\n天还没有亮。\n他走到河边坐下");
        assert_eq!(book.read(&saved.unwrap().conflict.unwrap().copy), theirs);
    }
}

#[test]
fn typing_follows_a_chapter_that_was_both_renumbered_and_edited() {
    let (book, open) = editing();
    book.insert_chapter(ch(1), "渡口").unwrap();
    book.write("正文/0002 渡口.txt", "第2章 渡口\n\n天快亮了。\n他走到河边");
    book.refresh().unwrap();
    assert_eq!(book.follow_chapter(open.key, &open.version).unwrap(), Some(ch(2).into()));
    let saved = book.type_chapter(open.key, "天还没有亮。\n他走到河边坐下", None, &open.version).unwrap();
    assert_eq!((saved.key, saved.conflict), (ch(2).into(), None));
    assert_eq!(book.read("正文/0002 渡口.txt"), "第2章 渡口\n\n天快亮了。\n他走到河边坐下");
    assert_eq!(book.open_chapter(open.key).unwrap().body, "");
}

#[test]
fn a_document_is_merged_too() {
    let book = TestBook::new("general", &[(WORLD, "北边是山。\r\n东边是海。\r\n南边是")]);
    let saved = book.save_document(WORLD, "东边是海。\n南边是河。", "东边是海。\n南边是").unwrap();
    assert_eq!((&*book.read(WORLD), saved.conflict), ("北边是山。\r\n东边是海。\r\n南边是河。", None));
}

#[test]
fn a_title_typed_with_pauses_is_no_step_of_undo_and_passes_nothing_on() {
    let (book, OpenChapter { key, mut version, body, .. }) = editing();
    book.create_note("杂记").unwrap();
    for title in ["", "——", "——归", "——归来"] {
        version = book.type_chapter(key, &body, Some(title), &version).unwrap().version;
    }
    book.undo().unwrap();
    assert!(!book.path("设定/资料/杂记.md").exists());
    assert_eq!(book.open_chapter(key).unwrap().heading, "第1章 ——归来");
    assert_eq!(book.add_chapter().unwrap().heading, "第2章");
}

#[test]
fn a_title_that_cannot_be_saved_does_not_hold_up_the_text() {
    let (book, open) = editing();
    book.write("正文/0001 渡口 - 副本.txt", "第1章 渡口\n\n另一稿。");
    let saved = book.type_chapter(open.key, "船来了。", Some("夜渡"), &open.version).unwrap();
    assert_eq!(saved.left_out.unwrap().code, "chapter_has_two_files");
    assert_eq!(book.read(FILE), "第1章 渡口\n\n船来了。");
}

#[test]
fn finalizing_gives_an_untitled_chapter_its_plans_title() {
    let plans = ("大纲/章节规划.md", "## 第1章 起锚\n\n出港\n\n## 第2章 过闸\n\n南下\n");
    let chapters = [("正文/0001.txt", "第1章\n\n船开了。"), ("正文/0002 夜航.txt", "第2章 夜航\n\n天黑了。")];
    let book = TestBook::new("general", &[plans, chapters[0], chapters[1]]);
    book.finalize(ChapterRange(ch(1), ch(2)), true).unwrap();
    let titles: Vec<_> = book.chapters().unwrap().into_iter().map(|row| row.title).collect();
    assert_eq!(titles, ["起锚", "夜航"]);
    assert_eq!(book.read("正文/0001 起锚.txt"), "第1章 起锚\n\n船开了。");
}

#[test]
fn one_bad_box_is_named_with_its_card_and_the_rest_is_saved() {
    let book = TestBook::new("general", &[("设定/人物/沈照.md", "船家\n"), ("设定/人物/林雪.md", "客人\n")]);
    let row = |field: &str, value: &str| CardField { field: field.into(), value: value.into() };
    for (bad_row, alias, named) in
        [(row("", "左手有伤"), "", "左手有伤"), (row("位置", "岸上"), "", "位置"), (row("", ""), "林雪", "林雪")]
    {
        let mut draft = book.open_card("设定/人物/沈照.md").unwrap();
        draft.notes.push('又');
        draft.card.state = vec![row("位置", "船上"), bad_row];
        draft.card.aliases = vec!["老沈".into(), alias.into()];
        assert!(book.save_card(&draft).is_err());
        let message = book.type_card(&draft).unwrap().left_out.unwrap().message.zh;
        assert!(message.contains("沈照") && message.contains(named), "{message}");
        let saved = book.open_card(&draft.path).unwrap();
        assert_eq!(saved.notes.trim(), draft.notes.trim());
        assert_eq!((saved.card.state, saved.card.aliases), (vec![row("位置", "船上")], vec!["老沈".to_owned()]));
    }
}

#[test]
fn a_rescue_whose_save_landed_after_the_book_was_left_is_not_offered_back() {
    let (book, open) = editing();
    let user = book.outside("user");
    let rescue = |second| Rescue::new(&user, book.root(), "渡口", Timestamp::from_second(second).unwrap());
    let place = TypedIn::Chapter { key: open.key, based_on: open.version.clone(), title: None };
    rescue(0).keep(&place, "迟到的话。").unwrap();
    book.type_chapter(open.key, "迟到的话。", None, &open.version).unwrap();
    assert_eq!(rescue(1).hand_back(&book), None);
    assert!(snapshot(&user).is_empty() && !book.path("冲突副本").exists());
}
