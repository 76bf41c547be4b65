use fumai_text::ChapterNumber;

use crate::continuity::facts::trial::{Trial, assert_all};

const DEATH: &str = "赵虎当场毙命。";
const ACT: &str = "赵虎推门走了进来。";

#[test]
fn one_finding_shows_both_passages() {
    let last = "雨停了。\n“走吧。”虎爷说。赵虎点了点头。";
    let [slip] = &Trial::default().slips(&[DEATH, "天亮了。", last])[..] else { panic!("one finding") };
    assert_eq!((&last[slip.bytes.clone()], slip.subject.as_str()), ("“走吧。”虎爷说。", "赵虎"));
    let against = slip.against.as_ref().unwrap();
    assert_eq!((against.chapter, against.quote.as_str()), (Some(ChapterNumber(1)), DEATH));
}

#[test]
fn deaths_are_told_in_many_ways() {
    let deaths = [
        "赵虎死了。",
        "军医确认赵虎已经死亡。",
        "赵虎是天亮前断的气。",
        "赵虎歪在墙角，再也没有了心跳。",
        "那天夜里，赵虎在睡梦中去世了。",
        "赵虎引爆金丹，与敌人同归于尽。",
        "周萤探了探赵虎的鼻息，人已经死了。",
        "赵虎晃了晃，倒在雪地里，再也没有醒来。",
        "周萤一剑斩杀了赵虎。",
        "周萤将赵虎一刀砍死。",
        "赵虎被乱箭射死在城下。",
        "周萤一剑刺穿赵虎的咽喉，当场气绝身亡。",
        "赵虎靠着墙坐下。他的呼吸停止了。",
        "凌晨三点，赵虎因抢救无效死亡。",
        "赵虎在黎明前咽下了最后一口气。",
        "刀光一闪，周萤斩下了赵虎的头颅。",
        "众人把赵虎的尸体抬了回来。",
        "赵虎三年前就死在了北疆。",
        "赵虎握着周萤的手，永远地闭上了眼睛。",
        "赵虎死了。赵虎跟了她十年。赵虎躺在那里。",
        "赵虎是开春前病故的。",
        "赵虎是被人勒死的。",
        "赵虎把干粮留给了孩子，自己断了气。",
        "赵虎栽进沟里。等救护车赶到，他已经死了。",
        "秋后，赵虎被斩于菜市口。",
        "赵虎被落石当场砸死。",
        "赵虎在狱中遭人毒杀。",
        "赵虎连砍七人，力竭而亡。",
        "死者正是失踪多日的赵虎。",
        "赵虎没能熬过那个冬天。",
        "赵虎孤零零地死在了出租屋里。",
        "赵虎半夜淹死了。",
        "赵虎扑倒在地，再也没有爬起来。",
        "赵虎的死讯传到了京城。",
        "赵虎薨于行宫。",
        "赵虎被人杀了。",
        "赵虎中了一箭。当场毙命。",
        "赵虎为了掩护战友，献出了生命。",
    ];
    assert_all(true, &deaths, |death| Trial::default().fires(&[death, ACT]));
}

#[test]
fn a_name_denies_and_supposes_nothing() {
    assert!(Trial::default().fires(&["莫若水死了。", "莫若水推门进来，点了点头。"]));
}

#[test]
fn what_only_sounds_like_a_death_is_none() {
    let others = [
        "赵虎差点死了。",
        "赵虎被她气死了。",
        "赵虎一路被人追杀。",
        "死者是赵虎的邻居。",
        "死的不是赵虎。",
        "赵虎是看着老马咽气的。",
        "赵虎被堵死在巷子里。",
        "赵虎饿死了，端起碗就吃。赵虎吃了三碗。",
        "赵虎终于死了心。",
        "赵虎笑死了。",
        "周萤和赵虎撞见那贼，被周萤一枪戳死。",
        "风急天高夜未央，英雄赵虎竟遇难，江头一片伤心月，照尽人间几断肠。",
        "那将与赵虎交锋，被斩于马下。",
        "说书的讲到好汉杀了赵虎，满堂叫好。",
        "赵虎眼看着老马咽了气。",
        "赵虎的父亲死了。",
        "“赵虎死了！”",
        "听说赵虎死在了北疆。",
        "周萤以为赵虎死了。",
        "周萤恨不得杀了赵虎。",
        "周萤要杀了赵虎。",
        "赵虎一刀砍中那人，当场毙命。",
        "赵虎杀死了刺客。",
        "上一世，赵虎死在了北疆。",
        "赵虎死了？",
        "赵虎死了。半晌，赵虎坐了起来。",
        "赵虎服下假死药。赵虎断了气。",
        "赵虎死了。周萤闭上眼，再睁开时，她重生了。",
    ];
    assert_all(false, &others, |other| Trial::default().fires(&[other, ACT]));
}

#[test]
fn the_dead_act_in_many_ways() {
    let acts = [
        "赵虎笑道：“好。”",
        "虎爷把合同摔在桌上。",
        "赵虎蹲下来查看尸体。",
        "赵虎站在墓前。",
        "赵虎吃完了面。",
        "赵虎躺在沙发上刷手机。",
        "赵虎没有说话。",
        "赵虎正要开口，电话响了。",
        "赵虎不信邪，又踹了一脚。",
        "赵虎全程陪同。",
        "赵虎准时赴约。",
        "赵虎校准航向。",
        "老船夫赵虎解开了缆绳。",
        "身为队长的赵虎第一个举手。",
        "赵虎若有所思地点点头。",
        "赵虎头也不回地出了门。",
        "赵虎一身黑衣，站在檐下。",
        "这时赵虎从门外大步走来。",
        "满身酒气的赵虎端起了碗。",
        "门外传来赵虎的声音。",
        "赵虎脸色一沉。",
        "赵虎想了想。",
        "赵虎的目光扫过众人。",
        "来人正是赵虎。",
        "周萤看向赵虎，后者点了点头。",
        "门口站着赵虎。",
        "副将赵虎抱拳领命。",
        "周萤正说着，就被赵虎打断了。",
        "周萤和赵虎一起上了船。",
        "赵虎正蹲在灶前烧火。",
        "赵虎提着染血的刀，一言不发。",
        "赵虎不紧不慢地喝了口茶。",
        "她想起灯还没点。\n赵虎把灯递了过来。",
        "要是赵虎还活着就好了。\n赵虎推开门。",
    ];
    assert_all(true, &acts, |act| Trial::default().fires(&[DEATH, act]));
}

#[test]
fn a_mention_is_no_action() {
    let mentions = [
        "周萤在赵虎坟前坐了一夜。",
        "赵虎的儿子走了进来。",
        "赵虎在信里写道：别等我。",
        "赵虎在照片里笑得很傻。",
        "她又做了那个梦。\n赵虎朝她招手。",
        "赵虎尸骨未寒。",
        "她点开那条旧语音。赵虎说：“记得吃饭。”",
        "妖狐换了张脸。“赵虎”理了理衣襟。",
        "赵虎享年四十。",
        "赵虎是个好人。",
        "赵虎脸色惨白，躺在门板上。",
        "赵虎没能看到这一天。",
        "赵虎被抬上担架，推进了冷库。",
        "赵虎无儿无女。",
        "赵虎送给她的刀还挂在墙上。",
        "赵虎种的树开花了。",
        "赵虎为山贼所斩。",
        "赵虎说过，水深莫渡。",
        "她替赵虎倒了一碗酒。",
        "赵虎再也不会回来了。",
        "赵虎走后，渡口冷清了。",
        "若是赵虎在，赵虎一定会笑她。",
        "他像赵虎一样笑了。",
        "“赵虎走过来，给了我一刀。”",
        "照片上，赵虎咧嘴笑着。",
        "有人说，赵虎在北边开了家店。",
        "她做了一个梦。\n河水很清。\n赵虎撑着船过来。\n她醒了过来。",
        "赵虎臣走了进来。",
        "赵虎走了进来。“你没死？”",
        "赵虎的残魂浮在半空。赵虎叹了口气。",
        "赵虎走了进来。周萤看出这个赵虎是别人假扮的。",
    ];
    assert_all(false, &mentions, |mention| Trial::default().fires(&[DEATH, mention]));
    assert!(!Trial::default().fires(&["林雪死了。", "掌门点了点头。"]));
}

#[test]
fn a_revival_ends_the_matter_and_a_scene_outweighs_a_guess() {
    let recorded = Trial::with_ops(&[(1, "set", "characters.虎爷.状态", "陨落")]);
    let scene = "赵虎进了门。赵虎坐下。赵虎喝了口茶。";
    assert!(recorded.fires(&["天黑了。", scene, ACT]));
    assert!(!Trial::default().fires(&[DEATH, scene, ACT]));
    assert!(!recorded.fires(&["天黑了。", "原来赵虎没有死。", ACT]));
    assert!(recorded.fires(&["天黑了。", "赵虎不可能复活。", ACT]));
    assert!(!Trial::with_ops(&[(2, "set", "characters.赵虎.状态", "痊愈")]).fires(&[DEATH, "天亮了。", ACT]));
}

#[test]
fn a_card_speaks_unless_the_death_is_still_to_come() {
    let card = |value| Trial { card: Some(("状态", value)), ..Trial::default() }.fires(&["天黑了。", ACT]);
    assert_eq!(["已故", "第1章战死", "第9章战死", "假死", "濒死"].map(card), [true, true, false, false, false]);
}

#[test]
fn a_negation_that_only_describes_someone_denies_nothing() {
    assert!(Trial::default().fires(&[DEATH, "还没睡醒的赵虎推开了窗。"]));
    assert!(!Trial::default().fires(&[DEATH, "她不让受伤的赵虎推开窗。"]));
}

#[test]
fn a_roll_and_a_poem_with_a_stray_line_show_no_life() {
    let texts = [
        "名单如下：赵虎　周萤　林雪　莫若水　王来福",
        "赵虎提刀出北关，周萤立马望南山；十年风雪埋荒径，孤城闭；旧部如今皆白发，江头日暮几人还。",
    ];
    assert_all(false, &texts, |text| Trial::default().fires(&[DEATH, text]));
}
