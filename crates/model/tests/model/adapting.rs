//! Settings that give way, and the pace after a throttle.

use std::time::{Duration, Instant};

use fumai_model::{Backend, Cancel, Client, JsonMode, ModelProfile, Request, Sign, Timeouts, Usage};
use serde_json::{Value, json};

use crate::mock::{Answer, Mock, Seen, delta, finish};
use crate::support::{ask, ask_for, client, client_of, gist, profile, reading, request};

fn refusal(status: u16, message: &str) -> Answer {
    Answer::status(status, &json!({ "error": { "message": message } }).to_string())
}

fn in_json_mode(mock: &Mock) -> Client {
    client_of(ModelProfile { json_mode: JsonMode::Object, ..profile(Backend::Openai, &mock.url) })
}

fn sent(mock: &Mock, field: &str) -> Vec<Value> {
    mock.requests().iter().map(|request| request.body[field].clone()).collect()
}

#[tokio::test]
async fn a_named_ceiling_is_kept_and_a_limit_that_did_not_fit_is_lowered_for_that_call() {
    for (status, message, lowered, later) in [
        (400, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", 8192, 8192),
        (500, "max_tokens: 64000 > 32000, which is the maximum for qwen-max", 32_000, 32_000),
        (400, "maxOutputTokens is 64000 but the range is from 1 (inclusive) to 8193 (exclusive)", 8192, 8192),
        (400, "The maximum context length is 32768 tokens. You requested 73000 (9000 in messages)", 21_333, 64_000),
        (402, "This request requires more credits, or fewer max_tokens.", 21_333, 64_000),
        (429, "Request too large on tokens per min (TPM): Limit 30000, Requested 64009.", 21_333, 64_000),
    ] {
        let mock = Mock::start([refusal(status, message), Answer::says("船")]);
        for _ in 0..2 {
            assert_eq!(gist(&ask(&client(Backend::Openai, &mock.url)).await), ("船", "ok"));
        }
        assert_eq!(sent(&mock, "max_tokens"), [64_000, lowered, later], "{message}");
    }
}

#[tokio::test]
async fn a_relay_may_want_the_limits_new_name() {
    let renamed = refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.");
    let mock = Mock::start([renamed, Answer::says("船")]);
    ask(&client(Backend::Openai, &mock.url)).await;
    assert_eq!(sent(&mock, "max_completion_tokens"), [Value::Null, json!(64_000)]);
}

#[tokio::test]
async fn the_authors_limit_and_the_cap_are_not_exceeded() {
    let mock = Mock::start([Answer::says("船")]);
    let client = client_of(ModelProfile { output_limit: Some(5000), ..profile(Backend::Openai, &mock.url) });
    for ceiling in [None, Some(9000), Some(4000)] {
        ask_for(&client, Request { ceiling, ..request() }).await;
    }
    assert_eq!(sent(&mock, "max_tokens"), [5000, 5000, 4000]);
}

#[tokio::test]
async fn a_refusal_that_names_nothing_costs_only_the_setting_at_fault() {
    type Check = fn(&Seen) -> bool;
    let settings: [Check; 3] = [
        |request| request.body["response_format"].is_object(),
        |request| request.body["max_tokens"] == 64_000,
        |request| request.body["reasoning_effort"] == "none",
    ];
    for (place, is_refused) in settings.into_iter().enumerate() {
        let mock = Mock::answering(
            move |request| if is_refused(request) { refusal(400, "参数有误") } else { Answer::says("{}") },
        );
        assert_eq!(gist(&ask_for(&in_json_mode(&mock), reading()).await), ("{}", "ok"));
        let last = mock.requests().pop().unwrap();
        assert_eq!(settings.map(|is_sent| is_sent(&last)), [0, 1, 2].map(|other| other != place));
    }
}

#[tokio::test]
async fn settings_that_were_given_up_in_vain_are_sent_again() {
    let mock = Mock::answering(|request| match request.prompt() {
        "坏" => refusal(400, "参数有误"),
        _ => Answer::says("船"),
    });
    let client = client(Backend::Openai, &mock.url);
    let refused = ask_for(&client, Request { prompt: "坏", ..request() }).await;
    assert!(refused.is_turned_away && gist(&refused) == ("", "model_refused"));
    ask(&client).await;
    assert_eq!(sent(&mock, "reasoning_effort").pop().unwrap(), "none");
}

#[tokio::test]
async fn an_empty_reply_in_json_mode_is_asked_for_once_more_and_both_are_counted() {
    for (second, expected) in [("{}", ("{}", "ok")), ("", ("", "model_empty"))] {
        let mock = Mock::start([Answer::says(" \n"), Answer::says(second)]);
        let completion = ask_for(&in_json_mode(&mock), reading()).await;
        assert_eq!(gist(&completion), expected);
        assert_eq!(completion.usage, Usage { input: Some(200), cached: Some(80), output: Some(40) });
        assert_eq!(sent(&mock, "response_format"), [json!({ "type": "json_object" }), Value::Null]);
    }
    let mock = Mock::start([Answer::says(""), Answer::status(402, "")]);
    let completion = ask_for(&in_json_mode(&mock), reading()).await;
    assert!(!completion.is_turned_away && completion.usage.output == Some(20));
}

#[tokio::test]
async fn a_model_that_marks_reasoning_only_by_a_closing_tag_shows_it_once_at_most() {
    let whole = Answer::events([delta("想想</th"), delta("ink>\n船"), finish("stop")]);
    let mock = Mock::start([whole.clone(), whole, Answer::ending("想了很久", "length"), Answer::says("船来了")]);
    let client = client(Backend::Openai, &mock.url);
    assert_eq!(gist(&ask(&client).await), ("船", "ok"));
    let mut shown = String::new();
    let mut watch = |sign: Sign| shown += if let Sign::Text(text) = sign { text } else { "" };
    client.complete(request(), &Cancel::default(), &mut watch).await;
    assert_eq!(shown, "船");
    let cut = ask(&client).await;
    assert!(gist(&cut) == ("", "model_thought_only") && cut.reasoning > 0);
    assert_eq!(gist(&ask(&client).await), ("船来了", "ok"));
}

#[tokio::test]
async fn a_model_that_runs_on_is_stopped() {
    let endless = |piece: &str| Mock::start([Answer::events(vec![delta(piece); 1200])]);
    let completion = ask(&client(Backend::Openai, &endless(&"船".repeat(50)).url)).await;
    assert!(gist(&completion).1 == "model_length" && completion.text.chars().count() < 40_000);
    assert!(client(Backend::Openai, &endless("好").url).test().await.is_ok());
}

fn kimi(mock: &Mock, minute: Duration) -> Client {
    let profile = ModelProfile { preset: Some("kimi".into()), ..profile(Backend::Openai, &mock.url) };
    client_of(profile).with_timeouts(Timeouts { minute, ..Timeouts::default() })
}

#[tokio::test]
async fn three_calls_a_minute_are_kept_to_after_the_first_throttle() {
    let minute = Duration::from_millis(600);
    let mut taken: Vec<Instant> = Vec::new();
    let mock = Mock::answering(move |_| {
        if taken.iter().filter(|at| at.elapsed() < minute).count() == 3 {
            return refusal(429, "request reached organization max RPM: 3");
        }
        taken.push(Instant::now());
        Answer::says("船")
    });
    let call = async || gist(&ask(&kimi(&mock, minute)).await) == ("船", "ok");
    for _ in 0..3 {
        assert_eq!(tokio::join!(call(), call(), call()), (true, true, true));
    }
    assert!(mock.requests().len() <= 9 + 6, "{}", mock.requests().len());
}

#[tokio::test]
async fn nothing_waits_before_a_throttle_and_patience_ends() {
    let minute = Duration::from_millis(60);
    let mock = Mock::start([Answer::says("船"), Answer::says("船"), refusal(429, "Slow down")]);
    let mut waits = Vec::new();
    let mut codes = Vec::new();
    for call in 0..3 {
        let mut watch = |sign: Sign| waits.extend(matches!(sign, Sign::Waiting(_)).then_some(call));
        let completion = kimi(&mock, minute).complete(request(), &Cancel::default(), &mut watch).await;
        codes.push(gist(&completion).1.to_owned());
    }
    assert_eq!(codes, ["ok", "ok", "model_busy"]);
    assert!(!waits.is_empty() && waits.iter().all(|call| *call == 2) && mock.requests().len() <= 2 + 9);
}

#[tokio::test]
async fn a_call_that_is_stopped_while_it_waits_cost_nothing() {
    let (mock, cancel) = (Mock::start([refusal(429, "Slow down")]), Cancel::default());
    let completion = kimi(&mock, Duration::from_secs(60)).complete(request(), &cancel, &mut |_| cancel.cancel()).await;
    assert!(completion.is_turned_away && gist(&completion) == ("", "model_cancelled"));
}
