//! The soft constraints on one chapter: how it ends, what it gives its readers, and how much it asks them to wait for.

use super::{Case, SoftFinding, SoftIssue};
use crate::prelude::*;
use crate::pull::PayoffMinimum;

pub(super) fn hook_strength(case: &Case) -> Option<SoftFinding> {
    let Some(hook) = case.hook() else {
        let advice = phrase!(
            "停在危险逼近、谜团揭开一半，或抉择落下之前。",
            "Stop as danger nears, halfway into a secret, or just before a choice."
        );
        return Some(case.finding(
            SoftIssue::NoHook,
            phrase!("章末没有钩子", "The chapter ends without a hook"),
            advice,
        ));
    };
    let found = hook.strength.label();
    let wanted = case.profile.hook_baseline.label();
    let description = phrase!("钩子的力度是“{found}”，这类书至少要“{wanted}”", "The hook is {found}; this genre wants at least {wanted}"; found, wanted);
    let advice = phrase!(
        "把结尾的悬而未决写具体：谁、何时、输了会怎样。",
        "Make what hangs at the end concrete: who, when, and what is lost."
    );
    let is_weak = hook.strength < case.profile.hook_baseline && !case.is_eased_transition();
    is_weak.then(|| case.finding(SoftIssue::WeakHook, description, advice))
}

pub(super) fn hook_kind(case: &Case) -> Option<SoftFinding> {
    let found = case.hook().filter(|hook| !case.profile.hooks.contains(&hook.kind))?.kind.label();
    let wanted = Phrase::list(case.profile.hooks.iter().map(|kind| kind.label()));
    let description = phrase!("{found}钩不是这类书的读者最吃的", "A hook of {found} is not what this genre's readers come for"; found);
    let advice = phrase!("换成或加上一种：{wanted}。", "Change it to, or add, one of: {wanted}."; wanted);
    Some(case.finding(SoftIssue::TypeMismatch, description, advice))
}

pub(super) fn payoffs(case: &Case) -> Option<SoftFinding> {
    let found = case.payoffs().len() as u32;
    let wanted = PayoffMinimum::of(case.profile).for_chapter(case.pulse, case.earlier);
    let description = phrase!(
        "本章有{found}处微兑现，这类书至少要{wanted}处",
        "Payoffs in this chapter: {found}; this genre wants at least {wanted}"
    );
    let advice = phrase!(
        "给读者一点到手的东西：一条线索、一句认可、一样收获。",
        "Hand the reader something: a clue, a word of praise, a gain."
    );
    (found < wanted).then(|| case.finding(SoftIssue::LowMicropayoff, description, advice))
}

pub(super) fn expectations(case: &Case) -> Option<SoftFinding> {
    let found = case.reading.new_expectations.len() as u32;
    let most = case.profile.expectations;
    let description = phrase!(
        "本章新开了{found}个期待，读者记得住的是{most}个",
        "The chapter raises {found} new expectations; readers hold on to {most}"
    );
    let advice = phrase!(
        "留下最要紧的，其余挪到后面几章。",
        "Keep those that matter most, and move the rest to later chapters."
    );
    (found > most).then(|| case.finding(SoftIssue::ExpectationOverload, description, advice))
}
