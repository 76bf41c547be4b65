//! The built-in reader: instant, offline, and only ever a guess. It proposes no change of state.

mod digest;
mod payoffs;
mod signs;
#[cfg(test)]
mod tests;
mod threads;

use fumai_text::likeness::Pairs;

use crate::cast::Cast;
use crate::documents::storylines::Storyline;
use crate::mishap::findings_of;
use crate::prelude::*;
use crate::prose::{Prose, Sentence, WordList};
use crate::reading::{HookKind, PayoffKind, Reader, Reading};
use crate::replay::Thread;
use crate::summary::Roster;

#[derive(Deserialize)]
struct Words {
    sign_off: WordList,
    idioms: WordList,
    at_last: WordList,
    events: WordList,
    gestures: WordList,
    leaning: WordList,
    common: WordList,
    payoffs: HashMap<PayoffKind, WordList>,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

/// What the reader may know of the book.
pub struct Leads<'a> {
    pub cast: &'a Cast,
    /// As they stand before the chapter.
    pub threads: &'a [Thread],
    pub storylines: &'a [Storyline],
}

pub struct Guess {
    /// Every observation is cited as `Reader::BuiltIn`, with a quotation from the prose.
    pub reading: Reading,
    /// All five, likeliest first.
    pub hook_order: Vec<HookKind>,
    /// The closing passage that holds the hook, or would.
    pub ending: String,
}

pub fn read(text: &str, leads: &Leads) -> Guess {
    let prose = Prose::parse(text, leads.cast);
    let is_story =
        |sentence: &Sentence| sentence.text.contains(char::is_alphanumeric) && !WORDS.sign_off.is_in(sentence.text);
    let story: Vec<_> = prose.sentences().filter(is_story).collect();
    let topics: Vec<_> = story.iter().map(topic).collect();
    let ending = findings_of(|| signs::ending(&prose, &story)).unwrap_or_default();
    let digest = findings_of(|| digest::read(&prose, &story, &topics, &ending.quote));
    let has_storyline = !story.is_empty() && !leads.storylines.is_empty();
    let storyline = has_storyline.then(|| Roster::new(leads.storylines, leads.cast).likeliest(text));
    let reading = Reading {
        hook: ending.hook,
        opening: findings_of(|| signs::opening(&prose, &story)),
        micropayoffs: findings_of(|| payoffs::candidates(&prose, &story)),
        storyline_id: storyline.unwrap_or_default().to_owned(),
        ops: findings_of(|| threads::touched(&story, &topics, leads)),
        summary: digest.summary,
        key_events: digest.key_events,
        carry_forward: digest.carry_forward,
        ..Reading::by(Reader::BuiltIn)
    };
    Guess { reading, hook_order: ending.order, ending: ending.quote }
}

/// The pairs of characters that say what a sentence is about: none from a name or a common word.
fn topic(sentence: &Sentence) -> Pairs {
    let start = sentence.bytes.start;
    let names = sentence.people.iter().map(|name| name.bytes.start.saturating_sub(start)..name.bytes.end - start);
    let dull: Vec<_> = WORDS.common.find(sentence.text).chain(names).collect();
    let masked =
        sentence.text.char_indices().map(|(at, c)| if dull.iter().any(|word| word.contains(&at)) { ' ' } else { c });
    Pairs::of(&masked.collect::<String>())
}
