//! What merging an imported document into the book's gives.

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

/// Both documents speak of one thing and disagree. The merged text has ours.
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

/// As [`merge_text`], under a heading of the first level, which keeps it out of the last entry above it.
pub(super) fn merge_apart(ours: &str, theirs: &str) -> String {
    // Even at the first level, 写作提示 belongs to the plan above it.
    let stands_apart = |line: &str| line.starts_with("# ") && WORDS.plans.meaning(line) != Some(Column::Instruction);
    match missing_text(ours, theirs) {
        Some(other) if other.lines().next().is_some_and(stands_apart) => source::append(ours, &other),
        Some(other) => source::append(ours, &format!("# 其他\n\n{other}")),
        None => ours.to_owned(),
    }
}

/// A heading with nothing under it is left out, unless it heads a section that is not.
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
    let parts = sections
        .iter()
        .zip(kept)
        .filter(|(_, is_kept)| *is_kept)
        .map(|(section, _)| if is_new(section.body) { section.own_text() } else { section.heading.text });
    let parts: Vec<_> = is_new(preamble).then_some(preamble).into_iter().chain(parts).map(source::tidy).collect();
    (!parts.is_empty()).then(|| parts.join("\n\n"))
}
