//! OpenAI's chat completions, as most services speak them.

use serde_json::{Value, json};

use super::protocol::{Protocol, chat_body, count};
use super::terms::Terms;
use super::transcript::Transcript;
use crate::{JsonMode, Usage};

pub struct Openai;

impl Protocol for Openai {
    fn body(&self, terms: &Terms) -> Value {
        let mut body = chat_body(terms);
        body["stream_options"] = json!({ "include_usage": true });
        body[terms.limit_name()] = json!(terms.limit());
        body["response_format"] = match terms.json_mode() {
            JsonMode::Schema => {
                json!({ "type": "json_schema", "json_schema": { "name": "reply", "schema": terms.request.schema } })
            }
            JsonMode::Object => json!({ "type": "json_object" }),
            JsonMode::Prompt => return body,
        };
        body
    }

    fn read(&self, event: &Value, transcript: &mut Transcript) {
        let choice = &event["choices"][0];
        // A relay may ignore `stream` and send the whole message.
        let said = choice.get("delta").unwrap_or(&choice["message"]);
        transcript.reasoning(&said["reasoning_content"]);
        transcript.reasoning(&said["reasoning"]);
        transcript.text(&said["content"]);
        transcript.finish(&choice["finish_reason"]);
        // Kimi puts usage in the choice. It and DeepSeek have their own names for the cached count.
        if let Some(usage) = [&event["usage"], &choice["usage"]].into_iter().find(|usage| usage.is_object()) {
            let cached = [
                &usage["prompt_tokens_details"]["cached_tokens"],
                &usage["prompt_cache_hit_tokens"],
                &usage["cached_tokens"],
            ];
            if count([&usage["completion_tokens_details"]["reasoning_tokens"]]) > Some(0) {
                transcript.note_reasoning();
            }
            transcript.usage = Usage {
                input: count([&usage["prompt_tokens"]]),
                cached: cached.into_iter().find_map(|cached| count([cached])),
                output: count([&usage["completion_tokens"]]),
            };
        }
    }
}
