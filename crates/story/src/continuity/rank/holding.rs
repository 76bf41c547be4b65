//! Whose rank a rank word is.

use std::ops::Range;

use super::{Rank, WORDS};
use crate::cast::Mention;
use crate::continuity::telling::{GRAMMAR, Scene};

pub(super) fn holder<'s, 'a>(scene: &'s Scene<'a>, bytes: &Range<usize>, rank: &Rank) -> Option<&'s Mention<'a>> {
    let (head, tail) = (scene.head(bytes.start), scene.tail(bytes.end));
    let noun = WORDS.after_rank.skip(tail);
    let rest = WORDS.bearing.skip(noun);
    let is_title = WORDS.title.has(&rank.written);
    // 筑基中期的赵虎, 少尉赵虎.
    let end = bytes.end + tail.len();
    let named = scene.names_in(bytes.end..end).first();
    if let Some(name) = named.filter(|name| ["", "的"].contains(&scene.text(end - rest.len()..name.bytes.start))) {
        let is_epithet = (is_title || bytes.end < name.bytes.start) && !scene.stands_for_another(name.bytes.end);
        return Some(name).filter(|_| is_epithet && !WORDS.short_of.is_in(head));
    }
    // 赵虎少尉.
    let titled =
        scene.names_in(bytes.start - head.len()..bytes.start).last().filter(|name| name.bytes.end == bytes.start);
    if is_title && titled.is_some() {
        return titled;
    }
    // 赵虎浑身一震，金丹初成, and 赵虎嫌弃自己的白银段位.
    let is_formed = GRAMMAR.adverb.skip(head).is_empty() && WORDS.formed.has(tail);
    let is_own = head.trim_end_matches(['的', '那']).ends_with("自己") && WORDS.noun.starts(noun).is_some();
    if let Some(who) = (is_formed || is_own).then(|| scene.doer(bytes.start)).flatten() {
        return Some(who).filter(|who| !appraises(scene, who, bytes.start));
    }
    // 是个筑基期的小道士, whatever the calling.
    let is_counted = head.ends_with(['个', '名', '位', '介']) && head.contains(['是', '为']);
    let is_calling = (is_counted || WORDS.classing.ends(head).is_some() && rank.is_spelt_out() && !head.contains('有'))
        && !noun.contains('的');
    let has_ended = noun.is_empty() || !head.is_empty() && WORDS.lasting.starts(noun).is_some();
    if !has_ended && !is_calling && (rest.len() == noun.len() || rest.starts_with('的')) {
        return None;
    }
    // 身为筑基修士，赵虎….
    if WORDS.being.starts(head).is_some() && WORDS.link.skip(head).is_empty() && scene.doer(bytes.start).is_none() {
        let next = scene.next_clause(bytes.end).and_then(|next| scene.doer(next.end));
        return next.or_else(|| scene.sole_person(bytes.start));
    }
    let labelled = || labelled(scene, bytes.start).filter(|_| noun.is_empty());
    labelled().or_else(|| subject(scene, bytes, noun)).or_else(|| topic(scene, bytes, rank, noun))
}

/// Who has yet to get there: 赵虎尚未筑基, 他离金丹还差一步.
pub(super) fn aspirant<'s, 'a>(scene: &'s Scene<'a>, rank: &Range<usize>) -> Option<&'s Mention<'a>> {
    let (head, tail) = (scene.head(rank.start), scene.tail(rank.end));
    let at = rank.start - WORDS.aiming.ends(head)?;
    // 他离上校还有三步 is a distance.
    let is_ahead = if head.ends_with('离') { WORDS.lacking.starts(tail).is_some() } else { tail.is_empty() };
    let is_told = is_ahead && !WORDS.title.has(scene.text(rank.clone())) && scene.happens(at);
    scene.close_subject(at, &[&WORDS.noun]).filter(|who| is_told && !appraises(scene, who, at))
}

/// 赵虎，炼气七层！ is believed even in speech, where a result is read out.
pub(super) fn is_called_out(scene: &Scene, at: usize) -> bool {
    labelled(scene, at).is_some() && !scene.asides.covers(at) && !scene.asks(at) && scene.is_asserted(at)
}

/// 赵虎，炼气七层, and a panel's 姓名：赵虎 with its 境界：炼气七层.
fn labelled<'s, 'a>(scene: &'s Scene<'a>, at: usize) -> Option<&'s Mention<'a>> {
    let end = scene.prose[..at].trim_end_matches(['，', '：', ':', '—', ' ']).len();
    let label = Some(scene.head(end)).filter(|_| end < at && scene.head(at).is_empty())?;
    if WORDS.noun.ends(label).is_some() && label.chars().count() <= 4 {
        let name = scene.names_in(scene.around(at, 3).start..end).last()?;
        let field = scene.prose[..name.bytes.start].trim_end_matches(['：', ':', ' ']);
        return Some(name).filter(|_| WORDS.name_field.ends(field).is_some());
    }
    scene.names_in(end - label.len()..end).first().filter(|name| name.bytes.len() == label.len())
}

/// The subject of the rank's own clause. `noun` is what follows the rank.
fn subject<'s, 'a>(scene: &'s Scene<'a>, rank: &Range<usize>, noun: &str) -> Option<&'s Mention<'a>> {
    let (head, tail) = (scene.head(rank.start), scene.tail(rank.end));
    let start = rank.start - head.len();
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
    let looks_on = !is_reached && appraises(scene, subject, rank.start);
    let is_adrift =
        head.is_empty() && !WORDS.reaching.is_in(between) && !WORDS.noun.is_in(between) && !WORDS.noun.is_in(tail);
    (!is_organ && !looks_on && !is_adrift).then_some(subject)
}

/// Whether `who` has just sized up someone, whose rank the one at `at` may be.
fn appraises(scene: &Scene, who: &Mention, at: usize) -> bool {
    let (head, since) = (scene.head(at), who.bytes.end..at);
    let may_be_seen = !head.contains(['他', '她']) || scene.holds(&GRAMMAR.stranger, since.clone());
    !head.contains("自己")
        && (scene.holds(&WORDS.appraising, since.clone()) || may_be_seen && scene.holds(&WORDS.looking, since))
}

/// The one person in view, unless something makes the rank a goal, a comparison or someone else's.
fn topic<'s, 'a>(scene: &'s Scene<'a>, bytes: &Range<usize>, rank: &Rank, noun: &str) -> Option<&'s Mention<'a>> {
    let (at, head) = (bytes.start, scene.head(bytes.start));
    let (who, start) = (scene.sole_person(at)?, at - head.len());
    let has_subject = who.bytes.start >= start || head.contains(['他', '她']);
    let is_marked = [&WORDS.apart, &WORDS.short_of, &WORDS.causing].iter().any(|list| scene.holds(list, start..at));
    let owns_else = who.bytes.start >= start
        && scene.tail(who.bytes.end).starts_with('的')
        && !WORDS.noun.is_in(head)
        && !WORDS.inward.is_in(head);
    let opening = GRAMMAR.adverb.skip(head);
    let is_dropped = scene.leads(who) && (opening.is_empty() || opens_without_subject(opening));
    if is_marked || owns_else || appraises(scene, who, at) || !has_subject && !is_dropped {
        return None;
    }
    let verb = head.trim_end_matches(['了', '着']);
    let is_reached = WORDS.reaching.ends(verb).is_some();
    let is_said = is_reached || WORDS.arriving.ends(verb).is_some();
    let is_of_rank = WORDS.noun.is_in(head) || WORDS.inward.is_in(head);
    let is_power = WORDS.power.starts(noun).is_some() || WORDS.noun.starts(noun).is_some();
    let is_own = if is_power {
        // 金丹后期的法力倾泻而出.
        !WORDS.meeting.is_in(head)
            && !noun.contains('被')
            && (has_subject || is_said || WORDS.link.skip(GRAMMAR.adverb.skip(head)).is_empty())
    } else if WORDS.bearing.starts(noun).is_some() {
        // A 筑基修士 is someone else after any verb but "to be".
        has_subject && (is_reached || WORDS.classing.ends(verb).is_some() && head.contains(['是', '为', '乃']))
    } else if head.is_empty() {
        // 赵虎冲开了关隘。炼气九层！
        rank.is_spelt_out() && [&WORDS.inward, &WORDS.noun].iter().any(|list| scene.holds(list, who.bytes.end..at))
    } else {
        // By itself, 黄金 or 宗师 is mostly no rank.
        is_said
            && (is_of_rank || has_subject && (is_reached || rank.is_spelt_out()) || is_reached && rank.is_spelt_out())
    };
    is_own.then_some(who)
}

/// 段位到了铂金.
pub(crate) fn opens_without_subject(opening: &str) -> bool {
    [&WORDS.noun, &WORDS.reaching, &WORDS.link, &WORDS.inward].iter().any(|list| list.starts(opening).is_some())
}
