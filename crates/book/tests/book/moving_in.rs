//! Reading written chapters into the memory by paste.

use fumai_book::story::memory::{Entity, Layer};
use fumai_book::story::replay::Scope;
use fumai_book::story::review::Decision;
use fumai_book::text::ChapterRange;
use fumai_book::{MovingOrder, RenameRequest};
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

impl TestBook {
    /// Chapters that nobody has read, each with sentences of its own.
    pub fn unread(chapters: u32) -> Self {
        let book = Self::new("修仙", &[("设定/人物/周萤.md", "---\n标签: 主角\n---\n")]);
        for n in 1..=chapters {
            book.write(&chapter_path(n), format!("第{n}章 渡\n\n周萤到了{n}号渡口。\n她在那里捡到{n}枚铜钱。\n"));
        }
        book.refresh().unwrap();
        book
    }

    /// As a model would answer each prompt. Returns how many pastes it took.
    pub fn move_in(&self, order: MovingOrder) -> usize {
        let prompts = std::iter::from_fn(|| self.moving_prompt(order).ok());
        prompts.inspect(|next| drop(self.paste_memories(&answer(&next.prompt.text)).unwrap())).count()
    }
}

pub fn chapter_path(n: u32) -> String {
    format!("正文/{n:04} 渡.txt")
}

pub fn memory(n: u32) -> Value {
    json!({
        "chapter": n,
        "summary": format!("周萤过了第{n}渡。"),
        "facts": [{"about": "周萤", "aspect": "数目", "text": format!("在{n}号渡口捡到{n}枚铜钱"), "quote": format!("捡到{n}枚铜钱")}],
        "ops": [{"op": "set", "path": "characters.周萤.位置", "value": format!("{n}号渡口"), "quote": format!("到了{n}号渡口")}],
    })
}

pub fn reply(chapters: impl IntoIterator<Item = Value>) -> String {
    json!({"chapters": chapters.into_iter().collect::<Vec<_>>()}).to_string()
}

/// The chapters and the digests that a prompt asks for.
pub fn answer(prompt: &str) -> String {
    let number = |line: &str| line.strip_prefix("# 第")?.split('章').next()?.parse().ok();
    let digest = |line: &str| {
        let (layer, rest) = line.strip_prefix("- layer 为 ")?.split_once("、to 为 ")?;
        let last = rest.split('：').next()?;
        Some(json!({"layer": layer, "to": last, "text": format!("周萤一路走到{last}（{layer}）。")}))
    };
    let chapters: Vec<_> = prompt.lines().filter_map(number).map(memory).collect();
    json!({"chapters": chapters, "digests": prompt.lines().filter_map(digest).collect::<Vec<_>>()}).to_string()
}

fn lead() -> Entity {
    Entity::new(Scope::Characters, "周萤")
}

fn facts(book: &TestBook) -> Vec<u32> {
    book.entity_page(lead()).unwrap().facts.iter().map(|fact| fact.chapter.0).collect()
}

fn current(book: &TestBook, layer: Layer) -> Vec<u32> {
    let parts = book.story_parts().unwrap().into_iter().filter(|part| part.layer == layer && part.is_current());
    parts.map(|part| part.chapters.last().0).collect()
}

#[test]
fn ten_chapters_go_in_a_paste_with_their_digests_and_need_no_finalizing() {
    let mut book = TestBook::unread(42);
    assert_eq!(book.move_in(MovingOrder::default()), 4);
    book.reopen_without_index();
    let moved = book.moving_in().unwrap();
    assert_eq!((moved.remembered, moved.waiting, moved.digests_due), (42, vec![], 0));
    assert_eq!((facts(&book).len(), current(&book, Layer::Arc)), (42, vec![10, 20, 30, 40]));
    assert_eq!(current(&book, Layer::Book), [40]);
    // The last may still be being written.
    assert!(book.review(ch(41)).unwrap().up_to_date && !book.review(ch(42)).unwrap().finalized);
}

#[test]
fn a_reply_that_is_cut_off_keeps_the_whole_chapters_and_the_rest_is_asked_for() {
    let book = TestBook::unread(6);
    let whole = reply((1..=4).map(memory));
    let learnt = book.paste_memories(&whole[..whole.rfind("\"ops\"").unwrap()]).unwrap();
    assert_eq!(learnt.chapters, [1, 2, 3].map(ch));
    assert_eq!(book.moving_prompt(MovingOrder::default()).unwrap().chapters, [4, 5, 6].map(ch));
}

#[test]
fn a_reply_that_adds_nothing_says_why_and_changes_nothing() {
    let book = TestBook::unread(3);
    book.paste_memories(&reply([memory(1)])).unwrap();
    let (before, mut misnumbered) = (book.snapshot(), memory(3));
    misnumbered["chapter"] = 2.into();
    for (pasted, code) in [
        (reply([memory(1)]), "memories_known"),
        (reply([misnumbered]), "memories_unfound"),
        (reply([memory(99)]), "memories_unfound"),
        (reply([json!({"chapter": 2, "summary": "林冲雪夜上梁山。"})]), "memories_unfound"),
        ("抱歉，太长了。".to_owned(), "memories_missing"),
        (book.moving_prompt(MovingOrder::default()).unwrap().prompt.text, "prompt_pasted"),
    ] {
        assert_eq!(book.paste_memories(&pasted).unwrap_err().code, code);
    }
    assert_eq!(book.snapshot(), before);
}

#[test]
fn a_fact_counts_only_while_its_sentence_is_there_and_nobody_has_struck_it() {
    let book = TestBook::unread(4);
    let mut first = memory(1);
    first["facts"].as_array_mut().unwrap().push(json!({"about": "周萤", "text": "会飞", "quote": "她飞了起来"}));
    assert_eq!(book.paste_memories(&reply([first, memory(2), memory(3)])).unwrap().set_aside, 1);
    assert_eq!(facts(&book), [1, 2, 3]);
    let id = book.entity_page(lead()).unwrap().facts[1].id.clone();
    book.decide(ch(2), Decision::Strike { id }).unwrap();
    book.write(&chapter_path(3), "第3章 渡\n\n周萤到了3号渡口。\n");
    book.refresh().unwrap();
    assert_eq!(facts(&book), [1]);
}

#[test]
fn people_and_threads_are_carried_into_the_next_prompt() {
    let book = TestBook::unread(3);
    book.write(&chapter_path(3), "第3章 渡\n\n何三更也来了。\n");
    let mut first = memory(1);
    first["ops"] = json!([
        {"op": "set", "path": "characters.何三更.身份", "value": "船夫", "quote": "到了1号渡口"},
        {"op": "foreshadow", "path": "铜钱", "value": "planted", "tier": "主线", "detail": "不知是谁丢的", "quote": "捡到1枚铜钱"},
    ]);
    let mut second = memory(2);
    second["ops"] = json!([{"op": "foreshadow", "path": "铜钱", "value": "advanced", "detail": "像是引路的", "quote": "捡到2枚铜钱"}]);
    let learnt = book.paste_memories(&reply([first, second])).unwrap();
    assert_eq!((learnt.new_characters, learnt.new_threads), (vec!["何三更".to_owned()], vec!["V1".to_owned()]));
    let text = book.moving_prompt(MovingOrder::default()).unwrap().prompt.text;
    assert!(text.contains("- 何三更：身份 船夫") && text.contains("- V1 铜钱：不知是谁丢的→像是引路的"), "{text}");
}

#[test]
fn the_latest_chapters_can_come_first() {
    let book = TestBook::unread(20);
    book.move_in(MovingOrder { range: Some(ChapterRange(ch(11), ch(20))), size: None });
    assert_eq!(book.moving_in().unwrap().waiting, [ChapterRange(ch(1), ch(10))]);
    book.move_in(MovingOrder::default());
    assert!(book.review(ch(11)).unwrap().moved.is_empty() && book.retcons().unwrap().is_empty());
    assert_eq!((current(&book, Layer::Arc), current(&book, Layer::Book)), (vec![10, 20], vec![20]));
}

#[test]
fn a_digest_goes_stale_with_its_summaries_unless_it_is_the_authors() {
    let book = TestBook::unread(21);
    book.move_in(MovingOrder::default());
    book.write_digest(Layer::Arc, ch(20), "我自己写的。").unwrap();
    for n in [5, 15] {
        book.write(&format!("记录/{n:04}.json"), book.read(&format!("记录/{n:04}.json")).replace("过了第", "折回第"));
    }
    book.refresh().unwrap();
    assert_eq!((current(&book, Layer::Arc), book.moving_in().unwrap().digests_due), (vec![20], 2));
    assert_eq!(book.move_in(MovingOrder::default()), 1);
    assert_eq!(book.story_parts().unwrap()[1].text, "我自己写的。");
}

#[test]
fn the_memory_follows_a_new_name_and_a_renumbering() {
    let book = TestBook::unread(11);
    book.move_in(MovingOrder::default());
    let request = RenameRequest { old: "周萤".into(), new: "周灯".into(), given_name: None, unfolded: Vec::new() };
    let choices: Vec<_> =
        book.preview_rename(&request).unwrap().groups.iter().filter_map(|group| group.whole()).collect();
    book.rename(&request, &choices).unwrap();
    book.insert_chapter(ch(1), "楔").unwrap();
    let page = book.entity_page(Entity::new(Scope::Characters, "周灯")).unwrap();
    assert_eq!((page.facts.len(), page.facts[0].chapter), (11, ch(2)));
    assert!(current(&book, Layer::Arc) == [11] && book.story_parts().unwrap()[0].text.starts_with("周灯"));
}

#[test]
fn two_threads_that_are_one_are_proposed_and_merged() {
    let book = TestBook::unread(4);
    let planting = |n: u32, path: &str| {
        let mut own = memory(n);
        own["ops"] = json!([{"op": "foreshadow", "path": path, "value": "planted", "detail": format!("渡口的铜钱是谁丢下的{n}"), "quote": "铜钱"}]);
        own
    };
    book.paste_memories(&reply([planting(1, "铜钱"), planting(3, "失主")])).unwrap();
    let proposal = book.merge_proposals().unwrap().remove(0);
    book.keep_apart(proposal.same_as.clone(), proposal.name.clone()).unwrap();
    assert_eq!(book.merge_proposals().unwrap(), []);
    book.merge_threads(&proposal.name, &proposal.same_as).unwrap();
    let [line] = &book.thread_board().unwrap()[..] else { panic!() };
    let thread = &line.thread;
    assert_eq!((thread.planted_chapter, thread.last_touched), (Some(ch(1)), Some(ch(3))));
    assert_eq!(thread.news.as_ref().unwrap().chapter, ch(3));
}

#[test]
fn another_tools_record_that_only_repeats_an_old_value_does_not_undo_a_new_one() {
    let book = TestBook::unread(4);
    book.finalize(ChapterRange::ALL, true).unwrap();
    for n in 1..=4 {
        let path = format!("记录/{n:04}.json");
        let mut record: Value = serde_json::from_str(&book.read(&path)).unwrap();
        let old = if n == 1 { Value::Null } else { "老家".into() };
        let op =
            json!({"op": "set", "path": "characters.周萤.位置", "value": "老家", "by": "imported", "replaced": old});
        record["reading"] = json!({"by": "imported", "summary": "原来的摘要。", "ops": [op]});
        book.write(&path, record.to_string());
    }
    book.paste_memories(&reply([memory(2)])).unwrap();
    assert_eq!(book.character_state("周萤").unwrap()[0].value, "2号渡口");
    assert_eq!(book.summarize(ch(2).into()).unwrap()[0].summary, "原来的摘要。");
}

#[test]
fn a_chapter_that_is_rewritten_before_it_is_finalized_is_read_anew() {
    let book = TestBook::unread(1);
    book.paste_memories(&reply([memory(1)])).unwrap();
    book.write(&chapter_path(1), "第1章 渡\n\n周萤到了9号渡口，捡到9枚铜钱。\n");
    book.refresh().unwrap();
    let mut again = memory(9);
    again["chapter"] = 1.into();
    book.paste_memories(&reply([again])).unwrap();
    assert_eq!((book.moving_in().unwrap().remembered, facts(&book)), (1, vec![1]));
    assert_eq!(book.summarize(ch(1).into()).unwrap()[0].summary, "周萤过了第9渡。");
}

#[test]
fn a_sum_is_counted_once_however_often_it_is_noted() {
    let book = TestBook::unread(4);
    let gaining = |n: u32, quote: &str| {
        let mut own = memory(n);
        own["ops"] = json!([{"op": "inc", "path": "characters.周萤.铜钱", "value": n, "quote": quote}]);
        own
    };
    let noted = json!({"decision": "change", "action": "inc", "scope": "characters", "name": "周萤", "field": "铜钱", "value": "1", "quote": "捡到1枚"});
    book.decide(ch(1), serde_json::from_value(noted).unwrap()).unwrap();
    book.paste_memories(&reply([gaining(1, "1枚铜钱"), gaining(2, "2枚铜钱")])).unwrap();
    book.merge_chapters(ch(2)).unwrap();
    book.paste_memories(&reply([gaining(2, "捡到2枚")])).unwrap();
    assert_eq!(book.character_state("周萤").unwrap()[0].value, "3");
}

#[test]
fn a_chapter_that_moves_away_takes_every_digest_above_it_out_of_use() {
    let book = TestBook::unread(25);
    book.move_in(MovingOrder::default());
    book.move_chapter(ch(4), ch(25)).unwrap();
    assert_eq!((current(&book, Layer::Arc), current(&book, Layer::Book)), (vec![19], vec![]));
}
