use super::*;

const CHAPTER: Wanted = Wanted::Chapter { number: ChapterNumber(8), title: "夜渡" };
const STORY: &str = "船来了。\n她上了船。";

fn text(reply: &str) -> String {
    prose(reply, CHAPTER).unwrap().text
}

#[test]
fn only_the_story_is_taken() {
    for reply in [
        "船来了。\n\n　　她上了船。",
        "好的，我会放在 <novel> 和 </novel> 之间。\n<novel>\n第十三章 渡口\n船来了。\n她上了船。\n</novel>\n希望你喜欢",
        "<think>先想想<novel>草稿草稿草稿草稿草稿草稿草稿</novel></think>```\n# 渡口\n船来了。\r\n她上了船。\n```",
        "<novel>船来了。\n她上了船。</no",
        "第十三章 渡口\r船来了。\r她上了船。",
        "船来了。\n她上了船。\n<hints>位置变了</hints>",
        "\\<novel\\>\n&emsp;&emsp;船来了。\n&emsp;&emsp;她上了船。\n&lt;/novel&gt;",
    ] {
        assert_eq!(text(reply), STORY, "{reply}");
    }
}

#[test]
fn talk_is_trimmed_with_tags_or_without_and_is_listed() {
    for (above, below) in [
        (
            "好的，以下是第八章的正文：\n---\n**第八章 夜渡**",
            "---\n（全文约3,000字）\n希望你喜欢！如需调整节奏，随时告诉我。",
        ),
        ("没问题！\n***", "（本章完）\n需要我继续写下一章吗？"),
        ("当然可以。\n我把重心放在了船上。\n## 第8章", "**写作说明：**\n1. 用敲船声收尾\n2. 船夫没有开口"),
        ("好的，我会这样写：\n- 先写等船\n- 再写上船\n---\n**夜渡**", "本章改变了周萤的位置，推进了铜灯的伏笔。"),
        ("Here is Chapter 8:", "周萤到了对岸，回收F11；船钱仍未付。"),
        ("【正文】", "字数：2980\n本回答由 AI 生成，内容仅供参考"),
    ] {
        let trimmed: Vec<_> = above.lines().chain(below.lines()).collect();
        for story in [STORY.to_owned(), format!("<novel>\n{STORY}\n</novel>")] {
            let reply = format!("{above}\n{story}\n{below}");
            for reply in [reply.clone(), reply.replace('\n', "\n\n")] {
                let draft = prose(&reply, CHAPTER).unwrap();
                assert_eq!(draft.text, STORY, "{reply}");
                assert_eq!(draft.trimmed, trimmed);
            }
        }
    }
}

#[test]
fn the_chapters_heading_and_a_closing_mark_show_where_any_talk_is() {
    for (above, below) in [
        ("ChatGPT 说：\n**第八章 夜渡**", "---\n如果你愿意，我可以继续：\n* 加一段打斗\n你想走哪个方向？"),
        ("《渡口》\n第8章", "---\n以上是第8章的正文。\n我让周萤的疑心层层递进。"),
        ("我将围绕夜渡展开。\n第8章 夜渡", "（本章完）\n---\n**下章预告：** 对岸有人。"),
        ("第8章", "---\n### 本章要点\n| 项目 | 内容 |\n|---|---|\n| 爽点 | 看破 |"),
    ] {
        for reply in [format!("{above}\n{STORY}\n{below}"), format!("<novel>{above}\n{STORY}\n{below}</novel>")] {
            assert_eq!(text(&reply), STORY, "{reply}");
        }
    }
    let story = format!("{STORY}\n第三章 族规\n{STORY}\n{STORY}");
    assert_eq!(text(&format!("好的，以下是正文：\n{story}")), story);
}

#[test]
fn between_tags_no_line_is_cut_for_its_words_alone() {
    for line in
        ["她在心里说：对不起，我不能帮助你。", "她翻到族规第三章，继续往下看，细节一条不落。", "以下是族规第三章："]
    {
        for story in [format!("{line}\n{STORY}"), format!("{STORY}\n{line}")] {
            assert_eq!(text(&format!("<novel>{story}</novel>")), story);
        }
    }
}

#[test]
fn an_untagged_edge_with_too_few_signs_stays_and_is_doubted() {
    for line in [
        "要不要我帮你补一段？",
        "埋下伏笔：槐树下的坑",
        "服务器繁忙，请稍后再试。",
        "* * *\n如果你喜欢一个人，就别让她等。",
    ] {
        let story = format!("{STORY}\n{line}");
        let [bare, tagged] =
            [story.clone(), format!("<novel>{story}</novel>")].map(|own| prose(&own, CHAPTER).unwrap());
        assert_eq!((bare.text, bare.is_doubtful, tagged.is_doubtful), (story, true, false));
    }
    let is_doubtful = |reply: &str| prose(reply, CHAPTER).unwrap().is_doubtful;
    assert!(
        is_doubtful(&format!("{STORY}\n好的，继续第8章：\n{STORY}\n{STORY}")) && is_doubtful(&format!("好嘞\n{STORY}"))
    );
    assert!(!is_doubtful(STORY));
}

#[test]
fn a_line_that_only_sounds_like_talk_is_story() {
    for line in [
        "“好的，以下是第八章的正文。”",
        "好的。",
        "好的，我马上修改。",
        "下面是一行小字：",
        "合同的正文只有一行：",
        "【系统：本章任务完成，奖励如下】",
        "【叮！字数不足3000，请宿主继续创作】",
        "如果你还活着，告诉我。",
        "希望你喜欢。",
        "人生的下一章，才刚刚开始。",
        "我无法回答。",
        "他们推进B2层。",
        "第三回合！",
        "第二天",
        "三千字。",
        "#江心灯灭# 上了热搜。",
        "- 别回头",
        "……",
    ] {
        for story in [format!("{line}\n{STORY}"), format!("{STORY}\n{line}"), format!("{STORY}\n---\n{line}\n灯灭了。")]
        {
            assert_eq!(text(&story), story);
            assert_eq!(text(&format!("好的，正文如下：\n{story}\n---\n如需修改，请告诉我。")), story);
        }
    }
}

#[test]
fn a_closing_panel_stays() {
    for panel in ["（本章完）\n【修为：3/100】", "本章未消耗灵石。"] {
        let story = format!("{STORY}\n{panel}");
        assert_eq!(text(&story), story);
    }
}

#[test]
fn a_change_of_scene_stays() {
    for gap in ["\n\n", "\n***\n", "\n* * *\n", "\n---\n", "\n——\n"] {
        let story = format!("她等了一夜。{gap}{STORY}");
        assert_eq!(text(&format!("好的，以下是正文：\n{story}")), story);
    }
}

#[test]
fn emphasis_goes_and_the_storys_own_asterisks_stay() {
    for (marked, plain) in [
        ("**灯灭了。**", "灯灭了。"),
        ("她**没有**回头，只说：**“走，现在。”**", "她没有回头，只说：“走，现在。”"),
        ("**【系统】**任务完成", "【系统】任务完成"),
        ("*他怎么知道？*", "他怎么知道？"),
        ("> 屏幕上是 `ERROR`", "屏幕上是 ERROR"),
        ("### 三年后", "三年后"),
        ("他\\*\\*的", "他**的"),
    ] {
        assert_eq!(text(&format!("{STORY}\n{marked}")), format!("{STORY}\n{plain}"));
    }
    for own in [
        "“他**的，你这个**！”",
        "“**！真是**！”",
        "“我**你个**！”",
        "“真**冷，这**天气。”",
        "“去你**”他骂道，“**东西。”",
        "名单上是张**、李**和王**。",
        "号码是138****1234，卡号是****。",
        "灵石*3，丹药*5。",
    ] {
        assert_eq!(text(own), own);
    }
}

#[test]
fn a_chapter_in_two_parts_is_whole_and_a_second_version_is_left_out() {
    let draft = prose(&format!("<novel>{STORY}</novel>接着写：<novel>灯灭了。\n水很凉。"), CHAPTER).unwrap();
    assert_eq!((draft.text, draft.is_cut), (format!("{STORY}\n灯灭了。\n水很凉。"), true));
    let draft = prose(&format!("<novel>{STORY}</novel>或者<novel>船来了。\n她上船。</novel>"), CHAPTER).unwrap();
    assert_eq!((draft.text.as_str(), draft.trimmed.len(), draft.is_cut), (STORY, 3, false));
}

#[test]
fn a_rewrite_keeps_what_its_passage_had() {
    let passage = "第三章 总则\n他**没**看懂。\n* * *";
    let rewritten = passage.replace("看懂", "读懂");
    let reply = format!("好的，这是改写后的版本：\n\n{rewritten}\n\n改动说明：\n- 换了一个动词");
    assert_eq!(prose(&reply, Wanted::Passage(passage)).unwrap().text, rewritten);
}

#[test]
fn hints_are_kept_apart_and_no_text_is_an_error() {
    assert_eq!(prose("<novel>船来了。</novel><hints> 她到了对岸 </hints>", CHAPTER).unwrap().hints, "她到了对岸");
    assert_eq!(prose("<think>想了很久", CHAPTER).unwrap_err().code, "reply_empty");
}

#[test]
fn a_refusal_is_not_a_characters_apology() {
    assert!(refusal("抱歉，我无法协助完成这个请求。").is_some());
    assert!(refusal("<novel>抱歉，我不能生成这类内容。</novel>").is_some());
    assert_eq!(refusal("“抱歉，我无法答应你的请求。”"), None);
    assert_eq!(refusal("<novel>我无法回答。</novel>"), None);
}
