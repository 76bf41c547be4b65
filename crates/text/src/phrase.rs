//! Words for people, in both interface languages.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    Zh,
    En,
}

/// A message in Chinese and English, so that the window can switch language without asking again.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Phrase {
    pub zh: String,
    pub en: String,
}

impl Phrase {
    pub fn new(zh: impl Into<String>, en: impl Into<String>) -> Self {
        Self { zh: zh.into(), en: en.into() }
    }

    /// An author's or a model's own words, which are never translated.
    pub fn verbatim(text: &str) -> Self {
        Self::new(text, text)
    }

    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::Zh => &self.zh,
            Language::En => &self.en,
        }
    }

    /// Lists names or numbers, which are the same in both languages.
    pub fn list_verbatim(items: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::list(items.into_iter().map(|item| Self::verbatim(&item.to_string())))
    }

    /// Lists phrases with each language's own separator.
    pub fn list(items: impl IntoIterator<Item = Phrase>) -> Self {
        let (zh, en): (Vec<_>, Vec<_>) = items.into_iter().map(|item| (item.zh, item.en)).unzip();
        Self::new(zh.join("、"), en.join(", "))
    }
}

/// Builds a [`Phrase`] from two format strings, which may have named arguments as in `format!`. Arguments after a
/// semicolon are phrases themselves, and are filled in in the right language:
/// `phrase!("第{n}章是{kind}", "Chapter {n} is a {kind}", n = at + 1; kind = hook.label())`.
#[macro_export]
macro_rules! phrase {
    ($zh:literal, $en:literal $(, $name:ident = $value:expr)* $(; $($inner:ident $(= $phrase:expr)?),+)? $(,)?) => {{
        $(let $name = &$value;)*
        $($($(let $inner = &$phrase;)?)+)?
        $crate::Phrase {
            zh: format!($zh $($(, $inner = $inner.zh)+)?),
            en: format!($en $($(, $inner = $inner.en)+)?),
        }
    }};
}
