//! Proposed changes of state. Only plain narration about a known character counts: a wrong guess costs a click.

use std::cell::LazyCell;
use std::ops::Range;

use super::cues::{Cue, Hit};
use super::passage::{Passage, breaks_clause};
use crate::continuity::telling::Asides;
use crate::reading::Op;
use crate::replay::{Action, Scope};

/// The length, in characters, of the name of a place, rank or thing.
const NAME_LENGTH: std::ops::RangeInclusive<usize> = 2..=8;
/// How many characters may follow a place's name in its clause, as in 青云城外 or 青云城之后.
const PLACE_TAIL: usize = 2;
const DEAD: &str = "死亡";

/// Finds who changed, and the new value, around a verb. The last argument is who 他 or 她 would be.
type Pattern = for<'a> fn(&'a Passage<'a>, &Hit, Option<&'a str>) -> Option<(&'a str, &'a str)>;

const PATTERNS: [(Cue, Action, &str, Pattern); 5] = [
    (Cue::Arrival, Action::Set, "位置", |passage, verb, known| doer(passage, verb, known).zip(place(passage, verb))),
    (Cue::Breakthrough, Action::Set, "修为", |passage, verb, known| {
        doer(passage, verb, known).zip(rank(passage, verb))
    }),
    (Cue::Gain, Action::Add, "持有", |passage, verb, known| doer(passage, verb, known).zip(thing(passage, verb))),
    (Cue::Death, Action::Set, "状态", |passage, verb, _| Some((deceased(passage, verb)?, DEAD))),
    (Cue::Killing, Action::Set, "状态", |passage, verb, _| Some((victim(passage, verb)?, DEAD))),
];

/// Of several values set for one field, the last stands.
pub(super) fn read(prose: &str, passages: &[Passage]) -> Vec<Op> {
    let mut ops: Vec<Op> = Vec::new();
    let asides = LazyCell::new(|| Asides::of(prose));
    for (at, passage) in passages.iter().enumerate() {
        let known = passages[..at].last().and_then(sole_subject);
        for (cue, action, field, pattern) in PATTERNS {
            let narrated = passage.happened(cue).filter(|verb| !passage.is_spoken_at(verb.bytes.start));
            let found = narrated.filter_map(|verb| {
                pattern(passage, verb, known).filter(|_| !asides.covers(passage.bytes.start + verb.bytes.start))
            });
            for (name, value) in found {
                let path = format!("{}.{name}.{field}", Scope::Characters.name());
                let op = Op {
                    op: action.name().into(),
                    path,
                    value: value.into(),
                    citation: passage.citation(),
                    ..Op::default()
                };
                ops.retain(|earlier| earlier.path != op.path || (action == Action::Add && earlier.value != op.value));
                ops.push(op);
            }
        }
    }
    ops
}

fn before_adverbs(passage: &Passage, mut at: usize) -> usize {
    while let Some(adverb) = passage.word_until(Cue::Adverb, at) {
        at = adverb.bytes.start;
    }
    at
}

fn starts_clause(passage: &Passage, at: usize) -> bool {
    passage.text[..before_adverbs(passage, at)].chars().next_back().is_none_or(breaks_clause)
}

/// The name that opens the verb's clause.
fn named_subject<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    let end = before_adverbs(passage, verb.bytes.start);
    let name = passage.people.iter().find(|name| name.bytes.end == end && starts_clause(passage, name.bytes.start))?;
    Some(&name.card.name)
}

/// A clause with no subject of its own takes the sentence's, if nobody else has been named since.
fn subject<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    named_subject(passage, verb).or_else(|| {
        let mut earlier = passage.people.iter().filter(|name| name.bytes.end <= verb.bytes.start);
        let first = earlier.next()?;
        let leads = starts_clause(passage, first.bytes.start) && !passage.text[first.bytes.end..].starts_with('的');
        let alone = earlier.all(|other| other.card.name == first.card.name);
        (leads && alone && starts_clause(passage, verb.bytes.start)).then_some(first.card.name.as_str())
    })
}

/// Who a sentence is about, if it is about nobody else.
fn sole_subject<'a>(passage: &Passage<'a>) -> Option<&'a str> {
    let alone = |name: &&str| passage.people.iter().all(|other| other.card.name == *name);
    passage.leading_name().filter(alone).filter(|_| !passage.has_speech())
}

/// The subject, or `known` where the sentence starts with 他 or 她 and names nobody.
fn doer<'a>(passage: &Passage<'a>, verb: &Hit, known: Option<&'a str>) -> Option<&'a str> {
    subject(passage, verb).or_else(|| {
        let rest = passage.text.strip_prefix(['他', '她']).filter(|rest| !rest.starts_with(['的', '们']))?;
        let follows = before_adverbs(passage, verb.bytes.start) == passage.text.len() - rest.len();
        known.filter(|_| passage.people.is_empty() && (follows || starts_clause(passage, verb.bytes.start)))
    })
}

/// The rest of the verb's clause, less 了, a measure word and whatever describes the object.
fn object(passage: &Passage, verb: &Hit) -> Range<usize> {
    let rest = passage.text[verb.bytes.end..].trim_start_matches(['了', '到']);
    let start = passage.text.len() - rest.len();
    let clause = rest.split(breaks_clause).next().unwrap_or_default();
    let noun = start + clause.rfind('的').map_or(0, |at| at + '的'.len_utf8());
    passage.word_from(Cue::Measure, noun).map_or(noun, |measure| measure.bytes.end)..start + clause.len()
}

fn name_in<'a>(passage: &Passage<'a>, bytes: Range<usize>) -> Option<&'a str> {
    let name = passage.text.get(bytes)?.trim_matches(|c: char| !c.is_alphanumeric());
    let points_back = name.starts_with(['他', '她', '这', '那']);
    (!points_back && NAME_LENGTH.contains(&name.chars().count())).then_some(name)
}

fn place<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    let object = object(passage, verb);
    let closes =
        |end: &usize| passage.text.get(*end..object.end).is_some_and(|tail| tail.chars().count() <= PLACE_TAIL);
    let end = passage.hits(Cue::PlaceEnding).map(|ending| ending.bytes.end).filter(closes).max()?;
    name_in(passage, object.start..end)
}

/// 踏入 and 进入 lead to floors as well as ranks, so after them only a known realm counts.
fn rank<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    let object = object(passage, verb);
    let realm = passage.word_from(Cue::Realm, object.start);
    let ending = passage.word_until(Cue::RankEnding, object.end);
    let is_rank = match realm {
        Some(realm) => realm.bytes.end == object.end || ending.is_some(),
        None => ending.is_some() && passage.word_from(Cue::Ability, verb.bytes.start).is_some(),
    };
    name_in(passage, object).filter(|_| is_rank)
}

fn thing<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    let object = object(passage, verb);
    passage.word_until(Cue::ThingEnding, object.end)?;
    name_in(passage, object)
}

fn ends_clause(passage: &Passage, at: usize) -> bool {
    passage.text[at..].trim_start_matches('了').chars().next().is_none_or(breaks_clause)
}

/// 死了 must end its clause: 死了心 is no death.
fn deceased<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    subject(passage, verb).filter(|_| ends_clause(passage, verb.bytes.end))
}

/// Unless the victim comes first, with 被, the killer must be named too, or 想杀了 and 恨不得杀了 would count.
fn victim<'a>(passage: &Passage<'a>, verb: &Hit) -> Option<&'a str> {
    let passive = passage.people.iter().find(|name| {
        let agent = passage.text.get(name.bytes.end..verb.bytes.start).and_then(|gap| gap.strip_prefix('被'));
        agent.is_some_and(|agent| !agent.contains(breaks_clause)) && starts_clause(passage, name.bytes.start)
    });
    if let Some(name) = passive {
        return ends_clause(passage, verb.bytes.end).then_some(name.card.name.as_str());
    }
    subject(passage, verb)?;
    let object = object(passage, verb);
    Some(&passage.people.iter().find(|name| name.bytes == object)?.card.name)
}
