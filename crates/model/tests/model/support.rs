use std::time::Duration;

use fumai_model::{Backend, CallKind, Cancel, Client, Completion, ModelProfile, Request, Sign, Timeouts, Usage};

pub const KEY: &str = "sk-0123456789abcdefghij";
pub const PROMPT: &str = "写第十三章";
pub const USAGE: Usage = Usage { input: Some(100), cached: Some(40), output: Some(20) };

pub fn profile(backend: Backend, url: &str) -> ModelProfile {
    ModelProfile { backend, base_url: url.to_owned(), model: "qwen-max".to_owned(), ..ModelProfile::default() }
}

pub fn client(backend: Backend, url: &str) -> Client {
    client_of(profile(backend, url))
}

pub fn client_of(profile: ModelProfile) -> Client {
    let timeouts = Timeouts { minute: Duration::from_millis(30), ..Timeouts::default() };
    Client::with_key(profile, Some(KEY)).unwrap().with_timeouts(timeouts)
}

pub fn request() -> Request<'static> {
    Request { prompt: PROMPT, schema: None, kind: CallKind::Writing, expected: 3000, ceiling: None }
}

pub fn reading() -> Request<'static> {
    let schema = Some(serde_json::json!({ "type": "object" }));
    Request { prompt: "给出 JSON", schema, kind: CallKind::Reading, ..request() }
}

pub async fn ask(client: &Client) -> Completion {
    ask_for(client, request()).await
}

/// What is streamed must add up to what is returned.
pub async fn ask_for(client: &Client, request: Request<'_>) -> Completion {
    let mut streamed = String::new();
    let mut follow = |sign: Sign| match sign {
        Sign::Text(text) => streamed.push_str(text),
        Sign::Withdrawn => streamed.clear(),
        Sign::Thinking(_) | Sign::Waiting(_) => {}
    };
    let completion = client.complete(request, &Cancel::default(), &mut follow).await;
    assert_eq!(streamed, completion.text);
    completion
}

/// The text and the fault's code, or `ok`.
pub fn gist(completion: &Completion) -> (&str, &str) {
    (&completion.text, completion.fault.as_ref().map_or("ok", |fault| &fault.code))
}
