//! Never losing a word: versions and undo, backups, and the thorough check.

mod backup;
mod doctor;
mod history;

pub use backup::*;
pub use doctor::*;
pub use history::*;
