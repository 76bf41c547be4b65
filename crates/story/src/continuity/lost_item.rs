//! A thing is used that a record has as lost or destroyed.

use super::facts::{Fact, Topic};
use super::{Context, Slip, SlipRule};
use crate::prelude::*;
use crate::prose::{Prose, WordList};
use crate::replay::{Action, Scope};

#[derive(Deserialize)]
struct Words {
    using: WordList,
    fillers: WordList,
    parts: WordList,
    destroyed: WordList,
}

fumai_text::embedded!(static WORDS: Words = "lost_item.toml");

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let slip = |verb: Range<usize>| {
        let object = WORDS.fillers.skip(prose.clause_after(verb.end));
        let user = prose.mentions_in(prose.paragraph_at(verb.start).start..verb.start).last();
        let (item, fact) = destroyed(context, object).or_else(|| lost_by(context, &user?.card.name, object))?;
        // The chapter's own reading may give it back, or be the one that tells of the loss.
        let is_recorded_here =
            context.state_ops().any(|(slot, _, op)| slot.entity == item || op.value.to_string().contains(item));
        if is_recorded_here || !prose.happens(verb.start) {
            return None;
        }
        let place = fact.place();
        let message =
            phrase!("“{item}”{place}已经没了，这里却又用上了", "\"{item}\" is gone {place}, yet is used here"; place);
        Some(fact.slip(SlipRule::LostItem, item, message, prose.sentence_at(verb.start)))
    };
    prose.words(&WORDS.using, 0..prose.text.len()).into_iter().filter_map(slip).collect()
}

/// The thing that `object` names, if it is gone for everyone.
fn destroyed<'a>(context: &'a Context, object: &'a str) -> Option<(&'a str, &'a Fact)> {
    let facts = &context.book.facts;
    let item = facts.entities(Scope::Items, Topic::Condition).filter_map(|item| named(object, item)).max()?;
    let fact = facts.before(context.chapter, Scope::Items, item, Topic::Condition).last()?;
    WORDS.destroyed.starts(&fact.value.to_string()).then_some((item, fact))
}

/// The thing that `object` names, if the last that is known of it is that `user` gave it up.
fn lost_by<'a>(context: &'a Context, user: &str, object: &'a str) -> Option<(&'a str, &'a Fact)> {
    let holdings = context.book.facts.before(context.chapter, Scope::Characters, user, Topic::Holdings);
    let about = |fact: &'a Fact| Some((fact.value.items().iter().find_map(|entry| named(object, entry))?, fact));
    holdings.iter().rev().find_map(about).filter(|(_, fact)| fact.action == Action::Remove)
}

/// The start of `object`, if it names the entry. 回春丹×3 and 回春丹（半颗） are both 回春丹.
fn named<'a>(object: &'a str, entry: &str) -> Option<&'a str> {
    let name = entry.split(['（', '(', '×', '*', ' ']).next().filter(|name| name.chars().count() > 1)?;
    object.strip_prefix(name).filter(|rest| !WORDS.parts.starts(rest)).map(|_| &object[..name.len()])
}
