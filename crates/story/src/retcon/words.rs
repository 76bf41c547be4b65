//! The word lists of `words.toml`.

use serde::Deserialize;

use crate::replay::{Scope, Slot, Value};

#[derive(Deserialize)]
pub(super) struct Words {
    pub dead: Vec<String>,
    pub mourned_before: Vec<String>,
    pub mourned_after: Vec<String>,
    pub recalled: Vec<String>,
    pub lost: Vec<String>,
    pub particles: String,
    pub units: String,
    pub common: String,
}

fumai_text::embedded!(pub(super) static WORDS: Words = "words.toml");

pub(super) fn is_death(slot: &Slot, value: &Value) -> bool {
    (slot.scope, slot.field.as_str()) == (Scope::Characters, "状态") && crate::continuity::is_death(&value.to_string())
}

pub(super) fn has_any(text: &str, words: &[String]) -> bool {
    words.iter().any(|word| text.contains(word))
}
