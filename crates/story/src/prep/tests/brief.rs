use fumai_text::ChapterNumber;

use super::support::{card, inputs, thread, written};
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::prep::{Inputs, MissingKind, Note};
use crate::replay::Thread;

fn cast() -> Cast {
    Cast::new(vec![
        card("赵石", &["石头"], &[]),
        card("林夜", &["夜哥", "苏婉"], &["主角"]),
        card("苏婉", &[], &[]),
        card("钱伯", &[], &[]),
        card("影子", &[], &["隐藏"]),
        Card { until: Some(ChapterNumber(8)), ..card("老周", &[], &[]) },
    ])
}

fn on_stage(plan: &str, last: &str) -> Vec<String> {
    let cast = cast();
    let inputs = Inputs { earlier: vec![written(8, last)], ..inputs(&cast, 9, plan) };
    inputs.brief(&[]).characters.into_iter().map(|person| person.name).collect()
}

#[test]
fn the_cast_is_the_leads_the_plan_and_the_closing_scene() {
    assert_eq!(on_stage("石头去找影子和老周。", "苏婉走了。\n\n***\n\n钱伯关了门。"), ["林夜", "赵石", "钱伯"]);
    assert_eq!(on_stage("苏婉出城。", "天黑了。"), ["林夜", "苏婉"]);
}

#[test]
fn a_plan_that_names_nobody_takes_the_most_present() {
    assert_eq!(on_stage("众人出城。", "苏婉叫钱伯。钱伯没应。\n……\n天黑了。"), ["林夜", "钱伯", "苏婉"]);
}

#[test]
fn the_last_ending_starts_at_a_sentence() {
    let cast = cast();
    let earlier = vec![written(8, "他把院子里里外外扫了三遍，又把水缸挑满。\n灯刚吹灭，门外有人敲了三下。")];
    let brief = Inputs { earlier, ..inputs(&cast, 9, "出城") }.brief(&[]);
    assert!(brief.markdown.contains("- 上一章结尾：灯刚吹灭，门外有人敲了三下。\n"), "{}", brief.markdown);
}

#[test]
fn a_placeholder_falls_back_to_the_main_outline_and_says_so() {
    let cast = cast();
    let main_outline = "## 第1-5章\n苏婉进城。\n\n## 第6-9章\n赵石下矿。\n".to_owned();
    let brief = Inputs { main_outline, ..inputs(&cast, 1, "待定") }.brief(&[]);
    assert!(brief.markdown.contains("苏婉进城。") && !brief.markdown.contains("下矿"));
    assert!(brief.markdown.contains("⚠️ 第1章未填写章节规划，已从主线大纲提取"));
    assert_eq!((brief.characters.len(), brief.retention.percent), (2, None));
}

#[test]
fn chapter_1_has_no_earlier_text_or_threads() {
    let cast = cast();
    let threads = vec![Thread { planted_chapter: None, last_touched: None, ..thread("V1", Some(30)) }];
    let brief = Inputs { threads, ..inputs(&cast, 1, "林夜进城。") }.brief(&[]);
    assert!(brief.threads.is_empty() && brief.previous.is_none() && brief.missing.is_empty());
    assert!(brief.markdown.contains("开篇章节，无前文") && brief.markdown.contains("开篇章节，无伏笔"));
}

#[test]
fn missing_chapters_and_records_are_named() {
    let cast = cast();
    let mut earlier = vec![written(1, "天亮了。"), written(2, "天黑了。")];
    earlier[1].recorded = false;
    let brief = Inputs { earlier, ..inputs(&cast, 4, "出城") }.brief(&[]);
    let missing: Vec<_> = brief.missing.iter().map(|input| (input.kind, input.chapters[0].0)).collect();
    assert_eq!(missing, [(MissingKind::Text, 3), (MissingKind::Record, 2)]);
    assert!(brief.markdown.contains("第2章结尾：天黑了。"));
}

fn related(path: &str, text: &str) -> Vec<String> {
    let cast = cast();
    let notes = vec![Note { path: path.into(), text: text.into(), is_timeline: path.contains("时间线") }];
    let inputs =
        Inputs {
            notes, earlier: vec![written(8, "他数了数灵石。")], ..inputs(&cast, 9, "夜探青云城的地宫，查明背景")
        };
    inputs.brief(&[]).related.into_iter().map(|section| section.text).collect()
}

#[test]
fn notes_are_chosen_by_their_terms_the_plans_first() {
    let world = "# 世界观\n## 背景\n很久以前。\n## 货币\n- 灵石：修士通用\n- 铜钱：凡人用\n## 一、青云城\n依山而建。\n## 北境\n苦寒。";
    assert_eq!(related("设定/世界观.md", world), ["依山而建。", "灵石：修士通用"]);
    assert_eq!(related("设定/资料/地宫.md", "共有九层。"), ["共有九层。"]);
}

#[test]
fn the_timeline_stops_before_the_chapter() {
    let timeline = "|章|地点|事件|\n|-|-|-|\n|第3章|青云城|封城|\n|第九章|青云城|城破|\n|第20-22章|青云城|重建|";
    assert_eq!(related("设定/时间线.md", timeline), ["第3章｜青云城｜封城"]);
}

#[test]
fn related_sections_are_bounded() {
    let sections = related("设定/世界观.md", &format!("## 青云城\n{}\n", "依山而建。".repeat(200)).repeat(40));
    assert_eq!((sections.len(), sections[0].chars().count()), (6, 400));
}
