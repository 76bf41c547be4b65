//! Ollama's own chat. Its OpenAI-compatible one silently cuts a long prompt.

use serde_json::{Value, json};

use super::protocol::{Protocol, chat_body, count, names};
use super::terms::Terms;
use super::transcript::Transcript;
use crate::{JsonMode, Usage};

/// A context of another size reloads the model, so sizes go in steps.
const CONTEXT_STEP: usize = 8192;

pub struct Ollama;

impl Protocol for Ollama {
    fn body(&self, terms: &Terms) -> Value {
        // Small vocabularies spend up to two tokens on a Chinese character.
        let needed = 2 * terms.request.prompt.chars().count() + terms.limit() as usize;
        let mut body = chat_body(terms);
        body["truncate"] = json!(false);
        body["options"] = json!({ "num_ctx": needed.next_multiple_of(CONTEXT_STEP), "num_predict": terms.limit() });
        body["format"] = match terms.json_mode() {
            JsonMode::Schema => json!(terms.request.schema),
            JsonMode::Object => json!("json"),
            JsonMode::Prompt => return body,
        };
        body
    }

    fn read(&self, event: &Value, transcript: &mut Transcript) {
        transcript.reasoning(&event["message"]["thinking"]);
        transcript.text(&event["message"]["content"]);
        if event["done"] == true {
            transcript.finish(event.get("done_reason").unwrap_or(&json!("stop")));
            let (input, output) = (count([&event["prompt_eval_count"]]), count([&event["eval_count"]]));
            transcript.usage = Usage { input, cached: None, output };
        }
    }

    fn models(&self, list: &Value) -> Option<Vec<String>> {
        names(&list["models"], "name")
    }
}
