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
    assert!(!second.markdown.contains("活跃人物"));
    let third = tighten();
    assert_eq!(ids(&third), ["V1", "V2", "V4", "V5", "V6"]);
    assert!(third.markdown.contains("另有 2 条伏笔未列出") && third.markdown.contains("暗河"));
    assert_eq!([cuts(&third), cuts(&tighten())], [vec![Corrections, Threads], vec![Corrections, Threads, Previous]]);
    let fourth = tighten();
    assert!(cuts(&fourth).contains(&Plan) && fourth.markdown.contains("夜探地宫") && !fourth.markdown.contains("暗河"));
    assert!(!cuts(&fourth).contains(&Previous) && cuts(&tighten()).contains(&Previous));
    assert_eq!(ids(&tighten()), ["V1", "V2", "V4", "V5"]);
}

#[test]
fn what_cannot_fit_is_delivered_with_its_cast_and_the_threads_share() {
    let brief = within(10);
    let threads = brief.shares.iter().find(|part| part.section == Threads).unwrap();
    assert!(brief.over_budget && brief.characters.len() == 1 && brief.corrections.is_empty());
    assert!(threads.used >= threads.share && brief.threads.len() < 5 && brief.markdown.contains("夜探地宫"));
}

#[test]
fn long_dead_threads_go_first_oldest_first_and_the_rest_follow_the_live_ones() {
    let cast = Cast::default();
    let mut inputs = inputs(&cast, 200, "夜探地宫");
    inputs.threads = (1..=120).map(|n| thread(&format!("W{n}"), Some(n + 10))).collect();
    let revived = Thread { last_touched: Some(ChapterNumber(195)), ..thread("V1", Some(5)) };
    inputs.threads.extend([revived, thread("V2", Some(204))]);
    inputs.earlier = vec![written(199, "林夜在城下等到天黑。")];
    inputs.earlier[0].reading.carry_forward = vec!["城门今夜不开".into()];
    let brief = inputs.brief(&[]);
    let (kept, omitted) = (ids(&brief), brief.threads_omitted as usize);
    assert_eq!((kept[0], kept[1], kept[2]), ("V1", "V2", &*format!("W{}", omitted + 1)));
    assert!(brief.markdown.contains("城门今夜不开"), "the recap outlasts them");
    assert_eq!((kept.len() + omitted, brief.omitted_threads.len()), (122, omitted));
    let threads = brief.shares.iter().find(|part| part.section == Threads).unwrap();
    assert!((threads.share..threads.share + 50).contains(&threads.used), "{threads:?}");
}

#[test]
fn the_recap_comes_back_when_a_later_cut_leaves_room() {
    let cast = Cast::default();
    let mut inputs = inputs(&cast, 200, "夜探地宫");
    inputs.threads = (1..=200).map(|n| thread(&format!("W{n}"), None)).collect();
    inputs.earlier = vec![written(199, "林夜在城下等到天黑。")];
    inputs.earlier[0].reading.carry_forward = vec!["城门今夜不开".into()];
    let brief = inputs.brief(&[]);
    assert!(cuts(&brief) == [Threads] && brief.markdown.contains("城门今夜不开"), "{}", brief.markdown);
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
