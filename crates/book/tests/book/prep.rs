use std::fs;

use fumai_book::Prep;
use fumai_book::story::prep::{ForecastFactor, MissingKind, ThreadClass};
use fumai_book::story::profile::Genre;
use fumai_book::text::chapter::ChapterText;
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

fn record(book: &TestBook, chapter: u32, reading: Value, contracts: Value) {
    let text = format!("第{chapter}章 渡口\n\n沈舟在渡口守到了第{chapter}夜。\n");
    let (prose_hash, profile) = (ChapterText::parse(&text).prose_hash(), &Genre::named("爽文").profile);
    let record = json!({"prose_hash": prose_hash, "reading": reading, "profile": profile, "contracts": contracts});
    book.write(&format!("正文/{chapter:04} 渡口.txt"), text);
    book.write(&format!("记录/{chapter:04}.json"), record.to_string());
}

fn prep(book: &TestBook, chapter: u32) -> Prep {
    book.refresh().unwrap();
    book.prep(ch(chapter)).unwrap()
}

fn missing(book: &TestBook, chapter: u32) -> Vec<MissingKind> {
    prep(book, chapter).brief.missing.iter().map(|input| input.kind).collect()
}

#[test]
fn prep_for_37_knows_nothing_of_later_chapters() {
    let book = TestBook::new("爽文", &[]);
    let reading = |n: u32| {
        let mut ops = vec![json!({"op": "set", "path": "characters.沈舟.位置", "value": format!("{n}号码头")})];
        ops.extend((n == 37).then(|| json!({"op": "foreshadow", "path": "V1", "value": "resolved"})));
        json!({"summary": format!("第{n}夜无船。"), "carry_forward": [format!("还剩{n}文钱")], "ops": ops})
    };
    book.write("设定/人物/沈舟.md", "---\ntags: [主角]\n---\n");
    book.write(
        "设定/伏笔.md",
        "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|空船|3|37|已埋|\n|V2|铜铃|39|50|已埋|\n",
    );
    let log = "|来源章|问题类型|对象|问题描述|\n|-|-|-|-|\n|36|剧情逻辑|沈舟|潮汐不对|\n";
    book.write("设定/修正记录.md", log);
    (1..=37).for_each(|n| record(&book, n, if n < 37 { reading(n) } else { json!({}) }, json!([])));
    let then = prep(&book, 37);

    (37..=45).for_each(|n| record(&book, n, reading(n), json!([])));
    book.write("设定/修正记录.md", format!("{log}|38|剧情逻辑|沈舟|船名不对|\n"));
    let now = prep(&book, 37);

    assert_eq!(now, then);
    let brief = now.brief;
    assert_eq!((brief.characters[0].place.as_str(), brief.corrections.len()), ("36号码头", 1));
    assert_eq!(brief.threads.iter().map(|thread| thread.class).collect::<Vec<_>>(), [ThreadClass::Overdue]);
    assert!(brief.markdown.contains("- 承接：还剩36文钱"), "{}", brief.markdown);
    assert_eq!(prep(&book, 46).brief.threads[0].id, "V2");
}

#[test]
fn missing_inputs_are_named_and_prep_still_answers() {
    use MissingKind::{Characters, Corrections, MainOutline, Plan, Record, Text, Threads, World};
    let book = TestBook::new("爽文", &[]);
    book.write("正文/0002 夜航.txt", "第2章 夜航\n\n船到江心，灯灭了。\n\n【作者有话说】\n求月票。\n");
    book.write("设定/世界观.md", "# 世界观\n");
    assert_eq!(missing(&book, 3), [Plan, Text, Record, MainOutline, World, Characters, Threads, Corrections]);
    let brief = prep(&book, 3).brief;
    assert!(brief.markdown.contains("⚠️") && brief.markdown.contains("上一章结尾：船到江心，灯灭了。\n"));
}

#[test]
fn damaged_files_do_not_stop_prep() {
    let book = TestBook::new("爽文", &[]);
    record(&book, 1, json!({}), json!([]));
    book.write("记录/0001.json", "{");
    book.write("记录/批注/0002.json", "[");
    fs::create_dir_all(book.path("设定/世界观.md")).unwrap();
    let missing = missing(&book, 2);
    assert!(missing.contains(&MissingKind::Record) && missing.contains(&MissingKind::Unreadable), "{missing:?}");
    assert!(!missing.contains(&MissingKind::World));
}

#[test]
fn chapter_1_carries_the_author_profile_and_the_style_guide() {
    let book = TestBook::new("爽文", &[]);
    assert!(missing(&book, 1).contains(&MissingKind::AuthorProfile));
    book.write("设定/作者档案.md", "跑过十年船。");
    let first = prep(&book, 1).brief;
    assert!(
        first.markdown.contains("跑过十年船。") && first.markdown.contains("不连用三章") && first.left_out.is_empty()
    );
    assert_eq!(prep(&book, 2).brief.guides, []);
}

#[test]
fn a_flipped_factor_is_kept_until_it_is_flipped_back() {
    let book = TestBook::new("爽文", &[]);
    book.write("大纲/章节规划.md", "## 第1-5章\n沈舟遭人追杀。\n\n## 第2章 闭关\n修炼\n");
    assert_eq!(prep(&book, 2).brief.retention.percent, Some(28));
    for (applies, percent, flipped) in [(false, 35, true), (true, 28, false)] {
        book.flip_forecast_factor(ch(2), ForecastFactor::NoConflict, applies).unwrap();
        let forecast = prep(&book, 2).brief.retention;
        assert_eq!((forecast.percent, forecast.factors[1].flipped), (Some(percent), flipped));
    }
    book.write("大纲/章节规划.md", "## 第2章 闭关\n沈舟闭关时遭人追杀。\n");
    assert!(!prep(&book, 2).brief.retention.factors[1].applies);
}

#[test]
fn margin_marks_fit_the_editors_text_whatever_the_line_ends() {
    let book = TestBook::new("爽文", &[]);
    book.write("book.toml", "format = 1\n[targets]\nchapter_length = 20\n");
    book.write("正文/0001 夜航.txt", "\u{feff}第1章 夜航\r\n\r\n𠮷家的船没回来。\r\n\r\n舱里敲门的是谁？\r\n");
    let span = prep(&book, 1).brief.drop_offs[4].span.unwrap();
    assert_eq!((span.from, span.to), (11, 19));
}

#[test]
fn a_debt_stands_beside_the_brief_until_one_chapter_after_its_cap() {
    let book = TestBook::new("爽文", &[]);
    let contract = json!({
        "constraint_type": "SOFT_MICROPAYOFF", "rationale_type": "TRANSITIONAL_SETUP", "rationale_text": "铺垫",
        "payback_plan": "下章补上", "due_chapter": 103, "principal": 1.0, "interest": 0.1, "finding": {"zh": "", "en": ""},
    });
    record(&book, 100, json!({}), json!([contract]));
    for (chapter, listed) in [(100, None), (101, Some(false)), (112, Some(false)), (113, Some(true)), (114, None)] {
        assert_eq!(prep(&book, chapter).debts_due.first().map(|due| due.debt.at_cap), listed, "{chapter}");
    }
}
