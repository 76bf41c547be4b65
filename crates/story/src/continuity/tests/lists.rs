use super::*;
use crate::documents::word_list::{merge, parse, rewritten};

fn banned(list: &str, prose: &str) -> Vec<String> {
    let slips = Trial { banned_words: list, ..Trial::default() }.slips(SlipRule::BannedWord, prose);
    slips.into_iter().map(|slip| slip.against.unwrap().quote).collect()
}

#[test]
fn a_list_is_read_in_any_shape() {
    for list in [
        "\u{feff}敏感词表\r\n顿时\r\n\r\n 旋即 \r\n",
        "# 我的词\n- 顿时（用得太多）\n- 旋即",
        "顿时，旋即、",
        "```json\n// 词表\n[\"顿时\", \"旋即\"]\n```",
        "| 禁用词 |\n|---|\n| 顿时<br>旋即 |",
        "顿时　旋即",
        "口水词：顿时、旋即",
        "| 序号 | 敏感词 | 备注 |\n|---|---|---|\n| 1 | 顿时 | 少用 |\n| 2 | 旋即 | |",
        r#"{"version": "2", "description": "词表", "words": ["顿时", {"word": "旋即", "level": "高"}]}"#,
    ] {
        assert_eq!(rewritten(list), "## 禁用\n\n顿时\n旋即\n", "{list}");
    }
    for list in [
        "顿时 -> 立刻",
        "顿时：立刻",
        "顿时\t立刻",
        "替换为,禁用词\n立刻,顿时",
        "| 顿时 | 立刻 |\n|---|---|",
        r#"{"顿时": "立刻"}"#,
    ] {
        assert_eq!(rewritten(list), "## 禁用\n\n顿时 → 立刻\n", "{list}");
    }
    assert_eq!(rewritten(r#"{"words": ["顿时""#), "");
}

#[test]
fn merging_adds_each_word_once_and_keeps_it_whole() {
    let theirs = rewritten(r#"{"words": ["顿时", "不是，而是", "a=b"], "whitelist": {"words": ["旋即"]}}"#);
    let merged = merge("顿时\n\n## 例外\n\n大麻烦\n", &theirs);
    let words: Vec<_> = parse(&merged.text).into_iter().map(|own| (own.word, own.allowed)).collect();
    assert_eq!(words, [("顿时", false), ("大麻烦", true), ("不是，而是", false), ("a=b", false), ("旋即", true)]);
    assert_eq!((merged.added, merge(&merged.text, &theirs).added), (3, 0));
}

#[test]
fn banned_words_are_found_but_not_their_exceptions() {
    let list = "大麻、SM、旋即\n顿时 → 立刻\n## 例外\n大麻烦、旋即";
    assert_eq!(banned(list, "他顿时慌了，顿时。“有大麻。”sm。"), ["顿时 → 立刻", "大麻", "SM"]);
    assert_eq!(banned("VPN、ＫＴＶ", "挂上ｖｐｎ。去了ktv。"), ["VPN", "ＫＴＶ"]);
    assert!(banned(list, "惹了大麻烦，旋即去了 SMS 机房。").is_empty());
    let long: String = (0..30_000).map(|n| format!("词{n}号\n")).collect();
    assert_eq!(banned(&long, "这是词29999号。"), ["“词29999号”"]);
}

fn left(line: &str) -> Vec<String> {
    Trial::default().subjects(SlipRule::Leftover, &format!("天亮了。\n{line}\n船开了。"))
}

#[test]
fn planning_words_and_replies_are_found() {
    for (line, word) in [
        ("MC握紧了刀。", "MC"),
        ("本章主要写他渡江。", "本章"),
        ("以下是第十二章的正文：", "以下是"),
        ("好的，我将按照大纲续写。", "好的"),
        ("如需调整情节，请告诉我。", "如需"),
        ("（字数：3021）", "字数"),
        ("两人打了起来（打斗待补充）。", "待补充"),
        ("TODO 加一段景", "TODO"),
        ("```markdown", "```"),
        ("</novel>", "</novel>"),
        ("他摸出铜钱，回收伏笔V07。", "伏笔V07"),
        ("这正是他在第3章见过的人。", "第3章"),
        ("这是Ch12留下的债。", "Ch12"),
        ("这个办法，他已经在第12章用过了。", "第12章"),
        ("（此处写一段追逐）", "（此处"),
        ("[角色名]推开了门。", "[角色名]"),
        ("他收起铜钱，为后文留下线索。", "为后文"),
        ("上一章他才受过伤。", "上一章"),
        ("[男主姓名]放下了筷子。", "[男主姓名]"),
        ("（正文共3100字，符合要求）", "正文共3100字"),
        ("她没接话。（这里加快节奏，对话删掉一半）", "（这里加"),
        ("本章完整交代了他的身世。", "本章"),
        ("MC拔出刀。MC收了刀。\nMC走了。", "MC"),
    ] {
        assert_eq!(left(line), [word], "{line}");
    }
}

#[test]
fn the_same_words_inside_the_story_are_left_alone() {
    for line in [
        "本章程自即日起施行。",
        "他连夜写了一道本章。",
        "告示贴在墙上。\n以下是本月欠租的人家：",
        "“以下是获奖名单。”",
        "“好的，我将尽力。”",
        "台上的MC举起话筒。",
        "他在MCN公司上班。",
        "他把《河工志》翻到第三章。",
        "粮草还有待补充。",
        "PS：本章是加更，求月票。",
        "欲知后事如何，且看下一章分解。",
        "这件事为日后埋下了伏笔。",
        "他盖上章，走了。",
        "刑法第三章讲的就是这个。",
        "表弟整个暑假都在玩MC。",
        "（本章完）",
        "巡抚拟好本章，封了火漆。",
        "## 第三章 最后的版本",
    ] {
        assert_eq!(left(line), [""; 0], "{line}");
    }
}
