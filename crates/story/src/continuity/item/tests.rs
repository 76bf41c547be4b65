use crate::continuity::facts::trial::{Trial, assert_all};

const USE: &str = "赵虎拔出青霜剑。";
const GIFT: &str = "赵虎把青霜剑送给了周萤。";

#[test]
fn a_use_shows_how_the_thing_went() {
    let [slip] = &Trial::default().slips(&[GIFT, "天亮了。", &USE.repeat(2)])[..] else { panic!("one finding") };
    assert_eq!(slip.message.zh, "青霜剑在第1章已经给了别人，这里却又用上了");
    assert_eq!((slip.against.as_ref().unwrap().quote.as_str(), slip.bytes.clone()), (GIFT, 0..USE.len()));
}

#[test]
fn things_go_in_many_ways() {
    let losses = [
        "青霜剑断成了两截。",
        "赵虎的青霜剑被巨石压得稀烂。",
        "青霜剑发出一声哀鸣，寸寸碎裂。",
        "那人一掌震碎了赵虎手中的青霜剑。",
        "赵虎的青霜剑被人偷走了。",
        "周萤从赵虎手中夺走了青霜剑。",
        "赵虎解下青霜剑，郑重地交给了周萤。",
        "赵虎脚下一滑，青霜剑坠入了深渊。",
        "赵虎站在桥上。他把“青霜剑”扔进了河里。",
        "赵虎把青霜剑当掉了。",
        "赵虎的青霜剑被偷走了。",
        "赵虎手一滑。青霜剑掉进了暗河。",
        "赵虎交出了青霜剑。",
        "赵虎解下青霜剑。他一扬手，把它扔进了深潭。",
        "赵虎把青霜剑交了上去。",
        "赵虎把青霜剑落在了渡船上。",
        "赵虎把青霜剑沉进了护城河。",
        "赵虎把青霜剑送给了周萤。周萤接过青霜剑。",
    ];
    assert_all(true, &losses, |loss| Trial::default().fires(&[loss, USE]));
}

#[test]
fn what_only_sounds_like_a_loss_is_none() {
    let others = [
        "青霜剑斩断了铁链。",
        "赵虎挥动青霜剑，巨石碎成了齑粉。",
        "青霜剑险些断成两截。",
        "赵虎想把青霜剑送给周萤。",
        "赵虎梦见青霜剑断成了两截。",
        "周萤把青霜剑送给了赵虎。",
        "赵虎夺走了青霜剑。",
        "青霜剑的剑鞘碎了。",
        "赵虎的青霜剑没了光泽。",
        "赵虎把青霜剑交给周萤保管。",
        "赵虎把青霜剑扔到桌上。",
        "赵虎抡起青霜剑，把那扇门，打得粉碎。",
        "赵虎把青霜剑扔进了河里。赵虎又把青霜剑捞了回来。",
    ];
    assert_all(false, &others, |other| Trial::default().fires(&[other, USE]));
}

#[test]
fn only_the_loser_is_barred_unless_it_is_destroyed() {
    let uses = [
        "赵虎靠着青霜剑杀出重围。",
        "赵虎倒转青霜剑。",
        "赵虎一把抓起青霜剑。",
        "青霜剑在赵虎手中一抖。",
        "赵虎的青霜剑刺穿了狼腹。",
        "赵虎踏前一步。青霜剑划出一道弧光。",
        "赵虎低头看了一眼青霜剑。",
        "赵虎掂了掂青霜剑。",
        "赵虎拄着青霜剑站起来。",
        "赵虎手中的青霜剑嗡嗡作响。",
        "虎爷冷笑一声，青霜剑出鞘。",
        "赵虎站起来。他将青霜剑横在胸前。",
    ];
    assert_all(true, &uses, |used| Trial::default().fires(&[GIFT, used]));
    let others = [
        "周萤拔出青霜剑。",
        "赵虎想起了青霜剑。",
        "赵虎叹了口气。青霜剑陪了他十年。",
        "赵虎后退。王五冷笑，青霜剑划出一道弧光。",
        "赵虎伸手去拔青霜剑，却摸了个空。",
        "要是赵虎握着青霜剑，早就赢了。",
        "赵虎看着周萤手中的青霜剑。",
        "赵虎拿出一把仿制的青霜剑。",
        "周萤把青霜剑还给了赵虎。赵虎拔出青霜剑。",
    ];
    assert_all(false, &others, |other| Trial::default().fires(&[GIFT, other]));
    assert!(Trial::default().fires(&["青霜剑碎了。", "周萤拔出青霜剑。"]));
    assert!(!Trial::default().fires(&["青霜剑碎了。", "铁匠重铸了青霜剑。", USE]));
    assert!(!Trial::default().fires(&[GIFT, "赵虎取回了青霜剑。", USE]));
}

#[test]
fn a_second_pill_is_not_the_first() {
    let last = "赵虎服下了最后一枚回春丹。";
    assert!(Trial::default().fires(&[last, "赵虎取出回春丹。"]));
    assert!(!Trial::default().fires(&[last, "赵虎又取出一枚回春丹。"]));
    assert!(!Trial::default().fires(&["赵虎服下回春丹。", "赵虎取出回春丹。"]));
}

#[test]
fn records_name_things_that_prose_would_not() {
    let (removed, added) =
        ((1, "remove", "characters.赵虎.持有", "老伙计"), (2, "add", "characters.虎爷.持有", "老伙计"));
    let fires = |ops: &[_]| Trial::with_ops(ops).fires(&["甲。", "乙。", "赵虎举起老伙计。"]);
    assert!(fires(&[removed]) && !fires(&[removed, added]));
    assert!(fires(&[(1, "set", "items.老伙计.状态", "已毁")]));
    assert!(fires(&[(1, "set", "items.老伙计.持有者", "赵虎"), (2, "set", "items.老伙计.持有者", "周萤")]));
}

#[test]
fn a_thing_may_come_back_unnamed_in_the_next_sentence() {
    let fires = |then| Trial::default().fires(&["赵虎的青霜剑不见了。", then, USE]);
    assert!(!fires("青霜剑就在草垛底下。马夫瞧见，交给了赵虎。"));
    assert!(fires("青霜剑就在草垛底下。马夫瞧见，交给了周萤。"));
}
