use fumai_book::{Library, RunChapterState as State, RunKind, RunModels, RunRequest, RunView};

use super::*;

pub fn request(kind: RunKind, cap: SpendingCap) -> RunRequest {
    RunRequest { kind, range: None, length: None, cap }
}

pub fn library(book: &TestBook, profile: ModelProfile) -> Library {
    let folder = tempfile::tempdir_in(book.outside("")).unwrap().keep();
    let library = Library::new(folder.clone(), folder);
    library.save_model(profile, None).unwrap();
    library
}

pub async fn start(book: &TestBook, kind: RunKind, cap: SpendingCap, profile: ModelProfile) -> Result<RunView> {
    book.start_run(&request(kind, cap), &RunModels::chosen(&library(book, profile), kind)?, &quiet()).await
}

pub async fn resume(book: &TestBook, mock: &Mock) -> RunView {
    book.resume_run(SpendingCap::default(), false, &library(book, model(mock)), &quiet()).await.unwrap()
}

pub fn gist(view: &RunView) -> (&str, Vec<State>) {
    (view.stop.as_ref().map_or("", |stop| &stop.code), view.chapters.iter().map(|row| row.state).collect())
}

#[tokio::test]
async fn each_chapter_is_read_before_the_next_is_drafted() {
    let (book, mock) = (planned(), obliging());
    let view = start(&book, RunKind::Draft, SpendingCap::default(), model(&mock)).await.unwrap();
    assert_eq!(gist(&view), ("", vec![State::Read; 3]));
    assert!(view.finished && view.chapters.iter().all(|row| row.verdict.is_some()));
    let requests = mock.requests();
    assert_eq!(requests.iter().map(is_reading).collect::<Vec<_>>(), [false, true].repeat(3));
    assert!(requests[1].prompt().contains("她离开了渡口") && requests[2].prompt().contains("周萤过了河。"));
    assert_eq!((book.read(FIRST), view.spent.calls), (OWN.into(), 6));
    book.dismiss_run().unwrap();
    assert_eq!(book.last_run().unwrap(), None);
}

#[tokio::test]
async fn a_run_stops_at_a_hard_violation_or_a_fault_and_resumes_after_a_restart() {
    for (answers, code, state, left) in [
        (vec![Answer::says(DRAFT), Answer::says(&reading("赶路。", false))], "run_violation", State::Read, 4),
        (vec![Answer::says(DRAFT), Answer::status(404, "{}")], "model_not_found", State::Drafted, 5),
        (vec![Answer::cut("<novel>船来"), Answer::status(402, "{}")], "model_no_balance", State::Candidate, 6),
    ] {
        let (mut book, mock, next) = (planned(), Mock::start(answers.clone()), obliging());
        start(&book, RunKind::Draft, SpendingCap::default(), model(&mock)).await.unwrap();
        book.reopen_without_index();
        assert_eq!(gist(&book.last_run().unwrap().unwrap()), (code, vec![state, State::Waiting, State::Waiting]));
        assert!(book.snapshot().values().all(|file| !String::from_utf8_lossy(file).contains("127.0.0.1")));

        assert_eq!(gist(&resume(&book, &next).await), ("", vec![State::Read; 3]));
        assert_eq!((mock.requests().len(), next.requests().len()), (answers.len(), left), "{code}");
    }
}

#[tokio::test]
async fn the_cap_is_checked_before_each_call_and_unknown_usage_counts_against_it() {
    let (book, silent) = (planned(), Mock::start([Answer::events([mock::delta(DRAFT), mock::finish("stop")])]));
    let unpriced = ModelProfile { prices: None, ..model(&silent) };
    let money = SpendingCap { money: Some(0.5), tokens: None };
    assert_eq!(start(&book, RunKind::Draft, money, unpriced).await.unwrap_err().code, "cap_unpriced");
    assert_eq!(gist(&start(&book, RunKind::Draft, money, model(&silent)).await.unwrap()).0, "run_cap");
    assert_eq!(silent.requests().len(), 0);

    let first = book.prompt_for(&order(2)).unwrap().tokens * 2 + 100;
    let (cap, library) = (SpendingCap { tokens: Some(first), money: None }, library(&book, model(&silent)));
    let request = request(RunKind::Draft, cap);
    let view = book.start_run(&request, &RunModels::chosen(&library, request.kind).unwrap(), &quiet()).await.unwrap();
    assert_eq!(gist(&view), ("run_cap", vec![State::Drafted, State::Waiting, State::Waiting]));
    assert_eq!(gist(&book.resume_run(cap, false, &library, &quiet()).await.unwrap()).0, "run_cap");
    assert_eq!(silent.requests().len(), 1);
}

#[tokio::test]
async fn catching_up_keeps_what_was_paid_for_and_never_reads_the_same_text_twice() {
    let book = planned();
    for number in 2..=7 {
        book.write(&format!("正文/000{number}.txt"), format!("第{number}章\n\n周萤上了船。这是第{number}夜。\n"));
    }
    let failing = Mock::answering(|request| match request.prompt().contains("这是第5夜。\n</chapter>") {
        true => Answer::status(401, "{}"),
        false => Answer::says(&reading("周萤过了河。", true)),
    });
    let all = request(RunKind::Read, SpendingCap::default());
    let estimate = book.estimate_run(&all, None, Some(&model(&failing))).unwrap();
    assert_eq!((estimate.chapters.len(), estimate.costs.len(), failing.requests().len()), (7, 1, 0));

    let view = start(&book, all.kind, all.cap, model(&failing)).await.unwrap();
    let waiting: Vec<_> =
        view.chapters.iter().filter(|row| row.state == State::Waiting).map(|row| row.chapter).collect();
    assert_eq!((gist(&view).0, waiting, failing.requests().len()), ("model_key_refused", vec![ch(5), ch(6), ch(7)], 5));

    let mock = obliging();
    assert!(resume(&book, &mock).await.finished);
    assert_eq!(mock.requests().len(), 3);
    book.write("正文/0003.txt", "第3章\n\n周萤上了船。改过了。\n");
    let estimate = book.estimate_run(&all, None, None).unwrap();
    assert_eq!((estimate.chapters, estimate.skipped), (vec![ch(3)], 6));
}
