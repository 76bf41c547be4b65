//! The author's answers on the review card.

use super::Decision;
use super::decision::{authors, mark};
use crate::documents::threads::ThreadStatus;
use crate::prelude::*;
use crate::reading::{
    CoolPointKind, HookKind, Observation, ObservationId, Op, Opening, PayoffKind, Reader, Reading, Strength,
};
use crate::record::{Annotations, Marks};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct CardAnswers {
    pub hook: Option<HookChoice>,
    pub opening: Option<Opening>,
    pub payoffs: Vec<Ticked<PayoffKind>>,
    pub cool_points: Vec<Ticked<CoolPointKind>>,
    pub threads: Vec<ThreadMark>,
    /// The proposed changes of state that are true.
    pub changes: Vec<ObservationId>,
    pub note: String,
    pub transition: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct HookChoice {
    pub kind: HookKind,
    pub strength: Strength,
    pub quote: String,
    /// What the next chapter is bound to, or nothing.
    pub promise: String,
}

/// A payoff or a cool point.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Ticked<Kind> {
    pub kind: Kind,
    pub quote: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ThreadMark {
    pub thread: String,
    pub status: ThreadStatus,
    /// May be empty.
    pub quote: String,
}

impl CardAnswers {
    /// Stores the answers in `annotations`, where they survive a re-read. Returns `base` as the author's reading,
    /// without the observations that the answers replace. `offered` holds the ops that the card showed.
    pub fn confirm(self, base: Reading, offered: &[Op], ending: &str, annotations: &mut Annotations) -> Reading {
        annotations.marks = Marks::default();
        let decisions = [
            self.hook.map_or(Decision::NoHook, |hook| Decision::Hook { hook }),
            Decision::Opening { opening: self.opening },
            Decision::Note { text: self.note },
            Decision::Transition { on: self.transition },
        ];
        (decisions.into_iter())
            .chain(self.payoffs.into_iter().map(|payoff| Decision::Payoff { payoff }))
            .chain(self.cool_points.into_iter().map(|point| Decision::CoolPoint { point }))
            .chain(self.threads.into_iter().map(|mark| Decision::Thread { mark }))
            .for_each(|decision| annotations.decide(decision, ending));
        for marked in &mut annotations.marks.ops {
            let same = offered.iter().find(|op| op.effect() == marked.effect());
            marked.detail = same.map(|op| op.detail.clone()).unwrap_or_default();
        }
        for op in offered.iter().filter(|op| self.changes.contains(&op.id())) {
            let op = Op { citation: authors(&op.citation.quote), subject: None, replaced: None, ..op.clone() };
            mark(&mut annotations.marks.ops, &mut annotations.struck, op);
        }
        Reading {
            by: Reader::Author,
            hook: None,
            opening: None,
            micropayoffs: Vec::new(),
            cool_points: Vec::new(),
            ops: Vec::new(),
            ..base
        }
    }
}
