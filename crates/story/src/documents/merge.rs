//! Merging an imported document into the book's own.

use fumai_text::{markup, section, source};

use super::LineProblem;
use super::revision::Replacement;
use super::words::{Column, WORDS};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Merged {
    pub text: String,
    /// How many rows, plans or cards are new.
    pub added: u32,
    pub clashes: Vec<Clash>,
    /// By their lines in the imported document.
    pub problems: Vec<LineProblem>,
}

/// Something on which the two documents disagree. The merged text keeps our version.
#[derive(Debug, Clone, PartialEq)]
pub struct Clash {
    /// An id, a name or a chapter.
    pub subject: String,
    pub ours: String,
    pub theirs: String,
    pub replacement: Replacement,
}

/// Adds the sections of free text that `ours` lacks.
pub fn merge_text(ours: &str, theirs: &str) -> String {
    missing_text(ours, theirs).map_or_else(|| ours.to_owned(), |missing| source::append(ours, &missing))
}

/// Like [`merge_text`], but under a top-level heading, so that the text is not read as part of the last entry.
pub(super) fn merge_apart(ours: &str, theirs: &str) -> String {
    // Even at the first level, 写作提示 belongs to the plan above it.
    let stands_apart = |line: &str| line.starts_with("# ") && WORDS.plans.meaning(line) != Some(Column::Instruction);
    match missing_text(ours, theirs) {
        Some(other) if other.lines().next().is_some_and(stands_apart) => source::append(ours, &other),
        Some(other) => source::append(ours, &format!("# 其他\n\n{other}")),
        None => ours.to_owned(),
    }
}

/// The sections of `theirs` that `ours` lacks, with the headings above them. None if it lacks nothing.
pub(super) fn missing_text(ours: &str, theirs: &str) -> Option<String> {
    let sections = section::sections(theirs);
    let preamble = section::preamble(theirs, &sections);
    let known = markup::folded(ours);
    let is_new = |text: &str| !known.contains(&markup::folded(text));
    let mut kept = vec![false; sections.len()];
    for (index, section) in sections.iter().enumerate().rev() {
        kept[index] |= is_new(section.body);
        if let Some(parent) = section.parent {
            kept[parent] |= kept[index];
        }
    }
    let kept = sections.iter().zip(kept).filter(|(_, is_kept)| *is_kept);
    let parts = kept.map(|(section, _)| if is_new(section.body) { section.own_text() } else { section.heading.text });
    let parts: Vec<_> = is_new(preamble).then_some(preamble).into_iter().chain(parts).map(source::tidy).collect();
    (!parts.is_empty()).then(|| parts.join("\n\n"))
}
