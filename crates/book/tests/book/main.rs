//! `Book` on real folders and real SQLite.

mod import;
mod support;
mod prep;
mod chapters;
mod library;
mod saving;
mod search;
mod settings;
mod shift;
