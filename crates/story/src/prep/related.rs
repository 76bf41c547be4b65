//! The sections of the world, the timeline and the notes that bear on a chapter.

use std::cmp::Reverse;

use fumai_text::chapter_ref::{self, Context};
use fumai_text::{numeral, section, sentence};

use super::cues::CUES;
use crate::prelude::*;

// The bounds keep a drafting prompt the same size however large the notes grow.
const MOST_SECTIONS: usize = 6;
const LONGEST_SECTION: usize = 400;
const MOST_TERMS: usize = 5;
const TERM_LENGTH: std::ops::RangeInclusive<usize> = 2..=10;

/// One of the author's settings files.
#[derive(Debug, Clone)]
pub struct Note {
    pub path: String,
    pub text: String,
    /// In a timeline, events of this chapter and later ones are left out, since they have not happened yet.
    pub is_timeline: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RelatedSection {
    pub path: String,
    pub title: String,
    pub text: String,
    /// Its terms that occur in the plan or the last chapter.
    pub terms: Vec<String>,
}

/// A section's terms are the words of its heading and the names that its lines begin with or set in bold.
pub(super) fn select(notes: &[Note], chapter: ChapterNumber, plan: &str, last_chapter: &str) -> Vec<RelatedSection> {
    let weight = |term: &str| 3 * usize::from(plan.contains(term)) + usize::from(last_chapter.contains(term));
    let mut found = Vec::new();
    for note in notes {
        let is_past = |line: &&str| !note.is_timeline || first_chapter_named(line).is_none_or(|named| named < chapter);
        for (title, body) in parts(note).into_iter().filter(|(title, _)| is_past(title)) {
            let lines: Vec<_> = body.lines().map(str::trim).filter(|line| !line.is_empty()).filter(is_past).collect();
            let mut terms: Vec<_> = words(title).filter(|term| weight(term) > 0).collect();
            let whole = !terms.is_empty();
            let mut kept = Vec::new();
            for line in lines {
                let named: Vec<_> = line_terms(line).filter(|term| weight(term) > 0).collect();
                if whole || !named.is_empty() {
                    kept.push(line);
                }
                for term in named {
                    if terms.len() < MOST_TERMS && !terms.contains(&term) {
                        terms.push(term);
                    }
                }
            }
            if kept.is_empty() {
                continue;
            }
            if note.is_timeline {
                keep_latest(&mut kept);
            }
            let rank = (terms.iter().map(|term| weight(term)).max(), whole, terms.len());
            let section = RelatedSection {
                path: note.path.clone(),
                title: title.to_owned(),
                text: sentence::cut(&kept.join("\n"), LONGEST_SECTION).to_owned(),
                terms: terms.into_iter().map(str::to_owned).collect(),
            };
            found.push((Reverse(rank), section));
        }
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().take(MOST_SECTIONS).map(|(_, section)| section).collect()
}

/// Each heading with the text directly under it. Text above the first heading is titled with the file's name.
fn parts(note: &Note) -> Vec<(&str, &str)> {
    let sections = section::sections(&note.text);
    let file_name = note.path.rsplit('/').next().unwrap_or_default();
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let preamble = (stem, section::preamble(&note.text, &sections));
    [preamble].into_iter().chain(sections.iter().map(|section| (section.title, section.body))).collect()
}

fn keep_latest(lines: &mut Vec<&str>) {
    let mut length = 0;
    let too_early = lines.iter().rposition(|line| {
        length += line.chars().count() + 1;
        length > LONGEST_SECTION
    });
    lines.drain(..too_early.map_or(0, |at| (at + 1).min(lines.len() - 1)));
}

fn line_terms(line: &str) -> impl Iterator<Item = &str> {
    let short = |text: &&str| text.chars().count() <= 2 * TERM_LENGTH.end();
    let cells = line.strip_prefix('|').into_iter().flat_map(|row| row.split('|'));
    let label = line.split_once(['：', ':']).map(|(label, _)| label);
    let bold = line.split("**").skip(1).step_by(2);
    cells.chain(label).chain(bold).filter(short).flat_map(words)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() || matches!(c, '与' | '及' | '的')).filter(|word| {
        TERM_LENGTH.contains(&word.chars().count())
            && !word.chars().all(numeral::is_numeral)
            && !CUES.common_terms.has(&word.to_ascii_lowercase())
    })
}

fn first_chapter_named(line: &str) -> Option<ChapterNumber> {
    chapter_ref::mentions(line, Context::Text).first().map(|mention| mention.range().first())
}
