mod labelled;

use proptest::prelude::*;

use super::*;
use crate::cast::tests::cast;
use crate::reading::{Opening, PayoffKind, Standing, Strength};

fn guess(prose: &str) -> Guess {
    let line = |id: &str, members: [&str; 2]| Storyline {
        id: id.into(),
        members: members.map(String::from).to_vec(),
        ..Storyline::default()
    };
    let cast = cast(&[&["周萤", "阿萤"], &["何三更", "老何"], &["林雪"]]);
    read(prose, &cast, &[line("river", ["周萤", "何三更"]), line("city", ["林雪", "盐运司"])])
}

#[test]
fn the_ending_ranks_the_hooks() {
    for (ending, kind) in [
        ("追兵已经包围了渡口，刀尖抵住她的咽喉。", HookKind::Crisis),
        ("船上明明只有两个人，水里却多了一个倒影。那是谁？", HookKind::Mystery),
        ("她的眼泪落下来，说再也不等他了。", HookKind::Emotion),
        ("“救他，还是保船？”", HookKind::Choice),
        ("三日后秘境开启，她已经迫不及待。", HookKind::Desire),
    ] {
        let guess = guess(&format!("周萤把船撑到对岸。\n{ending}"));
        let hook = guess.reading.hook.unwrap();
        assert_eq!((hook.kind, guess.hook_order[0], guess.hook_order.len()), (kind, kind, 5), "{ending}");
        assert!(hook.citation.quote.ends_with(ending) && hook.strength >= Strength::Medium, "{ending}");
    }
}

#[test]
fn a_quiet_ending_is_no_hook_whatever_came_long_before() {
    let prose = format!("杀手突然扑来。\n{}\n四下并无危险，她吹了灯，睡下了。", "她补了一会儿网。".repeat(50));
    let guess = guess(&prose);
    assert_eq!((guess.reading.hook, guess.ending.as_str()), (None, "四下并无危险，她吹了灯，睡下了。"));
}

#[test]
fn a_scene_that_stops_has_no_hook_and_one_that_winds_down_a_weak_one() {
    let strength = |prose| guess(prose).reading.hook.map(|hook| hook.strength);
    assert_eq!(strength("老何点点头，接过竹篙，说道："), None);
    assert_eq!(strength("窗外月色正好。\n路还很长。"), Some(Strength::Weak));
}

#[test]
fn a_sign_off_is_not_the_ending() {
    assert_eq!(guess("忽见一个黑影立在船头，不知是谁。且听下回分解。\n***").ending, "忽见一个黑影立在船头，不知是谁。");
}

#[test]
fn openings() {
    for (prose, opening) in [
        ("“几更了？”周萤问。", Opening::Dialogue),
        ("“跪下！”", Opening::Conflict),
        ("周萤抓起竹篙，跳上船。", Opening::Action),
        ("月色很淡，河上起了雾。", Opening::Atmosphere),
        ("渡口凭空多了一条船。", Opening::Mystery),
    ] {
        assert_eq!(guess(prose).reading.opening, Some(opening), "{prose}");
    }
}

#[test]
fn a_name_is_no_weather() {
    let opening = |prose| guess(prose).reading.opening;
    assert_eq!(["林雪在补网。", "大雪下了一夜。"].map(opening), [Some(Opening::Action), Some(Opening::Atmosphere)]);
}

#[test]
fn payoffs_come_with_their_sentences() {
    let payoffs = guess("天亮了。周萤终于学会了听水。老何对她刮目相看。").reading.micropayoffs;
    let found: Vec<_> = payoffs.iter().map(|payoff| (payoff.kind, payoff.citation.quote.as_str())).collect();
    assert_eq!(found, [(PayoffKind::Ability, "周萤终于学会了听水。"), (PayoffKind::Recognition, "老何对她刮目相看。")]);
}

#[test]
fn the_likeliest_payoff_comes_first_and_a_short_one_takes_the_next_line() {
    let payoffs = guess("岸上响起一片掌声。\n终于突破了！\n炼气三层。").reading.micropayoffs;
    let quotes: Vec<_> = payoffs.iter().map(|payoff| payoff.citation.quote.as_str()).collect();
    assert_eq!(quotes, ["终于突破了！\n炼气三层。", "岸上响起一片掌声。"]);
}

#[test]
fn what_did_not_happen_is_no_payoff() {
    for prose in [
        "周萤到底还是没能突破。",
        "如果拿到那笔钱，她就去修船。",
        "“你真的学会听水了？”",
        "他们在找案子的突破口。",
        "她把船停回原来的地方。",
        "周萤见过这条船。",
    ] {
        assert_eq!(guess(prose).reading.micropayoffs, [], "{prose}");
    }
}

#[test]
fn narration_changes_no_state_and_makes_no_summary() {
    let reading = guess("周萤来到白鹭镇。老何当场身亡。").reading;
    assert!(reading.ops.is_empty() && reading.summary.is_empty());
}

#[test]
fn the_storyline_is_that_of_the_members_on_stage() {
    let line = |prose| guess(prose).reading.storyline_id;
    assert_eq!(["阿萤和老何说起林雪。", "盐运司里，林雪想起周萤。", "下雨了。"].map(line), ["river", "city", "river"]);
}

#[test]
fn an_empty_chapter_has_nothing_to_observe() {
    assert_eq!(guess(" \n……\n").reading, Reading::by(Reader::BuiltIn));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_guesses_that_quote_it(
        prose in "(周萤|老何|来到|突破|得到|杀了|死了|一枚|的|了|筑基|镇|珠|铜铃|𠮷|[“”「」\"，。？*a \r\n]){0,400}",
    ) {
        let reading = guess(&prose).reading;
        for citation in reading.citations() {
            prop_assert!(!citation.quote.is_empty() && prose.contains(&citation.quote));
            prop_assert_eq!(citation.standing, Standing::Guess);
        }
    }
}
