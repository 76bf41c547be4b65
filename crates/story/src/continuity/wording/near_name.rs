//! A name is one character or a homophone away from a known one.

use std::collections::HashMap;
use std::ops::Range;

use fumai_text::count::is_han;
use fumai_text::{ChapterNumber, numeral, phrase};
use pinyin::ToPinyin;

use super::lexicon::{LEXICON, look_alike};
use super::setting::{overlap, sentence_at};
use super::standing::{NameUses, is_introduced, is_on_a_roll, is_subject, opens_a_deed, stands_as_name};
use crate::cast::{Cast, Mention};
use crate::continuity::{Slip, SlipRule, Witness};
use crate::name_words::WORDS;

/// A stranger that one chapter uses this often is somebody, unless it only misspells a name that is absent.
const OWN_PERSON: usize = 3;
/// How near, in bytes, the known person must be for a short name that sounds different to be taken for theirs.
const SAME_SCENE: usize = 300;
const MOST_SLIPS: usize = 10;

/// A character with its syllable, less the tone and what typists confuse: zh and z, in and ing.
#[derive(Clone, Copy)]
struct Sounded(char, u64);

impl Sounded {
    fn of(c: char) -> Self {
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

struct Spelling<'a> {
    text: &'a str,
    owner: &'a str,
    chars: Vec<Sounded>,
}

pub struct KnownNames<'a> {
    cast: &'a Cast,
    spellings: Vec<Spelling<'a>>,
    /// A near miss keeps the sound of the first character or of the second.
    by_sound: [HashMap<u64, Vec<usize>>; 2],
}

/// A word that is a slip, unless the rest of the book shows it to be a name of its own.
pub struct Stranger<'a> {
    pub word: &'a str,
    meant: &'a str,
    sounds_alike: bool,
    bytes: Range<usize>,
    /// Where the chapter has the name right.
    witness: Option<Range<usize>>,
}

impl<'a> KnownNames<'a> {
    pub fn new(cast: &'a Cast) -> Self {
        let (mut spellings, mut by_sound) = (Vec::new(), [HashMap::new(), HashMap::new()]);
        for card in cast.cards() {
            for text in [&card.name].into_iter().chain(&card.aliases) {
                let chars: Vec<_> = text.chars().map(Sounded::of).collect();
                let is_title = WORDS.common.contains(text.as_str()) || WORDS.titles.contains(&text.as_str());
                if (2..=4).contains(&chars.len()) && text.chars().all(is_han) && !is_title {
                    for (by_sound, c) in by_sound.iter_mut().zip(&chars) {
                        by_sound.entry(c.1).or_insert_with(Vec::new).push(spellings.len());
                    }
                    spellings.push(Spelling { text, owner: &card.name, chars });
                }
            }
        }
        Self { cast, spellings, by_sound }
    }

    pub fn strangers(&self, prose: &'a str) -> Vec<Stranger<'a>> {
        if self.spellings.is_empty() {
            return Vec::new();
        }
        let (starts, chars): (Vec<_>, Vec<_>) = prose.char_indices().map(|(at, c)| (at, Sounded::of(c))).unzip();
        let (mentions, mut found) = (self.cast.mentions(prose), Vec::<Stranger<'a>>::new());
        for (index, pair) in chars.windows(2).enumerate() {
            if !is_han(pair[0].0) || found.last().is_some_and(|last| last.bytes.end > starts[index]) {
                continue;
            }
            let alike = self.by_sound.iter().zip(pair).filter_map(|(by_sound, c)| by_sound.get(&c.1)).flatten();
            let strangers = alike.filter_map(|&known| {
                let known = &self.spellings[known];
                let sounds_alike = known.near(chars.get(index..index + known.chars.len())?)?;
                let bytes = starts[index]..starts.get(index + known.chars.len()).copied().unwrap_or(prose.len());
                known.mistaken(prose, bytes, sounds_alike, &mentions)
            });
            let best = strangers.max_by_key(|own| (own.word.len(), own.sounds_alike, own.witness.is_some()));
            found.extend(best.filter(|own| self.cast.resolve(own.word).is_none()));
            if found.len() == MOST_SLIPS * 5 {
                break;
            }
        }
        found
    }
}

impl<'a> Spelling<'a> {
    /// Whether `typed` sounds the same, if it is a near miss at all.
    fn near(&self, typed: &[Sounded]) -> Option<bool> {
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
                !is_word && !LEXICON.not_given.has_char(new.0) && !numeral::is_numeral(new.0)
            }
        };
        (is_alone && self.text == self.owner && is_han(new.0) && could_be_name()).then_some(false)
    }

    fn mistaken(
        &self,
        prose: &'a str,
        bytes: Range<usize>,
        sounds_alike: bool,
        mentions: &[Mention<'_>],
    ) -> Option<Stranger<'a>> {
        let (word, is_short) = (&prose[bytes.clone()], self.chars.len() == 2);
        let changed = word.chars().zip(self.text.chars()).filter(|(a, b)| a != b).count();
        let has_surname = WORDS.split(word).is_some();
        let keeps_start = word.chars().next() == self.text.chars().next();
        // Two syllables spell many words, so the less is left of a short name, the more it takes.
        let is_meant_here = || is_subject(prose, &bytes) && prose.contains(self.text);
        let stands = match (is_short, sounds_alike, changed) {
            (false, true, 1) => true,
            (true, false, _) | (true, true, 2) => has_surname && is_meant_here(),
            (true, true, _) if !has_surname && !keeps_start => is_meant_here() && !word.ends_with(['儿', '子']),
            (false, true, _) => (has_surname || keeps_start) && stands_as_name(prose, &bytes),
            (true, true, _) => stands_as_name(prose, &bytes) || has_surname && opens_a_deed(prose, &bytes),
            // What is left of a long name is seldom there by chance.
            (false, false, _) => {
                stands_as_name(prose, &bytes)
                    || opens_a_deed(prose, &bytes) && !keeps_start
                    || has_surname && prose[bytes.end..].starts_with('的')
            }
        };
        if !stands || is_ordinary(word) || (!sounds_alike && WORDS.addressed(self.text).is_some()) {
            return None;
        }
        // Part of the name may be known on its own, as 清雪 is in 舒清雪, but nobody else's name may be cut into.
        let touched = mentions[mentions.partition_point(|own| own.bytes.end <= bytes.start)..].iter();
        let is_part = |own: &Mention<'_>| own.card.name == self.owner && overlap(&own.bytes, &bytes) == own.bytes.len();
        if !touched.take_while(|own| own.bytes.start < bytes.end).all(is_part) {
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
            false => prose[sentence_at(prose, own.start)].contains(self.text),
        };
        let is_somebody = match (is_short, sounds_alike) {
            (_, true) => uses.len() >= OWN_PERSON * 2 && right.len() >= OWN_PERSON,
            (false, false) => uses.len() >= OWN_PERSON,
            (true, false) => uses.len() > 1 || right.len() < OWN_PERSON || nearest?.abs_diff(bytes.start) > SAME_SCENE,
        };
        let is_somebody = is_somebody || (is_short || !sounds_alike) && is_on_a_roll(prose, &bytes);
        if is_somebody || uses.iter().any(|own| is_introduced(prose, own) || is_beside(own)) {
            return None;
        }
        Some(Stranger {
            word,
            meant: self.text,
            sounds_alike,
            bytes,
            witness: nearest.map(|at| sentence_at(prose, at)),
        })
    }
}

fn is_ordinary(word: &str) -> bool {
    let is_title = WORDS.titles.iter().any(|title| title.chars().count() > 1 && word.ends_with(title));
    let is_act =
        WORDS.split(word).is_some_and(|(_, rest)| LEXICON.person_does.has(rest) || WORDS.titles.contains(&rest));
    is_title || is_act || WORDS.common.contains(word) || LEXICON.ordinary.has(word)
}

impl Stranger<'_> {
    pub fn slips(strangers: &[Self], chapter: ChapterNumber, prose: &str, uses: &NameUses<'_>) -> Vec<Slip> {
        let is_slip = |own: &&Self| match !own.sounds_alike && own.word.chars().count() == 2 {
            true => uses.elsewhere(own.word, chapter).next().is_none(),
            false => !uses.is_steady(own.word, chapter),
        };
        let mut slips: Vec<_> = strangers.iter().filter(is_slip).map(|own| own.slip(chapter, prose)).collect();
        slips.dedup();
        slips.truncate(MOST_SLIPS);
        slips
    }

    fn slip(&self, chapter: ChapterNumber, prose: &str) -> Slip {
        let Self { word, meant, .. } = self;
        let message = if self.sounds_alike {
            phrase!("“{word}”与“{meant}”读音相近，是不是打错了？", "“{word}” sounds like “{meant}”. Is it mistyped?")
        } else {
            phrase!(
                "“{word}”与“{meant}”只差一个字，是同一个人吗？",
                "“{word}” is one character away from “{meant}”. Is it the same person?"
            )
        };
        let against = match &self.witness {
            Some(sentence) => Witness { chapter: Some(chapter), quote: prose[sentence.clone()].to_owned() },
            None => Witness { chapter: None, quote: (*meant).to_owned() },
        };
        let bytes = sentence_at(prose, self.bytes.start);
        Slip { rule: SlipRule::NearName, subject: (*word).to_owned(), message, bytes, against: Some(against) }
    }
}
