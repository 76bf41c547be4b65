//! Runs against a service that lets some chapters down.

use std::sync::{Arc, Mutex};

use fumai_book::{CheckOptions, ModelStep, RunChapterState as State, RunKind, RunModels, RunView};

use super::runs::{gist, library, request, resume, start};
use super::*;
use crate::moving_in::{answer, chapter_path};

/// Of a book made by [`TestBook::unread`]: the chapters whose prose a prompt ends with.
fn asked_about(request: &Seen) -> Vec<u32> {
    let prompt = request.prompt();
    let number = |text: &str| text.split(['号', '章']).next()?.parse().ok();
    match prompt.rsplit_once("<chapter>").filter(|_| prompt.contains("next_chapter_reason")) {
        Some((_, prose)) => prose.split_once("到了").and_then(|(_, rest)| number(rest)).into_iter().collect(),
        None => prompt.lines().filter_map(|line| number(line.strip_prefix("# 第")?)).collect(),
    }
}

/// What a good model says to a reading, a step of verifying or a batch of moving in.
fn good_reply(request: &Seen) -> String {
    match (request.prompt(), &asked_about(request)[..]) {
        (prompt, [n]) if prompt.contains("next_chapter_reason") => {
            let hook = json!({"type": "悬念钩", "strength": "strong", "quote": format!("捡到{n}枚铜钱")});
            let claims = [json!({"quote": format!("到了{n}号渡口"), "seek": "周萤 渡口"})];
            json!({"hook": hook, "summary": format!("周萤到了{n}号渡口。"), "claims": &claims[..usize::from(n % 3 == 0)]}).to_string()
        }
        (prompt, _) if prompt.contains("contradictions") => r#"{"contradictions": []}"#.into(),
        (prompt, _) if prompt.contains("digests") || prompt.contains("\"chapters\"") => answer(prompt),
        _ => r#"{"claims": []}"#.into(),
    }
}

fn filtering(chapter: u32) -> Mock {
    Mock::answering(move |request| match asked_about(request).contains(&chapter) {
        true => Answer::ending("", "content_filter"),
        false => Answer::says(&good_reply(request)),
    })
}

fn passed_over(view: &RunView) -> Vec<(u32, ModelStep, &str)> {
    let rows = view.chapters.iter().filter_map(|row| Some((row.chapter.0, row.passed_over.as_ref()?)));
    rows.map(|(chapter, passed)| (chapter, passed.step, passed.cause.code.as_str())).collect()
}

fn times_sent_alone(mock: &Mock, chapter: u32) -> usize {
    mock.requests().iter().filter(|request| asked_about(request) == [chapter]).count()
}

#[tokio::test]
async fn a_filtered_chapter_is_passed_over_and_sent_again_only_if_something_has_changed() {
    for (kind, step) in [(RunKind::Read, ModelStep::Reading), (RunKind::Remember, ModelStep::Remembering)] {
        let (mut book, mock) = (TestBook::unread(7), filtering(3));
        let view = start(&book, kind, SpendingCap::default(), model(&mock)).await.unwrap();
        assert_eq!((view.finished, passed_over(&view)), (true, vec![(3, step, "model_filtered")]));
        assert_eq!(view.chapters.iter().filter(|row| row.state == State::Read).count(), 6);
        assert!(!view.has_passed().unwrap());

        book.reopen_without_index();
        resume(&book, &mock).await;
        assert_eq!(times_sent_alone(&mock, 3), 1);
        book.resume_run(SpendingCap::default(), true, &library(&book, model(&mock)), &quiet()).await.unwrap();
        assert_eq!(times_sent_alone(&mock, 3), 2);
        book.write(&chapter_path(3), book.read(&chapter_path(3)) + "改过了。\n");
        resume(&book, &mock).await;
        assert_eq!(times_sent_alone(&mock, 3), 3);
        assert_eq!(passed_over(&resume(&book, &filtering(0)).await), [], "another service is tried");
    }
}

#[tokio::test]
async fn a_chapter_that_was_passed_over_follows_a_renumbering_and_is_settled_by_paste() {
    let (book, mock) = (TestBook::unread(3), filtering(2));
    start(&book, RunKind::Read, SpendingCap::default(), model(&mock)).await.unwrap();
    book.insert_chapter(ch(1), "楔").unwrap();
    assert_eq!(passed_over(&book.last_run().unwrap().unwrap()), [(3, ModelStep::Reading, "model_filtered")]);
    let pasted = good_reply(&mock.requests()[1]);
    book.check_with(ch(3).into(), CheckOptions { readings: Some(&pasted), transition: false }).unwrap();
    assert_eq!(gist(&book.last_run().unwrap().unwrap()), ("", vec![State::Read; 3]));
}

#[tokio::test]
async fn a_reply_that_might_be_better_next_time_is_asked_for_three_times_at_most() {
    for (bad, code, tries) in [
        (Answer::cut("{\"summary\": \"周"), "model_cut", 3),
        (Answer::says(""), "model_empty", 3),
        (Answer::says("{\"summary\": \"周萤"), "reading_cut_off", 3),
        (Answer::says("抱歉，我无法协助完成这个请求。"), "reply_refusal", 1),
        (Answer::ending("{\"summary\"", "length"), "model_length", 1),
    ] {
        let book = TestBook::unread(2);
        let mock = Mock::answering(move |request| match asked_about(request)[..] {
            [1] => bad.clone(),
            _ => Answer::says(&good_reply(request)),
        });
        let view = start(&book, RunKind::Read, SpendingCap::default(), model(&mock)).await.unwrap();
        assert_eq!((passed_over(&view), times_sent_alone(&mock, 1)), (vec![(1, ModelStep::Reading, code)], tries));
        assert_eq!(gist(&view), ("", vec![State::PassedOver, State::Read]));
    }
}

#[tokio::test]
async fn five_bad_chapters_in_a_row_stop_a_run_and_a_resume_goes_on_after_them() {
    let (book, mock) = (TestBook::unread(8), Mock::start([Answer::status(400, r#"{"error": "at host.example"}"#)]));
    let view = start(&book, RunKind::Verify, SpendingCap::default(), model(&mock)).await.unwrap();
    assert_eq!((gist(&view).0, passed_over(&view).len()), ("run_failing", 5));
    assert!(book.snapshot().values().all(|file| !String::from_utf8_lossy(file).contains("host.example")));
    let view = resume(&book, &mock).await;
    assert_eq!((view.finished, passed_over(&view).len()), (true, 7));
}

#[tokio::test]
async fn drafting_waits_for_a_chapter_that_it_could_not_write_but_goes_on_after_one_that_is_written() {
    let book = planned();
    book.write("正文/0005.txt", "第5章\n\n周萤上了船。\n");
    book.write("大纲/章节规划.md", format!("{PLANS}\n## 第6章 归途\n周萤带着灯回到渡口。\n"));
    let mock = Mock::answering(|request| match request.prompt() {
        _ if is_reading(request) => Answer::says(&reading("周萤过了河。", true)),
        prompt if prompt.contains("水下有人敲船底") && !prompt.contains("带着灯") && !prompt.contains("点灯的人") => {
            Answer::ending("", "content_filter")
        }
        _ => Answer::says(DRAFT),
    });
    let view = start(&book, RunKind::Draft, SpendingCap::default(), model(&mock)).await.unwrap();
    assert_eq!(gist(&view), ("run_held", vec![State::PassedOver, State::Waiting, State::Waiting, State::Read]));
    assert_eq!((gist(&resume(&book, &mock).await).0, mock.requests().len()), ("run_held", 3));

    book.paste_draft(&order(2), DRAFT).unwrap();
    assert_eq!(gist(&book.last_run().unwrap().unwrap()).0, "run_freed");
    assert_eq!(gist(&resume(&book, &obliging()).await), ("", vec![State::Read; 4]));
}

#[tokio::test]
async fn a_draft_that_is_cut_is_continued_and_a_failed_reading_does_not_hold_up_the_next() {
    let filtered = Answer::ending("", "content_filter");
    let (draft, read) = (Answer::says(DRAFT), Answer::says(&reading("周萤过了河。", true)));
    let mock = Mock::start([
        Answer::cut("<novel>雾散了，"),
        draft.clone(),
        filtered,
        draft.clone(),
        read.clone(),
        draft,
        read,
    ]);
    let book = planned();
    let view = start(&book, RunKind::Draft, SpendingCap::default(), model(&mock)).await.unwrap();
    assert_eq!(gist(&view), ("", vec![State::Drafted, State::Read, State::Read]));
    assert_eq!(passed_over(&view), [(2, ModelStep::Reading, "model_filtered")]);
    assert!(book.read("正文/0002 夜渡.txt").contains("雾散了，船来了。"));
}

/// What the rough service has done, by its own count.
#[derive(Debug, Default)]
struct Ledger {
    filtered: u32,
    throttled: u32,
    stalled: u32,
    garbled: u32,
    answered: u32,
    /// The chapters that it filtered when they were sent alone.
    refused: Vec<u32>,
}

/// One call in so many goes wrong: it filters, throttles, stalls and garbles in turn.
fn rough(seed: u64, one_in: u64) -> (Mock, Arc<Mutex<Ledger>>) {
    let ledger = Arc::new(Mutex::new(Ledger::default()));
    let (own, mut state) = (Arc::clone(&ledger), seed);
    let mock = Mock::answering(move |request| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let mut ledger = own.lock().unwrap();
        let good = good_reply(request);
        let half: String = good.chars().take(good.chars().count() / 2).collect();
        let troubles = ledger.filtered + ledger.throttled + ledger.stalled + ledger.garbled;
        let (count, answer) = match ((state >> 33) % one_in, troubles % 4) {
            (0, 0) => {
                ledger
                    .refused
                    .extend(Some(asked_about(request)).filter(|asked| asked.len() == 1).into_iter().flatten());
                (&mut ledger.filtered, Answer::ending("", "content_filter"))
            }
            (0, 1) => (&mut ledger.throttled, Answer::status(429, "{}")),
            (0, 2) => (&mut ledger.stalled, Answer::stalling(&half)),
            (0, _) => (&mut ledger.garbled, Answer::says(&half)),
            _ => (&mut ledger.answered, Answer::says(&good)),
        };
        *count += 1;
        answer
    });
    (mock, ledger)
}

async fn rough_run(kind: RunKind, chapters: u32, seed: u64, one_in: u64) {
    let (book, (mock, ledger)) = (TestBook::unread(chapters), rough(seed, one_in));
    let models = RunModels { drafting: None, reading: model(&mock) };
    let cap = book.estimate_run(&request(kind, SpendingCap::default()), None, Some(&models.reading)).unwrap().cap;
    let timeouts = Timeouts { silence: Duration::from_secs(1), ..hurried() };
    let view = book.start_run(&request(kind, cap), &models, &quiet().with_timeouts(timeouts)).await.unwrap();

    let ledger = ledger.lock().unwrap();
    let passed = passed_over(&view);
    println!("{kind:?}: {ledger:?}\n  passed over: {passed:?}\n  {:?}", view.spent);
    assert!([ledger.filtered, ledger.throttled, ledger.stalled, ledger.garbled].iter().all(|count| *count > 0));
    assert_eq!((view.finished, &view.stop), (true, &None));
    let unread = view.chapters.iter().filter(|row| row.state != State::Read).map(|row| row.chapter.0);
    assert_eq!(unread.collect::<Vec<_>>(), ledger.refused);
    assert!(
        ledger
            .refused
            .iter()
            .all(|own| passed.iter().any(|(chapter, _, code)| (chapter, *code) == (own, "model_filtered")))
    );

    let (total, reported) = (book.usage().unwrap().total, ledger.filtered + ledger.garbled + ledger.answered);
    assert_eq!((total.calls, total.unknown), (reported + ledger.stalled, ledger.stalled));
    assert_eq!((total.input, total.cached, total.output), (reported * 100, reported * 40, reported * 20));
    assert_eq!((view.spent.calls, view.spent.estimated_tokens), (total.calls, total.estimated_tokens));
}

#[tokio::test]
async fn catching_up_ends_by_itself_on_a_rough_service() {
    rough_run(RunKind::Read, 20, 1, 4).await;
}

#[tokio::test]
async fn moving_in_ends_by_itself_on_a_rough_service() {
    rough_run(RunKind::Remember, 40, 1, 3).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn four_hundred_chapters_on_a_rough_service() {
    for kind in [RunKind::Read, RunKind::Remember] {
        rough_run(kind, 400, 7, 10).await;
    }
}
