//! Chapters as documents name them: 第35章, 第三至五章, Ch12, 第4/7/8章 and, in a cell, a bare 29.

use crate::source::Splice;
use crate::{ChapterNumber, ChapterRange, markup, numeral};

/// Maps an old chapter number to its new one after an insert, delete, move, split or merge.
pub type Renumber<'a> = &'a dyn Fn(ChapterNumber, Role) -> ChapterNumber;

/// What a number stands for, which decides where it goes when its chapter is deleted, split or moved away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Chapter,
    /// The moment at which the chapter ends.
    ChapterEnd,
    RangeStart,
    RangeEnd,
}

/// How readily a number counts as a chapter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Context {
    /// Running text, where 每3章 and 第一回见面 name none.
    Text,
    /// A cell or a value that is meant to name chapters.
    Cell,
}

/// One reference, such as 第3-5章 or 第4/7/8章.
#[derive(Debug, Clone, PartialEq)]
pub struct ChapterRef<'a> {
    pub text: &'a str,
    pub numbers: Vec<Number<'a>>,
    has_prefix: bool,
    unit: Option<char>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number<'a> {
    pub text: &'a str,
    pub value: ChapterNumber,
    /// Whether it closes a range that the number before it opened.
    pub closes_range: bool,
}

const UNITS: [char; 6] = ['章', '回', '节', '節', '话', '話'];
const DASHES: [char; 9] = ['-', '－', '–', '—', '~', '～', '〜', '至', '到'];
const COMMAS: [char; 8] = ['/', '／', '、', ',', '，', '或', '和', '+'];
/// After a number, these make it a count of something else.
const MEASURES: &str = "卷部篇幕集天年月日周岁个次万千百字号点时分层级阶段季轮场%％:：.．";

impl ChapterRef<'_> {
    /// From its lowest chapter to its highest.
    pub fn range(&self) -> ChapterRange {
        let values = || self.numbers.iter().map(|number| number.value);
        ChapterRange(values().min().unwrap_or_default(), values().max().unwrap_or_default())
    }

    fn shift(&self, splice: &mut Splice<'_>, to: Renumber<'_>) {
        let mut start = ChapterNumber(0);
        for (at, number) in self.numbers.iter().enumerate() {
            let moved = match self.numbers.get(at + 1) {
                _ if number.closes_range => to(number.value, Role::RangeEnd).max(start),
                Some(next) if next.closes_range => to(number.value, Role::RangeStart),
                _ => to(number.value, Role::Chapter),
            };
            if moved != number.value {
                splice.replace(number.text, numeral::write_like(moved.0, number.text));
            }
            start = moved;
        }
    }

    fn is_chapter(&self, before: &str, after: &str, context: Context) -> bool {
        let rises = self.numbers.windows(2).all(|pair| !pair[1].closes_range || pair[0].value <= pair[1].value);
        let is_latin = self.text.starts_with(['C', 'c']);
        let is_arabic = self.text.starts_with(|c| markup::narrow(c).is_ascii_digit());
        let is_alone = !before.contains(char::is_alphanumeric) && !after.contains(char::is_alphanumeric);
        let follows = |marks: &str| before.trim_end().ends_with(|c| marks.contains(c));
        let in_word = before.trim_end().ends_with(|c: char| c.is_ascii_alphabetic());
        let is_measured = || after.trim_start().starts_with(|c: char| MEASURES.contains(c) || c.is_ascii_alphabetic());
        let is_count = follows("每前后约共隔") && self.unit.is_some() || after.starts_with(['内', '以']);
        let is_span = self.numbers.len() == 2 && self.numbers[1].closes_range;
        rises
            && match (context, self.unit) {
                _ if is_latin => !before.ends_with(|c: char| c.is_ascii_alphabetic()),
                (_, Some('章')) if self.has_prefix => true,
                (Context::Text, Some('章')) => is_span && follows("（(") && after.starts_with(['）', ')']),
                (Context::Text, _) => false,
                (Context::Cell, Some(_)) if self.has_prefix => !after.starts_with(['合', '课']),
                (Context::Cell, _) if is_alone => true,
                (Context::Cell, Some(_)) => is_arabic && !is_count,
                (Context::Cell, None) => is_arabic && !in_word && !follows("卷部.．:") && !is_measured(),
            }
    }
}

fn strip_prefix(text: &str) -> Option<&str> {
    let latin =
        |word: &str| text.get(..word.len()).filter(|head| head.eq_ignore_ascii_case(word)).map(|_| &text[word.len()..]);
    let rest = text.strip_prefix('第').or_else(|| ["chapter", "ch.", "ch"].into_iter().find_map(latin))?;
    Some(rest.trim_start_matches([' ', '　']))
}

/// Parses one number, such as 第3章. Returns it, its unit and the text after it.
fn term(text: &str) -> Option<(Number<'_>, Option<char>, &str)> {
    let start = strip_prefix(text).unwrap_or(text);
    let (value, bytes) = numeral::leading(start).filter(|&(value, _)| value <= ChapterNumber::MAX.0)?;
    let (digits, rest) = start.split_at(bytes);
    // A letter may follow the number of an inserted chapter: 第2B章.
    let mut tail =
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest).trim_start_matches([' ', '　']).chars();
    let unit = tail.next().filter(|c| UNITS.contains(c));
    let number = Number { text: digits, value: ChapterNumber(value), closes_range: false };
    Some((number, unit, if unit.is_some() { tail.as_str() } else { rest }))
}

fn mention(text: &str) -> Option<ChapterRef<'_>> {
    let (first, mut unit, mut rest) = term(text)?;
    let mut numbers = vec![first];
    loop {
        let joint = rest.trim_start_matches(' ');
        let closes_range = joint.starts_with(DASHES);
        let after = if closes_range { Some(joint.trim_start_matches(DASHES)) } else { joint.strip_prefix(COMMAS) };
        let Some(after) = after.map(|after| after.trim_start_matches(' ')) else { break };
        let Some((number, next_unit, next_rest)) = term(after) else { break };
        // 第3章，两人重逢 and 第3章——一剑 end at the unit.
        let is_other_count =
            next_unit.is_none() && next_rest.starts_with(|c| MEASURES.contains(c) && c != '：' && c != ':');
        if is_other_count || (unit.is_some() && !(closes_range && next_unit == unit)) {
            break;
        }
        numbers.push(Number { closes_range, ..number });
        unit = next_unit;
        rest = next_rest;
    }
    Some(ChapterRef { text: &text[..text.len() - rest.len()], numbers, has_prefix: strip_prefix(text).is_some(), unit })
}

pub fn mentions(text: &str, context: Context) -> Vec<ChapterRef<'_>> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(at) = rest.find(|c| matches!(c, '第' | 'C' | 'c') || numeral::is_numeral(c)) {
        rest = &rest[at..];
        let Some(mention) = mention(rest) else {
            let after_number = rest.trim_start_matches(numeral::is_numeral);
            rest = if after_number.len() < rest.len() { after_number } else { &rest[rest.ceil_char_boundary(1)..] };
            continue;
        };
        let before = &text[..text.len() - rest.len()];
        rest = &rest[mention.text.len()..];
        if mention.is_chapter(before, rest, context) {
            found.push(mention);
        }
    }
    found
}

/// The chapters that a heading starts with, and the rest of it: `【第一章】题`, `第5-8章：题`, `0031.题`.
pub fn leading(heading: &str) -> Option<(ChapterRef<'_>, &str)> {
    let start = heading.trim_start_matches(|c: char| !c.is_alphanumeric());
    let digits = start.bytes().take_while(u8::is_ascii_digit).count();
    let is_dotted =
        start[digits..].strip_prefix(['.', '、']).is_some_and(|title| !title.starts_with(|c: char| c.is_ascii_digit()));
    let is_serial = digits >= 3 && (is_dotted || start.starts_with('0'));
    let mention = mention(start)?;
    let rest = &start[mention.text.len()..];
    let is_named = mention.unit.is_some() || mention.text.starts_with(['C', 'c']);
    let counts =
        is_serial || (is_named && (mention.has_prefix || digits > 0) && mention.is_chapter("", rest, Context::Cell));
    counts.then_some((mention, rest))
}

/// The first chapter that a cell names.
pub fn first(cell: &str) -> Option<ChapterNumber> {
    mentions(cell, Context::Cell).first().and_then(|mention| mention.numbers.first()).map(|number| number.value)
}

/// From the lowest chapter that a cell names to the highest.
pub fn range(cell: &str) -> Option<ChapterRange> {
    let ranges = mentions(cell, Context::Cell).into_iter().map(|mention| mention.range());
    ranges.reduce(|a, b| ChapterRange(a.0.min(b.0), a.1.max(b.1)))
}

/// Each chapter or range that a cell lists.
pub fn ranges(cell: &str) -> Vec<ChapterRange> {
    let mut ranges: Vec<ChapterRange> = Vec::new();
    for number in mentions(cell, Context::Cell).into_iter().flat_map(|mention| mention.numbers) {
        match ranges.last_mut().filter(|_| number.closes_range) {
            Some(range) => range.1 = number.value,
            None => ranges.push(number.value.into()),
        }
    }
    ranges
}

/// `12` or `12-15`.
pub fn write(range: ChapterRange) -> String {
    if range.0 == range.1 { range.0.to_string() } else { format!("{}-{}", range.0, range.1) }
}

/// Renumbers the chapters that running text names, and those in `cells`, which are slices of it.
pub fn shift<'a>(text: &'a str, cells: impl IntoIterator<Item = &'a str>, to: Renumber<'_>) -> String {
    let mut splice = Splice::new(text);
    for cell in cells {
        shift_in(&mut splice, cell, Context::Cell, to);
    }
    shift_in(&mut splice, text, Context::Text, to);
    splice.finish()
}

/// Renumbers the chapters that one part of a document names.
pub fn shift_in(splice: &mut Splice<'_>, part: &str, context: Context, to: Renumber<'_>) {
    for mention in mentions(part, context) {
        mention.shift(splice, to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_name_chapters() {
        let single =
            [("第35章", 35), ("29", 29), ("第五章", 5), ("Ch12", 12), ("第9章左右", 9), ("30+", 30), ("１２", 12)];
        let more = [
            ("**第 7 回**", 7),
            ("第二卷第45章", 45),
            ("第3章，两人重逢", 3),
            ("24提及", 24),
            ("十二", 12),
            ("第2B章", 2),
        ];
        for (cell, chapter) in single.into_iter().chain(more) {
            assert_eq!(range(cell), Some(ChapterNumber(chapter).into()), "{cell}");
        }
        for (cell, first, last) in [
            ("第20-30章", 20, 30),
            ("第三至五章", 3, 5),
            ("45-50决战", 45, 50),
            ("第4/7/8章", 4, 8),
            ("第4章～第6章", 4, 6),
        ] {
            assert_eq!(range(cell), Some(ChapterRange(ChapterNumber(first), ChapterNumber(last))), "{cell}");
        }
        assert_eq!(ranges("3、8-9, 20").into_iter().map(write).collect::<Vec<_>>(), ["3", "8-9", "20"]);
    }

    #[test]
    fn these_name_none() {
        for cell in [
            "远期",
            "第二卷中段",
            "待定",
            "—",
            "Day3–Day9",
            "Day 3",
            "卷2",
            "3天后",
            "2026-04-02",
            "10章内",
            "第一个高潮",
            "三章后",
        ] {
            assert_eq!(range(cell), None, "{cell}");
        }
    }

    #[test]
    fn a_range_that_ended_at_a_deleted_chapter_ends_before_it() {
        let without_8 = |chapter: ChapterNumber, role| {
            if chapter.0 > 8 || chapter.0 == 8 && role == Role::RangeEnd { chapter.minus(1) } else { chapter }
        };
        assert_eq!(shift("第5-8章 第8-9章 第9-12章 第8章", [], &without_8), "第5-7章 第8-8章 第8-11章 第8章");
    }

    #[test]
    fn shifting_keeps_the_spelling_and_leaves_counts() {
        let later = |chapter: ChapterNumber, _| if chapter.0 >= 5 { chapter.plus(1) } else { chapter };
        let text = "第九章与第3-09章（1-25章），Ch５。每5-10章一次，共120章，第五回合，第5卷";
        assert_eq!(shift(text, [], &later), "第十章与第3-10章（1-26章），Ch６。每5-10章一次，共120章，第五回合，第5卷");
    }
}
