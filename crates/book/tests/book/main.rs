//! `Book` on real folders and real SQLite.

mod forms;
mod import;
mod support;
mod debts;
mod prep;
mod replay;
mod review;
mod serial;
mod chapters;
mod library;
mod saving;
mod search;
mod settings;
mod shift;
mod format_v1;
mod sample;
