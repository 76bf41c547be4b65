//! What belongs to the author and to no book: the shelf, preferences, model services, the log and rescued text.

mod discard;
mod library;
mod log;
mod models;
mod rescue;

pub use library::{BackupPreferences, Library, Preferences, RecentBook, Theme};
pub use log::Log;
pub use models::{ModelRole, ModelRow, Models};
pub use rescue::{Rescue, TypedIn};
