//! The sample book shows every feature, and stays sound when its text or the rules change.

use std::collections::BTreeSet;

use fumai_book::story::check::Verdict;
use fumai_book::story::documents::threads::{ThreadStatus, Tier};
use fumai_book::story::ledger::DebtStatus;
use fumai_book::story::prep::ThreadClass;
use fumai_book::story::reading::Standing;
use fumai_book::{Book, CheckOptions, DraftOrder, Stage};
use tempfile::TempDir;

use crate::support::ch;

fn sample() -> (Book, TempDir) {
    let folder = TempDir::new().unwrap();
    (Book::create_sample(&folder.path().join("示例")).unwrap(), folder)
}

#[test]
fn it_has_no_problem_stale_record_or_unfound_quotation() {
    let (book, _folder) = sample();
    assert_eq!(book.status().unwrap().problems, []);
    let stages: Vec<_> = book.chapters().unwrap().iter().map(|row| row.stage).collect();
    assert_eq!(stages, [&[Stage::Finalized; 11][..], &[Stage::Draft], &[Stage::Planned; 4]].concat());
    for number in 1..=12 {
        let review = book.review(ch(number)).unwrap();
        assert!(!review.report.provisional && review.outdated.is_none() && review.moved.is_empty(), "{number}");
        assert_eq!(review.up_to_date, number < 12, "{number}");
        assert_eq!(review.summary.other_ops, [], "{number}");
        for observation in review.observations {
            assert_eq!(observation.standing, Standing::Counted, "{number}: {}", observation.quote);
        }
    }
}

#[test]
fn one_debt_is_paid_one_is_overdue_and_the_draft_needs_a_contract() {
    let (book, _folder) = sample();
    let debts = book.debts(None).unwrap();
    let debts: Vec<_> = debts.iter().map(|debt| (debt.source_chapter, debt.status, debt.balance.decimal())).collect();
    assert_eq!(debts, [(ch(7), DebtStatus::Paid, 0.0), (ch(8), DebtStatus::Overdue, 0.6969)]);
    let report = book.review(ch(12)).unwrap().report;
    assert_eq!((report.overall_score, report.verdict, report.pass), (65, Verdict::Conditional, false));
}

#[test]
fn there_is_a_thread_of_every_class_tier_and_status() {
    let (book, _folder) = sample();
    for number in [12, 13] {
        let brief = book.prep(ch(number)).unwrap().brief;
        let classes: BTreeSet<_> = brief.threads.iter().map(|thread| thread.class).collect();
        assert_eq!(classes, ThreadClass::ALL.iter().copied().collect(), "{number}");
        assert!(!brief.corrections.is_empty(), "{number}");
    }
    let threads = book.threads(None).unwrap();
    for tier in [Tier::Main, Tier::Side, Tier::Atmosphere] {
        assert!(threads.iter().any(|thread| thread.tier == tier), "{tier:?}");
    }
    use ThreadStatus::{Abandoned, Advanced, Planned, Planted, Resolved};
    let statuses: BTreeSet<_> = threads.iter().map(|thread| thread.status).collect();
    assert_eq!(statuses, [Planned, Planted, Advanced, Resolved, Abandoned].into());
}

#[test]
fn it_is_never_made_over_a_book() {
    let (book, _folder) = sample();
    let draft = book.root().join("正文/第02卷 上门收租/0012 腌菜.txt");
    std::fs::write(&draft, "第12章 腌菜\n\n我改过了。\n").unwrap();
    assert!(Book::create_sample(book.root()).is_err());
    assert!(std::fs::read_to_string(draft).unwrap().contains("我改过了"));
}

/// The replies are model-written: a strong model's first answers to the two prompts, and nothing else.
#[test]
fn a_models_pasted_draft_and_reading_carry_the_next_chapter_through() {
    let (book, _folder) = sample();
    let order = DraftOrder { chapter: ch(13), length: None, continues: None };
    book.paste_draft(&order, include_str!("replies/draft-13.txt")).unwrap();
    let body = book.open_chapter(ch(13).into()).unwrap().body;
    assert!(body.starts_with("三更天") && body.trim_end().ends_with("名叫定钱。”"));
    let options = CheckOptions { readings: Some(include_str!("replies/reading-13.json")), transition: false };
    let checked = book.check_with(ch(13).into(), options).unwrap().remove(0);
    assert_eq!((checked.report.verdict, checked.set_aside), (Verdict::Pass, vec![]));
    assert_eq!(book.finalize(ch(13).into(), false).unwrap().refusal, None);
    assert!(book.debts(None).unwrap().iter().all(|debt| debt.status == DebtStatus::Paid));
}
