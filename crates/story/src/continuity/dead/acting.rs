//! Who speaks or acts, as against being mentioned, mourned or carried about.

use super::WORDS;
use crate::cast::Mention;
use crate::continuity::telling::{GRAMMAR, Scene};

/// In bytes: how far from its subject a verb may stand.
const VERB_REACH: usize = 42;

/// How plainly a sentence shows life.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Deed {
    /// Nothing in it suits the dead.
    Likely,
    /// Its verb is one of the living.
    Plain,
}

pub(crate) fn actors<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = &'s Mention<'a>> {
    doers(scene, Deed::Likely)
}

pub(super) fn doers<'s, 'a>(scene: &'s Scene<'a>, least: Deed) -> impl Iterator<Item = &'s Mention<'a>> {
    scene.names.iter().filter(move |name| {
        // A title passes to a successor.
        let spelling = scene.text(name.bytes.clone());
        (spelling == name.card.name || !WORDS.office.has(spelling))
            && (is_heard(scene, name) || is_introduced(scene, name) || deed(scene, name) >= Some(least))
            && scene.happens(name.bytes.start)
    })
}

/// 门外传来赵虎的声音.
fn is_heard(scene: &Scene, name: &Mention) -> bool {
    let tail = scene.tail(name.bytes.end);
    let owned = tail.split_once('的').filter(|(between, _)| between.chars().count() <= 4).map(|(_, owned)| owned);
    let clause = || scene.text(scene.clause(name.bytes.start));
    owned.is_some_and(|owned| WORDS.voice.starts(owned).is_some())
        && WORDS.sounding.is_in(clause())
        && !WORDS.lifeless.is_in(clause())
}

/// 说话的是赵虎.
fn is_introduced(scene: &Scene, name: &Mention) -> bool {
    let head = || scene.head(name.bytes.start).strip_suffix('是').map(|head| GRAMMAR.adverb.trim(head));
    scene.tail(name.bytes.end).is_empty() && head().is_some_and(|head| WORDS.comer.ends(head).is_some())
}

fn deed(scene: &Scene, name: &Mention) -> Option<Deed> {
    let tail = scene.tail(name.bytes.end).trim_start_matches(['*', ' ']);
    let predicate = tail.strip_prefix('的').filter(|owned| WORDS.lively.starts(owned).is_some()).unwrap_or(tail);
    if predicate.starts_with(['的', '之', '那']) || scene.stands_for_kin(name.bytes.end) || !scene.leads(name) {
        return None;
    }
    if predicate.is_empty() {
        // A line of a script, 赵虎：“走。”
        return scene.prose[name.bytes.end..].starts_with("：“").then_some(Deed::Plain);
    }
    let (rest, end) = (GRAMMAR.adverb.skip(predicate), scene.clause(name.bytes.end).end);
    if suits_the_dead(predicate) || is_euphemism(rest) {
        return None;
    }
    let start = name.bytes.end + scene.tail(name.bytes.end).len() - rest.len();
    let Some(verb) = verb_in(rest, scene.prose[end..].starts_with("：“")) else {
        let is_told = rest.chars().count() > 2 && !rest.contains(['的', '是', '被', '为', '有', '乃', '、', '之']);
        let is_likely = is_told && !scene.denies(start..end) || holds_back(rest) || goes_on_to_act(scene, rest, end);
        return is_likely.then_some(Deed::Likely);
    };
    let (before, after) = (&rest[..verb], &rest[verb..]);
    let is_led = [&WORDS.preposition, &GRAMMAR.body].iter().any(|list| list.starts(before).is_some());
    let opening = WORDS.preposition.find(before).next().map_or(before, |word| &before[..word.start]);
    // One stray character after a short name is the rest of a longer one: 林雪峰 is not 林雪.
    let is_stray = scene.text(name.bytes.clone()).chars().count() < 3
        && !is_led
        && GRAMMAR.adverb.trim(opening).chars().count() == 1
        && !opening.starts_with('一');
    let is_plain = !is_stray
        && (is_led || !before.trim_end_matches('的').contains('的'))
        && !before.contains(['是', '被'])
        && !describes_a_thing(after)
        && !scene.denies(start..start + verb)
        && !after.starts_with(['有', '为', '是']);
    match is_plain {
        true => Some(Deed::Plain),
        false => (holds_back(rest) || goes_on_to_act(scene, rest, end)).then_some(Deed::Likely),
    }
}

/// 赵虎查看尸体 is a deed, and 赵虎尸骨未寒 is none.
fn suits_the_dead(predicate: &str) -> bool {
    let verb = WORDS.verb.find(predicate).next().map_or(predicate.len(), |verb| verb.start);
    let is_still = WORDS.still.find(predicate).next().is_some_and(|word| word.start <= verb);
    WORDS.lifeless.is_in(predicate) || WORDS.dying.is_in(predicate) || is_still && !WORDS.resting.is_in(predicate)
}

/// Only the living keep silent, or are about to speak.
fn holds_back(predicate: &str) -> bool {
    WORDS.holding_back.starts(predicate).is_some()
}

/// 赵虎不信邪，又踹了一脚. The first clause ends at `end`.
fn goes_on_to_act(scene: &Scene, first: &str, end: usize) -> bool {
    let is_own = first.starts_with(['不', '没', '一', '满']) && !first.contains(['会', '能', '再']);
    scene.next_clause(end).filter(|next| is_own && scene.happens(next.start)).is_some_and(|next| {
        let predicate = GRAMMAR.adverb.skip(scene.text(next));
        WORDS.verb.starts(predicate).is_some() && !suits_the_dead(predicate) && !describes_a_thing(predicate)
    })
}

/// Where the verb starts. One that is not listed shows by the 了 or 着 after it, or by the speech that follows.
fn verb_in(predicate: &str, opens_speech: bool) -> Option<usize> {
    let listed = WORDS.verb.find(predicate).next().map(|verb| verb.start);
    let marked = || Some(predicate[..predicate.find(['了', '着'])?].char_indices().next_back()?.0);
    listed.or_else(marked).or(opens_speech.then_some(0)).filter(|verb| *verb <= VERB_REACH)
}

fn is_euphemism(predicate: &str) -> bool {
    ["走了", "去了", "离开了"].contains(&predicate)
}

/// 赵虎种的树 and 赵虎送给她的刀, but not 赵虎提着染血的刀.
fn describes_a_thing(predicate: &str) -> bool {
    predicate.split_once('的').is_some_and(|(before, _)| {
        let ends_in_verb = WORDS.verb.ends(before).is_some() || before.ends_with(['下', '好', '成', '过']);
        !before.contains(['了', '着'])
            && (ends_in_verb && before.chars().count() <= 4 || WORDS.bequeathing.is_in(before))
    })
}
