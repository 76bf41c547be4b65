//! Chapter plans (章节规划) and the main outline (主线大纲).

use fumai_text::ChapterRange;
use serde::{Deserialize, Serialize};
use specta::Type;

/// What an outline says of one chapter, or of a range such as 第5-8章.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Plan {
    pub chapters: ChapterRange,
    pub title: String,
    pub text: String,
    /// What follows `### 写作提示`.
    pub instruction: String,
}
