use fumai_model::{Backend, Cancel, Client, JsonMode, ModelProfile, Request, Usage};
use serde_json::{Value, json};

use crate::mock::{Answer, Mock, Then, delta, finish};
use crate::support::{KEY, PROMPT, USAGE, ask, client, gist, profile, request};

const WEB: [Backend; 4] = [Backend::Openai, Backend::Anthropic, Backend::Gemini, Backend::Ollama];

/// Reasoning and 船来了。, and then an ending if a reason is given.
fn stream(backend: Backend, reason: Option<&str>) -> Answer {
    let usage = json!({ "input_tokens": 50, "cache_read_input_tokens": 40, "cache_creation_input_tokens": 10, "output_tokens": 1 });
    let parts = |parts| json!({ "candidates": [{ "content": { "parts": parts } }] });
    let mut events = match backend {
        Backend::Anthropic => vec![
            json!({ "type": "message_start", "message": { "usage": usage } }),
            json!({ "type": "content_block_delta", "delta": { "type": "thinking_delta", "thinking": "想" } }),
            json!({ "type": "content_block_delta", "delta": { "type": "text_delta", "text": "船来了。" } }),
            json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": { "output_tokens": 20 } }),
        ],
        Backend::Gemini => vec![
            parts(json!([{ "text": "想", "thought": true }, { "text": "船来" }])),
            parts(json!([{ "text": "了。" }])),
            json!({ "candidates": [{ "finishReason": reason }], "usageMetadata": {
                "promptTokenCount": 100, "cachedContentTokenCount": 40, "candidatesTokenCount": 15, "thoughtsTokenCount": 5 } }),
        ],
        Backend::Ollama => vec![
            json!({ "message": { "content": "", "thinking": "想" }, "done": false }),
            json!({ "message": { "content": "船来了。" }, "done": false }),
            json!({ "done": true, "done_reason": reason, "prompt_eval_count": 100, "eval_count": 20 }),
        ],
        _ => {
            return reason.map_or(Answer::events([delta("船来了。")]), |reason| Answer::ending("船来了。", reason));
        }
    };
    events.truncate(events.len() - usize::from(reason.is_none()));
    match backend {
        Backend::Ollama => {
            Answer::typed("application/x-ndjson", events.iter().map(|event| format!("{event}\n")).collect())
        }
        _ => Answer::events(events),
    }
}

#[tokio::test]
async fn each_protocol_sends_its_request_and_reads_text_and_usage() {
    for (backend, reason, path, header, limit) in [
        (Backend::Openai, "stop", "/chat/completions", "authorization: bearer", "/max_tokens"),
        (Backend::Anthropic, "end_turn", "/v1/messages", "x-api-key:", "/max_tokens"),
        (
            Backend::Gemini,
            "STOP",
            "/v1beta/models/qwen-max:streamGenerateContent?alt=sse",
            "x-goog-api-key:",
            "/generationConfig/maxOutputTokens",
        ),
        (Backend::Ollama, "stop", "/api/chat", "authorization: bearer", "/options/num_predict"),
    ] {
        let mock = Mock::start([stream(backend, Some(reason))]);
        let completion = ask(&client(backend, &mock.url)).await;
        assert_eq!(gist(&completion), ("船来了。", "ok"), "{backend:?}");
        assert_eq!(completion.usage, Usage { cached: USAGE.cached.filter(|_| backend != Backend::Ollama), ..USAGE });
        let [seen] = &mock.requests()[..] else { panic!("more than one request") };
        assert!(seen.path == path && seen.body.pointer(limit).and_then(Value::as_u64) >= Some(8192));
        assert!(seen.headers.contains(&format!("{header} {KEY}")));
        assert!(seen.body.to_string().contains(PROMPT) && !seen.body.to_string().contains("temperature"));
        assert!(backend == Backend::Gemini || seen.body["model"] == "qwen-max" && seen.prompt() == PROMPT);
    }
}

#[tokio::test]
async fn a_reply_that_falls_short_is_kept_and_not_asked_for_again() {
    let ends = [
        (Backend::Openai, "length", "model_length"),
        (Backend::Openai, "content_filter", "model_filtered"),
        (Backend::Openai, "sensitive", "model_filtered"),
        (Backend::Openai, "insufficient_system_resource", "model_cut"),
        (Backend::Anthropic, "max_tokens", "model_length"),
        (Backend::Anthropic, "refusal", "model_filtered"),
        (Backend::Gemini, "MAX_TOKENS", "model_length"),
        (Backend::Gemini, "PROHIBITED_CONTENT", "model_filtered"),
        (Backend::Ollama, "length", "model_length"),
    ];
    let ends = ends.map(|(backend, reason, code)| (backend, stream(backend, Some(reason)), code));
    let cuts = [Then::End, Then::HangUp]
        .map(|then| WEB.map(|backend| (backend, Answer { then, ..stream(backend, None) }, "model_cut")));
    for (backend, answer, code) in ends.into_iter().chain(cuts.into_iter().flatten()) {
        let mock = Mock::start([answer]);
        let completion = ask(&client(backend, &mock.url)).await;
        assert_eq!((gist(&completion), mock.requests().len()), (("船来了。", code), 1), "{backend:?}");
    }
}

#[tokio::test]
async fn gemini_may_block_the_prompt_itself() {
    let mock = Mock::start([Answer::events([json!({ "promptFeedback": { "blockReason": "OTHER" } })])]);
    assert_eq!(gist(&ask(&client(Backend::Gemini, &mock.url)).await), ("", "model_filtered"));
}

async fn sent(backend: Backend, json_mode: JsonMode, request: Request<'_>) -> Value {
    let mock = Mock::start([stream(backend, Some("stop"))]);
    let client = Client::new(ModelProfile { json_mode, ..profile(backend, &mock.url) }).unwrap();
    client.complete(request, &Cancel::default(), &mut |_| {}).await;
    mock.requests().remove(0).body
}

#[tokio::test]
async fn json_is_asked_for_in_the_profiles_mode_and_only_for_a_reading() {
    let schema = json!({ "type": "object" });
    for (backend, mode, place, expected) in [
        (Backend::Openai, JsonMode::Schema, "/response_format/json_schema/schema", Some(schema.clone())),
        (Backend::Openai, JsonMode::Object, "/response_format", Some(json!({ "type": "json_object" }))),
        (Backend::Openai, JsonMode::Prompt, "/response_format", None),
        (Backend::Gemini, JsonMode::Schema, "/generationConfig/responseJsonSchema", Some(schema.clone())),
        (Backend::Gemini, JsonMode::Object, "/generationConfig/responseMimeType", Some(json!("application/json"))),
        (Backend::Ollama, JsonMode::Schema, "/format", Some(schema.clone())),
    ] {
        let reading = sent(backend, mode, Request { schema: Some(schema.clone()), ..request() }).await;
        assert_eq!(reading.pointer(place), expected.as_ref());
        assert_eq!(sent(backend, mode, request()).await.pointer(place), None);
    }
}

#[tokio::test]
async fn ollama_is_given_room_for_the_whole_prompt() {
    let body = sent(Backend::Ollama, JsonMode::Prompt, Request { prompt: &"船".repeat(9000), ..request() }).await;
    assert!(body["truncate"] == false && body["options"]["num_ctx"].as_u64().unwrap() > 9000 + 8192);
}

#[tokio::test]
async fn cached_tokens_are_found_under_each_name_and_missing_usage_is_unknown() {
    let deepseek = json!({ "choices": [], "usage": { "prompt_tokens": 100, "prompt_cache_hit_tokens": 40, "completion_tokens": 20 } });
    let kimi =
        json!({ "choices": [{ "usage": { "prompt_tokens": 100, "cached_tokens": 40, "completion_tokens": 20 } }] });
    for (last, usage) in [(deepseek, USAGE), (kimi, USAGE), (json!({ "usage": null }), Usage::default())] {
        let mock = Mock::start([Answer::events([delta("船"), finish("stop"), last])]);
        let completion = ask(&client(Backend::Openai, &mock.url)).await;
        assert_eq!((gist(&completion), completion.usage), (("船", "ok"), usage));
    }
}

#[tokio::test]
async fn each_service_lists_its_models() {
    let gemini = r#"{"models": [{"name": "models/b"}, {"name": "models/a"}, {"name": "models/e", "supportedGenerationMethods": ["embedContent"]}]}"#;
    for (backend, path, list) in [
        (Backend::Openai, "/models", r#"{"data": [{"id": "b"}, {"id": "a"}]}"#),
        (Backend::Anthropic, "/v1/models?limit=1000", r#"{"data": [{"id": "b"}, {"id": "a"}]}"#),
        (Backend::Gemini, "/v1beta/models?pageSize=1000", gemini),
        (Backend::Ollama, "/api/tags", r#"{"models": [{"name": "b"}, {"name": "a"}]}"#),
    ] {
        let mock = Mock::start([Answer::status(200, list)]);
        assert_eq!(client(backend, &mock.url).models().await.unwrap(), ["a", "b"]);
        assert_eq!(mock.requests()[0].path, path);
    }
}
