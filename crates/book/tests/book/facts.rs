//! The continuity rules that hold a chapter against earlier ones.

use fumai_book::story::continuity::SlipRule;
use serde_json::json;

use crate::serial::{CROSSING, ENDING, reading, with_ops};
use crate::support::{TestBook, ch};

impl TestBook {
    /// Each rule that finds something, with the chapter that it cites.
    fn disagreements(&self, chapter: u32) -> Vec<(SlipRule, Option<u32>)> {
        self.refresh().unwrap();
        let open = self.slips(ch(chapter)).unwrap().open.into_iter().filter(|slip| slip.rule <= SlipRule::EarlyPayoff);
        open.map(|slip| (slip.rule, slip.against.unwrap().chapter.map(|chapter| chapter.0))).collect()
    }
}

#[test]
fn cards_are_enough_and_a_changed_card_is_followed() {
    let book = TestBook::serial("修仙", 5);
    book.write("设定/人物/赵虎.md", "---\n状态: 第1章战死\n---\n");
    book.write("设定/人物/马面.md", "---\n修为: 观海境\n---\n");
    book.write("设定/世界观.md", "境界：听潮 → 观海\n");
    book.replace(5, ENDING, "马面只是听潮境。\r\n赵虎笑了笑。");
    assert_eq!(book.disagreements(5), [(SlipRule::RankFalls, None), (SlipRule::DeadActs, None)]);

    book.write("设定/人物/赵虎.md", "---\n状态: 第9章战死\n---\n");
    book.write("设定/世界观.md", "境界：观海 → 听潮\n");
    assert_eq!(book.disagreements(5), []);
}

#[test]
fn records_speak_and_a_later_planting_is_quoted() {
    let book = TestBook::serial("修仙", 3);
    book.write("设定/伏笔.md", "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|灯里的名字|3|9|已埋|\n");
    let ops = [
        ("set", "characters.阿萤.状态", json!("身亡")),
        ("foreshadow", "V1", json!("resolved")),
        ("foreshadow", "V1", json!("planted")),
    ];
    book.record(1, (1..).zip(ops).map(|(number, op)| with_ops(reading(number, 1), &[op])));
    assert_eq!(book.disagreements(1), []);
    assert_eq!(book.disagreements(2), [(SlipRule::DeadActs, Some(1)), (SlipRule::EarlyPayoff, Some(3))]);
    let open = book.slips(ch(2)).unwrap().open;
    assert_eq!(open.iter().find(|slip| slip.subject == "V1").unwrap().against.as_ref().unwrap().quote, CROSSING);
}
