//! Someone who now dies in the chapter, or no longer does.

use super::change::{Change, Dependant, Reliance, Topic};
use super::search::Search;
use super::state::Divergence;
use super::walk::{self, up_to};
use super::{Revision, WORDS, is_death};
use crate::prelude::*;
use crate::replay::{Scope, StateChange};

impl Revision<'_> {
    pub(super) fn death(&self, divergence: &Divergence) -> Change {
        let name = &divergence.slot.entity;
        let died_anyway =
            self.ops_on(divergence.slot).find(|op| self.later.contains(op.chapter) && is_death(&op.slot, &op.value));
        let within = up_to(self.later, died_anyway.map(|op| op.chapter));
        let is_theirs = |op: &&StateChange| op.slot.scope == Scope::Characters && op.slot.entity == *name;
        let ops = self.state_changes.iter().filter(is_theirs).filter(|op| within.contains(op.chapter));
        let mut dependants: Vec<_> = ops
            .map(|StateChange { chapter, slot, value, quote, .. }| {
                let what = slot.label();
                let message = phrase!(
                    "人已经死了，这里还记着“{what}：{value}”",
                    "Dead by now, yet recorded as \"{what}: {value}\""
                );
                Dependant { named: name.clone(), ..Dependant::new(Reliance::Fact, *chapter, quote, message) }
            })
            .collect();
        dependants.dedup_by_key(|dependant| dependant.chapter);
        let mut unless = self.mourning(name);
        unless.extend_from_slice(&WORDS.recalled);
        let search = self
            .search(self.spellings(name), phrase!("{name}已经死了，这里还在场", "{name} is dead, yet appears here"));
        let change = divergence.change(Topic::Life, phrase!("{name}现在死在这一章", "{name} now dies here"), None);
        Change { dependants, search: Some(Search { within, unless, kind: Reliance::Fact, ..search }), ..change }
    }

    pub(super) fn survival(&self, divergence: &Divergence) -> Change {
        let name = &divergence.slot.entity;
        let message = phrase!("这里还当{name}已经死了", "This takes {name} for dead");
        let search = Search { within: divergence.until_set(), ..self.search(self.mourning(name), message) };
        let summary = phrase!("{name}不再死在这一章", "{name} no longer dies here");
        let change = divergence.change(Topic::Life, summary, None);
        Change { dependants: walk::broken(&divergence.steps), search: Some(search), ..change }
    }

    /// The ways of speaking of someone's death.
    fn mourning(&self, name: &str) -> Vec<String> {
        let of_spelling = |name: &String| {
            let after = WORDS.mourned_after.iter().map(|word| format!("{name}{word}"));
            after.chain(WORDS.mourned_before.iter().map(|word| format!("{word}{name}"))).collect::<Vec<_>>()
        };
        self.spellings(name).iter().flat_map(of_spelling).collect()
    }
}
