//! A lost item is used.

mod losing;
mod naming;
mod recorded;
#[cfg(test)]
mod tests;
mod using;

use std::collections::HashMap;
use std::sync::LazyLock;

use fumai_text::{Phrase, phrase};
use serde::Deserialize;

pub(super) use losing::{claims, cues, goes_by_itself};
pub(super) use recorded::{of_condition, of_holder, of_holdings};
pub(super) use using::{Use, hear, uses};

use super::facts::{Claim, FIELDS, Fact, Matter, Source, Staged, Suspicion};
use super::telling::{WordList, lists};
use super::{Slip, SlipRule};
use crate::replay::{Action, Effect};

/// `words.toml` says what each list is for.
#[derive(Deserialize)]
struct Words {
    ending: WordList,
    consumable: WordList,
    durable: WordList,
    common: WordList,
    boundary: WordList,
    measure: WordList,
    part: WordList,
    another: WordList,
    only: WordList,
    carried: WordList,
    breaking: WordList,
    smashing: WordList,
    consuming: WordList,
    giving: WordList,
    minding: WordList,
    vanishing: WordList,
    closing: WordList,
    discarding: WordList,
    throwing: WordList,
    falling: WordList,
    beyond: WordList,
    stealing: WordList,
    parting: WordList,
    itself: WordList,
    glancing: WordList,
    wielding: WordList,
    working: WordList,
    idle: WordList,
    pondering: WordList,
    absent: WordList,
    taking: WordList,
    handing: WordList,
    restoring: WordList,
    gone: WordList,
    ruined: WordList,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| lists(include_str!("words.toml")));

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum How {
    Destroyed,
    Consumed,
    Given,
    Stolen,
    Mislaid,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Loss {
    how: How,
    /// Who no longer has it. None for something that nobody can use any more.
    loser: Option<String>,
    /// There may be more of its kind, so only 那枚… means the same one.
    is_one_of_many: bool,
}

impl Loss {
    fn forbids(&self, used: &Use) -> bool {
        (self.loser.is_none() || self.loser == used.user) && (used.is_definite || !self.is_one_of_many)
    }

    fn fate(&self) -> Phrase {
        match self.how {
            How::Destroyed => phrase!("毁了", "destroyed"),
            How::Consumed => phrase!("用掉了", "used up"),
            How::Given => phrase!("给了别人", "given away"),
            How::Stolen => phrase!("被人拿走了", "taken"),
            How::Mislaid => phrase!("失去了", "lost"),
        }
    }
}

#[derive(Default)]
pub(super) struct Lost<'a> {
    losses: HashMap<&'a str, Vec<(&'a Loss, &'a Source)>>,
}

impl<'a> Lost<'a> {
    pub fn learn(&mut self, Fact { subject, claim, source }: &'a Fact) {
        match claim {
            Claim::Lost(loss) => {
                let losses = self.losses.entry(subject).or_default();
                losses.retain(|(earlier, _)| earlier.loser != loss.loser);
                losses.push((loss, source));
            }
            Claim::Held(holder) => {
                let is_undone = |loss: &Loss| holder.is_none() || loss.loser.is_none() || loss.loser == *holder;
                self.losses.entry(subject).or_default().retain(|(loss, _)| !is_undone(loss));
            }
            _ => {}
        }
    }

    pub fn suspect(&self, staged: &Staged) -> Vec<Suspicion> {
        let mut found: Vec<Suspicion> = Vec::new();
        for used in &staged.uses {
            let Some((&item, losses)) = used.names().find_map(|name| self.losses.get_key_value(name)) else { continue };
            let Some(&(loss, source)) = losses.iter().rfind(|(loss, _)| loss.forbids(used)) else { continue };
            if is_regained(staged, item) {
                continue;
            }
            let (place, fate) = (source.place(), loss.fate());
            let message = phrase!(
                "{item}{place}已经{fate}，这里却又用上了",
                "{item} was {fate} {place}, yet is used here"; place, fate
            );
            let (bytes, against) = (staged.scene.passage(used.at), Some(source.witness()));
            let slip = Slip { rule: SlipRule::LostItem, subject: item.to_owned(), message, bytes, against };
            found.push(Suspicion { slip, matter: Matter::Loss(loss.clone()), source: source.clone() });
        }
        found
    }
}

/// By the chapter's own ops.
fn is_regained(staged: &Staged, item: &str) -> bool {
    staged.ops.iter().any(|op| match op.effect() {
        Ok(Effect::State { slot, action: Action::Add }) => {
            FIELDS.holdings.contains(&slot.field) && op.value.to_string().contains(item)
        }
        Ok(Effect::State { slot, .. }) => slot.entity == item && FIELDS.holder.contains(&slot.field),
        _ => false,
    })
}
