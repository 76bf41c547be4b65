//! A rank is below the last one that a card or a record gives, and no cause is given.

mod ladder;
mod listed;

use std::cmp::Ordering;

pub(super) use ladder::Ladders;
use ladder::Rank;

use super::context::place_of;
use super::facts::Topic;
use super::{Context, Slip, SlipRule};
use crate::cast::Mention;
use crate::prelude::*;
use crate::prose::{Prose, WordList};
use crate::replay::{Action, Scope};

#[derive(Deserialize)]
struct Words {
    ladders: Vec<String>,
    stages: Vec<WordList>,
    level_prefix: WordList,
    realm_ending: WordList,
    calling: WordList,
    short_of: WordList,
    noun: WordList,
    listing: WordList,
    falling: WordList,
    column: WordList,
    link: WordList,
    bearing: WordList,
    causes: WordList,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let ladders = &context.book.ladders;
    let mut slips = Vec::new();
    for (slot, action, op) in context.state_ops() {
        if slot.scope == Scope::Characters && action == Action::Set && Topic::of(&slot.field) == Some(Topic::Rank) {
            let Some(rank) = ladders.in_value(&op.value.to_string()) else { continue };
            slips.extend(fall(&slot.entity, &rank, place_of(op, &slot.entity, prose), prose, context));
        }
    }
    for mention in &prose.mentions {
        let Some(rank) = narrated_rank(prose, mention, ladders) else { continue };
        slips.extend(fall(&mention.card.name, &rank, prose.sentence_at(mention.bytes.start), prose, context));
    }
    slips
}

/// 赵虎只是炼气三层, 以赵虎金丹初期的修为.
fn narrated_rank(prose: &Prose, mention: &Mention, ladders: &Ladders) -> Option<Rank> {
    let predicate = WORDS.link.skip(prose.clause_after(mention.bytes.end));
    let rank = ladders.opening(predicate)?;
    let rest = &predicate[rank.written.len()..];
    let is_own = rest.is_empty() || WORDS.bearing.starts(rest.trim_start_matches('的'));
    (is_own && prose.happens(mention.bytes.end)).then_some(rank)
}

/// The slip, if `rank` at `bytes` is a fall that nothing explains.
fn fall(name: &str, rank: &Rank, bytes: Range<usize>, prose: &Prose, context: &Context) -> Option<Slip> {
    let ladders = &context.book.ladders;
    let facts = |topic| context.book.facts.before(context.chapter, Scope::Characters, name, topic).iter().rev();
    // Someone may stand on several ladders, so the last rank is the last that can be compared.
    let mut ranks = facts(Topic::Rank).filter_map(|fact| Some((fact, ladders.in_value(&fact.value.to_string())?)));
    let (fact, held) = ranks.find(|(_, held)| ladders.compare_realms(rank, held).is_some())?;
    if ladders.compare(rank, &held) != Some(Ordering::Less) {
        return None;
    }
    let since = facts(Topic::Condition).take_while(|condition| condition.chapter >= fact.chapter);
    let own_ops = context.state_ops().filter(|(slot, ..)| slot.entity == name);
    let mut accounts = (since.map(|condition| condition.value.to_string()))
        .chain(own_ops.map(|(_, _, op)| format!("{} {}", op.value, op.detail)))
        .chain([prose.text[prose.paragraph_at(bytes.start)].to_owned()]);
    if accounts.any(|account| WORDS.causes.is_in(&account)) {
        return None;
    }
    let place = fact.place();
    let [was, now] = [&held.written, &rank.written];
    let message = phrase!(
        "{name}{place}已是{was}，这里成了{now}，中间没有交代缘故",
        "{name} is {was} {place} but {now} here, and no cause is given"; place
    );
    Some(fact.slip(SlipRule::RankFalls, name, message, bytes))
}
