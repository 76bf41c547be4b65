//! Commands about the book as a whole.

use std::path::PathBuf;

use fumai_book::text::phrase;
use fumai_book::{Book, NewBook, Result};

use crate::{Context, Outcome};

/// Start an empty book, or the sample
#[derive(clap::Args)]
pub struct New {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// By default the folder's name
    #[arg(long, conflicts_with = "sample")]
    title: Option<String>,
    /// A genre's id or name, such as xianxia or 修仙
    #[arg(long, conflicts_with = "sample")]
    genre: Option<String>,
    /// The sample book
    #[arg(long)]
    sample: bool,
}

impl New {
    pub fn run(self, Context { out, .. }: &Context) -> Result<Outcome> {
        let new = NewBook { title: self.title.unwrap_or_default(), genre: self.genre.unwrap_or_default() };
        let book = if self.sample { Book::create_sample(&self.folder) } else { Book::create(&self.folder, new) }?;
        out.one(&book.status()?, |status| {
            let (title, genre, folder) = (&status.title, &status.genre_label, self.folder.display());
            out.say(&phrase!("《{title}》（{genre}）已建在 {folder}", "Made \"{title}\" ({genre}) in {folder}"; genre))
                .to_owned()
        });
        Ok(Outcome::Done)
    }
}

/// The book at a glance
#[derive(clap::Args)]
pub struct Status;

impl Status {
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        out.one(&context.book()?.status()?, |status| {
            let fumai_book::Status { title, genre_label: genre, chapters, finalized, stale, length, .. } = status;
            let fumai_book::Status { open_threads, overdue_threads, debt_balance, open_debts, overdue_debts, .. } =
                status;
            let history = status.published.map(|last| phrase!("；已发布到第{last}章", "; published up to chapter {last}"));
            let history = history.unwrap_or_default();
            let lines = [
                phrase!("《{title}》 {genre}", "{title} ({genre})"; genre),
                phrase!(
                    "正文 {chapters} 章，{length} 字；已定稿 {finalized} 章，其中 {stale} 章定稿后有改动{history}",
                    "{chapters} chapters, {length} characters; {finalized} finalized, of which {stale} changed since{history}";
 history
                ),
                phrase!(
                    "未回收的伏笔 {open_threads} 条，超期 {overdue_threads} 条",
                    "{open_threads} open threads, {overdue_threads} overdue"
                ),
                phrase!(
                    "追读欠账 {debt_balance}，共 {open_debts} 笔，逾期 {overdue_debts} 笔",
                    "Debt {debt_balance} in {open_debts} open, {overdue_debts} overdue"
                ),
            ];
            let problems = status.problems.iter().map(|problem| format!("⚠️ {}", out.say(&problem.message)));
            lines.iter().map(|line| out.say(line).to_owned()).chain(problems).collect::<Vec<_>>().join("\n")
        });
        Ok(Outcome::Done)
    }
}
