//! Whether a name's characters, where they stand, may belong to something else: 林雪峰, 森林雪地.
//!
//! The book is the dictionary. What follows 他 and 她 is something that people do; what follows the name alone, and then
//! speaks or acts, is more of a name.

use std::collections::HashMap;

use fumai_text::count::is_han;
use fumai_text::numeral::is_numeral;
use fumai_text::sentence::{first_chars, last_chars};

use super::{WORDS, given_name};

const PRONOUNS: [&str; 2] = ["他", "她"];
/// How many times likelier a character is after the name than after a pronoun, if it is part of a longer name.
const OUT_OF_PLACE: u64 = 4;
/// 凤姐儿 is 凤姐, spoken of fondly.
const DIMINUTIVES: [char; 2] = ['儿', '兒'];

/// A place in which a character is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Seen {
    AfterName,
    /// And the two are then used as a name is.
    InLongerName,
    AsSurname,
    /// Beside the name's first or last character, away from the name.
    BeforeFirst,
    AfterLast,
    BeforePronoun,
    AfterPronoun,
}

type Counts = HashMap<(Seen, char), u32>;

/// How a book uses one name.
pub struct NameUsage {
    name: String,
    counts: Counts,
    uses: u64,
    pronouns: u64,
}

impl NameUsage {
    pub fn of(name: &str, text: &str) -> Self {
        let counts = count(name, text);
        let total = |seen| counts.iter().filter(|(key, _)| key.0 == seen).map(|(_, times)| u64::from(*times)).sum();
        Self { name: name.to_owned(), uses: total(Seen::AfterName), pronouns: total(Seen::AfterPronoun), counts }
    }

    /// Of the same name in two texts.
    #[must_use]
    pub fn joined(mut self, other: Self) -> Self {
        other.counts.into_iter().for_each(|(key, times)| *self.counts.entry(key).or_default() += times);
        self.uses += other.uses;
        self.pronouns += other.pronouns;
        self
    }

    /// The longer word that the name may be part of, between `before` and `after`.
    pub fn doubt(&self, before: &str, after: &str) -> Option<String> {
        let (head, tail) = spelled_on(&self.name, before, after)
            .or_else(|| Some((self.surname_before(before)?, "")))
            .or_else(|| self.ordinary_words(before, after))
            .or_else(|| self.grows(after).then(|| ("", first(after))))?;
        Some(format!("{head}{}{tail}", self.name))
    }

    fn times(&self, seen: Seen, c: &str) -> u64 {
        c.chars().next().and_then(|c| self.counts.get(&(seen, c))).map_or(0, |times| u64::from(*times))
    }

    /// 李玄机, when the name is 玄机.
    fn surname_before<'a>(&self, before: &'a str) -> Option<&'a str> {
        let single = || (self.times(Seen::AsSurname, last(before)) > 0).then(|| last(before));
        WORDS.compound_surnames.ending(before).or_else(single)
    }

    /// 森林雪地, 暗藏玄机, 十九斤.
    fn ordinary_words<'a>(&self, before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
        let left = last(before);
        let [han_left, han_right] = [left, first(after)].map(|c| if c.starts_with(is_han) { c } else { "" });
        if !han_left.is_empty() && WORDS.ending_in_surnames.has(&format!("{left}{}", first(&self.name))) {
            return Some((left, han_right));
        }
        if WORDS.acts.starts(after) {
            return None;
        }
        if let Some(word) = WORDS.of_things.ending(before) {
            return Some((word, ""));
        }
        let is_joined = |c: &str| !c.is_empty() && !c.starts_with(is_grammar);
        let [joins_left, joins_right] = [han_left, han_right].map(is_joined);
        let is_number = left.starts_with(is_numeral) && self.name.starts_with(is_numeral);
        let is_lone_character = self.name.chars().count() == 1 && (joins_left || joins_right);
        let are_two_words = (joins_left && joins_right && self.name.chars().count() == 2)
            && self.times(Seen::BeforeFirst, left) > self.times(Seen::BeforePronoun, left)
            && self.times(Seen::AfterLast, han_right) > 0;
        (is_number || is_lone_character || are_two_words).then_some((left, han_right))
    }

    /// Whether the next character may end a longer name.
    fn grows(&self, after: &str) -> bool {
        let room = has_room(&self.name);
        let Some(c) = after.chars().next().filter(|c| room && is_han(*c)) else { return false };
        let [follows, as_name, as_deed] =
            [Seen::AfterName, Seen::InLongerName, Seen::AfterPronoun].map(|seen| self.times(seen, after));
        let is_used_as_name = |least| as_name >= least && as_name * 5 >= follows;
        let may_grow = if WORDS.name_only.has_char(c) {
            true
        } else if WORDS.name_often.has_char(c) {
            is_used_as_name(1) || as_deed == 0
        } else {
            let is_out_of_place = follows * self.pronouns >= OUT_OF_PLACE * as_deed * self.uses;
            is_used_as_name(2) && is_out_of_place && !is_grammar(c) && !WORDS.never_first.has_char(c)
        };
        may_grow && !follows_names(after)
    }
}

/// Whether `name`, between `before` and `after`, is part of a longer one, going by how `text` uses the two.
///
/// It takes more than [`NameUsage::doubt`] does, since a doubt is put to the author and this is acted on unasked.
pub(crate) fn runs_on(name: &str, before: &str, after: &str, text: &str) -> bool {
    let is_used_as_name = |c: char| {
        let longer = format!("{name}{c}");
        let uses: Vec<_> = text.match_indices(&longer).map(|(at, _)| &text[at + name.len()..]).collect();
        let as_name = uses.iter().filter(|after| ends_a_name(after) && !follows_names(after)).count();
        as_name >= 2 && as_name * 3 >= uses.len()
    };
    let ends_longer_name = |c: char| {
        let is_sure = WORDS.name_only.has_char(c) && !DIMINUTIVES.contains(&c);
        (is_sure || WORDS.name_often.has_char(c))
            && has_room(name)
            && !follows_names(after)
            && (is_sure || is_used_as_name(c))
    };
    spelled_on(name, before, after).is_some() || after.starts_with(ends_longer_name)
}

/// A given name has two characters at most.
fn has_room(name: &str) -> bool {
    given_name(name).map_or(name.chars().count() <= 2, |given| given.chars().count() <= 1)
}

/// Ann in Anna.
fn spelled_on<'a>(name: &str, before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let is_letter = |c: char| !is_han(c) && c.is_alphanumeric();
    let head = if name.starts_with(is_letter) { &before[before.trim_end_matches(is_letter).len()..] } else { "" };
    let rest = if name.ends_with(is_letter) { after.trim_start_matches(is_letter) } else { after };
    Some((head, &after[..after.len() - rest.len()])).filter(|ends| *ends != ("", ""))
}

fn first(text: &str) -> &str {
    first_chars(text, 1)
}

fn last(text: &str) -> &str {
    last_chars(text, 1)
}

fn is_grammar(c: char) -> bool {
    [&WORDS.never, &WORDS.never_last, &WORDS.towards].iter().any(|list| list.has_char(c))
}

fn follows_names(text: &str) -> bool {
    WORDS.acts.starts(text) || WORDS.titles.starts(text) || WORDS.after_names.starts(text)
}

/// Whether the first character of `after` goes on as the end of a name does. Any adverb goes before 道.
fn ends_a_name(after: &str) -> bool {
    let rest = &after[first(after).len()..];
    let ends_clause = !rest.starts_with(is_han) && after.starts_with(|c| WORDS.name_often.has_char(c));
    ends_clause
        || rest.starts_with(['的', '也', '却', '和', '与'])
        || (WORDS.acts.starts(rest) && !rest.starts_with('道'))
}

/// Whether `before` ends with a family name, in a place where a name begins.
fn begins_a_name(before: &str) -> bool {
    let mut back = before.chars().rev();
    back.next().is_some_and(|c| WORDS.surnames.has_char(c) && !WORDS.before_names.has_char(c))
        && back.next().is_none_or(|c| !c.is_alphanumeric() || WORDS.towards.has_char(c))
}

/// The text on each side of every `word`.
fn around<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(word).map(move |(at, _)| (&text[..at], &text[at + word.len()..]))
}

fn count(name: &str, text: &str) -> Counts {
    let mut counts = Counts::new();
    let mut note = |seen, c: &str| c.chars().take(1).for_each(|c| *counts.entry((seen, c)).or_default() += 1);
    for (before, after) in around(text, name) {
        note(Seen::AfterName, after);
        if ends_a_name(after) {
            note(Seen::InLongerName, after);
        }
        if begins_a_name(before) {
            note(Seen::AsSurname, last(before));
        }
    }
    let opening = first(name);
    let closing = last(name);
    for (before, _) in around(text, opening).filter(|(_, after)| !after.starts_with(&name[opening.len()..])) {
        note(Seen::BeforeFirst, last(before));
    }
    for (_, after) in around(text, closing).filter(|(before, _)| !before.ends_with(&name[..name.len() - closing.len()]))
    {
        note(Seen::AfterLast, after);
    }
    for (before, after) in PRONOUNS.into_iter().flat_map(|pronoun| around(text, pronoun)) {
        note(Seen::BeforePronoun, last(before));
        note(Seen::AfterPronoun, after);
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubts(name: &str, text: &str) -> Vec<String> {
        let usage = NameUsage::of(name, text);
        text.match_indices(name).filter_map(|(at, _)| usage.doubt(&text[..at], &text[at + name.len()..])).collect()
    }

    #[test]
    fn what_a_person_does_is_no_part_of_the_name() {
        let text = "林雪推开门。林雪低声道：“谁？”林雪眉头一皱，林雪飞快地退开。那是林雪的剑，连林雪都忘了。\
                    林雪姐说得对，林雪姐的话要听。林雪写的信，林雪写的字，都像她写的。师妹林雪是头一个到的。第3章林雪下山。";
        assert_eq!(doubts("林雪", text), [""; 0]);
    }

    #[test]
    fn a_longer_name_is_told_by_its_character_or_by_its_use() {
        assert_eq!(doubts("林雪", "林雪峰推开门，林雪跟在后面。"), ["林雪峰"]);
        assert_eq!(doubts("林雪", "林雪舟点头。林雪舟的船还在。林雪撑开伞，等林雪舟上来。"), ["林雪舟"; 3]);
        assert_eq!(doubts("林雪", "林雪碓点头。林雪碓的船还在。林雪撑开伞。"), ["林雪碓"; 2]);
        assert_eq!(doubts("玄机", "玄机说完了。李玄机不信，对于玄机，他一向如此。"), ["李玄机"]);
        assert_eq!(doubts("Ann", "Ann met Anna and McAnn. 她叫Ann。"), ["Anna", "McAnn"]);
    }

    #[test]
    fn ordinary_words_are_told_by_the_lists_or_by_the_book() {
        assert_eq!(doubts("林雪", "林雪走进森林雪地。"), ["森林雪地"]);
        assert_eq!(doubts("林雪", "桦林很静，雪原更静。林雪望着桦林雪原。"), ["桦林雪原"]);
        assert_eq!(doubts("玄机", "玄机看出画里暗藏玄机。"), ["暗藏玄机"]);
        assert_eq!(doubts("九斤", "九斤称了十九斤。"), ["十九斤"]);
        assert_eq!(doubts("雪", "雪说，大雪封山了。"), ["大雪封"]);
    }
}
