//! Plain statements that someone has died.

use std::ops::Range;

use super::WORDS;
use crate::cast::Mention;
use crate::continuity::facts::Claim;
use crate::continuity::telling::{GRAMMAR, Scene};

/// Whether a value of 状态 says so. 假死, 濒死 and 父亲死后消沉 do not.
pub(crate) fn is_death(value: &str) -> bool {
    let says_so = WORDS.dead_state.is_in(value) || WORDS.dying.is_in(value) || ["死", "亡", "卒"].contains(&value);
    says_so && !WORDS.living_state.is_in(value) && GRAMMAR.belonging.starts(value).is_none()
}

/// Where a death may be told, whoever the book's people are.
pub(crate) fn cues(scene: &Scene) -> Vec<usize> {
    let lists = [&WORDS.dying, &WORDS.dying_at, &WORDS.killing, &WORDS.life, &WORDS.remains, &WORDS.burying];
    lists
        .into_iter()
        .chain([&WORDS.corpse])
        .flat_map(|list| scene.words(list))
        .chain(slayings(scene))
        .map(|word| word.start)
        .filter(|at| scene.is_narrated(*at))
        .collect()
}

/// Each with its place and its subject.
pub(crate) fn claims(scene: &Scene) -> Vec<(usize, String, Claim)> {
    let mut found = Vec::new();
    let mut note = |word: &Range<usize>, who: Option<&Mention>, claim| {
        let who = who.filter(|_| scene.happened(word.start));
        found.extend(who.map(|who| (word.start, who.card.name.clone(), claim)));
    };
    for word in scene.words(&WORDS.dying) {
        let is_plain = !WORDS.slippery.has(scene.text(word.clone()));
        if scene.text(word.clone()).ends_with("的气") {
            note(&word, cleft(scene, word.start), Claim::Died);
        } else if ends_statement(scene, word.end) || is_plain && !scene.tail(word.end).contains(['的', '之']) {
            note(&word, deceased(scene, word.start, is_plain), Claim::Died);
        } else if scene.tail(word.end) == "的" {
            note(&word, cleft(scene, word.start), Claim::Died);
        }
    }
    for word in slayings(scene) {
        note(&word, patient(scene, word.start), Claim::Died);
    }
    for word in scene.words(&WORDS.corpse) {
        note(&word, identified(scene, word.end), Claim::Died);
    }
    for word in scene.words(&WORDS.dying_at) {
        note(&word, deceased(scene, word.start, false), Claim::Died);
    }
    for word in scene.words(&WORDS.killing) {
        note(&word, victim(scene, &word), Claim::Died);
    }
    for word in scene.words(&WORDS.life).filter(|word| ends_statement(scene, word.end)) {
        note(
            &word,
            owner(scene, word.start).filter(|name| WORDS.taking.ends(scene.head(name.bytes.start)).is_some()),
            Claim::Died,
        );
    }
    for word in scene.words(&WORDS.remains) {
        note(&word, owner(scene, word.start), Claim::Mourned);
    }
    for word in scene.words(&WORDS.burying) {
        note(
            &word,
            object(scene, &word).or_else(|| disposed(scene, word.start)).or_else(|| patient(scene, word.start)),
            Claim::Mourned,
        );
    }
    found
}

/// 被…死 and 被斩, whatever the means.
fn slayings<'s>(scene: &'s Scene) -> impl Iterator<Item = Range<usize>> + 's {
    scene.words(&WORDS.slain).filter(|word| {
        scene.head(word.start).contains(['被', '遭'])
            && WORDS.unslain.ends(scene.head(word.end)).is_none()
            && (ends_statement(scene, word.end) || scene.tail(word.end) == "的")
    })
}

/// 赵虎是腊月里去世的, 赵虎是腊月里断的气.
fn cleft<'s, 'a>(scene: &'s Scene<'a>, at: usize) -> Option<&'s Mention<'a>> {
    let head = scene.head(at);
    scene.close_subject(at - head.len() + head.find('是')?, &[]).filter(|_| !WORDS.witnessing.is_in(head))
}

/// 死者正是失踪三天的赵虎.
fn identified<'s, 'a>(scene: &'s Scene<'a>, from: usize) -> Option<&'s Mention<'a>> {
    let name = scene.names_in(from..from + scene.tail(from).len()).last()?;
    let between = scene.text(from..name.bytes.start);
    let is_told = GRAMMAR.adverb.skip(between).starts_with(['是', '叫', '名']) || between.ends_with('是');
    Some(name).filter(|name| is_told && !between.contains('不') && scene.tail(name.bytes.end).is_empty())
}

/// 死了心 and 陨落的星辰 are no deaths.
fn ends_statement(scene: &Scene, at: usize) -> bool {
    let tail = scene.tail(at).trim_start_matches('了');
    tail.is_empty() || WORDS.after_dying.starts(tail).is_some()
}

/// `is_plain`: the word can only mean death, so more may stand before it.
fn deceased<'s, 'a>(scene: &'s Scene<'a>, at: usize, is_plain: bool) -> Option<&'s Mention<'a>> {
    let start = at - scene.head(at).len();
    // 赵虎在黎明前咽了气.
    let distant = || {
        let doer = scene.doer(at)?;
        let from = doer.bytes.end.max(start);
        let between = GRAMMAR.adverb.skip(scene.text(from..at));
        let is_circumstance =
            between.starts_with(['在', '于', '因', '为', '当', '与', '和']) || between.ends_with('地');
        let is_alone = is_circumstance || scene.names_in(from..at).is_empty() && is_plain && from > start;
        Some(doer).filter(|_| is_alone && !WORDS.striking.is_in(between) && !WORDS.witnessing.is_in(between))
    };
    let close = scene.close_subject(at, &[&WORDS.manner, &GRAMMAR.body]);
    let is_figure = || WORDS.unslain.ends(scene.head(scene.prose.ceil_char_boundary(at + 1))).is_some();
    // 赵虎自爆了。形神俱灭。
    let is_dropped = is_plain && GRAMMAR.adverb.skip(scene.text(scene.sentence(at).start..at)).is_empty();
    let dropped = || scene.sole_person(at).filter(|name| is_dropped && scene.leads(name));
    let subject = close.or_else(|| patient(scene, at).filter(|_| !is_figure())).or_else(distant).or_else(dropped)?;
    if subject.bytes.start >= start {
        return Some(subject);
    }
    // In 周萤一剑刺穿赵虎，当场毙命 it is not the subject who dies.
    let between = scene.text(subject.bytes.end..start);
    let other = scene.names_in(subject.bytes.end..start).iter().rfind(|name| name.card.name != subject.card.name);
    // 等人赶到 only says when.
    let strikes = between
        .split(['，', '。', '\n'])
        .any(|clause| !clause.starts_with(['等', '待']) && WORDS.striking.is_in(clause));
    let is_own = between.contains(['被', '自'])
        || WORDS.struck.is_in(between)
        || WORDS.own_death.is_in(scene.text(scene.clause(at)));
    match (strikes && !is_own, other) {
        (true, _) => other.filter(|other| !scene.stands_for_another(other.bytes.end)),
        (false, Some(_)) if scene.head(at).contains(['他', '她']) => None,
        (false, _) => Some(subject),
    }
}

fn victim<'s, 'a>(scene: &'s Scene<'a>, verb: &Range<usize>) -> Option<&'s Mention<'a>> {
    let alone = || ends_statement(scene, verb.end);
    object(scene, verb)
        .or_else(|| disposed(scene, verb.start).or_else(|| patient(scene, verb.start)).filter(|_| alone()))
}

/// 杀了赵虎.
fn object<'s, 'a>(scene: &'s Scene<'a>, verb: &Range<usize>) -> Option<&'s Mention<'a>> {
    let name = scene.names_in(verb.end..verb.end + scene.tail(verb.end).len()).first()?;
    // A bare 杀了赵虎，… is a plan or a condition.
    let has_doer = !scene.head(verb.start).is_empty() || scene.sentence(verb.start).start < verb.start;
    let follows = ["", "了"].contains(&scene.text(verb.end..name.bytes.start));
    Some(name).filter(|name| has_doer && follows && ends_statement(scene, name.bytes.end))
}

/// 将赵虎一剑斩杀.
fn disposed<'s, 'a>(scene: &'s Scene<'a>, at: usize) -> Option<&'s Mention<'a>> {
    let name = scene.names_in(at - scene.head(at).len()..at).last()?;
    Some(name).filter(|name| {
        scene.head(name.bytes.start).ends_with(['将', '把']) && !scene.stands_for_another(name.bytes.end)
    })
}

/// 赵虎被乱箭射死.
fn patient<'s, 'a>(scene: &'s Scene<'a>, at: usize) -> Option<&'s Mention<'a>> {
    let head = scene.head(at);
    let (start, passive) = (at - head.len(), head.find(['被', '遭'])?);
    // 赵虎在狱中遭人毒杀.
    let setting = || head[..passive].find(['在', '于', '因']).filter(|_| !WORDS.witnessing.is_in(&head[..passive]));
    let subject = |end: usize| scene.close_subject(start + end, &[&WORDS.manner]);
    let patient = subject(passive).or_else(|| subject(setting()?))?;
    // In 周萤、赵虎撞见那贼，被周萤一枪刺死 the subject has changed unsaid.
    let went_before = |agent: &Mention| scene.is_named(&agent.card.name, scene.sentence(at).start..patient.bytes.end);
    let agents = scene.names_in(start + passive..at);
    Some(patient).filter(|_| patient.bytes.start >= start || !agents.iter().any(went_before))
}

/// 赵虎的尸体, 赵虎冰冷的尸体, 赵虎坟前.
fn owner<'s, 'a>(scene: &'s Scene<'a>, at: usize) -> Option<&'s Mention<'a>> {
    let name = scene.names_in(at - scene.head(at).len()..at).last()?;
    Some(name).filter(|name| WORDS.manner.skip(scene.text(name.bytes.end..at)).is_empty())
}
