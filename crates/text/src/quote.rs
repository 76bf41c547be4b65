//! What stands between quotation marks, and finding a quotation whatever its white space, emphasis and marks.

use std::ops::Range;

use crate::line::is_blank;

fn is_quotation_mark(c: char) -> bool {
    matches!(c, '“' | '”' | '‘' | '’' | '「' | '」' | '『' | '』' | '"' | '\'' | '＂' | '＇')
}

fn is_ignored(c: char) -> bool {
    is_blank(c) || c == '*' || is_quotation_mark(c)
}

/// What stands between quotation marks, without them.
pub fn speech(text: &str) -> Vec<Range<usize>> {
    enclosed(text, |opener| match opener {
        '“' | '"' => Some("”\""),
        '「' => Some("」"),
        '『' => Some("』"),
        _ => None,
    })
}

/// What stands between the brackets of a system's panel or of a title, without them.
pub fn displays(text: &str) -> Vec<Range<usize>> {
    enclosed(text, |opener| match opener {
        '【' => Some("】"),
        '[' => Some("]"),
        '《' => Some("》"),
        _ => None,
    })
}

/// Only the outermost marks count, and one that is left open ends with its line.
fn enclosed(text: &str, closers_of: impl Fn(char) -> Option<&'static str>) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut open: Option<(usize, &str)> = None;
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        match open {
            None => open = closers_of(c).map(|closers| (at + c.len_utf8(), closers)),
            Some((start, closers)) if matches!(c, '\n' | '\r') || closers.chars().any(|closer| closer == c) => {
                spans.push(start..at);
                open = None;
            }
            Some(_) => {}
        }
    }
    spans
}

/// What is compared: two quotations are the same when this is.
pub fn normalized(text: &str) -> String {
    text.split(is_ignored).collect()
}

/// Prepared once for a text, then asked for each quotation.
#[derive(Debug, Clone)]
pub struct QuoteFinder<'a> {
    text: &'a str,
    normalized: String,
    /// Where each unbroken piece starts, in `normalized` and in `text`.
    pieces: Vec<(usize, usize)>,
}

impl<'a> QuoteFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut finder = Self { text, normalized: String::with_capacity(text.len()), pieces: Vec::new() };
        let mut start = 0;
        for (end, ignored) in text.match_indices(is_ignored).chain([(text.len(), "")]) {
            if start < end {
                finder.pieces.push((finder.normalized.len(), start));
                finder.normalized.push_str(&text[start..end]);
            }
            start = end + ignored.len();
        }
        finder
    }

    /// The bytes of the first occurrence. An empty quotation is never found.
    pub fn find(&self, quote: &str) -> Option<Range<usize>> {
        self.locate(quote, |text, wanted| text.find(wanted))
    }

    pub fn find_last(&self, quote: &str) -> Option<Range<usize>> {
        self.locate(quote, |text, wanted| text.rfind(wanted))
    }

    fn locate(&self, quote: &str, search: impl Fn(&str, &str) -> Option<usize>) -> Option<Range<usize>> {
        let wanted = normalized(quote);
        let last_byte = wanted.len().checked_sub(1)?;
        let at = search(&self.normalized, &wanted)?;
        let mut start = self.original(at);
        let mut end = self.original(at + last_byte) + 1;
        let quote = quote.trim_matches(is_blank);
        if quote.starts_with(is_quotation_mark) {
            start = self.text[..start].strip_suffix(is_quotation_mark).map_or(start, str::len);
        }
        if quote.ends_with(is_quotation_mark) {
            end = self.text[end..].strip_prefix(is_quotation_mark).map_or(end, |rest| self.text.len() - rest.len());
        }
        Some(start..end)
    }

    fn original(&self, at: usize) -> usize {
        let (from, to) = self.pieces[self.pieces.partition_point(|&(from, _)| from <= at) - 1];
        to + at - from
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "　　𠮷田说：「**门**开了。」\r\n　　门开了。";

    #[test]
    fn ignores_space_emphasis_and_the_style_of_marks() {
        let found = |quote| QuoteFinder::new(TEXT).find(quote).map(|range| &TEXT[range]);
        assert_eq!(found("𠮷田 说：“门开了。”"), Some("𠮷田说：「**门**开了。」"));
        assert_eq!(found("了。门"), Some("了。」\r\n　　门"));
        assert_eq!([found("门关了"), found(""), found("“ ”")], [None; 3]);
    }

    #[test]
    fn finds_the_last_occurrence() {
        assert_eq!(QuoteFinder::new(TEXT).find_last("门开了。"), Some(TEXT.len() - 12..TEXT.len()));
    }
}
