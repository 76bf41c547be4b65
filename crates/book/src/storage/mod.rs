//! The book's folder and its index. Features read through a [`Snapshot`], and write through a [`Transaction`].

mod book;
mod changed;
pub(crate) mod config;
pub(crate) mod copies;
pub(crate) mod error;
mod files;
pub(crate) mod index;
pub(crate) mod json;
mod latest;
pub(crate) mod layout;
pub(crate) mod prelude;
mod sample;
pub(crate) mod snapshot;
pub mod store;
#[cfg(test)]
mod tests;
pub(crate) mod transaction;
mod watch;
pub(crate) mod whole_file;

pub(crate) use book::STYLE_GUIDE;
pub use book::{Book, NewBook};
pub use changed::{Changed, Renumbered};
pub use config::Targets;
pub(crate) use files::text_of;
pub use index::{Mend, Problem};
pub use layout::DocumentKind;
pub(crate) use snapshot::Snapshot;
pub use transaction::SaveConflict;
pub(crate) use transaction::Transaction;
pub use watch::Watcher;
