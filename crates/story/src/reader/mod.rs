//! The built-in reader: instant, offline, and only ever a guess. It looks for the hook, the opening and payoffs.

mod payoffs;
mod signs;
#[cfg(test)]
mod tests;

use crate::cast::Cast;
use crate::documents::storylines::Storyline;
use crate::mishap::findings_of;
use crate::prelude::*;
use crate::prose::{Prose, Sentence, WordList};
use crate::reading::{HookKind, PayoffKind, Reader, Reading};
use crate::summary::Roster;

#[derive(Deserialize)]
struct Words {
    sign_off: WordList,
    idioms: WordList,
    at_last: WordList,
    payoffs: HashMap<PayoffKind, WordList>,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

pub struct Guess {
    /// Every observation is cited as `Reader::BuiltIn`, with a quotation from the prose.
    pub reading: Reading,
    /// All five, likeliest first.
    pub hook_order: Vec<HookKind>,
    /// The closing passage that holds the hook, or would.
    pub ending: String,
}

pub fn read(text: &str, cast: &Cast, storylines: &[Storyline]) -> Guess {
    let prose = Prose::parse(text, cast);
    let is_story =
        |sentence: &Sentence| sentence.text.contains(char::is_alphanumeric) && !WORDS.sign_off.is_in(sentence.text);
    let story: Vec<_> = prose.sentences().filter(is_story).collect();
    let ending = findings_of(|| signs::ending(&prose, &story)).unwrap_or_default();
    let has_storyline = !story.is_empty() && !storylines.is_empty();
    let storyline = has_storyline.then(|| Roster::new(storylines, cast).likeliest(text));
    let reading = Reading {
        hook: ending.hook,
        opening: findings_of(|| signs::opening(&prose, &story)),
        micropayoffs: findings_of(|| payoffs::candidates(&prose, &story)),
        storyline_id: storyline.unwrap_or_default().to_owned(),
        ..Reading::by(Reader::BuiltIn)
    };
    Guess { reading, hook_order: ending.order, ending: ending.quote }
}
