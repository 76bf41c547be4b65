//! Cuts the text at its headings.

use fumai_text::chapter::is_end_mark;
use fumai_text::{heading, numeral};

use super::candidate::{MaybeHeading, unpaged};
use super::sequence::{Boundary, Opens};
use super::wrap::Wrap;
use super::{Manuscript, Piece, Place, tidy};
use crate::prelude::*;

const MAX_RUN_IN_TITLE_CHARS: usize = 24;

pub(super) fn at(text: &str, marks: &[Boundary], mut warnings: Vec<Phrase>) -> Manuscript {
    let start_of = |index: usize| marks.get(index).map_or(text.len(), |mark| mark.candidate.line.start);
    let wrap = Wrap::of(text).filter(|_| !marks.is_empty());
    if wrap.is_some() {
        warnings.push(phrase!(
            "原稿按固定宽度断行，已接回成段落",
            "Lines were broken at a fixed width, and are joined again"
        ));
    }
    let mut manuscript = Manuscript { front_matter: tidy(&text[..start_of(0)]), warnings, ..Manuscript::default() };
    let mut volume = None;
    let mut index = 0;
    for section in marks.chunk_by(|_, next| next.role == Opens::Nothing) {
        let Boundary { candidate, role } = &section[0];
        let (mut heading, run_in) = parted(candidate);
        let mut body = if run_in.is_empty() { String::new() } else { format!("{run_in}\n") };
        for (nth, mark) in section.iter().enumerate() {
            // A repeated heading is dropped, unless it says more than the first.
            let MaybeHeading { line, heading: own, .. } = mark.candidate;
            if nth > 0 && unpaged(own.title) != own.title {
                heading = unpaged(&heading).to_owned();
            }
            let says_more = nth > 0 && mark.candidate.number().is_some() && !heading.contains(unpaged(own.title));
            let from = if says_more && !candidate.heading.title.is_empty() { line.start } else { line.next };
            if says_more && candidate.heading.title.is_empty() {
                heading = line.text.to_owned();
            }
            index += 1;
            body.push_str(&text[from..start_of(index)]);
        }
        if let Some(wrap) = &wrap {
            body = wrap.undo(&body);
        }
        volume = candidate.volume().or(volume);
        let place = match *role {
            _ if body.trim_matches(is_blank) == crate::export::GAP => continue,
            Opens::Chapter { number, written } => {
                if candidate.heading.kind != HeadingKind::Chapter(written) {
                    heading = heading::renumber(&heading, ChapterNumber(written));
                }
                Place::Numbered(ChapterNumber(number))
            }
            Opens::Volume if body.chars().all(|c| is_blank(c) || c.is_ascii_punctuation()) => continue,
            _ => Place::Extra,
        };
        let pile = if *role == Opens::Repeat { &mut manuscript.repeats } else { &mut manuscript.pieces };
        pile.push(Piece::new(place, volume.clone(), &heading, &body));
    }
    sort(&mut manuscript.pieces);
    manuscript
}

/// For a text whose chapters have no heading, but each a closing line such as 第一章，完.
pub(super) fn at_end_marks(text: &str) -> Option<Manuscript> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut last = ChapterNumber(0);
    let mut add =
        |number, body| pieces.push(Piece::new(Place::Numbered(number), None, &heading::compose(number, ""), body));
    for line in lines(text).filter(|line| line.text.contains('章') && is_end_mark(line.trimmed())) {
        let number = line.text.split_once('第').and_then(|(_, rest)| numeral::leading(rest));
        if let Some(number) = number.map(|(number, _)| ChapterNumber(number)).filter(|number| *number > last) {
            add(number, &text[start..line.next]);
            (start, last) = (line.next, number);
        }
    }
    if text[start..].contains(char::is_alphanumeric) {
        add(last.plus(1), &text[start..]);
    }
    (start > 0 && pieces.len() > 1).then(|| Manuscript { pieces, ..Manuscript::default() })
}

/// By number, each extra staying behind the chapter before it.
fn sort(pieces: &mut Vec<Piece>) {
    let mut groups: Vec<_> = pieces.chunk_by(|_, next| next.number().is_none()).collect();
    groups.sort_by_key(|group| group[0].number());
    *pieces = groups.concat();
}

/// The heading, and the prose that runs on from it. The title ends at the last space before any punctuation.
fn parted<'a>(candidate: &MaybeHeading<'a>) -> (String, &'a str) {
    let line = candidate.line.text;
    if candidate.heading.stands_alone() {
        return (line.to_owned(), "");
    }
    let start = candidate.heading.title_start;
    let words = line[start..].char_indices().take(MAX_RUN_IN_TITLE_CHARS);
    let words = words.take_while(|&(_, c)| !"，。！？；：“「\"".contains(c));
    let end = start + words.filter(|&(_, c)| is_blank(c)).last().map_or(0, |(at, _)| at);
    (line[..end].to_owned(), line[end..].trim_start_matches(is_blank))
}
