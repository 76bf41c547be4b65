//! JSON objects in a model's reply, with small slips of syntax repaired.

use fumai_story::reading::next_object;
use fumai_text::count;
use llm_json::RepairOptions;
use serde_json::{Map, Value};

use crate::reasoning;

pub(super) type Object = Map<String, Value>;

/// The whole objects that are `wanted`, at any depth and in order. One that is cut off is passed over.
pub(super) fn objects(reply: &str, is_wanted: impl Fn(&Object) -> bool) -> Vec<Object> {
    objects_and_rest(reply, is_wanted).0
}

/// The last whole object with one of `fields`. A reply may repeat the prompt's example first, so it is None too if
/// another was begun after it.
pub(super) fn last_with(reply: &str, fields: &[&str]) -> Option<Object> {
    let (mut found, rest) = objects_and_rest(reply, |object| fields.iter().any(|field| object.contains_key(*field)));
    found.pop().filter(|_| !opens_any(rest, fields))
}

pub(super) fn opens_any(text: &str, fields: &[&str]) -> bool {
    fields
        .iter()
        .any(|field| text.split(&format!("\"{field}\"")).skip(1).any(|after| after.trim_start().starts_with(':')))
}

fn objects_and_rest(reply: &str, is_wanted: impl Fn(&Object) -> bool) -> (Vec<Object>, &str) {
    let reply = reasoning::without(reply);
    let mut rest = reply;
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(start) = next_object(reply, at) {
        at = start + 1;
        let Some(text) = balanced(&reply[start..]) else { continue };
        let object = serde_json::from_str(text).ok().or_else(|| serde_json::from_str(&repaired(text)?).ok());
        if let Some(object) = object.filter(&is_wanted) {
            found.push(object);
            at = start + text.len();
            rest = &reply[at..];
        }
    }
    (found, rest)
}

/// Up to the brace that closes the first.
fn balanced(text: &str) -> Option<&str> {
    let mut depth = 0;
    let (end, _) = text.match_indices(['{', '}']).find(|(_, brace)| {
        depth += if *brace == "{" { 1 } else { -1 };
        depth == 0
    })?;
    Some(&text[..=end])
}

/// None if the repair would lose any of the words.
pub(super) fn repaired(object: &str) -> Option<String> {
    let options = RepairOptions { ensure_ascii: false, ..RepairOptions::default() };
    llm_json::repair_json(&escape_bare_quotes(object), &options)
        .ok()
        .filter(|json| count::han(json) == count::han(object))
}

/// Escapes quotation marks inside strings, where the repair library would end the string and drop the rest.
fn escape_bare_quotes(object: &str) -> String {
    let mut escaped = String::new();
    let mut in_string = false;
    let mut after_backslash = false;
    for (at, c) in object.char_indices() {
        if c == '"' && !after_backslash {
            let rest = object[at + 1..].trim_start();
            let continues = |next: &str| next.trim_start().starts_with(['"', '{', '[', '}', ']']);
            if in_string && !rest.starts_with([':', '}', ']']) && !rest.strip_prefix(',').is_some_and(continues) {
                escaped.push('\\');
            } else {
                in_string = !in_string;
            }
        }
        after_backslash = c == '\\' && !after_backslash;
        escaped.push(c);
    }
    escaped
}
