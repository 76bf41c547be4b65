//! How a chapter tells what it tells: what happens now, what is only said, recalled or supposed, and who does it.

mod asides;
mod scene;
mod subject;
mod word_list;

use std::sync::LazyLock;

use serde::Deserialize;

pub(crate) use asides::Asides;
pub(super) use scene::Scene;
pub(crate) use word_list::{WordList, lists};

/// `words.toml` says what each list is for.
#[derive(Deserialize)]
pub(super) struct Grammar {
    announcing: WordList,
    pub recalling: WordList,
    literal: WordList,
    occasion: WordList,
    pub ago: WordList,
    pub then: WordList,
    returning: WordList,
    waking: WordList,
    dispelling: WordList,
    governing: WordList,
    pub present: WordList,
    sudden: WordList,
    supposing: WordList,
    likening: WordList,
    unreal: WordList,
    harmless: WordList,
    pub adverb: WordList,
    pub body: WordList,
    pub belonging: WordList,
    lead: WordList,
    company: WordList,
    pub about: WordList,
    pub stranger: WordList,
    pub rewinding: WordList,
}

pub(super) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| lists(include_str!("words.toml")));
