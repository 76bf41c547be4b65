//! An item that is now lost or never gained, or the other way round.

use super::change::{Change, Reliance, Topic};
use super::search::{Novelty, Search};
use super::state::Divergence;
use super::walk::{self, up_to};
use super::{Revision, WORDS};
use crate::prelude::*;
use crate::replay::Value;

impl Revision<'_> {
    pub(super) fn possessions(&self, divergence: &Divergence) -> Vec<Change> {
        let [old, new] = [&divergence.old, &divergence.new].map(Value::items);
        let changed: Vec<_> =
            old.iter().chain(&new).filter(|item| old.contains(item) != new.contains(item)).cloned().collect();
        let mut changes: Vec<_> =
            changed.iter().map(|item| self.possession(divergence, item, new.contains(item))).collect();
        if changes.is_empty() {
            return vec![divergence.of_record()];
        }
        changes[0].dependants.extend(walk::outdated_lists(&divergence.steps, &changed));
        changes[0].dependants.extend(walk::broken(&divergence.steps));
        changes
    }

    fn possession(&self, divergence: &Divergence, item: &String, is_held: bool) -> Change {
        let slot = divergence.slot;
        let what = slot.label();
        let settled = divergence.steps.iter().find(|step| step.settles(item));
        let short_name = item.rsplit_once('的').map(|(_, noun)| noun).filter(|noun| noun.chars().count() > 1);
        let terms = vec![short_name.unwrap_or(item).to_owned()];
        let (summary, search) = if is_held {
            let search = self.search(terms, phrase!("这里还当“{item}”已经没了", "This takes \"{item}\" for lost"));
            let summary = phrase!("{what}：现在有“{item}”", "{what}: now has \"{item}\"");
            (summary, Search { beside: WORDS.lost.clone(), ..search })
        } else {
            let length = terms[0].chars().count();
            let message = phrase!("没有“{item}”了，这里还用到它", "\"{item}\" is not held, yet turns up here");
            let beside = if length > 2 { Vec::new() } else { self.spellings(&slot.entity) };
            let novelty = if length > 1 { Novelty::Suffices } else { Novelty::Irrelevant };
            let search = Search { beside, novelty, kind: Reliance::Fact, ..self.search(terms, message) };
            (phrase!("{what}：不再有“{item}”", "{what}: no longer has \"{item}\""), search)
        };
        let within = up_to(divergence.later, settled.map(|step| step.op.chapter));
        Change {
            dependants: settled.and_then(|step| step.clash_over(item)).into_iter().collect(),
            search: Some(Search { within, ..search }),
            ..divergence.change(Topic::Possession, summary, Some(item))
        }
    }
}
