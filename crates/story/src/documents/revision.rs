//! Importing a newer version of a document: finding the passages that it rewrites, and applying them.

use std::collections::{HashMap, HashSet};

use fumai_text::source::{self, Splice};
use fumai_text::{ChapterNumber, markup, section, table};

use super::Clash;
use super::cards::{self, CardField};
use super::corrections::{self, Correction};
use super::outline::{self, Plan};
use super::storylines::{self, Storyline};
use super::threads::{self, ThreadRow};

/// The edit that takes the imported side of a clash.
#[derive(Debug, Clone, PartialEq)]
pub enum Replacement {
    Thread(ThreadRow),
    Plan(Plan),
    Storyline(Storyline),
    Correction { old: Correction, new: Correction },
    Until(ChapterNumber),
    Field { field: CardField, as_of: Option<ChapterNumber> },
    Passage { old: String, new: String },
}

impl Clash {
    /// Whether the imported passage contains all of ours, and so can replace it without asking.
    pub fn only_adds(&self) -> bool {
        matches!(&self.replacement, Replacement::Passage { old, new } if markup::folded(new).contains(&markup::folded(old)))
    }
}

/// `text` with each replacement made. `file_stem` matters only for a card.
pub fn replace(file_stem: &str, mut text: String, replacements: Vec<Replacement>) -> String {
    let mut rows = Vec::new();
    let mut plans = Vec::new();
    for replacement in replacements {
        match replacement {
            Replacement::Thread(row) => rows.push(row),
            Replacement::Plan(plan) => plans.push(plan),
            Replacement::Storyline(line) => text = storylines::update(&text, &line).unwrap_or(text),
            Replacement::Correction { old, new } => text = corrections::update(&text, &old, &new).unwrap_or(text),
            Replacement::Until(chapter) => text = cards::edit(file_stem, &text, |card| card.until = Some(chapter)),
            Replacement::Field { field, as_of } => {
                text = cards::edit(file_stem, &text, |card| {
                    card.as_of = card.as_of.max(as_of);
                    card.set(field.field, field.value);
                });
            }
            Replacement::Passage { old, new } if text.contains(&old) => text = text.replacen(&old, &new, 1),
            // Another document of the same import has replaced it already.
            Replacement::Passage { new, .. } => text = source::append(&text, &new),
        }
    }
    if !rows.is_empty() {
        text = threads::update_all(&text, &rows).unwrap_or(text);
    }
    if plans.is_empty() { text } else { outline::save(&text, &plans) }
}

/// Each section's path of titles, its text with its heading, and its body. Sections that share a path are left out.
fn by_titles(text: &str) -> Vec<(String, &str, &str)> {
    let sections = section::sections(text);
    let mut paths = Vec::<String>::new();
    let mut counts = HashMap::<String, usize>::new();
    for section in &sections {
        let title = markup::plain(section.title);
        let path = section.parent.map_or(title.clone(), |parent| format!("{} · {title}", paths[parent]));
        *counts.entry(path.clone()).or_default() += 1;
        paths.push(path);
    }
    let unique =
        paths.into_iter().zip(&sections).filter(|(path, own)| counts[path] == 1 && !own.body.trim().is_empty());
    unique.map(|(path, own)| (path, own.own_text().trim_end(), own.body)).collect()
}

/// The sections that `theirs` has rewritten, and what is left of it to be added.
pub fn rewritten(ours: &str, theirs: &str) -> (Vec<Clash>, String) {
    let known = markup::folded(ours);
    let is_known = |text: &str| known.contains(&markup::folded(text));
    let own: HashMap<_, _> = by_titles(ours).into_iter().map(|(path, whole, body)| (path, (whole, body))).collect();
    let mut clashes = Vec::new();
    let mut rest = Splice::new(theirs);
    for (subject, whole, body) in by_titles(theirs) {
        if let Some((old, old_body)) = own.get(&subject).filter(|_| !is_known(body)) {
            let replacement = Replacement::Passage { old: (*old).to_owned(), new: whole.to_owned() };
            clashes.push(Clash { subject, ours: source::tidy(old_body), theirs: source::tidy(body), replacement });
            rest.replace(body, "\n");
        }
    }
    // If half the lines above the first heading are known, this is a newer version: add only its new lines.
    let preamble = section::preamble(theirs, &section::sections(theirs));
    let lines: Vec<_> = source::lines(preamble).filter(|line| line.text.contains(char::is_alphanumeric)).collect();
    let old_lines: HashSet<_> = ours.lines().map(markup::folded).collect();
    let repeated: Vec<_> = lines.iter().filter(|line| old_lines.contains(&markup::folded(line.text))).collect();
    if repeated.len() * 2 >= lines.len() && table::tables(preamble).is_empty() {
        rest.remove(repeated.iter().map(|line| line.whole));
    }
    (clashes, rest.finish())
}
