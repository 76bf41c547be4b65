//! A document's lines, and edits to it in place. A span is a slice of the document itself.

use std::ops::Range;

use crate::line::{self, Line};

/// The lines after any BOM, from which their offsets count too.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    line::lines(text.trim_start_matches('\u{feff}'))
}

/// `text` with LF line ends, and no blank lines around it.
pub fn tidy(text: &str) -> String {
    let kept = lines(text.trim_end()).skip_while(|line| line.text.trim().is_empty());
    kept.map(|line| line.text).collect::<Vec<_>>().join("\n")
}

/// Without the white space at its end, and any line of dashes that parts it from the next section.
pub fn without_rule(text: &str) -> &str {
    let text = text.trim_end();
    let above = text.trim_end_matches('-');
    let is_rule = text.len() - above.len() >= 3 && (above.is_empty() || above.ends_with(['\n', '\r']));
    if is_rule { above.trim_end() } else { text }
}

/// `text` with LF line ends.
pub fn with_lf(text: &str) -> String {
    line::with_line_ends(text.trim_start_matches('\u{feff}'), "\n")
}

/// Where `part`, which must be a slice of `text`, lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    assert!(start <= text.len() && part.len() <= text.len() - start, "a span belongs to another text");
    start..start + part.len()
}

/// The slice of `text` from the start of `first` to the end of `last`.
pub fn through<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[span(text, first).start..span(text, last).end]
}

/// Edits to one document. New text takes the document's line ends; of two edits that overlap, the earlier holds.
pub struct Splice<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Splice<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, edits: Vec::new() }
    }

    pub fn replace(&mut self, part: &str, with: impl Into<String>) -> &mut Self {
        self.edits.push((span(self.text, part), with.into()));
        self
    }

    pub fn remove<'p>(&mut self, parts: impl IntoIterator<Item = &'p str>) -> &mut Self {
        parts.into_iter().fold(self, |splice, part| splice.replace(part, ""))
    }

    pub fn before(&mut self, part: &str, new: impl Into<String>) -> &mut Self {
        self.replace(&part[..0], new)
    }

    pub fn after(&mut self, part: &str, new: impl Into<String>) -> &mut Self {
        self.replace(&part[part.len()..], new)
    }

    pub fn finish(&mut self) -> String {
        let line_end = line::line_end(self.text);
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let mut out = String::with_capacity(self.text.len());
        let mut done = 0;
        for (range, new) in self.edits.drain(..) {
            if range.start >= done {
                out.push_str(&self.text[done..range.start]);
                out.push_str(&line::with_line_ends(&new, line_end));
                done = range.end;
            }
        }
        out + &self.text[done..]
    }
}

/// What must follow `text` for a new paragraph to start.
fn paragraph_break(text: &str) -> &'static str {
    let content = text.trim_start_matches('\u{feff}').trim_end();
    match with_lf(&text[text.trim_end().len()..]).matches('\n').count() {
        _ if content.is_empty() => "",
        0 => "\n\n",
        1 => "\n",
        _ => "",
    }
}

/// Adds a paragraph at the end.
pub fn append(text: &str, paragraph: &str) -> String {
    Splice::new(text).after(text, format!("{}{}\n", paragraph_break(text), paragraph.trim_end())).finish()
}

/// Replaces all of `text`, keeping its BOM and its kind of line end.
pub fn rewrite(text: &str, new: &str) -> String {
    Splice::new(text).replace(text.trim_start_matches('\u{feff}'), new).finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let read: Vec<_> = lines("\u{feff}甲\r\n\r乙\n丙").map(|line| (line.number, line.text)).collect();
        assert_eq!(read, [(1, "甲"), (2, ""), (3, "乙"), (4, "丙")]);
    }

    #[test]
    fn new_text_takes_the_documents_line_ends() {
        assert_eq!(append("甲\r\n", "乙\n丙"), "甲\r\n\r\n乙\r\n丙\r\n");
        assert_eq!(append("", "乙"), "乙\n");
        assert_eq!(rewrite("\u{feff}甲\r乙", "丙\n丁"), "\u{feff}丙\r丁");
    }
}
