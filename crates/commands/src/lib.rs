//! Every command that a window can give, declared once in `table.rs`. A [`Session`] runs them by name, with JSON in and
//! out. Whatever needs a screen goes through a [`Host`], so this crate knows nothing of Tauri.

mod backups;
mod command;
mod error;
mod host;
mod models;
mod session;
mod shelf;
mod table;
mod transfer;
mod typescript;

pub use command::{Access, Command};
pub use host::{Event, Host, MenuEntry, MenuName, MenuSection};
pub use session::Session;
pub use table::COMMANDS;
pub use typescript::bindings;
