//! Decides which candidates are headings, and what each one opens.

mod run;

use super::Volume;
use super::candidate::MaybeHeading;
use super::flaw::Flaw;
use super::style::{self, Likelihood};
use crate::prelude::*;

/// With more text than this before the next chapter, a line like a volume's heading is part of the story.
const MAX_EPIGRAPH_BYTES: usize = 6_000;

/// What a heading opens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Opens {
    /// `written` is the number that the heading should show, which restarts with its volume.
    Chapter {
        number: u32,
        written: u32,
    },
    Extra,
    Volume,
    /// A chapter pasted twice.
    Repeat,
    /// The line repeats the heading above it.
    Nothing,
}

pub(super) struct Boundary<'c, 'a> {
    pub candidate: &'c MaybeHeading<'a>,
    pub role: Opens,
}

type Ranked<'c, 'a> = (&'c MaybeHeading<'a>, Likelihood);

/// In the order of the text.
pub(super) fn marks<'c, 'a>(
    text: &str,
    candidates: &'c [MaybeHeading<'a>],
    warnings: &mut Vec<Phrase>,
) -> Vec<Boundary<'c, 'a>> {
    let ranked = style::rank(candidates);
    let mut marks = Vec::new();
    let mut flaws = Vec::new();
    let mut offset = 0;
    let starts = run_starts(text, &ranked, candidates);
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(ranked.len());
        let text_end = ranked.get(end).map_or(text.len(), |(next, _)| next.line.start);
        if index > 0 {
            flaws.push(Flaw::Restart { becomes: offset + 1 }.at(ranked[start].0));
        }
        offset = run::settle(&text[..text_end], &ranked[start..end], offset, &mut marks, &mut flaws);
    }
    marks.sort_by_key(|mark| mark.candidate.line.number);
    add_unnumbered(candidates, &mut marks);
    flaws.sort_by_key(|(line, _)| *line);
    warnings.extend(flaws.into_iter().map(|(_, warning)| warning));
    marks
}

/// Where the numbering starts, and each place where it starts over.
fn run_starts(text: &str, ranked: &[Ranked], candidates: &[MaybeHeading]) -> Vec<usize> {
    let usual: Vec<_> = (0..ranked.len()).filter(|&index| ranked[index].1 == Likelihood::Usual).collect();
    let number = |at: usize| usual.get(at).and_then(|&index| ranked[index].0.number());
    let whole = |at: usize| {
        let end = usual.get(at + 1).map_or(text.len(), |&next| ranked[next].0.line.start);
        text[ranked[usual[at]].0.line.start..end].trim()
    };
    let mut volumes = candidates.iter().filter_map(|c| Some((c.line.number, c.volume()?.number))).peekable();
    let mut starts = vec![0];
    let mut first = 0;
    let mut volume = None;
    for (at, &index) in usual.iter().enumerate() {
        let before = volume;
        while let Some((_, opened)) = volumes.next_if(|&(line, _)| line <= ranked[index].0.line.number) {
            volume = Some(opened);
        }
        let (Some(1), Some(previous @ 1..)) = (number(at), at.checked_sub(1).and_then(number)) else { continue };
        let rising = (at..)
            .take_while(|&i| number(i).zip(number(i + 1)).is_some_and(|(a, b)| (a + 1..=a + 3).contains(&b)))
            .count();
        // A document quoted in the story has chapters too, but after it the book's own numbers resume.
        let resumes = number(at + rising + 1) == Some(previous + 1) && number(at + rising) != Some(previous);
        if volume != before || (previous > 1 && rising > 0 && !resumes && whole(at) != whole(first)) {
            starts.push(index);
            first = at;
        }
    }
    starts
}

/// Adds volumes, the prologue and the extras to the chapters.
fn add_unnumbered<'c, 'a>(candidates: &'c [MaybeHeading<'a>], marks: &mut Vec<Boundary<'c, 'a>>) {
    let mut added = Vec::new();
    let mut has_prologue = marks.iter().any(|mark| matches!(mark.role, Opens::Chapter { number: 0, .. }));
    let mut volume: Option<Volume> = None;
    for candidate in candidates.iter().filter(|candidate| candidate.number().is_none()) {
        let next = marks.partition_point(|mark| mark.candidate.line.number < candidate.line.number);
        let role = match candidate.volume() {
            Some(opened) => {
                let distance = marks.get(next).map(|mark| mark.candidate.line.start - candidate.line.next);
                let placed =
                    candidate.bodiless || (candidate.is_clean() && distance.is_some_and(|d| d < MAX_EPIGRAPH_BYTES));
                if volume.as_ref() == Some(&opened) && candidate.bodiless {
                    Opens::Nothing
                } else if placed && distance.is_some() && volume.as_ref().is_none_or(|v| v.number < opened.number) {
                    volume = Some(opened);
                    Opens::Volume
                } else {
                    continue;
                }
            }
            // Followed at once by another heading, it is a divider or a repeat, and has nothing to open.
            None if candidate.bodiless && next == 0 => continue,
            None if candidate.heading.kind == HeadingKind::Prologue && next == 0 && !has_prologue => {
                has_prologue = true;
                Opens::Chapter { number: 0, written: 0 }
            }
            None => Opens::Extra,
        };
        added.push(Boundary { candidate, role });
    }
    marks.append(&mut added);
    marks.sort_by_key(|mark| mark.candidate.line.number);
}
