//! Commands that take changes back.

use fumai_book::Reversal;

use super::history::{list, local, row};
use super::*;

/// Take back the latest change other than typing
#[derive(clap::Args)]
pub struct Undo;

impl Undo {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        Ok(report(out, &book.undo()?))
    }
}

/// Make again the change that was undone last
#[derive(clap::Args)]
pub struct Redo;

impl Redo {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        Ok(report(out, &book.redo()?))
    }
}

/// The recent changes other than typing, the latest first
#[derive(clap::Args)]
pub struct Changes {
    /// Undo row N alone or, if it is undone, redo it
    #[arg(long, value_name = "N")]
    revert: Option<usize>,
}

impl Changes {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let rows = book.recent_changes()?;
        if let Some(n) = self.revert {
            return Ok(report(out, &book.revert(&row(&rows, n)?.id)?));
        }
        list(out, rows, phrase!("行|时间|改动", "Row|Time|Change"), |change| {
            let label = &change.cause.label;
            let undone = phrase!("{label}（已撤销）", "{label} (undone)"; label);
            cells![local(&change.at), if change.undone { &undone } else { label }]
        });
        Ok(Outcome::Done)
    }
}

fn report(out: &Output, Reversal { change, .. }: &Reversal) -> Outcome {
    let label = &change.cause.label;
    match change.undone {
        true => out.one(&json!({ "undone": label }), phrase!("已撤销：{label}", "Undone: {label}"; label)),
        false => out.one(&json!({ "redone": label }), phrase!("已重做：{label}", "Redone: {label}"; label)),
    }
    Outcome::Done
}
