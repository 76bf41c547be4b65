use crate::continuity::facts::trial::{Trial, assert_all};

const RISE: &str = "赵虎终于突破到了金丹中期。";
const FALL: &str = "赵虎如今只是筑基后期。";

#[test]
fn a_fall_names_both_ranks_and_shows_both_passages() {
    let [slip] = &Trial::default().slips(&[RISE, "天亮了。", &FALL.repeat(2)])[..] else { panic!("one finding") };
    assert_eq!(slip.message.zh, "赵虎在第1章已是金丹中期，这里成了筑基后期，中间没有交代缘故");
    assert_eq!((slip.against.as_ref().unwrap().quote.as_str(), slip.bytes.clone()), (RISE, 0..FALL.len()));
}

#[test]
fn a_rank_is_stated_in_many_ways() {
    let falls = [
        "赵虎的修为停留在金丹初期。",
        "以赵虎筑基期的修为，自然挡不住。",
        "炼气三层的赵虎走在最前面。",
        "身为筑基修士，赵虎不怕冷。",
        "赵虎盘膝坐下，一举突破到筑基圆满。",
        "虎爷叹了口气。他不过是个练气九层的修士。",
        "赵虎运转筑基初期的灵力。",
        "赵虎还是个筑基期的小道士。",
        "赵虎拼尽筑基后期的全部修为。",
        "赵虎将筑基圆满的真元灌入剑中。",
        "赵虎目前才筑基中期。",
        "身为筑基修士的赵虎翻不过那堵墙。",
        "赵虎苦熬三月，总算练到了筑基后期。",
        "赵虎从炼气九层突破到了筑基初期。",
        "轮到赵虎登台。他如今是筑基中期。",
        "【姓名：赵虎】\n【境界：炼气三层】",
        "“赵虎，炼气七层！”执事喊道。",
        "赵虎卡在筑基初期已经三年了。",
        "赵虎全力出手。筑基后期的法力倾泻而出。",
        "赵虎从未受伤，修为却一直是筑基初期。",
        "赵虎大喜，他头一回突破到筑基期了。",
        "赵虎尚未筑基，不能御剑。",
        "赵虎距离金丹还有一步之遥。",
        "赵虎这个炼气期的小修士哪里挡得住。",
    ];
    assert_all(true, &falls, |fall| Trial::default().fires(&[RISE, fall]));
}

#[test]
fn a_cause_a_memory_or_someone_else_is_no_fall() {
    let others = [
        "赵虎已是金丹修士。",
        "赵虎将修为压制到筑基初期。",
        "赵虎中了毒。\n天亮了。\n赵虎如今只是筑基后期。",
        "表面上，赵虎只是炼气三层。",
        "当年赵虎只是炼气三层。",
        "赵虎的弟子只是炼气三层。",
        "赵虎看了一眼，只是筑基初期。",
        "赵虎击败了筑基后期的对手。",
        "赵虎买了一枚筑基丹。",
        "赵虎感到一股筑基期的灵力。",
        "赵虎有一个筑基期的徒弟。",
        "赵虎硬接了筑基后期的真元。",
        "那年赵虎突破到了筑基初期。",
        "“赵虎只是筑基初期。”",
        "赵虎早已不是筑基修士。",
        "赵虎是三品炼丹师。",
        "赵虎是筑基修士的克星。",
        "赵虎笑了。王五的修为是筑基初期。",
        "赵虎收了个徒弟。他才炼气三层。",
        "赵虎的实力远超筑基后期。",
        "赵虎走进坊市，摊主是个筑基修士。",
        "新赛季段位重置。赵虎回到了筑基期。",
        "赵虎正在冲击金丹后期。",
        "赵虎踢飞一个筑基修士。",
        "赵虎踢飞的是筑基修士。",
        "赵虎助徒弟突破到筑基初期。",
    ];
    assert_all(false, &others, |other| Trial::default().fires(&[RISE, other]));
    assert!(!Trial::default().fires(&[RISE, "赵虎的修为被封印了。", FALL]));
    assert!(Trial::default().fires(&["三十岁那年，赵虎晋入金丹。", FALL]));
    assert!(Trial::default().fires(&["赵虎冲开了瓶颈。金丹初期！", FALL]));
    assert!(!Trial::default().fires(&["赵虎当年曾晋入金丹。", FALL]));
    assert!(Trial::default().fires(&[RISE, "周萤的修为被封印了。", FALL]));
}

#[test]
fn levels_count_each_in_their_own_way() {
    let falls = |pair: &'static str| {
        let (was, now) = pair.split_once(' ').unwrap();
        Trial::with_ops(&[(1, "set", "characters.赵虎.修为", was), (2, "set", "characters.虎爷.修为", now)])
            .fires(&["甲。", "乙。"])
    };
    let lower =
        ["炼气九层 练气三层", "五品 七品", "Lv.12 9级", "A级 C级", "三阶后期 三阶初期", "筑基圆满 筑基二层", "30 12"];
    assert_eq!(lower.map(falls), [true; 7]);
    let not_lower =
        ["七品 五品", "金丹后期 金丹", "金丹 上尉", "半步金丹 筑基圆满", "金丹 筑基（重伤跌落）", "大乘 渡劫"];
    assert_eq!(not_lower.map(falls), [false; 6]);
}

#[test]
fn the_books_own_ladders_have_the_last_word() {
    let fires = |world, chapters: [&str; 2]| Trial { world, ..Trial::default() }.fires(&chapters);
    assert!(fires("境界：听潮 → 观海", ["赵虎踏入了观海境。", "赵虎仍是听潮境。"]));
    assert!(!fires("境界：金丹 → 筑基", [RISE, FALL]));
    assert!(!fires("品级：一品 → 二品 → 九品", ["赵虎已是三品。", "赵虎已是六品。"]));
}

#[test]
fn a_card_speaks_unless_the_book_has_yet_to_get_there() {
    let card = Trial { card: Some(("修为", "金丹中期")), ..Trial::default() };
    assert!(card.fires(&[FALL]));
    assert!(!card.fires(&[&format!("{FALL}{RISE}")]));
}

#[test]
fn a_plain_report_in_speech_is_a_statement() {
    let fires = |text: &str| Trial::default().fires(&[RISE, text]);
    let reports = ["周萤说：“赵虎眼下是筑基后期。”", "赵虎拱手道：“晚辈如今是筑基后期。”", "“我才筑基后期。”赵虎说。"];
    assert_all(true, &reports, fires);
    let others = [
        "周萤对赵虎说：“我才筑基后期。”",
        "周萤说：“听说，赵虎如今才筑基后期。”",
        "赵虎说：“那年，我才筑基后期。”",
        "赵虎撒了个谎：“我才筑基后期。”",
        "周萤问：“赵虎如今是筑基后期？”",
    ];
    assert_all(false, &others, fires);
}

#[test]
fn a_rank_may_take_shape_or_be_called_ones_own() {
    assert!(Trial::default().fires(&["赵虎浑身一震，元婴初成。", FALL]));
    assert!(Trial::default().fires(&[RISE, "赵虎很嫌弃自己的筑基修为。"]));
}
