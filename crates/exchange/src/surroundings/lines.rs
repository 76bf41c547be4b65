//! What one line looks like, and whether it speaks of the writing.

use std::sync::LazyLock;

use fumai_text::count::is_han;
use fumai_text::{markup, numeral, script, section, sentence};
use regex::Regex;

use crate::prelude::*;

const LONGEST_TITLE: usize = 20;
const LONGEST_NOTICE: usize = 150;
const KEY_CHARS: usize = 16;

#[derive(Deserialize)]
struct Words {
    sure: Vec<String>,
    likely: Vec<String>,
    pleas: Vec<String>,
    notices: Vec<String>,
    panels: Vec<String>,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace('N', "[0-9０-９零〇一二两三四五六七八九十百千]+")).expect("the pattern is valid")
}

static END_MARK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^\W*((第 ?N ?[章回节卷部篇集]|卷N|[本全][章节卷篇书文]|正文|楔子|序章|番外)(\W.{0,24}\W|\W*)(完|终|完结|待续)",
        r"|(the )?end|fin|tbc|to be continued)\W*$|^[（(【—*-]+ ?(完|待续) ?[）)】—*-]+$",
    ))
});
/// These two are matched against letters and digits alone.
static LENGTH: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(本章|全文|全章|正文)?(完|共|约|共计|字数)*[0-9]{3,}字(左右)?$"));
static STORY_TITLE: LazyLock<Regex> = LazyLock::new(|| pattern("^(章节|本章|小说|以下是?)?正文(内容|开始|部分)?$"));
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"!?\[[^\]]*\]\([^)]*[./#][^)]*\)|!?\[\[[^\]]*\]\]|<a .*?</a>|</?[a-z][^>]*>|^(#[^#\s\d]\S*\s+)+#\S+$")
});
static WAY: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(返回|回到|[上下前后]一?[章节页篇回卷]|目录|首页|prev|previous|next)*$"));
static FOOTNOTE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\[\^[^\]]+\]|[\[〔【（(]注?[0-9]+[\]〕】）)]|[①-⒇])"));

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Rule,
    Title,
    /// The title over the story itself, such as `## 正文`.
    StoryTitle,
    EndMark,
    /// `label：value`, a bullet or a table's row.
    Listed,
    /// In brackets or italics, or quoted with `>`.
    Remark,
    Links,
    Footnote,
    Prose,
}

pub(super) struct Shaped<'a> {
    pub line: Line<'a>,
    pub shape: Shape,
    /// What stays the same from one chapter to the next: a field's label, or the words without their numbers.
    pub key: String,
    pub is_sure: bool,
    pub is_likely: bool,
    /// How much it sounds like a word to readers.
    pub appeal: usize,
    pub is_panel: bool,
}

/// The marker that opens a footnote.
pub(super) fn footnote_mark(line: &str) -> Option<&str> {
    FOOTNOTE.find(line).map(|found| found.as_str())
}

fn is_speech(line: &str) -> bool {
    line.starts_with(['“', '「', '"']) || line.ends_with(['”', '」', '"'])
}

impl<'a> Shaped<'a> {
    /// `more` is other evidence: that it recurs, or that a rule sets it apart.
    pub fn is_notice(&self, more: bool) -> bool {
        self.appeal + 2 * usize::from(more) >= 4
    }

    pub fn is_spoken(&self) -> bool {
        self.shape == Shape::Prose && is_speech(self.line.trimmed())
    }

    /// `chapter` is the text that holds the line.
    pub fn new(line: Line<'a>, chapter: &str) -> Self {
        let text = line.trimmed();
        let bare = text.trim_matches(|c: char| is_blank(c) || "#>*_".contains(c));
        let is_bracketed =
            bare.starts_with(['（', '(', '【', '[', '〔']) && bare.ends_with(['）', ')', '】', ']', '〕']);
        let inner = if is_bracketed { bare.trim_start_matches(['（', '(', '【', '[', '〔']) } else { bare };
        let words: String = markup::folded(text).chars().map(script::simplified).collect();
        let field = markup::field(inner).filter(|(_, value)| !value.starts_with(['“', '「', '"']) || inner != text);
        let is_short = words.chars().count() <= LONGEST_TITLE && !text.contains(['。', '，', '！', '？']);
        let is_wrapped = is_bracketed || (text.starts_with(['*', '_']) && text.ends_with(['*', '_']));
        let is_cited = |mark: &str| chapter[..line.start].lines().any(|above| above.trim().rfind(mark) > Some(0));
        let unlinked = LINK.replace_all(text, "");
        // 返回 alone may be story, and so may [[名字]].
        let has_link = unlinked != text && (!text.starts_with("[[") || words.contains(['章', '目']));
        let shape = if words.is_empty() {
            let is_rule = text.chars().count() > 2 && text.chars().all(|c| is_blank(c) || "-*_=—─━═~＊|:".contains(c));
            if is_rule && !text.contains('|') {
                Shape::Rule
            } else if is_rule {
                Shape::Listed
            } else {
                Shape::Prose
            }
        } else if is_speech(text) && field.is_none() && markup::bullet(text).is_none() {
            Shape::Prose
        } else if STORY_TITLE.is_match(&words) {
            Shape::StoryTitle
        } else if END_MARK.is_match(text) {
            Shape::EndMark
        } else if footnote_mark(text).is_some_and(is_cited) {
            Shape::Footnote
        } else if WAY.is_match(&markup::folded(&unlinked))
            && (has_link || (unlinked == text && words.chars().count() > 4))
        {
            Shape::Links
        } else if section::marked_heading(text).is_some()
            || (is_short && field.map_or(is_wrapped, |it| it.1.is_empty()))
        {
            Shape::Title
        } else if field.is_some() || markup::bullet(text).is_some() || text.starts_with('|') {
            Shape::Listed
        } else if is_wrapped || text.starts_with('>') {
            Shape::Remark
        } else {
            Shape::Prose
        };
        let label: String =
            field.map_or(text, |it| it.0).chars().map(script::simplified).collect::<String>().to_lowercase();
        let has = |text: &str, list: &[String]| list.iter().any(|word| text.contains(word));
        // 他看着字数说： is a sentence, though it ends as a label does.
        let is_formal = shape != Shape::Prose && (inner != text || label.chars().count() <= 8 || text.starts_with('-'));
        // In a whole sentence, only the first words say what it is about.
        let topic = if text.contains(['。', '！', '？']) && field.is_none() {
            sentence::first_chars(&words, 4)
        } else {
            &label
        };
        // 求推荐信 is no plea.
        let ends_plea = |after: &str| !after.starts_with(is_han) || after.starts_with(['求', '啊', '啦', '呀', '票']);
        let pleads = WORDS.pleas.iter().any(|plea| text.split(plea.as_str()).skip(1).any(ends_plea));
        let appeal = 4 * usize::from(pleads) + WORDS.notices.iter().filter(|word| text.contains(*word)).count();
        let is_postscript = words.starts_with("ps");
        let setting = match is_postscript {
            true => appeal.min(2),
            false => 2 * usize::from(is_wrapped && !text.starts_with('【')),
        };
        let is_narrated = !is_wrapped && !is_postscript && text.contains(['他', '她']);
        Self {
            line,
            shape,
            key: markup::folded(&label).chars().filter(|c| !numeral::is_numeral(*c)).take(KEY_CHARS).collect(),
            is_sure: matches!(shape, Shape::Links | Shape::Footnote | Shape::EndMark)
                || LENGTH.is_match(&words)
                || (is_formal && has(topic, &WORDS.sure) && !has(&label, &WORDS.panels)),
            // 【苏晚视角】 tells the reader who speaks.
            is_likely: is_formal && has(topic, &WORDS.likely) && !(shape == Shape::Title && words.ends_with("视角")),
            appeal: if appeal + usize::from(is_postscript) < 2
                || is_narrated
                || text.contains(['“', '「', '"'])
                || words.chars().count() > LONGEST_NOTICE
            {
                0
            } else {
                appeal + setting
            },
            is_panel: has(&label, &WORDS.panels) || (text.starts_with('【') && shape != Shape::Title),
        }
    }
}
