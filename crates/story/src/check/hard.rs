//! The hard rules. Any one fails the chapter, and no contract can waive it.

use super::{Case, HardRule, HardViolation, Location, Severity};
use crate::mishap::findings_of;
use crate::prelude::*;
use crate::reading::Question;
use crate::record::Pulse;

pub(super) fn violations(case: &Case) -> Vec<HardViolation> {
    let rules = [unreadable, broken_promise, stagnation, no_conflict, leak];
    rules.iter().filter_map(|rule| findings_of(|| rule(case))).collect()
}

fn violation(id: HardRule, question: Option<Question>, description: Phrase, fix_suggestion: Phrase) -> HardViolation {
    let severity = if id == HardRule::Conflict { Severity::High } else { Severity::Critical };
    HardViolation { id, severity, location: Location::Whole, description, must_fix: true, fix_suggestion, question }
}

fn unreadable(case: &Case) -> Option<HardViolation> {
    if case.is_empty {
        let description = phrase!("这一章还没有正文", "The chapter has no text");
        let advice = phrase!("写下正文再来审稿。", "Write the chapter, then check it.");
        return Some(violation(HardRule::Readable, None, description, advice));
    }
    let reason = case.reading.objection(Question::Readable)?;
    Some(violation(
        HardRule::Readable,
        Some(Question::Readable),
        phrase!("读者看不明白发生了什么：{reason}", "A reader cannot tell what happens: {reason}"),
        phrase!("交代清楚是谁、做了什么、为什么。", "Make clear who does what, and why."),
    ))
}

/// The promise that this chapter has to answer: that of its own storyline's last chapter, or of one before that if
/// the chapters between cut away.
pub fn promise_owed<'a>(pulse: &Pulse, earlier: &'a [Pulse]) -> Option<&'a Pulse> {
    let mut own_line = pulse.predecessors(earlier).filter(|other| other.storyline_id == pulse.storyline_id);
    own_line.find(|other| !other.promise.is_empty() || !other.cuts_away).filter(|other| !other.promise.is_empty())
}

fn broken_promise(case: &Case) -> Option<HardViolation> {
    let reason = case.reading.objection(Question::PromiseKept).filter(|_| !case.pulse.cuts_away)?;
    let Pulse { chapter, promise, .. } = promise_owed(case.pulse, case.earlier)?;
    Some(violation(
        HardRule::Promise,
        Some(Question::PromiseKept),
        phrase!(
            "第{chapter}章结尾许下的“{promise}”，本章没有回应：{reason}",
            "Chapter {chapter} promised \"{promise}\", and this one does not respond: {reason}"
        ),
        phrase!("在开头或中段接住它，哪怕只是一句。", "Pick it up early or midway, if only in a sentence."),
    ))
}

fn stagnation(case: &Case) -> Option<HardViolation> {
    let reason = case.reading.objection(Question::Progress)?;
    let count = case.pulse.streak(case.earlier, |pulse| pulse.stalled);
    let description =
        phrase!("已连续{count}章没有推进：{reason}", "{count} chapters in a row make no progress: {reason}");
    let advice = phrase!(
        "让局面变一变：一条新消息、一个决定，或一次得失。",
        "Change the situation: a piece of news, a decision, a gain or a loss."
    );
    (count >= case.profile.stagnation)
        .then(|| violation(HardRule::Stagnation, Some(Question::Progress), description, advice))
}

fn no_conflict(case: &Case) -> Option<HardViolation> {
    let reason = case.reading.objection(Question::Conflict)?;
    Some(violation(
        HardRule::Conflict,
        Some(Question::Conflict),
        phrase!("整章没有问题、目标或代价：{reason}", "The chapter has no problem, goal or cost: {reason}"),
        phrase!("给人物一样想要的东西，再放一个阻碍。", "Give someone a thing to want, and put something in the way."),
    ))
}

fn leak(case: &Case) -> Option<HardViolation> {
    let detail = case.leak?;
    Some(violation(
        HardRule::Leak,
        None,
        phrase!(
            "别的故事线的信息漏进了本章：{detail}",
            "Something from another storyline leaks into this chapter: {detail}"
        ),
        phrase!(
            "删去这条线不该知道的事，或把本章列为交汇章。",
            "Remove what this line cannot know, or list the chapter as one where the lines meet."
        ),
    ))
}
