//! The author's decisions about one chapter (`记录/批注`). No reader writes here, so they outlast every re-read.

use std::collections::BTreeMap;

use fumai_text::ChapterNumber;
use fumai_text::chapter_ref::Shift;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::ledger::{Amendment, Contract};
use crate::memory::StateCorrection;
use crate::reading::{CoolPoint, Hook, LeakRisk, ObservationId, Op, Opening, Payoff, Question};
use crate::retcon::Kept;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    pub transition: bool,
    /// The chapter turns to something else, and the last promise waits.
    pub cuts_away: bool,
    pub marks: Marks,
    /// An ending that the author says has no hook.
    pub hookless_ending: Option<String>,
    pub struck: Vec<ObservationId>,
    /// Observations that count although they are guesses or their quotations were not found.
    pub confirmed: Vec<ObservationId>,
    pub evidence: Vec<Evidence>,
    /// Unknown names and threads in the chapter's ops, each with the known one that it means.
    pub same_as: BTreeMap<String, String>,
    pub summary: Option<String>,
    pub storyline_id: Option<String>,
    pub leak: Option<LeakCall>,
    /// The note for tomorrow; it leads the carry-forward points.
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
}

/// A passage that turns a reader's "no" into a "yes".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub question: Question,
    pub quote: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct LeakCall {
    pub risk: LeakRisk,
    pub detail: String,
}

impl Annotations {
    pub fn shift(&mut self, own: ChapterNumber, to: Shift<'_>) {
        self.contracts.iter_mut().for_each(|contract| contract.shift(own, to));
        self.amendments.iter_mut().for_each(|amendment| amendment.shift(own, to));
    }
}
