//! Slips that can be found without a model, one rule to a file.

mod dead;
pub mod facts;
mod item;
pub mod payoff;
mod rank;
pub(crate) mod telling;
mod dismissal;
mod slip;
pub mod wording;

pub(crate) use dead::is_death;
pub use dismissal::Dismissal;
pub use slip::{Slip, SlipRule, Witness};
