//! The word lists of `cues.toml`.

use crate::prelude::*;
use crate::prose::WordList;

fumai_text::embedded!(pub(super) static CUES: Cues = "cues.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    pub aside_labels: WordList,
    pub hook_labels: WordList,
    pub conflict_labels: WordList,
    pub world_labels: WordList,
    pub event_labels: WordList,
    pub blanks: WordList,
    pub routine: WordList,
    pub conflict: WordList,
    pub danger: WordList,
    pub mystery: WordList,
    pub reversal: WordList,
    pub discovery: WordList,
    pub emotion: WordList,
    pub world: WordList,
    pub telling: WordList,
    pub flat_plans: WordList,
    pub flat: WordList,
    pub scenery: WordList,
    pub lore: WordList,
    pub introduction: WordList,
    pub flashback: WordList,
    pub common_terms: WordList,
    pub core_titles: Vec<String>,
    pub retired_titles: WordList,
    pub portrait_labels: WordList,
    pub foretelling_labels: WordList,
}

impl Cues {
    pub fn has_conflict(&self, text: &str) -> bool {
        self.conflict.is_affirmed_in(text) || self.danger.is_affirmed_in(text)
    }

    pub fn has_mystery(&self, text: &str) -> bool {
        self.reversal.is_affirmed_in(text) || self.mystery.is_affirmed_in(text)
    }

    /// Conflict, danger, mystery or a reversal.
    pub fn has_tension(&self, text: &str) -> bool {
        self.has_conflict(text) || self.has_mystery(text)
    }

    /// Tension, a discovery or a swing of feeling.
    pub fn has_movement(&self, text: &str) -> bool {
        self.has_tension(text) || self.discovery.is_affirmed_in(text) || self.emotion.is_affirmed_in(text)
    }
}
