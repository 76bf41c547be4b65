//! What is kept of a chapter: its reading, the author's annotations, and the pulse that is drawn from both. The
//! chapter's number is in the file's name alone.

mod annotations;
mod pulse;
mod verification;

use fumai_text::chapter_ref::Renumber;

pub use annotations::*;
pub use pulse::*;
pub use verification::*;

use crate::check::{Constraint, HardRule, Verdict};
use crate::ledger::Contract;
use crate::prelude::*;
use crate::profile::Profile;
use crate::reading::Reading;

/// A reading that waits to be finalized (`记录/待定稿`).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub prose_hash: String,
    pub reading: Reading,
}

/// A finalized chapter (`记录`).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub prose_hash: String,
    /// None when the chapter was recorded without a review.
    pub outcome: Option<Outcome>,
    pub reading: Reading,
    #[serde(default)]
    pub transition: bool,
    #[serde(default)]
    pub cuts_away: bool,
    /// The values it was judged by, so that tuning the profile never rewrites the past.
    pub profile: Profile,
    /// The contracts in force.
    #[serde(default)]
    pub contracts: Vec<Contract>,
    /// Contracts that ended because a revision fixed their fault.
    #[serde(default)]
    pub lapsed: Vec<Contract>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Outcome {
    pub verdict: Verdict,
    pub score: u32,
    /// False for a chapter recorded as is.
    pub passed: bool,
    pub violations: Vec<HardRule>,
    pub broken: Vec<Constraint>,
}

impl Record {
    pub fn shift(&mut self, own: ChapterNumber, to: Renumber<'_>) {
        self.contracts.iter_mut().chain(&mut self.lapsed).for_each(|contract| contract.shift(own, to));
    }
}
