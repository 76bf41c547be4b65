use std::time::Duration;

use fumai_model::{Backend, Cancel, Client, Completion, ModelProfile, Request, Timeouts, Usage};

pub const KEY: &str = "sk-0123456789abcdefghij";
pub const PROMPT: &str = "写第十三章";
pub const USAGE: Usage = Usage { input: Some(100), cached: Some(40), output: Some(20) };

pub fn profile(backend: Backend, url: &str) -> ModelProfile {
    ModelProfile { backend, base_url: url.to_owned(), model: "qwen-max".to_owned(), ..ModelProfile::default() }
}

pub fn client(backend: Backend, url: &str) -> Client {
    let timeouts = Timeouts { back_off: Duration::from_millis(1), ..Timeouts::default() };
    Client::with_key(profile(backend, url), Some(KEY)).unwrap().with_timeouts(timeouts)
}

pub fn request() -> Request<'static> {
    Request { prompt: PROMPT, schema: None }
}

/// What is streamed must add up to what is returned.
pub async fn ask(client: &Client) -> Completion {
    let mut streamed = String::new();
    let completion = client.complete(request(), &Cancel::default(), &mut |text| streamed.push_str(text)).await;
    assert_eq!(streamed, completion.text);
    completion
}

/// The text and the fault's code, or `ok`.
pub fn gist(completion: &Completion) -> (&str, &str) {
    (&completion.text, completion.fault.as_ref().map_or("ok", |fault| &fault.code))
}
