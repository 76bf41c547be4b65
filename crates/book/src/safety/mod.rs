//! Never losing a word: versions and undo, backups, and the thorough check.

mod backup;
mod doctor;
mod history;

pub use backup::{BackedUp, Backup};
pub use doctor::{Conflict, ConflictLine, ConflictSide};
pub use history::{Deleted, RecentChange, Reversal, VersionRow, Versioned};
