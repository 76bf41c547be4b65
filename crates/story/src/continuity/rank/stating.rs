//! Plain statements of someone's rank.

use std::ops::Range;

use super::{Ladders, Rank, WORDS, is_cause};
use crate::cast::Mention;
use crate::continuity::facts::{Claim, FIELDS, Lore, Staged};
use crate::continuity::telling::{GRAMMAR, Scene};
use crate::replay::{Action, Effect, Scope};

pub(crate) struct Stated {
    pub who: String,
    pub rank: Rank,
    /// It is reached here.
    pub is_new: bool,
    pub bytes: Range<usize>,
}

/// Where a rank may be stated, whatever the book's ladders are.
pub(crate) fn cues(scene: &Scene) -> Vec<usize> {
    let words = [&WORDS.sign, WORDS.realms()].into_iter().flat_map(|list| scene.words(list));
    let counted = scene.prose.match_indices(['级', '阶', '品']).map(|(at, _)| at).filter(|at| {
        scene.prose[..*at].ends_with(|c: char| fumai_text::numeral::is_numeral(c) || c.is_ascii_uppercase())
    });
    words.map(|word| word.start).chain(counted).filter(|at| stands(scene, *at)).collect()
}

/// A rank reached in the narrator's own past still stands, unless it is told as something that once was.
fn stands(scene: &Scene, at: usize) -> bool {
    let sentence = || scene.text(scene.sentence(at));
    scene.happens(at) || WORDS.reaching.is_in(sentence()) && !sentence().contains(['曾', '昔']) && scene.happened(at)
}

pub(crate) fn claims(scene: &Scene, ladders: &Ladders) -> Vec<(usize, String, Claim)> {
    let claim = |Stated { who, rank, is_new, bytes }| (bytes.end - 1, who, Claim::Ranked { rank, is_new });
    told(scene, ladders, |at| stands(scene, at)).into_iter().map(claim).collect()
}

pub(crate) fn stated(scene: &Scene, ladders: &Ladders) -> Vec<Stated> {
    told(scene, ladders, |at| scene.happens(at))
}

fn told(scene: &Scene, ladders: &Ladders, counts: impl Fn(usize) -> bool) -> Vec<Stated> {
    let state = |(bytes, rank): (Range<usize>, Rank)| {
        let who = holder(scene, &bytes).filter(|_| counts(bytes.start))?.card.name.clone();
        let is_new = WORDS.reaching.is_in(scene.head(bytes.start));
        Some(Stated { who, rank, is_new, bytes: scene.passage(bytes.start) })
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
        Some(Stated { bytes: staged.place_of(op, &who), who, rank, is_new: WORDS.reaching.is_in(&op.citation.quote) })
    });
    stated.collect()
}

fn holder<'s, 'a>(scene: &'s Scene<'a>, rank: &Range<usize>) -> Option<&'s Mention<'a>> {
    let (head, tail) = (scene.head(rank.start), scene.tail(rank.end));
    let (start, end) = (rank.start - head.len(), rank.end + tail.len());
    let noun = WORDS.after_rank.skip(tail);
    let rest = WORDS.bearing.skip(noun);
    // 筑基中期的赵虎.
    let named = scene.names_in(rank.end..end).first();
    if let Some(name) = named.filter(|name| ["", "的"].contains(&scene.text(end - rest.len()..name.bytes.start))) {
        let is_epithet = rank.end < name.bytes.start && !scene.stands_for_another(name.bytes.end);
        return Some(name).filter(|_| is_epithet && !WORDS.short_of.is_in(head));
    }
    // 是个筑基期的小道士, whatever the calling.
    let is_calling = head.contains('是') && head.ends_with(['个', '名', '位', '介']) && !noun.contains('的');
    if !noun.is_empty() && !is_calling && (rest.len() == noun.len() || rest.starts_with('的')) {
        return None;
    }
    // 身为筑基修士，赵虎….
    if WORDS.being.starts(head).is_some() && WORDS.link.skip(head).is_empty() && scene.doer(rank.start).is_none() {
        return scene.doer(scene.next_clause(rank.end)?.end);
    }
    // 赵虎从筑基一路突破到了金丹.
    let is_reached = WORDS.reaching.ends(head.trim_end_matches('了')).is_some() && !WORDS.causing.is_in(head);
    let reacher = || scene.doer(rank.start).filter(|doer| is_reached && doer.bytes.start >= start);
    // 赵虎拼尽筑基期的修为, whatever the verb.
    let wielder = || {
        let is_own = WORDS.power.starts(noun).is_some() && !WORDS.meeting.is_in(head) && !GRAMMAR.stranger.is_in(head);
        scene.doer(rank.start).filter(|doer| is_own && scene.names_in(doer.bytes.end..rank.start).is_empty())
    };
    let subject = scene.close_subject(rank.start, &[&WORDS.link, &WORDS.reaching, &WORDS.noun]);
    let subject = subject.or_else(reacher).or_else(wielder)?;
    let between = scene.text(subject.bytes.end..rank.start);
    // 赵虎的金丹 is an organ, and 赵虎看了一眼，竟是金丹 is someone else.
    let is_organ = ["", "的"].contains(&between) && tail.is_empty() && WORDS.realms().has(scene.text(rank.clone()));
    let looks_on = WORDS.appraising.is_in(between) && !head.contains("自己") && !is_reached;
    let is_adrift =
        head.is_empty() && !WORDS.reaching.is_in(between) && !WORDS.noun.is_in(between) && !WORDS.noun.is_in(tail);
    (!is_organ && !looks_on && !is_adrift).then_some(subject)
}
