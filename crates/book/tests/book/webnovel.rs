//! Moving in from webnovel-writer.

use std::fs;

use fumai_book::{ImportReport, ImportRequest};
use serde_json::{Value, json};

use crate::support::{TestBook, ch, snapshot};

const INDEX: &str = "
CREATE TABLE entities (id, type, canonical_name, desc, current_json);
INSERT INTO entities VALUES ('zhou_ying', '角色', 'zhou_ying', '', '{}'), ('lao_he', '角色', '老何', '渡口的艄公，独居。', '{}'),
  ('river_god', '角色', 'river_god', '', '{}'), ('ferry', '地点', '野渡', '只有一条船。', '{}');
CREATE TABLE aliases (alias, entity_id);
INSERT INTO aliases VALUES ('周萤', 'zhou_ying'), ('何三更', 'lao_he');
CREATE TABLE state_changes (entity_id, field, new_value, reason, chapter);
INSERT INTO state_changes VALUES ('zhou_ying', 'location.current', 'ferry', '', 1), ('zhou_ying', 'location', '县城', '', 2),
  ('lao_he', 'knowledge.coin', '认出了那枚铜钱', '', 2), ('lao_he', 'mood', 'deeply_uneasy', '', 2), ('lao_he', 'status', '失踪', '', 9);
CREATE TABLE chapter_reading_power (chapter, hook_type, hook_strength, micropayoffs, is_transition);
INSERT INTO chapter_reading_power VALUES (1, '反转钩', 'strong', '[\"线索兑现：刻痕\", \"线索兑现：铜钱\"]', 0), (2, '离别钩', 'weak', '[]', 1);
CREATE TABLE override_contracts (id, chapter, constraint_type, rationale_type, rationale_text, payback_plan, due_chapter, status, record_type);
INSERT INTO override_contracts VALUES (1, 2, 'SOFT_MICROPAYOFF', 'ARC_TIMING', '赶路', '进城后补', 6, 'pending', ''),
  (2, 1, 'SOFT_HOOK_STRENGTH', 'ARC_TIMING', '缓起', '下章补', 3, 'cancelled', ''), (3, 1, 'SOFT_MICROPAYOFF', '', '', '', 5, 'pending', 'amend_proposal');
CREATE TABLE chase_debt (id, original_amount, interest_rate, source_chapter, due_chapter, override_contract_id, status);
INSERT INTO chase_debt VALUES (1, 2.0, 0.1, 2, 6, 1, 'active');";

fn put(book: &TestBook, name: &str, text: &str) {
    let path = book.outside("旧书").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn commit(events: Value) -> String {
    json!({"extraction_result": {"accepted_events": events}}).to_string()
}

/// Three chapters, of which the tool's counter knows one and its records two.
fn beside_a_project(own: &[(&str, &str)]) -> TestBook {
    let book = TestBook::new("", own);
    let state = json!({"progress": {"current_chapter": 1}, "protagonist_state": {"name": "周萤", "power": {"realm": "练气"}},
        "plot_threads": {"foreshadowing": [{"content": "船底的刻痕", "status": "未回收", "planted_chapter": 1, "target_chapter": 5}]}});
    let opened =
        |id, content| json!({"event_id": id, "event_type": "open_loop_created", "payload": {"content": content}});
    let closed = json!([{"event_type": "open_loop_closed", "payload": {"loop_ref": "evt-ch1-002"}}]);
    let files = [
        ("正文/第1卷：出门/第1章：上船.md", "周萤上了船。".into()),
        ("正文/第1卷：出门/第2章：进城.md", "周萤进了城。".into()),
        ("正文/第1卷：出门/第3章：夜归.md", "周萤连夜赶回，老何不在。".into()),
        ("审查报告/第4章审查报告.md", "节奏尚可。".into()),
        (".env", "KEY=不可外传".into()),
        (".webnovel/state.json", state.to_string()),
        (
            ".webnovel/summaries/ch0002.md",
            "## 剧情摘要\n初到县衙。\n## 伏笔\n- [推进] 船底刻痕——又多一道\n- [埋设] 城门的告示\n".into(),
        ),
        (
            ".story-system/commits/chapter_001.commit.json",
            commit(json!([opened("evt-ch001-001", "铜钱为何发烫"), opened("evt-ch001-002", "谁在敲船")])),
        ),
        (".story-system/commits/chapter_002.commit.json", commit(closed)),
    ];
    files.iter().for_each(|(name, text): &(_, String)| put(&book, name, text));
    let index = rusqlite::Connection::open(book.outside("旧书/.webnovel/index.db")).unwrap();
    index.pragma_update(None, "journal_mode", "wal").unwrap();
    index.execute_batch(INDEX).unwrap();
    index.close().unwrap();
    book
}

fn import(book: &TestBook) -> ImportReport {
    let sources = vec![book.outside("旧书").display().to_string()];
    book.import(&ImportRequest { sources, ..Default::default() }).unwrap()
}

fn record(book: &TestBook, chapter: u32) -> Value {
    serde_json::from_str(&book.read(&format!("记录/{chapter:04}.json"))).unwrap()
}

#[test]
fn its_memory_reaches_the_next_brief() {
    let book = beside_a_project(&[]);
    let report = import(&book);
    assert_eq!(report.chapters.len(), 3);
    let prep = book.prep(ch(4)).unwrap();
    let brief = prep.brief.markdown;
    for part in [
        "县城（第2章时）",
        "练气",
        "渡口的艄公",
        "所知→认出了那枚铜钱",
        "初到县衙",
        "船底的刻痕",
        "铜钱为何发烫",
        "城门的告示",
    ] {
        assert!(brief.contains(part), "no {part} in\n{brief}");
    }
    assert!(!brief.contains("谁在敲船") && !brief.contains('_'), "{brief}");
    assert_eq!(prep.debts_due.len(), 1);
    let warnings: String = report.warnings.iter().map(|warning| warning.zh.as_str()).collect();
    assert!(["river_god", "1 条状态变化", "第9章"].iter().all(|part| warnings.contains(part)), "{warnings}");
    assert!(book.read("设定/人物/老何.md").contains("何三更") && !book.path("设定/人物/river_god.md").exists());
}

#[test]
fn its_facts_are_ordinary_records() {
    let book = beside_a_project(&[]);
    import(&book);
    let (first, second) = (record(&book, 1), record(&book, 2));
    assert_eq!((&first["reading"]["by"], &first["reading"]["hook"]["type"]), (&json!("imported"), &json!("悬念钩")));
    assert_eq!(
        (first["reading"]["micropayoffs"].as_array().unwrap().len(), first["contracts"].as_array().unwrap().len()),
        (2, 1)
    );
    assert_eq!(
        (&second["reading"]["hook"], &second["reading"]["next_chapter_reason"]),
        (&json!(null), &json!("离别钩"))
    );
    assert_eq!((&second["reading"]["ops"][0]["replaced"], &second["transition"]), (&json!("野渡"), &json!(true)));
    assert_eq!(second["contracts"][0]["principal"].as_f64(), Some(2.0));
}

#[test]
fn the_source_is_untouched_and_a_second_import_changes_nothing() {
    let book = beside_a_project(&[]);
    let source = snapshot(&book.outside("旧书"));
    import(&book);
    let once = book.snapshot();
    import(&book);
    assert!(book.snapshot() == once && snapshot(&book.outside("旧书")) == source);
    assert!(once.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("不可外传")));
}

#[test]
fn no_record_goes_over_the_books_own_or_onto_other_text() {
    let book = beside_a_project(&[("正文/0001 上船.txt", "第1章 上船\n\n另一个开头。"), ("记录/0002.json", "{}")]);
    import(&book);
    assert!(!book.path("记录/0001.json").exists());
    assert_eq!(book.read("记录/0002.json"), "{}");
}

#[test]
fn damaged_data_is_named_while_the_rest_imports() {
    let book = beside_a_project(&[]);
    put(&book, ".webnovel/state.json", "{\"progress\": ");
    put(&book, ".webnovel/index.db", &"这不是数据库。".repeat(99));
    let report = import(&book);
    let skipped: Vec<_> = report.skipped.iter().map(|fault| fault.message.zh.as_str()).collect();
    assert!(matches!(skipped[..], [state, index] if state.contains("state.json") && index.contains("index.db")));
    assert_eq!(record(&book, 2)["reading"]["summary"], "初到县衙。");
    assert!(book.read("设定/伏笔.md").contains("铜钱为何发烫"));
}

#[cfg(unix)]
#[test]
fn a_linked_data_folder_is_not_followed() {
    let book = beside_a_project(&[]);
    fs::rename(book.outside("旧书/.webnovel/summaries"), book.outside("别处")).unwrap();
    std::os::unix::fs::symlink(book.outside("别处"), book.outside("旧书/.webnovel/summaries")).unwrap();
    import(&book);
    assert_eq!(record(&book, 2)["reading"]["summary"], "");
}
