use fumai_book::story::profile::Genre;
use fumai_book::story::reading::Reading;
use fumai_book::story::reshape::Reshaping;
use fumai_book::text::chapter::ChapterText;
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

const CHAPTERS: [(&str, &str); 7] = [
    ("正文/0000 楔子.txt", "楔子\n\n雨。\n"),
    ("正文/上卷/0001 更.txt", "第一章 更\n\n打更。\n"),
    ("正文/上卷/0001+1 请假.txt", "请假\n\n歇一天。\n"),
    ("正文/上卷/0002 渡.txt", "第二章　渡\r\n\r\n过河。\r\n"),
    ("正文/上卷/0002+1 番外.txt", "番外一\n\n旧事。\n"),
    ("正文/上卷/3.灯.md", "# 第003章：灯\n\n点灯。\n"),
    ("正文/下卷/0004 城.txt", "第1章 城\n\n进城。\n"),
];

/// Each document, then as it reads with chapter 2 inserted, then with chapter 2 deleted.
const DOCUMENTS: [(&str, [&str; 3]); 7] = [
    (
        "book.toml",
        [
            "format = 1\npublished = 2 # 连载\n",
            "format = 1\npublished = 3 # 连载\n",
            "format = 1\npublished = 1 # 连载\n",
        ],
    ),
    ("大纲/章节规划.md", ["## 第2章\n渡\n## 第五章\n宴\n", "## 第3章\n渡\n## 第六章\n宴\n", "## 第四章\n宴\n"]),
    ("大纲/主线大纲.md", ["# 上卷（1-2章）\n共3章", "# 上卷（1-3章）\n共3章", "# 上卷（1-1章）\n共3章"]),
    (
        "设定/伏笔.md",
        ["|ID|铺垫章|回收章|\n|V3|1|3-9|", "|ID|铺垫章|回收章|\n|V3|1|4-10|", "|ID|铺垫章|回收章|\n|V3|1|2-8|"],
    ),
    (
        "设定/修正记录.md",
        ["|章节|类型|问题|\n|3|文笔|3处|", "|章节|类型|问题|\n|4|文笔|3处|", "|章节|类型|问题|\n|2|文笔|3处|"],
    ),
    ("设定/故事线.md", ["|名称|交汇章|\n|水路|2、4|", "|名称|交汇章|\n|水路|3、5|", "|名称|交汇章|\n|水路|3|"]),
    (
        "设定/人物/沈照.md",
        ["---\nuntil: 2\nas_of: 1\n---\n", "---\nuntil: 3\nas_of: 1\n---\n", "---\nuntil: 1\nas_of: 1\n---\n"],
    ),
];

/// Chapters 1 to 3 are finalized; chapter 1 has a debt, amended at 2, and chapter 4 a pending reading.
fn serial() -> TestBook {
    let book = TestBook::new("通用", &CHAPTERS);
    DOCUMENTS.iter().for_each(|(path, texts)| book.write(path, texts[0]));
    let read = |at: usize| json!({"prose_hash": ChapterText::parse(CHAPTERS[at].1).prose_hash(), "reading": Reading::default()});
    let contracts = json!([{
        "constraint_type": "SOFT_MICROPAYOFF", "rationale_type": "ARC_TIMING", "rationale_text": "铺垫", "payback_plan": "补",
        "due_chapter": 3, "principal": 1.0, "interest": 0.1, "finding": {"zh": "少", "en": "few"}, "mine": "留着"}]);
    for (chapter, at) in [(1, 1), (2, 3), (3, 5)] {
        let mut record = read(at);
        record["profile"] = json!(Genre::named("通用").profile);
        record["contracts"] = if chapter == 1 { contracts.clone() } else { json!([]) };
        book.write(&format!("记录/{chapter:04}.json"), record.to_string());
    }
    let amendment =
        json!({"constraint_type": "SOFT_MICROPAYOFF", "at": 2, "action": "extend", "due_chapter": 6, "note": "缓"});
    book.write("记录/批注/0001.json", json!({"contracts": contracts, "amendments": [amendment]}).to_string());
    book.write("记录/待定稿/0004.json", read(6).to_string());
    book
}

/// The record's due chapter, the annotations', and the amendment's two chapters.
fn debt_chapters(book: &TestBook, chapter: u32) -> Value {
    let [record, notes] =
        ["记录", "记录/批注"].map(|folder| book.read(&format!("{folder}/{chapter:04}.json")).parse::<Value>().unwrap());
    assert_eq!(record["contracts"][0]["mine"], "留着");
    let amendment = &notes["amendments"][0];
    json!([
        record["contracts"][0]["due_chapter"],
        notes["contracts"][0]["due_chapter"],
        amendment["at"],
        amendment["due_chapter"]
    ])
}

fn assert_sound(book: &TestBook, finalized: u32) {
    let status = book.status().unwrap();
    assert_eq!((status.finalized, status.stale, status.problems), (finalized, 0, vec![]));
}

#[test]
fn inserting_carries_everything_along() {
    let book = serial();
    assert_eq!(book.insert_chapter(ch(2), "桥").unwrap().moved, 3);
    let expected = [
        ("正文/上卷/0001+1 请假.txt", "请假\n\n歇一天。\n"),
        ("正文/上卷/0002 桥.txt", "第二章　桥\n\n"),
        ("正文/上卷/0003 渡.txt", "第三章　渡\r\n\r\n过河。\r\n"),
        ("正文/上卷/0003+1 番外.txt", "番外一\n\n旧事。\n"),
        ("正文/上卷/4.灯.md", "# 第004章：灯\n\n点灯。\n"),
        ("正文/下卷/0005 城.txt", "第1章 城\n\n进城。\n"),
    ];
    for (path, text) in expected.into_iter().chain(DOCUMENTS.map(|(path, texts)| (path, texts[1]))) {
        assert_eq!(book.read(path), text, "{path}");
    }
    assert_eq!(debt_chapters(&book, 1), json!([4, 4, 3, 7]));
    assert!(book.path("记录/待定稿/0005.json").exists() && !book.path("记录/0002.json").exists());
    assert_sound(&book, 3);
}

#[test]
fn deleting_carries_everything_back() {
    let book = serial();
    assert_eq!(book.delete_chapter(ch(2)).unwrap().moved, 2);
    let expected =
        [("正文/上卷/0001+2 番外.txt", "番外一\n\n旧事。\n"), ("正文/上卷/2.灯.md", "# 第002章：灯\n\n点灯。\n")];
    for (path, text) in expected.into_iter().chain(DOCUMENTS.map(|(path, texts)| (path, texts[2]))) {
        assert_eq!(book.read(path), text, "{path}");
    }
    assert_eq!(debt_chapters(&book, 1), json!([2, 2, 1, 5]));
    assert_sound(&book, 2);
}

#[test]
fn chapters_of_one_title_do_not_overwrite_each_other() {
    let book = TestBook::new("通用", &[("正文/0001 题.txt", "甲"), ("正文/0002 题.txt", "乙")]);
    book.insert_chapter(ch(1), "题").unwrap();
    assert_eq!([1, 2, 3].map(|n| book.read(&format!("正文/000{n} 题.txt"))), ["第1章 题\n\n", "甲", "乙"]);
}

#[test]
fn the_prologue_comes_and_goes_alone() {
    let book = serial();
    assert_eq!(book.delete_chapter(ch(0)).unwrap().moved, 0);
    assert_eq!(book.insert_chapter(ch(0), "").unwrap().moved, 0);
    assert_sound(&book, 3);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let book = serial();
    book.write("正文/0003 副本.txt", "又一份");
    book.write("记录/0002.json", "{");
    let before = book.snapshot();
    let refusals = [
        book.insert_chapter(ch(0), ""),
        book.insert_chapter(ch(100_000), ""),
        book.insert_chapter(ch(1), ""),
        book.delete_chapter(ch(3)),
        book.delete_chapter(ch(40)),
        book.move_chapter(ch(1), ch(0)),
        book.move_chapter(ch(1), ch(6)),
        book.move_chapter(ch(1), ch(1)),
    ];
    let codes = refusals.map(|refusal| refusal.unwrap_err().code);
    assert_eq!(codes[..5], ["prologue_exists", "chapter_limit", "file_unparsable", "chapter_twice", "chapter_missing"]);
    assert_eq!(codes[5..], ["prologue_stays", "past_the_end", "already_there"]);
    assert_eq!(book.snapshot(), before);
}

#[test]
fn a_debt_that_moves_past_its_due_chapter_keeps_its_term() {
    let book = serial();
    assert_eq!(book.move_chapter(ch(1), ch(3)).unwrap().moved, 3);
    for (path, text) in [
        ("正文/上卷/0001 渡.txt", "第一章　渡\r\n\r\n过河。\r\n"),
        ("正文/上卷/2.灯.md", "# 第002章：灯\n\n点灯。\n"),
        ("正文/上卷/0003 更.txt", "第三章 更\n\n打更。\n"),
        ("正文/上卷/0003+1 请假.txt", "请假\n\n歇一天。\n"),
        ("设定/人物/沈照.md", "---\nuntil: 1\nas_of: 3\n---\n"),
        ("book.toml", "format = 1\npublished = 1 # 连载\n"),
    ] {
        assert_eq!(book.read(path), text, "{path}");
    }
    assert_eq!(debt_chapters(&book, 3), json!([5, 5, 1, 6]));
    assert_sound(&book, 3);
}

#[test]
fn a_moved_chapter_joins_the_volume_the_count_and_the_plans_of_its_new_place() {
    let book = serial();
    book.write("大纲/章节规划.md", "# 上卷\n- 第2章：渡\n- 第3章：灯\n# 下卷\n- 第4章：城\n");
    book.move_chapter(ch(2), ch(4)).unwrap();
    assert_eq!(book.read("正文/下卷/0003 城.txt"), "第1章 城\n\n进城。\n");
    assert!(
        book.read("正文/下卷/0004 渡.txt").starts_with("第二章") && book.path("正文/下卷/0004+1 番外.txt").exists()
    );
    assert_eq!(book.read("大纲/章节规划.md"), "# 上卷\n- 第2章：灯\n# 下卷\n- 第3章：城\n- 第4章：渡\n");
    book.move_chapter(ch(3), ch(1)).unwrap();
    assert_eq!(book.read("正文/上卷/0001 城.txt"), "第1章 城\n\n进城。\n");
    assert!(book.read("正文/下卷/0004 渡.txt").starts_with("第一章"));
    assert_eq!(book.read("大纲/章节规划.md"), "# 上卷\n- 第1章：城\n- 第3章：灯\n# 下卷\n- 第4章：渡\n");
    assert_sound(&book, 3);
}

#[test]
fn only_what_reaches_a_published_chapter_is_warned_of() {
    let book = serial();
    let moving = |from| Reshaping::Move { from, to: ch(4) };
    for step in [Reshaping::Insert, Reshaping::Delete, Reshaping::Split, Reshaping::Merge, moving] {
        assert!(book.shift_warning(step(ch(2))).unwrap().unwrap().zh.starts_with("第2章已经发布"));
        assert_eq!(book.shift_warning(step(ch(3))).unwrap(), None);
    }
}

#[test]
fn two_files_that_would_get_one_name_stop_a_shift() {
    let book = TestBook::new("general", &[("正文/09 渡.txt", "头一稿。"), ("正文/9 渡.txt", "另一稿。")]);
    let before = book.snapshot();
    assert_eq!(book.insert_chapter(ch(1), "").unwrap_err().code, "chapter_twice");
    assert_eq!(book.snapshot(), before);
}
