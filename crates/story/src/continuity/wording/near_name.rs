//! A name is one character or a homophone away from a known one.

use std::collections::HashMap;
use std::ops::Range;

use fumai_text::count::is_han;
use fumai_text::sentence::around;
use fumai_text::{ChapterNumber, phrase};

use super::spelling::{Sounded, Spelling};
use super::standing::NameUses;
use crate::cast::Cast;
use crate::continuity::{Slip, SlipRule, Witness};
use crate::name_words::WORDS;

/// A chapter with more than these is not read on.
const MOST_STRANGERS: usize = 200;
const LONGEST_NAME: usize = 8;

pub struct KnownNames<'a> {
    cast: &'a Cast,
    spellings: Vec<Spelling<'a>>,
    /// A near miss keeps the sound of the first character or of the second.
    by_sound: [HashMap<u64, Vec<usize>>; 2],
}

/// A word that is a slip, unless the rest of the book shows it to be a name of its own.
pub struct Stranger<'a> {
    pub word: &'a str,
    pub(super) meant: &'a str,
    pub(super) sounds_alike: bool,
    pub(super) bytes: Range<usize>,
    /// Where the chapter has the name right.
    pub(super) witness: Option<Range<usize>>,
}

impl<'a> KnownNames<'a> {
    pub fn new(cast: &'a Cast) -> Self {
        let (mut spellings, mut by_sound) = (Vec::new(), [HashMap::new(), HashMap::new()]);
        for card in cast.cards() {
            for text in [&card.name].into_iter().chain(&card.aliases) {
                let chars: Vec<_> = text.chars().map(Sounded::of).collect();
                let is_title = WORDS.common.contains(text.as_str()) || WORDS.titles.contains(&text.as_str());
                if (2..=LONGEST_NAME).contains(&chars.len()) && text.chars().all(is_han) && !is_title {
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
            if found.len() == MOST_STRANGERS {
                break;
            }
        }
        found
    }
}

impl Stranger<'_> {
    pub fn slips(strangers: &[Self], chapter: ChapterNumber, prose: &str, uses: &NameUses<'_>) -> Vec<Slip> {
        let is_slip = |own: &&Self| match !own.sounds_alike && own.word.chars().count() == 2 {
            true => uses.elsewhere(own.word, chapter).next().is_none(),
            false => !uses.is_steady(own.word, chapter),
        };
        strangers.iter().filter(is_slip).map(|own| own.slip(chapter, prose)).collect()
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
        let bytes = around(prose, self.bytes.clone());
        Slip { rule: SlipRule::NearName, subject: (*word).to_owned(), message, bytes, against: Some(against) }
    }
}
