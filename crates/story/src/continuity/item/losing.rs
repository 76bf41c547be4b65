//! Plain statements that a thing is destroyed, used up, given away, stolen or lost.

use std::ops::Range;

use super::naming::{Thing, is_consumable, is_distinctive, things};
use super::{How, Loss, WORDS};
use crate::continuity::facts::Claim;
use crate::continuity::telling::{GRAMMAR, Scene, WordList};

/// Each list of verbs with what it means, and whether the thing is the verb's object.
fn verbs() -> [(&'static WordList, How, bool); 9] {
    [
        (&WORDS.smashing, How::Destroyed, true),
        (&WORDS.breaking, How::Destroyed, false),
        (&WORDS.consuming, How::Consumed, true),
        (&WORDS.stealing, How::Stolen, true),
        (&WORDS.giving, How::Given, true),
        (&WORDS.discarding, How::Mislaid, true),
        (&WORDS.vanishing, How::Mislaid, false),
        (&WORDS.throwing, How::Mislaid, true),
        (&WORDS.falling, How::Mislaid, false),
    ]
}

/// How a recorded quotation says that a thing went.
pub(super) fn how(text: &str) -> Option<How> {
    verbs().into_iter().find(|(list, ..)| list.is_in(text)).map(|(_, how, _)| how)
}

/// Whether `text` starts with a loss that names no loser: 掉进了河里.
pub(crate) fn goes_by_itself(text: &str) -> bool {
    [&WORDS.vanishing, &WORDS.falling].iter().any(|list| list.starts(text).is_some())
}

/// A thing that is only thrown or dropped must end up out of reach, and one handed over must not be merely minded.
fn is_for_good(scene: &Scene, verb: &Range<usize>) -> bool {
    let moves = [&WORDS.throwing, &WORDS.falling].iter().any(|list| list.has(scene.text(verb.clone())));
    let tail = scene.tail(verb.end);
    let is_cut_short = WORDS.closing.has(scene.text(verb.clone())) && !tail.is_empty();
    (!moves || WORDS.beyond.is_in(tail)) && !is_cut_short && !WORDS.minding.is_in(tail)
}

/// Where a loss may be told, whatever the book's items are.
pub(crate) fn cues(scene: &Scene) -> Vec<usize> {
    let words = verbs().into_iter().flat_map(|(list, ..)| scene.words(list));
    let words = words.filter(|verb| is_for_good(scene, verb)).map(|word| word.start);
    let names_a_thing =
        |at: &usize| WORDS.ending.is_in(scene.text(scene.sentence(*at))) || scene.head(*at).contains('它');
    let partings = scene.words(&WORDS.parting).map(|word| word.start);
    words.filter(names_a_thing).chain(partings).filter(|at| scene.is_narrated(*at)).collect()
}

pub(crate) fn claims(scene: &Scene, known: &WordList) -> Vec<(usize, String, Claim)> {
    let (things, mut found) = (things(scene, known), Vec::new());
    for (list, how, takes_object) in verbs() {
        for verb in scene.words(list).filter(|verb| is_for_good(scene, verb) && scene.happened(verb.start)) {
            // What follows 送给, 换了 or 扔进 is who gets it, what it buys, or where it ends up.
            let word = scene.text(verb.clone());
            let may_follow = takes_object
                && !word.ends_with(['给', '予', '与'])
                && !word.starts_with('换')
                && !WORDS.throwing.has(word);
            let after = things.iter().find(|thing| may_follow && is_object(scene, &verb, thing));
            let before = || {
                things
                    .iter()
                    .rfind(|thing| thing.bytes.end <= verb.start)
                    .filter(|thing| undergoes(scene, thing, &verb, takes_object))
            };
            let Some(thing) = after.or_else(before) else { continue };
            found.extend(
                loss(scene, thing, verb.start, how).map(|loss| (verb.start, thing.name.to_owned(), Claim::Lost(loss))),
            );
        }
    }
    found
}

/// 捏碎了那块玉佩.
fn is_object(scene: &Scene, verb: &Range<usize>, thing: &Thing) -> bool {
    let between = scene.text(verb.end..thing.bytes.start);
    let is_near = verb.end <= thing.bytes.start && scene.clause(verb.start).contains(&thing.bytes.start);
    is_near && !between.starts_with('的') && !scene.tail(thing.bytes.end).starts_with('的')
}

/// 把玉佩捏碎, 玉佩被捏碎, 玉佩碎了; and 取出玉佩，送给了她.
fn undergoes(scene: &Scene, thing: &Thing, verb: &Range<usize>, takes_object: bool) -> bool {
    let (head, after) = (scene.head(verb.start), scene.tail(verb.end));
    let is_same_clause = verb.start - head.len() <= thing.bytes.start;
    let between = if is_same_clause { scene.text(thing.bytes.end..verb.start) } else { head };
    let between = between.trim_start_matches(['”', '》', '」']);
    let is_disposed = is_same_clause && thing.head.contains(['把', '将']) && !between.starts_with('的');
    let mut rest = between;
    // 他一扬手把它扔了.
    let is_recalled = !is_same_clause && ["把它", "将它", "将其", "将之"].iter().any(|it| head.contains(it));
    while let Some(length) = GRAMMAR.adverb.starts(rest).max(WORDS.itself.starts(rest)) {
        rest = &rest[length..];
    }
    let is_passive = rest.starts_with(['被', '遭']) || rest.starts_with(['在', '从']) && !rest.contains(['把', '将']);
    // 青霜剑斩断了铁链.
    let has_own_object = takes_object
        && !scene.head(verb.end).contains('被')
        && ![&WORDS.giving, &WORDS.discarding, &WORDS.throwing].iter().any(|list| list.has(scene.text(verb.clone())))
        && {
            let object = after.trim_start_matches('了');
            !object.is_empty() && !object.starts_with(['成', '在', '为', '去', '后'])
        };
    // In 举起刀，把门一推，撞得粉碎 it is the door.
    let passed = scene.clause(thing.bytes.start).end..verb.start - head.len();
    let is_near = scene.around(thing.bytes.start, usize::from(is_recalled)).contains(&verb.start)
        && scene.names_in(if thing.opens_clause() { passed.start } else { thing.bytes.end }..passed.end).is_empty()
        && !scene.text(passed).contains(['把', '将']);
    // 被他一禅杖打得粉碎 names the weapon.
    if thing.head.contains('被') && !is_disposed {
        return false;
    }
    let is_about_it = is_recalled || (is_passive || rest.is_empty()) && !has_own_object;
    !after.starts_with('的') && (is_disposed || is_near && is_about_it)
}

fn loss(scene: &Scene, thing: &Thing, verb: usize, how: How) -> Option<Loss> {
    let is_consumable = is_consumable(thing.name);
    if thing.is_another() || how == How::Consumed && !is_consumable && !thing.is_known {
        return None;
    }
    let is_passive = scene.head(verb).contains('被');
    let doer = || scene.doer(thing.bytes.start).filter(|_| how != How::Stolen || is_passive);
    // 青霜剑坠入深渊 is the loss of whoever the scene is about.
    let bereft = || {
        let before = scene.antecedent(thing.bytes.start - thing.head.len());
        let within = || scene.sole_person(verb).filter(|_| !is_passive);
        before
            .or_else(|| scene.sole_person(thing.bytes.start))
            .or_else(within)
            .filter(|_| how != How::Stolen || is_passive)
    };
    let owner = match how {
        How::Given | How::Consumed => {
            doer().or_else(|| thing.possessor(scene)).or_else(|| bereft().filter(|_| thing.opens_clause()))
        }
        _ => thing.possessor(scene).or_else(doer).or_else(bereft),
    };
    let is_one_of_many = is_consumable && !thing.is_definite() && !thing.is_known;
    let is_gone_for_all = how == How::Destroyed && is_distinctive(thing.name) && !is_consumable;
    let loser = if is_gone_for_all { None } else { Some(owner?.card.name.clone()) };
    Some(Loss { how, loser, is_one_of_many })
}
