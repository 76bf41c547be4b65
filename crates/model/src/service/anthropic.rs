//! Anthropic's messages.

use serde_json::{Value, json};

use super::protocol::{Protocol, chat_body, count};
use super::terms::Terms;
use super::transcript::Transcript;

pub struct Anthropic;

impl Protocol for Anthropic {
    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        let key = key.map(|key| ("x-api-key", key.to_owned()));
        key.into_iter().chain([("anthropic-version", "2023-06-01".to_owned())]).collect()
    }

    /// JSON is asked for by the prompt alone: the service takes only closed schemas with few optional fields.
    fn body(&self, terms: &Terms) -> Value {
        let mut body = chat_body(terms);
        body["max_tokens"] = json!(terms.limit());
        body
    }

    fn read(&self, event: &Value, transcript: &mut Transcript) {
        if event["content_block"]["type"] == "thinking" {
            transcript.note_reasoning();
        }
        let delta = &event["delta"];
        transcript.reasoning(&delta["thinking"]);
        transcript.text(&delta["text"]);
        transcript.finish(&delta["stop_reason"]);
        // The first event's output count is a placeholder, so only the last one's is taken.
        transcript.usage.output = count([&event["usage"]["output_tokens"]]).or(transcript.usage.output);
        let usage = event.get("usage").unwrap_or(&event["message"]["usage"]);
        if usage["input_tokens"].is_number() {
            let cached = &usage["cache_read_input_tokens"];
            let input = count([&usage["input_tokens"], cached, &usage["cache_creation_input_tokens"]]);
            transcript.usage.input = input.max(transcript.usage.input);
            transcript.usage.cached = count([cached]).or(transcript.usage.cached);
        }
    }
}
