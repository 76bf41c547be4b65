use std::fs;

use serde_json::json;

use crate::support::Shell;

#[test]
fn the_readmes_lines_take_the_sample_through_the_loop() {
    let readme = include_str!("../../../../README.md");
    let shell = Shell::with_sample();
    let lines = readme.lines().filter_map(|line| line.strip_prefix("fumai ")).filter(|line| !line.starts_with("new"));
    let codes: Vec<_> = lines.map(|line| shell.run(line.split('#').next().unwrap().trim()).code).collect();
    assert_eq!(codes, [0, 1, 0, 0, 0, 0], "only the check falls short");
    assert_eq!(shell.rows("chapters")[11]["stage"], "finalized");
    assert_eq!(shell.rows("debts").len(), 3);
}

#[test]
fn a_contract_is_revised_and_withdrawn_before_finalizing() {
    let shell = Shell::with_sample();
    assert_eq!(shell.run("override 12 SOFT_MICROPAYOFF --rationale ARC_TIMING --reason 早 --plan 补").code, 0);
    let revised = shell.rows("override 12 SOFT_MICROPAYOFF --revise --due 20").remove(0);
    assert_eq!((&revised["due_chapter"], &revised["payback_plan"]), (&json!(20), &json!("补")));
    assert_eq!(shell.run("check 12").code, 0);
    assert_eq!(shell.run("override 12 SOFT_MICROPAYOFF --withdraw").code, 0);
    assert_eq!(shell.run("check 12").code, 1);
    assert!(shell.run("prep 12").out.contains("This chapter: Give 2 payoffs"));
}

#[test]
fn people_are_told_what_the_json_tells() {
    let shell = Shell::with_sample();
    let quote = shell.rows("search 豆腐").pop().unwrap();
    let issue = json!({"kind": "设定冲突", "quote": quote["text"], "against": "豆腐坊已拆", "suggestion": "改成酱园"});
    fs::write(shell.path("reply"), json!({"next_chapter_reason": "谁来收租", "issues": [issue]}).to_string()).unwrap();
    let report = shell.run(&format!("check {} --reading reply", quote["chapter"])).out;
    for line in ["Why read on: 谁来收租", "Against: 豆腐坊已拆", "Try: 改成酱园"] {
        assert!(report.contains(line), "no {line} in\n{report}");
    }
    let han = shell.rows("chapters")[0]["han"].to_string();
    assert!(shell.run("chapters").out.lines().nth(1).unwrap().contains(&han));
    assert!(shell.run("debts").out.contains("0.90"));
    assert!(shell.run("prep 6").out.contains("持有→无"));
}

#[test]
fn json_has_the_documented_fields_in_one_language() {
    let shell = Shell::with_sample();
    for (command, fields) in [
        ("chapters", "number title path length han stage"),
        ("prep 12", "markdown tokens over_budget characters threads threads_omitted corrections retention missing"),
        (
            "check 12",
            "overall_score pass verdict provisional hard_violations soft_suggestions issues metrics override_eligible",
        ),
        (
            "summarize 11",
            "summary key_events base_state_version storyline_id ops cross_references leak_risk memory carry_forward",
        ),
        ("debts", "source_chapter constraint_type principal balance due_chapter status contract_status"),
        ("threads", "id content tier status planted_chapter target"),
        ("characters", "name aliases state"),
        ("search 豆腐", "chapter line text"),
    ] {
        let row = shell.rows(command).remove(0);
        fields.split(' ').for_each(|field| assert!(row.get(field).is_some(), "{command} lacks {field}"));
    }
    assert!(shell.rows("check 12")[0]["soft_suggestions"][0]["description"].as_str().unwrap().starts_with("The hook"));
}

#[test]
fn a_manuscript_becomes_a_book_whose_chapters_shift_and_come_back() {
    let shell = Shell::new();
    fs::write(shell.path("稿.txt"), "第一章 渡口\n天没亮。\n第二章 夜船\n灯灭了。\n").unwrap();
    assert_eq!(shell.run("import 稿.txt").code, 0);
    assert_eq!(shell.rows("finalize all").len(), 2);
    let before = shell.rows("chapters");
    assert_eq!(shell.run("chapter insert 2 --title 插话").code, 0);
    let moved = shell.rows("chapters").remove(2);
    assert_eq!((&moved["title"], &moved["stage"]), (&json!("夜船"), &json!("finalized")));
    assert_eq!(shell.run("undo").code, 0);
    assert_eq!(shell.rows("chapters"), before);
}

#[test]
fn bad_input_exits_2_with_its_cause_on_standard_error() {
    let shell = Shell::with_sample();
    fs::write(shell.path("空.json"), "").unwrap();
    for (command, cause) in [
        ("check 99", "Chapter 99 has not been written"),
        ("check 9-3", "ends before it begins"),
        ("check 12 --reading 无.json", "无.json cannot be read"),
        ("check 12 --reading 空.json", "no reading"),
        ("override 12 HARD-004 --rationale ARC_TIMING --reason a --plan b", "no contract can waive it"),
        ("new 书", "already a book"),
    ] {
        let ran = shell.run(command);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{command}");
        assert!(ran.err.contains(cause), "{command}: {}", ran.err);
    }
}
