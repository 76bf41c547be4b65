use super::*;
use crate::cast::tests::cast;

const PASSAGE: &str = "渡口的雾到晌午还没有散，船家蹲在跳板上补一张破网。对岸隐约传来几声狗叫，随后便是长久的安静。他把包袱换到左肩，沿着湿滑的石阶一级一级往下走，鞋底沾满了青苔。";
const REWORDED: &str = "渡口的雾到中午还没散，老船家蹲在跳板上补着一张破网。对岸远远传来几声狗叫，接着便是长久的安静。她把包袱换到右肩，顺着湿滑的石阶一级一级往下走，鞋底全是青苔。";

fn amid(seed: usize, text: &str) -> String {
    format!("{}{text}\n{}", filler(seed, 20), filler(seed + 5000, 20))
}

fn repeated(earlier: &[String], prose: &str) -> Vec<Slip> {
    Trial { earlier, ..Trial::default() }.slips(SlipRule::Repeat, prose)
}

#[test]
fn only_passages_that_do_not_differ_are_called_word_for_word() {
    let is_exact =
        |earlier: &str, later: &str| repeated(&[amid(1, earlier)], &amid(2, later))[0].message.zh.contains("一字不差");
    assert!(is_exact(PASSAGE, PASSAGE));
    assert!(!is_exact(PASSAGE, &PASSAGE.replace("渡口", "山间")));
    assert!(!is_exact(PASSAGE, &PASSAGE.replace("青苔", "黄泥")));
    assert!(!is_exact(&PASSAGE.replace("几声", "3声"), &PASSAGE.replace("几声", "5声")));
}

#[test]
fn a_passage_is_found_at_any_distance_even_reworded() {
    for (distance, copy) in [(1, PASSAGE), (50, REWORDED), (500, PASSAGE), (500, REWORDED)] {
        let earlier: Vec<_> = (0..distance).map(|at| amid(at + distance, if at == 0 { PASSAGE } else { "" })).collect();
        let prose = amid(2000, copy);
        let [slip] = &repeated(&earlier, &prose)[..] else { panic!("{distance}: {copy}") };
        let against = slip.against.as_ref().unwrap();
        assert_eq!(
            (&prose[slip.bytes.clone()], against.chapter, &*against.quote),
            (copy, Some(ChapterNumber(1)), PASSAGE)
        );
    }
}

#[test]
fn what_is_repeated_on_purpose_is_left_alone() {
    let verse = "江上秋风吹客衣，芦花深处钓船归。十年不到渡头路，白鹭依然绕岸飞。山色有无烟雨外，钟声远近暮云微。";
    let panel = "【宿主当前境界为炼气三层】\n【剩余寿元四十七年零三个月】\n【今日任务是挑满后山的水缸】\n【完成之后奖励下品灵石两块】";
    let couplets = "风卷残旗，漠漠黄沙遮日；鼓催疲马，萧萧白草连天。营门半掩无人守，灶冷。远戍的角声一阵紧似一阵，催得满川的雁都飞了。";
    let roll = "当下点起的头领乃是赵甲，钱乙，孙丙，李丁，周小戊，吴己，郑庚，王小辛，冯壬，陈癸，褚子，一齐披挂停当下山去了。";
    for (first, again) in [
        (couplets.to_owned(), couplets.to_owned()),
        (roll.to_owned(), roll.to_owned()),
        (PASSAGE.to_owned(), format!("他又想起那一天。\n{PASSAGE}")),
        (PASSAGE.to_owned(), format!("信上写着：\n{PASSAGE}")),
        (format!("“{PASSAGE}”"), format!("“{PASSAGE}”")),
        (verse.to_owned(), verse.to_owned()),
        (panel.to_owned(), panel.to_owned()),
        (PASSAGE.to_owned(), format!("1. {PASSAGE}")),
    ] {
        assert_eq!(repeated(&[amid(1, &first)], &amid(2, &again)), [], "{again}");
    }
    assert_eq!(repeated(&[1, 2, 3].map(|seed| amid(seed, PASSAGE)), &amid(4, PASSAGE)), []);
    assert_eq!(repeated(&[filler(1, 40) + PASSAGE], &format!("{PASSAGE}\n{}", filler(2, 40))), []);
}

#[test]
fn a_memory_or_a_letter_earlier_in_the_scene_excuses_nothing() {
    let prose = amid(2, &format!("他想起去年的那封信。信上写着几行字。\n天色暗了。\n{PASSAGE}"));
    assert_eq!(repeated(&[amid(1, PASSAGE)], &prose).len(), 1);
}

#[test]
fn a_chapter_that_is_all_copied_is_one_short_finding() {
    let slips = repeated(&vec![filler(1, 150); 40], &filler(1, 150));
    assert!(matches!(&slips[..], [slip] if slip.bytes.len() < 600), "{slips:?}");
}

fn pet(earlier: &str, here: &str) -> Option<String> {
    let chapters: Vec<_> = (0..10).map(|seed| amid(seed, earlier)).collect();
    let trial = Trial { earlier: &chapters, cards: cards(&[&["林不疑"]]), ..Trial::default() };
    trial.subjects(SlipRule::PetPhrase, &amid(99, here)).pop()
}

#[test]
fn a_habit_is_reported_where_it_crowds_a_chapter() {
    let crowded = "林不疑眉梢轻轻一挑。掌柜眉梢轻轻一挑，没接话。她眉梢轻轻一挑。";
    assert_eq!(pet("他眉梢轻轻一挑。", crowded).as_deref(), Some("眉梢轻轻一挑"));
    assert_eq!(pet("", crowded), None);
    assert_eq!(pet("他眉梢轻轻一挑。", "她眉梢轻轻一挑。"), None);
}

#[test]
fn edits_at_even_steps_hide_no_repeat_and_a_short_chapter_has_no_recap() {
    let source: String = filler(7, 6).chars().filter(|c| c.is_alphabetic()).collect();
    for phase in 0..10 {
        let edited: String =
            source.chars().enumerate().map(|(at, c)| if at % 10 == phase { '改' } else { c }).collect();
        assert_eq!(repeated(&[amid(1, &source)], &amid(2, &edited)).len(), 1, "{phase}");
    }
    assert_eq!(repeated(&[PASSAGE.to_owned()], PASSAGE).len(), 1);
}

#[test]
fn names_terms_speech_and_plain_words_are_no_pet_phrases() {
    for text in [
        "林不疑走了。",
        "他的玄天无心诀。",
        "筑基后期修士。",
        "眉心那缕神念。",
        "淡青色的雾。",
        "“真是岂有此理不像话！”",
        "他点了点头。",
        "也不知道是。",
        "【心境微微提升】",
    ] {
        assert_eq!(pet(&text.repeat(5), &text.repeat(5)), None, "{text}");
    }
}

#[test]
fn the_book_lists_its_pet_phrases() {
    let chapters: Vec<_> =
        (1..=6).map(|n| (ChapterNumber(n), amid(n as usize, "他深吸一口气。她深吸一口气，走了。"))).collect();
    let [listed] = &pet_phrases(&chapters, &cast(&[]))[..] else { panic!() };
    assert_eq!((&*listed.phrase, listed.uses, listed.chapters, listed.chapter.0), ("深吸一口气", 12, 6, 6));
}
