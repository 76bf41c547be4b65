//! Lines that end in LF, CRLF or CR.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: u32,
    /// Without its line end.
    pub text: &'a str,
    /// With its line end.
    pub whole: &'a str,
    /// Byte offset of the line.
    pub start: usize,
    /// Byte offset just after its line end.
    pub next: usize,
}

impl<'a> Line<'a> {
    pub fn trimmed(&self) -> &'a str {
        self.text.trim_matches(is_blank)
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_blank)
    }
}

/// White space, or the BOM that joining files leaves inside a text. The prose hash depends on this set.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut start = 0;
    let mut number = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let end = if rest[length..].starts_with("\r\n") { 2 } else { usize::from(length < rest.len()) };
        let whole = &rest[..length + end];
        number += 1;
        let line = Line { number, text: &rest[..length], whole, start, next: start + whole.len() };
        start = line.next;
        Some(line)
    })
}

/// Trimmed, with one space for each run of white space.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first line end in `text`, or LF.
pub fn line_end(text: &str) -> &str {
    lines(text).next().map(|line| &text[line.text.len()..line.next]).filter(|end| !end.is_empty()).unwrap_or("\n")
}

/// `text` with every line end replaced by `end`.
pub fn with_line_ends(text: &str, end: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for line in lines(text) {
        out.push_str(line.text);
        if line.whole.len() > line.text.len() {
            out.push_str(end);
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let text = "一\r\n二\r三\n\n四";
        assert_eq!(lines(text).map(|line| line.text).collect::<Vec<_>>(), ["一", "二", "三", "", "四"]);
        assert_eq!(line_end(text), "\r\n");
        assert_eq!(with_line_ends(text, "\n"), "一\n二\n三\n\n四");
    }
}
