//! Someone whom a card or a record has as dead speaks or acts.

use super::facts::{Topic, is_death};
use super::{Context, Slip, SlipRule};
use crate::cast::Mention;
use crate::prelude::*;
use crate::prose::{Prose, WordList};
use crate::replay::Scope;

#[derive(Deserialize)]
struct Words {
    offices: WordList,
    adverbs: WordList,
    deeds: WordList,
    lifeless: WordList,
}

fumai_text::embedded!(static WORDS: Words = "dead_acts.toml");

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let slip = |mention: &Mention| {
        let name = &mention.card.name;
        let fact = context.book.facts.before(context.chapter, Scope::Characters, name, Topic::Condition).last()?;
        if !is_death(&fact.value.to_string()) || !acts(prose, mention) || changes_condition(context, name) {
            return None;
        }
        let place = fact.place();
        let message = phrase!(
            "{name}{place}已经死了，这里却还在说话或行动",
            "{name} is dead {place}, yet speaks or acts here"; place
        );
        Some(fact.slip(SlipRule::DeadActs, name, message, prose.sentence_at(mention.bytes.start)))
    };
    prose.mentions.iter().filter_map(slip).collect()
}

/// The chapter's own reading revives them, or only now tells of the death.
fn changes_condition(context: &Context, name: &str) -> bool {
    context.state_ops().any(|(slot, ..)| slot.entity == name && Topic::of(&slot.field) == Some(Topic::Condition))
}

/// The name opens a clause of plain narration, and a deed or a speech follows.
fn acts(prose: &Prose, mention: &Mention) -> bool {
    let spelling = &prose.text[mention.bytes.clone()];
    let is_office = spelling != mention.card.name && WORDS.offices.has(spelling);
    let opens_clause = WORDS.adverbs.skip(prose.clause_before(mention.bytes.start)).is_empty();
    let after = &prose.text[mention.bytes.end..];
    let predicate = prose.clause_after(mention.bytes.end);
    let speaks = ["：“", "：「", "：\""].iter().any(|opening| after[predicate.len()..].starts_with(opening));
    let does_something = speaks || WORDS.deeds.starts(WORDS.adverbs.skip(after));
    !is_office && opens_clause && does_something && !WORDS.lifeless.is_in(predicate) && prose.happens(mention.bytes.end)
}
