//! Commands that take changes back.

use fumai_book::text::phrase;
use fumai_book::{Result, Reversal};
use serde_json::json;

use super::history::{list, local, row};
use crate::{Context, Outcome};

/// Take back the latest change other than typing
#[derive(clap::Args)]
pub struct Undo;

impl Undo {
    pub fn run(self, context: &Context) -> Result<Outcome> {
        Ok(report(context, &context.book()?.undo()?))
    }
}

/// Make again the change that was undone last
#[derive(clap::Args)]
pub struct Redo;

impl Redo {
    pub fn run(self, context: &Context) -> Result<Outcome> {
        Ok(report(context, &context.book()?.redo()?))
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
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let book = context.book()?;
        let rows = book.recent_changes()?;
        if let Some(n) = self.revert {
            return Ok(report(context, &book.revert(&row(&rows, n)?.id)?));
        }
        list(context, rows, &phrase!("行|时间|改动", "Row|Time|Change"), |change| {
            let label = &change.cause.label;
            let undone = phrase!("{label}（已撤销）", "{label} (undone)"; label);
            vec![local(&change.at), out.say(if change.undone { &undone } else { label }).to_owned()]
        });
        Ok(Outcome::Done)
    }
}

fn report(Context { out, .. }: &Context, Reversal { change, .. }: &Reversal) -> Outcome {
    let label = &change.cause.label;
    let (fields, news) = match change.undone {
        true => (json!({ "undone": label }), phrase!("已撤销：{label}", "Undone: {label}"; label)),
        false => (json!({ "redone": label }), phrase!("已重做：{label}", "Redone: {label}"; label)),
    };
    out.one(&fields, |_| out.say(&news).to_owned());
    Outcome::Done
}
