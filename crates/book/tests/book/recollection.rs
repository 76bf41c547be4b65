//! What the earlier book brings to a question, a brief and a draft.

use fumai_book::story::memory::{CoreChoice, Entity};
use fumai_book::story::reading::Aspect;
use fumai_book::story::replay::Scope;
use fumai_book::story::review::{Decision, FactNote};
use fumai_book::{BookQuestion, DraftOrder, MovingOrder};
use serde_json::json;

use crate::moving_in::{chapter_path, memory, reply};
use crate::support::{TestBook, ch};

const GIFT: &str = "何三更是个瘦高的老头，左眼有疤。他把一盏缺角的铜灯塞给周萤。";
const LATER: &str = "多年以后，缺角的铜灯沉进了河底。何三更再没回来。";

fn lamp_book() -> TestBook {
    let book = TestBook::unread(45);
    book.write(&chapter_path(2), format!("第2章 渡\n\n{GIFT}\n\n【作者有话说】\n铜灯其实是河神的眼睛。\n"));
    book.write(&chapter_path(44), format!("第44章 渡\n\n{LATER}\n"));
    book.write("设定/人物/何三更.md", "");
    book.write("设定/人物/周萤.md", "---\n标签: 主角\n---\n怕水。\n第44章把灯沉了。\n结局：成了河神\n");
    book.write("大纲/章节规划.md", "## 第40章\n主角修补那盏缺角的铜灯。\n\n## 第41章\n周萤点灯过河。\n");
    book.refresh().unwrap();
    book
}

fn draft(book: &TestBook) -> String {
    book.prompt_for(&DraftOrder { chapter: ch(40), ..DraftOrder::default() }).unwrap().text
}

fn note(book: &TestBook, chapter: u32, fact: FactNote) {
    book.decide(ch(chapter), Decision::Fact { fact }).unwrap();
}

#[test]
fn a_plan_brings_back_its_passage_and_nothing_from_later() {
    let book = lamp_book();
    note(
        &book,
        44,
        FactNote { about: "铜灯".into(), kind: Scope::Items, text: "铜灯沉了".into(), ..FactNote::default() },
    );
    assert_eq!(book.plan_recall(ch(40)).unwrap()[0].text, GIFT);
    let text = draft(&book);
    assert!(text.contains(GIFT) && text.contains("周萤点灯过河") && text.contains("第1–39章还没有整理"), "{text}");
    assert!(!text.contains("沉") && !text.contains("河神"), "{text}");
}

#[test]
fn one_word_in_common_brings_a_fact_only_about_someone_who_is_there() {
    let book = lamp_book();
    let is_told = |about: &str, text: &str| {
        note(&book, 2, FactNote { about: about.into(), text: text.into(), ..FactNote::default() });
        draft(&book).contains(text)
    };
    assert!(!is_told("何三更", "替人修补屋顶"));
    assert!(is_told("周萤", "不会修补渔网"));
    assert!(is_told("何三更", "修补过缺角的碗"));
}

#[test]
fn the_last_reader_sees_the_coming_plan_and_its_points_lead_the_brief() {
    let book = TestBook::unread(3);
    book.write("大纲/章节规划.md", "## 第3章\n周萤数钱。\n\n## 第4章\n那个人来讨债。\n");
    book.refresh().unwrap();
    let reading = |chapter| book.reading_prompt(ch(chapter)).unwrap().text;
    assert!(reading(3).contains("那个人来讨债") && !reading(2).contains("周萤数钱"));
    let moving = |size| book.moving_prompt(MovingOrder { range: None, size: Some(size) }).unwrap().prompt.text;
    assert!(moving(3).contains("那个人来讨债") && !moving(1).contains("carry_forward"));

    let mut last = memory(3);
    last["carry_forward"] = json!(["那个人是第1章丢了铜钱的船客"]);
    book.paste_memories(&reply([memory(1), memory(2), last])).unwrap();
    assert!(book.prep(ch(4)).unwrap().brief.markdown.contains("承接：那个人是第1章丢了铜钱的船客"));
}

#[test]
fn a_plan_may_call_someone_by_the_proses_nickname() {
    let book = lamp_book();
    let is_expected = |plan: &str| {
        book.write("大纲/章节规划.md", format!("## 第40章\n{plan}\n"));
        book.refresh().unwrap();
        book.prep(ch(40)).unwrap().brief.characters.iter().any(|person| person.name == "何三更")
    };
    assert!(!is_expected("周萤去找更，更不在。"));
    note(&book, 2, FactNote { about: "何三更".into(), aspect: Aspect::Same, text: "更".into(), ..FactNote::default() });
    assert!(is_expected("周萤去找更，更不在。") && !is_expected("周萤更衣。"));
}

#[test]
fn a_fact_gives_way_only_to_a_summary_that_says_the_same() {
    let book = lamp_book();
    let mut last = memory(39);
    last["summary"] = "周萤把缺角的铜灯交给铁匠修补，自己过了河。".into();
    book.paste_memories(&reply([last])).unwrap();
    let is_listed = |text: &str| {
        note(&book, 2, FactNote { about: "周萤".into(), text: text.into(), ..FactNote::default() });
        let memory = book.prep(ch(40)).unwrap().memory;
        memory.subjects.iter().flat_map(|own| &own.facts).any(|fact| fact.text == text)
    };
    assert!(!is_listed("周萤把缺角的铜灯交给了铁匠修补") && is_listed("周萤怕缺角的铜灯"));
}

#[test]
fn digests_of_later_chapters_stay_out_of_a_draft() {
    let book = TestBook::unread(45);
    book.write("大纲/章节规划.md", "## 第40章\n周萤一路走。\n");
    book.move_in(MovingOrder::default());
    let text = draft(&book);
    assert!(text.contains("走到30（") && !text.contains("走到40") && !text.contains("40号"), "{text}");
}

#[test]
fn the_core_is_guessed_from_headings_and_the_author_has_the_last_word() {
    let book = lamp_book();
    book.write(
        "设定/世界观.md",
        "## 金手指\n听得懂水声。\n- 代价（读者未知）：折寿\n第44章起折寿加倍。\n\n## 渡钱\n一律两文。\n",
    );
    book.refresh().unwrap();
    assert!(
        draft(&book).contains("【金手指】听得懂水声")
            && !draft(&book).contains("折寿")
            && !draft(&book).contains("两文")
    );
    for (title, chosen) in [("金手指", false), ("渡钱", true)] {
        book.choose_core(CoreChoice { path: "设定/世界观.md".into(), title: title.into(), chosen }).unwrap();
    }
    assert!(!draft(&book).contains("水声") && draft(&book).contains("【渡钱】一律两文"));
}

#[test]
fn a_secret_gains_knowers_and_a_promise_is_kept() {
    let book = TestBook::unread(6);
    let with = |n: u32, facts| {
        let mut own = memory(n);
        own["facts"] = facts;
        own
    };
    let secret = |knowers| json!({"about": "周萤", "aspect": "秘密", "text": "周萤不是人", "known_by": knowers, "quote": "铜钱"});
    let promise = json!({"about": "周萤", "aspect": "承诺", "text": "周萤答应还船钱", "due": "立冬", "quote": "铜钱"});
    let kept =
        json!({"about": "周萤", "text": "船钱还清", "replaces": "周萤答应还船钱", "because": "还了", "quote": "铜钱"});
    book.paste_memories(&reply([
        with(1, json!([secret(["何三更"]), promise])),
        with(4, json!([secret(["陆青"]), kept])),
    ]))
    .unwrap();
    let told =
        |chapter| book.prep(ch(chapter)).unwrap().memory.facts.iter().map(|fact| fact.line()).collect::<Vec<_>>();
    assert_eq!(told(4), ["周萤不是人（秘密，第1章，知情：何三更）", "周萤答应还船钱（承诺，第1章，期限：立冬）"]);
    assert_eq!(told(5), ["周萤不是人（秘密，第4章，知情：何三更、陆青）"]);
    assert_eq!(book.chronicle().unwrap().promises[0].superseded.as_ref().unwrap().because, "还了");
}

#[test]
fn the_authors_own_fact_counts_at_once_and_ties_two_people() {
    let book = lamp_book();
    let fact =
        FactNote {
            about: "周萤".into(), aspect: Aspect::Kin, text: "是何三更的徒弟".into(), ..FactNote::default()
        };
    note(&book, 2, FactNote { quote: "塞给周萤".into(), ..fact });
    assert!(draft(&book).contains("是何三更的徒弟（第2章）"));
    assert_eq!([1, 2].map(|chapter| book.bonds(ch(chapter)).unwrap().len()), [0, 1]);
    assert_eq!(book.decide(ch(2), Decision::Fact { fact: FactNote::default() }).unwrap_err().code, "change_invalid");
}

#[test]
fn an_unread_book_shows_a_first_description_a_last_sighting_and_a_threads_trace() {
    let book = lamp_book();
    book.write("设定/伏笔.md", "|ID|内容|铺垫章|状态|\n|-|-|-|-|\n|V1|缺角的铜灯|2|已埋|\n");
    book.refresh().unwrap();
    let page = book.entity_page(Entity::new(Scope::Characters, "何三更")).unwrap();
    assert_eq!([page.first_description, page.last_sighting].map(|passage| passage.unwrap().text), [GIFT, LATER]);
    assert_eq!(book.thread_trace("V1").unwrap().unwrap().chapter, ch(44));
    assert!(!book.thread_board().unwrap()[0].neglected);
}

#[test]
fn an_answer_keeps_only_the_quotations_that_the_book_holds_so_far() {
    let book = lamp_book();
    let question = BookQuestion { text: "铜灯是谁给的？".into(), at: Some(ch(40)) };
    let prompt = book.ask_prompt(&question).unwrap().text;
    assert!(prompt.contains(GIFT) && !prompt.contains(LATER));
    let quotes = json!([{"chapter": 7, "quote": "缺角的铜灯塞给周萤"}, {"chapter": 44, "quote": "沉进了河底"}]);
    let answer = book.paste_answer(&question, &json!({"answer": "何三更。", "quotes": quotes}).to_string()).unwrap();
    assert_eq!(
        (answer.quotes.len(), answer.quotes[0].chapter, answer.set_aside),
        (1, ch(2), vec!["沉进了河底".to_owned()])
    );
    assert_eq!(book.paste_answer(&question, &prompt).unwrap_err().code, "prompt_pasted");
}

#[test]
fn a_first_description_is_not_of_another_person_and_goes_by_a_fact_if_there_is_one() {
    let book = lamp_book();
    book.write(&chapter_path(1), "第1章 渡\n\n周萤上了船。\n");
    book.write(&chapter_path(2), "第2章 渡\n\n周萤看见何三更，他瘦高个子，花白头发，左眼有疤，穿一件黑袍。\n");
    book.refresh().unwrap();
    let described =
        || book.entity_page(Entity::new(Scope::Characters, "周萤")).unwrap().first_description.unwrap().text;
    assert_eq!(described(), "周萤上了船。");

    book.write(&chapter_path(3), "第3章 渡\n\n她生得黑瘦。\n");
    book.refresh().unwrap();
    let fact = FactNote { about: "周萤".into(), aspect: Aspect::Looks, text: "黑瘦".into(), ..FactNote::default() };
    note(&book, 3, FactNote { quote: "生得黑瘦".into(), ..fact });
    assert_eq!(described(), "她生得黑瘦。");
}
