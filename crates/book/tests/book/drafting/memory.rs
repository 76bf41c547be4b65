//! Moving in and verifying, by a service.

use fumai_book::{RunKind, RunModels, RunRequest, RunView};

use super::*;
use crate::moving_in::answer;
use crate::verifying::{EARLIER, SLIP, claims, slipped, verdict};

async fn run(book: &TestBook, kind: RunKind, mock: &Mock) -> RunView {
    let request = RunRequest { kind, range: None, length: None, cap: SpendingCap::default() };
    book.start_run(&request, &RunModels { drafting: None, reading: model(mock) }, &quiet()).await.unwrap()
}

fn verifier() -> Mock {
    Mock::answering(|request| match request.prompt() {
        prompt if prompt.contains("contradictions") => Answer::says(&verdict(&[EARLIER])),
        prompt if prompt.contains(SLIP) => Answer::says(&json!({"summary": "抬手。", "claims": claims()}).to_string()),
        _ => Answer::says(r#"{"claims": []}"#),
    })
}

#[tokio::test]
async fn one_run_moves_in_though_every_reply_is_cut_off() {
    let book = TestBook::unread(12);
    let mock = Mock::answering(|request| {
        let whole = answer(request.prompt());
        let third = whole.match_indices("{\"chapter\"").nth(2);
        third.map_or_else(|| Answer::says(&whole), |(at, _)| Answer::ending(&whole[..at + 5], "length"))
    });
    assert!(run(&book, RunKind::Remember, &mock).await.finished);
    let moved = book.moving_in().unwrap();
    assert_eq!((moved.remembered, moved.digests_due, mock.requests().len()), (12, 0, 6));
}

#[tokio::test]
async fn a_chapter_that_the_model_refuses_is_named_and_does_not_hold_up_the_rest() {
    let book = TestBook::unread(9);
    let mock = Mock::answering(|request| match request.prompt() {
        prompt if prompt.contains("# 第3章") => Answer::says("抱歉，我无法处理。"),
        prompt => Answer::says(&answer(prompt)),
    });
    let view = run(&book, RunKind::Remember, &mock).await;
    assert_eq!(view.chapters[2].passed_over.as_ref().unwrap().cause.code, "reply_refusal");
    assert_eq!(book.moving_in().unwrap().waiting, [ch(3).into()]);
}

#[tokio::test]
async fn a_model_that_never_answers_to_the_point_is_not_asked_about_every_chapter() {
    let (book, mock) = (TestBook::unread(30), Mock::answering(|_| Answer::says("你好！")));
    assert_eq!(run(&book, RunKind::Remember, &mock).await.stop.unwrap().code, "run_failing");
    assert!(mock.requests().iter().all(|request| !request.prompt().contains("# 第11章")));
}

#[tokio::test]
async fn a_reading_goes_on_to_verify_its_claims() {
    let (book, mock) = (slipped(), verifier());
    let spent = book.read_chapter(ch(11), &model(&mock), SpendingCap::default(), &quiet()).await.unwrap();
    assert_eq!((spent.calls, book.contradictions().unwrap().chapters.len()), (2, 1));
}

#[tokio::test]
async fn a_run_verifies_the_whole_book_and_pays_for_nothing_twice() {
    let (book, mock) = (slipped(), verifier());
    let view = run(&book, RunKind::Verify, &mock).await;
    assert_eq!(view.chapters.iter().filter(|row| row.issues > 0).map(|row| row.chapter).collect::<Vec<_>>(), [ch(11)]);
    run(&book, RunKind::Verify, &mock).await;
    let board = book.contradictions().unwrap();
    assert_eq!((board.verified, board.total, board.next, mock.requests().len()), (11, 11, None, 12));
}

#[tokio::test]
async fn a_comparison_that_is_of_no_use_leaves_the_reading_filed_and_the_claims_waiting() {
    let book = slipped();
    let mock = Mock::answering(|request| match request.prompt() {
        prompt if prompt.contains("contradictions") => Answer::says("没有发现矛盾。"),
        _ => Answer::says(&json!({"summary": "抬手。", "claims": claims()}).to_string()),
    });
    let request =
        RunRequest { kind: RunKind::Read, range: Some(ch(11).into()), length: None, cap: SpendingCap::default() };
    let view = book.start_run(&request, &RunModels { drafting: None, reading: model(&mock) }, &quiet()).await.unwrap();
    let step = view.chapters[0].passed_over.as_ref().map(|passed| passed.step);
    assert_eq!((view.finished, step), (true, Some(fumai_book::ModelStep::Verifying)));
    assert_eq!(book.slips(ch(11)).unwrap().verified, Some(fumai_book::story::record::VerifyStage::Listed));
}
