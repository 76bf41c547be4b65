//! `Book` on real folders and real SQLite.

mod import;
mod support;
mod prep;
