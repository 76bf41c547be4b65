//! The word lists of `cues.toml`, and finding them in a sentence.

use serde::Deserialize;

/// How many characters before a cue a negation still cancels it.
const NEGATION_REACH: usize = 5;

fumai_text::embedded!(pub(super) static CUES: Cues = "cues.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    pub aside_labels: Words,
    pub hook_labels: Words,
    pub conflict_labels: Words,
    pub world_labels: Words,
    pub event_labels: Words,
    pub blanks: Words,
    negations: Words,
    short_negations: Words,
    pub routine: Words,
    pub conflict: Words,
    pub danger: Words,
    pub mystery: Words,
    pub reversal: Words,
    pub discovery: Words,
    pub emotion: Words,
    pub world: Words,
    pub telling: Words,
    pub flat_plans: Words,
    pub flat: Words,
    pub scenery: Words,
    pub lore: Words,
    pub introduction: Words,
    pub flashback: Words,
    pub common_terms: Words,
}

impl Cues {
    pub fn opposes(&self, text: &str) -> bool {
        self.conflict.occur_in(text) || self.danger.occur_in(text)
    }

    pub fn puzzles(&self, text: &str) -> bool {
        self.reversal.occur_in(text) || self.mystery.occur_in(text)
    }

    /// An anomaly or a danger.
    pub fn grips(&self, text: &str) -> bool {
        self.opposes(text) || self.puzzles(text)
    }

    /// Conflict, news or a swing of feeling.
    pub fn moves(&self, text: &str) -> bool {
        self.grips(text) || self.discovery.occur_in(text) || self.emotion.occur_in(text)
    }

    fn negates(&self, before: &str) -> bool {
        let clause = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let reach = clause.char_indices().rev().nth(NEGATION_REACH).map_or(clause, |(at, _)| &clause[at..]);
        self.negations.iter().any(|word| reach.contains(word))
            || self.short_negations.iter().any(|word| clause.ends_with(word))
    }
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct Words(Vec<String>);

impl From<String> for Words {
    fn from(list: String) -> Self {
        Self(list.split_whitespace().map(str::to_owned).collect())
    }
}

impl Words {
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
            .any(|word| text.match_indices(word).any(|(at, _)| !CUES.negates(&text[..at])))
    }
}
