//! A document as a tree of headed sections.

use crate::line::Line;
use crate::{markup, numeral, source};

#[derive(Debug, Clone)]
pub struct Section<'a> {
    /// 1 to 6.
    pub level: u8,
    pub title: &'a str,
    pub heading: Line<'a>,
    /// Up to the next heading of any level.
    pub body: &'a str,
    /// The heading, the body and the subsections.
    pub whole: &'a str,
    /// The index of the enclosing section in the list from [`sections`].
    pub parent: Option<usize>,
}

impl<'a> Section<'a> {
    /// The heading and the body, without the subsections.
    pub fn own_text(&self) -> &'a str {
        &self.whole[..self.heading.whole.len() + self.body.len()]
    }
}

/// What stands above the first of the text's `sections`.
pub fn preamble<'a>(text: &'a str, sections: &[Section<'_>]) -> &'a str {
    &text[..sections.first().map_or(text.len(), |first| source::span(text, first.whole).start)]
}

/// The level and title of a line that starts with `#` marks.
pub fn marked_heading(line: &str) -> Option<(u8, &str)> {
    let line = line.trim();
    let title = line.trim_start_matches(['#', '＃']);
    let level = u8::try_from(line[..line.len() - title.len()].chars().count()).ok()?;
    (1..=6).contains(&level).then(|| (level, title.strip_suffix(" ##").unwrap_or(title).trim()))
}

/// Whether a line starts with 第二卷 or 卷二.
pub fn is_volume(line: &str) -> bool {
    let after_number = |prefix| {
        let rest = line.trim_start_matches(|c: char| !c.is_alphanumeric()).strip_prefix(prefix)?.trim_start();
        numeral::leading(rest).map(|(_, bytes)| rest[bytes..].trim_start())
    };
    after_number('第').is_some_and(|rest| rest.starts_with(['卷', '部', '篇'])) || after_number('卷').is_some()
}

/// The headings of plain text: `一、世界`, `（二）宗门`, `【沈照】`, a volume, or a short line that fields follow.
fn plain_heading<'a>(line: &'a str, next: Option<&str>) -> Option<(u8, &'a str)> {
    let line = line.trim();
    if line.is_empty() || line.len() > 120 || line.contains(['。', '|', '\t']) || line.starts_with(['-', '<']) {
        return None;
    }
    let numbered = |text: &'a str, marks: &[char]| {
        let (_, bytes) = numeral::leading(text).filter(|_| !text.starts_with(|c: char| c.is_ascii()))?;
        text[bytes..].strip_prefix(marks).map(str::trim)
    };
    let bracketed = || line.strip_prefix('【')?.strip_suffix('】');
    let is_title = || match markup::field(line) {
        Some((label, value)) => value.is_empty() || ["主角", "男主", "女主", "配角", "反派"].contains(&label),
        None => !line.contains(['，', '！', '？']),
    };
    let leads_fields = || next.and_then(markup::field).is_some_and(|(_, value)| !value.is_empty()) && is_title();
    (numbered(line, &['、']).or_else(|| is_volume(line).then_some(line)).map(|title| (1, title)))
        .or_else(|| numbered(line.strip_prefix(['（', '('])?, &['）', ')']).map(|title| (2, title)))
        .or_else(|| bracketed().map(|title| (3, title.trim())))
        .or_else(|| leads_fields().then(|| (4, markup::bullet(line).unwrap_or(line).trim_end_matches(['：', ':']))))
}

/// Every section in order. The headings of plain text count only above the first `#` heading.
pub fn sections(text: &str) -> Vec<Section<'_>> {
    let mut in_code = false;
    let lines: Vec<_> = source::lines(text)
        .filter(|line| {
            in_code ^= line.text.trim_start().starts_with("```");
            !in_code && !line.text.trim().is_empty()
        })
        .collect();
    let mut is_marked = false;
    let mut sections: Vec<Section<'_>> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (index, &heading) in lines.iter().enumerate() {
        let next = lines.get(index + 1).map(|line| line.text);
        let marked = marked_heading(heading.text);
        is_marked |= marked.is_some();
        let found = if is_marked { marked } else { plain_heading(heading.text, next) };
        let Some((level, title)) = found else { continue };
        let here = source::span(text, heading.whole);
        let until_here = |part| &text[source::span(text, part).start..here.start];
        if let Some(last) = sections.last_mut() {
            last.body = until_here(last.body);
        }
        while let Some(ended) = open.pop_if(|index| sections[*index].level >= level) {
            sections[ended].whole = until_here(sections[ended].whole);
        }
        let parent = open.last().copied();
        open.push(sections.len());
        sections.push(Section { level, title, heading, body: &text[here.end..], whole: &text[here.start..], parent });
    }
    sections
}

/// The sections that hold a line, innermost first.
pub fn around<'s, 'a>(sections: &'s [Section<'a>], line: u32) -> impl Iterator<Item = &'s Section<'a>> {
    let innermost = sections.partition_point(|section| section.heading.number <= line).checked_sub(1);
    std::iter::successors(innermost, |&index| sections[index].parent).map(|index| &sections[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Vec<(&str, Option<usize>)> {
        sections(text).iter().map(|section| (section.title, section.parent)).collect()
    }

    #[test]
    fn sections_nest() {
        let text = "\u{feff}# 甲\r\n一\r\n##乙\r\n```\r\n# 码\r\n```\r\n# 丙";
        assert_eq!(outline(text), [("甲", None), ("乙", Some(0)), ("丙", None)]);
        let all = sections(text);
        assert_eq!((all[0].body, all[0].whole.lines().count()), ("一\r\n", 6));
        assert_eq!(around(&all, 4).map(|section| section.title).collect::<Vec<_>>(), ["乙", "甲"]);
    }

    #[test]
    fn plain_text_has_headings_too() {
        let text = "一、人物\n沈照\n身份：更夫\n他怕黑。\n【陆青】\n二、地理\n河在城东\n";
        assert_eq!(outline(text), [("人物", None), ("沈照", Some(0)), ("陆青", Some(0)), ("地理", None)]);
    }
}
