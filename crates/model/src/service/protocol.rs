//! What differs from one web service to another.

use serde_json::{Value, json};

use super::terms::Terms;
use super::transcript::Transcript;

pub trait Protocol: Sync {
    fn headers(&self, key: Option<&str>) -> Vec<(&'static str, String)> {
        key.map(|key| ("authorization", format!("Bearer {key}"))).into_iter().collect()
    }

    /// It never sets a temperature, which some models refuse.
    fn body(&self, terms: &Terms) -> Value;

    /// Takes in one event of the stream.
    fn read(&self, event: &Value, transcript: &mut Transcript);

    fn models(&self, list: &Value) -> Option<Vec<String>> {
        names(&list["data"], "id")
    }
}

/// The start of a request's body, as every service but Gemini takes it.
pub fn chat_body(terms: &Terms) -> Value {
    json!({ "model": terms.profile.model, "messages": [{ "role": "user", "content": terms.request.prompt }], "stream": true })
}

/// Adds the fields of `more`, at any depth.
pub fn merge(body: &mut Value, more: &Value) {
    match more.as_object() {
        Some(fields) => fields.iter().for_each(|(name, value)| merge(&mut body[name], value)),
        None => *body = more.clone(),
    }
}

pub fn names(list: &Value, field: &str) -> Option<Vec<String>> {
    Some(list.as_array()?.iter().filter_map(|model| model[field].as_str()).map(str::to_owned).collect())
}

/// The sum of the counts that are there; unknown if none is.
pub fn count<const N: usize>(parts: [&Value; N]) -> Option<u32> {
    parts.into_iter().filter_map(|part| u32::try_from(part.as_u64()?).ok()).reduce(u32::saturating_add)
}
