use std::fs;

use fumai_story::documents::{outline, threads};

use proptest::prelude::*;

use crate::SourceKind::{self, *};
use crate::{DocumentSection, FileChoice, ImportRequest, Proposals};

const STORY: &str =
    "第1章 雪\n卡洛说：“走吧。”卡洛点头，卡洛转身出了门。听雨阁的灯还亮着。\n第2章 晴\n雪停了，他们上了船。\n";
const WHOLE_PLAN: &str = "# 《夜航船》开书方案

## 简介
更夫上了一条没有船家的船。

## 世界观
河有九道弯。

## 主要人物
### 沈照
- 身份：更夫
### 陆青
- 性格：急

## 全书大纲
一个人过河。

## 开头
### 第1章 上船
- 核心事件：沈照在渡口等到半夜，等来一条空船。
### 第2章 夜行
- 核心事件：船自己走了，陆青从舱底爬了出来。
### 第3章 到岸
- 核心事件：两个人到了对岸，发现还是原来的渡口。
### 第40章 回头
- 核心事件：沈照终于想起，自己就是那个船家。

## 没填的坑
- [x] 船家去了哪里
- [ ] 舱底的第二盏灯
";

fn read_with(files: &[(&str, &str)], request: ImportRequest) -> Proposals {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("书");
    for (name, text) in files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), text).unwrap();
    }
    Proposals::read(&ImportRequest { sources: vec![root.display().to_string()], ..request })
}

fn read(files: &[(&str, &str)]) -> Proposals {
    read_with(files, ImportRequest::default())
}

fn text_of(proposals: &Proposals, kind: SourceKind) -> String {
    proposals.documents.iter().filter(|it| it.0 == kind).map(|it| it.1.text.as_str()).collect()
}

fn people(files: &[(&str, &str)]) -> String {
    let names = read(files).documents.into_iter().filter_map(|(_, source)| source.sorted.people).flatten();
    names.collect::<Vec<_>>().join(" ")
}

fn sections(proposals: &Proposals) -> Vec<DocumentSection> {
    let mut all: Vec<_> = proposals.documents.iter().flat_map(|it| it.1.sorted.sections.clone()).collect();
    all.sort_by_key(|section| section.first);
    all
}

#[test]
fn content_tells_the_kind_when_the_name_does_not() {
    for (text, want) in [
        ("## 第1章 雪\n- 核心事件：上山\n## 第2章 晴\n- 核心事件：下山", Outline),
        ("|编号|内容|铺垫章|计划回收章|\n|-|-|-|-|\n|V1|玉简|3|9|", Threads),
        ("|来源章|问题类型|问题描述|\n|-|-|-|\n|3|文笔|太啰嗦|", Corrections),
        ("# 林夜\n- 别名：夜哥\n- 身份：外门弟子", Characters),
        ("# 世界观\n灵气分九品。", World),
        ("明天去买米。", Notes),
    ] {
        let kinds: Vec<_> = read(&[("新建文本文档.txt", text)]).documents.iter().map(|it| it.0).collect();
        assert_eq!(kinds, [want], "{text}");
    }
}

#[test]
fn each_section_goes_to_its_place_and_no_line_is_lost() {
    let pasted = Proposals::read(&ImportRequest { pasted: WHOLE_PLAN.into(), ..ImportRequest::default() });
    for sorted in [read(&[("方案.md", WHOLE_PLAN)]), pasted] {
        let found = sections(&sorted);
        let found: Vec<_> = found.iter().map(|section| (section.title.as_str(), section.kind)).collect();
        let want = [
            ("简介", Notes),
            ("世界观", World),
            ("主要人物", Characters),
            ("全书大纲", Outline),
            ("开头", Outline),
            ("没填的坑", Threads),
        ];
        assert_eq!(found, want);
        assert_eq!(outline::parse(&text_of(&sorted, Outline)).items.len(), 4);
        let rows = threads::parse(&text_of(&sorted, Threads)).items;
        assert_eq!(rows.iter().map(|row| row.status.has_ended()).collect::<Vec<_>>(), [true, false]);
        let all: String = sorted.documents.iter().map(|it| it.1.text.as_str()).collect();
        assert!(WHOLE_PLAN.lines().all(|line| all.contains(line.rsplit("] ").next().unwrap())));
    }
}

#[test]
fn the_author_may_give_a_section_another_kind() {
    let blurb = DocumentSection { kind: World, ..sections(&read(&[("方案.md", WHOLE_PLAN)])).remove(0) };
    let beyond = DocumentSection { first: 900, last: 999, ..blurb.clone() };
    let choice = FileChoice { source: "书/方案.md".into(), sections: vec![blurb, beyond], ..FileChoice::default() };
    let sorted =
        read_with(&[("方案.md", WHOLE_PLAN)], ImportRequest { files: vec![choice], ..ImportRequest::default() });
    assert!(text_of(&sorted, World).contains("没有船家") && text_of(&sorted, Notes).is_empty());
}

#[test]
fn people_are_found_however_they_are_listed() {
    for (name, text) in [
        ("人物.txt", "沈照：更夫。\n    绝活：听水\n\n陆青：书生。\n    绝活：赊账\n"),
        ("人物.txt", "沈照，男，二十岁，更夫。\n陆青，书生，爱赊账。\n"),
        ("人物.md", "* 渡口\n  - 沈照 - 更夫\n  - 陆青\n"),
        ("人物.txt", "沈照\n更夫，怕黑。\n\n陆青\n书生。\n"),
        ("人物.md", "# 人物\n## 主角 沈照\n瘦。\n## 配角\n陆青是个书生。\n"),
        ("人物.json", r#"{"characters":[{"name":"沈照","tags":["主角"]},{"about":"书生","name":"陆青"}]}"#),
        ("人物.yaml", "characters:\n  - name: 沈照\n    role: 更夫\n  - name: 陆青\n    role: 书生\n"),
        ("人物.csv", "船上诸位\n\n沈照,男主\n陆青,配角\n"),
        ("人物.csv", "沈照,男主\n,打更为生\n陆青,配角\n"),
        ("人物.md", "# 人物\n## 更夫头子（沈照）\n瘦。\n## 陆青 · 19岁\n胖。\n# 节奏矩阵\n三章一小钩。\n"),
        ("女主卡.md", "# 女主卡\n## 基本信息\n- 姓名：沈照,陆青\n- 年龄：\n"),
        ("大纲.txt", "人物\n沈照\n性别：男\n\n陆青\n性别：男\n\n大纲\n两个人过河。\n"),
        (
            "设定.md",
            "## 地理\n- 白沙洲：河心的沙洲\n- 黄泥滩：北岸\n## 登场人物\n- 主角：沈照，更夫\n- 同伴：陆青，书生\n",
        ),
    ] {
        assert_eq!(people(&[(name, text)]), "沈照 陆青", "{text}");
    }
}

#[test]
fn under_a_heading_that_promises_people_a_name_needs_no_family_name() {
    let text = "## 角色\n- 艾莉丝：弓手\n- 卡尔：骑士\n## 地点\n- 王都：首都\n- 白石镇：起点\n";
    assert_eq!(people(&[("设定.md", text)]), "艾莉丝 卡尔");
}

#[test]
fn unpunctuated_lines_under_a_name_describe_it() {
    for text in [
        "艾莉丝\n北境来的弓手\n\nRené Noël\n守过三年渡口\n欠着一屁股酒钱\n",
        "**艾莉丝**\n\n```\n北境游侠头一把好手\n- 短弓\n- 猎刀\n```\n\n**René Noël**\n\n```\n守渡口\n```\n",
        "**艾莉丝**\n\n北境游侠头一把好手\n\n**René Noël**\n\n守渡口\n\n爱赊账\n",
    ] {
        assert_eq!(people(&[("人物表.md", text)]), "艾莉丝 René Noël", "{text}");
    }
}

#[test]
fn the_story_shows_who_is_a_person() {
    let world = ("世界观.md", "## 河上\n- 卡洛：从上游来\n- 听雨阁：在下游\n");
    assert_eq!((people(&[world]), people(&[world, ("正文.txt", STORY)])), (String::new(), "卡洛".into()));
    assert!(text_of(&read(&[world, ("正文.txt", STORY)]), World).contains("从上游来"));
}

#[test]
fn an_entry_with_a_persons_fields_is_one_and_a_list_of_spells_is_not() {
    let entry = |name| format!("### {name}\n来历：不明\n本事：不小\n");
    let cast = format!("## 都有谁\n{}{}{}", entry("雷鸣"), entry("泰坦"), entry("迅影"));
    let spells = "## 水系\n### 分水术\n- 等级：下品\n### 踏浪术\n- 等级：中品\n";
    assert_eq!(people(&[("人物介绍.md", &cast), ("人物/各家的法术.md", spells)]), "雷鸣 泰坦 迅影");
}

#[test]
fn someone_with_a_card_stays_in_the_outline_that_mentions_them() {
    let sorted = read(&[("人物/沈照.md", "- 身份：更夫\n"), ("卷纲.md", "## 本卷人物\n- 沈照：卷末落水\n")]);
    assert!(text_of(&sorted, Outline).contains("落水") && !text_of(&sorted, Characters).contains("落水"));
}

#[test]
fn bare_numbers_in_sequence_are_chapters_and_an_ordinary_list_is_not() {
    let plans = |heading: fn(u32) -> String| {
        (1..=3).map(|n| heading(n) + "\n船又过了一道湾，天还没有亮。\n").collect::<String>()
    };
    let sorted = read(&[
        ("第二卷大纲.txt", &plans(|n| format!("2.{n}"))),
        ("第一卷大纲.md", &plans(|n| format!("**{n} · 湾**"))),
        ("总纲.md", &plans(|n| format!("{n}. 主题"))),
    ]);
    let found = outline::parse(&text_of(&sorted, Outline)).items;
    assert_eq!(found.iter().map(|plan| plan.chapters.first().0).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    assert!(sorted.warnings.iter().any(|warning| warning.zh.contains("第2卷")));
}

#[test]
fn files_about_the_making_of_the_book_are_left_out_unless_given_a_kind() {
    let files = [
        ("数字数.py", "# 数一数沈照\nprint(1)\n"),
        ("CLAUDE.md", "每章写三千字。\n"),
        ("工具/润色.md", "你是一位资深的编辑。\n"),
        ("README.md", "正文在 chapters/ 目录下。\n"),
        ("审稿/第3章.md", "- 问题：节奏太慢\n"),
        ("资料/验尸报告.md", "死者肺里没有水。\n"),
    ];
    let sorted = read(&files);
    assert_eq!((sorted.set_aside.len(), text_of(&sorted, Notes).as_str()), (5, files[5].1));
    let choice = FileChoice { source: "书/CLAUDE.md".into(), kind: Some(Style), ..FileChoice::default() };
    assert_eq!(
        text_of(&read_with(&files, ImportRequest { files: vec![choice], ..ImportRequest::default() }), Style),
        files[1].1
    );
}

const PIECES: [&str; 24] = [
    "\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\u{feff}",
    "# ",
    "## ",
    "- ",
    "  ",
    "|",
    "：",
    "人物\n",
    "大纲\n",
    "伏笔\n",
    "沈照",
    "陆青",
    "年龄：",
    "姓名：",
    "第1章 ",
    "第2章 ",
    "第3章 ",
    "𠮷",
    "---\n",
];

proptest! {
    #[test]
    fn no_text_upsets_sorting_or_loses_a_word(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..60)) {
        let pasted = pieces.concat() + "\n完";
        let sorted = Proposals::read(&ImportRequest { pasted: pasted.clone(), ..ImportRequest::default() });
        let kept: usize = sorted.documents.iter().map(|it| it.1.text.matches('𠮷').count()).sum();
        prop_assert!(kept >= pasted.matches('𠮷').count() || !sorted.manuscripts.is_empty());
    }
}
