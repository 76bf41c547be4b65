//! Gemini's generated content.

use serde_json::{Value, json};

use super::protocol::{Protocol, count};
use super::terms::Terms;
use super::transcript::Transcript;
use crate::error::Trouble;
use crate::{JsonMode, Usage};

pub struct Gemini;

impl Protocol for Gemini {
    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        key.map(|key| ("x-goog-api-key", key.to_owned())).into_iter().collect()
    }

    fn body(&self, terms: &Terms) -> Value {
        let mut config = json!({ "maxOutputTokens": terms.limit() });
        let mode = terms.json_mode();
        if mode != JsonMode::Prompt {
            config["responseMimeType"] = json!("application/json");
        }
        if mode == JsonMode::Schema {
            config["responseJsonSchema"] = json!(terms.request.schema);
        }
        json!({ "contents": [{ "role": "user", "parts": [{ "text": terms.request.prompt }] }], "generationConfig": config })
    }

    fn read(&self, event: &Value, transcript: &mut Transcript) {
        let candidate = &event["candidates"][0];
        for part in candidate["content"]["parts"].as_array().into_iter().flatten() {
            if part["thought"] == true {
                transcript.reasoning(&part["text"]);
            } else {
                transcript.text(&part["text"]);
            }
        }
        transcript.finish(&candidate["finishReason"]);
        if event["promptFeedback"]["blockReason"].is_string() {
            transcript.ending = Some(Err(Trouble::Filtered.into()));
        }
        if let Some(usage) = event.get("usageMetadata") {
            if count([&usage["thoughtsTokenCount"]]) > Some(0) {
                transcript.note_reasoning();
            }
            transcript.usage = Usage {
                input: count([&usage["promptTokenCount"]]),
                cached: count([&usage["cachedContentTokenCount"]]),
                output: count([&usage["candidatesTokenCount"], &usage["thoughtsTokenCount"]]),
            };
        }
    }

    fn models(&self, list: &Value) -> Option<Vec<String>> {
        let writes = |model: &&Value| {
            model["supportedGenerationMethods"].as_array().is_none_or(|all| all.contains(&json!("generateContent")))
        };
        let names = list["models"].as_array()?.iter().filter(writes).filter_map(|model| model["name"].as_str());
        Some(names.map(|name| name.trim_start_matches("models/").to_owned()).collect())
    }
}
