//! Where the story starts and stops. When in doubt, a line is story.

use fumai_text::chapter::prose_span;
use fumai_text::count;

use super::lines::{Shape, Shaped};
use crate::prelude::*;

const HEAD_LINES: usize = 40;
const PROSE_RUN: usize = 10;
const TAIL_LINES: usize = 120;
/// More plain prose than this may be a scene.
const SCENE_LENGTH: u32 = 200;

pub(super) fn head(text: &str) -> Vec<Shaped<'_>> {
    up_to_story(lines(text).filter(|line| !line.is_blank()).take(HEAD_LINES), text)
}

/// Never the first line.
pub(super) fn tail(text: &str) -> Vec<Shaped<'_>> {
    let written: Vec<_> = lines(text).filter(|line| !line.is_blank()).skip(1).collect();
    let mut last = up_to_story(written.into_iter().rev().take(TAIL_LINES), text);
    last.reverse();
    last
}

/// Reads inwards from an edge, and stops at the second line of dialogue or after a long run of prose.
fn up_to_story<'a>(lines: impl Iterator<Item = Line<'a>>, text: &str) -> Vec<Shaped<'a>> {
    let (mut spoken, mut run) = (0, 0);
    let goes_on = |it: &Shaped| {
        let goes_on = spoken < 2 && run < PROSE_RUN;
        run = if it.shape == Shape::Prose { run + 1 } else { 0 };
        spoken += usize::from(it.is_spoken());
        goes_on
    };
    lines.map(|line| Shaped::new(line, text)).take_while(goes_on).collect()
}

fn prose_length(lines: &[Shaped]) -> u32 {
    lines.iter().filter(|it| it.shape == Shape::Prose).map(|it| count::length(it.line.text)).sum()
}

/// Whether lines that would be taken for notes hold a scene, or too much of a chapter `length` long.
fn holds_story(lines: &[Shaped], length: u32) -> bool {
    let spoken = lines.iter().filter(|it| it.is_spoken()).count();
    spoken > 1 || prose_length(lines) > SCENE_LENGTH.max(length / 4)
}

/// How many of the first `lines` stand before the story. `recurs` says whether a line opens many chapters.
pub(super) fn header(lines: &[Shaped], length: u32, title: &str, recurs: impl Fn(&Shaped) -> bool) -> usize {
    if let Some(at) = lines.iter().position(|it| it.shape == Shape::StoryTitle)
        && !holds_story(&lines[..at], length)
        && (prose_length(&lines[..at]) == 0 || lines[..at].iter().any(|it| it.is_sure || it.is_likely))
    {
        return at + 1;
    }
    let mut taken = 0;
    let mut at = 0;
    while let Some(first) = lines.get(at) {
        let rest = &lines[at + 1..];
        let run = 1 + rest.iter().take_while(|it| it.shape == Shape::Listed).count();
        let is_closed = lines.get(at + run).is_some_and(|it| it.shape == Shape::Rule);
        let block = &lines[at..at + run];
        let is_meant = |it: &Shaped| {
            it.is_sure || (it.is_likely && (is_closed || recurs(it)) && !block.iter().any(|it| it.is_panel))
        };
        let is_heading = Heading::parse(first.line.text).is_some_and(|heading| match heading.kind {
            HeadingKind::Volume(_) => heading.stands_alone() && !first.line.text.contains('幕'),
            _ => !title.is_empty() && heading.title == title,
        });
        let is_title = first.shape == Shape::Title && first.line.text.trim_matches(['#', '*', ' ']) == title;
        let is_notice = first.is_notice(recurs(first));
        if first.shape == Shape::Rule {
            at += 1;
            taken = if taken + 1 == at && taken > 0 { at } else { taken };
        } else if prose_span(first.line.text).is_empty() {
            // The chapter reader knows this block, and where it ends.
            break;
        } else if is_heading || is_title || is_notice {
            at += 1;
            taken = at;
        } else if first.shape != Shape::Prose && block.iter().any(is_meant) || first.is_sure {
            // A field that a gap parts from the header may be the story's first line, such as a diary's date.
            let last = block.iter().rposition(is_meant).unwrap_or_default();
            let joins = |pair: &&[Shaped]| {
                let is_adjacent = pair[1].line.number == pair[0].line.number + 1;
                !pair[1].is_panel && (is_closed || is_adjacent || pair[1].line.text.starts_with(['-', '*', '|']))
            };
            at += last + 1 + block[last..].windows(2).take_while(joins).count();
            // A title such as 本章概要 may stand over a few paragraphs, if something closes them.
            let under = rest.iter().position(|it| matches!(it.shape, Shape::Rule | Shape::Title));
            if let Some(under) = under.filter(|n| first.shape == Shape::Title && run == 1 && *n <= 3)
                && !holds_story(&rest[..under], length)
                && rest.first().is_some_and(|it| it.shape != Shape::Title)
                && first.is_likely
            {
                at += under;
            }
            taken = at;
        } else if first.shape == Shape::Title && (first.line.text.starts_with("# ") || first.line.text.contains('《'))
        {
            // The book's name goes only with a header below it.
            at += 1;
        } else {
            break;
        }
    }
    taken
}

/// Which of the last `lines` is the first after the story. `recurs` says whether a line closes many chapters.
pub(super) fn closing(lines: &[Shaped], length: u32, recurs: impl Fn(&Shaped) -> bool) -> Option<usize> {
    let opens = |at: usize| {
        let (first, rest) = (&lines[at], &lines[at + 1..]);
        let is_ruled = at > 0 && lines[at - 1].shape == Shape::Rule;
        let is_headed = first.shape == Shape::Title && first.line.text.starts_with(['#', '*']);
        let is_list = || rest.iter().all(|it| it.shape != Shape::Prose || it.is_sure || it.appeal > 1);
        let has_panel = || lines[at..].iter().take(4).any(|it| it.is_panel);
        let is_evident = match first.shape {
            Shape::EndMark => true,
            Shape::Title if first.is_sure => !rest.is_empty() || !first.is_panel,
            // An image between paragraphs is no end.
            Shape::Links => is_list() || first.key.starts_with(['上', '下', '目', '返']),
            _ if first.is_sure => is_ruled || recurs(first) || is_list(),
            _ if first.is_notice(is_ruled || recurs(first)) => is_list(),
            _ if is_headed || is_ruled => {
                let is_listed = rest.first().is_some_and(|it| it.shape == Shape::Listed) && is_list();
                let signs = [first.is_likely, recurs(first) && first.shape != Shape::Prose, is_listed && is_headed];
                signs.iter().filter(|sign| **sign).count() > 1 && !has_panel()
            }
            _ => false,
        };
        // A title such as 写作笔记 may stand over longer notes.
        is_evident && !holds_story(rest, if first.is_sure && is_headed { length * 2 } else { length })
    };
    let mut at = (0..lines.len()).find(|at| opens(*at))?;
    // The fields above belong to it if a rule or a title sets them all apart.
    let listed = lines[..at].iter().rev().take_while(|it| it.shape == Shape::Listed && !it.is_panel).count();
    let is_opener = |it: &Shaped| it.shape == Shape::Rule || (it.shape == Shape::Title && it.is_likely);
    if lines[at].shape == Shape::Listed && lines[..at - listed].last().is_some_and(is_opener) {
        at -= listed + 1;
    }
    Some(at - lines[..at].iter().rev().take_while(|it| it.shape == Shape::Rule).count())
}
