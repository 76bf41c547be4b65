use std::net::TcpListener;
use std::time::{Duration, Instant};

use fumai_model::{Backend, Cancel, Completion, Sign, Timeouts};
use serde_json::json;

use crate::mock::{Answer, Mock, Then, delta, finish};
use crate::support::{KEY, ask, client, gist, request};

async fn outcome(answers: impl IntoIterator<Item = Answer>) -> (Completion, usize) {
    let mock = Mock::start(answers);
    (ask(&client(Backend::Openai, &mock.url)).await, mock.requests().len())
}

#[tokio::test]
async fn only_a_busy_service_is_asked_again_as_it_was() {
    for (status, body, code, requests) in [
        (429, r#"{"error": {"message": "Slow down"}}"#, "model_busy", 7),
        (503, "<html>", "model_busy", 3),
        (429, r#"{"error": {"type": "exceeded_current_quota_error"}}"#, "model_no_balance", 1),
        (429, r#"{"error": {"code": "1113"}}"#, "model_no_balance", 1),
        (402, "", "model_no_balance", 1),
        (400, r#"{"error": {"code": "data_inspection_failed"}}"#, "model_filtered", 1),
        (400, r#"{"error": {"message": "Content Exists Risk"}}"#, "model_filtered", 1),
        (400, r#"{"error": {"code": "context_length_exceeded"}}"#, "model_prompt_too_long", 4),
        (400, r#"{"error": "no such format"}"#, "model_refused", 4),
        (401, "", "model_key_refused", 1),
        (404, "", "model_not_found", 1),
        (504, "", "model_timeout", 1),
        (200, "<html>", "model_not_understood", 1),
        (200, r#"{"error": {"message": "余额不足"}}"#, "model_no_balance", 1),
    ] {
        let (completion, made) = outcome([Answer::status(status, body)]).await;
        assert_eq!((gist(&completion), made), (("", code), requests), "{status} {body}");
    }
}

#[tokio::test]
async fn retry_after_is_waited_out_unless_it_is_long() {
    let busy = |wait| Answer::status(429, "").header(&format!("retry-after: {wait}"));
    let by_its_clock = busy("Fri, 31 Dec 2100 23:59:59 GMT").header("date: Fri, 31 Dec 2100 23:59:58 GMT");
    for (first, expected, least) in [
        (busy("1"), ("船", "ok"), 1),
        (by_its_clock, ("船", "ok"), 1),
        (busy("Sun, 06 Nov 1994 08:49:37 GMT"), ("船", "ok"), 0),
        (busy("3600"), ("", "model_busy"), 0),
        (busy("Fri, 31 Dec 2100 23:59:59 GMT"), ("", "model_busy"), 0),
    ] {
        let (mock, began) = (Mock::start([first, Answer::says("船")]), Instant::now());
        let client = client(Backend::Openai, &mock.url).with_timeouts(Timeouts::default());
        assert_eq!(gist(&ask(&client).await), expected);
        assert!(began.elapsed() >= Duration::from_secs(least));
    }
}

#[tokio::test]
async fn a_fault_inside_a_stream_keeps_the_text_before_it() {
    let after_text = |event| Answer::events([delta("船来"), event]);
    for (answer, code) in [
        (after_text(json!({ "error": { "code": "data_inspection_failed" } })), "model_filtered"),
        (after_text(json!({ "error": { "type": "overloaded_error" } })), "model_busy"),
        (after_text(json!({ "error": "upstream went away" })), "model_cut"),
        (Answer::cut("船来"), "model_cut"),
    ] {
        let (completion, requests) = outcome([answer]).await;
        assert_eq!((gist(&completion), requests), (("船来", code), 1));
    }
}

#[tokio::test]
async fn silence_and_endless_keep_alives_both_meet_a_deadline() {
    let short = Duration::from_secs(2);
    let endless = Answer { then: Then::KeepAlive, ..Answer::stalling("船来") };
    for (answer, timeouts, least) in [
        (Answer::stalling("船来"), Timeouts { silence: short, ..Timeouts::default() }, short),
        (endless, Timeouts { silence: short, whole_call: 2 * short, ..Timeouts::default() }, 2 * short),
    ] {
        let (mock, began) = (Mock::start([answer]), Instant::now());
        let completion = ask(&client(Backend::Openai, &mock.url).with_timeouts(timeouts)).await;
        assert_eq!((gist(&completion), mock.requests().len()), (("船来", "model_timeout"), 1));
        assert!(began.elapsed() >= least);
    }
}

#[tokio::test]
async fn cancelling_keeps_the_text_and_sends_nothing_more() {
    let (mock, cancel) = (Mock::start([Answer::stalling("船来")]), Cancel::default());
    let client = client(Backend::Openai, &mock.url);
    for text in ["船来", ""] {
        let completion = client.complete(request(), &cancel, &mut |_| cancel.cancel()).await;
        assert_eq!((gist(&completion), mock.requests().len()), ((text, "model_cancelled"), 1));
    }
}

#[tokio::test]
async fn reasoning_is_left_out_wherever_the_stream_is_split() {
    for (reply, reason, expected) in [
        ("<think>想 a<b</think>\n\n船<来>了<", "stop", ("船<来>了<", "ok")),
        ("船来了<think>再想", "length", ("船来了", "model_length")),
        ("<think>想了很久", "length", ("", "model_thought_only")),
        (" \n", "stop", ("", "model_empty")),
    ] {
        for size in [1, 3, 100] {
            let letters: Vec<_> = reply.chars().collect();
            let pieces = letters.chunks(size).map(|piece| delta(&String::from_iter(piece)));
            assert_eq!(gist(&outcome([Answer::events(pieces.chain([finish(reason)]))]).await.0), expected);
        }
    }
    let thought = json!({ "choices": [{ "delta": { "content": null, "reasoning_content": "想" } }] });
    assert_eq!(gist(&outcome([Answer::events([thought, finish("length")])]).await.0), ("", "model_thought_only"));
}

#[tokio::test]
async fn a_reply_that_is_not_streamed_is_read_too() {
    let whole = r#"{"choices": [{"message": {"content": "船"}, "finish_reason": "stop"}]}"#;
    assert_eq!(gist(&outcome([Answer::status(200, whole)]).await.0), ("船", "ok"));
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = Mock::start([Answer::says("船")]);
    let (completion, _) = outcome([Answer::status(307, "").header(&format!("location: {}", elsewhere.url))]).await;
    assert_eq!((gist(&completion), elsewhere.requests().len()), (("", "model_redirected"), 0));
}

#[tokio::test]
async fn an_echoed_key_is_hidden() {
    let echo = json!({ "error": { "message": format!("Wrong: {KEY}, {}… or sk-012****ghij", &KEY[..14]) } });
    for answer in [Answer::status(401, &echo.to_string()), Answer::events([echo])] {
        let mock = Mock::start([answer]);
        let client = client(Backend::Openai, &mock.url);
        let shown = format!("{:?} {:?} {:?}", ask(&client).await, client.models().await, client.test().await);
        assert!(shown.contains("Wrong") && !shown.contains("sk-0") && !shown.contains("ghij"), "{shown}");
    }
}

#[tokio::test]
async fn a_call_does_not_count_on_the_last_ones_connection() {
    let mock = Mock::start([Answer { then: Then::Linger, ..Answer::events([delta("船"), finish("stop")]) }]);
    let client = client(Backend::Openai, &mock.url);
    for _ in 0..3 {
        assert_eq!(gist(&ask(&client).await), ("船", "ok"));
    }
}

#[tokio::test]
async fn unattended_work_waits_for_a_server_that_is_gone_for_a_while() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let client = client(Backend::Openai, &format!("http://{address}"));
    assert_eq!(ask(&client).await.fault.unwrap().code, "model_unreachable");

    let mut mock = None;
    let mut come_back = |sign: Sign| {
        if matches!(sign, Sign::Waiting(_)) && mock.is_none() {
            mock = Some(Mock::on(TcpListener::bind(address).unwrap(), |_| Answer::says("船来了")));
        }
    };
    let completion = client.outlasting_outage(true).complete(request(), &Cancel::default(), &mut come_back).await;
    assert_eq!((completion.text.as_str(), completion.fault), ("船来了", None));
}
