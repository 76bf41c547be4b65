//! Where words stand as a person's name would, and which words a book keeps using so.

use std::collections::HashMap;
use std::ops::Range;

use fumai_text::ChapterNumber;
use fumai_text::count::is_han;

use super::lexicon::LEXICON;
use super::setting::{first_chars, last_chars};
use crate::name_words::WORDS;

/// Marks, among a chapter's names, one that is told to the reader there.
const INTRODUCED: char = '+';
/// Uses in earlier chapters, or in all others, that make a name the book's own.
const STEADY_BEFORE: usize = 3;
const STEADY_ANYWHERE: usize = 6;

/// As the subject of a clause, with something that a person does.
pub(super) fn is_subject(prose: &str, word: &Range<usize>) -> bool {
    !prose[..word.start].ends_with(is_han) && LEXICON.person_does.opens(&prose[word.end..])
}

/// At the head of a clause, or after a word that a person follows.
pub(super) fn is_led(prose: &str, word: &Range<usize>) -> bool {
    let before = &prose[..word.start];
    !before.ends_with(is_han) || LEXICON.leads_person.closes(before)
}

/// As a subject, as the one that something is done to, or called out.
pub(super) fn stands_as_name(prose: &str, word: &Range<usize>) -> bool {
    let after = &prose[word.end..];
    is_led(prose, word)
        && (!after.starts_with(is_han)
            || LEXICON.person_does.opens(after)
            || WORDS.titles.iter().any(|title| after.starts_with(title)))
}

/// At the head of a clause, before any verb that 了 or 着 marks.
pub(super) fn opens_a_deed(prose: &str, word: &Range<usize>) -> bool {
    let after = first_chars(&prose[word.end..], 2);
    !prose[..word.start].ends_with(is_han) && after.starts_with(is_han) && after.ends_with(['了', '着'])
}

/// An ordinary word of two characters lies in it, or across one of its ends.
pub(super) fn cuts_a_word(prose: &str, word: &Range<usize>) -> bool {
    let start = word.start - last_chars(&prose[..word.start], 1).len();
    let mut pairs = prose[start..word.end].char_indices().map(|(at, _)| first_chars(&prose[start + at..], 2));
    pairs.any(|pair| LEXICON.ordinary.has(pair) || WORDS.common.contains(pair))
}

/// In a list of people: after or before a 、, or next to another of the same family.
pub(super) fn is_on_a_roll(prose: &str, word: &Range<usize>) -> bool {
    let (before, name, after) = (&prose[..word.start], &prose[word.clone()], &prose[word.end..]);
    let is_kin = |other: &str| other.len() <= name.len() && first_chars(other, 1) == first_chars(name, 1);
    let previous = before.strip_suffix(['，', '；']).and_then(|rest| rest.rsplit(|c| !is_han(c)).next());
    let next = after.strip_prefix(['，', '；']).and_then(|rest| rest.split(|c| !is_han(c)).next());
    before.ends_with('、') || after.starts_with('、') || previous.into_iter().chain(next).any(is_kin)
}

/// Told as a name, or as somebody's kin.
pub(super) fn is_introduced(prose: &str, word: &Range<usize>) -> bool {
    let before = last_chars(&prose[..word.start], 8).trim_end_matches(['“', '「', '‘', '"', '，', '：', '—', '、']);
    let told = before.strip_suffix(['叫', '是']).unwrap_or(before);
    // 帮工叫某某。 tells a name, while 大声叫某某 and 叫某某过来 call somebody.
    let is_named = before.strip_suffix('叫').is_some_and(|who| {
        who.ends_with(is_han) && !LEXICON.before_call.closes(who) && prose[..word.start].ends_with('叫')
    });
    (is_named && !prose[word.end..].starts_with(is_han))
        || LEXICON.naming.closes(before)
        || LEXICON.telling_apart.closes(before)
        || LEXICON.kin.closes(told)
        || is_called_kin(&prose[word.end..])
}

fn is_called_kin(after: &str) -> bool {
    let after = after.trim_start_matches(['，', '—', '（']);
    let says_who = ["是", "乃", "正是", "便是", "就是", "则是", "和", "与", "她的", "他的"]
        .iter()
        .any(|word| after.starts_with(word));
    let clause = || first_chars(after, 14).split(|c| !is_han(c)).next().unwrap_or_default();
    says_who && LEXICON.kin.is_in(clause())
}

/// For the index: each use of what may be a name, with spaces between. It does not depend on the cards.
pub fn standing_names(prose: &str) -> String {
    let (mut names, mut previous) = (String::new(), ' ');
    let mut add = |start: usize, told: bool| {
        let rest = &prose[start..];
        for (at, c) in rest.char_indices().take(4).take_while(|&(_, c)| is_han(c) && !WORDS.never.contains(&c)).skip(1)
        {
            let (name, after) = rest.split_at(at + c.len_utf8());
            if told || is_called_kin(after) {
                names.extend([name, INTRODUCED.encode_utf8(&mut [0; 4]), " "]);
            } else if LEXICON.person_does.opens(after) {
                names.extend([name, " "]);
            }
        }
    };
    let mut tellers: Vec<_> = LEXICON.naming.find(prose).chain(LEXICON.kin.find(prose)).map(|word| word.end).collect();
    tellers.sort_unstable();
    let mut tellers = tellers.into_iter().peekable();
    for (at, c) in prose.char_indices().filter(|&(_, c)| !matches!(c, '叫' | '是')) {
        if is_han(c) {
            let told = std::iter::from_fn(|| tellers.next_if(|&end| end <= at)).last().is_some_and(|end| at - end <= 6);
            if (told || !is_han(previous)) && !WORDS.never_first.contains(&c) {
                add(at, told);
            }
        }
        previous = c;
    }
    names
}

/// Where some words are used as names, and whether each use introduces them.
pub struct NameUses<'a>(HashMap<&'a str, Vec<(ChapterNumber, bool)>>);

impl<'a> NameUses<'a> {
    /// `chapters` gives each one's [`standing_names`].
    pub fn of(words: impl Iterator<Item = &'a str>, chapters: &[(ChapterNumber, String)]) -> Self {
        let mut uses: HashMap<_, Vec<_>> = words.map(|word| (word, Vec::new())).collect();
        for (chapter, names) in chapters {
            for name in names.split(' ') {
                if let Some(own) = uses.get_mut(name.trim_end_matches(INTRODUCED)) {
                    own.push((*chapter, name.ends_with(INTRODUCED)));
                }
            }
        }
        Self(uses)
    }

    pub(super) fn is_steady(&self, word: &str, chapter: ChapterNumber) -> bool {
        let before = self.elsewhere(word, chapter).filter(|own| own.0 < chapter);
        before.clone().any(|own| own.1)
            || before.count() >= STEADY_BEFORE
            || self.elsewhere(word, chapter).count() >= STEADY_ANYWHERE
    }

    pub(super) fn elsewhere(
        &self,
        word: &str,
        chapter: ChapterNumber,
    ) -> impl Iterator<Item = &(ChapterNumber, bool)> + Clone {
        self.0.get(word).into_iter().flatten().filter(move |own| own.0 != chapter)
    }
}
