//! The word lists of `words.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::replay::{Scope, Slot, Value};

#[derive(Deserialize)]
pub(super) struct Words {
    pub dead: Vec<String>,
    pub mourned_before: Vec<String>,
    pub mourned_after: Vec<String>,
    pub recalled: Vec<String>,
    pub lost: Vec<String>,
    pub negations: String,
    pub particles: String,
    numerals: String,
    pub units: String,
    pub name_endings: String,
    pub ordinary: String,
    pub outside_names: String,
}

pub(super) static WORDS: LazyLock<Words> =
    LazyLock::new(|| toml::from_str(include_str!("words.toml")).expect("words.toml is checked by the tests"));

impl Words {
    pub fn is_numeral(&self, c: char) -> bool {
        c.is_numeric() || self.numerals.contains(c)
    }
}

pub(super) fn is_death(slot: &Slot, value: &Value) -> bool {
    (slot.scope, slot.field.as_str()) == (Scope::Characters, "状态") && crate::continuity::is_death(&value.to_string())
}

pub(super) fn has_any(text: &str, words: &[String]) -> bool {
    words.iter().any(|word| text.contains(word))
}
