//! The credit that a chapter earns towards earlier debts and, the other way round, what it must do to repay one.

use super::{Amount, Debt};
use crate::check::Constraint;
use crate::prelude::*;
use crate::profile::Profile;
use crate::reading::{HookKind, Strength};
use crate::record::Pulse;

/// The most that a hook or a change of pattern earns in one chapter.
const BEST: Amount = Amount::whole(2);
const ONE: Amount = Amount::whole(1);

/// The values of a chapter's own profile that its credit depends on.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Yardstick {
    pub payoffs: u32,
    pub hooks: Vec<HookKind>,
}

impl Yardstick {
    pub fn of(profile: &Profile) -> Self {
        Self { payoffs: profile.payoffs, hooks: profile.hooks.clone() }
    }
}

/// The credit that a chapter earns on one constraint. `earlier` holds the finalized chapters before it, in order. Runs
/// are derived here and never stored, so the order of finalizing cannot matter.
pub fn credit(constraint: Constraint, pulse: &Pulse, yardstick: &Yardstick, earlier: &[Pulse]) -> Amount {
    match constraint {
        Constraint::Payoffs => Amount::whole(pulse.payoffs.saturating_sub(yardstick.payoffs)),
        Constraint::HookStrength => match pulse.strength {
            Some(Strength::Strong) => BEST,
            Some(Strength::Medium) => Amount::HALF,
            _ => Amount::ZERO,
        },
        Constraint::HookType => match yardstick.hooks.iter().position(|hook| Some(*hook) == pulse.hook) {
            Some(0) => BEST,
            Some(_) => ONE,
            None => Amount::ZERO,
        },
        Constraint::PatternRepeat if pulse.reviewed => {
            let recent = &earlier[earlier.len().saturating_sub(2)..];
            Amount::whole(3u32.saturating_sub(pulse.longest_run(recent).max(1)))
        }
        Constraint::PatternRepeat => Amount::ZERO,
        Constraint::Expectations => {
            Amount::whole(pulse.threads_resolved + u32::from(pulse.reviewed && pulse.expectations == 0))
        }
    }
}

/// What a chapter must do to earn `owed`. If one chapter cannot, it says the most that can be done and what is left.
pub fn remedy(constraint: Constraint, owed: Amount, yardstick: &Yardstick) -> Phrase {
    let (task, earned) = task(constraint, owed, yardstick);
    let left = owed - earned;
    if left == Amount::ZERO {
        phrase!("{task}，即可还清。", "{task} to repay it."; task)
    } else {
        phrase!("{task}，可还 {earned}，还剩 {left}。", "{task} to repay {earned}, which leaves {left}."; task)
    }
}

/// What the next chapter must do to repay `debt`, one of `debts`; None if it is closed. It includes that chapter's
/// interest, and the debts that would be repaid first.
pub fn next_remedy(debt: &Debt, debts: &[Debt], yardstick: &Yardstick) -> Option<Phrase> {
    if !debt.is_open() {
        return None;
    }
    let turn = |debt: &Debt| (debt.due_chapter, debt.source_chapter);
    let grown = |debt: &Debt| debt.contract.with_interest(debt.balance);
    let goes_first = |other: &&Debt| other.constraint_type == debt.constraint_type && turn(other) < turn(debt);
    let ahead: Amount = debts.iter().filter(goes_first).map(grown).sum();
    let remedy = remedy(debt.constraint_type, ahead + grown(debt), yardstick);
    Some(if ahead == Amount::ZERO {
        remedy
    } else {
        phrase!("连同先到期的 {ahead} 一起算：{remedy}", "With the {ahead} due before it: {remedy}"; remedy)
    })
}

/// The smallest task that earns `owed`, or else the largest there is, with the credit that it earns.
fn task(constraint: Constraint, owed: Amount, yardstick: &Yardstick) -> (Phrase, Amount) {
    let steps = owed.steps_of(ONE).max(1);
    match constraint {
        Constraint::Payoffs => {
            let count = yardstick.payoffs.saturating_add(steps);
            let noun = if count == 1 { "payoff" } else { "payoffs" };
            (phrase!("写出 {count} 处微兑现", "Give {count} {noun}"), Amount::whole(steps))
        }
        Constraint::HookStrength if owed <= Amount::HALF => {
            (phrase!("用中等以上的钩子收尾", "End on a medium or strong hook"), Amount::HALF)
        }
        Constraint::HookStrength => (phrase!("用强钩子收尾", "End on a strong hook"), BEST),
        Constraint::HookType => {
            let (wanted, earned) = if owed <= ONE { (usize::MAX, ONE) } else { (1, BEST) };
            let kinds = Phrase::list(yardstick.hooks.iter().take(wanted).map(|kind| kind.label()));
            let any = if owed <= ONE && yardstick.hooks.len() > 1 { "中的任一种" } else { "" };
            (phrase!("用{kinds}{any}钩子收尾", "End on a hook of this kind ({kinds})"; kinds), earned)
        }
        Constraint::PatternRepeat if owed <= ONE => (
            phrase!("钩子、开场、爽点都不连用三章", "Use no hook, opening or cool point for a third chapter running"),
            ONE,
        ),
        Constraint::PatternRepeat => (
            phrase!("钩子、开场、爽点都与上一章不同", "Share no hook, opening or cool point with the chapter before"),
            BEST,
        ),
        Constraint::Expectations if steps == 1 => {
            (phrase!("回收 1 条伏笔，或不添新的期待", "Resolve a thread, or raise no new expectation,"), ONE)
        }
        Constraint::Expectations => {
            let fewer = steps - 1;
            let task = phrase!(
                "回收 {steps} 条伏笔，或回收 {fewer} 条且不添新的期待",
                "Resolve {steps} threads, or {fewer} and raise no new expectation,"
            );
            (task, Amount::whole(steps))
        }
    }
}
