//! The word lists of `cues.toml`, and finding them in a sentence.

use serde::Deserialize;

use crate::prose::is_negated;

fumai_text::embedded!(pub(super) static CUES: Cues = "cues.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    pub aside_labels: CueList,
    pub hook_labels: CueList,
    pub conflict_labels: CueList,
    pub world_labels: CueList,
    pub event_labels: CueList,
    pub blanks: CueList,
    pub routine: CueList,
    pub conflict: CueList,
    pub danger: CueList,
    pub mystery: CueList,
    pub reversal: CueList,
    pub discovery: CueList,
    pub emotion: CueList,
    pub world: CueList,
    pub telling: CueList,
    pub flat_plans: CueList,
    pub flat: CueList,
    pub scenery: CueList,
    pub lore: CueList,
    pub introduction: CueList,
    pub flashback: CueList,
    pub common_terms: CueList,
}

impl Cues {
    pub fn has_conflict(&self, text: &str) -> bool {
        self.conflict.occur_in(text) || self.danger.occur_in(text)
    }

    pub fn has_mystery(&self, text: &str) -> bool {
        self.reversal.occur_in(text) || self.mystery.occur_in(text)
    }

    /// Conflict, danger, mystery or a reversal.
    pub fn has_tension(&self, text: &str) -> bool {
        self.has_conflict(text) || self.has_mystery(text)
    }

    /// Tension, a discovery or a swing of feeling.
    pub fn has_movement(&self, text: &str) -> bool {
        self.has_tension(text) || self.discovery.occur_in(text) || self.emotion.occur_in(text)
    }
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct CueList(Vec<String>);

impl From<String> for CueList {
    fn from(list: String) -> Self {
        Self(list.split_whitespace().map(str::to_owned).collect())
    }
}

impl CueList {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|known| known.eq_ignore_ascii_case(word))
    }

    /// Whether the text affirms one of the words: 没有冲突 holds no 冲突.
    pub fn occur_in(&self, text: &str) -> bool {
        self.iter()
            .filter(|word| text.contains(word))
            .any(|word| text.match_indices(word).any(|(at, _)| !is_negated(&text[..at])))
    }
}
