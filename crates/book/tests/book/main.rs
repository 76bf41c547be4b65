//! `Book` on real folders and real SQLite.

mod export;
mod forms;
mod import;
mod import_choices;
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
mod packs;
mod webnovel;
