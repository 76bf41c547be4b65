//! Slips that can be found without a model, one rule to a file.

mod dead;
mod dismissal;
pub mod facts;
mod item;
pub mod payoff;
mod rank;
mod shortlist;
mod slip;
pub(crate) mod telling;
pub mod wording;

pub(crate) use dead::is_death;
pub use dismissal::Dismissal;
pub use shortlist::shortlist;
pub use slip::{Slip, SlipRule, Witness};
