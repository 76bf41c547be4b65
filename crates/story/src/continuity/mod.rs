//! Slips that can be found without a model, one rule to a file.

mod dismissal;
mod slip;

pub use dismissal::Dismissal;
pub use slip::{Slip, SlipRule, Witness};
