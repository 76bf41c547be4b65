use fumai_text::{ChapterNumber, ChapterRange};

use super::*;

const LEDGER: &str = "# 台账

## 主线伏笔（活跃）

| 编号 | 伏笔内容 | 埋设章节 | 回收章 | 心得 |
|---|---|---|---|---|
| F01 | 缺角的铜钱 | 第三章 | 第20-30章 | 别太早 |
| F02 | | 4 | | |
| F01 | 重号 | 4 | | |

## 已回收

| 编号 | 伏笔内容 | 回收章 |
|---|---|---|
| F03 | 井底的灯 | Ch9 |

## 更新日志

| 日期 | 章节 | 说明 |
|---|---|---|
| 三月 | 3 | 建表 |

## 以后再说

### F07 更夫的哑病
- **状态**：🔲 待埋
- 首次出现位置：第十二章（计划）
- 回收建议：卷二中段
";

fn chapter(number: u32) -> Option<ChapterNumber> {
    Some(ChapterNumber(number))
}

fn row(text: &str, id: &str) -> ThreadRow {
    parse(text).items.into_iter().find(|row| row.id == id).unwrap()
}

#[test]
fn tables_headings_and_bullets_are_read_together() {
    let parsed = parse(LEDGER);
    let read: Vec<_> = parsed.items.iter().map(|row| (row.id.as_str(), row.status, row.tier)).collect();
    let (main, side) = (Tier::Main, Tier::Side);
    let open = ThreadStatus::Planted;
    assert_eq!(
        read,
        [
            ("F01", open, main),
            ("F02", open, main),
            ("F03", ThreadStatus::Resolved, side),
            ("F07", ThreadStatus::Planned, side)
        ]
    );
    assert_eq!(parsed.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [9]);
    assert_eq!(row(LEDGER, "F01").target, Some(ChapterRange(ChapterNumber(20), ChapterNumber(30))));
    assert_eq!((row(LEDGER, "F03").target, row(LEDGER, "F03").ended_chapter), (None, chapter(9)));
    let planned = row(LEDGER, "F07");
    assert_eq!((planned.content.as_str(), planned.planted_chapter, planned.target), ("更夫的哑病", chapter(12), None));
}

#[test]
fn line_ends_and_a_bom_change_nothing() {
    for saved in [format!("\u{feff}{}", LEDGER.replace('\n', "\r\n")), LEDGER.replace('\n', "\r")] {
        assert_eq!(parse(&saved), parse(LEDGER));
    }
}

#[test]
fn plain_text_needs_no_marks() {
    let text = "F1 铜钱\n状态：已回收（第８章）\n埋设章节：２\n\nF2 井\n状态：未回收\n";
    assert_eq!((row(text, "F1").ended_chapter, row(text, "F1").planted_chapter), (chapter(8), chapter(2)));
    assert_eq!(row(text, "F2").content, "井");
}

#[test]
fn an_unknown_status_or_header_is_a_problem() {
    assert_eq!(parse("|内容|状态|\n|-|-|\n|铜钱|搞定|\n").problems[0].line, 3);
    assert_eq!(parse("\n|甲|乙|\n|-|-|\n|铜钱|3|\n").problems[0].line, 2);
}

#[test]
fn an_update_touches_only_what_changed() {
    let text = LEDGER.replace('\n', "\r\n");
    let new = ThreadRow { content: "铜钱|正面\n反面".into(), ..row(&text, "F01") };
    let updated = update(&text, &new).unwrap();
    assert_eq!(updated, text.replace("缺角的铜钱", "铜钱\\|正面<br>反面"));
    assert_eq!(row(&updated, "F01"), new);
    assert_eq!(update(&text, &ThreadRow::default()), None);
}

#[test]
fn an_update_adds_the_column_or_the_field_it_needs() {
    for id in ["F01", "F03", "F07"] {
        let (status, tier) = (ThreadStatus::Abandoned, Tier::Atmosphere);
        let new = ThreadRow { status, tier, ended_chapter: chapter(15), ..row(LEDGER, id) };
        let updated = update(LEDGER, &new).unwrap();
        let expected: Vec<_> =
            parse(LEDGER).items.into_iter().map(|old| if old.id == id { new.clone() } else { old }).collect();
        assert_eq!(parse(&updated).items, expected, "{updated}");
        assert!(updated.contains("别太早"));
    }
}

#[test]
fn a_row_without_an_id_keeps_the_one_it_was_given() {
    let text = "|伏笔|埋点|\n|-|-|\n|第5章的铜钱|5|\n";
    let old = parse(text).items.remove(0);
    assert_eq!(row(&text.replace("|第", "|井|1|\n|第"), &old.id), old);
    assert_eq!(
        row(&update(text, &ThreadRow { content: "银钱".into(), ..old.clone() }).unwrap(), &old.id).content,
        "银钱"
    );
    assert_eq!(row(&shift(text, &|chapter, _| chapter.plus(1)), &old.id).content, "第6章的铜钱");
}

#[test]
fn a_deleted_id_is_never_given_again() {
    let text = remove(LEDGER, "F07").unwrap();
    assert!(!text.contains("哑病"));
    assert_eq!(FreshIds::new(&text, []).take(), "F08");
    assert_eq!(FreshIds::new("", ["V41"]).take(), "V42");
}

#[test]
fn shifting_keeps_spellings_and_ids() {
    let shifted = shift(LEDGER, &|chapter, _| if chapter.0 >= 4 { chapter.plus(1) } else { chapter });
    let changes = [("第20-30章", "第21-31章"), ("| 4 |", "| 5 |"), ("Ch9", "Ch10"), ("第十二章", "第十三章")];
    assert_eq!(shifted, changes.iter().fold(LEDGER.to_owned(), |text, (old, new)| text.replace(old, new)));
}

#[test]
fn merging_keeps_everything_once() {
    let merged = merge("", LEDGER, &mut Default::default());
    assert_eq!(merged.added, 5);
    for old in parse(LEDGER).items {
        assert_eq!(row(&merged.text, &old.id), old);
    }
    assert!(["别太早", "建表", "重号"].iter().all(|kept| merged.text.contains(kept)), "{}", merged.text);
    let again = merge(&merged.text, LEDGER, &mut Default::default());
    assert_eq!((again.text, again.added, again.clashes), (merged.text, 0, vec![]));
}

#[test]
fn on_a_clash_ours_stays() {
    let merged = merge(LEDGER, "|ID|内容|\n|-|-|\n|F01|别的东西|\n", &mut Default::default());
    assert_eq!(merged.text, LEDGER);
    assert!(merged.clashes[0].ours.contains("缺角的铜钱") && merged.clashes[0].theirs.contains("别的东西"));
}
