//! `fumai`: the command line. It presents what `Book` answers, and decides nothing.

mod arguments;
mod calling;
mod commands;
mod output;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::Parser;
use fumai_book::text::{Language, phrase};
use fumai_book::{Book, Result};

use commands::Command;
use output::Output;

/// A command makes tens of thousands of small rows, and the system's allocator is slow at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    opened: OnceCell<Book>,
}

impl Context {
    pub fn book(&self) -> Result<Book> {
        let book = Book::open(&self.folder)?;
        explain_waiting(book.clone(), self.out);
        self.out.notes(book.recover_calls());
        Ok(self.opened.get_or_init(|| book).clone())
    }

    /// History that stays large loses nothing, so a failure is left for the next command.
    fn archive_history(&self) {
        if let Some(book) = self.opened.get().filter(|book| book.last_change().is_some()) {
            book.archive_history().ok();
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Done = 0,
    /// A chapter did not pass or was not finalized, or the book has faults.
    FellShort = 1,
}

const FAULT: u8 = 2;

fn main() -> ExitCode {
    let Cli { book, json, lang, command } = Cli::parse();
    let out = Output { json, language: lang.unwrap_or_else(arguments::system_language) };
    let context = Context { folder: book, out, opened: OnceCell::new() };
    let outcome = command.run(&context);
    context.archive_history();
    ExitCode::from(outcome.inspect_err(|fault| out.fault(fault)).map_or(FAULT, |outcome| outcome as u8))
}

/// Says once why nothing is happening, if another process keeps the book.
fn explain_waiting(book: Book, out: Output) {
    thread::spawn(move || {
        while !book.is_waiting() {
            thread::sleep(Duration::from_secs(1));
        }
        out.note(phrase!("另一个伏脉正在用这本书，等它一下……", "Waiting for another Fumai that is using this book…"));
    });
}
