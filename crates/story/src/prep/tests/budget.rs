use fumai_text::{ChapterNumber, Phrase, count};

use super::support::{card, correction, ids, inputs, thread, written};
use crate::cast::Cast;
use crate::documents::corrections::CorrectionKind::{Plot, Prose};
use crate::documents::threads::Tier;
use crate::prep::BriefSection::{Corrections, Guides, Plan, Previous, Threads};
use crate::prep::{Brief, BriefGuide, BriefSection, Budget, Inputs};
use crate::replay::Thread;

fn crowded(cast: &Cast) -> Inputs<'_> {
    let detail = "细节：两人沿着暗河走了很久，一路数着石壁上的刻痕。\n".repeat(6);
    let mut inputs = inputs(cast, 42, &format!("核心事件：林夜夜探地宫，查问V6的下落。\n{detail}"));
    inputs.earlier = (37..42).map(|number| written(number, "林夜在城下等到天黑。门外有人敲了三下。")).collect();
    inputs.earlier.iter_mut().for_each(|own| own.reading.summary = format!("林夜在城下等了第{}夜。", own.number));
    inputs.corrections =
        vec![correction(41, Plot, "", "时间对不上"), correction(41, Prose, "", &"形容词太多，".repeat(8))];
    inputs.threads = vec![
        thread("V1", Some(40)),
        thread("V2", Some(44)),
        thread("V3", Some(90)),
        thread("V60", None),
        Thread { tier: Tier::Main, ..thread("V4", Some(90)) },
        Thread { last_touched: Some(ChapterNumber(37)), ..thread("V5", Some(91)) },
        thread("V6", None),
    ];
    inputs
}

fn within(total: u32) -> Brief {
    let cast = Cast::new(vec![card("林夜", &[], &[])]);
    Inputs { budget: Budget { total, threads: 80, ..Budget::default() }, ..crowded(&cast) }.brief(&[])
}

fn cuts(brief: &Brief) -> Vec<BriefSection> {
    brief.left_out.iter().map(|cut| cut.section).collect()
}

#[test]
fn a_brief_within_the_total_is_never_cut() {
    let whole = within(2000);
    assert!(whole.shares.iter().any(|part| part.used > part.share));
    assert_eq!((within(whole.tokens).markdown, cuts(&whole)), (whole.markdown, vec![]));
}

#[test]
fn cuts_come_in_order_and_stop_once_it_fits() {
    let mut brief = within(2000);
    let mut tighten = || {
        brief = within(brief.tokens - 1);
        assert!(!brief.over_budget && brief.tokens == count::tokens(&brief.markdown, 0.75), "{}", brief.markdown);
        brief.clone()
    };
    let first = tighten();
    assert_eq!((cuts(&first), first.corrections.len()), (vec![Corrections], 1));
    let second = tighten();
    assert!(cuts(&second) == [Corrections, Previous] && second.markdown.contains("门外有人敲了三下。"));
    let mut until =
        |section| std::iter::repeat_with(&mut tighten).find(|brief| cuts(brief).contains(&section)).unwrap();
    let third = until(Threads);
    assert_eq!(ids(&third), ["V1", "V2", "V4", "V5", "V6"]);
    assert!(third.markdown.contains("另有 2 条伏笔未列出") && third.markdown.contains("暗河"));
    let fourth = until(Plan);
    assert!(fourth.markdown.contains("夜探地宫") && !fourth.markdown.contains("暗河"));
    assert!(!cuts(&fourth).contains(&Previous), "the recap comes back when a later cut leaves room");
    let fifth = std::iter::repeat_with(tighten).find(|brief| brief.threads.len() < 5).unwrap();
    assert_eq!(ids(&fifth), ["V1", "V2", "V4", "V5"]);
}

#[test]
fn what_cannot_fit_is_delivered_with_its_cast_and_the_threads_share() {
    let brief = within(10);
    let threads = brief.shares.iter().find(|part| part.section == Threads).unwrap();
    assert!(brief.over_budget && brief.characters.len() == 1 && brief.corrections.is_empty());
    assert!(threads.used >= threads.share && brief.threads.len() < 5 && brief.markdown.contains("夜探地宫"));
}

#[test]
fn a_long_table_lists_only_the_threads_that_the_chapter_may_touch() {
    let cast = Cast::default();
    let mut inputs = inputs(&cast, 200, "夜探地宫，查问V3");
    let touched =
        |id: &str, tier, chapter| Thread { tier, last_touched: Some(ChapterNumber(chapter)), ..thread(id, None) };
    inputs.threads = (1..=12).map(|n| thread(&format!("W{n}"), Some(n + 10))).collect();
    inputs.threads.extend([thread("V1", Some(195)), thread("V2", Some(204)), thread("V3", None), thread("V4", None)]);
    inputs.threads.extend([touched("V5", Tier::Main, 180), touched("V6", Tier::Main, 20)]);
    inputs.threads.extend([touched("V7", Tier::Side, 199), touched("V8", Tier::Side, 199)]);
    inputs.earlier = vec![written(199, "林夜在城下等到天黑。")];
    inputs.earlier[0].reading.carry_forward = vec!["城门今夜不开（V8）".into()];
    let brief = inputs.brief(&[]);
    assert_eq!(ids(&brief), ["V1", "V2", "V5", "V3", "V7"]);
    assert!(brief.omitted_threads.len() == 15 && brief.markdown.contains("另有 15 条"), "{}", brief.markdown);
}

#[test]
fn the_points_handed_on_outlast_the_recaps() {
    let cast = Cast::default();
    let within = |total| {
        let mut inputs = inputs(&cast, 200, "夜探地宫");
        inputs.earlier = (197..200).map(|number| written(number, "天黑了。")).collect();
        for earlier in &mut inputs.earlier {
            earlier.reading.summary = format!("第{}夜。", earlier.number) + &"林夜在城下等到天黑。".repeat(9);
            earlier.reading.carry_forward = vec!["城门今夜不开".into()];
        }
        Inputs { budget: Budget { total, ..Budget::default() }, ..inputs }.brief(&[])
    };
    let brief = within(within(2000).tokens - 1).markdown;
    assert!(brief.contains("城门今夜不开") && brief.contains("第198夜") && !brief.contains("第197夜"), "{brief}");
}

#[test]
fn an_endless_core_event_loses_its_tail() {
    let cast = Cast::default();
    let brief = inputs(&cast, 9, &format!("核心事件：{}", "他又往下走了一层。".repeat(500))).brief(&[]);
    assert!(cuts(&brief) == [Plan] && (1950..=2000).contains(&brief.tokens), "{}", brief.tokens);
}

#[test]
fn threads_get_the_share_of_absent_corrections() {
    let shares: Vec<_> = inputs(&Cast::default(), 9, "夜探").brief(&[]).shares.iter().map(|part| part.share).collect();
    assert_eq!(shares, [600, 700, 400, 300]);
}

#[test]
fn long_guides_are_shortened_and_short_ones_kept() {
    let cast = Cast::default();
    let guide = |text: String| BriefGuide { label: Phrase::verbatim("文风"), text, excerpt: None };
    let guides = vec![guide("写给夜班的人看。".into()), guide("少用形容词。".repeat(900))];
    let brief = Inputs { guides, ..inputs(&cast, 1, "夜探地宫") }.brief(&[]);
    assert!(cuts(&brief) == [Guides] && !brief.over_budget && brief.markdown.contains("写给夜班的人看。"));
}
