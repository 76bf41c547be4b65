//! The commands. Each is a struct of arguments, whose comment is its help, with a `run` method.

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
mod rename;
mod replace;
mod retcon;
mod run;
mod storylines;
mod undo;

use fumai_book::Result;

use crate::{Context, Outcome};

macro_rules! commands {
    ($($name:ident($arguments:ty),)+) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($name(Box<$arguments>),)+
        }

        impl Command {
            pub fn run(self, context: &Context) -> Result<Outcome> {
                match self {
                    $(Self::$name(arguments) => arguments.run(context),)+
                }
            }
        }
    };
}

commands! {
    New(library::New),
    Import(import::Import),
    Export(export::Export),
    Status(library::Status),
    Chapters(manuscript::Chapters),
    Search(manuscript::Search),
    Replace(replace::Replace),
    Rename(rename::Rename),
    Prep(prep::Prep),
    Draft(draft::Draft),
    Candidate(draft::Candidate),
    Run(run::Run),
    Usage(run::Usage),
    Check(check::Check),
    Dismiss(dismiss::Dismiss),
    Summarize(check::Summarize),
    Override(finalize::Override),
    Reading(finalize::Reading),
    Finalize(finalize::Finalize),
    Retcon(retcon::Retcon),
    Debts(lists::Debts),
    Debt(debt::Debt),
    Threads(lists::Threads),
    Storylines(storylines::Storylines),
    Characters(lists::Characters),
    Entity(entity::Entity),
    Cast(cast::Cast),
    Chapter(chapter::Chapter),
    Model(model::Model),
    Doctor(doctor::Doctor),
    Undo(undo::Undo),
    Redo(undo::Redo),
    Changes(undo::Changes),
    History(history::History),
    Backup(history::Backup),
}
