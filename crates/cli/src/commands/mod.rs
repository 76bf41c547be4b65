//! The commands. Each is a struct of arguments or an enum of subcommands, whose comment is its help, with a `run` method.

mod cast;
mod chapter;
mod check;
mod debt;
mod dismiss;
mod doctor;
mod draft;
mod entity;
mod export;
mod finalize;
mod history;
mod import;
mod library;
mod lists;
mod manuscript;
mod model;
mod prep;
mod recall;
mod remember;
mod rename;
mod replace;
mod retcon;
mod run;
mod storylines;
mod undo;
mod verify;

use std::path::PathBuf;

use fumai_book::text::{ChapterNumber, ChapterRange, Phrase, phrase};
use fumai_book::{Book, Fault, Library, Result};
use serde::Serialize;
use serde_json::json;

use crate::calling::{job, wait_for};
use crate::output::{Output, Text, cells};
use crate::{Context, Outcome, arguments};

/// A command's `run` is given the open `book` or, if it can do without one, the `context`.
macro_rules! commands {
    ($($(#[$attribute:meta])* $name:ident($arguments:ty, $given:ident),)+) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($(#[$attribute])* $name(Box<$arguments>),)+
        }

        impl Command {
            pub fn run(self, context: &Context) -> Result<Outcome> {
                match self {
                    $(Self::$name(arguments) => arguments.run(commands!($given of context), &context.out),)+
                }
            }
        }
    };
    (book of $context:ident) => { &$context.book()? };
    (context of $context:ident) => { $context };
}

commands! {
    New(library::New, context),
    Import(import::Import, context),
    Export(export::Export, book),
    Status(library::Status, book),
    Chapters(manuscript::Chapters, book),
    Search(manuscript::Search, book),
    Recall(recall::Recall, book),
    Ask(recall::Ask, book),
    Replace(replace::Replace, book),
    Rename(rename::Rename, book),
    Prep(prep::Prep, book),
    Draft(draft::Draft, book),
    Candidate(draft::Candidate, book),
    Run(run::Run, book),
    Usage(run::Usage, book),
    Check(check::Check, book),
    Verify(verify::Verify, book),
    Dismiss(dismiss::Dismiss, book),
    Summarize(check::Summarize, book),
    Override(finalize::Override, book),
    Reading(finalize::Reading, book),
    Finalize(finalize::Finalize, book),
    Retcon(retcon::Retcon, book),
    Debts(lists::Debts, book),
    #[command(subcommand)]
    Debt(debt::Debt, book),
    Threads(lists::Threads, book),
    Storylines(storylines::Storylines, book),
    Characters(lists::Characters, book),
    Remember(remember::Remember, book),
    Entity(entity::Entity, book),
    Cast(cast::Cast, book),
    #[command(subcommand)]
    Chapter(chapter::Chapter, book),
    #[command(subcommand)]
    Model(model::Model, context),
    Doctor(doctor::Doctor, book),
    Undo(undo::Undo, book),
    Redo(undo::Redo, book),
    Changes(undo::Changes, book),
    History(history::History, book),
    Backup(history::Backup, context),
}
