//! `tests/books/v1` is a book as version 1 wrote it. Every later version must open it whole, so never edit it.

use std::fs;
use std::path::{Path, PathBuf};

use fumai_book::story::check::Verdict;
use fumai_book::story::documents::threads::ThreadStatus;
use fumai_book::story::ledger::ContractStatus;
use fumai_book::story::prep::ForecastFactor;
use fumai_book::story::reading::{HookKind, LeakRisk, Opening, PayoffKind};
use fumai_book::text::ChapterRange;
use fumai_book::{Book, Stage, Versioned};
use tempfile::TempDir;

use crate::support::{ch, snapshot};

fn original() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/books/v1")
}

fn open_copy() -> (Book, TempDir) {
    open_files(snapshot(&original()))
}

fn open_files(files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> (Book, TempDir) {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let copy = folder.path().join(path);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    (Book::open(folder.path()).unwrap(), folder)
}

#[test]
fn every_file_is_understood() {
    let (book, _folder) = open_copy();
    let status = book.status().unwrap();
    assert_eq!(status.problems, []);
    assert_eq!((status.title.as_str(), status.genre.as_str(), status.published), ("失物招领", "mystery", Some(ch(1))));
    assert_eq!((status.targets.chapter_length, status.targets.daily_length), (800, 1600));

    let chapters = book.chapters().unwrap();
    let rows: Vec<_> = chapters.iter().map(|row| (row.title.as_str(), row.stage, row.length, row.verdict)).collect();
    let expected = [
        ("楔子", Stage::Published, 31, None),
        ("红伞", Stage::Finalized, 61, Some(Verdict::Pass)),
        ("夜班", Stage::Finalized, 63, Some(Verdict::Conditional)),
        ("番外 老邝的茶缸", Stage::Draft, 23, None),
        ("司机", Stage::Finalized, 45, Some(Verdict::Pass)),
        ("失主", Stage::Draft, 40, None),
        ("上车", Stage::Planned, 0, None),
    ];
    assert_eq!(rows, expected);
    assert_eq!(chapters[1].volume.as_deref(), Some("第01卷 末班车"));
    assert!(book.open_chapter(chapters[1].key).unwrap().body.contains("多谢捧场"));

    let documents = book.documents().unwrap();
    assert_eq!(documents.iter().filter(|document| document.length > 0).count(), 6);
    assert_eq!(book.plan(ch(5).into()).unwrap().instruction, "全章不出车厢。");
    assert_eq!(book.corrections().unwrap()[0].remedy, "只认行李");
    assert_eq!(book.storylines().unwrap()[1].members, ["陆平"]);
}

#[test]
fn the_story_replays_as_it_did() {
    let (book, _folder) = open_copy();
    let state = |name: &str, at| {
        let characters = book.characters(Some(ch(at))).unwrap();
        let fields = &characters.iter().find(|character| character.name == name).unwrap().fields;
        let mut pairs: Vec<_> = fields.iter().map(|field| format!("{}={}", field.field, field.value)).collect();
        pairs.sort();
        pairs.join(" ")
    };
    assert_eq!(state("岑小禾", 1), "持有=钥匙、登记簿 身份=夜班员 零钱=50");
    assert_eq!(state("岑小禾", 4), "位置=桥头 持有=钥匙 身份=夜班员 零钱=38");
    assert_eq!(state("陆平", 2), "");
    assert_eq!(state("陆平", 3), "位置=桥头 情感=害怕 状态=不肯开车");

    let statuses: Vec<_> = book.threads(None).unwrap().iter().map(|thread| thread.status).collect();
    assert_eq!(statuses, [ThreadStatus::Resolved, ThreadStatus::Abandoned, ThreadStatus::Planned]);
}

#[test]
fn contracts_and_amendments_give_the_same_ledger() {
    let (book, _folder) = open_copy();
    let debts = book.debts(None).unwrap();
    let rows = debts.iter().map(|debt| (debt.contract_status, debt.balance.decimal(), debt.due_chapter.0));
    let expected = [
        (ContractStatus::Pending, 0.96, 6),
        (ContractStatus::Fulfilled, 0.0, 4),
        (ContractStatus::Cancelled, 0.0, 4),
        (ContractStatus::Lapsed, 0.0, 5),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn the_authors_decisions_still_hold() {
    let (book, _folder) = open_copy();
    let review = |number| book.review(ch(number)).unwrap();

    let first = review(1);
    assert_eq!(first.report.metrics.micropayoffs, [PayoffKind::Resource]);
    assert_eq!((first.note.as_str(), first.summary_is_authors, first.report.issues.len()), ("别忘了钥匙", true, 1));

    let second = review(2).report;
    assert_eq!((second.overall_score, second.pass), (50, true));

    let third = review(3);
    let metrics = third.report.metrics;
    assert_eq!((metrics.hook_type, metrics.opening), (Some(HookKind::Choice), Some(Opening::Action)));
    assert_eq!(metrics.micropayoffs, [PayoffKind::Information]);
    assert!(metrics.is_transition && third.cuts_away);
    assert_eq!((third.summary.storyline_id.as_str(), third.summary.leak_risk), ("bus", LeakRisk::Low));

    let fourth = review(4);
    assert!(fourth.has_pending_reading && fourth.outdated.is_none());
    assert_eq!(fourth.report.metrics.micropayoffs, [PayoffKind::Clue, PayoffKind::Emotion]);
    assert_eq!(fourth.profile.payback_window, 2);
}

#[test]
fn opening_and_asking_rewrite_nothing() {
    let (book, folder) = open_copy();
    book.refresh().unwrap();
    book.status().unwrap();
    for number in 0..=4 {
        book.prep(ch(number + 1)).unwrap();
        book.review(ch(number)).unwrap();
    }
    assert_eq!(snapshot(folder.path()), snapshot(&original()));
}

#[test]
fn a_revised_chapter_is_finalized_again_and_unknown_fields_stay() {
    let (book, folder) = open_copy();
    let chapter = folder.path().join("正文/第01卷 末班车/0001 红伞.txt");
    fs::write(&chapter, fs::read_to_string(&chapter).unwrap().replace("老邝说", "老邝头也不抬")).unwrap();
    book.accept_reading(ch(1)).unwrap();
    book.flip_forecast_factor(ch(1), ForecastFactor::NewWorld, true).unwrap();
    book.finalize(ChapterRange(ch(1), ch(4)), false).unwrap();
    assert_eq!(book.status().unwrap().last_finalized, Some(ch(4)));
    for (path, field) in [("记录/0001.json", "reviewed_with"), ("记录/批注/0001.json", "colour")] {
        let [now, before] = [folder.path(), &original()].map(|root| fs::read_to_string(root.join(path)).unwrap());
        assert!(now != before && now.contains(field), "{path}");
    }
}

/// `tests/books/v1-history` was imported, had 船 replaced, lost chapter 2, gained a chapter 1, and had that undone.
#[test]
fn its_history_is_still_read_and_undone() {
    let original = original().with_file_name("v1-history");
    let history =
        snapshot(&original.join(".fumai")).into_iter().map(|(path, bytes)| (Path::new(".fumai").join(path), bytes));
    let (book, _folder) = open_files(snapshot(&original).into_iter().chain(history));
    let changes = book.recent_changes().unwrap();
    let listed: Vec<_> = changes.iter().map(|change| (change.cause.label.en.as_str(), change.undone)).collect();
    let replacing = "Replace “船” with “舟”";
    assert_eq!(
        listed,
        [("Insert chapter 1", true), ("Delete chapter 2", false), (replacing, false), ("Import", false)]
    );
    assert_eq!(book.versions(&Versioned::Chapter(ch(1).into())).unwrap().len(), 2);

    book.add_chapter().unwrap();
    book.bring_back(&book.deleted().unwrap()[0].id).unwrap();
    book.revert(&changes[2].id).unwrap();
    let titles: Vec<_> = book.chapters().unwrap().into_iter().map(|row| row.title).collect();
    assert_eq!(titles, ["渡口", "夜雾", "上岸", ""]);
    assert_eq!(book.open_chapter(ch(2).into()).unwrap().body.trim(), "船在雾里打转。");
}
