//! `Book` on real folders and real SQLite.

mod forms;
mod import;
mod signing;
mod support;
mod debts;
mod prep;
mod pull;
mod replay;
mod review;
mod serial;
mod chapters;
mod ledger;
mod library;
mod saving;
mod search;
mod settings;
mod shift;
mod format_v1;
mod sample;
mod threads;
mod tuning;
