//! What of a chapter's file may reach a reader.

use fumai_text::chapter::ChapterText;
use fumai_text::line::{is_blank, lines};

pub const INDENT: &str = "\u{3000}\u{3000}";

/// The story alone, a paragraph a line: no heading, notes, data blocks, comments, Markdown marks or indents.
pub fn story(file: &str) -> String {
    let prose = without_comments(ChapterText::parse(file).prose());
    let mut story = String::with_capacity(prose.len());
    for paragraph in lines(&prose).map(|line| plain(unblocked(line.trimmed()))).filter(|text| !text.is_empty()) {
        story.push_str(&paragraph);
        story.push('\n');
    }
    story
}

/// One line without emphasis, and without the characters that XML forbids or that show as boxes.
pub(super) fn plain(line: &str) -> String {
    let mut text = line.replace('\t', " ");
    text.retain(|c| !c.is_control() && !matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}'));
    if text.contains(['*', '`']) {
        text = ["***", "**", "*", "`"].iter().fold(text, |text, mark| unpaired(&text, mark));
    }
    text.trim_matches(is_blank).to_owned()
}

fn without_comments(mut rest: &str) -> String {
    let mut kept = String::with_capacity(rest.len());
    while let Some((before, (_, after))) =
        rest.split_once("<!--").and_then(|(before, comment)| Some((before, comment.split_once("-->")?)))
    {
        kept.push_str(before);
        rest = after;
    }
    kept + rest
}

/// Without the mark of a Markdown heading or quotation. A code fence has nothing else.
fn unblocked(line: &str) -> &str {
    let rest = line.trim_start_matches(['#', '>']);
    match line.strip_prefix("```") {
        Some(language) if language.chars().all(|c| c.is_ascii_alphabetic()) => "",
        _ if rest.starts_with(' ') || line == ">" => rest,
        _ => line,
    }
}

/// Drops each pair of marks that hugs some words. A lone mark, a row of stars and 3*4*5 are the author's own.
fn unpaired(mut rest: &str, mark: &str) -> String {
    let mut kept = String::with_capacity(rest.len());
    let is_edge = |c: char| is_blank(c) || mark.contains(c);
    let is_latin = |c: char| c.is_ascii_alphanumeric();
    while let Some((before, after)) = rest.split_once(mark) {
        kept.push_str(before);
        let multiplies = mark == "*" && after.starts_with(|c: char| c.is_ascii_digit()) && !before.is_empty();
        let opens = !(multiplies || kept.ends_with('*') || before.ends_with(is_latin) && after.starts_with(is_latin));
        let hugged = |(inner, _): &(&str, &str)| {
            opens && !inner.is_empty() && !inner.starts_with(is_edge) && !inner.ends_with(is_edge)
        };
        let (piece, tail) = after.split_once(mark).filter(hugged).unwrap_or((mark, after));
        kept.push_str(piece);
        rest = tail;
    }
    kept + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_story_is_left() {
        let file = "# 第3章 夜渡\r\n\r\n## 章节信息\r\n- 视角：阿萤\r\n\r\n　　船**没有**来。<!-- 待改\r\n再想想 -->\r\n\r\n\
                    > *她*还在\u{7}等。\r\n### 次日\r\n雾散了。（本章完）\r\n\r\n作者有话说：求票\r\n";
        assert_eq!(story(file), "船没有来。\n她还在等。\n次日\n雾散了。\n");
    }

    #[test]
    fn stars_that_are_no_emphasis_stay() {
        for line in ["***", "* * *", "他**的！", "3*4*5", "灵石*3，丹药*2", "尾号****的卡", "好~~啊~~", "#1号", ">_<"]
        {
            assert_eq!(story(&format!("起。\n{line}\n止。")), format!("起。\n{line}\n止。\n"));
        }
    }
}
