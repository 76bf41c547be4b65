//! `Book` on real folders and real SQLite.

mod support;
