//! JSON that a model wrote: any key may be missing, go by another name or hold another type.

use fumai_story::replay::Value;
use fumai_text::{ChapterNumber, chapter_ref};
use serde_json::Value as Json;

pub trait Loose {
    /// The value of the first of `keys` that is not null or empty. Spaces separate keys, and `a/b` is `b` within `a`.
    fn at(&self, keys: &str) -> &Json;

    fn text(&self, keys: &str) -> String {
        Value::from(self.at(keys).clone()).to_string()
    }

    /// The tool writes 0 for no chapter.
    fn chapter(&self, keys: &str) -> Option<ChapterNumber> {
        keys.split(' ').find_map(|key| chapter_ref::first(&self.text(key)).filter(|chapter| chapter.0 > 0))
    }

    /// A list's items or a map's values.
    fn items(&self, keys: &str) -> Vec<&Json> {
        match self.at(keys) {
            Json::Array(items) => items.iter().collect(),
            Json::Object(map) => map.values().collect(),
            _ => Vec::new(),
        }
    }

    fn entries(&self, keys: &str) -> impl Iterator<Item = (&String, &Json)> {
        self.at(keys).as_object().into_iter().flatten()
    }

    fn texts(&self, keys: &str) -> Vec<String> {
        self.items(keys).into_iter().map(|item| item.text("")).filter(|text| !text.is_empty()).collect()
    }

    fn is_set(&self, keys: &str) -> bool {
        matches!(self.text(keys).as_str(), "1" | "是" | "true")
    }
}

impl Loose for Json {
    fn at(&self, keys: &str) -> &Json {
        let found = keys.split(' ').map(|key| key.split_terminator('/').fold(self, |json, part| &json[part]));
        found.into_iter().find(|json| !json.is_null() && *json != "").unwrap_or(&Json::Null)
    }
}
