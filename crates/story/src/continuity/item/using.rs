//! Who has a thing in hand, and how they may have come by it again.

use std::ops::Range;

use super::naming::{Thing, is_distinctive, things};
use super::{How, Loss, WORDS, losing};
use crate::cast::Mention;
use crate::continuity::facts::Heard;
use crate::continuity::telling::{GRAMMAR, Scene, WordList};

pub(crate) struct Use {
    item: String,
    is_known: bool,
    pub(super) user: Option<String>,
    pub(super) is_definite: bool,
    /// Someone handles it, where it might only be spoken of.
    is_plain: bool,
    pub(super) at: usize,
}

impl Use {
    /// The name as found, then its shorter tails: a verb may have been taken for the start of it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let tails = self.item.char_indices().skip(1).map(|(at, _)| &self.item[at..]);
        [self.item.as_str()].into_iter().chain(tails.filter(|tail| !self.is_known && is_distinctive(tail)))
    }
}

pub(crate) fn uses(scene: &Scene, known: &WordList) -> Vec<Use> {
    things(scene, known).iter().filter_map(|thing| used(scene, thing)).collect()
}

fn used(scene: &Scene, thing: &Thing) -> Option<Use> {
    let (at, tail) = (thing.bytes.start, scene.tail(thing.bytes.end).trim_start_matches(['”', '》', '」']));
    let start = at - thing.head.len();
    // In 握着刀的手 the verb describes; in 握着送来的刀 it acts.
    let is_wielded = WORDS.wielding.find(thing.head).any(|verb| !thing.head[verb.end..].starts_with(['的', '过']))
        || WORDS.glancing.ends(thing.head).is_some();
    let is_handled = thing.head.contains(['把', '将']) && !tail.is_empty();
    let is_at_work = WORDS.working.starts(GRAMMAR.adverb.skip(tail)).is_some();
    let has_pronoun = GRAMMAR.adverb.skip(thing.head).starts_with(['他', '她']);
    let doer = scene.doer(at).or_else(|| scene.sole_person(at).filter(|_| has_pronoun || thing.opens_clause()));
    // Whatever else a known person does with it: 靠着罗盘辨明方向.
    let is_object = doer.is_some_and(|doer| {
        // An unlisted verb right after the person has been taken for the start of the name.
        let verb = if doer.bytes.end == at { thing.name } else { scene.text(doer.bytes.end.max(start)..at) };
        !GRAMMAR.adverb.skip(verb).is_empty()
            && !WORDS.pondering.is_in(verb)
            && scene
                .names_in(doer.bytes.end.max(start)..at)
                .iter()
                .all(|other| scene.head(other.bytes.start).ends_with(['朝', '向', '替']))
    });
    let holder = holder(scene, thing, tail);
    let is_plain = (is_wielded || is_handled || is_at_work || WORDS.carried.is_in(thing.head))
        && !tail.starts_with('的')
        || is_object
        || holder.is_some();
    // Whatever else it does: 青霜剑划出一道弧光.
    let is_subject = || {
        let is_idle =
            WORDS.idle.is_in(tail) || losing::how(tail).is_some() || scene.denies(at..at + scene.tail(at).len());
        let is_theirs =
            thing.opens_clause() && doer.is_some() || thing.possessor(scene).is_some_and(|owner| scene.leads(owner));
        is_theirs && tail.chars().count() > 2 && !GRAMMAR.adverb.skip(tail).starts_with(['的', '在']) && !is_idle
    };
    if !is_plain && !is_subject()
        || thing.is_another()
        || !scene.happens(at)
        || WORDS.absent.is_in(scene.text(scene.sentence(at)))
    {
        return None;
    }
    let user = holder.or(if is_wielded || is_handled { doer } else { thing.possessor(scene).or(doer) });
    let is_theirs = |owner: &Mention| user.is_some_and(|user| user.card.name == owner.card.name);
    // Someone else's thing of the same name.
    if scene.names_in(start..at).len() > 1 && thing.possessor(scene).is_some_and(|owner| !is_theirs(owner)) {
        return None;
    }
    Some(Use {
        item: thing.name.into(),
        is_known: thing.is_known,
        user: user.map(|user| user.card.name.clone()),
        is_definite: thing.is_definite(),
        is_plain,
        at,
    })
}

/// 铃在赵虎手中一摇, 刀被他握在手里.
fn holder<'s, 'a>(scene: &'s Scene<'a>, thing: &Thing, tail: &str) -> Option<&'s Mention<'a>> {
    let end = scene.clause(thing.bytes.end).end;
    let rest = GRAMMAR.adverb.skip(tail).strip_prefix(['在', '从', '自', '被'])?;
    if !WORDS.carried.is_in(rest) || losing::how(rest).is_some() || scene.denies(thing.bytes.end..end) {
        return None;
    }
    let named = scene.names_in(end - rest.len()..end).first().filter(|name| !scene.stands_for_kin(name.bytes.end));
    named.or_else(|| scene.sole_person(thing.bytes.start).filter(|_| rest.starts_with(['他', '她'])))
}

pub(crate) fn hear(scene: &Scene, known: &WordList, item: &str, loss: &Loss, from: usize) -> Heard {
    let mut places = scene.prose.match_indices(item).map(|(at, _)| at).filter(|at| *at >= from);
    let regained = places.find(|at| is_regained(scene, *at, loss, from));
    let denies =
        |used: &&Use| used.is_plain && used.at >= from && used.names().any(|name| name == item) && loss.forbids(used);
    Heard {
        ends_at: regained.map(|at| scene.around(at, 1).start),
        denials: uses(scene, known).iter().filter(denies).count(),
    }
}

fn is_regained(scene: &Scene, at: usize, loss: &Loss, from: usize) -> bool {
    let (sentence, near) = (scene.sentence(at), scene.around(at, 1));
    let told = |list: &WordList, bytes: Range<usize>| -> Vec<usize> {
        let words = list.find(scene.text(bytes.clone())).map(|word| bytes.start + word.start);
        words.filter(|word| *word >= from && !scene.asides.doubts(*word) && scene.is_asserted(*word)).collect()
    };
    if !told(&WORDS.restoring, near).is_empty() {
        return true;
    }
    if loss.how == How::Destroyed && (from > 0 || WORDS.absent.is_in(scene.text(sentence.clone()))) {
        return false;
    }
    let is_loser = |name: &str| loss.loser.as_deref().is_none_or(|loser| loser == name);
    let doer = |verb| scene.doer(verb).map(|name| is_loser(&name.card.name));
    // Right after a loss, it is the other party who takes and receives.
    let takes = |verb: usize| doer(verb).unwrap_or(from == 0) && (from == 0 || loss.how == How::Mislaid);
    let is_handed = |verb: usize| match scene.names_in(verb..scene.clause(verb).end).first() {
        Some(receiver) => is_loser(&receiver.card.name),
        None => from == 0 && doer(verb) != Some(true),
    };
    // The next sentence may leave the thing unnamed: 有人捡到，交给了赵虎.
    let is_to_loser = |verb: usize| {
        let receiver = scene.names_in(verb..scene.clause(verb).end).first();
        receiver.is_some_and(|name| loss.loser.as_ref() == Some(&name.card.name))
    };
    told(&WORDS.handing, sentence.end..scene.around(at, 1).end).into_iter().any(is_to_loser)
        || told(&WORDS.taking, sentence.clone()).into_iter().any(takes)
        || told(&WORDS.handing, sentence).into_iter().any(is_handed)
}
