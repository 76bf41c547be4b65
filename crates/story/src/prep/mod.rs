//! Prep (备料): what an author needs at hand to write a chapter, from what was true before it.

mod beats;
mod brief;
mod characters;
mod core;
mod corrections;
mod cues;
mod drop_off;
mod fit;
mod forecast;
mod inputs;
mod markdown;
mod missing;
mod portrait;
mod previous;
mod related;
#[cfg(test)]
mod tests;
mod threads;

pub use self::core::*;
pub use beats::{core_event, plan_story};
pub use brief::*;
pub use characters::BRIEF_FIELDS;
pub use corrections::*;
pub use drop_off::*;
pub use fit::Budget;
pub use forecast::*;
pub use inputs::*;
pub use missing::*;
pub use portrait::*;
pub use previous::EarlierChapter;
pub use related::*;
pub use threads::*;
