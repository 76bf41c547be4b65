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
            && !is_quoted(scene, name)
            && (is_heard(scene, name) || is_introduced(scene, name) || deed(scene, name) >= Some(least))
            && scene.happens(name.bytes.start)
    })
}

/// “赵虎” in quotation marks only passes for him.
fn is_quoted(scene: &Scene, name: &Mention) -> bool {
    scene.prose[..name.bytes.start].ends_with(['“', '「']) && scene.prose[name.bytes.end..].starts_with(['”', '」'])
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

/// 说话的是赵虎, 门口站着赵虎.
fn is_introduced(scene: &Scene, name: &Mention) -> bool {
    let head = || scene.head(name.bytes.start).strip_suffix('是').map(|head| GRAMMAR.adverb.trim(head));
    let appears = || WORDS.appearing.ends(scene.head(name.bytes.start)).is_some();
    let is_comer = |head: &str| WORDS.comer.ends(head).is_some();
    scene.tail(name.bytes.end).is_empty() && (head().is_some_and(is_comer) || appears())
}

fn deed(scene: &Scene, name: &Mention) -> Option<Deed> {
    if let Some(end) = latter(scene, name) {
        return predicate_from(scene, end, false);
    }
    if scene.head(name.bytes.start).ends_with('被') && WORDS.stopping.starts(scene.tail(name.bytes.end)).is_some() {
        return (!scene.tail(name.bytes.end).contains('的')).then_some(Deed::Likely);
    }
    let spelling = scene.text(name.bytes.clone());
    let may_go_on = spelling.chars().count() < 3 && !spelling.starts_with(['老', '阿']);
    if scene.leads(name) {
        return predicate_from(scene, name.bytes.end, may_go_on);
    }
    follows_calling(scene, name)
        .then(|| predicate_from(scene, name.bytes.end, may_go_on))?
        .filter(|deed| *deed == Deed::Plain)
}

/// Where the 后者 that stands for the name ends: 她看向赵虎，后者点了点头.
fn latter(scene: &Scene, name: &Mention) -> Option<usize> {
    let end = scene.clause(name.bytes.end).end;
    let next = GRAMMAR.adverb.skip(scene.prose[end..].trim_start_matches(['，', '。', '；']));
    let is_last = scene.names_in(name.bytes.end..end).is_empty() && !scene.stands_for_another(name.bytes.end);
    next.strip_prefix("后者").filter(|_| is_last).map(|rest| scene.prose.len() - rest.len())
}

/// 副将赵虎, whatever the calling.
fn follows_calling(scene: &Scene, name: &Mention) -> bool {
    let head = scene.head(name.bytes.start);
    WORDS.calling.ends(head).is_some()
        && head.chars().count() <= 5
        && !GRAMMAR.about.is_in(head)
        && WORDS.verb.starts(head).is_none()
}

/// What is said of a subject that ends at `from`. `may_go_on`: its name may be the start of a longer one.
fn predicate_from(scene: &Scene, from: usize, may_go_on: bool) -> Option<Deed> {
    let tail = scene.tail(from).trim_start_matches(['*', ' ']);
    let predicate = tail.strip_prefix('的').filter(|owned| WORDS.lively.starts(owned).is_some()).unwrap_or(tail);
    let is_in_roll = predicate.split_whitespace().count() > 3 && scene.names_in(from..from + tail.len()).len() > 1;
    if predicate.starts_with(['的', '之', '那']) || is_in_roll || scene.stands_for_kin(from) {
        return None;
    }
    if WORDS.stirred.is_in(predicate) && predicate.starts_with('被') {
        return Some(Deed::Likely);
    }
    if predicate.is_empty() {
        // A line of a script, 赵虎：“走。”
        return scene.prose[from..].starts_with("：“").then_some(Deed::Plain);
    }
    let (rest, end) = (GRAMMAR.adverb.skip(predicate), scene.clause(from).end);
    if suits_the_dead(predicate) || is_euphemism(rest) {
        return None;
    }
    let start = from + scene.tail(from).len() - rest.len();
    let Some(verb) = verb_in(rest, scene.prose[end..].starts_with("：“")) else {
        let is_told = rest.chars().count() > 2 && !rest.contains(['的', '是', '被', '为', '有', '乃', '、', '之']);
        let is_likely = is_told && !scene.denies(start..end) || holds_back(rest) || goes_on_to_act(scene, rest, end);
        return is_likely.then_some(Deed::Likely);
    };
    let (before, after) = (&rest[..verb], &rest[verb..]);
    let is_led = [&WORDS.preposition, &GRAMMAR.body].iter().any(|list| list.starts(before).is_some());
    let opening = WORDS.preposition.find(before).next().map_or(before, |word| &before[..word.start]);
    // One stray character after a short name is the rest of a longer one: 林雪峰 is not 林雪.
    let is_stray =
        may_go_on && !is_led && GRAMMAR.adverb.trim(opening).chars().count() == 1 && !opening.starts_with('一');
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
    let is_own =
        (first.starts_with(['不', '没', '一', '满']) || first.starts_with("有些") || first.starts_with("有点"))
            && !first.contains(['会', '能', '再']);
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
