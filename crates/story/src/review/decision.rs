//! One thing that the author says about a chapter.

use fumai_text::line::on_one_line;
use fumai_text::markup;

use super::{HookChoice, ThreadMark, Ticked};
use crate::prelude::*;
use crate::reading::{
    Aspect, Category, Citation, CoolPoint, CoolPointKind, Fact, Hook, Observation, ObservationId, Op, Opening, Payoff,
    PayoffKind, Question, Reader,
};
use crate::record::{Annotations, Evidence, LeakCall};
use crate::replay::{Action, Scope};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "decision", rename_all = "snake_case")]
pub enum Decision {
    Hook {
        hook: HookChoice,
    },
    NoHook,
    Opening {
        opening: Option<Opening>,
    },
    Payoff {
        payoff: Ticked<PayoffKind>,
    },
    CoolPoint {
        point: Ticked<CoolPointKind>,
    },
    /// A thread's id, or a new thread's short name.
    Thread {
        mark: ThreadMark,
    },
    Change {
        scope: Scope,
        name: String,
        field: String,
        action: Action,
        value: String,
        quote: String,
    },
    Fact {
        fact: FactNote,
    },
    Strike {
        id: ObservationId,
    },
    /// Counts a guess, or an observation whose quotation was not found.
    Confirm {
        id: ObservationId,
    },
    /// Takes back a strike or a confirmation.
    Restore {
        id: ObservationId,
    },
    Evidence {
        question: Question,
        quote: String,
    },
    CutsAway {
        on: bool,
    },
    Transition {
        on: bool,
    },
    /// None goes back to the reader's.
    Summary {
        text: Option<String>,
    },
    Note {
        text: String,
    },
    Storyline {
        id: Option<String>,
    },
    Leak {
        call: Option<LeakCall>,
    },
    /// What an unknown name or thread means; none leaves it new.
    SameAs {
        name: String,
        known: Option<String>,
    },
}

/// A lasting fact as the author notes it. What does not apply is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct FactNote {
    pub about: String,
    pub kind: Scope,
    pub aspect: Aspect,
    pub text: String,
    pub known_by: Vec<String>,
    pub due: String,
    /// The text of an earlier fact that this one supersedes.
    pub replaces: String,
    pub because: String,
    pub quote: String,
}

impl Decision {
    /// The passage that it points at, if any.
    pub fn quote(&self) -> Option<&str> {
        match self {
            Self::Hook { hook: HookChoice { quote, .. } }
            | Self::Payoff { payoff: Ticked { quote, .. } }
            | Self::CoolPoint { point: Ticked { quote, .. } }
            | Self::Thread { mark: ThreadMark { quote, .. } }
            | Self::Fact { fact: FactNote { quote, .. } }
            | Self::Change { quote, .. } => Some(quote.as_str()).filter(|quote| !quote.is_empty()),
            Self::Evidence { quote, .. } => Some(quote),
            _ => None,
        }
    }
}

impl Annotations {
    /// `ending` is the chapter's closing passage.
    pub fn decide(&mut self, decision: Decision, ending: &str) {
        let Self { marks, struck, .. } = self;
        match decision {
            Decision::Hook { hook: HookChoice { kind, strength, quote, promise } } => {
                struck.retain(|id| id.category != Category::Hook);
                marks.hook = Some(Hook { kind, strength, promise, citation: authors(&quote) });
                self.hookless_ending = None;
            }
            Decision::NoHook => (marks.hook, self.hookless_ending) = (None, Some(ending.to_owned())),
            Decision::Opening { opening } => marks.opening = opening,
            Decision::Payoff { payoff: Ticked { kind, quote } } => {
                mark(&mut marks.micropayoffs, struck, Payoff { kind, citation: authors(&quote) })
            }
            Decision::CoolPoint { point: Ticked { kind, quote } } => {
                mark(&mut marks.cool_points, struck, CoolPoint { kind, citation: authors(&quote) })
            }
            Decision::Thread { mark: ThreadMark { thread, status, quote } } => {
                mark(&mut marks.ops, struck, Op::on_thread(&thread, status, authors(&quote)))
            }
            Decision::Change { scope, name, field, action, value, quote } => {
                let path = [scope.name(), name.trim(), field.trim()].into_iter().filter(|part| !part.is_empty());
                let path = path.collect::<Vec<_>>().join(".");
                let value = value.as_str().into();
                let op = Op { op: action.name().to_owned(), path, value, citation: authors(&quote), ..Op::default() };
                mark(&mut marks.ops, struck, op);
            }
            Decision::Fact {
                fact: FactNote { about, kind, aspect, text, known_by, due, replaces, because, quote },
            } => {
                let [about, text, due, because] = [about, text, due, because].map(|words| on_one_line(&words));
                let known_by = known_by.iter().flat_map(|names| markup::list(names)).collect();
                let citation = authors(&quote);
                mark(
                    &mut marks.facts,
                    struck,
                    Fact { about, kind, aspect, text, known_by, due, replaces, because, citation },
                );
            }
            Decision::Strike { id } => self.rule_on(&id).struck.push(id),
            Decision::Confirm { id } => self.rule_on(&id).confirmed.push(id),
            Decision::Restore { id } => {
                self.rule_on(&id);
            }
            Decision::Evidence { question, quote } => {
                self.evidence.retain(|evidence| evidence.question != question);
                self.evidence.push(Evidence { question, quote });
            }
            Decision::CutsAway { on } => self.cuts_away = on,
            Decision::Transition { on } => self.transition = on,
            Decision::Summary { text } => self.summary = text,
            Decision::Note { text } => text.trim().clone_into(&mut self.note),
            Decision::Storyline { id } => self.storyline_id = id,
            Decision::Leak { call } => self.leak = call,
            Decision::SameAs { name, known } => {
                self.same_as.remove(&name);
                self.same_as.extend(known.map(|known| (name, known)));
            }
        }
    }

    /// Clears any earlier ruling on the observation.
    fn rule_on(&mut self, id: &ObservationId) -> &mut Self {
        self.struck.retain(|other| other != id);
        self.confirmed.retain(|other| other != id);
        self.hookless_ending.take_if(|_| id.category == Category::Hook);
        self
    }
}

pub(super) fn authors(quote: &str) -> Citation {
    Citation::new(quote, Reader::Author)
}

pub(super) fn mark<T: Observation>(marks: &mut Vec<T>, struck: &mut Vec<ObservationId>, observation: T) {
    let id = observation.id();
    struck.retain(|other| *other != id);
    marks.retain(|other| other.id() != id);
    marks.push(observation);
}
