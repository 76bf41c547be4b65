//! People's names, with or without cards: what shape they have, where one ends, and finding them in a book.

mod discovery;
mod presence;
mod usage;

pub use discovery::*;
pub use presence::*;
pub use usage::*;

use crate::prelude::*;
use crate::prose::WordList;

/// `words.toml` says what each list is for.
#[derive(Deserialize)]
struct Words {
    surnames: WordList,
    compound_surnames: WordList,
    pointers: WordList,
    prefixes: WordList,
    titles: WordList,
    acts: WordList,
    towards: WordList,
    determiners: WordList,
    never: WordList,
    never_first: WordList,
    never_last: WordList,
    common: WordList,
    name_only: WordList,
    name_often: WordList,
    after_names: WordList,
    before_names: WordList,
    of_things: WordList,
    ending_in_surnames: WordList,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

/// What is left of a name without its family name, if it has one.
pub fn given_name(name: &str) -> Option<&str> {
    split(name).map(|(_, given)| given)
}

/// A word such as 少年 or 师兄, which anyone may be called.
pub(crate) fn is_common_word(word: &str) -> bool {
    WORDS.common.has(word) || WORDS.titles.has(word)
}

/// 他, 对方, 那位道长; but not 那兰朵.
pub(crate) fn is_pronoun(word: &str) -> bool {
    let rest = WORDS.pointers.opening(word).map(|pointer| &word[pointer.len()..]);
    rest.is_some_and(|rest| {
        rest.is_empty() || rest.starts_with(['们', '們', '个', '個', '位', '名', '些', '人']) || is_common_word(rest)
    })
}

/// Whether someone named `name` might be called `word`, as 沈砚 is 沈先生 or 老沈.
pub(crate) fn may_address(word: &str, name: &str) -> bool {
    addressed(word).is_some_and(|surname| split(name).is_some_and(|(own, _)| own == surname))
        && addressed(name).is_none()
}

pub(crate) fn may_be_in_name(c: char) -> bool {
    !WORDS.never.has_char(c)
}

/// A family name, and what follows it.
fn split(name: &str) -> Option<(&str, &str)> {
    let surname = WORDS.compound_surnames.opening(name).or_else(|| WORDS.surnames.opening(name))?;
    Some(name.split_at(surname.len()))
}

/// The family name in 老周 or 周师兄.
fn addressed(name: &str) -> Option<&str> {
    let familiar = name.strip_prefix(|c| WORDS.prefixes.has_char(c)).and_then(split);
    let titled = || split(name).filter(|(_, rest)| WORDS.titles.has(rest));
    familiar.filter(|(_, rest)| rest.is_empty()).or_else(titled).map(|(surname, _)| surname)
}

/// Whether its characters alone leave it possible.
fn may_be_name(word: &str) -> bool {
    let ends_well = !WORDS.never_last.ends(word) || addressed(word).is_some();
    ends_well && !WORDS.never_first.starts(word) && !WORDS.common.has(word)
}
