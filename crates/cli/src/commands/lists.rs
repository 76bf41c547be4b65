//! Commands that list what holds at a chapter.

use fumai_book::Character;
use fumai_book::story::replay::thread_event_label;
use serde_json::{Map, Number, Value};

use super::*;

/// Every debt signed up to a chapter
#[derive(clap::Args)]
pub struct Debts {
    /// By default the last finalized chapter
    #[arg(long, value_name = "N", value_parser = arguments::chapter)]
    at: Option<ChapterNumber>,
}

impl Debts {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let header =
            phrase!("章|破例的是|本金|余额|期限|状态|怎么还", "Chapter|Waived|Principal|Balance|Due|Status|Plan");
        out.table(&book.debts(self.at)?, header, |debt| {
            cells![
                debt.source_chapter,
                debt.constraint_type.label(),
                debt.principal,
                debt.balance,
                debt.due_chapter,
                debt.contract_status.label(),
                debt.contract.payback_plan
            ]
        });
        Ok(Outcome::Done)
    }
}

/// Every thread (伏笔)
#[derive(clap::Args)]
pub struct Threads {
    /// By default the end of the book
    #[arg(long, value_name = "N", value_parser = arguments::chapter)]
    at: Option<ChapterNumber>,
}

impl Threads {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let header = phrase!("编号|状态|铺垫章|计划回收|内容", "ID|Status|Planted|Target|Content");
        out.table(&book.threads(self.at)?, header, |row| {
            cells![row.id, thread_event_label(row.status), row.planted_chapter, row.target_text, row.content]
        });
        Ok(Outcome::Done)
    }
}

/// Every character, with their state
#[derive(clap::Args)]
pub struct Characters {
    /// By default the end of the book
    #[arg(long, value_name = "N", value_parser = arguments::chapter)]
    at: Option<ChapterNumber>,
}

#[derive(Serialize)]
struct CharacterRow {
    name: String,
    aliases: Vec<String>,
    tags: Vec<String>,
    state: Map<String, Value>,
}

impl Characters {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let row = |Character { name, aliases, tags, fields }| {
            let state = fields.into_iter().map(|state| (state.field, typed(state.value))).collect();
            CharacterRow { name, aliases, tags, state }
        };
        let rows: Vec<_> = book.characters(self.at)?.into_iter().map(row).collect();
        out.table(&rows, phrase!("人物|别名|状态", "Name|Aliases|State"), |row| {
            let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let state: Vec<_> = row.state.iter().map(|(field, value)| format!("{field}：{}", text(value))).collect();
            cells![row.name, row.aliases.join("、"), state.join("；")]
        });
        Ok(Outcome::Done)
    }
}

/// A count is a number in JSON; `007` stays text.
fn typed(text: String) -> Value {
    text.parse::<Number>().ok().filter(|number| number.to_string() == text).map_or(Value::String(text), Value::Number)
}
