//! The log of corrections (修正记录): mistakes that the next chapters should not repeat.

mod log;

use fumai_text::ChapterNumber;
pub use log::{append, merge, parse, remove, shift, update};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub enum CorrectionKind {
    #[serde(rename = "剧情逻辑")]
    Plot,
    #[serde(rename = "人物一致性")]
    Character,
    #[serde(rename = "设定冲突")]
    Setting,
    #[serde(rename = "文笔")]
    Prose,
}

impl CorrectionKind {
    /// The kind that a reader's or an author's word for it means.
    pub fn named(word: &str) -> Option<Self> {
        super::words::WORDS.correction_kinds.within(word)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Correction {
    pub chapter: ChapterNumber,
    pub kind: CorrectionKind,
    /// The 对象 cell; empty when there is none.
    pub subject: String,
    pub description: String,
    pub remedy: String,
}
