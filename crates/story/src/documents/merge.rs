//! What merging an imported document into the book's gives.

use fumai_text::{Phrase, markup, phrase, section, source};

use super::LineProblem;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Merged {
    pub text: String,
    /// How many rows, plans or cards are new.
    pub added: u32,
    pub clashes: Vec<Clash>,
    /// By their lines in the imported document.
    pub problems: Vec<LineProblem>,
}

/// Both documents speak of one thing and disagree. Ours stays.
#[derive(Debug, Clone, PartialEq)]
pub struct Clash {
    /// An id, a name or a chapter.
    pub subject: String,
    pub ours: String,
    pub theirs: String,
}

impl Clash {
    pub fn message(&self) -> Phrase {
        let Self { subject, ours, theirs } = self;
        phrase!(
            "{subject}：保留了书里的“{ours}”，没有采用导入的“{theirs}”",
            "{subject}: kept the book's “{ours}”, not the imported “{theirs}”"
        )
    }
}

/// Adds the sections of free text that `ours` lacks. A heading with nothing under it is left out.
pub fn merge_text(ours: &str, theirs: &str) -> String {
    let sections = section::sections(theirs);
    let preamble = &theirs[..sections.first().map_or(theirs.len(), |first| source::span(theirs, first.whole).start)];
    let parts = sections.iter().map(|section| (section.heading.text, section.body));
    let known = markup::folded(ours);
    let new: Vec<_> = std::iter::once(("", preamble))
        .chain(parts)
        .filter(|(_, body)| !known.contains(&markup::folded(body)))
        .map(|(heading, body)| format!("{heading}\n\n{}", source::tidy(body)).trim_start().to_owned())
        .collect();
    if new.is_empty() { ours.to_owned() } else { source::append(ours, &new.join("\n\n")) }
}
