//! Planning words, or leftovers of a model's reply, stand in the prose.

use std::sync::LazyLock;

use fumai_text::line::Line;
use fumai_text::sentence::first_chars;
use regex::Regex;

use super::{Context, Slip, SlipRule};
use crate::prelude::*;
use crate::prose::{Prose, WordList};

#[derive(Deserialize)]
struct Words {
    placeholders: WordList,
    planning_labels: WordList,
    planning_words: WordList,
    before_chapter: WordList,
    after_chapter: WordList,
    reading_words: WordList,
    reply_openers: WordList,
    reply_closers: WordList,
    writing_words: WordList,
    stage_words: WordList,
    asides: WordList,
}

fumai_text::embedded!(static WORDS: Words = "leftover.toml");

/// Leftovers that have a shape rather than a spelling.
static SHAPES: LazyLock<Regex> = LazyLock::new(|| {
    let number = "[0-9０-９〇零一二两三四五六七八九十百千]+";
    let shapes = [
        "(?<markup>```|</?[a-z_|]{1,20}/?>)".to_owned(),
        format!("[（(](?<length>(?:全文|全章|正文|本章|本节|以上)[^字）)]{{0,8}}{number} ?字)"),
        format!("(?<chapter>第 ?(?:{number}|[XNx]) ?章|(?-u:\\b)Ch[0-9]+)"),
        "(?<thread>伏笔[ #：:（(]?[A-Za-z_-]*[0-9]+)".to_owned(),
        "(?<hero>(?-u:\\b)MC(?-u:\\b))".to_owned(),
    ];
    Regex::new(&shapes.join("|")).expect("the shapes are valid")
});

#[derive(Clone, Copy)]
enum Kind {
    Reply,
    Markup,
    Placeholder,
    Planning,
}

impl Kind {
    fn message(self, word: &str) -> Phrase {
        match self {
            Self::Reply => phrase!(
                "“{word}……”像是模型回话时说的，不是故事。",
                "“{word}…” reads like a model's reply, not the story."
            ),
            Self::Markup => {
                phrase!("“{word}”是排版记号，发出去读者会看到。", "“{word}” is markup, which readers would see.")
            }
            Self::Placeholder => phrase!(
                "“{word}”像是留给自己的记号，这里还没写完？",
                "“{word}” looks like a note to yourself. Is this unfinished?"
            ),
            Self::Planning => phrase!(
                "“{word}”是写大纲时的说法，故事里的人不会这样讲。",
                "“{word}” belongs to the outline, not to the story's world."
            ),
        }
    }
}

struct Leftover<'a> {
    kind: Kind,
    word: &'a str,
    /// In the prose.
    at: usize,
}

pub(super) fn find(prose: &Prose, _: &Context) -> Vec<Slip> {
    let last = prose.paragraphs().count().saturating_sub(1);
    let mut slips: Vec<Slip> = Vec::new();
    for (place, line) in prose.paragraphs().enumerate().filter(|(_, line)| !WORDS.asides.is_in(line.text)) {
        let reply = reply(prose, line, place == 0 || place == last);
        let mut found: Vec<_> = reply.into_iter().chain(by_shape(prose, line)).chain(by_word(prose, line)).collect();
        // A sentence is reported once, for a word that is new to the list if it has one.
        found.sort_by_key(|leftover| (slips.iter().any(|other| other.subject == leftover.word), leftover.at));
        for Leftover { kind, word, at } in found {
            let bytes = prose.sentence_at(at);
            if slips.iter().all(|other| other.bytes != bytes) {
                let message = kind.message(word);
                slips.push(Slip { rule: SlipRule::Leftover, subject: word.to_owned(), message, bytes, against: None });
            }
        }
    }
    slips
}

/// A line in which a model speaks of its work. It takes less on the chapter's first line or its last.
fn reply<'a>(prose: &Prose, line: Line<'a>, is_outermost: bool) -> Option<Leftover<'a>> {
    let words = line.text.trim_start_matches(|c: char| c.is_whitespace() || "*#>（(".contains(c));
    let opener = WORDS.reply_openers.opening(words)?;
    let announces = ["以下", "下面", "以上"].iter().any(|word| words.contains(word));
    let offers =
        ["我将", "我会", "我来", "为您", "为你", "已"].iter().any(|word| first_chars(words, 20).contains(word));
    let is_about_writing = WORDS.writing_words.is_in(words) || SHAPES.is_match(words);
    let is_reply = (is_about_writing && (announces || offers || is_outermost))
        || (WORDS.reply_closers.is_in(words) && (is_about_writing || is_outermost))
        || (is_outermost && opener == "好的" && (offers || announces));
    let at = line.start + line.text.len() - words.len();
    let ends_in_speech = words.trim_end().ends_with(['”', '」', '"']);
    (is_reply && !ends_in_speech && prose.is_narrated(at)).then_some(Leftover { kind: Kind::Reply, word: opener, at })
}

fn by_shape<'a>(prose: &Prose, line: Line<'a>) -> impl Iterator<Item = Leftover<'a>> {
    SHAPES.captures_iter(line.text).filter_map(move |captures| {
        let (shape, word) = SHAPES.capture_names().flatten().find_map(|name| Some((name, captures.name(name)?)))?;
        let at = line.start + word.start();
        let is_heading = || {
            !line.text[..word.start()].contains(char::is_alphanumeric)
                && word.as_str().starts_with('第')
                && !line.text[word.end()..].starts_with(['里', '中', '的', '时', '提', '埋', '那'])
        };
        // 宗规第五章第二条 is of a book inside the story.
        let is_cited = || line.text[word.end()..].starts_with('第') || WORDS.reading_words.is_in(line.text);
        let (kind, is_story) = match shape {
            "markup" => (Kind::Markup, !prose.is_narrated(at)),
            "length" => (Kind::Reply, !prose.is_narrated(at)),
            "chapter" => (Kind::Planning, is_heading() || is_cited()),
            "hero" => (Kind::Planning, WORDS.stage_words.is_in(line.text)),
            _ => (Kind::Planning, false),
        };
        (!is_story).then_some(Leftover { kind, word: word.as_str(), at })
    })
}

fn by_word<'a>(prose: &Prose, line: Line<'a>) -> impl Iterator<Item = Leftover<'a>> {
    let found = move |list: &'static WordList, kind, counts: fn(&str, &str, &str) -> bool| {
        let words = list
            .find(line.text)
            .filter(move |word| counts(&line.text[..word.start], &line.text[word.clone()], &line.text[word.end..]));
        words.map(move |word| Leftover { kind, at: line.start + word.start, word: &line.text[word] })
    };
    found(&WORDS.placeholders, Kind::Placeholder, is_placeholder)
        .chain(found(&WORDS.planning_labels, Kind::Planning, is_label))
        .chain(found(&WORDS.planning_words, Kind::Planning, is_planning_word))
        .filter(|leftover| !prose.is_spoken(leftover.at))
}

/// Not 有待补充, 待补充的 or TODOS.
fn is_placeholder(before: &str, word: &str, after: &str) -> bool {
    let is_latin = |c: char| c.is_ascii_alphabetic();
    let is_in_longer_word = word.starts_with(is_latin) && (before.ends_with(is_latin) || after.starts_with(is_latin));
    let is_running_text = word.starts_with(['待', '作'])
        && (before.ends_with(['等', '有', '尚', '亟', '急', '留', '还', '仍'])
            || after.starts_with(['的', '完', '好', '了']));
    !is_in_longer_word && !is_running_text
}

fn is_label(before: &str, _: &str, after: &str) -> bool {
    !before.ends_with(char::is_alphanumeric) && after.trim_start_matches('*').starts_with(['：', ':', '】'])
}

/// Not 本章程, 盖上章 or a chapter of a book inside the story.
fn is_planning_word(before: &str, word: &str, after: &str) -> bool {
    let is_short = word.chars().count() == 2;
    let continues_a_word =
        WORDS.before_chapter.ends(before) || word != "本章" && before.ends_with(char::is_alphanumeric);
    let is_other_word = WORDS.after_chapter.starts(after) || is_short && word.ends_with('章') && continues_a_word;
    !is_other_word && !WORDS.reading_words.is_in(before) && !WORDS.reading_words.is_in(after)
}
