//! The values that the story's state holds.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value as Json;

/// Empty text stands for no value.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Json")]
pub enum Value {
    Text(String),
    Number(f64),
    List(Vec<String>),
}

impl Default for Value {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Value {
    pub(crate) fn is_unset(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }

    /// Equal as a person reads them: a card's `5` is an op's 5.
    pub fn reads_as(&self, other: &Self) -> bool {
        self == other || self.to_string() == other.to_string()
    }

    /// A card writes a list as `玉简、断剑`.
    pub(crate) fn items(&self) -> Vec<String> {
        match self {
            Self::List(items) => items.clone(),
            _ => (self.to_string().split(['、', '，', ',', '；', ';']).map(str::trim))
                .filter(|item| !item.is_empty() && *item != "无")
                .map(str::to_owned)
                .collect(),
        }
    }

    /// The number and its unit: `300两` is 300 and `两`. No value is 0.
    pub(crate) fn quantity(&self) -> Option<(f64, &str)> {
        match self {
            Self::Number(number) => Some((*number, "")),
            Self::Text(text) if text.is_empty() => Some((0.0, "")),
            Self::Text(text) => {
                let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
                let scaled = unit.starts_with(['十', '百', '千', '万', '亿', ',']);
                Some((text[..text.len() - unit.len()].parse().ok().filter(|_| !scaled)?, unit))
            }
            Self::List(_) => None,
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.trim().to_owned())
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        let text = |json: Json| Self::from(json).to_string();
        match json {
            Json::Null => Self::default(),
            Json::Bool(yes) => (if yes { "是" } else { "否" }).into(),
            Json::Number(number) => Self::Number(number.as_f64().unwrap_or_default()),
            Json::String(string) => string.as_str().into(),
            Json::Array(items) => Self::List(items.into_iter().map(text).collect()),
            Json::Object(fields) => {
                Self::List(fields.into_iter().map(|(key, value)| format!("{key}：{}", text(value))).collect())
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(serializer),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 9e15 => {
                (*number as i64).serialize(serializer)
            }
            Self::Number(number) => number.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::List(items) => f.write_str(&items.join("、")),
        }
    }
}
