//! Chapter plans (章节规划) and the main outline (主线大纲).

mod passage;
mod read;
#[cfg(test)]
mod tests;
mod write;

use fumai_text::markup;

pub use passage::volume_goal;
pub(crate) use passage::{passage, stated};
pub use read::{parse, places};
pub use write::*;

use super::words::WORDS;
use crate::prelude::*;

/// What an outline says of one chapter, or of a range such as 第5-8章.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Plan {
    pub chapters: ChapterRange,
    pub title: String,
    pub text: String,
    /// What follows `### 写作提示`.
    pub instruction: String,
}

impl Plan {
    pub fn empty(chapters: ChapterRange) -> Self {
        Self { chapters, title: String::new(), text: String::new(), instruction: String::new() }
    }

    /// Whether it is empty, or says only 待定, TBD, 请填写… and the like.
    pub fn is_placeholder(&self) -> bool {
        let is_placeholder = |line: &str| {
            let said = markup::folded(markup::field(line).map_or(line, |(_, value)| value));
            let is_listed = || WORDS.lists.placeholders.iter().any(|word| said.eq_ignore_ascii_case(word));
            said.is_empty() || said.starts_with("请填写") || is_listed() || line.starts_with('#')
        };
        self.text.lines().all(is_placeholder)
    }
}
