//! The sections of the world, the timeline and the notes that bear on a chapter.

use std::cmp::Reverse;

use fumai_text::chapter_ref::{self, Context};
use fumai_text::{markup, numeral, section};

use super::cues::CUES;
use super::portrait::plain_lines;
use crate::cast::Cast;
use crate::documents::outline;
use crate::prelude::*;

// The bounds keep a drafting prompt the same size however large the notes grow.
const MOST_SECTIONS: usize = 6;
const LONGEST_SECTION: usize = 400;
const MOST_TERMS: usize = 5;
/// A term that heads more lines of a note than this is one of its stock labels.
const MOST_USES: usize = 4;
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
    pub in_plan: bool,
}

/// A section's terms are the words of its heading and the names that its lines begin with or set in bold. A lead's
/// name is no term, since every chapter has it.
pub(super) fn select(
    notes: &[Note],
    chapter: ChapterNumber,
    cast: &Cast,
    plan: &str,
    last_chapter: &str,
) -> Vec<RelatedSection> {
    let is_lead = |term: &str| cast.resolve(term).is_some_and(|card| card.is_lead());
    let weight = |term: &str| {
        let weight = 3 * usize::from(plan.contains(term)) + usize::from(last_chapter.contains(term));
        if is_lead(term) { 0 } else { weight }
    };
    let mut found = Vec::new();
    for note in notes.iter().filter(|note| note.is_setting()) {
        let is_past = |line: &&str| !note.is_timeline || first_chapter_named(line).is_none_or(|named| named < chapter);
        let mut uses = HashMap::<&str, usize>::new();
        note.text.lines().map(str::trim).flat_map(line_terms).for_each(|term| *uses.entry(term).or_default() += 1);
        for (title, body) in parts(note, chapter).into_iter().filter(|(title, _)| is_past(title)) {
            let lines: Vec<_> = body.lines().map(str::trim).filter(|line| !line.is_empty()).filter(is_past).collect();
            let mut terms: Vec<_> = words(markup::aside(title).0).filter(|term| weight(term) > 0).collect();
            let whole = !terms.is_empty();
            // Whoever has a card is told by that, and not by every list that they are on.
            let is_telling = |term: &&str| {
                uses.get(term) <= Some(&MOST_USES)
                    && weight(term) > 0
                    && (note.is_timeline || cast.resolve(term).is_none())
            };
            let mut kept = Vec::new();
            for line in lines {
                let named: Vec<_> = line_terms(line).filter(is_telling).collect();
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
                text: plain_lines(&kept.join("\n"), LONGEST_SECTION),
                in_plan: terms.iter().any(|term| plan.contains(term)),
                terms: terms.into_iter().map(str::to_owned).collect(),
            };
            found.extend((!section.text.is_empty()).then_some((Reverse(rank), section)));
        }
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().take(MOST_SECTIONS).map(|(_, section)| section).collect()
}

impl Note {
    fn stem(&self) -> &str {
        let file_name = self.path.rsplit('/').next().unwrap_or_default();
        file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
    }

    /// Not another program's data or script, nor the plan of one volume.
    pub(super) fn is_setting(&self) -> bool {
        !["{", "[{", "#!"].iter().any(|mark| self.text.trim().starts_with(mark)) && !section::is_volume(self.stem())
    }
}

/// Each heading with the text directly under it. Text above the first heading is titled with the file's name.
/// What is said to be for other chapters, such as another volume's beats, is left out.
fn parts(note: &Note, chapter: ChapterNumber) -> Vec<(&str, &str)> {
    let sections = section::sections(&note.text);
    let preamble = (note.stem(), section::preamble(&note.text, &sections));
    let is_for_others = |own| {
        let stated = outline::stated(own);
        !stated.is_empty() && stated.iter().all(|mention| !mention.range().contains(chapter))
    };
    let is_for_others: Vec<_> = sections.iter().map(is_for_others).collect();
    let applies =
        |place: &usize| !std::iter::successors(Some(*place), |&at| sections[at].parent).any(|at| is_for_others[at]);
    let headed = (0..sections.len()).filter(applies).map(|place| (sections[place].title, sections[place].body));
    [preamble].into_iter().chain(headed).collect()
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
