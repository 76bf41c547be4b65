//! The author's banned and sensitive words: lines, lists or tables, and exceptions under a heading that says so.

use std::fmt;

use fumai_text::count::is_han;
use fumai_text::line::{is_blank, lines};
use fumai_text::{markup, source};
use serde_json::Value;

use super::Merged;
use crate::prelude::*;

/// Anything longer is a remark.
const MAX_WORD_BYTES: usize = 90;
const ARROWS: [&str; 6] = ["→", "=>", "->", "⇒", "＝", "="];
const SEPARATORS: [char; 9] = ['，', ',', '、', '；', ';', '|', '｜', '/', '\t'];

#[derive(Deserialize)]
struct Labels {
    word: Vec<String>,
    instead: Vec<String>,
    allowed: Vec<String>,
    other: Vec<String>,
}

fumai_text::embedded!(static LABELS: Labels = "word_list.toml");

fn is_among(labels: &[String], text: &str) -> bool {
    labels.contains(&markup::folded(markup::aside(text).0))
}

fn says_allowed(label: &str) -> bool {
    let label = markup::folded(label);
    LABELS.allowed.iter().any(|word| label.contains(word)) && !label.contains("不允许")
}

#[derive(Debug, Clone, PartialEq)]
pub struct ListedWord<'a> {
    pub word: &'a str,
    pub instead: Option<&'a str>,
    /// An exception. A banned word that occurs inside it is allowed too.
    pub allowed: bool,
}

/// Formats it as a line of the list.
impl fmt::Display for ListedWord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word.chars().all(char::is_alphabetic) && !is_among(&LABELS.word, self.word) {
            true => write!(f, "{}", self.word)?,
            false => write!(f, "“{}”", self.word)?,
        }
        self.instead.map_or(Ok(()), |instead| write!(f, " → {instead}"))
    }
}

#[derive(Default)]
struct ListParser<'a> {
    words: Vec<ListedWord<'a>>,
    allowed: bool,
    /// Under a table's header: the columns of words, and that of replacements.
    columns: Option<(Vec<usize>, Option<usize>)>,
}

pub fn parse(text: &str) -> Vec<ListedWord<'_>> {
    let mut reader = ListParser::default();
    lines(text).map(|line| line.trimmed()).filter(|line| !line.is_empty()).for_each(|line| reader.line(line));
    reader.words
}

impl<'a> ListParser<'a> {
    fn line(&mut self, line: &'a str) {
        // Most lines of a long list are one word, and only its first few can be a title.
        if self.words.len() > 3 && line.chars().all(is_han) && !matches!(line, "例外" | "白名单") {
            return self.add(line, None);
        }
        let is_title = line.starts_with('#')
            || line.ends_with(['：', ':'])
            || (line.starts_with(['【', '[']) && line.ends_with(['】', ']']));
        if line.starts_with('>') || line.starts_with("//") || line.starts_with("<!--") || line.starts_with("```") {
        } else if is_title || is_among(&LABELS.allowed, line) {
            self.allowed = says_allowed(line);
            self.columns = None;
        } else if line.starts_with(['|', '｜'])
            || line.contains('\t')
            || (self.columns.is_some() && line.contains(SEPARATORS))
        {
            self.row(line);
        } else if !self.header(&line.split(SEPARATORS).collect::<Vec<_>>()) {
            self.list(markup::bullet(line).unwrap_or(line));
        }
    }

    fn header(&mut self, cells: &[&str]) -> bool {
        let is_word = |cell: &str| {
            let label = cell.trim_end_matches(['表', '库']).trim_end_matches(['列']).trim_end_matches("清单");
            is_among(&LABELS.word, label)
        };
        if cells.len() > 12 || !cells.iter().any(|cell| is_word(cell)) {
            return false;
        }
        let words: Vec<_> = (0..cells.len()).filter(|&at| is_word(cells[at])).collect();
        let instead = cells.iter().position(|cell| is_among(&LABELS.instead, cell));
        let is_header =
            self.words.is_empty() || instead.is_some() || cells.iter().any(|cell| is_among(&LABELS.other, cell));
        if is_header && cells.len() > 1 {
            self.columns = Some((words, instead));
        }
        is_header
    }

    fn row(&mut self, line: &'a str) {
        let bars: &[char] = if line.contains(['|', '｜', '\t']) { &['|', '｜', '\t'] } else { &SEPARATORS };
        let line = line.strip_prefix(['|', '｜']).map_or(line, |rest| rest.strip_suffix(['|', '｜']).unwrap_or(rest));
        let mut cells: Vec<_> = line.split(bars).map(str::trim).collect();
        if cells.iter().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':'))) || self.header(&cells) {
            return;
        }
        let (words, instead) = self.columns.clone().unwrap_or_else(|| {
            if cells.len() > 1 && cells[0].parse::<u32>().is_ok() {
                cells.remove(0);
            }
            if cells.len() == 2 { (vec![0], Some(1)) } else { ((0..cells.len()).collect(), None) }
        });
        let instead = instead.and_then(|at| cells.get(at).copied());
        let listed = words.iter().filter_map(|&at| cells.get(at)).flat_map(|cell| cell.split("<br>"));
        listed.for_each(|cell| self.items(cell, instead));
    }

    fn list(&mut self, line: &'a str) {
        let quoted = if line.starts_with('“') { line.find('”').unwrap_or(0) } else { 0 };
        let arrows = || ARROWS.iter().flat_map(|arrow| line[quoted..].match_indices(arrow));
        if let Some((at, arrow)) = arrows().min_by_key(|&(at, _)| at) {
            let words = &line[..quoted + at];
            let instead = &line[quoted + at + arrow.len()..];
            return match ARROWS.iter().any(|arrow| instead.contains(arrow)) && line.contains(SEPARATORS) {
                true => line.split(SEPARATORS).for_each(|pair| self.list(pair)),
                false => self.items(words, Some(instead)),
            };
        }
        match markup::field(line).filter(|_| quoted == 0) {
            Some((label, _)) if is_among(&LABELS.other, label) => {}
            Some((label, rest))
                if rest.contains(SEPARATORS) || label.ends_with(['类', '词']) || says_allowed(label) =>
            {
                let section = self.allowed;
                self.allowed |= says_allowed(label);
                self.items(rest, None);
                self.allowed = section;
            }
            Some((word, instead)) => self.items(word, Some(instead)),
            None if line.ends_with('。') && !line.contains('、') && line.chars().count() > 12 => {}
            None => self.items(line, None),
        }
    }

    fn items(&mut self, text: &'a str, instead: Option<&'a str>) {
        let mut rest = text;
        while !rest.is_empty() {
            rest = rest.trim_start_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
            let pairs = [('“', '”'), ('"', '"'), ('「', '」'), ('（', '）'), ('(', ')')];
            let enclosed = pairs.iter().find_map(|&(open, close)| rest.strip_prefix(open)?.split_once(close));
            let is_aside = rest.starts_with(['（', '(']);
            let (word, after) = enclosed.unwrap_or_else(|| {
                // A space parts Chinese words, but not those of an English phrase.
                let ends = |&(at, c): &(usize, char)| {
                    let parts =
                        is_blank(c) && (rest[..at].ends_with(is_han) || rest[at..].trim_start().starts_with(is_han));
                    at > 0 && (parts || SEPARATORS.contains(&c) || matches!(c, '（' | '('))
                };
                let (word, after) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
                (word.trim_matches(['*', '`', '。', '\'', '"']), after)
            });
            if !is_aside {
                self.add(word.trim(), instead);
            }
            rest = after;
        }
    }

    fn add(&mut self, word: &'a str, instead: Option<&'a str>) {
        if word.len() <= MAX_WORD_BYTES && word.contains(char::is_alphanumeric) {
            let instead =
                instead.map(|text| text.trim().trim_matches(['“', '”', '"'])).filter(|text| !markup::is_blank(text));
            self.words.push(ListedWord { word, instead, allowed: self.allowed });
        }
    }

    fn json(&mut self, value: &'a Value) {
        match value {
            Value::String(word) => self.add(word.trim(), None),
            Value::Array(items) => items.iter().for_each(|item| self.json(item)),
            Value::Object(fields) => {
                let field = |labels| fields.iter().find(|(key, value)| is_among(labels, key) && value.is_string());
                if let Some(word) = field(&LABELS.word).and_then(|(_, word)| word.as_str()) {
                    return self.add(word.trim(), field(&LABELS.instead).and_then(|(_, instead)| instead.as_str()));
                }
                let section = self.allowed;
                for (key, value) in fields.iter().filter(|(key, _)| !is_among(&LABELS.other, key)) {
                    self.allowed = section || says_allowed(key);
                    match value {
                        Value::String(instead) if !key.is_ascii() => self.add(key, Some(instead)),
                        Value::String(_) => {}
                        _ => self.json(value),
                    }
                }
                self.allowed = section;
            }
            _ => {}
        }
    }
}

/// Converts an imported list, which may be JSON, to the book's own format. Damaged JSON gives nothing.
pub fn rewritten(text: &str) -> String {
    let is_wrapping = |line: &&str| line.starts_with("```") || line.starts_with("//") || line.starts_with('#');
    let unwrapped: String = lines(text).map(|line| line.trimmed()).filter(|line| !is_wrapping(line)).collect();
    let start = unwrapped.as_str();
    let is_json = start.starts_with('{')
        || start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['"', '{', ']']));
    if !is_json {
        return written(&parse(text));
    }
    let value = serde_json::from_str(start).unwrap_or_default();
    let mut reader = ListParser::default();
    reader.json(&value);
    written(&reader.words)
}

fn written(words: &[ListedWord<'_>]) -> String {
    let section = |(title, allowed): (&str, bool)| {
        let own = words.iter().filter(|word| word.allowed == allowed);
        let lines: Vec<_> = own.map(|word| word.to_string().replace(['\n', '\r'], " ")).collect();
        (!lines.is_empty()).then(|| format!("## {title}\n\n{}\n", lines.join("\n")))
    };
    [("禁用", false), ("例外", true)].into_iter().filter_map(section).collect::<Vec<_>>().join("\n")
}

/// Adds the words that `ours` lacks.
pub fn merge(ours: &str, theirs: &str) -> Merged {
    let mut known: HashSet<_> = parse(ours).into_iter().map(|own| (own.word, own.allowed)).collect();
    let mut new = parse(theirs);
    new.retain(|own| known.insert((own.word, own.allowed)));
    let text = if new.is_empty() { ours.to_owned() } else { source::append(ours, &written(&new)) };
    Merged { text, added: new.len() as u32, ..Merged::default() }
}
