//! The JSON files under 记录: read with their line on failure, rewritten with the fields this version does not know.

use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_json::{Map, Value};

use crate::storage::error::BookError;
use crate::storage::prelude::*;
use crate::storage::store::BookPath;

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

/// `base` with the changes of both its revisions, field by field and item by item. `None` if they disagree.
pub(crate) fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let [base, ours, theirs] = [base, ours, theirs].map(|text| serde_json::from_str::<Value>(text).ok());
    let merged = merge_values(&base?, &ours?, &theirs?)?;
    Some(format!("{:#}\n", if merged.is_null() { Value::Object(Map::new()) } else { merged }))
}

/// A missing field is null here, and reads the same as an empty one.
fn merge_values(base: &Value, ours: &Value, theirs: &Value) -> Option<Value> {
    let alike = |one: &Value, other: &Value| one == other || is_empty(one) && is_empty(other);
    match ours {
        _ if alike(base, theirs) || alike(ours, theirs) => Some(ours.clone()),
        _ if alike(base, ours) => Some(theirs.clone()),
        Value::Object(own) => {
            let mut merged = Map::new();
            for key in own.keys().chain(theirs.as_object().into_iter().flat_map(Map::keys)) {
                let value = merge_values(&base[key], &ours[key], &theirs[key])?;
                if !value.is_null() || own.get(key).is_some_and(Value::is_null) {
                    merged.insert(key.clone(), value);
                }
            }
            Some(merged.into())
        }
        Value::Array(own) => {
            let [base, theirs] = [base, theirs].map(|list| list.as_array().map_or(&[][..], Vec::as_slice));
            let mut merged = own.clone();
            for removed in base.iter().filter(|item| !theirs.contains(item)) {
                merged.remove(merged.iter().position(|item| item == removed)?);
            }
            for (place, added) in
                theirs.iter().enumerate().filter(|(_, item)| !base.contains(item) && !own.contains(item))
            {
                merged.insert(place.min(merged.len()), added.clone());
            }
            Some(merged.into())
        }
        _ => None,
    }
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(yes) => !yes,
        Value::Number(_) => false,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_empty),
    }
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
    use fumai_story::record::Annotations;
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
