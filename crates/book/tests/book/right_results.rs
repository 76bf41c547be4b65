//! Answers that must agree with what the author did.

use fumai_book::story::check::Constraint;
use fumai_book::story::documents::storylines::Storyline;
use fumai_book::story::documents::threads::{ThreadRow, ThreadStatus};
use fumai_book::story::ledger::{ContractTerms, DebtStatus};
use fumai_book::story::memory::Entity;
use fumai_book::story::pull::{AttentionLead, HookTag};
use fumai_book::story::reading::{HookKind, Strength};
use fumai_book::story::replay::{Action, Scope};
use fumai_book::story::review::{CardAnswers, Decision, ThreadMark};
use fumai_book::text::offset::Span;
use fumai_book::{NewThread, ThreadChange};
use serde_json::json;

use crate::serial::{CROSSING, PAYOFFS, chapter_path, reading, terms, with_ops};
use crate::support::{TestBook, ch};

const THREADS: &str = "设定/伏笔.md";

fn person(name: &str) -> Entity {
    Entity::new(Scope::Characters, name)
}

fn book_of(files: &[(&str, &str)], chapters: &[&str]) -> TestBook {
    let book = TestBook::new("general", files);
    for (number, prose) in (1..).zip(chapters) {
        book.write(&format!("正文/{number:04} 渡{number}.txt"), format!("第{number}章 渡{number}\n\n{prose}\n"));
    }
    book
}

#[test]
fn a_correction_at_the_last_finished_chapter_reaches_the_brief_in_hand() {
    let book = TestBook::serial("修仙", 2);
    book.pin_field(person("周萤"), "位置", true).unwrap();
    for (prose, place) in [("", "县城"), ("天亮了。", "河底")] {
        book.write(&chapter_path(3), format!("第3章 渡\n\n{prose}"));
        book.refresh().unwrap();
        let finished = book.entity_page(person("周萤")).unwrap().last_finished.unwrap();
        book.correct_value(person("周萤"), "位置", finished, place).unwrap();
        assert_eq!((finished, book.prep(ch(3)).unwrap().brief.pinned[0].value.as_str()), (ch(2), place));
    }
    book.finalize(ch(3).into(), true).unwrap();
    assert_eq!(book.entity_page(person("周萤")).unwrap().last_finished, Some(ch(3)));
}

#[test]
fn dismissing_one_place_brings_up_the_next() {
    let files = [("设定/人物/何三更.md", "---\n状态: 死亡\n---\n"), ("设定/人物/沈青禾.md", "")];
    let prose = "何三更说道：“开船。”\n何三更笑道：“靠岸。”\n沈清禾点了点头。\n沈清禾转身走了。\n此处回收伏笔V07。\n这里又是伏笔V07。";
    let book = book_of(&files, &[prose]);
    let first = book.slips(ch(1)).unwrap().open;
    assert_eq!(first.len(), 3, "{first:?}");
    for slip in &first {
        book.dismiss_slips(ch(1), &slip.subject, Some(&slip.quote), false).unwrap();
    }
    let next: Vec<_> = book.slips(ch(1)).unwrap().open.into_iter().map(|slip| slip.quote).collect();
    assert_eq!(next, ["何三更笑道：“靠岸。”", "沈清禾转身走了。", "这里又是伏笔V07。"]);
}

#[test]
fn dismissing_a_subject_in_a_chapter_takes_the_places_that_are_not_shown_too() {
    let book =
        book_of(&[("设定/人物/何三更.md", "---\n状态: 死亡\n---\n")], &["何三更说道：“开船。”\n何三更笑道：“靠岸。”"]);
    assert_eq!(book.dismiss_slips(ch(1), "何三更", None, false).unwrap().len(), 2);
    assert_eq!(book.slips(ch(1)).unwrap().open, []);
}

#[test]
fn the_card_remembers_no_hook_while_the_ending_stands() {
    let book = TestBook::serial("修仙", 1);
    book.confirm_card(ch(1), CardAnswers::default()).unwrap();
    let card = book.review_card(ch(1)).unwrap();
    assert_eq!((card.hook, card.hook_is_guess), (None, false));
    book.write(&chapter_path(1), book.read(&chapter_path(1)) + "船翻了！\n");
    assert!(book.review_card(ch(1)).unwrap().hook_is_guess);
}

fn threaded() -> TestBook {
    let book = TestBook::serial("修仙", 6);
    let rows = "|V1|灯里的名字|3|9|已埋||\n|V2|船票|1|9|已废弃|4|\n|V3|旧账|5|9|待埋||\n|V4|乱账|5|2|已回收|99|\n";
    book.write(THREADS, format!("|ID|内容|铺垫章|计划回收章|状态|实际回收章|\n|-|-|-|-|-|-|\n{rows}"));
    book
}

#[test]
fn a_thread_is_marked_in_the_text_only_while_it_is_open() {
    let book = threaded();
    let before = book.snapshot();
    let mark = |id: &str, status| ThreadMark { thread: id.into(), status, quote: CROSSING.into() };
    for (chapter, id, status, code) in [
        (2, "V1", ThreadStatus::Resolved, "thread_not_planted"),
        (2, "V1", ThreadStatus::Advanced, "thread_not_planted"),
        (6, "V3", ThreadStatus::Resolved, "thread_not_planted"),
        (3, "V2", ThreadStatus::Resolved, "thread_ended"),
        (5, "V2", ThreadStatus::Resolved, "thread_ended"),
        (5, "V2", ThreadStatus::Advanced, "thread_ended"),
    ] {
        let in_text = book.decide(ch(chapter), Decision::Thread { mark: mark(id, status) });
        let answers = CardAnswers { threads: vec![mark(id, status)], ..CardAnswers::default() };
        let on_card = book.confirm_card(ch(chapter), answers);
        assert_eq!([in_text.unwrap_err().code, on_card.unwrap_err().code], [code; 2], "{id} in {chapter}");
    }
    assert_eq!(book.snapshot(), before);

    book.decide(ch(3), Decision::Thread { mark: mark("V2", ThreadStatus::Advanced) }).unwrap();
    book.decide(ch(5), Decision::Thread { mark: mark("V1", ThreadStatus::Advanced) }).unwrap();
    let too_early = book.decide(ch(4), Decision::Thread { mark: mark("V1", ThreadStatus::Resolved) });
    assert_eq!(too_early.unwrap_err().code, "ends_too_early");
    book.decide(ch(6), Decision::Thread { mark: mark("V1", ThreadStatus::Resolved) }).unwrap();
    assert!(book.thread_board().unwrap().iter().all(|line| line.row.status == line.thread.status));
}

#[test]
fn no_edit_puts_a_threads_chapters_out_of_order() {
    let book = threaded();
    let before = book.snapshot();
    let rows = book.thread_rows();
    let resolved = |at| ThreadRow { status: ThreadStatus::Resolved, ended_chapter: Some(ch(at)), ..rows[0].clone() };
    let resolve = |at| ThreadChange::Resolve { chapter: Some(ch(at)) };
    let due_early = ThreadRow { target_text: "第2章".into(), ..rows[0].clone() };
    for (row, change, code) in [
        (resolved(2), resolve(2), "thread_not_planted"),
        (resolved(99), resolve(99), "thread_chapter_unwritten"),
        (due_early, ThreadChange::Retarget { target: "第2章".into() }, "target_too_early"),
    ] {
        assert_eq!(book.update_thread(&row).unwrap_err().code, code);
        assert_eq!(book.add_thread(&row).unwrap_err().code, code);
        assert_eq!(book.change_threads(&["V1".into()], &change).unwrap_err().code, code);
    }
    let planned_late = book.change_threads(&["V3".into()], &ThreadChange::Plan { chapter: ch(12) });
    assert_eq!(planned_late.unwrap_err().code, "target_too_early");
    let new = NewThread { name: "铜铃".into(), tier: rows[0].tier, target: "2".into(), quote: CROSSING.into() };
    assert_eq!(book.plant_thread(ch(3), new).unwrap_err().code, "target_too_early");
    assert_eq!(book.snapshot(), before);

    // One that was out of order already can still be edited.
    book.update_thread(&ThreadRow { content: "糊涂账".into(), ..rows[3].clone() }).unwrap();
}

#[test]
fn published_chapters_count_towards_a_habit_and_unread_ones_are_not_all_well() {
    let book = TestBook::serial("修仙", 6);
    book.write("book.toml", format!("published = 6\n{}", book.read("book.toml")));
    let unread = book.pull_board().unwrap().attention;
    assert_eq!(unread.iter().map(|item| item.lead).collect::<Vec<_>>(), [AttentionLead::Tagging]);
    for number in 1..=6 {
        book.tag_ending(ch(number), Some(HookTag { kind: HookKind::Crisis, strength: Strength::Weak })).unwrap();
    }
    let attention = book.pull_board().unwrap().attention;
    assert!(attention[0].advice.zh.starts_with("第1–6章"), "{attention:?}");
    assert_eq!(attention[1].finding.zh, "最近6章有6章结尾留不住人");
}

#[test]
fn a_debt_is_overdue_once_its_due_chapter_is_finalized_without_paying() {
    let book = TestBook::serial("爽文", 5);
    book.record(1, [reading(1, 2)]);
    book.read_as(2, reading(2, 1));
    book.sign(ch(2), ContractTerms { due_chapter: Some(ch(4)), ..terms(Constraint::Payoffs) }).unwrap();
    book.try_finalize(2);
    book.record(3, [reading(3, 2)]);
    assert_eq!(book.debt_board().unwrap().next_due.unwrap().0, ch(4));

    book.record(4, [reading(4, 2)]);
    let board = book.debt_board().unwrap();
    assert_eq!((board.next_due, board.overdue.count, book.status().unwrap().overdue_debts), (None, 1, 1));
    assert_eq!(book.prep(ch(4)).unwrap().debts_due[0].debt.status, DebtStatus::Active);
    assert_eq!(book.prep(ch(5)).unwrap().debts_due[0].debt.status, DebtStatus::Overdue);
    // The ledger's own line for that chapter is as it was.
    assert_eq!(book.debts(Some(ch(4))).unwrap()[0].status, DebtStatus::Active);
}

fn note_coins(book: &TestBook, chapter: u32) {
    let change = Decision::Change {
        scope: Scope::Characters,
        name: "阿萤".into(),
        field: "铜钱".into(),
        action: Action::Inc,
        value: "5".into(),
        quote: PAYOFFS[2].into(),
    };
    book.decide(ch(chapter), change).unwrap();
}

#[test]
fn a_noted_change_is_remembered_at_once_and_only_once() {
    let mut book = TestBook::serial("修仙", 2);
    book.record(1, [reading(1, 1)]);
    note_coins(&book, 1);
    note_coins(&book, 2);
    let coins = |book: &TestBook| [book.field(1, "铜钱"), book.field(2, "铜钱")].map(Option::unwrap);
    assert_eq!(coins(&book), ["5", "10"]);
    assert_eq!(book.memory_board().unwrap().latest.len(), 2);

    book.read_as(2, reading(2, 1));
    assert_eq!(coins(&book), ["5", "10"]);
    book.discard_reading(ch(2)).unwrap();
    assert_eq!(coins(&book), ["5", "10"]);
    assert_eq!([book.refusal(1), book.refusal(2)], [None, None]);
    assert_eq!(coins(&book), ["5", "10"]);
    book.reopen_without_index();
    assert_eq!(coins(&book), ["5", "10"]);
}

#[test]
fn a_noted_change_lasts_as_long_as_its_sentence() {
    let book = TestBook::serial("修仙", 1);
    note_coins(&book, 1);
    for (old, new, coins) in [(PAYOFFS[2], "她没收钱。", None), ("她没收钱。", PAYOFFS[2], Some("5"))] {
        book.replace(1, old, new);
        book.refresh().unwrap();
        assert_eq!(book.field(1, "铜钱").as_deref(), coins);
    }
}

#[test]
fn a_value_whose_sentence_is_gone_is_marked() {
    let book = TestBook::serial("修仙", 2);
    book.record(1, [with_ops(reading(1, 1), &[("set", "characters.周萤.位置", json!("对岸"))])]);
    for (old, new, is_marked) in [(PAYOFFS[3], "天黑了。", false), (CROSSING, "周萤没有开船。", true)] {
        book.replace(1, old, new);
        book.refresh().unwrap();
        let on_page = book.entity_page(person("周萤")).unwrap().history.pop().unwrap();
        let on_board = book.memory_board().unwrap().latest.remove(0);
        let on_hover = book.glance(ch(2), "周萤", Span { from: 0, to: 1 }).unwrap().unwrap().state.remove(0);
        assert_eq!([on_page, on_board, on_hover].map(|turn| turn.rewritten), [is_marked; 3]);
    }
}

#[test]
fn a_longer_name_without_a_card_is_not_counted_hovered_or_cast_as_the_shorter() {
    let chapters = ["林雪撑开伞。", "林雪飞点头。那是林雪飞的船。\n林雪飞收了桨。\n林雪峰推开门。"];
    let book = book_of(&[("设定/人物/林雪.md", ""), ("大纲/章节规划.md", "## 第9章\n\n林雪峰上山。\n")], &chapters);
    assert_eq!(book.entity_page(person("林雪")).unwrap().chapters, 1);
    for (line, is_hers) in [("林雪撑开伞。", true), ("林雪峰推开门。", false), ("林雪飞收了桨。", false)]
    {
        assert_eq!(book.glance(ch(2), line, Span { from: 0, to: 1 }).unwrap().is_some(), is_hers, "{line}");
    }
    assert_eq!(book.prep(ch(9)).unwrap().brief.characters, []);
}

#[test]
fn a_chapter_moved_earlier_lists_what_it_took_from_those_it_passed_and_what_they_did_not_know() {
    let table = "|ID|内容|铺垫章|计划回收章|状态|实际回收章|\n|-|-|-|-|-|-|\n|V1|灯座下的半个名字|2|4|已回收|4|\n";
    let files = [("设定/人物/周萤.md", ""), ("设定/人物/老何.md", ""), ("设定/人物/沈照.md", ""), (THREADS, table)];
    let chapters = [
        "周萤和老何在渡口撑船。",
        "灯座下刻着半个名字。\n沈照上了船。",
        "老何笑着解开缆绳。\n沈照在船头睡觉。",
        "灯座下的半个名字是她的。\n沈照没有说话。\n老何没能浮上来。",
        "沈照走了。",
    ];
    let book = book_of(&files, &chapters);
    let death = json!({"op": "set", "path": "characters.老何.状态", "value": "身亡", "quote": "老何没能浮上来。"});
    book.read_as(4, json!({"summary": "四", "ops": [death]}));
    book.finalize(ch(4).into(), true).unwrap();
    let before = book.snapshot();

    book.move_chapter(ch(4), ch(2)).unwrap();
    let list = book.retcon(ch(2)).unwrap();
    let found: Vec<_> = list.items().map(|item| format!("{} {}", item.chapter, item.quote)).collect();
    assert_eq!(found, ["4 老何笑着解开缆绳。", "2 灯座下的半个名字是她的。", "2 沈照没有说话。"]);
    assert_eq!(book.retcons().unwrap()[0].chapter, ch(2));
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);

    book.move_chapter(ch(4), ch(2)).unwrap();
    book.move_chapter(ch(2), ch(4)).unwrap();
    assert_eq!(book.retcon(ch(4)).unwrap().open(), 0);
}

#[test]
fn a_convergence_that_names_no_chapter_is_kept_as_typed() {
    let book = TestBook::serial("修仙", 3);
    let typed = Storyline { name: "水路".into(), convergence_text: "第三卷末".into(), ..Storyline::default() };
    let line = book.add_storyline(&typed).unwrap();
    assert_eq!(book.storylines().unwrap(), std::slice::from_ref(&line));

    let both = Storyline { convergence: vec![ch(2).into()], convergence_text: "第2章、第三卷末".into(), ..line };
    book.update_storyline(&both).unwrap();
    assert_eq!(book.storylines().unwrap(), [both]);
    book.delete_chapter(ch(2)).unwrap();
    assert_eq!(book.storylines().unwrap()[0].convergence_text, "第三卷末");
}
