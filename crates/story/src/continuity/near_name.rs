//! A name is mistyped: one of its characters is replaced by another of the same sound or shape.

use std::sync::LazyLock;

use fumai_text::count::is_han;
use fumai_text::sentence::{first_chars, last_chars};
use pinyin::ToPinyin;

use super::{Context, Slip, SlipRule, Witness};
use crate::cast::Cast;
use crate::names::{given_name, is_common_word, may_be_in_name};
use crate::prelude::*;
use crate::prose::{Prose, WordList};

/// In characters: how near a word must be to explain a spelling.
const EXPLAINING_REACH: usize = 12;

#[derive(Deserialize)]
struct Words {
    person_does: WordList,
    leads_person: WordList,
    explaining: WordList,
    ordinary: WordList,
    look_alike: String,
}

fumai_text::embedded!(static WORDS: Words = "near_name.toml");

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let cast = context.book.cast;
    let [by_first, by_second] = [0, 1].map(|place| names_by_character(cast, place));
    let mut slips = Vec::new();
    // With only one character wrong, either the first or the second is right.
    for ((start, first), second) in prose.text.char_indices().zip(prose.text.chars().skip(1)) {
        for name in by_first.get(&first).into_iter().chain(by_second.get(&second)).flatten() {
            let word = first_chars(&prose.text[start..], name.chars().count());
            let bytes = start..start + word.len();
            if is_mistyped(word, name) && cast.resolve(word).is_none() && is_meant_as(name, &bytes, prose, cast) {
                slips.push(slip(name, bytes, prose, context));
            }
        }
    }
    slips
}

/// The names and aliases, by their character at `place`.
fn names_by_character(cast: &Cast, place: usize) -> HashMap<char, Vec<&str>> {
    let mut names: HashMap<_, Vec<_>> = HashMap::new();
    for name in cast.cards().iter().flat_map(|card| [&card.name].into_iter().chain(&card.aliases)) {
        let is_name = name.chars().count() > 1 && name.chars().all(is_han) && !is_ordinary(name);
        if let Some(c) = name.chars().nth(place).filter(|_| is_name) {
            names.entry(c).or_default().push(name.as_str());
        }
    }
    names
}

fn is_mistyped(word: &str, name: &str) -> bool {
    let mut changed = word.chars().zip(name.chars()).filter(|(typed, right)| typed != right);
    let (Some((typed, right)), None) = (changed.next(), changed.next()) else { return false };
    let syllable = |c: char| c.to_pinyin().map(|pinyin| pinyin.plain());
    word.chars().count() == name.chars().count()
        && is_han(typed)
        && may_be_in_name(typed)
        && (syllable(typed).is_some() && syllable(typed) == syllable(right) || look_alike(typed, right))
}

fn look_alike(one: char, other: char) -> bool {
    static GROUPS: LazyLock<HashMap<char, Vec<&str>>> = LazyLock::new(|| {
        let mut groups: HashMap<_, Vec<_>> = HashMap::new();
        for group in WORDS.look_alike.split_whitespace() {
            group.chars().for_each(|c| groups.entry(c).or_default().push(group));
        }
        groups
    });
    GROUPS.get(&other).into_iter().flatten().any(|group| group.contains(one))
}

/// Whether the word's wrong first character is a family name, or looks like the right one.
fn is_first_of_name(word: &str, name: &str) -> bool {
    let firsts = word.chars().next().zip(name.chars().next());
    given_name(word).is_some() || firsts.is_some_and(|(typed, right)| look_alike(typed, right))
}

fn is_ordinary(word: &str) -> bool {
    is_common_word(word) || WORDS.ordinary.has(word)
}

/// Whether the word at `bytes` stands for the person called `name`, and not for somebody or something else.
fn is_meant_as(name: &str, bytes: &Range<usize>, prose: &Prose, cast: &Cast) -> bool {
    let word = &prose.text[bytes.clone()];
    let before = &prose.text[..bytes.start];
    let after = &prose.text[bytes.end..];
    let is_another = prose.mentions_in(bytes.clone()).iter().any(|other| other.card.name != cast.canonical(name));
    let is_explained = |(at, _): (usize, &str)| {
        WORDS.explaining.is_in(last_chars(&prose.text[..at], EXPLAINING_REACH))
            || WORDS.explaining.is_in(first_chars(&prose.text[at + word.len()..], EXPLAINING_REACH))
    };
    // A wrong character at either end may belong to the next word, so the name must plainly start or end there.
    let starts_well = first_chars(word, 1) == first_chars(name, 1)
        || (!before.ends_with(is_han) || WORDS.leads_person.ends(before)) && is_first_of_name(word, name);
    let acts = WORDS.person_does.starts(after);
    let ends_well = last_chars(word, 1) == last_chars(name, 1) || acts || !after.starts_with(is_han);
    // Two syllables spell many words and many names, so it takes a deed, and a chapter that mostly spells it right.
    let opens_clause = !before.ends_with(is_han) && !before.ends_with('、');
    let is_mostly_right = || prose.text.matches(name).count() > prose.text.matches(word).count();
    let is_long_or_sure = name.chars().count() > 2 || opens_clause && acts && is_mostly_right();
    let is_likely = starts_well && ends_well && is_long_or_sure;
    is_likely && !is_another && !is_ordinary(word) && !prose.text.match_indices(word).any(is_explained)
}

fn slip(name: &str, bytes: Range<usize>, prose: &Prose, context: &Context) -> Slip {
    let word = &prose.text[bytes.clone()];
    let nearest = prose.text.match_indices(name).map(|(at, _)| at).min_by_key(|at| at.abs_diff(bytes.start));
    let against = match nearest {
        Some(at) => Witness { chapter: Some(context.chapter), quote: prose.text[prose.sentence_at(at)].to_owned() },
        None => Witness { chapter: None, quote: name.to_owned() },
    };
    Slip {
        rule: SlipRule::NearName,
        subject: word.to_owned(),
        message: phrase!(
            "“{word}”与“{name}”只差一个字，是不是打错了？",
            "“{word}” is one character away from “{name}”. Is it mistyped?"
        ),
        bytes: prose.sentence_at(bytes.start),
        against: Some(against),
    }
}
