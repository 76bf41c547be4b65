//! What is kept of one chapter through every re-read (`记录/批注`): the author's decisions, its verification, and the
//! digests that end with it.

use fumai_text::chapter_ref::Renumber;

use super::Verification;
use crate::ledger::{Amendment, Contract};
use crate::memory::{Digest, StateCorrection};
use crate::prelude::*;
use crate::reading::{CoolPoint, Fact, Hook, LeakRisk, ObservationId, Op, Opening, Payoff, Question};
use crate::retcon::Kept;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    pub transition: bool,
    /// The chapter switches to another scene, so it need not answer the last chapter's promise.
    pub cuts_away: bool,
    pub marks: Marks,
    /// The closing passage, quoted when the author said that it has no hook.
    pub hookless_ending: Option<String>,
    pub struck: Vec<ObservationId>,
    /// Observations that count although they are guesses or their quotations were not found.
    pub confirmed: Vec<ObservationId>,
    pub evidence: Vec<Evidence>,
    /// Maps each unknown name or thread in the chapter's ops to the known one that it means.
    pub same_as: BTreeMap<String, String>,
    pub summary: Option<String>,
    pub storyline_id: Option<String>,
    pub leak: Option<LeakCall>,
    /// The author's note for the next chapter. It comes first among the carry-forward points.
    pub note: String,
    /// Factors of the retention forecast that the author has switched on or off.
    pub forecast: BTreeMap<String, bool>,
    pub contracts: Vec<Contract>,
    pub amendments: Vec<Amendment>,
    /// They apply in order, after the chapter's ops.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub state_corrections: Vec<StateCorrection>,
    #[serde(skip_serializing_if = "Kept::is_empty")]
    pub retcon: Kept,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verification: Option<Verification>,
    /// One for each layer at most.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub digests: Vec<Digest>,
}

/// The author's own observations.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub hook: Option<Hook>,
    pub opening: Option<Opening>,
    pub micropayoffs: Vec<Payoff>,
    pub cool_points: Vec<CoolPoint>,
    pub ops: Vec<Op>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
}

/// A passage by which the author overrules a reader's "no" to a question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub question: Question,
    pub quote: String,
}

/// The author's own verdict on whether the chapter gives away a secret.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct LeakCall {
    pub risk: LeakRisk,
    pub detail: String,
}

impl Annotations {
    pub fn shift(&mut self, own: ChapterNumber, to: Renumber<'_>) {
        self.contracts.iter_mut().for_each(|contract| contract.shift(own, to));
        self.amendments.iter_mut().for_each(|amendment| amendment.shift(own, to));
    }
}
