//! What one chapter must do to repay a debt: the credit table, read backwards.

use fumai_text::{Phrase, phrase};

use super::{Amount, Debt, Yardstick};
use crate::check::Constraint;

/// The most that a hook or a change of pattern earns in one chapter.
const BEST: Amount = Amount::whole(2);
const ONE: Amount = Amount::whole(1);

/// What a chapter must do to earn `owed` on a constraint. Where no chapter can, it names the best and what stays.
pub fn remedy(constraint: Constraint, owed: Amount, yardstick: &Yardstick) -> Phrase {
    let (deed, earned) = deed(constraint, owed, yardstick);
    let left = owed - earned;
    if left == Amount::ZERO {
        phrase!("{deed}，即可还清。", "{deed} to repay it."; deed)
    } else {
        phrase!("{deed}，可还 {earned}，还剩 {left}。", "{deed} to repay {earned}, which leaves {left}."; deed)
    }
}

/// What the chapter after the one that `debts` stand at must do to repay `debt`, which is one of them; none if it is
/// closed. That chapter's interest counts, and so do the debts that its credit reaches first.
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

/// The least that covers `owed`, or else the most that can be done, with the credit that it earns.
fn deed(constraint: Constraint, owed: Amount, yardstick: &Yardstick) -> (Phrase, Amount) {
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
            let deed = phrase!(
                "回收 {steps} 条伏笔，或回收 {fewer} 条且不添新的期待",
                "Resolve {steps} threads, or {fewer} and raise no new expectation,"
            );
            (deed, Amount::whole(steps))
        }
    }
}
