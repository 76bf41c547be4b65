//! The pull dashboard and quick tagging.

use fumai_book::story::pull::{AttentionLead, HookTag};
use fumai_book::story::reading::{HookKind, Strength};
use fumai_book::text::ChapterRange;

use crate::serial::{CROSSING, ENDING, chapter_path, reading};
use crate::support::{TestBook, ch};

const CRISIS: Option<HookTag> = Some(HookTag { kind: HookKind::Crisis, strength: Strength::Strong });

#[test]
fn an_empty_book_has_nothing_to_show() {
    let board = TestBook::new("修仙", &[]).pull_board().unwrap();
    assert!(board.chapters.is_empty() && board.attention.is_empty());
}

#[test]
fn guesses_stay_off_the_chart() {
    let book = TestBook::serial("修仙", 2);
    book.try_finalize(1);
    let board = book.pull_board().unwrap();
    assert_eq!((board.scores, board.payoffs, board.hooks), (vec![None; 2], vec![None; 2], vec![None; 2]));
    assert_eq!((board.untagged, board.hookless), (vec![ch(1), ch(2)], vec![]));
    assert_eq!(board.attention[0].lead, AttentionLead::Tagging);
    let ending = book.ending_to_tag(ch(1)).unwrap();
    assert!(ending.passage.ends_with(ENDING));
    assert!(book.read(&chapter_path(1)).contains(&format!("{}{}", ending.lead_in, ending.passage)));
}

#[test]
fn a_tag_shows_on_drafts_and_unreviewed_records_and_reviews_nothing() {
    let mut book = TestBook::serial("修仙", 5);
    book.try_finalize(1);
    for (number, hook) in [(1, CRISIS), (2, CRISIS), (3, CRISIS), (4, None)] {
        book.tag_ending(ch(number), hook).unwrap();
    }
    let board = book.pull_board().unwrap();
    assert_eq!(board.hooks[..4], [Some(HookKind::Crisis), Some(HookKind::Crisis), Some(HookKind::Crisis), None]);
    assert_eq!((&board.hookless[..], &board.untagged[..]), (&[ch(4)][..], &[ch(5)][..]));
    assert_eq!(board.runs.iter().map(|run| run.chapters).collect::<Vec<_>>(), [ChapterRange(ch(1), ch(3))]);
    assert_eq!(board.attention[0].lead, AttentionLead::Chapter { chapter: ch(3) });
    assert!(board.scores.iter().chain(&board.payoffs).all(Option::is_none));
    assert!(book.chapters().unwrap().iter().all(|row| !row.reviewed));
    book.reopen_without_index();
    assert_eq!(book.pull_board().unwrap(), board);
}

#[test]
fn a_tag_lasts_as_long_as_its_passage() {
    let book = TestBook::serial("修仙", 2);
    book.tag_ending(ch(1), CRISIS).unwrap();
    book.tag_ending(ch(2), None).unwrap();
    for (old, new, untagged) in
        [("\n\n", "\n\n天黑了。\n", 0), (ENDING, "大家都睡了。", 2), ("大家都睡了。", ENDING, 0)]
    {
        (1..=2).for_each(|number| book.replace(number, old, new));
        book.refresh().unwrap();
        assert_eq!(book.pull_board().unwrap().untagged.len(), untagged, "after {new}");
    }
    book.undo().unwrap();
    assert_eq!(book.pull_board().unwrap().untagged, [ch(2)]);
}

#[test]
fn the_check_counts_tagged_endings_in_a_run() {
    let book = TestBook::serial("修仙", 4);
    book.tag_ending(ch(2), CRISIS).unwrap();
    book.tag_ending(ch(3), CRISIS).unwrap();
    assert_eq!(book.read_as(4, reading(4, 1)).overall_score, 85);
}

#[test]
fn a_record_keeps_its_minimum_and_shows_when_it_failed_or_is_stale() {
    let book = TestBook::serial("爽文", 3);
    book.read_as(1, reading(1, 1));
    book.try_finalize(1);
    let mut aimless = reading(2, 2);
    (aimless["conflict"], aimless["reasons"]) = (false.into(), serde_json::json!({"conflict": "只是渡河"}));
    book.read_as(2, aimless);
    book.finalize(ch(2).into(), true).unwrap();
    book.replace(1, CROSSING, "船靠了岸。");
    book.write("book.toml", book.read("book.toml").replace("爽文", "修仙").replace("shuangwen", "xianxia"));
    book.refresh().unwrap();
    let board = book.pull_board().unwrap();
    assert_eq!((board.payoffs, board.payoffs_wanted), (vec![Some(1), Some(2), None], vec![2, 2, 1]));
    assert_eq!((board.scores[0], board.failed, board.stale), (Some(80), vec![ch(2)], vec![ch(1)]));
    let leads: Vec<_> = board.attention.iter().map(|item| item.lead).collect();
    assert_eq!(leads[..2], [2, 1].map(|number| AttentionLead::Chapter { chapter: ch(number) }));
}

#[test]
fn a_lapse_that_can_still_be_mended_comes_before_one_that_is_finalized() {
    let book = TestBook::serial("修仙", 2);
    book.read_as(1, reading(1, 0));
    book.try_finalize(1);
    book.read_as(2, reading(2, 0));
    let attention = book.pull_board().unwrap().attention;
    let findings: Vec<_> = attention.iter().map(|item| item.finding.zh.as_str()).collect();
    assert_eq!(findings, ["第2章兑现还不够", "第1章80分，是近来最低的"]);
}

#[test]
fn a_character_appears_under_any_of_their_names() {
    let book = TestBook::serial("修仙", 4);
    book.replace(2, "周萤", "阿萤");
    book.replace(3, "周萤", "艄公");
    let people = book.appearances().unwrap();
    assert_eq!(people.iter().map(|person| &person.name).collect::<Vec<_>>(), ["周萤"]);
    assert_eq!(people[0].stretches, [ChapterRange(ch(1), ch(2)), ChapterRange(ch(4), ch(4))]);
}
