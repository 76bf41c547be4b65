//! The author as reader: the short card that turns a guess into a reading, and corrections to any reading.

mod card;
mod decision;

pub use card::*;
pub use decision::{Decision, FactNote};
