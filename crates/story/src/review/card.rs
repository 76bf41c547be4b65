//! The author's answers on the review card.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Decision;
use super::decision::mark;
use crate::documents::threads::ThreadStatus;
use crate::reading::{
    Citation, CoolPoint, CoolPointKind, Hook, HookKind, Observation, ObservationId, Op, Opening, Payoff, PayoffKind,
    Reader, Reading, Strength,
};
use crate::record::{Annotations, Marks};
use crate::replay::{FORESHADOW, thread_event_label};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct CardAnswers {
    pub hook: Option<HookChoice>,
    pub opening: Option<Opening>,
    pub payoffs: Vec<TickedPayoff>,
    pub cool_points: Vec<TickedCoolPoint>,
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TickedPayoff {
    pub kind: PayoffKind,
    pub quote: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TickedCoolPoint {
    pub kind: CoolPointKind,
    pub quote: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ThreadMark {
    pub thread: String,
    pub status: ThreadStatus,
    /// May be empty.
    pub quote: String,
}

fn authors(quote: &str) -> Citation {
    Citation::new(quote, Reader::Author)
}

impl From<HookChoice> for Hook {
    fn from(HookChoice { kind, strength, quote, promise }: HookChoice) -> Self {
        Self { kind, strength, promise, citation: authors(&quote) }
    }
}

impl From<TickedPayoff> for Payoff {
    fn from(TickedPayoff { kind, quote }: TickedPayoff) -> Self {
        Self { kind, citation: authors(&quote) }
    }
}

impl From<TickedCoolPoint> for CoolPoint {
    fn from(TickedCoolPoint { kind, quote }: TickedCoolPoint) -> Self {
        Self { kind, citation: authors(&quote) }
    }
}

impl From<ThreadMark> for Op {
    fn from(ThreadMark { thread, status, quote }: ThreadMark) -> Self {
        let value = thread_event_label(status).en.as_str().into();
        Self { op: FORESHADOW.to_owned(), path: thread, value, citation: authors(&quote), ..Self::default() }
    }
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
