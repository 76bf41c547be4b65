use fumai_book::CheckOptions;
use fumai_book::story::review::Decision;
use fumai_book::text::ChapterRange;
use fumai_book::text::offset::Span;
use serde_json::json;

use crate::support::{TestBook, ch};

const TABLE: &str = "| ID | 名称 | 成员 | 交汇章 |\n|---|---|---|---|\n| river | 河上 | 周萤 | 4、9 |\n| city | 京城 | 沈砚、司天监 | 4 |\n";

/// Chapters 1 and 2 have readings.
fn two_lines() -> TestBook {
    let files = [
        ("设定/故事线.md", TABLE),
        ("设定/人物/周萤.md", "---\n位置: 渡口\n持有: 周萤灯\n---\n"),
        ("设定/人物/沈砚.md", "---\naliases: [沈大人]\n---\n"),
        ("正文/0001 灯.txt", "第1章 灯\n\n周萤撑着船。她知道沈大人昨夜见了谁。\n"),
        ("正文/0002 星.txt", "第2章 星\n\n沈砚进了司天监。\n"),
        ("正文/0003 雨.txt", "第3章 雨\n\n周萤收了篙。周萤听人说起司天监。\n"),
        ("正文/0004 会.txt", "第4章 会\n\n周萤见到沈砚，周萤没说话。\n"),
    ];
    let book = TestBook::new("general", &files);
    let readings = [
        json!({"summary": "周萤撑船", "storyline_id": "river", "leak_risk": "high", "leak_detail": "她不该知道"}),
        json!({"summary": "观星", "storyline_id": "京城", "memory": "沈砚当了差。",
            "ops": [{"op": "set", "path": "characters.沈砚.位置", "value": "司天监", "quote": "沈砚进了司天监。"}]}),
    ];
    let options = CheckOptions { readings: Some(&format!("{}\n{}", readings[0], readings[1])), transition: false };
    book.check_with(ChapterRange(ch(1), ch(2)), options).unwrap();
    book
}

#[test]
fn the_board_shows_who_holds_the_stage_and_what_leaks() {
    let book = two_lines();
    let board = book.storyline_board(9).unwrap();
    let [river, city] = &board.lines[..] else { panic!("{board:?}") };
    assert_eq!((&river.stretches[..], &river.guessed[..]), (&[ch(1).into()][..], &[ChapterRange(ch(3), ch(4))][..]));
    assert_eq!((river.off_stage, river.next_convergence), (0, Some(ch(9).into())));
    assert_eq!((city.last_on_stage, city.off_stage, city.memory.as_str()), (Some(ch(2)), 2, "沈砚当了差。"));
    let leaks: Vec<_> = (board.leaks.iter())
        .map(|leak| (leak.chapter.0, leak.violation.as_deref(), leak.cross_references[0].context.as_str()))
        .collect();
    assert_eq!(leaks, [(1, Some("她不该知道"), "她知道沈大人昨夜见了谁。"), (3, None, "周萤听人说起司天监。")]);

    book.decide(ch(4), Decision::Storyline { id: Some("city".into()) }).unwrap();
    let board = book.storyline_board(1).unwrap();
    assert_eq!((board.lines[1].off_stage, board.leaks.len(), board.leaking), (0, 1, 2));
}

#[test]
fn a_summary_calls_storylines_by_name() {
    let summary = two_lines().summarize(ch(1).into()).unwrap().remove(0);
    assert!(summary.markdown.ends_with("- 河上\n"), "{}", summary.markdown);
    assert_eq!((summary.storyline_id.as_str(), summary.cross_references[0].source_name.as_str()), ("river", "京城"));
}

#[test]
fn a_glance_gives_the_state_at_that_chapter_of_the_longest_name() {
    let book = two_lines();
    let glance = |chapter, from| book.glance(ch(chapter), "𠮷沈大人提着周萤灯", Span { from, to: from + 1 }).unwrap();
    let (before, after) = (glance(1, 4).unwrap(), glance(2, 2).unwrap());
    assert_eq!((before.entity.name.as_str(), before.span, before.state.len()), ("沈砚", Span { from: 2, to: 5 }, 0));
    assert_eq!(after.state[0].value, "司天监");
    let lamp = glance(2, 7).unwrap();
    assert_eq!((lamp.entity.name.as_str(), lamp.ties[0].other.name.as_str()), ("周萤灯", "周萤"));
    assert_eq!(glance(2, 5), None);
}
