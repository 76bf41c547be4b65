use fumai_book::story::memory::Entity;
use fumai_book::story::replay::{Scope, ValueOrigin};
use fumai_book::text::ChapterRange;
use serde_json::json;

use crate::serial::{CROSSING, reading, with_ops};
use crate::support::{TestBook, ch};

fn person(name: &str) -> Entity {
    Entity::new(Scope::Characters, name)
}

/// Chapters 1 to 3 are finalized, and nobody has read 4 and 5.
fn ferry() -> TestBook {
    let book = TestBook::serial("爽文", 5);
    book.write("设定/人物/老何.md", "---\n身份: 艄公\n---\n话少。\n");
    book.write("设定/人物/道长.md", "---\naliases: [牛鼻子]\n身份: 道士\n修为: 筑基\n---\n左手六指。\n");
    let second = [
        ("set", "characters.阿萤.位置", json!("县城")),
        ("inc", "characters.周萤.船钱", json!(5)),
        ("add", "characters.周萤.持有", json!("锈剑")),
        ("set", "characters.周萤.关系.道长", json!("债主")),
        ("set", "items.锈剑.来历", json!("河底")),
    ];
    let third = [
        ("inc", "characters.周萤.船钱", json!(3)),
        ("remove", "characters.周萤.持有", json!("青霜")),
        ("set", "items.青霜.品级", json!("上品")),
        ("set", "characters.道长.位置", json!("对岸")),
    ];
    book.record(1, [reading(1, 2), with_ops(reading(2, 2), &second), with_ops(reading(3, 2), &third)]);
    book
}

fn state(book: &TestBook, entity: Entity, at: u32) -> Vec<String> {
    let page = book.entity_page(entity).unwrap();
    page.state_after(ch(at)).iter().map(|turn| format!("{}={}", turn.slot.field, turn.value)).collect()
}

#[test]
fn a_page_gives_each_value_its_source_and_each_tie_both_ends() {
    let book = ferry();
    assert_eq!(state(&book, person("阿萤"), 1), ["位置=渡口"]);
    let page = book.entity_page(person("周萤")).unwrap();
    let place = page.state_after(ch(4))[0];
    assert_eq!((place.chapter, place.before.as_str(), place.quote.as_str()), (Some(ch(2)), "渡口", CROSSING));
    assert_eq!((page.stretches, page.companions[0].name.as_str()), (vec![ChapterRange(ch(1), ch(5))], "老何"));
    let creditor = book.entity_page(person("道长")).unwrap().ties.remove(0);
    assert_eq!((creditor.other, creditor.inward, creditor.nature.as_str()), (person("周萤"), true, "债主"));
    let dock = book.entity_page(book.entity_named("渡口", None).unwrap()).unwrap();
    assert_eq!([1, 2].map(|at| dock.ties[0].holds_after(ch(at))), [true, false]);
    let town = book.entity_page(Entity::new(Scope::Locations, "县城")).unwrap();
    assert_eq!(town.stretches, [ChapterRange(ch(2), ch(2))]);
    assert_eq!((town.history[0].slot.label(), town.state_after(ch(2)).len()), ("周萤·位置".into(), 0));
    let passages = book.entity_passages(person("老何"), vec![ch(2), ch(9)]).unwrap();
    assert_eq!(passages.iter().map(|found| found.after.as_str()).collect::<Vec<_>>(), ["头一回夸了她。"]);
}

#[test]
fn a_correction_outlasts_a_new_reading_and_follows_its_chapter() {
    let mut book = ferry();
    book.correct_value(person("阿萤"), "船钱", ch(2), "1").unwrap();
    book.correct_value(person("周萤"), " 船钱 ", ch(2), "10").unwrap();
    book.correct_value(person("周萤"), "位置", ch(4), "").unwrap();
    assert_eq!((book.field(3, "船钱").unwrap(), book.field(4, "位置")), ("13".into(), None));
    book.record(2, [with_ops(reading(2, 2), &[("set", "characters.周萤.船钱", json!(7))])]);
    assert_eq!(book.field(2, "船钱").unwrap(), "10");
    book.insert_chapter(ch(1), "引").unwrap();
    book.reopen_without_index();
    assert_eq!((book.field(2, "船钱"), book.field(3, "船钱")), (None, Some("10".into())));
    book.withdraw_correction(person("周萤"), "船钱", ch(3)).unwrap();
    assert_eq!(book.field(4, "船钱").unwrap(), "10");
    assert_eq!(book.field(3, "船钱").unwrap(), "7");
    let again = book.withdraw_correction(person("周萤"), "船钱", ch(3)).unwrap_err();
    let unwritten = book.correct_value(person("周萤"), "船钱", ch(40), "1").unwrap_err();
    assert_eq!([again.code, unwritten.code], ["correction_missing", "chapter_missing"]);
}

#[test]
fn a_correction_beats_a_card_of_the_same_chapter_and_reaches_the_brief() {
    let book = TestBook::serial("爽文", 3);
    book.write("设定/人物/周萤.md", "---\ntags: [主角]\nas_of: 2\n位置: 渡口\n---\n");
    book.correct_value(person("周萤"), "位置", ch(2), "河心").unwrap();
    book.correct_value(person("周萤"), "关系：老何", ch(2), "师徒").unwrap();
    assert!(book.prep(ch(3)).unwrap().brief.markdown.contains("位置 河心"));
    assert_eq!(state(&book, person("周萤"), 2), ["位置=河心", "关系.老何=师徒"]);
    assert_eq!(book.memory_board().unwrap().latest[0].origin, ValueOrigin::Correction);
}

#[test]
fn a_pinned_field_is_in_the_brief_as_it_stood_and_costs_tokens() {
    let book = ferry();
    let plain = book.prep(ch(4)).unwrap().brief;
    book.pin_field(person("阿萤"), "船钱", true).unwrap();
    book.pin_field(Entity::new(Scope::Items, "青霜"), "品级", true).unwrap();
    let pinned = book.prep(ch(4)).unwrap().brief;
    assert!(pinned.markdown.contains("周萤·船钱：8") && pinned.markdown.contains("青霜·品级：上品"));
    assert!(pinned.tokens > plain.tokens && pinned.shares[0].used > plain.shares[0].used);
    let earlier = book.prep(ch(3)).unwrap().brief.markdown;
    assert!(earlier.contains("周萤·船钱：5") && !earlier.contains("青霜"));
    assert_eq!(book.pin_field(person("周萤"), "船线", true).unwrap_err().code, "field_unknown");
    book.pin_field(person("周萤"), "船钱", false).unwrap();
    assert_eq!(book.memory_board().unwrap().pins.len(), 1);
}

#[test]
fn a_merge_touches_no_card_or_record_and_can_be_undone_or_parted() {
    let book = ferry();
    let (files, everyone) = (book.snapshot(), book.characters(None).unwrap());
    book.merge_entities(person("牛鼻子"), "老何").unwrap();
    let page = book.entity_page(person("道长")).unwrap();
    assert_eq!(page.aliases, ["道长", "牛鼻子"]);
    assert_eq!(page.cards.iter().map(|card| card.notes.as_str()).collect::<Vec<_>>(), ["话少。", "左手六指。"]);
    assert_eq!(state(&book, person("老何"), 3), ["身份=艄公", "修为=筑基", "位置=对岸"]);
    let members = book.cast_members().unwrap();
    assert_eq!(members.iter().filter_map(|member| member.same_as.as_deref()).collect::<Vec<_>>(), ["老何"]);
    assert_eq!(book.field(3, "关系.老何").unwrap(), "债主");
    assert_eq!(book.merge_entities(person("老何"), "道长").unwrap_err().code, "already_one");
    book.undo().unwrap();
    assert_eq!(book.snapshot(), files);

    book.merge_entities(person("道长"), "老何").unwrap();
    assert_eq!(book.refusal(3), None);
    let now = book.snapshot();
    assert!(files.iter().all(|(path, bytes)| now[path] == *bytes));
    book.part_entity(person("道长")).unwrap();
    assert_eq!(book.characters(None).unwrap(), everyone);
}

#[test]
fn an_item_gained_under_one_name_is_lost_under_the_other() {
    let book = ferry();
    assert_eq!(book.field(3, "持有").unwrap(), "锈剑");
    let sword = book.merge_entities(Entity::new(Scope::Items, "锈剑"), "青霜").unwrap();
    assert_eq!(book.field(3, "持有").unwrap_or_default(), "");
    assert_eq!(state(&book, sword.clone(), 3), ["来历=河底", "品级=上品"]);
    let holder = book.entity_page(sword).unwrap().ties.remove(0);
    assert_eq!((holder.other, holder.since, holder.ended), (person("周萤"), Some(ch(2)), Some(ch(3))));
}

#[test]
fn cards_and_prose_alone_tell_who_is_away() {
    let book = TestBook::serial("爽文", 40);
    for (name, front) in [("马面", ""), ("判官", "状态: 已死\n"), ("货郎", "")] {
        book.write(&format!("设定/人物/{name}.md"), format!("---\n{front}---\n"));
    }
    [2, 5, 9].into_iter().for_each(|number| book.replace(number, "老何", "马面和判官"));
    book.replace(3, "老何", "货郎");
    let away = book.memory_board().unwrap().away;
    assert_eq!(away.iter().map(|row| (row.name.as_str(), row.chapters_away)).collect::<Vec<_>>(), [("马面", 31)]);
    book.replace(39, "老何", "马面");
    book.refresh().unwrap();
    assert_eq!(book.memory_board().unwrap().away, []);
}
