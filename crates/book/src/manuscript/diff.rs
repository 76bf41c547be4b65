//! What changed between two texts, character by character.

use fumai_text::{count, merge};

use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DiffKind {
    Same,
    Removed,
    Added,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DiffPart {
    pub kind: DiffKind,
    pub text: String,
}

/// The parts that are not added make up the old text, and those that are not removed the new.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Diff {
    pub parts: Vec<DiffPart>,
    pub removed: u32,
    pub added: u32,
}

impl Diff {
    pub fn between(old: &str, new: &str) -> Self {
        let mut diff = Self::default();
        let mut copied = 0;
        for difference in merge::differences(old, new) {
            diff.push(DiffKind::Same, &old[copied..difference.old.start]);
            copied = difference.old.end;
            diff.push(DiffKind::Removed, &old[difference.old]);
            diff.push(DiffKind::Added, &new[difference.new]);
        }
        diff.push(DiffKind::Same, &old[copied..]);
        diff
    }

    fn push(&mut self, kind: DiffKind, text: &str) {
        match kind {
            DiffKind::Removed => self.removed += count::length(text),
            DiffKind::Added => self.added += count::length(text),
            DiffKind::Same => {}
        }
        if !text.is_empty() {
            self.parts.push(DiffPart { kind, text: text.to_owned() });
        }
    }
}
