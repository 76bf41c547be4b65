//! What of a chapter's file may reach a reader.

use std::sync::LazyLock;

use fumai_text::chapter::ChapterText;
use fumai_text::line::is_blank;
use fumai_text::paragraph::paragraphs;
use regex::Regex;

use super::emphasis;

/// Replaces an HTML comment, so that its line is not taken for a blank one. `cleaned` removes it.
const COMMENT: &str = "\u{1}";
static HTML_COMMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new("(?s)<!--.*?-->").expect("the pattern is valid"));

/// The story alone, a paragraph a line and an empty line at each change of scene: no heading, notes, data blocks,
/// comments, Markdown marks or indents.
pub fn story(file: &str) -> String {
    let prose = HTML_COMMENT.replace_all(ChapterText::parse(file).prose(), COMMENT).into_owned();
    let paragraphs = paragraphs(&prose);
    let censors_with_stars = emphasis::censors_with_stars(paragraphs.iter().map(|paragraph| paragraph.line.trimmed()));
    let mut story = String::with_capacity(prose.len());
    let mut scene_changes = false;
    for paragraph in paragraphs {
        scene_changes |= paragraph.opens_scene;
        let text =
            cleaned(without_block_mark(paragraph.line.trimmed().trim_start_matches(COMMENT)), censors_with_stars);
        if !text.is_empty() {
            let gap = if std::mem::take(&mut scene_changes) && !story.is_empty() { "\n" } else { "" };
            story.extend([gap, &text, "\n"]);
        }
    }
    story
}

/// A title, cleaned as a paragraph is.
pub(super) fn plain(title: &str) -> String {
    cleaned(title, emphasis::censors_with_stars([title]))
}

/// One line without emphasis, and without the characters that XML forbids or that show as boxes.
fn cleaned(line: &str, censors_with_stars: bool) -> String {
    let mut text = line.replace('\t', " ");
    text.retain(|c| !c.is_control() && !matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}'));
    emphasis::without(text.trim_matches(is_blank), censors_with_stars)
}

/// The line without a Markdown heading or quotation mark. A code fence becomes empty.
fn without_block_mark(line: &str) -> &str {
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
        assert_eq!(story(file), "船没有来。\n\n她还在等。\n次日\n雾散了。\n");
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
            ("涨了**+8%**，记作**'长线'**。", "涨了+8%，记作'长线'。"),
            ("船停在**和昨天一样的地方**等她。", "船停在和昨天一样的地方等她。"),
            ("输入`开门`二字", "输入开门二字"),
        ] {
            assert_eq!(story(&format!("第1章\n{line}")), format!("{read}\n"));
        }
    }

    #[test]
    fn a_doubtful_pair_is_emphasis_unless_the_chapter_stars_out_words() {
        assert_eq!(story("第1章\n灵石*3\n他要了**一壶酒**，坐下。"), "灵石*3\n他要了一壶酒，坐下。\n");
        assert_eq!(story("第1章\n他**的！\n这**真是**啊"), "他**的！\n这**真是**啊\n");
        assert_eq!(story("第1章\n**三天后**\n他**的！\n水是**冷的、黑的**。"), "三天后\n他**的！\n水是冷的、黑的。\n");
    }

    #[test]
    fn a_wider_gap_than_usual_is_a_change_of_scene() {
        for body in ["一。\n二。\n<!-- 改 -->\n三。\n\n四。", "一。\n\n二。\n\n<!-- 改 -->\n\n三。\n\n\n\n四。"]
        {
            assert_eq!(story(&format!("第1章\n{body}")), "一。\n二。\n三。\n\n四。\n");
        }
    }
}
