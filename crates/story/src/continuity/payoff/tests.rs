use super::*;
use crate::continuity::facts::Lore;
use crate::continuity::facts::trial::op;
use ThreadStatus::{Planned, Planted, Resolved};

const QUOTE: &str = "灯亮了。";

fn row(status: ThreadStatus, planted: Option<u32>) -> ThreadRow {
    let (id, content) = ("V1".into(), "铜灯底座刻着生辰".into());
    ThreadRow { id, content, status, planted_chapter: planted.map(ChapterNumber), ..ThreadRow::default() }
}

/// Of chapter 5, whose reading does these things to the thread.
fn slips(row: ThreadRow, recorded_in: Option<u32>, prose: &str, events: &[&str]) -> Vec<Slip> {
    let (cast, rows) = (Cast::default(), [row]);
    let ops: Vec<_> = events.iter().map(|event| op("foreshadow", "V1", event, QUOTE)).collect();
    let planted =
        |chapter| ThreadEvent { chapter: ChapterNumber(chapter), thread: "V1".into(), status: Planted, pending: false };
    let staged = Lore::new(&cast, "", &[]).stage(ChapterNumber(5), prose, &ops);
    let plantings = Plantings::new(&cast, &rows, recorded_in.map(planted).as_slice(), ChapterNumber(5));
    plantings.slips(&staged, |_, _| recorded_in.map(|_| "灯底有字。".into()))
}

#[test]
fn an_early_payoff_shows_the_planting() {
    let [slip] = &slips(row(Planned, None), Some(9), QUOTE, &["resolved"])[..] else { panic!("one finding") };
    assert_eq!(slip.message.zh, "伏笔“铜灯底座刻着生辰”到第9章才埋下，这里却已经回收了");
    assert_eq!(slip.against, Some(Witness { chapter: Some(ChapterNumber(9)), quote: "灯底有字。".into() }));
    assert_eq!(slips(row(Planted, Some(9)), None, QUOTE, &["advanced"]).len(), 1);
    assert_eq!(slips(row(Planned, None), None, QUOTE, &["resolved"]).len(), 1);
}

#[test]
fn a_thread_planted_in_time_is_in_order() {
    assert_eq!(slips(row(Planted, Some(2)), None, QUOTE, &["resolved"]), []);
    assert_eq!(slips(row(Planted, None), None, QUOTE, &["resolved"]), []);
    assert_eq!(slips(row(Planned, Some(9)), Some(3), QUOTE, &["resolved"]), []);
    assert_eq!(slips(row(Planned, Some(9)), None, QUOTE, &["planted", "resolved"]), []);
    assert_eq!(slips(row(Planned, Some(9)), None, QUOTE, &["abandoned"]), []);
}

#[test]
fn without_a_reading_the_table_or_the_prose_tells() {
    let prose = "天黑了。她翻过铜灯。雨停了。";
    let ended = ThreadRow { ended_chapter: Some(ChapterNumber(5)), ..row(Resolved, Some(9)) };
    assert_eq!(&prose[slips(ended, None, prose, &[])[0].bytes.clone()], "她翻过铜灯。");
    let told = |prose| slips(row(Planted, Some(9)), None, prose, &[]).len();
    assert_eq!(
        ["原来铜灯底座刻的是她的生辰。", "原来铜灯没油了。", "她梦见，原来铜灯底座刻着生辰。"].map(told),
        [1, 0, 0]
    );
}
