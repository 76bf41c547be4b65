//! The facts in cards, records and the author's corrections.

use std::collections::HashMap;
use std::sync::LazyLock;

use fumai_text::{ChapterNumber, numeral};
use serde::Deserialize;

use super::{Claim, Fact, Origin, Source};
use crate::cast::Cast;
use crate::continuity::rank::{self, Ladders};
use crate::continuity::telling::lists;
use crate::continuity::{dead, item};
use crate::replay::{Action, Scope, Slot, StateChange, Value};

#[derive(Deserialize)]
pub(crate) struct Fields {
    pub condition: Vec<String>,
    pub rank: Vec<String>,
    pub holdings: Vec<String>,
    pub holder: Vec<String>,
}

pub(crate) static FIELDS: LazyLock<Fields> = LazyLock::new(|| lists(include_str!("fields.toml")));

/// The fields of state that the rules read.
pub fn fields() -> Vec<&'static String> {
    [&FIELDS.condition, &FIELDS.rank, &FIELDS.holdings, &FIELDS.holder].into_iter().flatten().collect()
}

pub(super) fn facts(cast: &Cast, ladders: &Ladders, changes: &[StateChange]) -> Vec<Fact> {
    let mut steps: Vec<(Slot, Action, Value, Source)> = Vec::new();
    let read = fields();
    for card in cast.cards() {
        for stated in card.state.iter().filter(|stated| read.contains(&&stated.field)) {
            let ending = card.until.or_else(|| chapter_in(&stated.value)).filter(|_| dead::is_death(&stated.value));
            let date = ending.or(card.as_of);
            let origin = if date.is_some() { Origin::Card } else { Origin::UndatedCard };
            let slot = Slot { scope: Scope::Characters, entity: card.name.clone(), field: stated.field.clone() };
            let source = Source { chapter: date.unwrap_or(ChapterNumber(0)), origin, quote: String::new() };
            steps.push((slot, Action::Set, stated.value.as_str().into(), source));
        }
    }
    for change in changes {
        let slot = cast.slot(&change.slot);
        let source = Source { chapter: change.chapter, origin: Origin::Record, quote: change.quote.clone() };
        steps.push((slot, change.action, change.value.clone(), source));
    }
    steps.sort_by_key(|(.., source)| (source.chapter, source.origin));
    let (mut facts, mut held) = (Vec::new(), HashMap::<(String, String), Value>::new());
    for (slot, action, value, mut source) in steps {
        let old = held.entry((slot.entity.clone(), slot.field.clone())).or_default();
        let Ok(new) = action.apply(old, &value) else { continue };
        if source.quote.is_empty() {
            let lost = if action == Action::Remove { "失去" } else { "" };
            source.quote = format!("{} {}：{lost}{value}", slot.entity, slot.field);
        }
        // Only some of a list's history may be at hand, so an item can be removed that was never seen added.
        let before = if action == Action::Remove { [old.items(), value.items()].concat() } else { old.items() };
        let claims = match slot.scope {
            Scope::Characters if FIELDS.holdings.contains(&slot.field) => {
                let gained = if action == Action::Remove { Vec::new() } else { value.items() };
                item::of_holdings(&slot.entity, &before, &new.items(), &gained, &source.quote)
            }
            Scope::Characters => about_person(&slot, &new.to_string(), ladders),
            Scope::Items if FIELDS.holder.contains(&slot.field) => {
                let [from, to] =
                    [&*old, &new].map(|holder| cast.resolve(&holder.to_string()).map(|card| card.name.clone()));
                item::of_holder(&slot.entity, from, to, &new.to_string())
            }
            Scope::Items => item::of_condition(&slot.entity, &new.to_string()),
            _ => Vec::new(),
        };
        facts.extend(claims.into_iter().map(|(subject, claim)| Fact { subject, claim, source: source.clone() }));
        *old = new;
    }
    facts
}

fn about_person(slot: &Slot, value: &str, ladders: &Ladders) -> Vec<(String, Claim)> {
    let mut claims = Vec::from_iter(rank::is_cause(value).then_some(Claim::Weakened));
    if FIELDS.rank.contains(&slot.field) {
        claims.extend(ladders.in_value(value).map(|rank| Claim::Ranked { rank, is_new: false }));
    } else if FIELDS.condition.contains(&slot.field) {
        claims.push(if dead::is_death(value) { Claim::Died } else { Claim::Alive });
    }
    claims.into_iter().map(|claim| (slot.entity.clone(), claim)).collect()
}

/// 第30章战死 dates itself.
fn chapter_in(value: &str) -> Option<ChapterNumber> {
    let (before, _) = value.split_once('章')?;
    numeral::parse(&before[before.trim_end_matches(numeral::is_numeral).len()..]).map(ChapterNumber)
}
