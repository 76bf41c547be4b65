//! `Book` on real folders and real SQLite.

mod support;
mod prep;
