//! The pull dashboard (追读) and quick tagging.

mod appearances;
mod board;
mod tagging;

pub use appearances::*;
pub use board::*;
pub use tagging::*;
