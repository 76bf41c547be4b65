use std::fs;
use std::sync::{Arc, OnceLock};

use fumai_book::text::offset::Span;
use fumai_book::{EditRequest, Job};

use super::*;

#[tokio::test]
async fn an_empty_chapter_is_written_and_undo_takes_back_all_but_the_usage() {
    let (book, mock) = (planned(), obliging());
    let prompt = book.prompt_for(&order(2)).unwrap();
    assert_eq!(draft(&book, &order(2), &mock).await.unwrap().candidate, None);
    assert_eq!(mock.requests()[0].prompt(), prompt.text);
    assert_eq!(book.read("正文/0002 夜渡.txt"), "第2章 夜渡\n\n船来了。\n周萤上了船。\n");
    assert!(book.read("记录/导入与生成.toml").contains("generated = 10"));
    assert!(book.reading_prompt(ch(2)).unwrap().text.contains("她离开了渡口"));

    book.undo().unwrap();
    assert_eq!(manuscript(&book).len(), 1);
    let spent = book.usage().unwrap().total;
    assert_eq!((spent.calls, spent.input, spent.cached, spent.output), (1, 100, 40, 20));
    assert!((spent.costs[0].amount - 0.104).abs() < 1e-9);
}

#[test]
fn over_text_a_draft_waits_and_accepting_it_keeps_the_heading_and_the_note() {
    let book = planned();
    let id = book.paste_draft(&order(1), DRAFT).unwrap().candidate.unwrap();
    let other = book.paste_draft(&order(1), "周萤在渡口等雨。").unwrap().candidate.unwrap();
    assert_eq!(book.read(FIRST), OWN);
    let diff = book.draft_candidate(ch(1), &other).unwrap().diff;
    assert_eq!((diff.removed, diff.added), (1, 1));

    book.discard_candidate(ch(1), &other).unwrap();
    book.accept_candidate(ch(1), &id).unwrap();
    assert_eq!(book.read(FIRST), OWN.replace("周萤在渡口等船。", "船来了。\r\n周萤上了船。"));
    assert_eq!(book.accept_candidate(ch(1), &id).unwrap_err().code, "candidate_missing");
    book.undo().unwrap();
    assert_eq!((book.read(FIRST), book.draft_candidates(ch(1)).unwrap().len()), (OWN.into(), 1));
}

#[test]
fn a_paste_of_the_prompt_is_refused_and_half_a_reply_is_incomplete() {
    let book = planned();
    let prompt = book.prompt_for(&order(2)).unwrap().text;
    assert_eq!(book.paste_draft(&order(2), &prompt).unwrap_err().code, "prompt_pasted");
    assert!(book.paste_draft(&order(2), "<novel>船来了。周萤").unwrap().incomplete.is_some());
    assert_eq!(manuscript(&book).len(), 1);
}

#[tokio::test]
async fn a_partial_draft_is_kept_aside_and_can_be_continued() {
    let begun = "<novel>船来了。\n周萤上</no";
    for (answer, code, rest) in [
        (Answer::ending(begun, "length"), "model_length", "了船。"),
        (Answer::ending(begun, "content_filter"), "model_filtered", "周萤上了船。"),
        (Answer::cut(begun), "model_cut", DRAFT),
    ] {
        let (book, mock) = (planned(), Mock::start([answer, Answer::says(rest)]));
        let drafted = draft(&book, &order(2), &mock).await.unwrap();
        assert_eq!((drafted.incomplete.unwrap().code.as_str(), mock.requests().len()), (code, 1));
        assert_eq!((book.read(FIRST), manuscript(&book).len()), (OWN.into(), 1));

        draft(&book, &DraftOrder { continues: drafted.candidate, ..order(2) }, &mock).await.unwrap();
        assert!(mock.requests()[1].prompt().contains("周萤上\n</written>"));
        assert!(book.read("正文/0002 夜渡.txt").ends_with("\n\n船来了。\n周萤上了船。\n"), "{code}");
        assert_eq!(book.draft_candidates(ch(2)).unwrap(), []);
    }
}

#[tokio::test]
async fn a_cancelled_draft_keeps_what_was_shown_and_its_usage_is_unknown() {
    let (book, mock) = (planned(), Mock::start([Answer::stalling("<novel>船来了。")]));
    let job = Arc::new(OnceLock::<Job>::new());
    let own = Arc::clone(&job);
    let job =
        job.get_or_init(|| Job::new(move |shown| own.get().filter(|_| !shown.text.is_empty()).map_or((), Job::cancel)));
    let drafted = book.draft_chapter(&order(1), &model(&mock), SpendingCap::default(), job).await.unwrap();
    assert_eq!((drafted.incomplete.unwrap().code.as_str(), drafted.spent.unknown), ("model_cancelled", 1));
    assert_eq!(book.draft_candidates(ch(1)).unwrap()[0].text, "船来了。");
    assert_eq!((book.read(FIRST), mock.requests().len()), (OWN.into(), 1));
}

#[tokio::test]
async fn a_call_that_brings_no_text_changes_nothing() {
    for (answer, code, requests) in [
        (Answer::says(""), "model_empty", 1),
        (Answer::ending("<think>想了很久", "length"), "model_thought_only", 1),
        (Answer::status(401, "{}"), "model_key_refused", 1),
        (Answer::status(402, "{}"), "model_no_balance", 1),
    ] {
        let (book, mock) = (planned(), Mock::start([answer]));
        assert_eq!(draft(&book, &order(1), &mock).await.unwrap_err().code, code);
        assert_eq!((book.read(FIRST), mock.requests().len()), (OWN.into(), requests), "{code}");
        assert_eq!(book.draft_candidates(ch(1)).unwrap(), []);
    }
}

#[tokio::test]
async fn text_that_appears_during_the_call_is_not_replaced() {
    let book = planned();
    let path = book.path("正文/0002 夜渡.txt");
    let mock =
        Mock::answering(move |_| fs::write(&path, "第2章 夜渡\n\n我自己写。\n").map(|()| Answer::says(DRAFT)).unwrap());
    assert!(draft(&book, &order(2), &mock).await.unwrap().candidate.is_some());
    assert_eq!(book.read("正文/0002 夜渡.txt"), "第2章 夜渡\n\n我自己写。\n");
}

#[tokio::test]
async fn drafts_candidates_and_usage_follow_a_shift_even_during_the_call() {
    let book = planned();
    draft(&book, &order(1), &obliging()).await.unwrap();
    let shared = book.book.clone();
    let mock = Mock::answering(move |_| shared.insert_chapter(ch(1), "楔").map(|_| Answer::says(DRAFT)).unwrap());
    assert_eq!(draft(&book, &order(2), &mock).await.unwrap().chapter, ch(3));
    assert!(book.read("正文/0003 夜渡.txt").contains("船来了。"));
    assert_eq!(book.draft_candidates(ch(2)).unwrap().len(), 1);

    let used = || book.usage().unwrap().chapters.iter().map(|row| row.chapter).collect::<Vec<_>>();
    book.delete_chapter(ch(2)).unwrap();
    assert_eq!((used(), book.draft_candidates(ch(2)).unwrap()), (vec![None, Some(ch(2))], vec![]));
    book.undo().unwrap();
    assert_eq!(used(), [Some(ch(2)), Some(ch(3))]);
    assert_eq!(book.doctor().unwrap(), []);
}

#[tokio::test]
async fn an_edit_is_a_diff_and_writes_nothing() {
    let (book, mock) = (planned(), Mock::start([Answer::says("<novel>周萤在渡口候船。</novel>")]));
    let request = EditRequest { span: Span { from: 0, to: 9 }, ..EditRequest::default() };
    let edited = book.edit_by_model(ch(1), &request, &model(&mock), &quiet()).await.unwrap();
    assert_eq!((edited.text.as_str(), edited.diff.removed, edited.diff.added), ("周萤在渡口候船。\n", 1, 1));
    assert_eq!(book.paste_edit(ch(1), &request, "周萤在渡口候船。").unwrap().diff, edited.diff);
    assert_eq!(book.read(FIRST), OWN);
}
