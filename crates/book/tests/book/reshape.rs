//! Splitting and merging chapters.

use fumai_book::story::check::Constraint;
use fumai_book::story::documents::threads::ThreadStatus;
use fumai_book::story::ledger::{AmendmentAction, Amount, ContractStatus};
use fumai_book::story::memory::Entity;
use fumai_book::story::replay::Scope;
use fumai_book::{DebtKey, SplitPlace, Stage};
use serde_json::{Value, json};

use crate::serial::{CROSSING, ENDING, PAYOFFS, chapter_path, reading, terms, with_ops};
use crate::support::{TestBook, ch};

const COINS: &str = "characters.周萤.铜钱";

impl TestBook {
    fn split_before(&self, number: u32, words: &str) {
        self.split_chapter(ch(number), SplitPlace::Words(words.into()), "下").unwrap();
    }

    fn stages(&self) -> Vec<(Stage, bool)> {
        self.chapters().unwrap().into_iter().map(|row| (row.stage, row.verdict.is_some())).collect()
    }

    fn recorded(&self, number: u32) -> Value {
        self.read(&format!("记录/{number:04}.json")).parse::<Value>().unwrap()["reading"].take()
    }

    /// Finalizes a chapter that has no payoffs, under a contract.
    fn owe(&self, number: u32) {
        let mut weak = reading(number, 0);
        weak["hook"]["strength"] = json!("strong");
        self.read_as(number, weak);
        self.sign(ch(number), terms(Constraint::Payoffs)).unwrap();
        assert_eq!(self.finalize(ch(number).into(), true).unwrap().refusal, None);
    }
}

#[test]
fn on_a_split_each_observation_follows_its_quotation() {
    let book = TestBook::serial("通用", 2);
    book.write("设定/伏笔.md", "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|灯里的名字|1|第2章|已埋|\n");
    book.write("设定/故事线.md", "|名称|交汇章|\n|水路|1|");
    let mut first = reading(1, 4);
    first["summary"] = json!("周萤撑船到对岸。有人敲船底。");
    first["ops"] = json!([
        {"op": "inc", "path": COINS, "value": 5, "quote": CROSSING},
        {"op": "inc", "path": COINS, "value": 2, "quote": "她学会了听水。她收到一吊船钱。"},
        {"op": "foreshadow", "path": "V1", "value": "planted", "quote": ENDING}]);
    book.record(1, [first, reading(2, 2)]);
    book.split_before(1, PAYOFFS[2]);

    assert_eq!(book.read("正文/0002 下.txt"), format!("第2章 下\n\n{}\n{}\n{ENDING}\n", PAYOFFS[2], PAYOFFS[3]));
    assert!(book.read(&chapter_path(1)).ends_with("她学会了听水。\n"));
    let [early, late] = [1, 2].map(|number| book.recorded(number));
    assert_eq!((&early["hook"], &late["hook"]["quote"]), (&Value::Null, &json!(ENDING)));
    assert_eq!([&early, &late].map(|half| &half["micropayoffs"][1]["quote"]), [PAYOFFS[1], PAYOFFS[3]]);
    assert_eq!([&early, &late].map(|half| &half["summary"]), ["周萤撑船到对岸。", "有人敲船底。"]);
    assert_eq!((&late["ops"][0]["quote"], late["ops"][0]["replaced"].as_f64()), (&json!(PAYOFFS[2]), Some(5.0)));
    assert_eq!([book.field(1, "铜钱").unwrap(), book.field(2, "铜钱").unwrap()], ["5", "7"]);
    assert!(book.read("设定/伏笔.md").contains("|V1|灯里的名字|2|第3章|"), "{}", book.read("设定/伏笔.md"));
    assert!(book.read("设定/故事线.md").contains("1-2"));
    assert_eq!(book.stages(), [(Stage::Finalized, false), (Stage::Finalized, false), (Stage::Finalized, true)]);
}

#[test]
fn a_split_keeps_the_files_style_and_parts_no_mark_from_its_sentence() {
    let text = "第十九章　渡\r\n\r\n　　𠮷田问：“谁？”“我。”她答。\r\n\r\n【作者有话说】\r\n求票。\r\n";
    let book = TestBook::new("通用", &[("正文/上/0019 渡.txt", text), ("正文/上/0019+1 番外.txt", "旧事")]);
    let preview = book.split_preview(ch(19), Some(10)).unwrap();
    assert_eq!((preview.first_length, preview.second_length, preview.opening.as_str()), (8, 7, "“我。”她答。"));
    let refusal = |place| book.split_chapter(ch(19), place, "").unwrap_err().code;
    for at in [0, 2, 25, 9999] {
        assert_eq!(refusal(SplitPlace::Previewed { at, version: preview.version.clone() }), "empty_half", "{at}");
    }
    assert_eq!(refusal(SplitPlace::Words("。".into())), "passage_twice");
    assert_eq!(refusal(SplitPlace::Words("求票".into())), "passage_missing");
    book.split_before(19, "我");
    assert_eq!(book.read("正文/上/0019 渡.txt"), "第十九章　渡\r\n\r\n　　𠮷田问：“谁？”\r\n");
    assert_eq!(
        book.read("正文/上/0020 下.txt"),
        "第二十章　下\r\n\r\n　　“我。”她答。\r\n\r\n【作者有话说】\r\n求票。\r\n"
    );
    assert_eq!(book.read("正文/上/0020+1 番外.txt"), "旧事");
}

#[test]
fn a_split_leaves_no_bracket_or_straight_quote_behind() {
    let prose = "他醒了。\n【叮！已绑定。】\n他问：\"谁?\"\"我。\"她答。“……走吧。”\n***\n**天亮**了。\n";
    let book = TestBook::new("通用", &[("正文/0001.txt", &format!("第1章\n\n{prose}"))]);
    for (words, opening) in [("叮", "【叮"), ("我", "\"我"), ("?", "\"我"), ("走吧", "“……走吧"), ("天亮", "**天亮")]
    {
        book.split_before(1, words);
        let second = &prose[prose.find(opening).unwrap()..];
        assert_eq!(book.read("正文/0002 下.txt"), format!("第2章 下\n\n{second}"), "{words}");
        book.undo().unwrap();
    }
}

#[test]
fn a_merge_loses_no_word() {
    let files = [
        ("正文/0001 更.txt", "第1章 更\n\n打更。\n\n【作者有话说】\n头一回写。\n"),
        ("正文/0002 渡.md", "# 第2章 渡\r\n\r\n过河。（本章完）\r\n作者有话说：求票。\r\n"),
        ("正文/0003 灯.txt", "第3章 灯\n\n点灯。\n"),
        ("大纲/章节规划.md", "## 第1章 夜\n巡街\n\n## 第2章 晨\n上船\n"),
        ("记录/批注/0001.json", r#"{"note": "补锣声"}"#),
        ("记录/批注/0002.json", r#"{"note": "查水深"}"#),
        ("记录/候选稿/0002.json", r#"{"candidates": [{"text": "另一稿"}]}"#),
    ];
    let book = TestBook::new("通用", &files);
    assert_eq!(book.merge_chapters(ch(3)).unwrap_err().code, "nothing_to_merge");
    assert_eq!(book.merge_chapters(ch(1)).unwrap().moved, 1);
    let rows = book.chapters().unwrap();
    assert_eq!(
        rows.iter().map(|row| (row.title.as_str(), row.length)).collect::<Vec<_>>(),
        [("更 · 渡", 6), ("灯", 3)]
    );
    let merged = "第1章 更 · 渡\n\n打更。\n过河。\n\n【作者有话说】\n头一回写。\n\n（本章完）\n作者有话说：求票。\n";
    assert_eq!(book.read(rows[0].path.as_ref().unwrap()), merged);
    let plan = book.plans().remove(0);
    assert_eq!((plan.title.as_str(), plan.text.as_str()), ("夜", "巡街\n\n晨\n上船"));
    assert!(book.read("记录/批注/0001.json").contains(r"补锣声\n查水深"));
    assert_eq!(book.draft_candidates(ch(1)).unwrap()[0].text, "另一稿");
}

#[test]
fn what_stood_between_two_chapters_does_not_hide_the_second() {
    let book = TestBook::serial("通用", 3);
    book.write("设定/人物/周萤.md", "---\nas_of: 2\n位置: 渡口\n---\n船家女。\n");
    let event = |status: &str| ("foreshadow", "V1", json!(status));
    let second = with_ops(reading(2, 2), &[("inc", COINS, json!(1)), event("resolved")]);
    let moves = ("set", "characters.周萤.位置", json!("县城"));
    let third = with_ops(reading(3, 2), &[("inc", COINS, json!(5)), moves, event("advanced")]);
    book.record(1, [reading(1, 2), second, third]);
    book.correct_value(Entity::new(Scope::Characters, "周萤"), "铜钱", ch(2), "10").unwrap();
    book.merge_chapters(ch(2)).unwrap();
    assert_eq!([book.field(2, "铜钱").unwrap(), book.field(2, "位置").unwrap()], ["15", "县城"]);
    assert_eq!(book.threads(None).unwrap()[0].status, ThreadStatus::Advanced);
    assert!(book.read("设定/人物/周萤.md").ends_with("船家女。\n"));
    assert_eq!(book.stages(), [(Stage::Finalized, true), (Stage::Finalized, false)]);
}

#[test]
fn a_finalized_chapter_that_takes_in_a_draft_must_be_finalized_again() {
    let book = TestBook::serial("通用", 2);
    book.record(1, [with_ops(reading(1, 2), &[("inc", COINS, json!(1))])]);
    book.read_as(2, with_ops(reading(2, 2), &[("inc", COINS, json!(5))]));
    book.merge_chapters(ch(1)).unwrap();
    assert_eq!((book.stages(), book.field(1, "铜钱").unwrap()), (vec![(Stage::Stale, false)], "6".into()));
    assert_eq!(book.refusal(1), None);
    assert_eq!((book.stages(), book.field(1, "铜钱").unwrap()), (vec![(Stage::Finalized, true)], "6".into()));
}

#[test]
fn debts_go_with_the_ending_and_two_of_a_kind_become_one() {
    let book = TestBook::serial("修仙", 2);
    book.owe(1);
    book.owe(2);
    let owed = || {
        let debts = book.debts(None).unwrap();
        debts.iter().map(|debt| (debt.source_chapter.0, debt.principal)).collect::<Vec<_>>()
    };
    let one = owed()[0].1;
    book.split_before(1, CROSSING);
    assert_eq!(owed(), [(2, one), (3, one)]);
    book.merge_chapters(ch(2)).unwrap();
    assert_eq!(owed(), [(2, one + one)]);

    book.undo().unwrap();
    book.amend_debt(DebtKey { chapter: ch(2), constraint: None }, AmendmentAction::WriteOff, "算了").unwrap();
    book.merge_chapters(ch(2)).unwrap();
    let debt = book.debts(None).unwrap().remove(0);
    assert_eq!((debt.balance, debt.contract.rationale_text.as_str()), (one, "铺垫\n算了"));
}

#[test]
fn a_debt_that_the_next_chapter_repaid_is_not_owed_again_after_a_merge() {
    let book = TestBook::serial("修仙", 2);
    book.owe(1);
    book.record(2, [reading(2, 4)]);
    assert_eq!(book.debts(None).unwrap()[0].balance, Amount::ZERO);
    book.merge_chapters(ch(1)).unwrap();
    assert_eq!(book.debts(None).unwrap()[0].contract_status, ContractStatus::Lapsed);
}
