//! What a change to an old chapter breaks, before and after finalizing.

use fumai_book::story::retcon::{Retcon, RetconPart};
use fumai_book::text::ChapterRange;
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

const CHAPTERS: [&str; 6] = [
    "周萤在渡口撑船。\n老何蹲在船尾抽烟。",
    "周萤在沉船里摸到一盏引魂灯。\n天黑前，她赶到了白沙镇。\n灯座底下刻着半个名字。\n门外有人敲了三下。",
    "敲门的是个孩子。\n周萤提着引魂灯出去。\n老何问她要不要添衣裳。",
    "周萤连夜回了渡口。\n她捡了一根竹篙。\n那半个名字，她认出了偏旁。",
    "周萤把引魂灯沉进了河心。\n她想起老何说过的话。",
    "老何笑着解开缆绳。\n名字原来是她自己的。",
];

fn op(op: &str, path: &str, value: &str, quote: &str) -> Value {
    json!({"op": op, "path": path, "value": value, "quote": quote})
}

fn second_ops() -> Vec<Value> {
    vec![
        op("add", "characters.周萤.持有", "引魂灯", "周萤在沉船里摸到一盏引魂灯。"),
        op("set", "characters.周萤.位置", "白沙镇", "天黑前，她赶到了白沙镇。"),
        op("foreshadow", "V1", "planted", "灯座底下刻着半个名字。"),
    ]
}

fn unrecorded() -> TestBook {
    let threads = "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|灯座下的半个名字|2|6|已埋|\n";
    let files = [
        ("book.toml", "format = 1\npublished = 4\n"),
        ("设定/人物/周萤.md", "---\n位置: 渡口\n---\n"),
        ("设定/人物/老何.md", "船夫。\n"),
        ("设定/伏笔.md", threads),
    ];
    let book = TestBook::new("general", &files);
    for (number, prose) in (1..).zip(CHAPTERS) {
        book.write(&crate::serial::chapter_path(number), format!("第{number}章 渡{number}\n\n{prose}\n"));
    }
    book
}

fn recorded() -> TestBook {
    let book = unrecorded();
    let hook = json!({"type": "悬念钩", "strength": "strong", "quote": "门外有人敲了三下。", "promise": "谁在敲门"});
    let fourth = [
        op("set", "characters.周萤.位置", "渡口", "周萤连夜回了渡口。"),
        op("add", "characters.周萤.持有", "竹篙", "她捡了一根竹篙。"),
        op("foreshadow", "V1", "advanced", "那半个名字，她认出了偏旁。"),
    ];
    let readings = [
        json!({"summary": CHAPTERS[0]}),
        json!({"summary": "二", "hook": hook, "ops": second_ops()}),
        json!({"summary": CHAPTERS[2]}),
        json!({"summary": "四", "ops": fourth}),
        json!({"summary": "五", "ops": [op("remove", "characters.周萤.持有", "引魂灯", "周萤把引魂灯沉进了河心。")]}),
        json!({"summary": "六", "ops": [op("foreshadow", "V1", "resolved", "名字原来是她自己的。")]}),
    ];
    for (number, reading) in (1..).zip(readings) {
        book.read_as(number, reading);
    }
    assert_eq!(book.finalize(ChapterRange::ALL, true).unwrap().refusal, None);
    book
}

impl TestBook {
    fn retype(&self, number: u32, old: &str, new: &str) {
        let open = self.open_chapter(ch(number).into()).unwrap();
        assert!(open.body.contains(old));
        self.type_chapter(open.key, &open.body.replace(old, new), None, &open.version).unwrap();
    }

    fn refinalize(&self, number: u32, ops: &[Value]) {
        let summary = self.open_chapter(ch(number).into()).unwrap().body;
        self.read_as(number, json!({"summary": summary, "ops": ops}));
        assert_eq!(self.finalize(ch(number).into(), true).unwrap().refusal, None);
    }

    fn list(&self, number: u32) -> Retcon {
        self.retcon(ch(number)).unwrap()
    }

    fn broken(&self, number: u32) -> Vec<String> {
        let list = self.list(number);
        [brief(&list.published), brief(&list.unpublished)].concat()
    }
}

fn brief(part: &RetconPart) -> Vec<String> {
    let items = part.groups.iter().flat_map(|group| &group.items);
    items.map(|item| format!("{} {} {}", item.chapter, item.kind.name(), item.quote)).collect()
}

#[test]
fn a_deleted_sentence_breaks_what_rested_on_it_and_a_reworded_one_does_not() {
    let book = recorded();
    book.retype(2, "她赶到了白沙镇", "她总算赶到白沙镇");
    assert_eq!((book.broken(2), book.retcons().unwrap()), (vec![], vec![]));

    book.retype(2, "周萤在沉船里摸到一盏引魂灯。", "周萤空着手上了岸。");
    let list = book.list(2);
    assert_eq!(brief(&list.published), ["3 fact 周萤提着引魂灯出去。", "4 fact 她捡了一根竹篙。"]);
    assert_eq!(brief(&list.unpublished), ["5 fact 周萤把引魂灯沉进了河心。"]);
    assert_eq!(list.published.groups[0].was, "周萤在沉船里摸到一盏引魂灯。");

    book.retype(2, "周萤空着手上了岸。", "周萤在沉船里摸到一盏引魂灯。");
    assert_eq!(book.list(2).open(), 0);
}

#[test]
fn payoffs_lose_their_planting_and_the_next_chapter_its_promise() {
    let book = recorded();
    book.retype(2, "灯座底下刻着半个名字。\n门外有人敲了三下。", "她倒头就睡。");
    let found = book.broken(2);
    assert_eq!((&*found[0], &*found[2]), ("4 payoff 那半个名字，她认出了偏旁。", "6 payoff 名字原来是她自己的。"));
    assert!(found[1].starts_with("3 payoff 敲门的是个孩子。") && found.len() == 3, "{found:?}");
}

#[test]
fn someone_now_dead_is_missed_where_they_act_but_not_where_they_are_remembered() {
    let book = recorded();
    book.retype(2, "灯座底下", "老何没能浮上来。灯座底下");
    let ops = [second_ops(), vec![op("set", "characters.老何.状态", "身亡", "老何没能浮上来。")]].concat();
    book.refinalize(2, &ops);
    assert_eq!(book.broken(2), ["3 fact 老何问她要不要添衣裳。", "6 fact 老何笑着解开缆绳。"]);

    book.retype(3, "老何问她", "孩子问她");
    assert_eq!(book.broken(2), ["6 fact 老何笑着解开缆绳。"]);
}

#[test]
fn the_list_outlives_finalizing_shifts_and_the_index_until_it_is_worked_through() {
    let mut book = recorded();
    book.retype(2, "周萤在沉船里摸到一盏引魂灯。\n天黑前，她赶到了白沙镇。", "周萤在芦苇荡过夜。");
    let early: Vec<_> = book.list(2).items().filter(|item| item.rebase_later).map(|item| item.id.clone()).collect();
    assert_eq!(book.rebase_retcon(ch(2), &early).unwrap_err().code, "rebase_too_early");
    let before = book.broken(2);
    book.refinalize(2, &second_ops()[2..]);
    assert_eq!((book.broken(2), before.len()), (before, 4));

    let use_of_lamp = book.list(2).published.groups[0].items[0].id.clone();
    book.tick_retcon(ch(2), &[use_of_lamp], true).unwrap();
    book.insert_chapter(ch(1), "序").unwrap();
    book.reopen_without_index();
    let ticked: Vec<_> = book.list(3).items().filter(|item| item.done).map(|item| item.chapter).collect();
    assert_eq!(ticked, [ch(4)]);

    assert_eq!(book.review(ch(5)).unwrap().moved.len(), 2);
    book.rebase_retcon(ch(3), &early).unwrap();
    assert_eq!(book.review(ch(5)).unwrap().moved, []);
    let rows = book.retcons().unwrap();
    assert_eq!((rows.len(), rows[0].chapter, rows[0].published, rows[0].unpublished), (1, ch(3), 0, 1));

    book.finish_retcon(ch(3)).unwrap();
    assert_eq!(book.retcons().unwrap(), []);
    book.undo().unwrap();
    assert_eq!(book.list(3).open(), 1);
}

#[test]
fn a_sum_breaks_only_when_it_goes_below_zero() {
    let book = recorded();
    let coins = |step, quote| [op("inc", "characters.周萤.铜钱", step, quote)];
    book.refinalize(1, &coins("10", "周萤在渡口撑船。"));
    book.refinalize(3, &coins("-6", "敲门的是个孩子。"));
    book.refinalize(1, &coins("6", "周萤在渡口撑船。"));
    assert_eq!(book.list(1).open(), 0);
    book.refinalize(1, &coins("5", "周萤在渡口撑船。"));
    assert_eq!(book.broken(1), ["3 fact 敲门的是个孩子。"]);
}

#[test]
fn a_deleted_chapter_leaves_its_list_to_the_next() {
    let book = recorded();
    let (foreseen, folder) = (book.retcon_of_deleting(ch(2)).unwrap().open(), book.snapshot());
    book.delete_chapter(ch(2)).unwrap();
    let list = book.list(2);
    assert_eq!((foreseen, list.open(), list.published.groups[0].gone.as_deref()), (7, 7, Some("渡2")));
    assert!(book.broken(2).contains(&"5 payoff 名字原来是她自己的。".into()));
    book.undo().unwrap();
    assert_eq!(book.snapshot(), folder);
}

#[test]
fn a_dated_correction_breaks_the_next_record() {
    let book = recorded();
    let correction = json!({"scope": "characters", "entity": "周萤", "field": "位置", "value": "县城"});
    book.write("记录/批注/0003.json", json!({"state_corrections": [correction]}).to_string());
    book.refresh().unwrap();
    assert_eq!(book.broken(3), ["4 fact 周萤连夜回了渡口。"]);
    assert!(book.list(3).items().all(|item| item.rebase_now));
    assert_eq!(book.retcons().unwrap()[0].chapter, ch(3));
}

#[test]
fn without_records_history_and_the_cards_tell_what_changed() {
    let book = unrecorded();
    book.replace(1, "抽烟。", "抽烟。\n他腰上别着一把分水刀。\n船钱涨到了三十文。");
    book.replace(4, "竹篙。", "竹篙，又磨了磨分水刀。\n船钱还是三十文。\n一壶酒三十文。");
    book.replace(6, "缆绳。", "缆绳，分水刀没出鞘。");
    book.retype(1, "老何蹲在船尾抽烟。\n他腰上别着一把分水刀。\n船钱涨到了三十文。", "船钱涨到了五十文。");
    let list = book.list(1);
    let changes: Vec<_> = list.published.groups.iter().map(|group| group.change.zh.as_str()).collect();
    assert_eq!(changes, ["不再引出“老何”", "“三十文”改成了“五十文”"]);
    assert_eq!(brief(&list.published).last().unwrap(), "4 passage 船钱还是三十文。");

    book.finalize(ch(1).into(), true).unwrap();
    assert_eq!((book.list(1), book.retcons().unwrap().len()), (list, 1));
}

#[test]
fn the_heros_every_mention_is_no_list() {
    let book = unrecorded();
    (7..=80).for_each(|number| book.write(&crate::serial::chapter_path(number), format!("第{number}夜，周萤撑船。")));
    book.retype(1, "周萤在渡口撑船。", "渡口没有人。");
    let list = book.list(1);
    assert_eq!((list.open(), list.unpublished.groups[0].more), (4, 73));
}
