//! The dead speak or act.

mod acting;
mod dying;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use fumai_text::phrase;
use serde::Deserialize;

pub(super) use acting::actors;
pub(crate) use dying::is_death;
pub(super) use dying::{claims, cues};

use super::facts::{Claim, FIELDS, Fact, Heard, Matter, Origin, Source, Staged, Suspicion};
use super::telling::{Scene, WordList, lists};
use super::{Slip, SlipRule};
use crate::replay::Effect;

/// `words.toml` says what each list is for.
#[derive(Deserialize)]
struct Words {
    dying: WordList,
    slippery: WordList,
    dying_at: WordList,
    after_dying: WordList,
    manner: WordList,
    killing: WordList,
    slain: WordList,
    unslain: WordList,
    own_death: WordList,
    struck: WordList,
    corpse: WordList,
    taking: WordList,
    life: WordList,
    striking: WordList,
    witnessing: WordList,
    remains: WordList,
    burying: WordList,
    dead_state: WordList,
    living_state: WordList,
    verb: WordList,
    preposition: WordList,
    lifeless: WordList,
    still: WordList,
    resting: WordList,
    holding_back: WordList,
    stirred: WordList,
    stopping: WordList,
    bequeathing: WordList,
    lively: WordList,
    voice: WordList,
    sounding: WordList,
    comer: WordList,
    appearing: WordList,
    calling: WordList,
    office: WordList,
    revival: WordList,
    perishing: WordList,
    feigning: WordList,
    likeness: WordList,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| lists(include_str!("words.toml")));

pub(super) struct Dead<'a> {
    since: HashMap<&'a str, &'a Source>,
    /// Those whose death the book tells: their cards describe what is yet to come.
    told: HashSet<&'a str>,
}

impl<'a> Dead<'a> {
    pub fn new(all: &'a [Fact]) -> Self {
        let told =
            all.iter().filter(|fact| matches!(fact.claim, Claim::Died) && fact.source.origin != Origin::UndatedCard);
        Self { since: HashMap::new(), told: told.map(|fact| fact.subject.as_str()).collect() }
    }

    pub fn learn(&mut self, Fact { subject, claim, source }: &'a Fact) {
        let known = self.since.get(subject.as_str());
        match claim {
            Claim::Died if source.origin == Origin::UndatedCard && self.told.contains(subject.as_str()) => None,
            Claim::Died if known.is_none_or(|known| known.is_guess()) => self.since.insert(subject, source),
            Claim::Mourned if known.is_none() => self.since.insert(subject, source),
            Claim::Alive => self.since.remove(subject.as_str()),
            _ => None,
        };
    }

    pub fn suspect(&self, staged: &Staged) -> Vec<Suspicion> {
        let scene = &staged.scene;
        let mut found = Vec::new();
        let mut excused = HashMap::new();
        for actor in &staged.actors {
            let name = &actor.card.name;
            let Some(&source) = self.since.get(name.as_str()) else { continue };
            let dies_here = || claims(scene).iter().any(|(_, who, claim)| who == name && matches!(claim, Claim::Died));
            let is_excused = || {
                declares(scene, &WORDS.likeness, name, 0)
                    || is_revived(staged, name)
                    || source.is_guess() && dies_here()
            };
            if *excused.entry(name).or_insert_with(is_excused) {
                continue;
            }
            let place = source.place();
            let message = phrase!(
                "{name}{place}已经死了，这里却还在说话或行动",
                "{name} is dead {place}, yet speaks or acts here"; place
            );
            let (bytes, against) = (scene.passage(actor.bytes.start), Some(source.witness()));
            let slip = Slip { rule: SlipRule::DeadActs, subject: name.clone(), message, bytes, against };
            found.push(Suspicion { slip, matter: Matter::Death, source: source.clone() });
        }
        found
    }
}

/// By the chapter's own ops.
fn is_revived(staged: &Staged, who: &str) -> bool {
    staged.ops.iter().any(|op| {
        let is_own = |effect| matches!(effect, Effect::State { slot, .. } if slot.entity == who && FIELDS.condition.contains(&slot.field));
        op.effect().is_ok_and(is_own) && WORDS.living_state.is_in(&op.value.to_string())
    })
}

/// Anyone's word will do, a character's too: the writer has evidently not forgotten.
fn declares(scene: &Scene, list: &WordList, who: &str, from: usize) -> bool {
    scene.words(list).map(|word| word.start).any(|at| {
        at >= from
            && scene.concerns(who, at)
            && !scene.asides.doubts(at)
            && scene.is_asserted(at)
            && !WORDS.perishing.is_in(scene.text(scene.clause(at)))
    })
}

pub(super) fn hear(scene: &Scene, who: &str, from: usize) -> Heard {
    let is_back = declares(scene, &WORDS.revival, who, from) || declares(scene, &WORDS.feigning, who, 0);
    let denials = acting::doers(scene, acting::Deed::Plain)
        .filter(|actor| actor.bytes.start >= from && actor.card.name == who)
        .count();
    Heard { ends_at: is_back.then_some(0), denials }
}
