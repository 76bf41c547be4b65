//! Flat `key: value` lines between two lines of dashes, at the top of a file.

use crate::line::Line;
use crate::markup;
use crate::source;

#[derive(Debug, Clone)]
pub struct FrontMatter<'a> {
    pub entries: Vec<Property<'a>>,
    /// Lines that are not of the form `key: value`.
    pub strays: Vec<Line<'a>>,
    pub closing: Line<'a>,
    /// The text after the closing dashes.
    pub body: &'a str,
}

#[derive(Debug, Clone)]
pub struct Property<'a> {
    pub line: u32,
    pub key: String,
    /// As written. A list of `- item` lines or an indented block goes on over several lines.
    pub value: &'a str,
    pub whole: &'a str,
}

impl Property<'_> {
    /// The value as one text; a list is joined with 、.
    pub fn text(&self) -> String {
        let is_list = self.value.starts_with('[') && self.value.ends_with(']');
        match markup::quoted(self.value) {
            Some((text, "")) => text,
            _ if is_list || self.value.starts_with("- ") => self.list().join("、"),
            _ => self.lines().collect::<Vec<_>>().join("\n"),
        }
    }

    pub fn list(&self) -> Vec<String> {
        markup::list(&self.lines().map(|line| line.strip_prefix("- ").unwrap_or(line)).collect::<Vec<_>>().join("\n"))
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        source::lines(self.value).map(|line| line.text.trim()).skip_while(|line| matches!(*line, "|" | ">"))
    }
}

fn is_fence(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    text.len() >= 3 && text.bytes().all(|byte| byte == b'-')
}

/// Whether the text starts as front matter does, closed or not.
pub fn opens(text: &str) -> bool {
    source::lines(text).find(|line| !line.text.trim().is_empty()).is_some_and(|line| is_fence(&line))
}

pub fn parse(text: &str) -> Option<FrontMatter<'_>> {
    let mut lines = source::lines(text).filter(|line| !line.text.trim().is_empty());
    lines.next().filter(is_fence)?;
    let mut entries = Vec::<Property<'_>>::new();
    let mut strays = Vec::new();
    for line in lines {
        let content = line.text.trim();
        if is_fence(&line) {
            let body = &text[source::span(text, line.whole).end..];
            let is_front_matter = !entries.is_empty() || strays.is_empty();
            return is_front_matter.then_some(FrontMatter { entries, strays, closing: line, body });
        }
        let pair = pair(content);
        let is_nested = |last: &Property<'_>| {
            let is_block =
                last.value.is_empty() || last.value.starts_with(['|', '>']) || source::lines(last.whole).count() > 1;
            content.starts_with("- ") || (indent(line.text) > indent(last.whole) && (is_block || pair.is_none()))
        };
        if let Some(last) = entries.last_mut().filter(|last| is_nested(last)) {
            last.value = source::through(text, last.value, content).trim();
            last.whole = source::through(text, last.whole, line.whole);
        } else if let Some((key, value)) = pair {
            entries.push(Property { line: line.number, key, value, whole: line.whole });
        } else if !content.starts_with('#') {
            strays.push(line);
        }
    }
    None
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn pair(line: &str) -> Option<(String, &str)> {
    if let Some((key, rest)) = markup::quoted(line) {
        return Some((key, rest.trim_start().strip_prefix([':', '：'])?.trim()));
    }
    let (key, value) = line.split_once([':', '：']).filter(|(key, _)| !key.is_empty() && !key.starts_with('#'))?;
    Some((key.trim().to_owned(), value.trim()))
}

/// The text after any front matter.
pub fn body(text: &str) -> &str {
    parse(text).map_or(text.trim_start_matches('\u{feff}'), |front| front.body)
}

/// The key, quoted if it would not otherwise parse back the same.
pub fn key(key: &str) -> String {
    if key.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.') { key.to_owned() } else { markup::quote(key) }
}

/// The value, quoted if it would not otherwise parse back the same.
pub fn value(text: &str) -> String {
    let is_special =
        text.starts_with(['"', '[', '|', '>', '-', '#']) || text.contains(['\n', '\r']) || text.contains(": ");
    if is_special { markup::quote(text) } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_values_lists_and_strays() {
        let front =
            parse("\u{feff}---\r\n位置：渡口\r\n别名:\r\n  - 阿照\r\n  - 小沈\r\n随手一句\r\n---\r\n正文").unwrap();
        let read: Vec<_> = front.entries.iter().map(|entry| (entry.key.as_str(), entry.text())).collect();
        assert_eq!(read, [("位置", "渡口".into()), ("别名", "阿照、小沈".into())]);
        assert_eq!((front.strays[0].number, front.body), (6, "正文"));
    }

    #[test]
    fn any_text_reads_back() {
        for text in ["甲\n---\n乙", "[未定]", "\"他\"说", "- 甲", "a: b", "|"] {
            let file = format!("---\n{}: {}\n---\n", key(text), value(text));
            let entry = &parse(&file).unwrap().entries[0];
            assert_eq!((entry.key.as_str(), entry.text().as_str()), (text, text));
        }
    }
}
