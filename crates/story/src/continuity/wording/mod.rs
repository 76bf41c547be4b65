//! The rules that go by the words alone, and need no record.

mod backlist;
mod banned;
mod habit;
mod leftover;
mod lexicon;
mod near_name;
mod notes;
mod pet_phrase;
mod phrases;
mod repeat;
mod setting;
mod sketch;
mod spelling;
mod standing;
#[cfg(test)]
mod tests;

pub use backlist::Backlist;
pub use banned::Banned;
pub use leftover::leftovers;
pub use near_name::{KnownNames, Stranger};
pub use pet_phrase::{PetPhrase, pet_phrase, pet_phrases};
pub use repeat::repeats;
pub use sketch::{Sketches, sketch};
pub use standing::{NameUses, standing_names};
