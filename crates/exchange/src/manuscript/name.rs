//! What the name of a file or folder says of its place in a book.

use fumai_text::numeral;

use crate::prelude::*;

const CHAPTER_WORDS: [&str; 6] = ["chapter", "chap", "ch", "c", "ep", "章"];
const VOLUME_WORDS: [&str; 8] = ["volume", "vol", "part", "book", "arc", "act", "season", "卷"];
const VOLUME_UNITS: [char; 7] = ['卷', '部', '篇', '集', '册', '冊', '季'];
const THIRDS: [char; 3] = ['上', '中', '下'];

#[derive(Deserialize)]
pub(super) struct Words {
    pub lesser: Vec<String>,
    pub finished: Vec<String>,
    pub foreign: Vec<String>,
}

fumai_text::embedded!(pub(super) static WORDS: Words = "words.toml");

#[derive(Debug, Clone, Default)]
pub(super) struct Name {
    /// The words before the first number, which like files share.
    pub prefix: String,
    pub volume: Option<u32>,
    /// Numbers that no word explains: 02 of `02_第一章`, both of `1.3`, or a date's.
    pub indices: Vec<u32>,
    pub chapter: Option<u32>,
    /// Numbers after the chapter's, and 上中下, which order the parts of one chapter.
    pub parts: Vec<u32>,
    pub version: u32,
    /// 楔子 or 番外.
    pub unnumbered: Option<HeadingKind>,
    pub title: String,
}

fn is_mark(c: char) -> bool {
    is_blank(c) || "-_.．、·：:—~+#()（）[]【】".contains(c)
}

/// Each number with the bytes that it takes.
fn numbers(name: &str) -> impl Iterator<Item = (u32, usize, usize)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + name[at..].find(numeral::is_numeral)?;
            let number = numeral::leading(&name[start..]);
            at = number.map_or(name.ceil_char_boundary(start + 1), |(_, bytes)| start + bytes);
            if let Some((number, _)) = number {
                return Some((number, start, at));
            }
        }
    })
}

/// `text` without the one of `words` that it ends with.
fn before_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let is_whole = |rest: &&str| !rest.ends_with(|c: char| c.is_ascii_alphabetic());
    words.iter().find_map(|word| text.strip_suffix(word).filter(is_whole))
}

impl Name {
    pub fn of(text: &str) -> Self {
        let mut name = Self::default();
        let lower = text.to_ascii_lowercase();
        // Where the title starts.
        let mut read = 0;
        for (number, start, end) in numbers(&lower) {
            let before = lower[read.min(start)..start].trim_matches(is_mark);
            let after = lower[end..].trim_start_matches(is_blank);
            let is_digits = !lower[start..].starts_with(fumai_text::count::is_han);
            let ordinal = before.strip_suffix('第');
            let stands_free = lower[end..].chars().next().is_none_or(is_mark);
            let unit = |units: &[char]| {
                let rest = after.strip_prefix(units)?;
                let ends = rest.chars().next().is_none_or(is_mark);
                let is_label = ends || (ordinal.is_some() && (before == "第" || after.starts_with(['章', '卷'])));
                is_label.then(|| (ordinal.unwrap_or(before), lower.len() - rest.len()))
            };
            let word = |words| {
                before_word(before, words)
                    .filter(|_| is_digits || stands_free || before.ends_with('卷'))
                    .map(|rest| (rest, end))
            };
            let is_version = before_word(before, &["v", "ver"]).is_some() && !after.starts_with('c');
            let (prefix, end) = if is_version || (ordinal.is_some() && after.starts_with(['版', '稿'])) {
                name.version = number;
                break;
            } else if name.chapter.is_some() {
                name.parts.push(number);
                continue;
            } else if let Some(found) = unit(&['章', '回', '节', '節', '话', '話', '幕']).or(word(&CHAPTER_WORDS))
            {
                name.chapter = Some(number).filter(|number| *number <= ChapterNumber::MAX.0);
                found
            } else if let Some(found) = unit(&VOLUME_UNITS).or(word(&VOLUME_WORDS)).or(word(&["v"])) {
                name.volume = name.volume.or(Some(number));
                found
            } else if (before.is_empty() || name.indices.is_empty())
                && (is_digits || before == "第" || (stands_free && lower[..start].chars().last().is_none_or(is_mark)))
            {
                name.indices.push(number);
                (before, end)
            } else {
                continue;
            };
            if read == 0 {
                prefix.trim_matches(is_mark).clone_into(&mut name.prefix);
            }
            read = end;
        }
        let title = text[read..].trim_start_matches(|c| is_mark(c) && !"(（[【".contains(c));
        // 回到1998年 has a number in its title, and 第一夜 in its first word.
        let is_cut_word = read > 0 && name.chapter.is_none() && !name.prefix.is_empty() && title == &text[read..];
        name.title = if is_cut_word { text } else { title }.trim().to_owned();
        let third = |c: char| THIRDS.iter().position(|third| *third == c).map(|at| at as u32 + 1);
        let mut thirds = text.split(is_mark).filter(|word| word.chars().count() == 2 && word.ends_with(VOLUME_UNITS));
        let whole = Some(text).filter(|text| text.chars().count() == 1);
        name.volume = name.volume.or_else(|| thirds.next().or(whole)?.chars().next().and_then(third));
        name.parts.extend(text.trim_end_matches(is_mark).chars().last().and_then(third));
        let named = |text| Heading::opening(text).filter(|heading| heading.form == Form::Named).map(|h| h.kind);
        name.unnumbered = named(text).or(named(&name.title).filter(|_| name.chapter.is_none()));
        if named(text).is_some() {
            // 番外2 is not chapter 2.
            name.parts = numbers(text).map(|(number, ..)| number).collect();
            name = Self { parts: name.parts, unnumbered: name.unnumbered, title: text.to_owned(), ..Self::default() };
        } else if text.strip_prefix('-').is_some_and(|number| number.parse::<u32>().is_ok()) {
            name = Self { unnumbered: Some(HeadingKind::Prologue), ..Self::default() };
        } else if text.split_once('+').is_some_and(|(number, _)| numeral::parse(number).is_some()) {
            // 0042+1 follows chapter 42.
            name.parts = name.indices.split_off(1.min(name.indices.len()));
            name.unnumbered = Some(HeadingKind::Extra);
        }
        name
    }

    pub fn is_numbered(&self) -> bool {
        self.chapter.is_some() || !self.indices.is_empty()
    }
}

/// Whether the name alone says which chapter the file is about.
pub(crate) fn named_as_chapter(path: &Path) -> bool {
    let name = Name::of(crate::source::stem(path));
    (name.chapter.is_some() && name.parts.len() < 2) || (name.indices.len() == 1 && name.title.is_empty())
}
