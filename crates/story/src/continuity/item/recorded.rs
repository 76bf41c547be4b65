//! What recorded changes say of an item. Each claim comes with the item's name.

use super::naming::{is_consumable, is_distinctive};
use super::{How, Loss, WORDS, losing};
use crate::continuity::facts::Claim;

/// 回春丹×3, 一枚回春丹 and 回春丹（半颗） are all 回春丹.
fn name_of(entry: &str) -> String {
    let name = entry.split(['（', '(', '×', '*', ' ']).next().unwrap_or(entry);
    let counted = WORDS.measure.starts(name).filter(|length| name[*length..].chars().count() > 1);
    name[counted.unwrap_or(0)..].trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

fn lost(how: How, loser: Option<String>) -> Claim {
    Claim::Lost(Loss { how, loser, is_one_of_many: false })
}

/// A person's list has gone from `before` to `after`, and the change itself names `gained`.
pub(crate) fn of_holdings(
    who: &str,
    before: &[String],
    after: &[String],
    gained: &[String],
    quote: &str,
) -> Vec<(String, Claim)> {
    let kept: Vec<_> = after.iter().map(|entry| name_of(entry)).collect();
    // A list that is set anew often names only what is new.
    let is_removal = gained.is_empty() || gained.iter().all(|entry| before.contains(entry));
    let gone = before
        .iter()
        .map(|entry| name_of(entry))
        .filter(|name| !kept.contains(name) && (is_removal || quote.contains(name)));
    let loss = |name: String| {
        let how = losing::how(quote).unwrap_or(How::Mislaid);
        let is_gone_for_all = how == How::Destroyed && is_distinctive(&name) && !is_consumable(&name);
        (name, lost(how, (!is_gone_for_all).then(|| who.to_owned())))
    };
    gone.map(loss).chain(gained.iter().map(|entry| (name_of(entry), Claim::Held(Some(who.to_owned()))))).collect()
}

/// `from` and `to` are the holders, where they are known people.
pub(crate) fn of_holder(item: &str, from: Option<String>, to: Option<String>, value: &str) -> Vec<(String, Claim)> {
    let how = if to.is_some() { How::Given } else { How::Mislaid };
    let loss = from.filter(|from| Some(from) != to.as_ref() && !value.contains(from)).map(|from| lost(how, Some(from)));
    loss.into_iter().chain(to.map(|to| Claim::Held(Some(to)))).map(|claim| (item.to_owned(), claim)).collect()
}

pub(crate) fn of_condition(item: &str, value: &str) -> Vec<(String, Claim)> {
    let claim = match losing::how(value) {
        _ if WORDS.restoring.is_in(value) => Claim::Held(None),
        Some(how @ (How::Destroyed | How::Consumed)) => lost(how, None),
        _ if WORDS.ruined.is_in(value) => lost(How::Destroyed, None),
        _ if WORDS.gone.is_in(value) => lost(How::Mislaid, None),
        _ => return Vec::new(),
    };
    vec![(item.to_owned(), claim)]
}
