use fumai_book::story::documents::threads::ThreadStatus;
use fumai_book::story::review::Decision;
use serde_json::json;

use crate::serial::{CROSSING, ENDING, PAYOFFS, reading, with_ops};
use crate::support::{TestBook, ch};

fn travelled() -> TestBook {
    let book = TestBook::serial("爽文", 5);
    let second = [("set", "characters.阿萤.位置", json!("县城")), ("inc", "characters.周萤.船钱", json!(5))];
    let fourth = [("inc", "characters.周萤.船钱", json!(3)), ("foreshadow", "V1", json!("resolved"))];
    book.record(1, [reading(1, 2), with_ops(reading(2, 2), &second), reading(3, 2), with_ops(reading(4, 2), &fourth)]);
    book
}

#[test]
fn state_and_threads_answer_for_any_chapter_with_or_without_the_index() {
    let mut book = travelled();
    for _ in 0..2 {
        assert_eq!((book.field(1, "位置").unwrap(), book.field(2, "位置").unwrap()), ("渡口".into(), "县城".into()));
        assert_eq!(book.field(4, "船钱").unwrap(), "8");
        assert_eq!(book.threads(Some(ch(3))).unwrap()[0].status, ThreadStatus::Planted);
        assert_eq!(book.threads(None).unwrap()[0].status, ThreadStatus::Resolved);
        book.reopen_without_index();
    }
}

#[test]
fn finalizing_twice_changes_nothing() {
    let book = travelled();
    let before = book.snapshot();
    assert_eq!(book.refusal(4), None);
    assert_eq!(book.snapshot(), before);
}

#[test]
fn rewriting_an_old_chapter_replaces_its_facts_and_shows_what_moved() {
    let book = travelled();
    book.record(2, [with_ops(reading(2, 2), &[("inc", "characters.周萤.船钱", json!(1))])]);
    assert_eq!((book.field(4, "位置").unwrap(), book.field(4, "船钱").unwrap()), ("渡口".into(), "4".into()));
    let moved = book.review(ch(4)).unwrap().moved;
    assert_eq!((moved[0].what.as_str(), moved[0].was.as_str(), moved[0].now.as_str()), ("周萤·船钱", "5", "1"));
}

#[test]
fn a_reading_made_on_another_state_waits_to_be_rebased() {
    let book = travelled();
    book.read_as(5, with_ops(reading(5, 2), &[("set", "characters.周萤.位置", json!("河底"))]));
    let version = book.review(ch(5)).unwrap().summary.base_state_version;
    book.record(2, [reading(2, 2)]);
    assert_eq!(book.refusal(5).unwrap(), "state_moved");
    book.rebase_reading(ch(5)).unwrap();
    assert_ne!(book.review(ch(5)).unwrap().summary.base_state_version, version);
    assert_eq!(book.refusal(5), None);
}

#[test]
fn a_pending_reading_counts_while_its_quotations_hold_and_can_be_discarded() {
    let book = travelled();
    book.read_as(5, with_ops(reading(5, 2), &[("set", "characters.周萤.位置", json!("河底"))]));
    book.read_as(2, with_ops(reading(2, 2), &[("set", "characters.周萤.位置", json!("天上"))]));
    assert_eq!((book.field(4, "位置").unwrap(), book.field(5, "位置").unwrap()), ("县城".into(), "河底".into()));
    assert!(book.characters(None).unwrap()[0].fields.last().unwrap().pending);
    for (old, new, place) in [("对岸", "下游", "县城"), ("下游", "对岸", "河底")] {
        book.replace(5, old, new);
        book.refresh().unwrap();
        assert_eq!(book.field(5, "位置").unwrap(), place);
    }
    book.discard_reading(ch(5)).unwrap();
    assert_eq!(book.field(5, "位置").unwrap(), "县城");
}

#[test]
fn reviewing_anew_keeps_what_the_rewrite_still_says() {
    for is_recorded in [true, false] {
        let book = TestBook::serial("爽文", 1);
        let ops = [("set", "characters.周萤.位置", json!("县城")), ("inc", "characters.周萤.船钱", json!(5))];
        let mut read = with_ops(reading(1, 2), &ops);
        read["ops"][1]["quote"] = PAYOFFS[2].into();
        book.read_as(1, read);
        if is_recorded {
            book.try_finalize(1);
        }
        book.replace(1, PAYOFFS[2], "她没有收钱。");
        book.discard_reading(ch(1)).unwrap();
        let card = book.review_card(ch(1)).unwrap();
        assert!(card.changes.len() == 1 && card.payoffs[0].ticked && !card.hook_is_guess);

        // The built-in reading is made again after each edit, before finalizing and after.
        for (old, new, place) in
            [(ENDING, "她睡下了。", Some("县城")), ("睡下", "醒来", Some("县城")), (CROSSING, "", None)]
        {
            book.replace(1, old, new);
            assert_eq!(book.refusal(1), None);
            assert_eq!(book.field(1, "位置").filter(|place| place != "渡口").as_deref(), place);
            assert_eq!(book.field(1, "船钱"), None);
        }
    }
}

#[test]
fn what_a_reading_finds_is_added_once_or_tied_to_what_it_means() {
    let book = TestBook::serial("爽文", 2);
    let found = [
        ("foreshadow", "敲船底的人", json!("planted")),
        ("set", "characters.马面.位置", json!("河底")),
        ("set", "characters.周莹.情感", json!("害怕")),
        ("inc", "characters.周萤.位置", json!(1)),
    ];
    book.read_as(1, with_ops(reading(1, 2), &found));
    let summary = book.review(ch(1)).unwrap().summary;
    assert_eq!(summary.ops[2].newcomer.as_ref().unwrap().close_match.as_deref(), Some("周萤"));
    assert!(summary.other_ops[0].problem.as_ref().unwrap().zh.contains("不是数字"));
    book.decide(ch(1), Decision::SameAs { name: "周莹".into(), known: Some("周萤".into()) }).unwrap();
    let done = book.try_finalize(1).chapters.remove(0);
    assert_eq!((done.new_threads, done.new_characters), (vec!["V2".to_owned()], vec!["马面".to_owned()]));
    assert_eq!(book.field(1, "情感").unwrap(), "害怕");
    book.record(
        1,
        [with_ops(reading(1, 2), &found), with_ops(reading(2, 2), &[("foreshadow", "敲船底的人", json!("advanced"))])],
    );
    let threads = book.threads(None).unwrap();
    assert_eq!(
        (threads.len(), threads[1].status, threads[1].planted_chapter),
        (2, ThreadStatus::Advanced, Some(ch(1)))
    );
    assert_eq!(book.characters(None).unwrap().len(), 2);
}

#[test]
fn a_new_thread_whose_name_is_the_next_id_leaves_its_record_up_to_date() {
    let book = TestBook::serial("爽文", 1);
    book.record(1, [with_ops(reading(1, 2), &[("foreshadow", "V2", json!("advanced"))])]);
    assert!(book.review(ch(1)).unwrap().up_to_date);
}

#[test]
fn a_damaged_record_is_named_with_its_line_and_never_overwritten() {
    let book = travelled();
    book.write("记录/0002.json", "{\n  \"prose_hash\": oops\n}");
    let fault = book.finalize(ch(2).into(), true).unwrap_err();
    assert!(fault.message.en.starts_with("记录/0002.json, line 2"), "{fault}");
    assert_eq!(book.status().unwrap().problems[0].path, "记录/0002.json");
    assert_eq!(book.field(4, "船钱").unwrap(), "3");
}

#[test]
fn a_record_that_has_lost_its_chapter_is_reported() {
    let book = travelled();
    std::fs::rename(book.path("正文/0004 渡.txt"), book.path("正文/0009 渡.txt")).unwrap();
    book.refresh().unwrap();
    let problems = book.status().unwrap().problems;
    assert_eq!(problems[0].message.en, "The record of chapter 4 matches the prose of chapter 9");
}

#[test]
fn an_op_replaces_what_the_whole_replay_leaves_however_sets_and_steps_alternate() {
    let book = TestBook::serial("xianxia", 6);
    let steps = [
        ("inc", "周萤", 2),
        ("set", "阿萤", 10),
        ("inc", "周萤", 3),
        ("set", "周萤", 20),
        ("inc", "阿萤", 4),
        ("inc", "周萤", 1),
    ];
    let read = |(number, (op, name, amount))| {
        let ops = [(op, &*format!("characters.{name}.船钱"), json!(amount)), ("set", "factions.周萤.船钱", json!(99))];
        with_ops(reading(number, 2), &ops)
    };
    book.record(1, (1..).zip(steps).map(read));
    let replaced = |number: u32| {
        let record: serde_json::Value = serde_json::from_str(&book.read(&format!("记录/{number:04}.json"))).unwrap();
        record["reading"]["ops"][0]["replaced"].clone()
    };
    assert_eq!([2, 3, 4, 5, 6].map(replaced), [2, 10, 13, 20, 24]);
}
