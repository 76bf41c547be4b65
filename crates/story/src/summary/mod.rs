//! Summarize (摘要): the five things that a chapter hands on to the rest of the book.

mod leaks;
mod ops;
mod ties;

use std::fmt::Write;

use fumai_text::sentence;

pub use leaks::*;
pub use ops::*;
pub use ties::*;

use crate::prelude::*;
use crate::reading::{LeakRisk, MEMORY_LIMIT, Reading, Standing};
use crate::replay::State;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Summary {
    pub chapter: ChapterNumber,
    pub summary: String,
    pub key_events: Vec<String>,
    pub storyline_id: String,
    /// The summary with its key events, thread changes and storyline.
    pub markdown: String,
    pub base_state_version: String,
    /// The ops that finalizing records.
    pub ops: Vec<OpView>,
    /// Those that it does not: guesses, and ops that are invalid, struck out or not found in the text.
    pub other_ops: Vec<OpView>,
    pub cross_references: Vec<CrossReference>,
    pub leak_risk: LeakRisk,
    pub leak_detail: String,
    pub memory: String,
    pub carry_forward: Vec<String>,
    pub provisional: bool,
}

impl Summary {
    /// Of a reading that is settled, tied and based on `before`. `storyline` is its line's name.
    pub fn of(
        chapter: ChapterNumber,
        reading: &Reading,
        known: &Known,
        before: &State,
        leaks: Leaks,
        storyline: &str,
    ) -> Self {
        let recorded = |op: &OpView| op.standing == Standing::Counted && op.problem.is_none();
        let (ops, other_ops): (Vec<_>, _) = describe(&reading.ops, known, before).into_iter().partition(recorded);
        Self {
            chapter,
            summary: reading.summary.clone(),
            key_events: reading.key_events.clone(),
            storyline_id: reading.storyline_id.clone(),
            markdown: markdown(chapter, reading, &ops, storyline),
            base_state_version: reading.base_state_version(),
            ops,
            other_ops,
            cross_references: leaks.cross_references,
            leak_risk: leaks.risk,
            leak_detail: leaks.detail,
            memory: reading.memory.clone(),
            carry_forward: reading.carry_forward.clone(),
            provisional: !reading.is_reviewed(),
        }
    }
}

/// A storyline's memory when the reader gave none: as much of the old one as fits before the chapter's summary.
pub fn rolled_memory(earlier: &str, summary: &str) -> String {
    let room = MEMORY_LIMIT.saturating_sub(summary.chars().count());
    format!("{}{summary}", sentence::ending(earlier, room))
}

fn markdown(chapter: ChapterNumber, reading: &Reading, ops: &[OpView], storyline: &str) -> String {
    let threads: Vec<_> =
        ops.iter().filter(|op| op.thread_status.is_some()).map(|op| op.description.zh.clone()).collect();
    let storyline = [storyline.to_owned()];
    let mut text = format!("## 第{chapter}章摘要\n\n{}\n", reading.summary);
    for (title, items) in [("关键事件", &reading.key_events[..]), ("伏笔变更", &threads), ("故事线标记", &storyline)]
    {
        if !items.is_empty() {
            write!(text, "\n### {title}\n- {}\n", items.join("\n- ")).ok();
        }
    }
    text
}
