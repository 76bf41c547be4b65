use crate::prep::DropOffRisk::{High, Low, Medium};
use crate::prep::{DraftText, DropOff, DropOffRisk, drop_offs};

const STILL: &str = "廊下摆着一排陶缸，缸沿生了青苔。";
const TALK: &str = "“米还剩半缸。”“那就再等两天。”";

fn risks(points: &[DropOff]) -> Vec<DropOffRisk> {
    points.iter().map(|point| point.risk).collect()
}

fn on_text(prose: &str, finished: bool) -> Vec<DropOff> {
    drop_offs(None, Some(DraftText { body: prose, prose, prose_start: 0, finished }), 2500)
}

#[test]
fn the_points_follow_the_target_length() {
    let places: Vec<_> = drop_offs(Some("修炼"), None, 2500).iter().map(|point| (point.from, point.to)).collect();
    assert_eq!(places, [(50, 100), (300, 300), (800, 1000), (1400, 1600), (2400, 2500)]);
    assert_eq!(drop_offs(None, None, 2500), []);
}

#[test]
fn a_plan_is_judged_where_each_point_would_fall() {
    let plan = "- 描写小镇的清晨\n- 掌柜上门讨债\n- 两人去码头\n- 在船上过夜\n- 钩子：舱底传来的声音是谁？";
    let points = drop_offs(Some(plan), None, 2500);
    assert_eq!(risks(&points), [High, High, Low, Medium, Low]);
    assert!(points[0].suggestion.zh.contains("写景"));
    assert_eq!(points[2].evidence.as_deref(), Some("掌柜上门讨债"));
    let fields = drop_offs(Some("核心事件：去码头\n冲突：船家要双倍价钱\n钩子：无"), None, 2500);
    assert_eq!(risks(&fields), [Medium, Medium, Low, Low, High]);
}

#[test]
fn still_text_is_a_risk_at_every_point() {
    let prose = format!("晨光落在群山之间。{}他吹灯睡下了。", STILL.repeat(155));
    assert_eq!(risks(&on_text(&prose, false)), [High; 5]);
}

#[test]
fn talk_without_events_is_a_middling_risk() {
    assert_eq!(risks(&on_text(&TALK.repeat(150), false)), [Medium; 5]);
}

#[test]
fn lively_text_is_not() {
    let prose = format!("井里多了一具尸体。{}门外是谁？", format!("{}差役拦住了他。", STILL.repeat(5)).repeat(28));
    assert_eq!(risks(&on_text(&prose, false)), [Low; 5]);
}

#[test]
fn a_long_first_sentence_is_named() {
    let points = on_text(&format!("{}井里多了一具尸体。", "他走过一条街，".repeat(4)), true);
    assert!(points[0].risk == Medium && points[0].suggestion.zh.contains("37字"), "{points:?}");
}

#[test]
fn points_that_the_text_has_not_reached_stay_on_the_plan() {
    let prose = STILL.repeat(25);
    let draft = DraftText { body: &prose, prose: &prose, prose_start: 0, finished: false };
    let on_text =
        |draft| drop_offs(Some("修炼"), Some(draft), 2500).iter().filter(|point| point.span.is_some()).count();
    assert_eq!((on_text(draft), on_text(DraftText { finished: true, ..draft })), (2, 5));
}

#[test]
fn spans_count_utf16_units_from_the_start_of_the_body() {
    let body = "𠮷\n𠮷家的井里有人。门外是谁？";
    let points = drop_offs(None, Some(DraftText { body, prose: &body[5..], prose_start: 5, finished: true }), 2500);
    let span = |at: usize| points[at].span.map(|span| (span.from, span.to));
    assert_eq!((span(0), span(4)), (Some((3, 12)), Some((12, 17))));
}
