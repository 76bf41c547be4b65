//! Commands about the book as a whole.

use fumai_book::NewBook;

use super::*;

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
    pub fn run(self, _: &Context, out: &Output) -> Result<Outcome> {
        let new = NewBook { title: self.title.unwrap_or_default(), genre: self.genre.unwrap_or_default() };
        let book = if self.sample { Book::create_sample(&self.folder) } else { Book::create(&self.folder, new) }?;
        let status @ fumai_book::Status { title, genre_label: genre, .. } = &book.status()?;
        let folder = self.folder.display();
        out.one(
            status,
            phrase!("《{title}》（{genre}）已建在 {folder}", "Made \"{title}\" ({genre}) in {folder}"; genre),
        );
        Ok(Outcome::Done)
    }
}

/// The book at a glance
#[derive(clap::Args)]
pub struct Status;

impl Status {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let status = book.status()?;
        let fumai_book::Status { title, genre_label: genre, chapters, finalized, stale, length, .. } = &status;
        let fumai_book::Status { open_threads, overdue_threads, debt_balance, open_debts, overdue_debts, .. } = &status;
        let history = status.published.map(|last| phrase!("；已发布到第{last}章", "; published up to chapter {last}"));
        let history = history.unwrap_or_default();
        let mut lines = vec![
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
        lines.extend(status.problems.iter().map(|problem| format!("⚠️ {}", out.say(&problem.message)).phrase()));
        out.one(&status, lines);
        Ok(Outcome::Done)
    }
}
