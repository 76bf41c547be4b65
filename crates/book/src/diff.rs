//! What changed between two texts, character by character.

use std::time::{Duration, Instant};

use fumai_text::count;
use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};
use specta::Type;

/// After this, what is left is shown as replaced whole: still true, only coarser.
const PATIENCE: Duration = Duration::from_millis(300);
/// Unrelated sentences share a 的 or a comma by chance, and showing those makes confetti of a rewrite.
const CHANCE_MATCH: usize = 2;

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
    /// Paragraphs are matched first, so the costly comparison runs only within those that differ.
    pub fn between(old: &str, new: &str) -> Self {
        let deadline = Instant::now() + PATIENCE;
        let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let mut diff = Self::default();
        for op in capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(deadline)) {
            let (was, is) = (old[op.old_range()].concat(), new[op.new_range()].concat());
            if op.tag() == DiffTag::Equal { diff.push(DiffKind::Same, was) } else { diff.refine(&was, &is, deadline) }
        }
        diff
    }

    fn refine(&mut self, old: &str, new: &str, deadline: Instant) {
        let [old, new] = [old, new].map(|text| text.chars().collect::<Vec<_>>());
        let ops = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(deadline));
        let (mut old_done, mut new_done) = (0, 0);
        for (index, op) in ops.iter().enumerate().filter(|(_, op)| op.tag() == DiffTag::Equal) {
            let (same, new_range) = (op.old_range(), op.new_range());
            let is_between_changes = index > 0 && index + 1 < ops.len();
            if !is_between_changes || same.len() > CHANCE_MATCH {
                self.replace(&old[old_done..same.start], &new[new_done..new_range.start]);
                (old_done, new_done) = (same.end, new_range.end);
                self.push(DiffKind::Same, old[same].iter().collect());
            }
        }
        self.replace(&old[old_done..], &new[new_done..]);
    }

    fn replace(&mut self, old: &[char], new: &[char]) {
        self.push(DiffKind::Removed, old.iter().collect());
        self.push(DiffKind::Added, new.iter().collect());
    }

    fn push(&mut self, kind: DiffKind, text: String) {
        match kind {
            DiffKind::Removed => self.removed += count::length(&text),
            DiffKind::Added => self.added += count::length(&text),
            DiffKind::Same => {}
        }
        match self.parts.last_mut() {
            Some(last) if last.kind == kind => last.text.push_str(&text),
            _ if text.is_empty() => {}
            _ => self.parts.push(DiffPart { kind, text }),
        }
    }
}
