//! A plain report, in speech, of someone's present rank.

use std::ops::Range;

use super::WORDS;
use crate::cast::Mention;
use crate::continuity::telling::{GRAMMAR, Scene};

/// “赵虎如今是筑基初期”, and 赵虎说：“我才筑基初期”.
pub(super) fn reported<'s, 'a>(scene: &'s Scene<'a>, rank: &Range<usize>) -> Option<&'s Mention<'a>> {
    let at = rank.start;
    let speech = scene.asides.speech_at(at)?;
    let (head, noun) = (scene.head(at), WORDS.after_rank.skip(scene.tail(rank.end)));
    let said = speech.start..scene.sentence(at).end;
    let is_doubtful =
        [&GRAMMAR.recalling, &GRAMMAR.then, &GRAMMAR.ago].iter().any(|list| scene.holds(list, said.clone()))
            || scene.holds(&WORDS.lying, scene.around(at, 1))
            || scene.asides.covers(at)
            || scene.text(scene.sentence(at)).contains(['？', '?'])
            || !scene.is_asserted(at);
    if is_doubtful || !WORDS.bearing.skip(noun).is_empty() {
        return None;
    }
    let lists = [&GRAMMAR.adverb, &WORDS.link, &WORDS.reaching, &WORDS.noun];
    let mut subject = head;
    while let Some(length) = lists.iter().filter_map(|list| list.ends(subject)).max() {
        subject = &subject[..subject.len() - length];
    }
    // 我的金丹 is an organ.
    if ["", "的"].contains(&&head[subject.len()..]) && noun.is_empty() {
        return None;
    }
    if WORDS.oneself.has(GRAMMAR.adverb.skip(subject)) {
        return speaker(scene, speech);
    }
    // Without a word for "now", what is said of another is as often a sneer or old news.
    let is_current = GRAMMAR.present.is_in(head);
    scene.close_subject(at, &lists).filter(|name| is_current && name.bytes.start >= at - head.len())
}

/// Whom the tag before or after a speech names.
fn speaker<'s, 'a>(scene: &'s Scene<'a>, speech: &Range<usize>) -> Option<&'s Mention<'a>> {
    if let Some(tag) = scene.prose[..speech.start].strip_suffix(['：', ':']) {
        return scene.doer(tag.len());
    }
    let name = scene.names_in(speech.end..scene.prose.len()).first()?;
    let is_tag = name.bytes.start == speech.end && !scene.text(speech.clone()).ends_with('\n');
    Some(name).filter(|name| is_tag && !scene.stands_for_another(name.bytes.end))
}
