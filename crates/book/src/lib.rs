
pub mod store;
mod library;
pub use library::{Library, Preferences, RecentBook, Theme};
