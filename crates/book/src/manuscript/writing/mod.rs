//! What the editor asks about the text in its hands. Nothing here changes a file: the editor makes the edits, so that
//! its own undo takes them back.

mod preferences;
mod punctuation;
mod revisions;
#[cfg(test)]
mod tests;
mod tidy;

use std::ops::Range;

use fumai_story::documents::outline::Plan;
use fumai_text::count;
use fumai_text::line::lines;
use fumai_text::offset::Span;

pub use preferences::*;
pub use revisions::*;
pub use tidy::*;

use crate::prelude::*;

/// Where the author stopped writing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Bookmark {
    pub chapter: ChapterKey,
    /// In UTF-16 code units.
    pub offset: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TextEdit {
    pub span: Span,
    pub insert: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TextMeasure {
    pub length: u32,
    /// The part of `length` that is selected.
    pub selected: u32,
    /// Where the lines before the story end, such as a note at the top.
    pub foreword: Option<u32>,
    /// Where the lines after the story start, such as the author's note.
    pub afterword: Option<u32>,
}

/// The editor's text before and after a stretch of keys, with no paste, undo or tool among them.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
pub struct TypedRun {
    pub before: String,
    pub after: String,
}

impl TypedRun {
    /// What the keys added to the story, or took from it. Words that only crossed into or out of the author's note,
    /// because its opening was typed or deleted, are neither.
    pub fn grown(&self) -> i32 {
        let growth = |before, after| count::length(after).wrapping_sub(count::length(before)).cast_signed();
        let whole = growth(&self.before, &self.after);
        let story = growth(&self.before[prose_of(&self.before)], &self.after[prose_of(&self.after)]);
        story.clamp(whole.min(0), whole.max(0))
    }
}

pub fn measure(body: &str, selection: Span) -> TextMeasure {
    let prose = prose_of(body);
    let selection = selection.bytes_in(body);
    let selected = body.get(selection.start.max(prose.start)..selection.end.min(prose.end)).unwrap_or_default();
    let foreword = body[..prose.start].trim_end();
    let afterword = lines(body).find(|line| line.start >= prose.end && !line.is_blank());
    TextMeasure {
        length: count::length(&body[prose.clone()]),
        selected: count::length(selected),
        foreword: (!foreword.is_empty()).then(|| Span::of(body, 0..foreword.len()).to),
        afterword: afterword.map(|line| Span::of(body, 0..line.start).to),
    }
}

/// What to add at the end of the body so that it ends in an author's note. Nothing if it has one.
pub fn note_opening(body: &str) -> String {
    if body[prose_of(body).end..].contains("作者") {
        return String::new();
    }
    let line_ends = body.chars().rev().take(2).take_while(|&c| c == '\n').count();
    format!("{}作者有话说：\n", "\n".repeat(2 - line_ends))
}

fn prose_of(body: &str) -> Range<usize> {
    // Under a heading, a first line such as 第三章 is story too.
    let file = format!("#\n\n{body}");
    let text = ChapterText::parse(&file);
    let start = body.len().saturating_sub(text.body().len()) + text.prose_start();
    start..start + text.prose().len()
}

impl Book {
    /// The chapter's own plan or, failing that, the narrowest that covers it.
    pub fn plan_in_view(&self, chapter: ChapterNumber) -> Result<Option<Plan>> {
        let plans = self.snapshot()?.plans(chapter.into());
        let written = plans.into_iter().filter(|plan| !plan.text.trim().is_empty());
        Ok(written.min_by_key(|plan| plan.chapters.width()))
    }
}
