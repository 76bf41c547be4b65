//! The built-in reader: instant, offline, and only ever a guess.

mod changes;
mod cues;
mod digest;
mod hook;
mod learnt;
mod opening;
mod pairs;
mod passage;
mod rewards;
mod signs;
#[cfg(test)]
mod tests;
mod threads;

use crate::cast::Cast;
use crate::documents::storylines::Storyline;
use crate::mishap::findings_of;
use crate::reading::{HookKind, Reader, Reading};
use crate::replay::Thread;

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

pub fn read(prose: &str, leads: &Leads) -> Guess {
    let passages = passage::split(prose, leads.cast);
    let occurrences = pairs::occurrences(&passages);
    let ending = findings_of(|| hook::read(prose, &passages));
    let digest = findings_of(|| digest::read(&passages, &occurrences, &ending.quote));
    let reading = Reading {
        hook: ending.hook,
        opening: findings_of(|| opening::read(prose, &passages)),
        micropayoffs: findings_of(|| rewards::payoffs(prose, &passages)),
        cool_points: findings_of(|| rewards::cool_points(&passages)),
        storyline_id: findings_of(|| threads::storyline(prose, &passages, leads)),
        ops: [
            findings_of(|| changes::read(prose, &passages)),
            findings_of(|| threads::touched(&passages, &occurrences, leads)),
        ]
        .concat(),
        summary: digest.summary,
        key_events: digest.key_events,
        carry_forward: digest.carry_forward,
        ..Reading::by(Reader::BuiltIn)
    };
    Guess { reading, hook_order: ending.order, ending: ending.quote }
}
