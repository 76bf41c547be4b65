//! The serial's day: what was written, how much is in stock, and handing a chapter to readers.

mod day;
mod publishing;
mod tally;

pub use day::*;
pub use publishing::*;
pub use tally::*;
