//! The JSON files under 记录: read with their line on failure, rewritten with the fields this version does not know.

use fumai_text::{Result, phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::error::Category;

use crate::error::BookError;
use crate::store::BookPath;

pub(crate) fn parse<T: DeserializeOwned>(path: &BookPath, text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let detail = error.to_string();
        let detail = detail.rsplit_once(" at line ").map_or(detail.as_str(), |(detail, _)| detail);
        let cause = match error.classify() {
            Category::Eof => phrase!("内容是空的或不完整", "it is empty or cut off"),
            Category::Data => phrase!("有一项缺失或写法不对（{detail}）", "{detail}"),
            Category::Syntax | Category::Io => phrase!("这里的格式乱了", "{detail}"),
        };
        BookError::Unparsable { path: path.clone(), line: u32::try_from(error.line()).ok(), cause }.into()
    })
}

/// The text of a file that holds `value`, and held `old`. When nothing differs, that is `old` itself.
pub(crate) fn rewrite<T: Serialize + DeserializeOwned>(old: Option<&str>, value: &T) -> String {
    let mut new = to_json(value);
    if let Some((old, raw)) = old.and_then(|old| Some((old, serde_json::from_str::<Value>(old).ok()?)))
        && let Ok(known) = T::deserialize(&raw)
    {
        let known = to_json(&known);
        if known == new {
            return old.to_owned();
        }
        keep_unknown(&raw, &known, &mut new);
    }
    format!("{new:#}\n")
}

pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("the book's own types have only string keys")
}

/// Copies into `new` what `raw` has beyond `known`, the part of it that was understood.
fn keep_unknown(raw: &Value, known: &Value, new: &mut Value) {
    match (raw, known, new) {
        (Value::Object(raw), Value::Object(known), Value::Object(new)) => {
            for (key, value) in raw {
                match (known.get(key), new.get_mut(key)) {
                    (Some(known), Some(new)) => keep_unknown(value, known, new),
                    (None, None) => drop(new.insert(key.clone(), value.clone())),
                    _ => {}
                }
            }
        }
        (Value::Array(raw), Value::Array(known), Value::Array(new)) => {
            // An item is followed by its content or, if only its values changed, by its place.
            let twins: Vec<_> = known.iter().map(|item| new.iter().position(|other| other == item)).collect();
            let same_length = known.len() == new.len();
            for (place, twin) in twins.iter().enumerate().take(raw.len()) {
                if let Some(twin) = twin.or((same_length && !twins.contains(&Some(place))).then_some(place)) {
                    keep_unknown(&raw[place], &known[place], &mut new[twin]);
                }
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use fumai_story::annotations::Annotations;
    use serde_json::json;

    use super::*;

    #[test]
    fn unknown_fields_survive_at_any_depth() {
        let old = json!({"mood": "雨", "marks": {"colour": 3}, "evidence": [
            {"question": "conflict", "quote": "甲"}, {"question": "progress", "quote": "乙", "page": 2}]});
        let mut annotations: Annotations = serde_json::from_value(old.clone()).unwrap();
        assert_eq!(rewrite(Some(&old.to_string()), &annotations), old.to_string());
        annotations.evidence.remove(0);
        let new: Value = serde_json::from_str(&rewrite(Some(&old.to_string()), &annotations)).unwrap();
        assert_eq!((&new["mood"], &new["marks"]["colour"]), (&json!("雨"), &json!(3)));
        assert_eq!(new["evidence"], json!([old["evidence"][1]]));
    }
}
