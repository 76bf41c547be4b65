//! A reading's ops as the author sees them: what changes, from what, on which sentence.

use super::{Known, Newcomer};
use crate::documents::threads::ThreadStatus;
use crate::prelude::*;
use crate::reading::{Citation, Observation, ObservationId, Op, Reader, Standing};
use crate::replay::{Action, Effect, Slot, State, Value, thread_event_label};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct OpView {
    pub id: ObservationId,
    pub op: String,
    pub path: String,
    #[specta(type = String)]
    pub value: Value,
    pub detail: String,
    pub quote: String,
    pub by: Reader,
    pub standing: Standing,
    /// `周萤·位置：渡口 → 县城`.
    pub description: Phrase,
    /// For an op on a thread, what happens to it.
    pub thread_status: Option<ThreadStatus>,
    /// Why it is invalid.
    pub problem: Option<Phrase>,
    pub newcomer: Option<Newcomer>,
}

/// An op that changes nothing is left out.
pub fn describe(ops: &[Op], known: &Known, before: &State) -> Vec<OpView> {
    let mut so_far: BTreeMap<Slot, Value> = BTreeMap::new();
    let mut views = Vec::new();
    for op in ops {
        let mut thread_status = None;
        let described = op.effect().and_then(|effect| match effect {
            Effect::Thread { thread, status } => {
                thread_status = Some(status);
                let event = thread_event_label(status);
                let name = known.thread(&thread).map_or(&thread, |row| &row.content);
                Ok(Some(phrase!("[{event}] {name}", "[{event}] {name}"; event)))
            }
            Effect::State { slot, action } => {
                let old = so_far.get(&slot).cloned().unwrap_or_else(|| before.value(&slot));
                let new = action.apply(&old, &op.value)?;
                let description = (!new.reads_as(&old)).then(|| change(&slot, action, &op.value, &old, &new));
                so_far.extend(op.citation.counts().then_some((slot, new)));
                Ok(description)
            }
        });
        let (description, problem) = match described {
            Ok(None) => continue,
            Ok(Some(description)) => (description, None),
            Err(problem) => (Phrase::verbatim(&format!("{}：{}", op.path, op.value)), Some(problem)),
        };
        let Op { op: name, path, value, detail, citation, .. } = op.clone();
        let Citation { quote, by, standing } = citation;
        let newcomer = known.newcomer(op);
        let is_doubted = by == Reader::Model && standing == Standing::Guess;
        let nameless = newcomer.as_ref().filter(|newcomer| is_doubted && newcomer.close_match.is_none());
        let problem = problem.or(nameless.map(|Newcomer { name, .. }| {
            phrase!("“{name}”不是名字，看不出是谁", "“{name}” is not a name, and does not say who is meant")
        }));
        views.push(OpView {
            id: op.id(),
            op: name,
            path,
            value,
            detail,
            quote,
            by,
            standing,
            description,
            thread_status,
            problem,
            newcomer,
        });
    }
    views
}

fn change(slot: &Slot, action: Action, value: &Value, old: &Value, new: &Value) -> Phrase {
    let what = slot.label();
    match action {
        Action::Add => phrase!("{what}：加上 {value}", "{what}: gains {value}"),
        Action::Remove => phrase!("{what}：去掉 {value}", "{what}: loses {value}"),
        _ if old.is_unset() => phrase!("{what}：{new}", "{what}: {new}"),
        _ if new.is_unset() => phrase!("{what}：不再是 {old}", "{what}: no longer {old}"),
        _ => phrase!("{what}：{old} → {new}", "{what}: {old} → {new}"),
    }
}
