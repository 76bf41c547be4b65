use fumai_text::ChapterNumber;

use crate::prep::ForecastFactor::{FlatHook, NewWorld, NoConflict, SuspenseHook, VagueEvent};
use crate::prep::{Forecast, ForecastFactor, ForecastFlips, forecast};

const FULL: &str = "核心事件：林夜潜入地宫取回玉简。\n冲突：守卫封住了唯一的出口。\n他从壁画得知灵脉的来历。\n钩子：棺中躺着的竟是他自己。";

fn at(chapter: u32, plan: &str) -> Forecast {
    forecast(ChapterNumber(chapter), Some(plan), &ForecastFlips::new())
}

fn applying(forecast: &Forecast) -> Vec<ForecastFactor> {
    forecast.factors.iter().filter(|reading| reading.applies).map(|reading| reading.factor).collect()
}

#[test]
fn a_reversal_and_new_lore_give_92_at_chapter_42() {
    let forecast = at(42, FULL);
    assert_eq!((forecast.percent, applying(&forecast)), (Some(92), vec![SuspenseHook, NewWorld]));
    let evidence: Vec<_> = forecast.factors[3..].iter().filter_map(|reading| reading.evidence.as_deref()).collect();
    assert_eq!(evidence, ["棺中躺着的竟是他自己。", "他从壁画得知灵脉的来历。"]);
    assert_eq!(forecast.advice, None);
}

#[test]
fn a_one_word_plan_gives_28_at_chapter_2() {
    let forecast = at(2, "修炼");
    assert_eq!((forecast.percent, applying(&forecast)), (Some(28), vec![VagueEvent, NoConflict, FlatHook]));
    assert!(forecast.advice.is_some());
}

#[test]
fn the_base_rises_with_the_chapter() {
    assert_eq!([1, 2, 3, 4, 10, 11].map(|chapter| at(chapter, FULL).base), [40, 55, 55, 70, 70, 80]);
}

#[test]
fn chapter_1_is_never_told_to_replan() {
    assert_eq!((at(1, FULL).percent, at(1, "修炼").advice), (Some(46), None));
}

#[test]
fn no_plan_gives_no_percentage() {
    let forecast = forecast(ChapterNumber(9), None, &ForecastFlips::new());
    assert_eq!((forecast.percent, forecast.factors.len()), (None, 0));
}

#[test]
fn the_author_can_flip_a_factor() {
    let flipped =
        |flips: &[(ForecastFactor, bool)]| forecast(ChapterNumber(2), Some("修炼"), &flips.iter().copied().collect());
    let with_conflict = flipped(&[(NoConflict, false)]);
    assert_eq!((with_conflict.percent, with_conflict.factors[1].flipped), (Some(35), true));
    assert_eq!(applying(&flipped(&[(SuspenseHook, true)])), [VagueEvent, NoConflict, SuspenseHook]);
}

#[test]
fn a_plan_reads_alike_in_every_layout() {
    for plan in [
        "核心事件：沈棠当众退还聘礼。冲突：族长要她跪祠堂；钩子：箱底的信是谁放的？",
        "- **目标**: 沈棠当众退还聘礼\r\n- **阻力**: 族长要她跪祠堂\r\n- **钩子**: 箱底的信是谁放的？\r\n- **字数**: 3000",
        "| 项 | 值 |\n|---|---|\n| 核心事件 | 沈棠当众退还聘礼 |\n| 冲突 | 族长要她跪祠堂 |\n| 章末钩子 | 箱底的信是谁放的？ |",
        "#### 情节\n1. 沈棠当众退还聘礼\n\n**冲突**：\n\n- 族长要她跪祠堂\n\n【结尾】\n- 箱底的信是谁放的？",
        "沈棠当众退还聘礼，与族长翻脸。回房后，她在箱底摸到一封来历不明的信。",
    ] {
        assert_eq!(applying(&at(20, plan)), [SuspenseHook], "{plan}");
    }
}

#[test]
fn a_field_that_says_nothing_counts_for_nothing() {
    for plan in [
        "核心事件：周野把店里的旧账理清。\n冲突：无（日常章）\n钩子：平淡过渡",
        "核心事件：周野把店里的旧账理清。\n冲突：\n钩子：待定",
        "周野把店里的旧账理清，没有什么冲突，也无悬念。",
        "周野把店里的旧账理清。\n本章禁区：追杀、反转都留到下一章",
    ] {
        assert_eq!(applying(&at(20, plan)), [NoConflict, FlatHook], "{plan}");
    }
}

#[test]
fn a_routine_is_vague_until_something_happens_in_it() {
    let vague = |plan| applying(&at(20, plan)).contains(&VagueEvent);
    assert!(vague("主角继续修炼，提升实力") && vague("林夜和苏婉在院子里聊天"));
    assert!(!vague("林夜修炼时被师兄偷袭") && !vague("林夜夜探地宫"));
}

#[test]
fn a_hook_that_calls_itself_flat_is_flat() {
    let is_flat =
        |hook: &str| applying(&at(42, &format!("核心事件：林夜潜入地宫取回玉简。\n钩子：{hook}"))).contains(&FlatHook);
    assert_eq!(["平收", "本章平收。", "软收，不留悬念", "弱钩（回村）"].map(is_flat), [true; 4]);
    assert!(!is_flat("王平收到一封血书"));
}
