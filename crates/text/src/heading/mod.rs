//! Chapter and volume headings, read and rewritten in the author's own style.

mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::{ChapterNumber, numeral};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeadingKind {
    /// With the number as written, which may restart in each volume.
    Chapter(u32),
    Volume(u32),
    /// 楔子 and its like: chapter 0.
    Prologue,
    /// 番外, 后记 or a notice, which takes no number.
    Extra,
}

/// How a heading shows its number. A book keeps to one form, so a stray one is likely prose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    /// 第12章, with its unit.
    Unit(char),
    /// 第十二, with no unit.
    NoUnit,
    /// Chapter 7.
    English,
    /// 0031.题
    Bare,
    /// （一）
    Bracketed,
    /// 楔子, 番外.
    Named,
}

impl Form {
    /// Whether it is only a number, which could also start a section or a list item.
    pub fn is_wordless(self) -> bool {
        matches!(self, Self::Bare | Self::Bracketed)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading<'a> {
    pub kind: HeadingKind,
    pub form: Form,
    /// How many more chapters the heading covers: 1 for 第3-4章.
    pub joins: u32,
    /// Words before the number: `正文`, or a volume's heading.
    pub prefix: &'a str,
    /// Without number or marks. For 楔子 and 番外 it is the whole name.
    pub title: &'a str,
    /// Whether a space, a mark or the end of the line follows the number, as it does not in 第四回中….
    pub set_off: bool,
    /// The bytes of the line that hold the number.
    pub numeral: Range<usize>,
    /// Where the title starts in the line.
    pub title_start: usize,
}

impl<'a> Heading<'a> {
    /// A line that is a heading and nothing more.
    pub fn parse(line: &'a str) -> Option<Self> {
        Self::opening(line).filter(Self::stands_alone)
    }

    /// Parses a line that starts like a heading. It may still be prose, or run on into prose.
    pub fn opening(line: &'a str) -> Option<Self> {
        scan::heading(line)
    }

    /// The number of a chapter, as written; 0 for a prologue.
    pub fn number(&self) -> Option<ChapterNumber> {
        match self.kind {
            HeadingKind::Chapter(number) => Some(ChapterNumber(number)),
            HeadingKind::Prologue => Some(ChapterNumber(0)),
            HeadingKind::Volume(_) | HeadingKind::Extra => None,
        }
    }

    /// Whether the title reads as a title, and not as a sentence of the story.
    pub fn stands_alone(&self) -> bool {
        let fits = |max| self.title.chars().nth(max).is_none();
        if self.set_off && matches!(self.form, Form::Unit(_) | Form::English) {
            return fits(60) && (fits(30) || !self.title.contains('。'));
        }
        fits(30) && !self.title.contains(['。', '；']) && !self.title.ends_with(['，', '：', ',', '、'])
    }
}

/// The bytes of the title in a chapter's first line, if that line is a heading or any Markdown heading.
pub(crate) fn title_span(line: &str) -> Option<Range<usize>> {
    let marked = scan::markdown_title(line);
    match Heading::opening(line) {
        Some(heading) if marked.is_some() || heading.stands_alone() => {
            Some(heading.title_start..heading.title_start + heading.title.len())
        }
        _ => marked,
    }
}

/// Changes the number and nothing else. A line without a chapter number comes back as it is.
pub fn renumber(line: &str, number: ChapterNumber) -> String {
    let mut out = line.to_owned();
    if let Some(Heading { kind: HeadingKind::Chapter(_), numeral: at, joins, .. }) = Heading::opening(line) {
        let old = &line[at.clone()];
        let (first, last) = old.split_once(scan::JOINERS).filter(|_| joins > 0).unwrap_or((old, ""));
        if joins > 0 {
            out.replace_range(at.end - last.len()..at.end, &numeral::write_like(number.0 + joins, last));
        }
        out.replace_range(at.start..at.start + first.len(), &numeral::write_like(number.0, first));
    }
    out
}

/// Changes the title and nothing else. The result is always read as a heading again.
pub fn retitle(line: &str, title: &str) -> String {
    let title = one_line(title);
    let Some(old) = title_span(line) else { return readable(title) };
    let (before, after) = (&line[..old.start], &line[old.end..]);
    let joined = before.ends_with(|c: char| c.is_alphanumeric() || (old.is_empty() && matches!(c, '#' | '】')));
    let with = |space: &str| format!("{before}{space}{title}{after}").trim_end().to_owned();
    let tight = with("");
    let reads_back = title_span(&tight).is_some_and(|span| tight[span] == title);
    let runs_into_separator = !reads_back && !before.is_empty() && !before.ends_with(char::is_whitespace);
    readable(if joined || runs_into_separator { with(" ") } else { tight })
}

/// The heading of a new chapter, in the style of the heading `model`.
pub fn compose_like(model: &str, number: ChapterNumber, title: &str) -> String {
    retitle(&renumber(model, number), title)
}

/// The heading of a new chapter, in the default style.
pub fn compose(number: ChapterNumber, title: &str) -> String {
    let title = one_line(title);
    let line = match number.0 {
        0 if Heading::parse(&title).is_some_and(|heading| heading.kind == HeadingKind::Prologue) => title,
        0 => format!("楔子 {title}"),
        _ => format!("第{number}章 {title}"),
    };
    readable(line.trim_end().to_owned())
}

fn one_line(title: &str) -> String {
    scan::closed_up(&title.trim().replace(['\r', '\n'], " "))
}

/// Marks a line as a Markdown heading when it would otherwise be taken for prose.
pub fn readable(line: String) -> String {
    if title_span(&line).is_some() { line } else { format!("# {line}").trim_end().to_owned() }
}
