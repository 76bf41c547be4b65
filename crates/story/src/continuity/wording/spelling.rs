//! Whether a word is a slip for one known name.

use std::ops::Range;

use fumai_text::count::is_han;
use fumai_text::numeral;
use fumai_text::sentence::around;
use pinyin::ToPinyin;

use super::lexicon::{LEXICON, look_alike};
use super::near_name::Stranger;
use super::setting::{first_chars, last_chars, overlap};
use super::standing::{cuts_a_word, is_introduced, is_led, is_on_a_roll, is_subject, opens_a_deed, stands_as_name};
use crate::cast::Mention;
use crate::name_words::WORDS;

/// A stranger that one chapter uses this often is somebody, unless it only misspells a name that is absent.
const OWN_PERSON: usize = 3;
/// How near, in bytes, the known person must be for a short name that sounds different to be taken for theirs.
const SAME_SCENE: usize = 300;

/// A character with its syllable, less the tone and what typists confuse: zh and z, in and ing.
#[derive(Clone, Copy)]
pub(super) struct Sounded(pub char, pub u64);

impl Sounded {
    pub fn of(c: char) -> Self {
        let Some(syllable) = c.to_pinyin().map(|pinyin| pinyin.plain()) else { return Self(c, u64::from(c) << 40) };
        let syllable = if syllable.ends_with("ing") || syllable.ends_with("eng") {
            &syllable[..syllable.len() - 1]
        } else {
            syllable
        };
        let letters = syllable.bytes().enumerate().filter(|&(at, letter)| (at, letter) != (1, b'h'));
        Self(c, letters.fold(0, |sound, (_, letter)| sound << 8 | u64::from(letter)))
    }
}

pub(super) struct Spelling<'a> {
    pub text: &'a str,
    pub owner: &'a str,
    pub chars: Vec<Sounded>,
}

impl<'a> Spelling<'a> {
    /// Whether `typed` sounds the same, if it is a near miss at all.
    pub fn near(&self, typed: &[Sounded]) -> Option<bool> {
        let mut changed = typed.iter().zip(&self.chars).enumerate().filter(|(_, (a, b))| a.0 != b.0);
        let (at, (new, old)) = changed.next()?;
        let is_alone = changed.clone().next().is_none();
        if new.1 == old.1 && changed.all(|(_, (a, b))| a.1 == b.1) {
            let is_grammar = typed.iter().zip(&self.chars).any(|(a, b)| a.0 != b.0 && WORDS.never.contains(&a.0));
            let opens_with_grammar = typed.len() == 2 && at == 0 && LEXICON.function.has_char(new.0);
            return (!is_grammar && !opens_with_grammar).then_some(true);
        }
        let could_be_name = || match at {
            0 => {
                typed.len() > 2
                    && (WORDS.surnames.contains(&new.0) && WORDS.surnames.contains(&old.0) || look_alike(new.0, old.0))
                    && !LEXICON.leads_person.has_char(new.0)
            }
            _ if typed.len() > 2 && (LEXICON.given.has_char(new.0) || look_alike(new.0, old.0)) => true,
            _ => {
                let is_word = WORDS.never.contains(&new.0)
                    || LEXICON.person_does.has_char(new.0)
                    || LEXICON.function.has_char(new.0);
                // A title or a place ends a word, and seldom follows so much of a name.
                let ends_short_name = at + 1 == typed.len() && typed.len() < 4;
                !(is_word || numeral::is_numeral(new.0) || ends_short_name && LEXICON.not_given.has_char(new.0))
            }
        };
        (is_alone && self.text == self.owner && is_han(new.0) && could_be_name()).then_some(false)
    }

    /// An alias that is no form of the name, and so most often a title or an epithet made of ordinary words.
    fn is_epithet(&self) -> bool {
        let given = WORDS.split(self.owner).map(|(_, given)| given);
        self.text != self.owner && given != Some(self.text)
    }

    /// Whether the chapter has the start of the name before other words too, as a short form or a word of its own.
    fn is_clipped(&self, prose: &str, word: &str) -> bool {
        let stem = first_chars(word, self.chars.len() - 1);
        let is_other = |rest: &str| !rest.starts_with(self.text) && !rest.starts_with(word);
        prose.match_indices(stem).any(|(at, _)| is_other(&prose[at..]))
    }

    /// Whether the words around a near miss make a name of it.
    fn stands(&self, prose: &str, bytes: &Range<usize>, sounds_alike: bool) -> bool {
        let (word, is_short) = (&prose[bytes.clone()], self.chars.len() == 2);
        let changed = || word.chars().zip(self.text.chars()).filter(|(a, b)| a != b);
        let has_surname = WORDS.split(word).is_some();
        let keeps_start = word.chars().next() == self.text.chars().next();
        let is_placed = || stands_as_name(prose, bytes) || has_surname && opens_a_deed(prose, bytes);
        // Two syllables spell many words, so the less is left of a short name, the more it takes.
        let is_meant_here = || is_subject(prose, bytes) && prose.contains(self.text);
        match (is_short, sounds_alike, changed().count()) {
            (true, ..) if self.is_epithet() => {
                let is_plain = word.starts_with(|c| LEXICON.opens_epithet.has_char(c) || numeral::is_numeral(c));
                keeps_start && !is_plain && is_meant_here() && prose.matches(self.text).count() >= OWN_PERSON
            }
            (false, true, 1) if self.is_epithet() => is_placed(),
            (false, true, 1) => keeps_start || has_surname || self.chars.len() > 3 || is_placed(),
            (true, false, _) | (true, true, 2) => has_surname && is_meant_here(),
            (true, true, _) if !has_surname && !keeps_start => is_meant_here() && !word.ends_with(['儿', '子']),
            (false, true, _) => (has_surname || keeps_start) && stands_as_name(prose, bytes),
            (true, true, _) => is_placed(),
            (false, false, _) if changed().all(|(new, old)| look_alike(new, old)) => {
                stands_as_name(prose, bytes) || !prose[..bytes.start].ends_with(is_han) || !cuts_a_word(prose, bytes)
            }
            // What is left of a long name is seldom there by chance.
            (false, false, _) => {
                let after = &prose[bytes.end..];
                // The name with a character let into it is a saying that the name was taken from.
                let is_saying = after.starts_with(last_chars(self.text, 1));
                let is_placed = stands_as_name(prose, bytes)
                    || opens_a_deed(prose, bytes) && !keeps_start
                    || self.chars.len() > 3 && is_led(prose, bytes)
                    || has_surname && is_led(prose, bytes) && after.starts_with('的')
                    || has_surname
                        && keeps_start
                        && !self.is_clipped(prose, word)
                        && (is_led(prose, bytes) || LEXICON.person_does.opens(after));
                is_placed && !is_saying && !cuts_a_word(prose, bytes)
            }
        }
    }

    /// A known name with a word beside it is no stranger. But a part of this name may be known on its own, as 清雪 is
    /// of 苏清雪, and then what is wrong beside it must be a family name, or sound or look right.
    fn holds_a_known_name(
        &self,
        prose: &str,
        bytes: &Range<usize>,
        sounds_alike: bool,
        mentions: &[Mention<'_>],
    ) -> bool {
        let word = &prose[bytes.clone()];
        let looks_right = || word.chars().zip(self.text.chars()).all(|(new, old)| new == old || look_alike(new, old));
        let is_part = |own: &Mention<'_>| {
            let is_beside_a_slip = match own.bytes.start == bytes.start {
                true => sounds_alike,
                false => WORDS.split(word).is_some() && !LEXICON.leads_person.opens(word),
            };
            own.card.name == self.owner
                && overlap(&own.bytes, bytes) == own.bytes.len()
                && self.text.contains(&prose[own.bytes.clone()])
                && (is_beside_a_slip || looks_right())
        };
        let touched = mentions[mentions.partition_point(|own| own.bytes.end <= bytes.start)..].iter();
        !touched.take_while(|own| own.bytes.start < bytes.end).all(is_part)
    }

    pub fn mistaken(
        &self,
        prose: &'a str,
        bytes: Range<usize>,
        sounds_alike: bool,
        mentions: &[Mention<'_>],
    ) -> Option<Stranger<'a>> {
        let (word, is_short) = (&prose[bytes.clone()], self.chars.len() == 2);
        if !self.stands(prose, &bytes, sounds_alike)
            || is_ordinary(word)
            || (!sounds_alike && WORDS.addressed(self.text).is_some())
            || self.holds_a_known_name(prose, &bytes, sounds_alike, mentions)
        {
            return None;
        }
        let right: Vec<_> = prose.match_indices(self.text).map(|(at, _)| at).collect();
        let uses: Vec<_> = prose.match_indices(word).map(|(at, _)| at..at + word.len()).collect();
        let nearest = right.iter().copied().min_by_key(|at| at.abs_diff(bytes.start));
        let is_beside = |own: &Range<usize>| match sounds_alike {
            true => right.iter().any(|at| {
                at.abs_diff(own.start) == word.len() + '和'.len_utf8()
                    && prose[own.start.min(*at) + word.len()..].starts_with(['和', '与', '跟', '、'])
            }),
            false => prose[around(prose, own.clone())].contains(self.text),
        };
        // After a family name of two characters, one more tells as little as it does after 张.
        let is_family_only = WORDS
            .split(word)
            .is_some_and(|(family, given)| given.chars().count() == 1 && self.text.starts_with(family));
        let is_somebody = match (is_short || is_family_only, sounds_alike) {
            (true, true) if right.is_empty() => uses.len() > OWN_PERSON,
            (_, true) => uses.len() >= OWN_PERSON * 2 && right.len() >= OWN_PERSON,
            (false, false) => uses.len() >= OWN_PERSON,
            (true, false) => uses.len() > 1 || right.len() < OWN_PERSON || nearest?.abs_diff(bytes.start) > SAME_SCENE,
        };
        let is_somebody = is_somebody || (is_short || !sounds_alike) && is_on_a_roll(prose, &bytes);
        if is_somebody
            || uses.iter().any(|own| is_introduced(prose, own) || is_beside(own) || is_remarked_on(prose, own))
        {
            return None;
        }
        Some(Stranger { word, meant: self.text, sounds_alike, bytes, witness: nearest.map(|at| around(prose, at..at)) })
    }
}

/// The story itself says that the name is wrong.
fn is_remarked_on(prose: &str, word: &Range<usize>) -> bool {
    LEXICON.misspelling.is_in(last_chars(&prose[..word.start], 12))
        || LEXICON.misspelling.is_in(first_chars(&prose[word.end..], 24))
}

fn is_ordinary(word: &str) -> bool {
    let is_title = WORDS.titles.iter().any(|title| title.chars().count() > 1 && word.ends_with(title));
    let is_title = is_title || WORDS.split(word).is_some_and(|(_, rest)| LEXICON.address.has(rest));
    let is_act =
        WORDS.split(word).is_some_and(|(_, rest)| LEXICON.person_does.has(rest) || WORDS.titles.contains(&rest));
    is_title || is_act || WORDS.common.contains(word) || LEXICON.ordinary.has(word)
}
