//! A reading as a model, a paste or a file supplies it.

use serde_json::{Map, Value};

use super::{Aspect, CoolPointKind, Fact, HookKind, LeakRisk, Opening, PayoffKind, Reading, Strength};
use crate::documents::threads::Tier;
use crate::prelude::*;
use crate::record::Claim;
use crate::replay::Scope;

/// Any one of these makes an object a reading.
const TELLTALE_FIELDS: [&str; 10] = [
    "hook",
    "opening",
    "micropayoffs",
    "summary",
    "ops",
    "issues",
    "readable",
    "prev_hook_fulfilled",
    "progress",
    "conflict",
];

/// Set by the app alone, so that a reply cannot pass for the author's word.
const RESERVED_FIELDS: [&str; 5] = ["by", "standing", "subject", "replaced", "facts_sought"];

faults! {
    enum ReplyError {
        NoReading => "reading_absent",
            phrase!("这份内容里没有审读结果", "There is no reading in this text"),
            copy_again();
        CutOff => "reading_cut_off",
            phrase!("审读结果不完整，结尾被截断了", "The reading is cut off before its end"),
            copy_again();
        Malformed { line: usize, column: usize } => "reading_malformed",
            phrase!(
                "审读结果第{line}行第{column}列的格式有误",
                "The reading is malformed at line {line}, column {column}"
            ),
            copy_again();
        UnknownWord { field: &'static str, word: String, known: Phrase } => "reading_unknown_word",
            phrase!(
                "审读结果的 {field} 写的是“{word}”，可用的有：{known}",
                "The reading gives \"{word}\" for {field}; it must be one of: {known}";
                known
            ),
            copy_again();
        WrongShape(cause: String) => "reading_wrong_shape",
            phrase!("审读结果里有一项写法不对（{cause}）", "A part of the reading has the wrong form ({cause})"),
            copy_again();
    }
}

fn copy_again() -> Phrase {
    phrase!(
        "正文没有受影响。请重新生成或完整复制一次。",
        "The chapter is untouched. Produce or copy the reading again, whole."
    )
}

/// The last reading in `text`: a reply may repeat the prompt's example before it answers.
pub fn parse_reply(text: &str) -> Result<Reading> {
    parse_replies(text)?.pop().ok_or_else(|| ReplyError::NoReading.into())
}

/// Every reading in `text`, in order. Prose and code fences around them are passed over.
pub fn parse_replies(text: &str) -> Result<Vec<Reading>> {
    let mut readings = Vec::new();
    let mut at = 0;
    while let Some(start) = next_object(text, at) {
        let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Map<String, Value>>();
        match values.next() {
            Some(Ok(object)) if TELLTALE_FIELDS.iter().any(|field| object.contains_key(*field)) => {
                readings.push(from_object(object)?);
            }
            Some(Err(error)) if error.is_eof() => return Err(ReplyError::CutOff.into()),
            Some(Err(error)) => {
                let line = text[..start].matches('\n').count() + error.line();
                return Err(ReplyError::Malformed { line, column: error.column() }.into());
            }
            _ => {}
        }
        at = start + values.byte_offset();
    }
    if readings.is_empty() { Err(ReplyError::NoReading.into()) } else { Ok(readings) }
}

/// Where the next JSON object may begin.
pub fn next_object(text: &str, from: usize) -> Option<usize> {
    let braces = text[from..].match_indices('{').map(|(offset, _)| from + offset);
    braces.into_iter().find(|start| text[start + 1..].trim_start().starts_with('"'))
}

pub fn from_object(object: Map<String, Value>) -> Result<Reading> {
    let facts_sought = object.contains_key("facts");
    let mut reading = Value::Object(object);
    drop_nulls_and_reserved(&mut reading);
    macro_rules! respell {
        ($set:ident, $field:literal, $value:expr) => {
            respell($value, $field, |word| $set::parse(word).map($set::name), $set::ALL.iter().map(|word| word.name()))?
        };
    }
    respell!(HookKind, "hook.type", reading.pointer_mut("/hook/type"));
    respell!(Strength, "hook.strength", reading.pointer_mut("/hook/strength"));
    respell!(Opening, "opening", reading.get_mut("opening"));
    respell!(LeakRisk, "leak_risk", reading.get_mut("leak_risk"));
    for payoff in items(&mut reading, "micropayoffs") {
        respell!(PayoffKind, "micropayoffs.type", payoff.get_mut("type"));
    }
    for point in items(&mut reading, "cool_points") {
        respell!(CoolPointKind, "cool_points.type", point.get_mut("type"));
    }
    items(&mut reading, "ops").for_each(|op| respell_or_drop(op, "tier", |word| Tier::parse(word).map(Tier::name)));
    for fact in items(&mut reading, "facts") {
        respell_or_drop(fact, "aspect", |word| Aspect::parse(word).map(Aspect::name));
        respell_or_drop(fact, "kind", |word| Scope::parse(word).map(Scope::name));
        if let Some(Value::String(names)) = fact.get("known_by") {
            fact["known_by"] = fumai_text::markup::list(names).into();
        }
    }
    keep_usable::<Fact>(&mut reading, "facts");
    keep_usable::<Claim>(&mut reading, "claims");
    let reading = serde_json::from_value(reading).map_err(|error| ReplyError::WrongShape(error.to_string()))?;
    Ok(Reading { facts_sought, ..reading })
}

/// For a list whose odd item is not worth refusing the reply for. A number or a list is taken for the words meant.
fn keep_usable<T: serde::de::DeserializeOwned>(reading: &mut Value, list: &str) {
    let Some(items) = reading.get_mut(list) else { return };
    let mut usable = items.as_array().cloned().unwrap_or_default();
    for (field, value) in usable.iter_mut().filter_map(Value::as_object_mut).flatten() {
        match (field.as_str(), &*value) {
            ("known_by", _) => {}
            (_, Value::Number(number)) => *value = number.to_string().into(),
            ("seek", Value::Array(words)) => {
                *value = words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ").into()
            }
            (_, Value::Array(several)) => *value = several.first().cloned().unwrap_or_else(|| "".into()),
            _ => {}
        }
    }
    usable.retain(|item| item.is_object() && T::deserialize(item).is_ok());
    *items = usable.into();
}

/// For a word that only files an observation, and is not worth refusing the reply for.
fn respell_or_drop(item: &mut Value, field: &str, spelling: impl Fn(&str) -> Option<&'static str>) {
    let Some(item) = item.as_object_mut() else { return };
    if let Some(word) = item.remove(field).as_ref().and_then(Value::as_str).and_then(spelling) {
        item.insert(field.to_owned(), word.into());
    }
}

/// A null or an empty string says the same as a missing field.
fn drop_nulls_and_reserved(value: &mut Value) {
    match value {
        Value::Object(object) => {
            object.retain(|key, value| {
                drop_nulls_and_reserved(value);
                let blank =
                    value.is_null() || value.as_str() == Some("") || value.as_object().is_some_and(Map::is_empty);
                !blank && !RESERVED_FIELDS.contains(&key.as_str())
            });
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls_and_reserved),
        _ => {}
    }
}

fn items<'a>(reading: &'a mut Value, field: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    reading.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
}

fn respell(
    value: Option<&mut Value>,
    field: &'static str,
    spelling: impl Fn(&str) -> Option<&'static str>,
    known: impl Iterator<Item = &'static str>,
) -> Result<(), ReplyError> {
    let Some(Value::String(word)) = value else { return Ok(()) };
    let unknown = || ReplyError::UnknownWord { field, word: word.clone(), known: Phrase::list_verbatim(known) };
    *word = spelling(word).ok_or_else(unknown)?.to_owned();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reader;

    #[test]
    fn missing_parts_take_their_defaults() {
        let reading = parse_reply(r#"{"hook": null, "summary": "渡河。", "micropayoffs": null}"#).unwrap();
        assert_eq!(reading, Reading { summary: "渡河。".into(), ..Reading::by(Reader::Model) });
    }

    #[test]
    fn prose_fences_and_short_spellings_are_accepted() {
        let reply = "好的{如下}：\n```json\n{\"hook\": {\"type\": \"危机\", \"strength\": \"强\", \"quote\": \"刀落下。\"}}\n```\n以上。";
        let hook = parse_reply(reply).unwrap().hook.unwrap();
        assert_eq!((hook.kind, hook.strength), (HookKind::Crisis, Strength::Strong));
    }

    #[test]
    fn a_reply_cannot_claim_to_be_the_author() {
        let reading =
            parse_reply(r#"{"by": "author", "micropayoffs": [{"type": "信息兑现", "by": "author"}]}"#).unwrap();
        assert_eq!((reading.by, reading.micropayoffs[0].citation.by), (Reader::Model, Reader::Model));
    }

    #[test]
    fn each_bad_reply_names_its_cause() {
        for (reply, code) in [
            ("抱歉，我无法回答。", "reading_absent"),
            (r#"{"error": "busy"}"#, "reading_absent"),
            (r#"{"summary": "渡河。", "ops": [{"op": "set""#, "reading_cut_off"),
            ("{\"summary\": \"a\"}\n{\"summary\" 3}", "reading_malformed"),
            (r#"{"opening": "倒叙开场"}"#, "reading_unknown_word"),
            (r#"{"micropayoffs": 3}"#, "reading_wrong_shape"),
        ] {
            assert_eq!(parse_replies(reply).unwrap_err().code, code, "{reply}");
        }
    }
}
