use fumai_text::ChapterNumber;

use super::*;

const PLANS: &str = "# 规划

## 第一卷 入城（1-9章）

- 第1章用倒叙

### 第1章：夜更
沈照打更。

#### 场景
城门。

提示词：
第一人称

---

### 【第三章】渡口
待定

### 第3B章 回头
他折返。

### 第5-8章 水路
一路南下。
- 第6章：遇匪

## 备忘
少写景。
";

fn range(first: u32, last: u32) -> ChapterRange {
    ChapterRange(ChapterNumber(first), ChapterNumber(last))
}

fn plan(chapter: u32, title: &str, text: &str) -> Plan {
    Plan { chapters: range(chapter, chapter), title: title.into(), text: text.into(), instruction: String::new() }
}

#[test]
fn headings_ranges_and_items() {
    let expected = [
        Plan { instruction: "第一人称".into(), ..plan(1, "夜更", "沈照打更。\n\n#### 场景\n城门。") },
        plan(3, "渡口", "待定\n\n回头\n他折返。"),
        Plan { chapters: range(5, 8), ..plan(5, "水路", "一路南下。") },
        plan(6, "", "遇匪"),
    ];
    assert_eq!(parse(PLANS).items, expected);
    assert_eq!(parse(&format!("\u{feff}{}", PLANS.replace('\n', "\r"))).items, expected);
}

#[test]
fn plain_text_and_tables() {
    let plain = "第一卷 入城\n第一章 夜更\n沈照打更。\n第2章里要还钱，记得。\n第２章：他去还钱。\n第二卷 出城\n别的话";
    assert_eq!(parse(plain).items, [plan(1, "夜更", "沈照打更。\n第2章里要还钱，记得。"), plan(2, "", "他去还钱。")]);
    let table = parse("|章节|章节标题|核心事件|钩子|\n|-|-|-|-|\n|7|夜更|打更|灯灭|\n|某章|甲|乙||");
    assert_eq!((table.items, table.problems[0].line), (vec![plan(7, "夜更", "打更\n钩子：灯灭")], 4));
    assert_eq!(parse("# 0031.请柬\n## 1. 施工单\n收信").items, [plan(31, "请柬", "## 1. 施工单\n收信")]);
}

#[test]
fn placeholders() {
    for text in ["", "（待定）", "tbd", "请填写本章内容", "核心事件：\n冲突：待填写"] {
        assert!(plan(1, "题", text).is_placeholder(), "{text}");
    }
    assert!(!plan(1, "", "修炼").is_placeholder() && !plan(1, "", "去向待定的船").is_placeholder());
}

#[test]
fn a_saved_plan_reads_back_and_leaves_the_others() {
    let documents = [PLANS, "", "第1章 甲\n一\n第3章 丙\n三", "|章节|内容|\r\n|-|-|\r\n|1|一|\r\n|3|三|\r\n"];
    for (text, chapter) in documents.into_iter().flat_map(|text| (0..10).map(move |chapter| (text, chapter))) {
        let new = Plan {
            instruction: "# 短句".into(),
            ..plan(chapter, "新题", "## 第9章 不是标题\n第2章 也不是\n提示\n\\尾")
        };
        let mut expected = parse(text).items;
        expected.retain(|old| old.chapters != new.chapters);
        expected.push(new.clone());
        expected.sort_by_key(|plan| plan.chapters);
        assert_eq!(parse(&save(text, &[new])).items, expected, "{chapter} in {text}");
    }
}

#[test]
fn saving_keeps_the_authors_heading() {
    assert_eq!(save(PLANS, &parse(PLANS).items[2..3]), PLANS.replace("水路\n", "水路\n\n"));
    assert!(save(PLANS, &[plan(3, "码头", "上船")]).contains("### 【第三章】码头\n\n上船\n"));
}

#[test]
fn saving_an_empty_plan_removes_it() {
    let left: Vec<_> = parse(&save(PLANS, &[plan(3, "", "")])).items.iter().map(|plan| plan.chapters).collect();
    assert_eq!(left, [range(1, 1), range(5, 8), range(6, 6)]);
}

#[test]
fn shifting_reaches_every_form() {
    let text = "## 卷一 1-9章\n# 0009.题\n# 附\n|章节|内容|\n|-|-|\n|9|9个人，见第九章|\n";
    let shifted = "## 卷一 2-10章\n# 0010.题\n# 附\n|章节|内容|\n|-|-|\n|10|9个人，见第十章|\n";
    assert_eq!(shift(text, &|chapter, _| chapter.plus(1)), shifted);
}

#[test]
fn merging_fills_placeholders_and_keeps_ours() {
    let merged = merge("## 第1章 旧\n我的。\n\n## 第6章 匪\n待定\n", PLANS, &mut Default::default());
    let plans = parse(&merged.text).items;
    assert_eq!((&plans[0], &plans[3], merged.added), (&plan(1, "旧", "我的。"), &plan(6, "匪", "遇匪"), 3));
    assert_eq!(merged.clashes.iter().map(|clash| clash.subject.as_str()).collect::<Vec<_>>(), ["第1章"]);
    assert!(merged.text.contains("少写景"));
    assert_eq!(merge(&merged.text, PLANS, &mut Default::default()).text, merged.text);
    assert_eq!(
        parse(&merge_file("", "第4章 雨", "## 目标\n躲雨", &mut Default::default()).text).items,
        [plan(4, "雨", "### 目标\n躲雨")]
    );
}

#[test]
fn the_passage_is_the_narrowest_that_names_the_chapter() {
    let outline = "# 大纲\n## 第一卷（1-20章）\n入城。\n## 第二卷\n章节范围：21-40章\n出城。\n高潮在第30-32章。\n";
    assert_eq!(passage(outline, range(3, 7)), "## 第一卷（1-20章）\n入城。");
    assert_eq!(passage(outline, range(31, 31)), "高潮在第30-32章。");
    assert!(passage(outline, range(28, 32)).starts_with("## 第二卷"));
    assert_eq!(passage(outline, range(41, 45)), "");
}
