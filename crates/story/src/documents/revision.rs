//! Importing a newer version of a document: finding the passages that it rewrites, and applying them.

use std::collections::{BTreeMap, HashMap, HashSet};

use fumai_text::line::Line;
use fumai_text::source::{self, Splice};
use fumai_text::{ChapterNumber, likeness, markup, section, sentence, table};

use super::cards::{self, CardField};
use super::corrections::{self, Correction};
use super::outline::{self, Plan};
use super::storylines::{self, Storyline};
use super::words::Column;
use super::{Clash, Said, threads};

/// The edit that takes the imported side of a clash.
#[derive(Debug, Clone, PartialEq)]
pub enum Replacement {
    Thread { id: String, column: Column, text: String },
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
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    let mut plans = Vec::new();
    for replacement in replacements {
        match replacement {
            Replacement::Thread { id, column, text } => rows.entry(id).or_default().push((column, text)),
            Replacement::Plan(plan) => plans.push(plan),
            Replacement::Storyline(line) => text = storylines::update(&text, &line).unwrap_or(text),
            Replacement::Correction { old, new } => text = corrections::update(&text, &old, &new).unwrap_or(text),
            Replacement::Until(chapter) => text = cards::edit(file_stem, &text, |card| card.until = Some(chapter)),
            Replacement::Field { field, as_of } => {
                text = cards::edit(file_stem, &text, |card| {
                    card.set_as_of(field, as_of);
                });
            }
            Replacement::Passage { old, new } if text.contains(&old) => text = text.replacen(&old, &new, 1),
            // Another document of the same import has replaced it already.
            Replacement::Passage { new, .. } => text = source::append(&text, &new),
        }
    }
    if !rows.is_empty() {
        text = threads::set_all(&text, &Vec::from_iter(rows)).unwrap_or(text);
    }
    if plans.is_empty() { text } else { outline::save(&text, &plans) }
}

/// Each section's path of titles after `owner`, its text with its heading, and its body. Sections that share a path
/// are numbered, and marked as not alone.
fn by_titles<'a>(owner: &str, text: &'a str) -> Vec<(String, bool, &'a str, &'a str)> {
    let sections = section::sections(text);
    let mut paths = Vec::<String>::new();
    for section in &sections {
        let title = markup::plain(section.title);
        paths.push(section.parent.map_or(format!("{owner}{title}"), |parent| format!("{} · {title}", paths[parent])));
    }
    let mut counts = HashMap::<&str, usize>::new();
    let nths: Vec<_> = paths.iter().map(|path| *counts.entry(path).and_modify(|n| *n += 1).or_insert(1)).collect();
    let written = paths.iter().zip(nths).zip(&sections).filter(|(_, own)| !own.body.trim().is_empty());
    let named = |path: &str, nth| if nth == 1 { path.to_owned() } else { format!("{path} {nth}") };
    written
        .map(|((path, nth), own)| (named(path, nth), counts[&**path] == 1, own.own_text().trim_end(), own.body))
        .collect()
}

/// The lines above the first heading that say something.
fn opening_lines(text: &str) -> Vec<Line<'_>> {
    let preamble = section::preamble(text, &section::sections(text));
    source::lines(preamble).filter(|line| line.text.contains(char::is_alphanumeric)).collect()
}

/// The passages that `theirs` has rewritten, and what is left of it to be added. Each subject starts with `owner`.
pub fn rewritten(owner: &str, ours: &str, theirs: &str, said: &mut Said) -> (Vec<Clash>, String) {
    let known = markup::folded(ours);
    let own = by_titles(owner, ours);
    let mut clashes = Vec::new();
    let mut clash = |subject, (old, ours): (&str, &str), (new, theirs): (&str, &str)| {
        let replacement = Replacement::Passage { old: old.to_owned(), new: new.to_owned() };
        clashes.push(Clash { subject, ours: source::tidy(ours), theirs: source::tidy(theirs), replacement });
    };
    let mut rest = Splice::new(theirs);
    for (subject, is_alone, whole, body) in by_titles(owner, theirs) {
        let old = own.iter().find(|own| own.0 == subject).filter(|(_, is_only, _, old_body)| {
            said.gave(&subject, old_body) == Some(true)
                || (is_alone && *is_only && !known.contains(&markup::folded(body)))
        });
        if said.repeats(&subject, body) {
            rest.replace(body, "\n");
        } else if let Some((.., old, old_body)) = old {
            clash(subject, (old, old_body), (whole, body));
            rest.replace(body, "\n");
        }
    }
    let lines = opening_lines(theirs);
    let old_lines: HashSet<_> = ours.lines().map(markup::folded).collect();
    let new_lines: HashSet<_> = lines.iter().map(|line| markup::folded(line.text)).collect();
    let mut gone: Vec<_> = ours.lines().filter(|line| !new_lines.contains(&markup::folded(line))).collect();
    let label = |line| markup::field(line).map(|(label, _)| format!("{owner}{label}"));
    let (mut settled, mut present) = (Vec::new(), Vec::new());
    for Line { text, whole, .. } in &lines {
        let earlier = said.subjects_of(text).find(|subject| subject.starts_with(owner)).cloned();
        let is_present = old_lines.contains(&markup::folded(text));
        // A changed line is known by its label, or else by its likeness to one that the file had and has no more.
        let by_label = || {
            let subject = label(text).filter(|it| said.gave(it, text).is_some() && !said.now.contains_key(it))?;
            Some((*gone.iter().find(|old| label(old).as_ref() == Some(&subject))?, subject))
        };
        let by_likeness = || {
            let old = likeness::closest(
                gone.iter().copied().filter(|old| said.subjects_of(old).next().is_some()),
                text,
                0.5,
            )?;
            Some((old, said.subjects_of(old).next()?.clone()))
        };
        if let Some((old, subject)) =
            (earlier.is_none() && !is_present).then(|| by_label().or_else(by_likeness)).flatten()
        {
            said.repeats(&subject, text);
            clash(subject, (old, old), (text, text));
            gone.retain(|line| *line != old);
            settled.push(*whole);
            continue;
        }
        let subject = earlier.or(label(text).filter(|subject| !said.now.contains_key(subject)));
        if said.repeats(&subject.unwrap_or_else(|| format!("{owner}{}", sentence::abridged(text.trim(), 24))), text) {
            settled.push(*whole);
        } else if is_present {
            present.push(*whole);
        }
    }
    // If half the lines above the first heading are known, this is a newer version: add only its new lines. A table's
    // new rows need their header.
    let known = settled.len() + present.len();
    let has_table = !table::tables(section::preamble(theirs, &section::sections(theirs))).is_empty();
    if known == lines.len() || !has_table {
        rest.remove(settled).remove(present.into_iter().filter(|_| known * 2 >= lines.len()));
    }
    (clashes, rest.finish())
}
