//! People listed in plain text, each starting with a name on a line of its own.

use fumai_text::line::Line;
use fumai_text::markup;
use fumai_text::section::{self, Section};
use fumai_text::source;

use super::{Card, title};

pub(super) fn is_plain(section: &Section<'_>) -> bool {
    section::marked_heading(section.heading.text).is_none()
}

/// Each person, with the line of their name and their whole text. None if all the names are among `headings`.
pub(super) fn people<'a>(group: &Section<'a>, headings: &[Line<'a>]) -> Option<Vec<(Card, Line<'a>, &'a str)>> {
    let is_heading = |line: &Line<'_>| headings.iter().any(|heading| heading.number == line.number);
    let named = |line: Line<'a>| {
        let line = Line { number: group.heading.number + line.number - 1, ..line };
        let card = title::person(line.text)?;
        let is_bare = markup::aside(line.text).0 == card.name && card.name.chars().count() <= 3;
        (is_heading(&line) || (is_bare && title::has_surname(&card.name))).then_some((card, line))
    };
    let starts: Vec<_> = source::lines(group.whole).skip(1).filter_map(named).collect();
    let start = |line: &Line<'_>| source::span(group.whole, line.whole).start;
    let ends = starts.iter().skip(1).map(|(_, line)| start(line)).chain([group.whole.len()]);
    let people =
        starts.iter().zip(ends).map(|((card, line), end)| (card.clone(), *line, &group.whole[start(line)..end]));
    (!starts.iter().all(|(_, line)| is_heading(line))).then(|| people.collect())
}
