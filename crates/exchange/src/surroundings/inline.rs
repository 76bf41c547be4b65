//! Comments, links and other marks inside the story's paragraphs.

use std::sync::LazyLock;

use fumai_text::chapter::ChapterText;
use fumai_text::sentence;
use regex::{Captures, Regex};

use super::lines::{footnote_mark, pattern};
use crate::prelude::*;

const ANCHOR_CHARS: usize = 10;
/// Stands for what was taken out, so that a line left empty is not read as a change of scene.
const TAKEN: char = '\u{1}';

static HTML_COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern("(?s)<!--.*?-->"));
static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s)<!--.*?-->|%%[^%\n]*\p{Han}[^\n]*?%%|(?m:^%%\s*$.*?%%\s*?$)"));
/// The first group that matches is what a reader sees. Within a line, 好~~啊~~ is a drawl unless its author uses Markdown.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"!\[\[[^\]\n]*\]\]|!\[[^\]\n]*\]\([^)\n]*\)|\[\^[^\]\n]+\]|\[\[[^\]|\n]*\|([^\]\n]*)\]\]|\[\[([^\]#\n]*)[^\]\n]*\]\]",
        r"|\[[上下]一[章节]\]\([^)\n]*\)|\[([^\]\n]*)\]\([^)\n]*[./#][^)\n]*\)|==(\p{Han}[^=\n]*)==|(?m:^~~\w[^~\n]*~~$)|(?<struck>~~\w[^~\n]*~~)",
        r"|</?(?:br|p|div|span|center|font|sup|sub|small|u|b|i|em|strong|a|img|hr)(?: [^<>\n]*)?/?>|&(?:emsp|ensp|nbsp);",
    ))
});

/// The text without its comments, and each of them after the words that it followed.
pub(super) fn without_comments(text: &str, is_markdown: bool) -> (String, String) {
    let mut taken = String::new();
    let rest = if is_markdown { &COMMENT } else { &HTML_COMMENT }.replace_all(text, |found: &Captures| {
        let comment = &found[0];
        // One such as <!-- 一致性检查报告 --> opens a block, which the chapter reader leaves out whole.
        let opens_block = ChapterText::parse(comment.lines().next().unwrap_or_default()).prose().is_empty();
        let above = &text[..found.get(0).map_or(0, |it| it.start())];
        let is_percentage = comment.starts_with('%') && above.ends_with(|c: char| c.is_ascii_digit());
        if opens_block || is_percentage {
            return comment.to_owned();
        }
        let before = above.trim_end().lines().last().unwrap_or_default();
        let anchor = sentence::last_chars(before, ANCHOR_CHARS);
        taken += &format!("{}{anchor}{comment}\n", if anchor.is_empty() { "" } else { "…" });
        TAKEN.into()
    });
    (closed_up(&rest), taken)
}

/// The story as a reader would see it, and the marks as they were written. `closing` may hold its footnotes.
pub(super) fn without_marks(story: &str, closing: &str, is_markdown: bool) -> (String, String) {
    let mut taken = Vec::<String>::new();
    let mut rest = story.to_owned();
    let cited = lines(closing).filter_map(|line| footnote_mark(line.trimmed())).filter(|mark| story.contains(mark));
    for mark in cited {
        let before = rest.split(mark).next().and_then(|before| before.lines().last()).unwrap_or_default();
        taken.push(format!("…{}{mark}", sentence::last_chars(before, ANCHOR_CHARS)));
        rest = rest.replacen(mark, "", 1);
    }
    if is_markdown {
        let uses_markdown = story.contains("[[") || story.contains("[^");
        let shown = MARK.replace_all(&rest, |found: &Captures| {
            let is_struck = found.name("struck").is_some();
            if is_struck && !uses_markdown {
                return found[0].to_owned();
            }
            taken.extend((!taken.iter().any(|known| *known == found[0])).then(|| found[0].to_owned()));
            let seen = found.iter().skip(1).flatten().next().filter(|_| !is_struck);
            format!("{TAKEN}{}", seen.map_or("", |it| it.as_str()))
        });
        rest = shown.into_owned();
    }
    (closed_up(&rest), taken.join("\n"))
}

/// Drops each line that has nothing left, with the gap under it if there is one above too.
fn closed_up(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut was_emptied = false;
    for line in lines(text) {
        let is_emptied = line.text.contains(TAKEN) && line.text.chars().all(|c| c == TAKEN || is_blank(c));
        if !(is_emptied || was_emptied && line.is_blank() && (kept.is_empty() || kept.ends_with("\n\n"))) {
            kept.extend(line.whole.split(TAKEN));
        }
        was_emptied = is_emptied;
    }
    kept
}
