//! Plain statements of someone's rank.

use std::ops::Range;

use super::holding::{aspirant, holder, is_called_out};
use super::reporting::reported;
use super::{Ladders, Rank, WORDS, is_cause};
use crate::continuity::facts::{Claim, FIELDS, Lore, Staged};
use crate::continuity::telling::Scene;
use crate::replay::{Action, Effect, Scope};

pub(crate) struct Stated {
    pub who: String,
    pub rank: Rank,
    /// It is reached here.
    pub is_new: bool,
    /// It is still ahead of them.
    pub is_ahead: bool,
    pub bytes: Range<usize>,
}

/// Where a rank may be stated, whatever the book's ladders are.
pub(crate) fn cues(scene: &Scene) -> Vec<usize> {
    let words = [&WORDS.sign, WORDS.realms()].into_iter().flat_map(|list| scene.words(list));
    let counted = scene.prose.match_indices(['级', '阶', '品']).map(|(at, _)| at).filter(|at| {
        scene.prose[..*at].ends_with(|c: char| fumai_text::numeral::is_numeral(c) || c.is_ascii_uppercase())
    });
    words.map(|word| word.start).chain(counted).filter(|at| may_stand(scene, *at)).collect()
}

/// A rank reached in the narrator's own past still stands, unless it is told as something that once was.
fn may_stand(scene: &Scene, at: usize) -> bool {
    let sentence = || scene.text(scene.sentence(at));
    scene.is_narrated(at)
        && (!scene.asides.covers(at) || WORDS.reaching.is_in(sentence()) && !sentence().contains(['曾', '昔']))
}

pub(crate) fn claims(scene: &Scene, ladders: &Ladders) -> Vec<(usize, String, Claim)> {
    let claim = |Stated { who, rank, is_new, bytes, .. }| (bytes.end - 1, who, Claim::Ranked { rank, is_new });
    told(scene, ladders, |at| may_stand(scene, at) && scene.happened(at)).into_iter().map(claim).collect()
}

pub(crate) fn stated(scene: &Scene, ladders: &Ladders) -> Vec<Stated> {
    let mut stated = told(scene, ladders, |at| scene.happens(at) || is_called_out(scene, at));
    stated.extend(ladders.find(scene.prose).filter_map(|(bytes, rank)| {
        let aspirant = aspirant(scene, &bytes);
        let who = aspirant.or_else(|| reported(scene, &bytes))?.card.name.clone();
        Some(Stated { who, rank, is_new: false, is_ahead: aspirant.is_some(), bytes: scene.passage(bytes.start) })
    }));
    stated
}

fn told(scene: &Scene, ladders: &Ladders, counts: impl Fn(usize) -> bool) -> Vec<Stated> {
    let state = |(bytes, rank): (Range<usize>, Rank)| {
        let who = counts(bytes.start).then(|| holder(scene, &bytes, &rank))??.card.name.clone();
        let is_new = WORDS.reaching.is_in(scene.head(bytes.start));
        Some(Stated { who, rank, is_new, is_ahead: false, bytes: scene.passage(bytes.start) })
    };
    ladders.find(scene.prose).filter_map(state).collect()
}

pub(crate) fn set_by_ops(staged: &Staged, lore: &Lore) -> Vec<Stated> {
    let stated = staged.ops.iter().filter_map(|op| {
        let Ok(Effect::State { slot, action: Action::Set }) = op.effect() else { return None };
        let is_rank =
            slot.scope == Scope::Characters && FIELDS.rank.contains(&slot.field) && !is_cause(&op.value.to_string());
        let rank = lore.ladders.in_value(&op.value.to_string()).filter(|_| is_rank)?;
        let who = lore.cast.canonical(&slot.entity).to_owned();
        Some(Stated {
            bytes: staged.place_of(op, &who),
            who,
            rank,
            is_new: WORDS.reaching.is_in(&op.citation.quote),
            is_ahead: false,
        })
    });
    stated.collect()
}
