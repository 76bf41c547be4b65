//! The other side of each conflict, whether a sync tool or Fumai made it, until the author keeps one.

use fumai_text::line::with_line_ends;

use crate::manuscript::problems::conflict_copies;
use crate::prelude::*;
use crate::storage::copies::names;

/// Both sides of a conflict.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Conflict {
    pub copy: ConflictSide,
    /// None if it cannot be told which of the book's files this is a copy of.
    pub original: Option<ConflictSide>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ConflictSide {
    pub path: String,
    pub lines: Vec<ConflictLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ConflictLine {
    pub text: String,
    /// The other side has no such line.
    pub differs: bool,
}

impl Book {
    pub fn conflict(&self, copy: &str) -> Result<Conflict> {
        let book = self.fresh_snapshot()?;
        let (copy, original) = both_sides(&book, copy)?;
        let read = |path| book.read(path).map(|text| with_line_ends(&text.unwrap_or_default(), "\n"));
        let (theirs, ours) = (read(&copy)?, original.as_ref().map(read).transpose()?.unwrap_or_default());
        Ok(Conflict { copy: side(&copy, &theirs, &ours), original: original.map(|path| side(&path, &ours, &theirs)) })
    }

    /// The side that goes stays in history, and one undo brings both back.
    pub fn settle_conflict(&self, copy: &str, keep_copy: bool) -> Result<()> {
        let mut tx = self.transaction()?;
        let (copy, original) = both_sides(&tx, copy)?;
        let label = if keep_copy {
            tx.rename(&copy, original.ok_or_else(|| no_such_conflict(&copy))?)?;
            phrase!("改用 {copy}", "Use {copy}")
        } else {
            tx.remove(&copy)?;
            phrase!("删除 {copy}", "Delete {copy}")
        };
        tx.commit(CauseKind::Edit, label)
    }
}

fn both_sides(book: &Snapshot, copy: &str) -> Result<(BookPath, Option<BookPath>)> {
    let copy = BookPath::new(copy)?;
    let known = conflict_copies(book).into_iter().find(|(path, _)| *path == copy);
    let (_, named) = known.ok_or_else(|| no_such_conflict(&copy))?;
    let original = match named {
        Some(own) if book.store().stamp(&own)?.is_some() => Some(own),
        Some(own) if own.as_str().starts_with(layout::MANUSCRIPT) => chapter_like(book, &own).or(Some(own)),
        Some(own) => Some(own),
        None => set_aside_from(book, &copy)?,
    };
    Ok((copy, original))
}

/// A copy in 冲突副本 has its file's name and a number; a record's has its folder too.
fn set_aside_from(book: &Snapshot, copy: &BookPath) -> Result<Option<BookPath>> {
    let own = names::unnumbered(layout::stem(copy)).and_then(|stem| names::with_stem(copy, stem));
    let Some((_, name)) = own.as_ref().and_then(|own| own.as_str().split_once('/')) else { return Ok(None) };
    let own = BookPath::new(name)?;
    let mut alike = book.files_in("");
    alike.retain(|path| *path == own || path.file_name() == name);
    match alike.len() {
        0 if name.ends_with(".txt") => Ok(chapter_like(book, &own)),
        1 => Ok(alike.pop()),
        _ => Ok(None),
    }
}

/// Since the copy was made, its chapter may have got another number or another title.
fn chapter_like(book: &Snapshot, path: &BookPath) -> Option<BookPath> {
    let (key, title) = layout::split_chapter_name(path)?;
    let chapters = book.chapters(ChapterRange::ALL);
    let titled = chapters.iter().filter(|entry| !title.is_empty() && entry.title == title);
    let nearest = titled.min_by_key(|entry| entry.key.number.0.abs_diff(key.number.0));
    nearest.or(chapters.iter().find(|entry| entry.key == key)).map(|entry| entry.path.clone())
}

fn side(path: &BookPath, text: &str, other: &str) -> ConflictSide {
    let shared: std::collections::HashSet<_> = other.lines().chain([""]).collect();
    let line = |text: &str| ConflictLine { text: text.to_owned(), differs: !shared.contains(text) };
    ConflictSide { path: path.to_string(), lines: text.lines().map(line).collect() }
}

fn no_such_conflict(copy: &BookPath) -> Fault {
    let message = phrase!(
        "{copy} 不是书里哪个文件的副本，或已经处理过",
        "{copy} is no copy of a file in the book, or is already settled"
    );
    Fault::new("conflict_missing", message)
}
