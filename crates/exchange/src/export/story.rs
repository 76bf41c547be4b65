//! What of a chapter's file may reach a reader.

use fumai_text::chapter::ChapterText;
use fumai_text::line::{is_blank, lines};

use super::emphasis;

pub const INDENT: &str = "\u{3000}\u{3000}";

/// The story alone, a paragraph a line: no heading, notes, data blocks, comments, Markdown marks or indents.
pub fn story(file: &str) -> String {
    let prose = without_comments(ChapterText::parse(file).prose());
    let mut story = String::with_capacity(prose.len());
    let paragraphs: Vec<_> = lines(&prose).map(|line| unblocked(line.trimmed())).collect();
    let has_marked_blocks = lines(file).any(|line| unblocked(line.trimmed()) != line.trimmed());
    let in_markdown = emphasis::is_markdown(&paragraphs, has_marked_blocks);
    for paragraph in paragraphs.iter().map(|line| cleaned(line, in_markdown)).filter(|text| !text.is_empty()) {
        story.push_str(&paragraph);
        story.push('\n');
    }
    story
}

/// A title, cleaned as a paragraph is.
pub(super) fn plain(title: &str) -> String {
    cleaned(title, false)
}

/// One line without emphasis, and without the characters that XML forbids or that show as boxes.
fn cleaned(line: &str, in_markdown: bool) -> String {
    let mut text = line.replace('\t', " ");
    text.retain(|c| !c.is_control() && !matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}'));
    emphasis::without(text.trim_matches(is_blank), in_markdown)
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

    #[test]
    fn stars_that_stand_for_words_stay_even_in_markdown() {
        let lines = [
            "他**的，真**的烦",
            "我*你*的",
            "尾号**和**",
            "王**对李**说",
            "“**的，你这个**！”",
            "“我*！”“你*！”",
            "“*你妈！”“*！”",
            "你这个**养的，真是个**。",
            "灵石*3 丹药*2",
            "好呀(*^▽^*)",
            "(*´ω`*)(*´ω`*)",
        ];
        for (line, heading) in lines.iter().flat_map(|line| [(line, "第1章"), (line, "# 第1章")]) {
            assert_eq!(story(&format!("{heading}\n{line}")), format!("{line}\n"));
        }
    }

    #[test]
    fn plain_emphasis_goes_from_any_file() {
        for (line, read) in [
            ("**三天后，渡口**", "三天后，渡口"),
            ("他想：*不能回头。*于是走了。", "他想：不能回头。于是走了。"),
            ("眼前跳出**【任务完成】**四个字", "眼前跳出【任务完成】四个字"),
            ("“***快跑***！”他**的。", "“快跑！”他**的。"),
            ("**她说 *no way* 就走了**", "她说 no way 就走了"),
            ("输入`开门`二字", "输入开门二字"),
        ] {
            assert_eq!(story(&format!("第1章\n{line}")), format!("{read}\n"));
        }
    }

    #[test]
    fn the_rest_of_the_file_decides_a_doubtful_pair() {
        let last = |before: &str| story(&format!("{before}\n这**真是**啊")).lines().last().map(str::to_owned);
        for by_hand in ["第1章", "# 第1章\n他**的！"] {
            assert_eq!(last(by_hand).unwrap(), "这**真是**啊");
        }
        for markdown in ["# 第1章\n灵石*3", "第1章\n**三天后**", "第1章\n船**没有**来。\n人**也**没来。"]
        {
            assert_eq!(last(markdown).unwrap(), "这真是啊");
        }
    }
}
