//! What calls have shown of each model since the program started, so that later calls need not find it out again.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::{CallKind, ModelProfile};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Habits {
    /// How many of the service's ways to switch thinking it refuses.
    pub refused_switches: usize,
    pub refuses_json_mode: bool,
    pub wants_renamed_limit: bool,
    /// The highest output limit that it takes.
    pub ceiling: Option<u32>,
    pub has_reasoned: bool,
    /// Its template opens the `<think>` tag, so a reply shows only the closing one.
    pub begins_in_thought: bool,
}

/// By address, model, preset and whether it was asked to think.
type Key = (String, String, Option<String>, bool);

static KNOWN: Mutex<BTreeMap<Key, Habits>> = Mutex::new(BTreeMap::new());

impl Habits {
    pub fn of(profile: &ModelProfile, kind: CallKind) -> Self {
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner).get(&key(profile, kind)).copied().unwrap_or_default()
    }

    pub fn remember(self, profile: &ModelProfile, kind: CallKind) {
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner).insert(key(profile, kind), self);
    }
}

fn key(profile: &ModelProfile, kind: CallKind) -> Key {
    (profile.final_url(), profile.model.clone(), profile.preset.clone(), profile.thinks(kind))
}
