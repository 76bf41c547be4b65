use super::SourceKind::{self, *};
use crate::source::Source;

fn kind(name: &str, text: &str) -> SourceKind {
    SourceKind::of(&Source { name: name.into(), text: text.to_owned(), ..Source::default() })
}

#[test]
fn a_name_tells_the_kind() {
    for (name, want) in [
        ("伏笔追踪表.md", Threads),
        ("Foreshadowing.md", Threads),
        ("书/大纲/第1卷-时间线.md", Timeline),
        ("书/大纲/第3章.md", Outline),
        ("书/角色库/配角/林夜.md", Characters),
        ("主角光环/设定/地图.md", Notes),
        ("书/正文/第3章 伏笔.md", Manuscript),
        ("planet.md", Notes),
    ] {
        assert_eq!(kind(name, "一句话。"), want, "{name}");
    }
}

#[test]
fn content_tells_it_when_the_name_does_not() {
    for (text, want) in [
        ("第1章 雪\n甲。\n第2章 晴\n乙。", Manuscript),
        ("## 第1章 雪\n- 核心事件：上山\n## 第2章 晴\n- 核心事件：下山", Outline),
        ("|编号|内容|铺垫章|计划回收章|\n|-|-|-|-|\n|V1|玉简|3|9|", Threads),
        ("|来源章|问题类型|问题描述|\n|-|-|-|\n|3|文笔|太啰嗦|", Corrections),
        ("# 林夜\n- 别名：夜哥\n- 身份：外门弟子", Characters),
        ("# 世界观\n灵气分九品。", World),
        ("明天去买米。", Notes),
    ] {
        assert_eq!(kind("新建文本文档.txt", text), want, "{text}");
    }
}

#[test]
fn a_novel_is_a_novel_whatever_its_title() {
    let chapter = "他推开门，雪已经停了。\n".repeat(100);
    assert_eq!(kind("反派角色不想死.txt", &format!("第1章\n{chapter}第2章\n{chapter}")), Manuscript);
}

#[test]
fn notes_that_mention_a_few_chapters_are_no_manuscript() {
    let notes = "渡口在河的北岸，三家客栈\n".repeat(100);
    assert_ne!(kind("a.txt", &format!("{notes}第1章 上船\n{notes}第2章 到岸\n{notes}")), Manuscript);
}

#[test]
fn a_kind_is_named_in_either_language() {
    assert_eq!(["threads", "伏笔"].map(str::parse), [Ok(Threads), Ok(Threads)]);
    assert_eq!("poems".parse::<SourceKind>().unwrap_err().code, "kind_unknown");
}
