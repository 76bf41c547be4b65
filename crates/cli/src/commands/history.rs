//! Commands that keep and bring back text.

use fumai_book::{Deleted, Diff, DiffKind, Versioned};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::*;

/// A file's versions or, with no file, what has been deleted
#[derive(clap::Args)]
pub struct History {
    /// A chapter's number, or a path in the book such as 设定/世界观.md
    file: Option<String>,
    /// Print the text of row N
    #[arg(long, value_name = "N", group = "action")]
    show: Option<usize>,
    /// Print what has changed since row N
    #[arg(long, value_name = "N", group = "action", requires = "file")]
    diff: Option<usize>,
    /// Bring back row N
    #[arg(long, value_name = "N", group = "action")]
    restore: Option<usize>,
}

#[derive(Serialize)]
struct Numbered<T> {
    row: u32,
    #[serde(flatten)]
    item: T,
}

impl History {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        match self.file.as_deref().map(|file| (file, arguments::chapter(file))) {
            Some((_, Ok(number))) => self.versions(book, &Versioned::Chapter(number.into()), out)?,
            Some((path, Err(_))) => self.versions(book, &Versioned::File(path.replace('\\', "/")), out)?,
            None => self.deleted(book, out)?,
        }
        Ok(Outcome::Done)
    }

    fn versions(&self, book: &Book, of: &Versioned, out: &Output) -> Result<()> {
        let rows = book.versions(of)?;
        if let Some(n) = self.show {
            print_text(out, &book.version_text(of, &row(&rows, n)?.id)?);
        } else if let Some(n) = self.diff {
            out.each(&[book.compare_versions(of, Some(&row(&rows, n)?.id), &row(&rows, 1)?.id)?], describe_diff);
        } else if let Some(n) = self.restore {
            book.restore_version(of, &row(&rows, n)?.id)?;
            out.one(&json!({ "restored": n }), phrase!("已恢复。", "Restored."));
        } else {
            list(out, rows, phrase!("行|时间|字数|缘由", "Row|Time|Length|Cause"), |version| {
                cells![local(&version.at), version.length, version.cause.label]
            });
        }
        Ok(())
    }

    fn deleted(&self, book: &Book, out: &Output) -> Result<()> {
        let rows = book.deleted()?;
        if let Some(n) = self.show {
            let chapter = row(&rows, n)?;
            print_text(out, &book.version_text(&Versioned::File(chapter.path.clone()), &chapter.id)?);
        } else if let Some(n) = self.restore {
            let Deleted { id, title, warning, .. } = row(&rows, n)?;
            let number = book.bring_back(id)?.map(|key| key.number);
            out.notes(warning);
            let news = match number {
                Some(number) => phrase!("已找回第{number}章。", "Chapter {number} is back."),
                None => phrase!("已找回“{title}”。", "“{title}” is back."),
            };
            out.one(&json!({ "chapter": number }), &news);
        } else {
            list(out, rows, phrase!("行|时间|字数|已删除", "Row|Time|Length|Deleted"), |chapter| {
                cells![local(&chapter.at), chapter.length, chapter.path]
            });
        }
        Ok(())
    }
}

/// Write a dated zip of the book, unless the latest is up to date
#[derive(clap::Args)]
pub struct Backup {
    /// By default the app's backup folder or, with --restore, the folder that holds the book
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    /// List every book's backups instead
    #[arg(long, conflicts_with_all = ["to", "restore"])]
    list: bool,
    /// Unpack this backup as a new folder instead
    #[arg(long, value_name = "ZIP")]
    restore: Option<PathBuf>,
}

impl Backup {
    pub fn run(self, context @ Context { folder, .. }: &Context, out: &Output) -> Result<Outcome> {
        if self.list {
            let header = phrase!("行|时间|文件", "Row|Time|File");
            list(out, Library::for_user()?.backups(None)?, header, |backup| cells![local(&backup.at), backup.file]);
        } else if let Some(file) = &self.restore {
            let beside = if Book::exists_in(folder) { folder.join("..") } else { PathBuf::from(".") };
            let parent = self.to.unwrap_or_else(|| dunce::canonicalize(&beside).unwrap_or(beside));
            let place = Book::restore_backup(file, &parent)?.display().to_string();
            out.one(&json!({ "folder": place }), phrase!("已恢复到 {place}", "Restored to {place}"));
        } else {
            let book = context.book()?;
            let made = match &self.to {
                Some(folder) => book.back_up_to(folder, Timestamp::now())?,
                None => Library::for_user()?.back_up(&book, Timestamp::now())?,
            };
            let file = &made.backup.file;
            let news = match made.unchanged {
                true => phrase!("自 {file} 以来没有改动", "Nothing has changed since {file}"),
                false => phrase!("已备份到 {file}", "Backed up to {file}"),
            };
            out.one(&made, &news);
            if let Some(fault) = &made.backup.incomplete {
                out.fault(fault);
                return Ok(Outcome::FellShort);
            }
        }
        Ok(Outcome::Done)
    }
}

/// `[-removed-]{+added+}`, as `git diff --word-diff` has it.
pub(super) fn describe_diff(diff: &Diff) -> String {
    let marked = diff.parts.iter().map(|part| match part.kind {
        DiffKind::Same => part.text.clone(),
        DiffKind::Removed => format!("[-{}-]", part.text),
        DiffKind::Added => format!("{{+{}+}}", part.text),
    });
    marked.collect()
}

pub(super) fn list<T: Serialize>(out: &Output, items: Vec<T>, header: Phrase, cells: impl Fn(&T) -> Vec<Phrase>) {
    if items.is_empty() {
        out.note(phrase!("没有可列出的内容。", "There is nothing to list."));
    }
    let rows: Vec<_> = (1..).zip(items).map(|(row, item)| Numbered { row, item }).collect();
    out.table(&rows, header, |Numbered { row, item }| [cells![row], cells(item)].concat());
}

pub(super) fn row<T>(rows: &[T], n: usize) -> Result<&T> {
    let count = rows.len();
    let missing =
        || Fault::new("no_such_row", phrase!("没有第{n}行：一共 {count} 行", "There is no row {n} among the {count}"));
    n.checked_sub(1).and_then(|index| rows.get(index)).ok_or_else(missing)
}

fn print_text(out: &Output, text: &str) {
    out.one(&json!({ "text": text }), text);
}

pub(super) fn local(at: &str) -> String {
    let zoned = at.parse::<Timestamp>().map(|at| at.to_zoned_datetime(TimeZone::system()));
    zoned.map_or_else(|_| at.to_owned(), |at| at.strftime("%Y-%m-%d %H:%M").to_string())
}
