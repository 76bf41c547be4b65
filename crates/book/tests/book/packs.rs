//! Moving in from the Hermes pack, NovelWorkflow, novel-writer-plugin and a folder of loose notes.

use std::fs;

use fumai_book::{ImportReport, ImportRequest};

use crate::support::{TestBook, ch};

/// Imports the files twice, since the second time must change nothing.
fn moved_in(files: &[(&str, &str)]) -> (TestBook, ImportReport) {
    let book = TestBook::new("", &[]);
    for (name, text) in files {
        let path = book.outside("旧书").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let request = ImportRequest { sources: vec![book.outside("旧书").display().to_string()], ..Default::default() };
    let report = book.import(&request).unwrap();
    let once = book.snapshot();
    book.import(&request).unwrap();
    assert!(book.snapshot() == once, "a second import changed the book");
    (book, report)
}

fn names(book: &TestBook) -> Vec<String> {
    let mut names: Vec<_> = book.characters(None).unwrap().into_iter().map(|person| person.name).collect();
    names.sort();
    names
}

fn assert_brief(book: &TestBook, chapter: u32, wanted: &[&str]) {
    let brief = book.prep(ch(chapter)).unwrap().brief.markdown;
    wanted.iter().for_each(|part| assert!(brief.contains(part), "no {part} in\n{brief}"));
}

const BLANK_PLAN: &str = "# 《<书名>》章节规划\n|章节|章节标题|核心事件|\n|-|-|-|\n|1|待填写|请填写本章|\n";
const THREAD_HEADER: &str = "|ID|内容|铺垫章|计划回收章|实际回收章|状态|\n|-|-|-|-|-|-|\n";

#[test]
fn a_hermes_pack_brings_its_logs() {
    let card = "# 人物卡：沈照\n## 基本信息\n- 姓名：沈照\n- 角色定位：主角\n- 修为：筑基\n## 状态变化记录\n### 第 2 章\n- **修为**：炼气 → 筑基\n- **位置**：渡口 -> 京城\n";
    let (book, _) = moved_in(&[
        ("01-正文存稿/第1章.md", "沈照上了船。"),
        ("01-正文存稿/第2章.md", "沈照进了城。\n\n——\n"),
        ("00-大纲细纲/章节规划.md", "|章节|章节标题|核心事件|\n|-|-|-|\n|3|夜访|沈照夜访漕帮|\n"),
        ("02-设定文档/人物库/沈照.md", card),
        ("02-设定文档/故事线状态.md", "## 章节梗概\n### 第 1 章\n搭船离乡。\n### 第 2 章\n- **梗概**：初到帝都。\n"),
        ("02-设定文档/伏笔追踪表.md", &format!("{THREAD_HEADER}|V1|**船底**的刻痕|1|4|—|已埋|\n")),
        (
            "04-错误库/修正记录.md",
            "|时间|来源章|问题类型|问题描述|修正措施|\n|-|-|-|-|-|\n|昨天|2|文笔|叹气太多|少叹气|\n",
        ),
    ]);
    let wanted = ["筑基", "京城", "搭船离乡", "初到帝都", "船底的刻痕", "叹气", "夜访漕帮", "结尾：沈照进了城。\n"];
    assert_brief(&book, 3, &wanted);
    assert_brief(&book, 2, &["炼气"]);
}

#[test]
fn blank_templates_give_no_rows_and_no_people() {
    let (book, report) = moved_in(&[
        ("00-大纲细纲/章节规划.md", BLANK_PLAN),
        ("02-设定文档/伏笔追踪表.md", THREAD_HEADER),
        ("02-设定文档/故事线状态.md", "# 《<书名>》故事线状态\n- **主线进度**：0 章\n## 章节梗概\n"),
        ("02-设定文档/人物库/人物卡模板.md", "# 人物卡：<角色名>\n## 填写示例\n- 姓名：张三\n"),
    ]);
    assert!(names(&book).is_empty() && book.thread_rows().is_empty());
    assert!(book.storylines().unwrap().is_empty());
    assert!(report.files.iter().all(|file| !file.destination.starts_with("大纲")));
}

#[test]
fn novel_workflow_reads_the_same_in_both_forms() {
    for (form, chapter) in [("txt", "第 1 章 上船\n\n沈照上了船。"), ("md", "---\ntitle: 上船\n---\n沈照上了船。")]
    {
        let (book, report) = moved_in(&[
            ("project.json", r#"{"name": "夜航船"}"#),
            (
                &format!("outline.{form}"),
                "## 第一章 上船\n离乡。\n## 第二章 遇雾\n阿照迷了路。\n### 写作提示\n- 多写水声\n",
            ),
            (&format!("settings.{form}"), "河宽三里。"),
            (&format!("characters/a.{form}"), "---\nname: 沈照\naliases: [阿照]\n---\n怕黑"),
            (&format!("chapters/001.{form}"), &format!("{chapter}\n\n<!-- 一致性检查报告 -->\n没有问题。")),
            ("夜航船_合并_1-1.txt", "目录\n第 1 章 上船\n\n第 1 章 上船\n\n沈照上了船。"),
        ]);
        assert_eq!(report.chapters.iter().map(|chapter| chapter.title.as_str()).collect::<Vec<_>>(), ["上船"]);
        assert_brief(&book, 2, &["- 沈照", "迷了路", "结尾：沈照上了船。\n"]);
        assert!(book.read("大纲/章节规划.md").contains("多写水声"));
        assert!(book.read("设定/世界观.md").contains("河宽三里"));
    }
}

#[test]
fn the_plugins_slugs_become_names() {
    let log = r#"{"chapter":1,"storyline_id":"river","ops":[{"op":"set","path":"characters.shen-zhao.location","value":"渡口"}]}
{"chapter":2,"storyline_id":"river","ops":[{"op":"set","path":"characters.shen-zhao.location","value":"京城"},{"op":"inc","path":"characters.shen-zhao.relationships.lu-qing","value":10},{"op":"set","path":"characters.lu-ren.mood","value":"怕"},{"op":"foreshadow","path":"mark","value":"advanced"}]}
{"chapter":3,"ops":["#;
    let (book, report) = moved_in(&[
        (".checkpoint.json", "{}"),
        ("chapters/chapter-001.md", "# 第 1 章 上船\n沈照上了船。"),
        ("chapters/chapter-002.md", "# 第 2 章 进城\n沈照进了城。"),
        ("staging/chapters/chapter-003.md", "# 第 3 章 草稿\n还没写完。"),
        ("summaries/chapter-002-summary.md", "## 第 2 章摘要\n\n初到帝都。\n\n### 关键事件\n- 过关\n"),
        ("characters/active/shen-zhao.json", r#"{"display_name":"沈照","role":"protagonist","traits":["怕黑"]}"#),
        ("state/changelog.jsonl", log),
        (
            "state/current-state.json",
            r#"{"characters":{"lu-qing":{"display_name":"陆青"},"shen-zhao":{"emotional_state":"忐忑"}}}"#,
        ),
        (
            "foreshadowing/global.json",
            r#"{"foreshadowing":[{"id":"mark","description":"船底的刻痕","status":"advanced","target_resolve_range":[4,6],"history":[{"chapter":1,"action":"planted"}]}]}"#,
        ),
        ("volumes/vol-01/foreshadowing.json", r#"{"foreshadowing":[{"id":"idea","description":"只是打算"}]}"#),
        ("volumes/vol-01/outline.md", "### 第 3 章: 夜访\n- 核心事件：沈照夜访漕帮\n"),
        (
            "volumes/vol-01/storyline-schedule.json",
            r#"{"convergence_events":[{"chapter_range":[8,9],"involved_storylines":["river"]}]}"#,
        ),
        (
            "storylines/storylines.json",
            r#"{"storylines":[{"id":"river","name":"漕运","pov_characters":["shen-zhao"]}]}"#,
        ),
        ("storylines/river/memory.md", "# 记忆\n官粮失踪未破。"),
        ("evaluations/chapter-002-eval.json", r#"{"eval_used":{"hook":{"type":"危机钩","strength":"strong"}}}"#),
    ]);
    assert_eq!(
        (report.chapters.len(), report.skipped.iter().filter(|fault| fault.code != "source_workshop").count()),
        (2, 1)
    );
    let has_card = |name| book.path(&format!("设定/人物/{name}.md")).exists();
    assert_eq!(["沈照", "陆青", "lu-ren"].map(has_card), [true, true, false]);
    assert!(report.warnings.iter().any(|warning| warning.zh.contains("lu-ren")));
    assert_brief(&book, 3, &["京城", "忐忑", "初到帝都", "船底的刻痕", "夜访漕帮", "危机"]);
    assert_eq!(book.thread_rows().len(), 1);
    let line = book.storylines().unwrap().remove(0);
    assert_eq!((line.members, line.convergence[0].last()), (vec!["沈照".to_owned()], ch(9)));
    let record = String::from_utf8_lossy(&book.snapshot().into_values().flatten().collect::<Vec<_>>()).into_owned();
    assert!(record.contains("characters.沈照.关系.陆青") && record.contains(r#""memory": "官粮失踪未破。""#));
}

#[test]
fn the_plugins_blacklist_becomes_the_banned_words() {
    let list = r#"{"version":"2","words":["旋即","一丝"],"whitelist":{"words":["一丝不苟"]}}"#;
    let (book, _) = moved_in(&[(".checkpoint.json", "{}"), ("ai-blacklist.json", list)]);
    let words = book.read("设定/禁用词.md");
    assert!(words.contains("旋即\n一丝\n") && words.contains("## 例外\n\n一丝不苟"), "{words}");
}

#[test]
fn a_title_in_a_tools_name_makes_no_second_card() {
    let log = r#"{"chapter":1,"ops":[{"op":"set","path":"characters.lu-qing.location","value":"总舵"}]}"#;
    let (book, _) = moved_in(&[
        ("chapters/chapter-001.md", "# 第 1 章 上船\n陆青回了总舵。"),
        ("人物设定.md", "## 陆青\n- 身份：书生\n"),
        ("state/changelog.jsonl", log),
        (
            "state/current-state.json",
            r#"{"characters":{"lu-qing":{"display_name":"漕帮帮主·陆青"},"a":{"display_name":"安娜·李"}}}"#,
        ),
    ]);
    assert_eq!(names(&book), ["安娜·李", "陆青"]);
    assert_brief(&book, 2, &["陆青：书生", "总舵"]);
}

#[test]
fn loose_notes_give_people_as_they_are_now_and_mark_secrets() {
    let (book, report) = moved_in(&[
        ("正文/第1章.md", "沈照见了陆青。"),
        ("设定/人物.md", "## 男主：沈照\n- 身份：更夫\n### 身世真相\n皇子。\n## 陆青\n- 身份：书生\n"),
        ("设定/状态追踪.md", "## 男主当前状态\n- 当前身份：捕头\n## 众人\n|人物|当前态度|\n|-|-|\n|陆青|起疑|\n"),
    ]);
    assert_brief(&book, 2, &["沈照：捕头", "起疑"]);
    let card = book.read("设定/人物/沈照.md");
    assert!(card.contains("更夫") && card.contains("身世真相（读者未知）"), "{card}");
    assert!(report.warnings.iter().any(|warning| warning.zh.contains("读者未知")));
}
