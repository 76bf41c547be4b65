//! The pull dashboard (追读) and quick tagging.

mod appearances;
mod board;
mod tagging;

pub use appearances::Appearances;
pub use board::PullBoard;
pub use tagging::EndingToTag;
