//! Changes to the story's state: who lives, who holds what, and any other value.

use super::change::{Change, Topic};
use super::rewrite::Rewrite;
use super::search::{Novelty, Search};
use super::walk::{self, Step, shown, up_to};
use super::{Fact, Revision, is_death};
use crate::prelude::*;
use crate::replay::{Action, Moment, Slot, State, StateChange, Value};

const POSSESSIONS: &str = "持有";

/// One slot in the two editions.
pub(super) struct Divergence<'a> {
    pub slot: &'a Slot,
    facts: [Vec<&'a Fact>; 2],
    pub old: Value,
    pub new: Value,
    pub steps: Vec<Step<'a>>,
    pub later: ChapterRange,
    rewrite: &'a Rewrite<'a>,
}

impl Revision<'_> {
    pub(super) fn changes_of_state(&self, rewrite: &Rewrite) -> Vec<Change> {
        let recorded = [&self.was.facts, &self.now.facts];
        let slots: BTreeSet<_> = recorded.into_iter().flatten().map(|fact| self.cast.slot(&fact.slot)).collect();
        let mut changes = Vec::new();
        for slot in &slots {
            let is_on = |fact: &&Fact| self.cast.slot(&fact.slot) == *slot;
            let facts = recorded.map(|facts| facts.iter().filter(is_on).collect::<Vec<_>>());
            if facts[0] != facts[1] {
                changes.extend(self.changes_to(slot, facts, rewrite));
            }
        }
        changes
    }

    fn changes_to(&self, slot: &Slot, facts: [Vec<&Fact>; 2], rewrite: &Rewrite) -> Vec<Change> {
        let [old, new] = &facts;
        let is_same_story = old.iter().all(|fact| new.contains(fact) || rewrite.has(&fact.quote))
            && new.iter().all(|fact| old.contains(fact) || rewrite.had(&fact.quote));
        let Some(divergence) = self.diverge(slot, facts, rewrite) else { return Vec::new() };
        let in_force = self.value_at(slot, Moment::before(self.later.first())).reads_as(&divergence.new);
        let changes = if is_same_story { vec![divergence.of_record()] } else { self.of_story(&divergence) };
        changes.into_iter().map(|change| Change { in_force, ..change }).collect()
    }

    pub(super) fn ops_on<'a>(&'a self, slot: &'a Slot) -> impl Iterator<Item = &'a StateChange> {
        self.state_changes.iter().filter(move |op| op.slot == *slot)
    }

    fn value_at(&self, slot: &Slot, moment: Moment) -> Value {
        let ops = self.ops_on(slot).take_while(|op| moment.has_seen(op.chapter)).cloned().collect();
        State::replay(self.cast, self.cast.resolve(&slot.entity), ops, moment).value(slot)
    }

    fn diverge<'a>(
        &'a self,
        slot: &'a Slot,
        facts: [Vec<&'a Fact>; 2],
        rewrite: &'a Rewrite,
    ) -> Option<Divergence<'a>> {
        let before = self.value_at(slot, Moment::before(self.chapter));
        let apply = |held: Value, fact: &&Fact| fact.action.apply(&held, &fact.value).unwrap_or(held);
        let [old, new] = facts.each_ref().map(|facts| facts.iter().fold(before.clone(), apply));
        // A card that is dated later states the value anew.
        let card = self.cast.resolve(&slot.entity).filter(|card| card.state.iter().any(|it| it.field == slot.field));
        let later =
            up_to(self.later, card.and_then(|card| card.date_of(&slot.field)).filter(|as_of| *as_of > self.chapter));
        let steps = walk::walk(self.ops_on(slot).filter(|op| later.contains(op.chapter)), old.clone(), new.clone());
        (!old.reads_as(&new)).then_some(Divergence { slot, facts, old, new, steps, later, rewrite })
    }

    fn of_story(&self, divergence: &Divergence) -> Vec<Change> {
        let Divergence { slot, old, new, facts, .. } = divergence;
        let is_listed = facts.iter().flatten().any(|fact| matches!(fact.action, Action::Add | Action::Remove));
        match [old, new].map(|value| is_death(slot, value)) {
            [false, true] => vec![self.death(divergence)],
            [true, false] => vec![self.survival(divergence)],
            _ if is_listed || slot.field == POSSESSIONS => self.possessions(divergence),
            _ => vec![self.other_value(divergence)],
        }
    }

    fn other_value(&self, divergence: &Divergence) -> Change {
        let [old, new] = [&divergence.old, &divergence.new].map(Value::to_string);
        let is_a_word = old.chars().count() > 1 && !matches!(divergence.old, Value::Number(_)) && !new.contains(&old);
        let search = is_a_word.then(|| Search {
            within: divergence.until_set(),
            beside: self.spellings(&divergence.slot.entity),
            novelty: if divergence.rewrite.new.contains(&old) { Novelty::Irrelevant } else { Novelty::Suffices },
            ..self.search(vec![old.clone()], phrase!("这里还说“{old}”", "This still says \"{old}\""))
        });
        let change = divergence.change(Topic::Value, divergence.summary(), None);
        Change { dependants: walk::broken(&divergence.steps), search, ..change }
    }
}

impl Divergence<'_> {
    fn summary(&self) -> Phrase {
        let what = self.slot.label();
        let [old, new] = [&self.old, &self.new].map(shown);
        if self.new.is_unset() {
            return phrase!("{what}：不再是“{old}”", "{what}: no longer \"{old}\"");
        }
        phrase!("{what}：原是“{old}”，现为“{new}”", "{what}: was \"{old}\", now \"{new}\"")
    }

    pub fn until_set(&self) -> ChapterRange {
        up_to(self.later, self.steps.iter().find(|step| step.op.action == Action::Set).map(|step| step.op.chapter))
    }

    pub fn of_record(&self) -> Change {
        let mut dependants = walk::broken(&self.steps);
        dependants.extend(walk::outdated_lists(&self.steps, &[]));
        Change { dependants, ..self.change(Topic::Record, self.summary(), None) }
    }

    /// With the two passages that speak of the slot, or of one item in it.
    pub fn change(&self, topic: Topic, summary: Phrase, item: Option<&String>) -> Change {
        let is_about =
            |fact: &&&Fact| item.is_none_or(|item| fact.action == Action::Set || fact.value.items().contains(item));
        let [was, now] =
            self.facts.each_ref().map(|facts| facts.iter().rfind(is_about).map(|fact| fact.quote.as_str()));
        let key = format!("{}{}", self.slot.label(), item.map(|item| format!("·{item}")).unwrap_or_default());
        let old = was.unwrap_or_else(|| self.rewrite.predecessor(now.unwrap_or_default()));
        Change::new(topic, key, summary, old, now.unwrap_or_else(|| self.rewrite.successor(old)))
    }
}
