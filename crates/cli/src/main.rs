//! `fumai`: the command line. It presents what `Book` answers, and decides nothing.

mod arguments;
mod commands;
mod interrupt;
mod output;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use fumai_book::text::Language;
use fumai_book::{Book, Result};

use commands::Command;
use output::Output;

/// Fumai (伏脉): prep, check, summarize and finalize the chapters of a long serial.
#[derive(Parser)]
#[command(name = "fumai", version)]
struct Cli {
    /// The book's folder
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    book: PathBuf,
    /// Print JSON Lines, one object per chapter or row
    #[arg(long, global = true)]
    json: bool,
    /// zh or en; by default the system's language
    #[arg(long, global = true, value_parser = arguments::language)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Command,
}

pub struct Context {
    pub folder: PathBuf,
    pub out: Output,
}

impl Context {
    pub async fn book(&self) -> Result<Book> {
        Book::open(&self.folder).await
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// A chapter did not pass or was not finalized, or the book has faults.
    FellShort,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Cli { book, json, lang, command } = Cli::parse();
    let context =
        Context { folder: book, out: Output { json, language: lang.unwrap_or_else(arguments::system_language) } };
    match command.run(&context).await {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::FellShort) => ExitCode::from(1),
        Err(fault) => {
            context.out.fault(&fault);
            ExitCode::from(2)
        }
    }
}
