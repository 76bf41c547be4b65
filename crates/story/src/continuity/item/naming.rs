//! The things that prose names: those that the book knows, and others by how their names end.

use std::ops::Range;

use super::WORDS;
use crate::cast::Mention;
use crate::continuity::telling::{GRAMMAR, Scene, WordList};

/// The characters in a name.
const NAME: std::ops::RangeInclusive<usize> = 2..=7;

pub(super) struct Thing<'a> {
    pub name: &'a str,
    pub bytes: Range<usize>,
    /// It is on a card or in a record.
    pub is_known: bool,
    /// From the start of its clause.
    pub head: &'a str,
}

pub(super) fn things<'a>(scene: &Scene<'a>, known: &WordList) -> Vec<Thing<'a>> {
    let thing = |bytes: Range<usize>, is_known| Thing {
        name: scene.text(bytes.clone()),
        head: scene.head(bytes.start),
        bytes,
        is_known,
    };
    let mut found: Vec<_> = scene.words(known).map(|bytes| thing(bytes, true)).collect();
    let is_known = |at: usize| found.iter().any(|known| known.bytes.contains(&at));
    let guessed = scene.words(&WORDS.ending).filter(|ending| !is_known(ending.start));
    let guessed: Vec<_> =
        guessed.filter_map(|ending| name_ending_with(scene, ending)).map(|bytes| thing(bytes, false)).collect();
    found.extend(guessed);
    // 剑光 and 玉佩的碎片 are not the thing, and 青霜剑诀 is another.
    found.retain(|thing| {
        let tail = scene.tail(thing.bytes.end).trim_start_matches(['”', '》', '」']);
        WORDS.part.starts(tail).is_none() && WORDS.ending.starts(tail).is_none()
    });
    found.sort_by_key(|thing| thing.bytes.start);
    found
}

/// The name runs back to the nearest word that cannot be part of it.
fn name_ending_with(scene: &Scene, ending: Range<usize>) -> Option<Range<usize>> {
    let head = scene.head(ending.start);
    let start = ending.start - head.len();
    let lists = [
        &WORDS.boundary,
        &WORDS.measure,
        &WORDS.wielding,
        &WORDS.smashing,
        &WORDS.consuming,
        &WORDS.discarding,
        &WORDS.stealing,
        &WORDS.taking,
        &WORDS.restoring,
        &WORDS.carried,
    ];
    let after_words = lists.into_iter().filter_map(|list| list.find(head).last()).map(|word| start + word.end);
    let after_name = scene.names_in(start..ending.start).last().map(|name| name.bytes.end);
    let after_mark = head.char_indices().rfind(|(_, c)| !c.is_alphanumeric()).map(|(at, c)| start + at + c.len_utf8());
    let opening = ending.start - GRAMMAR.adverb.skip(head).len();
    let name = after_words.chain(after_name).chain(after_mark).fold(opening, usize::max)..ending.end;
    let text = scene.text(name.clone());
    (NAME.contains(&text.chars().count()) && !WORDS.common.has(text)).then_some(name)
}

/// Whether a name can hardly belong to two things.
pub(super) fn is_distinctive(name: &str) -> bool {
    name.chars().count() > 2 && !WORDS.ending.has(name)
}

pub(super) fn is_consumable(name: &str) -> bool {
    WORDS.consumable.ends(name).is_some() && WORDS.durable.ends(name).is_none()
}

impl<'a> Thing<'a> {
    /// 一枚回春丹, 另一把剑.
    pub fn is_another(&self) -> bool {
        let counted = WORDS.measure.find(self.head).last().is_some_and(|word| {
            // 一把抓起刀 counts nothing.
            let described = self.head[word.end..].rsplit('的').next().unwrap_or_default();
            self.head[word.start..].starts_with(fumai_text::numeral::is_numeral)
                && !described.contains(['起', '出', '住', '过', '下', '开', '了', '着', '将', '把'])
        });
        counted && !self.is_definite() || WORDS.another.is_in(self.head)
    }

    /// It stands where a subject does: 那柄青霜剑, 手中的青霜剑.
    pub fn opens_clause(&self) -> bool {
        let lists = [&GRAMMAR.adverb, &WORDS.only, &WORDS.carried];
        lists.iter().fold(self.head, |rest, list| list.skip(rest)).trim_start_matches('的').is_empty()
    }

    /// 那枚回春丹, 最后一枚回春丹.
    pub fn is_definite(&self) -> bool {
        WORDS.only.is_in(self.head)
    }

    /// 赵虎的刀, 他腰间的那块玉佩, 从赵虎手中夺走刀.
    pub fn possessor<'s>(&self, scene: &'s Scene<'a>) -> Option<&'s Mention<'a>> {
        let start = self.bytes.start - self.head.len();
        let owns = |end: usize| {
            let between = scene.text(end..self.bytes.start);
            between.starts_with(['的', '那']) && !scene.stands_for_kin(end) || WORDS.carried.starts(between).is_some()
        };
        let named = scene.names_in(start..self.bytes.start).last().filter(|name| owns(name.bytes.end));
        named.or_else(|| {
            let (at, pronoun) = self.head.rmatch_indices(['他', '她']).next()?;
            scene.antecedent(start).filter(|_| owns(start + at + pronoun.len()))
        })
    }
}
