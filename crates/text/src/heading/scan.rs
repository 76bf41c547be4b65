//! Takes a line apart into marks, prefix, number and title. It runs on every line of a manuscript, so it gives up early.

use std::ops::Range;

use super::{Form, Heading, HeadingKind};
use crate::count::is_han;
use crate::line::is_blank;
use crate::numeral;

const CHAPTER_UNITS: &str = "章回节節话話幕";
const VOLUME_UNITS: &str = "卷部篇集册冊";
/// Ordinary words that start with a unit: 第二回合 is a round of a fight.
const NOT_UNITS: [&str; 8] = ["回合", "节课", "節課", "节车", "部分", "部队", "集团", "章节"];
const PROLOGUES: [&str; 5] = ["楔子", "序章", "序幕", "序曲", "引子"];
const EXTRAS: [&str; 23] = [
    "番外",
    "外传",
    "外傳",
    "别传",
    "附录",
    "附錄",
    "后记",
    "後記",
    "尾声",
    "尾聲",
    "大结局",
    "终章",
    "終章",
    "前言",
    "序言",
    "自序",
    "序",
    "请假条",
    "上架感言",
    "完本感言",
    "完结感言",
    "卷末感言",
    "新书感言",
];
/// Dashes that get typed in place of the numeral 一.
const DASHES: [char; 5] = ['—', '－', '─', '―', '-'];
/// What stands between the numbers of 第3-4章.
pub(super) const JOINERS: [char; 10] = ['-', '－', '–', '—', '~', '～', '至', '、', '/', '+'];
/// Two or three chapters may be published as one. A wider range is a heading in an outline.
const MOST_JOINED: u32 = 2;
const BRACKETS: [(&str, &str); 6] = [("**", "**"), ("【", "】"), ("[", "]"), ("〖", "〗"), ("（", "）"), ("(", ")")];
const OPENS_NO_TITLE: [char; 3] = ['：', ':', '、'];
const MAX_PREFIX_CHARS: usize = 24;

/// A number with the words that make it a heading. Offsets count from the text that was scanned.
struct NumberLabel {
    kind: HeadingKind,
    form: Form,
    numeral: Range<usize>,
    end: usize,
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, '：' | ':' | '.' | '．' | '、' | '·' | '・' | '—' | '－' | '-' | '_' | '|' | '｜')
}

/// Skips the separator between number and title. Marks that touch only the title, as in 第5章 ——归来, belong to the
/// title.
fn after_separator(text: &str) -> &str {
    let mut rest = match text.chars().next() {
        Some(mark) if is_separator(mark) => text.trim_start_matches(mark),
        _ => text,
    };
    loop {
        rest = rest.trim_start_matches(|c| is_blank(c) || OPENS_NO_TITLE.contains(&c));
        let after_marks = rest.trim_start_matches(|c| is_separator(c) && !is_blank(c));
        if after_marks.len() == rest.len() || after_marks.starts_with(|c| !is_blank(c)) {
            return rest;
        }
        rest = after_marks;
    }
}

/// Removes spaces after a title's opening marks, so that they are not read as a separator. A title that is only marks
/// becomes empty.
pub(super) fn closed_up(title: &str) -> String {
    let title = title.trim_start_matches(|c| is_blank(c) || OPENS_NO_TITLE.contains(&c));
    let words = title.trim_start_matches(is_separator);
    if words.is_empty() {
        return String::new();
    }
    title[..title.len() - words.len()].replace(is_blank, "") + words
}

pub(super) fn markdown_title(line: &str) -> Option<Range<usize>> {
    let rest = line.trim_start_matches(is_blank).strip_prefix('#')?.trim_start_matches('#');
    let title = rest.trim_start_matches(is_blank);
    let start = line.len() - title.len();
    (rest.is_empty() || title.len() < rest.len()).then(|| start..start + title.trim_end_matches(is_blank).len())
}

pub(super) fn heading(line: &str) -> Option<Heading<'_>> {
    let line = line.trim_end_matches(is_blank);
    let mut text =
        line.trim_start_matches(|c| is_blank(c) || matches!(c, '\u{200b}' | '#' | '＃' | '☆' | '★' | '◆' | '、' | '='));
    let mut closers = Vec::new();
    for (open, close) in BRACKETS {
        if let Some(inner) = text.strip_prefix(open) {
            text = inner.trim_start_matches(is_blank);
            closers.push(close);
        }
    }
    let bracketed = closers.last().and_then(|close| bracketed(text, close));
    let (skipped, label) = bracketed.map(|label| (0, label)).or_else(|| find_label(text))?;
    let base = line.len() - text.len() + skipped;
    let after = &line[base + label.end..];
    let mut rest = after;
    if label.form != Form::Named {
        while let Some(inner) = closers.last().and_then(|close| rest.trim_start().strip_prefix(close)) {
            rest = inner;
            closers.pop();
        }
        rest = after_separator(rest);
    }
    let title = closers.iter().fold(rest, |title, close| title.strip_suffix(close).unwrap_or(title));
    let title = title.trim_end_matches(|c| is_blank(c) || c == '=');
    let is_end_mark = matches!(title.trim_matches(['，', ',', '。', '！', ' ']), "完" | "终" | "結束" | "结束")
        && !(after.starts_with(is_blank) && closers.is_empty());
    (!is_end_mark).then(|| Heading {
        kind: label.kind,
        form: label.form,
        joins: joined(&line[base + label.numeral.start..])
            .filter(|(.., bytes)| *bytes == label.numeral.len())
            .map_or(0, |(_, joins, _)| joins),
        prefix: text[..skipped].trim_end_matches(is_separator),
        title,
        set_off: title.is_empty() || rest.len() < after.len() || label.form == Form::Named,
        numeral: base + label.numeral.start..base + label.numeral.end,
        title_start: line.len() - rest.len(),
    })
}

/// The label, and the length of the prefix before it.
fn find_label(text: &str) -> Option<(usize, NumberLabel)> {
    let first = ordinal(text);
    if first.as_ref().is_some_and(|label| matches!(label.kind, HeadingKind::Chapter(_)) && label.form != Form::NoUnit) {
        return first.map(|label| (0, label));
    }
    let glued = first.as_ref().map(|volume| volume.end);
    named(text).map(|label| (0, label)).or_else(|| after_prefix(text, glued)).or_else(|| {
        first.or_else(|| unit_first(text)).or_else(|| english(text)).or_else(|| bare(text)).map(|label| (0, label))
    })
}

fn after_prefix(text: &str, glued: Option<usize>) -> Option<(usize, NumberLabel)> {
    text.char_indices()
        .take(MAX_PREFIX_CHARS)
        .take_while(|&(_, c)| !matches!(c, '。' | '，' | '！' | '？' | '：' | '“' | '「' | '"' | '|'))
        .filter(|&(at, c)| c == '第' && text[..at].contains(char::is_alphanumeric))
        .filter(|&(at, _)| {
            text[..at].ends_with(|c| is_separator(c) || c == '》') || &text[..at] == "正文" || glued == Some(at)
        })
        .filter_map(|(at, _)| Some((at, ordinal(&text[at..])?)))
        .find(|(_, label)| matches!(label.kind, HeadingKind::Chapter(_)) && label.form != Form::NoUnit)
}

/// Parses `3-4章`. Returns the first number, how many chapters follow it, and the length of `3-4` in bytes.
fn joined(text: &str) -> Option<(u32, u32, usize)> {
    let (first, end) = numeral::leading(text)?;
    let rest = text[end..].strip_prefix(JOINERS)?;
    let (last, end) = numeral::leading(rest)?;
    let joins = last.checked_sub(first).filter(|joins| (1..=MOST_JOINED).contains(joins))?;
    rest[end..].trim_start_matches(is_blank).starts_with('章').then_some((first, joins, text.len() - rest.len() + end))
}

/// The number at `from`, or after the white space there.
fn number_at(text: &str, from: usize) -> Option<(u32, Range<usize>)> {
    let rest = text[from..].trim_start_matches(is_blank);
    let start = text.len() - rest.len();
    if let Some((first, _, bytes)) = joined(rest) {
        return Some((first, start..start + bytes));
    }
    let run = &rest[..rest.find(|c| !numeral::is_numeral(c) && !DASHES.contains(&c)).unwrap_or(rest.len())];
    let mistyped = run.contains(DASHES) && rest[run.len()..].starts_with(|c| CHAPTER_UNITS.contains(c));
    let (number, bytes) =
        if mistyped { (numeral::parse(&run.replace(DASHES, "一"))?, run.len()) } else { numeral::leading(run)? };
    Some((number, start..start + bytes))
}

/// 第12章, 第一卷, 第十二.
fn ordinal(text: &str) -> Option<NumberLabel> {
    let (number, numeral) = number_at(text, text.starts_with('第').then_some('第'.len_utf8())?)?;
    let rest = text[numeral.end..].trim_start_matches(is_blank);
    let start = text.len() - rest.len();
    let unit = rest.chars().next().filter(|_| !NOT_UNITS.iter().any(|word| rest.starts_with(word)))?;
    let kind = if VOLUME_UNITS.contains(unit) { HeadingKind::Volume(number) } else { HeadingKind::Chapter(number) };
    if VOLUME_UNITS.contains(unit) || CHAPTER_UNITS.contains(unit) {
        return Some(NumberLabel { kind, form: Form::Unit(unit), numeral, end: start + unit.len_utf8() });
    }
    // 张 is what a pinyin keyboard offers for 章.
    if let Some(title) = rest.strip_prefix(['张', '張']).filter(|title| title.starts_with(is_blank)) {
        return Some(NumberLabel { kind, form: Form::NoUnit, numeral, end: text.len() - title.len() });
    }
    (start > numeral.end).then_some(NumberLabel { kind, form: Form::NoUnit, end: numeral.end, numeral })
}

fn ends_a_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| is_separator(c) || "】]〗*（(".contains(c))
}

/// 卷一, 卷之二, 章三.
fn unit_first(text: &str) -> Option<NumberLabel> {
    let (word, unit) =
        [("卷之", '卷'), ("卷", '卷'), ("章", '章')].into_iter().find(|(word, _)| text.starts_with(word))?;
    let (number, numeral) = number_at(text, word.len())?;
    let kind = if unit == '卷' { HeadingKind::Volume(number) } else { HeadingKind::Chapter(number) };
    let label = NumberLabel { kind, form: Form::Unit(unit), end: numeral.end, numeral };
    ends_a_word(&text[label.end..]).then_some(label)
}

fn english(text: &str) -> Option<NumberLabel> {
    const WORD: &str = "chapter";
    text.get(..WORD.len()).filter(|word| word.eq_ignore_ascii_case(WORD))?;
    let (number, numeral) = number_at(text, text.len() - text[WORD.len()..].trim_start_matches(is_separator).len())?;
    Some(NumberLabel::chapter(number, Form::English, numeral))
}

impl NumberLabel {
    /// A chapter's number that has no word after it.
    fn chapter(number: u32, form: Form, numeral: Range<usize>) -> Self {
        Self { kind: HeadingKind::Chapter(number), form, end: numeral.end, numeral }
    }
}

/// 0031.题, 三、题, 12章 题, or a number alone; but not 3.14 or 12:30.
fn bare(text: &str) -> Option<NumberLabel> {
    let (number, end) = numeral::leading(text)?;
    let rest = &text[end..];
    if rest.strip_prefix('章').is_some_and(ends_a_word) && !text.starts_with(is_han) {
        return Some(NumberLabel {
            end: end + '章'.len_utf8(),
            ..NumberLabel::chapter(number, Form::Unit('章'), 0..end)
        });
    }
    let goes_on = matches!(rest.as_bytes(), [b'.' | b':' | b'-', b'0'..=b'9', ..]);
    let parted = rest.is_empty() || rest.starts_with(|c| is_separator(c) && c != '—');
    (parted && !goes_on).then_some(NumberLabel::chapter(number, Form::Bare, 0..end))
}

/// （一） or 【12】, after its opening bracket. [1] is a footnote's mark.
fn bracketed(text: &str, close: &str) -> Option<NumberLabel> {
    let (number, end) = numeral::leading(text)?;
    let is_closed = matches!(close, "）" | ")" | "】") && text[end..].trim_start_matches(is_blank).starts_with(close);
    is_closed.then_some(NumberLabel::chapter(number, Form::Bracketed, 0..end))
}

fn named(text: &str) -> Option<NumberLabel> {
    let opens_with = |word: &&str| {
        // A name of two characters is often spaced out: 楔　子.
        let (first, others) = word.split_at(word.ceil_char_boundary(1));
        let spaced = || text.strip_prefix(first)?.trim_start_matches(is_blank).strip_prefix(others);
        text.strip_prefix(word).or_else(spaced).is_some_and(|rest| {
            let counted = numeral::leading(rest).is_some_and(|(_, end)| ends_a_word(&rest[end..]));
            ends_a_word(rest) || counted || (*word == "番外" && rest.starts_with(['篇', '之', '卷', '第']))
        })
    };
    let kind = match PROLOGUES.iter().any(opens_with) {
        true => HeadingKind::Prologue,
        false => EXTRAS.iter().any(opens_with).then_some(HeadingKind::Extra)?,
    };
    Some(NumberLabel { kind, form: Form::Named, numeral: 0..0, end: 0 })
}
