//! Estimates and caps, and what is left of a call that never ended.

use std::sync::{Arc, Mutex};

use fumai_book::model::{Backend, Thinking};
use fumai_book::{ModelActivity, ModelProgress, RunKind, RunModels, RunRequest};
use serde_json::Value;
use tokio::sync::Notify;

use super::mock::Then;
use super::runs::{gist, library, request, resume, start};
use super::*;
use crate::moving_in::{memory, reply};

fn thought(text: &str) -> Value {
    json!({"choices": [{"index": 0, "delta": {"reasoning_content": text}}]})
}

fn thinking_for_ever() -> Answer {
    Answer { then: Then::Stall, ..Answer::events([thought(&"想".repeat(8000))]) }
}

fn tokens(most: u32) -> SpendingCap {
    SpendingCap { tokens: Some(most), money: None }
}

/// Drops the work where it stands, as a kill would, once it has been at this activity for a second.
async fn kill<T>(activity: ModelActivity, work: impl AsyncFnOnce(&Job) -> T) {
    let (reached, first) = (Arc::new(Notify::new()), Mutex::new(None));
    let notice = Arc::clone(&reached);
    let job = Job::new(move |progress| {
        if progress.activity == activity && *first.lock().unwrap().get_or_insert(progress.seconds) < progress.seconds {
            notice.notify_one();
        }
    });
    tokio::select! {
        _ = work(&job) => panic!("the call ended"),
        () = reached.notified() => {}
    }
}

#[tokio::test]
async fn estimates_and_caps_count_reasoning() {
    let (book, mock) = (planned(), obliging());
    let (plain, thinking) = (model(&mock), ModelProfile { thinking: Thinking::Always, ..model(&mock) });
    let all = request(RunKind::Draft, SpendingCap::default());
    let [without, with] = [&plain, &thinking].map(|model| book.estimate_run(&all, Some(model), Some(model)).unwrap());
    assert_eq!((without.reasoning, with.reasoning, with.output - without.output), (0, 54_000, 54_000));
    assert!(with.cap.money > without.cap.money && without.cap.money > Some(without.costs[0].amount));

    let cap = tokens(book.prompt_for(&order(2)).unwrap().tokens * 2 + 3000);
    assert_eq!(book.draft_chapter(&order(2), &thinking, cap, &quiet()).await.unwrap_err().code, "run_cap");
    book.draft_chapter(&order(2), &plain, cap, &quiet()).await.unwrap();
    assert_eq!((mock.requests().len(), &mock.requests()[0].body["max_tokens"]), (1, &json!(3000)));
}

#[tokio::test]
async fn a_reply_ends_at_the_cap_whether_or_not_the_service_heeds_its_limit() {
    let long = "船来了。".repeat(200);
    let usage = json!({"choices": [], "usage": {"prompt_tokens": 900, "completion_tokens": 500}});
    for answer in [Answer::stalling(&long), Answer::events([mock::delta(&long), mock::finish("length"), usage])] {
        let (book, mock) = (planned(), Mock::start([answer]));
        let cap = tokens(book.prompt_for(&order(2)).unwrap().tokens * 2 + 500);
        let view = start(&book, RunKind::Draft, cap, model(&mock)).await.unwrap();
        assert_eq!((gist(&view).0, mock.requests().len()), ("run_cap", 1));
        assert!(Some(view.spent.input + view.spent.output + view.spent.estimated_tokens) <= cap.tokens);
        assert_eq!(book.draft_candidates(ch(2)).unwrap()[0].text, long);

        let library = library(&book, model(&obliging()));
        let raised = book.cap_to_finish(&library).unwrap();
        assert!(raised.money.is_none() && book.resume_run(raised, false, &library, &quiet()).await.unwrap().finished);
    }
}

#[tokio::test]
async fn a_throttle_and_thinking_are_shown_and_a_call_stopped_while_thinking_counts_its_output() {
    let (book, mock) =
        (planned(), Mock::start([Answer::status(429, "{}").header("retry-after: 1"), thinking_for_ever()]));
    let (tell, mut told) = tokio::sync::mpsc::unbounded_channel::<ModelProgress>();
    let job = Job::new(move |progress| drop(tell.send(progress)));
    let mut seen = Vec::new();
    let watch = async {
        while seen.last() != Some(&ModelActivity::Thinking) {
            seen.push(told.recv().await.unwrap().activity);
        }
        job.cancel();
    };
    let (order, model) = (order(2), model(&mock));
    let (drafted, ()) = tokio::join!(book.draft_chapter(&order, &model, SpendingCap::default(), &job), watch);
    assert_eq!(drafted.unwrap_err().code, "model_cancelled");
    assert!(seen[0] == ModelActivity::Sent && seen.contains(&ModelActivity::Throttled), "{seen:?}");
    let usage = book.usage().unwrap();
    assert_eq!((usage.calls.len(), usage.calls[0].estimate.as_ref().unwrap().output), (1, 6000));
    assert!(usage.total.estimated_costs[0].amount > 12.0);
}

#[tokio::test]
async fn a_killed_draft_is_found_joined_to_what_it_continued_and_counted_once() {
    let (mut book, mock) =
        (planned(), Mock::start([Answer::cut("<novel>雾散了，"), Answer::stalling("<novel>船夫解开")]));
    let models = RunModels { drafting: Some(model(&mock)), reading: model(&mock) };
    let all = request(RunKind::Draft, SpendingCap::default());
    let work = async |job: &Job| {
        let onlooker = async {
            loop {
                assert_eq!(book.recover_calls(), [], "a call that is under way is left alone");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::join!(book.start_run(&all, &models, job), onlooker)
    };
    kill(ModelActivity::Answering, work).await;
    book.reopen();
    assert!(book.recover_calls()[0].en.contains("kept as a candidate"));
    assert_eq!(book.recover_calls(), []);
    let [candidate] = &book.draft_candidates(ch(2)).unwrap()[..] else { panic!() };
    assert_eq!(
        (&*candidate.text, &*candidate.incomplete.as_ref().unwrap().code),
        ("雾散了，船夫解开", "model_interrupted")
    );
    assert_eq!((book.usage().unwrap().total.unknown, book.last_run().unwrap().unwrap().spent.calls), (2, 2));
    assert!(resume(&book, &obliging()).await.finished);
    assert!(book.read("正文/0002 夜渡.txt").contains("雾散了，船夫解开船来了。"));
}

#[tokio::test]
async fn the_whole_chapters_of_a_killed_reply_are_remembered() {
    let whole = reply([memory(1), memory(2), memory(3)]);
    let (book, mock) =
        (TestBook::unread(5), Mock::start([Answer::stalling(&whole[..whole.rfind("\"facts").unwrap()])]));
    let (all, models) =
        (request(RunKind::Remember, SpendingCap::default()), RunModels { drafting: None, reading: model(&mock) });
    kill(ModelActivity::Answering, async |job| book.start_run(&all, &models, job).await).await;
    assert_eq!(book.recover_calls().len(), 1);
    assert_eq!((book.moving_in().unwrap().remembered, book.usage().unwrap().total.calls), (2, 1));
}

#[tokio::test]
async fn a_killed_reading_is_filed_if_it_is_whole_and_killed_thinking_is_counted() {
    let book = planned();
    book.write(FIRST, "第1章 渡口\n\n周萤上了船。\n");
    let whole = Answer::stalling(&reading("周萤过了河。", true));
    for (answer, activity, is_read) in
        [(thinking_for_ever(), ModelActivity::Thinking, false), (whole, ModelActivity::Answering, true)]
    {
        let model = model(&Mock::start([answer]));
        kill(activity, async |job| book.read_chapter(ch(1), &model, SpendingCap::default(), job).await).await;
        assert_eq!((book.recover_calls().len(), book.is_read_by_model(ch(1)).unwrap()), (1, is_read));
    }
    assert_eq!(book.usage().unwrap().calls[1].estimate.as_ref().unwrap().output, 6000);
}

#[tokio::test]
async fn a_killed_rewrite_waits_with_its_chapter() {
    let (book, mock) = (planned(), Mock::start([Answer::stalling("<novel>周萤立在渡口，")]));
    let request =
        serde_json::from_value(json!({"span": {"from": 0, "to": 8}, "instruction": "", "finding": ""})).unwrap();
    let model = model(&mock);
    kill(ModelActivity::Answering, async |job| book.edit_by_model(ch(1), &request, &model, job).await).await;
    assert_eq!(book.recover_calls().len(), 1);
    assert!(book.kept_rewrites(ch(1)).unwrap()[0].text.contains("周萤立在渡口，"));
}

#[tokio::test]
async fn a_call_through_opencode_needs_room_for_its_own_limit() {
    let book = planned();
    let base_url = book.outside("no-such-program").display().to_string();
    let model = ModelProfile { backend: Backend::Opencode, base_url, model: "a/b".into(), ..ModelProfile::default() };
    let one = RunRequest { range: Some(ch(2).into()), ..request(RunKind::Draft, SpendingCap::default()) };
    let usual = book.estimate_run(&one, Some(&model), Some(&model)).unwrap().cap;
    for (cap, code) in [(tokens(30_000), "run_cap"), (usual, "model_no_program")] {
        assert_eq!(book.draft_chapter(&order(2), &model, cap, &quiet()).await.unwrap_err().code, code);
    }
}
