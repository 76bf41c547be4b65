use fumai_book::story::check::{HardRule, Verdict};
use fumai_book::story::documents::threads::ThreadStatus;
use fumai_book::story::reading::{HookKind, PayoffKind, Question, Reader, Standing, Strength};
use fumai_book::story::review::{CardAnswers, Decision, HookChoice, ThreadMark, Ticked};
use fumai_book::text::ChapterRange;
use fumai_book::{CheckOptions, Stage};
use serde_json::json;

use crate::serial::{CROSSING, ENDING, PAYOFFS, chapter_path, reading};
use crate::support::{TestBook, ch};

fn payoff(quote: &str) -> Ticked<PayoffKind> {
    Ticked { kind: PayoffKind::Ability, quote: quote.into() }
}

fn answers() -> CardAnswers {
    CardAnswers {
        hook: Some(HookChoice {
            kind: HookKind::Mystery,
            strength: Strength::Strong,
            quote: ENDING.into(),
            promise: String::new(),
        }),
        payoffs: vec![payoff(PAYOFFS[1])],
        threads: vec![ThreadMark { thread: "V1".into(), status: ThreadStatus::Advanced, quote: String::new() }],
        note: "明天写水下的人".into(),
        ..CardAnswers::default()
    }
}

fn stage(book: &TestBook, number: usize) -> Stage {
    book.refresh().unwrap();
    book.chapters().unwrap()[number - 1].stage
}

#[test]
fn a_guess_is_recorded_as_not_reviewed_and_changes_no_state() {
    let book = TestBook::serial("修仙", 1);
    book.write("设定/伏笔.md", "|ID|内容|状态|\n|-|-|-|\n|V1|青石县城的来信|已埋|\n");
    book.replace(1, CROSSING, "周萤来到了青石县城。");
    let review = book.review(ch(1)).unwrap();
    assert!(review.report.provisional && review.summary.summary.is_empty());
    assert_eq!(book.try_finalize(1).chapters[0].verdict, None);
    assert_eq!((stage(&book, 1), book.field(1, "位置").unwrap()), (Stage::Finalized, "渡口".into()));
    assert_eq!(book.threads(None).unwrap()[0].status, ThreadStatus::Planted);
}

#[test]
fn an_empty_chapter_is_no_guess() {
    let book = TestBook::new("修仙", &[("正文/0001 空.txt", "第1章 空\n\n")]);
    assert_eq!(book.review(ch(1)).unwrap().report.hard_violations[0].id, HardRule::Readable);
    assert_eq!(book.refusal(1).unwrap(), "not_passed");
}

#[test]
fn the_card_makes_the_authors_reading_which_outlasts_a_model() {
    let book = TestBook::serial("修仙", 2);
    assert_eq!(book.review_card(ch(2)).unwrap().threads[0].id, "V1");
    book.confirm_card(ch(2), answers()).unwrap();
    let review = book.review(ch(2)).unwrap();
    assert_eq!((review.read_by, review.report.provisional, review.report.overall_score), (Reader::Author, false, 100));
    assert_eq!(review.summary.carry_forward[0], "明天写水下的人");
    let card = book.review_card(ch(2)).unwrap();
    assert!(!card.hook_is_guess && card.payoffs[0].ticked && card.threads[0].status.is_some());
    let metrics = book.read_as(2, reading(2, 1)).metrics;
    assert_eq!((metrics.hook_type, metrics.micropayoff_count), (Some(HookKind::Mystery), 2));
    assert_eq!(book.refusal(2), None);
    assert!(book.review(ch(2)).unwrap().up_to_date);
    assert_eq!(book.threads(None).unwrap()[0].status, ThreadStatus::Advanced);
}

#[test]
fn selecting_a_passage_changes_the_reading() {
    let book = TestBook::serial("修仙", 1);
    book.replace(1, "第1夜。", "𠮷夜。");
    let mut aimless = reading(1, 0);
    (aimless["conflict"], aimless["reasons"]) = (json!(false), json!({"conflict": "只是渡河"}));
    assert_eq!(book.read_as(1, aimless).verdict, Verdict::Fail);
    book.decide(ch(1), Decision::Evidence { question: Question::Conflict, quote: CROSSING.into() }).unwrap();
    book.decide(ch(1), Decision::Payoff { payoff: payoff("周萤") }).unwrap();
    let review = book.review(ch(1)).unwrap();
    assert_eq!((review.report.verdict, review.observations[1].span.unwrap().from), (Verdict::Pass, 5));
    book.decide(ch(1), Decision::Strike { id: review.observations[1].id.clone() }).unwrap();
    let review = book.review(ch(1)).unwrap();
    assert_eq!((review.report.overall_score, review.observations[1].standing), (80, Standing::Struck));
    let elsewhere = book.decide(ch(1), Decision::Payoff { payoff: payoff("别的书里的话") });
    assert_eq!(elsewhere.unwrap_err().code, "passage_not_found");
}

#[test]
fn a_stale_record_is_accepted_again_only_while_its_quotations_hold() {
    let book = TestBook::serial("修仙", 1);
    book.confirm_card(ch(1), answers()).unwrap();
    book.try_finalize(1);
    book.write(&chapter_path(1), format!("\u{feff}{}", book.read(&chapter_path(1)).replace('\n', "\r\n")));
    assert_eq!(stage(&book, 1), Stage::Finalized, "a Windows checkout changes nothing");
    book.replace(1, "对岸", "下游");
    assert_eq!((stage(&book, 1), book.refusal(1).unwrap()), (Stage::Stale, "reading_outdated".into()));
    book.accept_reading(ch(1)).unwrap();
    assert_eq!(stage(&book, 1), Stage::Finalized);
    book.replace(1, ENDING, "她睡下了。");
    assert_eq!(book.accept_reading(ch(1)).unwrap_err().code, "quotations_gone");
    book.discard_reading(ch(1)).unwrap();
    assert_eq!((book.refusal(1), stage(&book, 1)), (None, Stage::Finalized));
}

#[test]
fn a_range_stops_at_the_first_refusal_and_as_is_stays_failed() {
    let book = TestBook::serial("修仙", 3);
    book.read_as(2, json!({"hook": null, "summary": crate::serial::CROSSING}));
    let finalized = book.finalize(ChapterRange::ALL, false).unwrap();
    assert_eq!((finalized.chapters.len(), finalized.refusal.unwrap().code), (1, "not_passed".into()));
    assert!(book.finalize(ChapterRange::ALL, true).unwrap().chapters[1].as_is);
    let row = book.chapters().unwrap().remove(1);
    assert_eq!((row.stage, row.verdict), (Stage::Finalized, Some(Verdict::Fail)));
}

#[test]
fn tuning_the_profile_never_rewrites_the_past() {
    let book = TestBook::serial("修仙", 2);
    book.record(1, [reading(1, 1)]);
    book.write("book.toml", book.read("book.toml") + "\n[profile]\npayoffs = 3\n");
    assert_eq!(book.review(ch(1)).unwrap().report.overall_score, 100);
    assert_eq!(book.read_as(2, reading(2, 1)).overall_score, 80);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let book = TestBook::serial("修仙", 2);
    let before = book.snapshot();
    let one = reading(1, 1).to_string();
    for (range, readings, code) in [
        (ch(7).into(), None, "chapter_missing"),
        (ch(1).into(), Some(""), "reading_absent"),
        (ChapterRange::ALL, Some(one.as_str()), "reading_count"),
    ] {
        assert_eq!(book.check_with(range, CheckOptions { readings, transition: true }).unwrap_err().code, code);
    }
    assert_eq!(book.snapshot(), before);
    book.write("book.toml", "format = 1\ngenre = 修仙\n");
    book.refresh().unwrap();
    assert!(book.review(ch(1)).unwrap_err().message.en.starts_with("book.toml, line 2"));
    assert_eq!(book.chapters().unwrap().len(), 2, "the rest of the book still works");
}
