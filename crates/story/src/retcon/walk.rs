//! Follows one slot through the later records, from its old value and from its new, until the two meet again.

use fumai_text::{ChapterNumber, ChapterRange, phrase, sentence};

use super::change::{Dependant, Rebase, Reliance};
use crate::replay::{Action, StateChange, Value};

/// A later op, with the slot's value before its chapter and after the op, as they are now.
pub(super) struct Step<'a> {
    pub op: &'a StateChange,
    base: Value,
    result: Value,
    /// The result had the chapter not been revised.
    old_result: Value,
}

pub(super) fn walk<'a>(ops: impl Iterator<Item = &'a StateChange>, mut old: Value, mut new: Value) -> Vec<Step<'a>> {
    let mut steps: Vec<Step> = Vec::new();
    for op in ops {
        if old.reads_as(&new) {
            break;
        }
        let base = steps.last().filter(|last| last.op.chapter == op.chapter).map_or(&new, |last| &last.base).clone();
        for value in [&mut old, &mut new] {
            if let Ok(next) = op.action.apply(value, &op.value) {
                *value = next;
            }
        }
        steps.push(Step { op, base, result: new.clone(), old_result: old.clone() });
    }
    steps
}

impl Step<'_> {
    /// The value that it replaced, if that no longer holds.
    fn lost_base(&self) -> Option<&Value> {
        self.op.replaced.as_ref().filter(|replaced| !replaced.reads_as(&self.base))
    }

    fn rebase(&self) -> Rebase {
        Rebase { chapter: self.op.chapter, slot: self.op.slot.clone(), value: self.base.clone() }
    }

    fn dependant(&self, message: fumai_text::Phrase) -> Dependant {
        Dependant::new(Reliance::Fact, self.op.chapter, &self.op.quote, message)
    }

    pub fn settles(&self, item: &String) -> bool {
        self.op.action == Action::Set || self.op.value.items().contains(item)
    }

    /// It gives up an item that is not held, or gains one that is.
    pub fn clash_over(&self, item: &String) -> Option<Dependant> {
        self.lost_base().filter(|_| self.settles(item))?;
        let message = match (self.op.action, self.base.items().contains(item)) {
            (Action::Remove, false) => {
                phrase!("这里失去“{item}”，可此前并没有它", "Loses \"{item}\" without having it")
            }
            (Action::Add, true) => phrase!("这里才得到“{item}”，可此前已经有了", "Gains \"{item}\" while having it"),
            _ => return None,
        };
        Some(Dependant { named: item.clone(), ..self.dependant(message) })
    }
}

/// The first `set` that starts from another value, and the first `inc` that goes below zero.
pub(super) fn broken(steps: &[Step]) -> Vec<Dependant> {
    let set = steps.iter().find(|step| step.op.action == Action::Set).and_then(|step| {
        let [was, now, value] = [step.lost_base()?, &step.base, &step.op.value].map(shown);
        let message = phrase!(
            "这里记的是“{was} → {value}”，可此前已是“{now}”",
            "Recorded as \"{was} → {value}\", but it now starts from \"{now}\""
        );
        Some(Dependant { rebases: vec![step.rebase()], ..step.dependant(message) })
    });
    let is_negative = |value: &Value| value.quantity().is_some_and(|(number, _)| number < 0.0);
    let overdraws = |step: &&Step| is_negative(&step.result) && !is_negative(&step.old_result);
    let overdrawn = steps.iter().filter(|step| step.op.action == Action::Inc).find(overdraws);
    let overdrawn = overdrawn.map(|step @ Step { result, .. }| {
        step.dependant(phrase!("算到这里成了 {result}，不够用了", "It comes to {result} here, which is below zero"))
    });
    overdrawn.into_iter().chain(set).collect()
}

/// Every op on a list keeps the whole list that it replaced, so one item's change outdates them all. They are one job.
pub(super) fn outdated_lists(steps: &[Step], changed: &[String]) -> Option<Dependant> {
    let outdated: Vec<_> = (steps.iter())
        .filter(|step| matches!(step.op.action, Action::Add | Action::Remove) && step.lost_base().is_some())
        .filter(|step| changed.iter().all(|item| step.clash_over(item).is_none()))
        .collect();
    let mut rebases: Vec<_> = outdated.iter().map(|step| step.rebase()).collect();
    rebases.dedup();
    let message = match rebases.len() {
        1 => phrase!("这条记录还照着原来的清单", "This record still starts from the old list"),
        count => phrase!(
            "从这里起，{count} 章的记录还照着原来的清单",
            "From here on, {count} records start from the old list"
        ),
    };
    Some(Dependant { rebases, ..outdated.first()?.dependant(message) })
}

/// `later`, cut short after `last`.
pub(super) fn up_to(later: ChapterRange, last: Option<ChapterNumber>) -> ChapterRange {
    ChapterRange(later.first(), last.map_or(later.last(), |last| last.min(later.last())))
}

pub(super) fn shown(value: &Value) -> String {
    if value.is_unset() { "—".into() } else { abridged(&value.to_string()) }
}

/// A model's value or a thread's description may run to a paragraph.
pub(super) fn abridged(text: &str) -> String {
    const LONGEST: usize = 24;
    sentence::abridged(text, LONGEST)
}
