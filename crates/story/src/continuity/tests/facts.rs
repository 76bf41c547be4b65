use super::*;
use crate::documents::cards::CardField;
use crate::documents::threads::ThreadStatus::{self, Planned, Planted, Resolved};
use SlipRule::{DeadActs, EarlyPayoff, LostItem, RankFalls};

/// Chapter 5 is checked.
fn recorded<'a>(ops: &'a [(u32, &'a str)]) -> Trial<'a> {
    static EARLIER: [String; 4] = [const { String::new() }; 4];
    Trial { cards: cards(&[&["赵虎", "虎爷", "掌门"], &["周萤"]]), earlier: &EARLIER, ops, ..Trial::default() }
}

fn with_card<'a>(mut trial: Trial<'a>, field: &str, value: &str) -> Trial<'a> {
    trial.cards[0].state.push(CardField { field: field.into(), value: value.into() });
    trial
}

const DEATH: (u32, &str) = (2, "set characters.赵虎.状态 战死");
const LAUGHS: &[&str] = &["赵虎笑了笑。"];

#[test]
fn the_recorded_dead_may_not_speak_or_act() {
    let trial = recorded(&[DEATH]);
    trial.assert_fires(DeadActs, true, &["“走。”虎爷冷笑一声。", "门开了，赵虎缓缓走进来。", "赵虎压着嗓子：“走。”"]);
    let witness = trial.slips(DeadActs, LAUGHS[0]).remove(0).against;
    assert_eq!(witness, Some(Witness { chapter: Some(ChapterNumber(2)), quote: "第2章的原文。".into() }));
}

#[test]
fn the_dead_may_be_mourned_remembered_and_succeeded() {
    let prose = [
        "周萤把赵虎抬上了车。",
        "赵虎的坟上长了草。",
        "赵虎种的树还在。",
        "赵虎说过，水涨船高。",
        "“赵虎笑了笑。”",
        "她想起那一天。\n赵虎笑了笑。",
        "若是还在，赵虎笑得最响。",
        "掌门点了点头。",
    ];
    recorded(&[DEATH]).assert_fires(DeadActs, false, &prose);
}

#[test]
fn a_death_holds_from_its_chapter_until_a_record_ends_it() {
    recorded(&[(5, DEATH.1)]).assert_fires(DeadActs, false, LAUGHS);
    recorded(&[(2, "set characters.赵虎.状态 假死")]).assert_fires(DeadActs, false, LAUGHS);
    recorded(&[DEATH, (4, "set characters.虎爷.状态 养伤")]).assert_fires(DeadActs, false, LAUGHS);
    recorded(&[DEATH, (5, "set characters.虎爷.状态 复活")]).assert_fires(DeadActs, false, LAUGHS);
}

#[test]
fn narration_alone_kills_nobody() {
    Trial { earlier: &["赵虎当场身亡。".into()], ..recorded(&[]) }.assert_fires(DeadActs, false, LAUGHS);
}

#[test]
fn a_card_holds_from_its_date_and_without_one_gives_way_to_the_records() {
    with_card(recorded(&[]), "状态", "已故").assert_fires(DeadActs, true, LAUGHS);
    with_card(recorded(&[]), "状态", "第3章战死").assert_fires(DeadActs, true, LAUGHS);
    with_card(recorded(&[]), "状态", "第30章战死").assert_fires(DeadActs, false, LAUGHS);
    with_card(recorded(&[(30, DEATH.1)]), "状态", "已故").assert_fires(DeadActs, false, LAUGHS);
}

/// Whether the chapter's reading may not set the second rank after the first.
fn falls(world: &str, was: &str, now: &str) -> bool {
    let [was, now] = [was, now].map(|rank| format!("set characters.赵虎.修为 {rank}"));
    !Trial { world, ..recorded(&[(2, &was), (5, &now)]) }.slips(RankFalls, "天亮了。").is_empty()
}

#[test]
fn ranks_are_compared_on_common_ladders_and_on_the_books_own() {
    for (higher, lower) in [
        ("金丹", "筑基后期"),
        ("筑基后期", "筑基初期"),
        ("炼气七层", "练气三层"),
        ("45级", "Lv.32"),
        ("三品", "七品"),
        ("S级", "B级"),
    ] {
        assert_eq!([falls("", higher, lower), falls("", lower, higher)], [true, false], "{higher}");
    }
    assert!(falls("境界：听潮 → 观海", "观海境", "听潮境") && !falls("", "观海境", "听潮境"));
    assert!(falls("品级：一品 → 二品 → 三品", "三品", "一品"));
    for (was, now) in
        [("金丹", "少尉"), ("金丹后期", "金丹"), ("三品炼丹师", "七品"), ("金丹", "半步筑基"), ("金丹", "跌落至筑基")]
    {
        assert!(!falls("", was, now), "{now}");
    }
}

#[test]
fn a_narrated_rank_falls_unless_it_has_a_cause_or_is_anothers() {
    let golden = (2, "set characters.赵虎.修为 金丹");
    let lower = ["赵虎不过筑基中期，接不住这一掌。", "以赵虎炼气三层的修为，要走三天。"];
    recorded(&[golden]).assert_fires(RankFalls, true, &lower);
    with_card(recorded(&[]), "境界", "元婴").assert_fires(RankFalls, true, &lower);
    recorded(&[golden, (3, "set characters.赵虎.状态 重伤")]).assert_fires(RankFalls, false, &lower);
    let fine = [
        "赵虎的徒弟才炼气五层。",
        "赵虎筑基那年下了大雪。",
        "修为被封，赵虎只有炼气三层。",
        "旁人都以为赵虎只是筑基。",
    ];
    recorded(&[golden]).assert_fires(RankFalls, false, &fine);
}

#[test]
fn a_thing_that_a_record_takes_away_may_not_be_used() {
    let loss = (2, "remove characters.赵虎.持有 青霜剑");
    let used = ["赵虎拔出青霜剑。", "赵虎站定。他握紧了手中的青霜剑。"];
    recorded(&[loss]).assert_fires(LostItem, true, &used);
    recorded(&[loss, (4, "add characters.赵虎.持有 青霜剑")]).assert_fires(LostItem, false, &used);
    recorded(&[loss, (5, "add characters.赵虎.持有 青霜剑")]).assert_fires(LostItem, false, &used);
    let fine = ["周萤拔出青霜剑。", "赵虎四处找青霜剑。", "赵虎拿起青霜剑的碎片。", "赵虎真想要拔出青霜剑。"];
    recorded(&[loss]).assert_fires(LostItem, false, &fine);
    recorded(&[(2, "set items.青霜剑.状态 已毁")]).assert_fires(LostItem, true, &fine[..1]);
}

fn thread(status: ThreadStatus, planted: Option<u32>) -> ThreadRow {
    let planted_chapter = planted.map(ChapterNumber);
    ThreadRow {
        id: "V1".into(), content: "铜灯底座刻着生辰".into(), status, planted_chapter, ..ThreadRow::default()
    }
}

fn early(row: ThreadRow, ops: &[(u32, &str)]) -> Vec<Slip> {
    Trial { threads: vec![row], ..recorded(ops) }.slips(EarlyPayoff, "天黑了。她翻过铜灯底座。雨停了。")
}

const RESOLVED: (u32, &str) = (5, "foreshadow V1 resolved");
const PLANTS: &str = "foreshadow V1 planted";

#[test]
fn an_early_payoff_shows_the_planting() {
    let [slip] = &early(thread(Planned, None), &[RESOLVED, (9, PLANTS)])[..] else { panic!("one finding") };
    assert_eq!(slip.message.zh, "伏笔“铜灯底座刻着生辰”到第9章才埋下，这里却已经回收了");
    assert_eq!(slip.against, Some(Witness { chapter: Some(ChapterNumber(9)), quote: "第9章的原文。".into() }));
    assert_eq!(early(thread(Planted, Some(9)), &[(5, "foreshadow V1 advanced")]).len(), 1);
    assert_eq!(early(thread(Planned, None), &[RESOLVED]).len(), 1);
}

#[test]
fn a_thread_planted_in_time_is_in_order() {
    assert_eq!(early(thread(Planted, Some(2)), &[RESOLVED]), []);
    assert_eq!(early(thread(Planted, None), &[RESOLVED]), []);
    assert_eq!(early(thread(Planned, Some(9)), &[(3, PLANTS), RESOLVED]), []);
    assert_eq!(early(thread(Planned, Some(9)), &[(5, PLANTS), RESOLVED]), []);
    assert_eq!(early(thread(Planned, Some(9)), &[(5, "foreshadow V1 abandoned")]), []);
}

#[test]
fn without_a_reading_the_table_tells() {
    let ended = ThreadRow { ended_chapter: Some(ChapterNumber(5)), ..thread(Resolved, Some(9)) };
    assert_eq!(early(ended, &[])[0].bytes.start, "天黑了。".len());
}
