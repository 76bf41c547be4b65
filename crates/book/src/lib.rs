//! A book's folder, history, index and chapter loop, behind [`Book`].

mod book;
mod config;
mod desk;
mod error;
mod index;
mod json;
mod layout;
mod prep;
mod problems;
mod sample;
mod status;
pub mod store;

pub use book::{Book, Changed, NewBook};
pub use config::Targets;
pub use fumai_exchange as exchange;
pub use fumai_story as story;
pub use fumai_text as text;
pub use fumai_text::{Fault, Result};
pub use index::Problem;
pub use prep::Prep;
pub use status::{Character, Status};
