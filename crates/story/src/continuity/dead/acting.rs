//! Who speaks or acts, as against being mentioned, mourned or carried about.

use super::WORDS;
use crate::cast::Mention;
use crate::continuity::telling::{GRAMMAR, Scene};

/// In bytes: how far from its subject a verb may stand.
const VERB_REACH: usize = 42;

pub(crate) fn actors<'s, 'a>(scene: &'s Scene<'a>) -> impl Iterator<Item = &'s Mention<'a>> {
    scene.names.iter().filter(|name| {
        // A title passes to a successor.
        let spelling = scene.text(name.bytes.clone());
        (spelling == name.card.name || !WORDS.office.has(spelling))
            && (is_heard(scene, name) || is_introduced(scene, name) || acts(scene, name))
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

fn acts(scene: &Scene, name: &Mention) -> bool {
    let tail = scene.tail(name.bytes.end).trim_start_matches(['*', ' ']);
    let predicate = tail.strip_prefix('的').filter(|owned| WORDS.lively.starts(owned).is_some()).unwrap_or(tail);
    if predicate.starts_with(['的', '之', '那']) || scene.stands_for_kin(name.bytes.end) || !scene.leads(name) {
        return false;
    }
    if predicate.is_empty() {
        // A line of a script, 赵虎：“走。”
        return scene.prose[name.bytes.end..].starts_with("：“");
    }
    let rest = GRAMMAR.adverb.skip(predicate);
    let Some(verb) = verb_in(rest, scene.prose[scene.clause(name.bytes.end).end..].starts_with("：“")) else {
        return false;
    };
    let (before, after) = (&rest[..verb], &rest[verb..]);
    let is_led = [&WORDS.preposition, &GRAMMAR.body].iter().any(|list| list.starts(before).is_some());
    let opening = WORDS.preposition.find(before).next().map_or(before, |word| &before[..word.start]);
    // One stray character is the rest of a longer name: 林雪峰 is not 林雪.
    let is_longer_name = !is_led && GRAMMAR.adverb.trim(opening).chars().count() == 1 && !opening.starts_with('一');
    let start = name.bytes.end + scene.tail(name.bytes.end).len() - rest.len();
    !is_longer_name
        && (is_led || !before.trim_end_matches('的').contains('的'))
        && !before.contains(['是', '被'])
        && !WORDS.lifeless.is_in(predicate)
        && !is_euphemism(rest)
        && !describes_a_thing(after)
        && !scene.denies(start..start + verb)
        && !after.starts_with(['有', '为', '是'])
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
