//! The hook that the author tags a chapter with, without reviewing the chapter.

use crate::prelude::*;
use crate::reading::{Citation, Hook, HookKind, Reader, Reading, Standing, Strength};
use crate::record::{Annotations, Pulse};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HookTag {
    pub kind: HookKind,
    pub strength: Strength,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tagged {
    pub chapter: ChapterNumber,
    /// None for an ending without a hook.
    pub hook: Option<HookTag>,
    /// The tagged passage is still in the prose.
    pub holds: bool,
}

impl Tagged {
    /// None if the author has said nothing of the ending.
    pub fn of(chapter: ChapterNumber, annotations: &Annotations, prose: &str) -> Option<Self> {
        if annotations.marks.hook.is_none() && annotations.hookless_ending.is_none() {
            return None;
        }
        // Settle a dummy guess: the tag still holds if it replaces or strikes the guess.
        let citation = Citation::new("", Reader::BuiltIn);
        let guess = Hook { kind: HookKind::Mystery, strength: Strength::Weak, promise: String::new(), citation };
        let reading = Reading { hook: Some(guess), ..Reading::default() }.settled(prose, annotations);
        Some(Self {
            chapter,
            hook: reading.counted_hook().map(|hook| HookTag { kind: hook.kind, strength: hook.strength }),
            holds: reading.hook.is_some_and(|hook| hook.citation.standing != Standing::Guess),
        })
    }

    /// A reviewed chapter keeps the hook that it was judged by, until it is finalized again.
    pub fn apply(&self, pulse: &mut Pulse) {
        if !pulse.reviewed {
            (pulse.hook, pulse.strength) = self.hook.map(|tag| (tag.kind, tag.strength)).unzip();
        }
    }
}
