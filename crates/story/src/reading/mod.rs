//! A reading: what one chapter does, as a reader observed it. Check and summarize both work from it.

mod carry;
mod kinds;
mod observation;
mod reply;
mod settle;

use schemars::JsonSchema;

pub use kinds::*;
pub use observation::*;
pub use reply::*;
pub(crate) use settle::MEMORY_LIMIT;

use crate::prelude::*;
use crate::record::Claim;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
// With nothing required, a model that is held to the schema may answer `{}`.
#[schemars(extend("required" = ["hook", "summary"]))]
pub struct Reading {
    /// Who answered the questions that need no quotation.
    #[schemars(skip)]
    pub by: Reader,
    pub hook: Option<Hook>,
    pub next_chapter_reason: String,
    pub opening: Option<Opening>,
    pub micropayoffs: Vec<Payoff>,
    pub cool_points: Vec<CoolPoint>,
    pub new_expectations: Vec<String>,
    pub readable: bool,
    pub prev_hook_fulfilled: bool,
    pub progress: bool,
    pub conflict: bool,
    /// Why a question was answered "no", by the question's name.
    pub reasons: BTreeMap<String, String>,
    pub issues: Vec<Issue>,
    pub summary: String,
    pub key_events: Vec<String>,
    pub storyline_id: String,
    pub ops: Vec<Op>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
    /// A model has gone through the chapter for its facts, so moving in passes over it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schemars(skip)]
    pub facts_sought: bool,
    /// Filing the reading hands these on to the chapter's verification.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub claims: Vec<Claim>,
    pub leak_risk: LeakRisk,
    pub leak_detail: String,
    pub memory: String,
    pub carry_forward: Vec<String>,
}

impl Default for Reading {
    fn default() -> Self {
        Self::by(Reader::Model)
    }
}

impl Reading {
    /// A reading that has observed nothing and objects to nothing.
    pub fn by(reader: Reader) -> Self {
        Self {
            by: reader,
            hook: None,
            next_chapter_reason: String::new(),
            opening: None,
            micropayoffs: Vec::new(),
            cool_points: Vec::new(),
            new_expectations: Vec::new(),
            readable: true,
            prev_hook_fulfilled: true,
            progress: true,
            conflict: true,
            reasons: BTreeMap::new(),
            issues: Vec::new(),
            summary: String::new(),
            key_events: Vec::new(),
            storyline_id: String::new(),
            ops: Vec::new(),
            facts: Vec::new(),
            facts_sought: false,
            claims: Vec::new(),
            leak_risk: LeakRisk::None,
            leak_detail: String::new(),
            memory: String::new(),
            carry_forward: Vec::new(),
        }
    }

    /// Whether a model or the author has gone through the chapter, so that what it lacks is known too.
    pub fn is_reviewed(&self) -> bool {
        matches!(self.by, Reader::Model | Reader::Author)
    }

    /// The hook, if it is a fact and no guess.
    pub fn counted_hook(&self) -> Option<&Hook> {
        self.hook.as_ref().filter(|hook| hook.citation.counts())
    }

    pub(crate) fn answer(&self, question: Question) -> bool {
        match question {
            Question::Readable => self.readable,
            Question::PromiseKept => self.prev_hook_fulfilled,
            Question::Progress => self.progress,
            Question::Conflict => self.conflict,
        }
    }

    /// The reason for a "no". One that comes without a reason does not count.
    pub(crate) fn objection(&self, question: Question) -> Option<&str> {
        let reason = self.reasons.get(question.name())?.trim();
        (self.is_reviewed() && !self.answer(question) && !reason.is_empty()).then_some(reason)
    }

    pub fn citations(&self) -> impl Iterator<Item = &Citation> {
        (self.hook.iter().map(Observation::citation))
            .chain(self.micropayoffs.iter().map(Observation::citation))
            .chain(self.cool_points.iter().map(Observation::citation))
            .chain(self.issues.iter().map(Observation::citation))
            .chain(self.ops.iter().map(Observation::citation))
            .chain(self.facts.iter().map(Observation::citation))
    }

    fn affirm(&mut self, question: Question) {
        *match question {
            Question::Readable => &mut self.readable,
            Question::PromiseKept => &mut self.prev_hook_fulfilled,
            Question::Progress => &mut self.progress,
            Question::Conflict => &mut self.conflict,
        } = true;
    }
}

/// The observations that are facts.
pub fn counted<T: Observation>(observations: &[T]) -> impl Iterator<Item = &T> {
    observations.iter().filter(|observation| observation.citation().counts())
}
