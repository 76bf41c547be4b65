//! Where the story starts and ends inside a chapter's body. The prose hash depends on these rules.

use std::ops::Range;

use super::note::{self, NoteLabel};
use crate::line::{Line, is_blank, lines};

/// Blocks of data that may stand before the story or after it.
const DATA: [&str; 6] = ["章节信息", "章節信息", "本章摘要", "Metadata", "metadata", "一致性检查报告"];
const PLEAS: [&str; 9] = ["月票", "推荐票", "求票", "收藏", "订阅", "追读", "打赏", "加更", "书友"];
const END_MARKS: [&str; 5] = ["本章完", "本章结束", "未完待续", "未完待續", "全章完"];

/// Import puts under this line what it found around the story. Nothing below it is prose.
pub const STORY_END: &str = "〔以下不计入正文，也不导出〕";

/// The bytes of `body` that are its prose.
pub fn span(body: &str) -> Range<usize> {
    let body = &body[..memchr::memmem::find(body.as_bytes(), STORY_END.as_bytes()).unwrap_or(body.len())];
    let start = start(body);
    let rest = &body[start..];
    // An end mark counts only in the second half of the text: what follows it is at most a plea for votes.
    let ends = |line: &Line| line.next * 2 > rest.len() && is_end_mark(line.trimmed());
    let closes = |line: &Line| (opens_block(line.trimmed()) && !note::is_within_story(rest, line)) || ends(line);
    let mut prose = &rest[..lines(rest).find(closes).map_or(rest.len(), |line| line.start)];
    loop {
        prose = prose.trim_end_matches(is_blank);
        let last_line = prose.rsplit(['\n', '\r']).next().unwrap_or_default();
        let bracket = last_line.rfind(['（', '(', '【']).map(|at| &last_line[at..]).filter(|mark| closes_line(mark));
        match bracket.or(Some(last_line).filter(|line| is_rule(line.trim()) || is_postscript(line))) {
            Some(mark) => prose = &prose[..prose.len() - mark.len()],
            None => return start..start + prose.len(),
        }
    }
}

/// Skips each leading block: its title, then its list or else its one paragraph.
fn start(body: &str) -> usize {
    let mut written = lines(body).filter(|line| !line.is_blank()).peekable();
    loop {
        if written.next_if(|line| is_rule(line.trimmed()) || is_site_stamp(line.text)).is_some() {
            continue;
        }
        let Some(title) = written.next_if(|line| opens_block(line.trimmed())) else {
            return written.next().map_or(body.len(), |line| line.start);
        };
        let name = unmarked(title.trimmed());
        if NoteLabel::of(title.trimmed()).is_some_and(|label| !label.has_words) {
            let note_end = title.next + note::opening_length(&body[title.next..]);
            while written.next_if(|line| line.start < note_end).is_some() {}
            if written.peek().is_none() {
                // A chapter that has no story yet. Its story is to come before the note.
                return title.start;
            }
            continue;
        }
        let listed = std::iter::from_fn(|| written.next_if(|line| is_field(line.trimmed()))).count() > 0;
        if !listed && name == "本章摘要" {
            written.next();
        }
    }
}

pub(super) fn unmarked(line: &str) -> &str {
    line.trim_start_matches(|c| {
        matches!(c, '#' | '*' | '>' | '【' | '[' | '（' | '(' | '<' | '!' | '-' | '—' | ' ' | '　')
    })
}

/// The title of a block that is not story. A sentence that merely starts with the same words is none.
pub(super) fn opens_block(line: &str) -> bool {
    let name = unmarked(line);
    let ends_name = |rest: &str| rest.chars().next().is_none_or(|c| "：:】]）)*-—> 　".contains(c));
    DATA.into_iter().chain(note::labels()).any(|word| name.strip_prefix(word).is_some_and(ends_name))
}

fn is_field(line: &str) -> bool {
    let labelled = || line.starts_with("**") && ["**：", "**:", "：**", ":**"].iter().any(|mark| line.contains(mark));
    line.starts_with("- ") || line.starts_with("* ") || line.starts_with(['|', '>']) || labelled()
}

/// The line that reading sites put under a heading.
fn is_site_stamp(line: &str) -> bool {
    let is_dated = line.trim_start_matches(is_blank).starts_with("更新时间") && line.contains("20");
    line.len() < 160 && line.contains("更新时间") && (line.contains("字数") || is_dated) && !line.contains('。')
}

/// Whether a closing bracket is an end mark. Reading sites put their plea for votes inside （未完待续…）.
fn closes_line(bracket: &str) -> bool {
    is_end_mark(bracket) || (unmarked(bracket).starts_with("未完待续") && bracket.ends_with(['）', ')']))
}

/// Whether a line is a PS to the readers. A letter in the story may have a PS too, but it asks for no votes.
fn is_postscript(line: &str) -> bool {
    let opens = ["PS", "ps", "Ps", "P.S", "p.s"].iter().any(|mark| unmarked(line).starts_with(mark));
    opens && PLEAS.iter().any(|word| line.contains(word))
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '*' | '_' | '=' | ' '))
}

/// （本章完）, 【第10章·完】, （未完待续……）.
pub fn is_end_mark(text: &str) -> bool {
    if text.len() > 60 {
        return false;
    }
    let words = unmarked(text).trim_end_matches(|c: char| !c.is_alphanumeric());
    let numbered = || {
        let rest = words.strip_prefix('第')?.strip_suffix('完')?.trim_end_matches(|c: char| !c.is_alphanumeric());
        crate::numeral::parse(rest.strip_suffix(['章', '回', '节'])?)
    };
    END_MARKS.contains(&words) || numbered().is_some()
}
