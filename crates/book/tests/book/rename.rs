use fumai_book::story::review::Decision;
use fumai_book::text::ChapterRange;
use fumai_book::{Book, CheckOptions, RenameRequest, Stage};
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

const FIRST: &str = "正文/0001 林雪下山.txt";
const SECOND: &str = "正文/0002 渡口.txt";
const FILES: [(&str, &str); 7] = [
    (
        FIRST,
        "第1章 林雪下山\r\n\r\n　　林雪到了渡口。\r\n　　林雪峰在森林雪地里练剑。\r\n　　“**林雪**，玉佩给你。”\r\n",
    ),
    (SECOND, "第2章 渡口\n\n林雪丢了玉佩。水下有人叫林雪。\n"),
    ("设定/人物/林雪.md", "---\naliases: [阿雪, 林雪仙子]\n持有: 林雪的剑\n---\n\n林雪怕水。\n"),
    ("设定/人物/老何.md", "---\naliases: [何伯]\n关系.林雪: 师徒\n---\n"),
    ("设定/伏笔.md", "| ID | 内容 | 状态 |\n|---|---|---|\n| F01 | 林雪的玉佩 | 已埋设 |\n"),
    ("设定/资料/林雪的身世.md", "林雪生在北边。\n"),
    ("大纲/章节规划.md", "## 第3章 过河\n\n林雪过河。\n"),
];

fn request(old: &str, new: &str) -> RenameRequest {
    RenameRequest { old: old.into(), new: new.into(), ..RenameRequest::default() }
}

fn rename(book: &Book, request: &RenameRequest) {
    let preview = book.preview_rename(request).unwrap();
    book.rename(request, &preview.choices(&[])).unwrap();
}

fn read_as(book: &Book, chapter: u32, reading: &Value) {
    let options = CheckOptions { readings: Some(&reading.to_string()), transition: false };
    book.check_with(ch(chapter).into(), options).unwrap();
}

/// The first chapter is finalized, and the second has a pending reading with one payoff struck out.
fn ferry() -> TestBook {
    let book = TestBook::new("general", &FILES);
    let first = json!({"hook": null, "summary": "林雪下山，林雪峰练剑。", "ops": [
        {"op": "set", "path": "characters.林雪.位置", "value": "渡口", "quote": "林雪到了渡口。"},
        {"op": "remove", "path": "characters.阿雪.持有", "value": "林雪的剑", "quote": "林雪，玉佩给你。"},
        {"op": "foreshadow", "path": "林雪的玉佩", "value": "advanced", "quote": "玉佩给你"}]});
    read_as(&book, 1, &first);
    assert_eq!(book.finalize(ch(1).into(), true).unwrap().refusal, None);
    let second = json!({"summary": "林雪丢了玉佩。", "hook": {"type": "悬念钩", "strength": "strong", "quote": "水下有人叫林雪。"},
        "micropayoffs": [{"type": "资源兑现", "quote": "林雪丢了玉佩。"}],
        "ops": [{"op": "set", "path": "characters.林雪.情感", "value": "着急", "quote": "林雪丢了玉佩。"}]});
    read_as(&book, 2, &second);
    let id = json!({"category": "payoff", "what": "资源兑现", "quote": "林雪丢了玉佩。"});
    book.decide(ch(2), Decision::Strike { id: serde_json::from_value(id).unwrap() }).unwrap();
    book.write("记录/不算错.json", r#"[{"rule": "dead_acts", "subject": "林雪", "quote": "林雪丢了玉佩。"}]"#);
    book.write("记录/记忆.json", r#"{"pins": [{"scope": "characters", "entity": "林雪", "field": "位置"}]}"#);
    book.refresh().unwrap();
    book
}

/// What the book knows, with the new name spelled as the old.
fn story(book: &Book) -> String {
    let people = book.characters(None).unwrap();
    let mut states: Vec<_> =
        people.iter().map(|person| format!("{:?}", person.fields).replace("林霜", "林雪")).collect();
    states.sort();
    let checks = book.check(ChapterRange::ALL).unwrap();
    let checks: Vec<_> = checks.iter().map(|checked| (&checked.report, checked.outdated, &checked.set_aside)).collect();
    let stages: Vec<_> = book.chapters().unwrap().iter().map(|row| row.stage).collect();
    assert_eq!(stages[0], Stage::Finalized);
    format!("{states:?}{checks:?}{stages:?}{:?}", book.threads(None).unwrap()).replace("林霜", "林雪")
}

#[test]
fn everything_follows_the_name_and_one_undo_takes_it_back() {
    let mut book = ferry();
    let (files, before) = (book.snapshot(), story(&book));
    rename(&book, &request("林雪", "林霜"));

    let first =
        "第1章 林霜下山\r\n\r\n　　林霜到了渡口。\r\n　　林雪峰在森林雪地里练剑。\r\n　　“**林霜**，玉佩给你。”\r\n";
    assert_eq!(book.read("正文/0001 林霜下山.txt"), first);
    let card = "---\naliases: [阿雪, 林霜仙子]\n持有: 林霜的剑\nformer_names: [林雪, 林雪仙子]\n---\n\n林霜怕水。\n";
    assert_eq!(book.read("设定/人物/林霜.md"), card);
    for (path, bytes) in book.snapshot().into_iter().filter(|(path, _)| !path.ends_with("林霜.md")) {
        let text = format!("{}{}", path.display(), String::from_utf8(bytes).unwrap());
        assert!(!text.replace("林雪峰", "").replace("森林雪地", "").contains("林雪"), "{text}");
    }
    assert!(book.read("记录/0001.json").contains("林霜下山，林雪峰练剑。"));
    assert_eq!(story(&book), before);
    book.reopen_without_index();
    assert_eq!(story(&book), before);

    book.undo().unwrap();
    assert_eq!(book.snapshot(), files);
}

#[test]
fn a_longer_name_is_certain_with_a_card_and_doubtful_without() {
    let (book, request) = (ferry(), request("林雪", "林霜"));
    let doubts =
        || -> Vec<_> { book.preview_rename(&request).unwrap().doubts.into_iter().map(|doubt| doubt.word).collect() };
    assert_eq!(doubts(), ["林雪峰", "森林雪地"]);
    let early = book.preview_rename(&request).unwrap();
    book.create_card("林雪峰").unwrap();
    assert_eq!(doubts(), ["森林雪地"]);
    assert_eq!(book.preview_rename(&request).unwrap().kept[0].name, "林雪峰");
    assert_eq!(book.rename(&request, &early.choices(&[])).unwrap_err().code, "changed_since_preview");
    rename(&book, &request);
    assert!(book.path("设定/人物/林雪峰.md").exists() && book.read("正文/0001 林霜下山.txt").contains("林雪峰在"));
}

#[test]
fn quotations_and_summaries_go_as_their_hits_were_ticked() {
    let (book, request) = (ferry(), request("林雪", "林霜"));
    let before = story(&book);
    let mut choices = book.preview_rename(&request).unwrap().choices(&["林雪峰".into()]);
    choices.iter_mut().find(|choice| choice.path == SECOND).unwrap().unticked = vec![0];
    choices.iter_mut().find(|choice| choice.path == FIRST).unwrap().unticked.push(0);
    book.rename(&request, &choices).unwrap();

    assert!(
        book.read(FIRST).starts_with("第1章 林雪下山") && book.read(SECOND).contains("林雪丢了玉佩。水下有人叫林霜。")
    );
    assert!(book.read("记录/0001.json").contains("林霜下山，林霜峰练剑。"));
    assert!(book.read("记录/不算错.json").contains("林雪丢了玉佩。"));
    assert_eq!(story(&book), before);
}

#[test]
fn a_stale_chapter_stays_stale() {
    let book = ferry();
    book.write(FIRST, "第1章 林雪下山\n\n林雪没有下山。\n");
    book.refresh().unwrap();
    rename(&book, &request("林雪", "林霜"));
    assert_eq!(book.chapters().unwrap()[0].stage, Stage::Stale);
}

#[test]
fn a_name_that_cannot_be_had_changes_nothing() {
    let book = ferry();
    let refusal = |old, new| book.rename(&request(old, new), &[]).unwrap_err().code;
    let files = book.snapshot();
    for (new, code) in
        [("老何", "taken"), ("何伯", "taken"), (" 林雪", "unchanged"), ("", "empty"), ("林.霜", "unusable")]
    {
        assert_eq!(refusal("林雪", new), format!("name_{code}"));
    }
    assert_eq!(refusal("路人", "林霜"), "name_unknown");
    assert_eq!(book.snapshot(), files);
    book.write("记录/0001.json", "{\"summary\": \"林雪");
    assert!(book.rename(&request("林雪", "林霜"), &[]).unwrap_err().message.zh.contains("0001.json"));
    assert!(book.path("设定/人物/林雪.md").exists());
}

#[test]
fn the_given_name_is_offered_and_an_alias_or_an_extra_can_be_renamed_alone() {
    const CHAPTER: &str = "正文/0001 问道.txt";
    let files = [
        (CHAPTER, "第1章 问道\n\n张玄机点头。玄机说，画里暗藏玄机。小二笑了。\n"),
        ("设定/人物/张玄机.md", "---\naliases: [玄机, 道长]\n---\n"),
    ];
    let book = TestBook::new("general", &files);
    let offer = |new| book.preview_rename(&request("张玄机", new)).unwrap().given_name.map(|offer| offer.new);
    assert_eq!([offer("李天问"), offer("张远"), offer("李玄机")], [Some("天问".into()), Some("张远".into()), None]);

    rename(&book, &RenameRequest { given_name: Some("天问".into()), ..request("张玄机", "李天问") });
    assert!(book.read(CHAPTER).contains("李天问点头。天问说，画里暗藏玄机。"));
    rename(&book, &request("天问", "阿问"));
    rename(&book, &request("小二", "伙计"));
    assert!(book.read(CHAPTER).contains("李天问点头。阿问说，画里暗藏玄机。伙计笑了。"));
    assert_eq!(
        book.read("设定/人物/李天问.md"),
        "---\naliases: [阿问, 道长]\nformer_names: [张玄机, 玄机, 天问]\n---\n"
    );
}

#[test]
fn a_quotation_that_cuts_through_the_name_is_still_found() {
    let files = [("正文/0001.txt", "第1章\n\n门外站着林雪兰姨两个人。\n"), ("设定/人物/兰姨.md", "")];
    let book = TestBook::new("general", &files);
    let hook = json!({"type": "悬念钩", "strength": "strong", "quote": "雪兰姨两个人。"});
    read_as(&book, 1, &json!({"summary": "来了人。", "hook": hook}));
    rename(&book, &request("林雪", "苏霜"));
    assert!(book.read("记录/待定稿/0001.json").contains("\"苏霜兰姨两个人。"));
}
