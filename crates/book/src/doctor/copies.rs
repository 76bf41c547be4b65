//! The other side of each conflict, whether a sync tool or Fumai made it, until the author keeps one.

use fumai_text::line::with_line_ends;
use fumai_text::{ChapterRange, Fault, Result, phrase};
use serde::Serialize;
use serde_json::json;
use specta::Type;

use super::{likeness, names};
use crate::desk::{Desk, text_of};
use crate::layout::FileKind;
use crate::store::{BookPath, Cause, CauseKind};
use crate::{Book, Problem, layout};

/// All but the chapters and records that are in order, which are most of a book.
const SUSPECTS: &str = "
    SELECT json_quote(path) AS doc FROM (
        SELECT path FROM files WHERE path NOT GLOB '正文/*' AND path NOT GLOB '记录/*'
        UNION SELECT file FROM problems
        UNION SELECT file FROM chapters
        WHERE (number, extra) IN (SELECT number, extra FROM chapters GROUP BY number, extra HAVING count(*) > 1))";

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
    pub async fn conflict(&self, copy: &str) -> Result<Conflict> {
        let mut desk = self.edit().await?;
        let (copy, original) = desk.both_sides(copy).await?;
        let mut read = |path| desk.read(path).map(|text| with_line_ends(&text.unwrap_or_default(), "\n"));
        let (theirs, ours) = (read(&copy)?, original.as_ref().map(read).transpose()?.unwrap_or_default());
        Ok(Conflict { copy: side(&copy, &theirs, &ours), original: original.map(|path| side(&path, &ours, &theirs)) })
    }

    /// The side that goes stays in history, and one undo brings both back.
    pub async fn settle_conflict(&self, copy: &str, keep_copy: bool) -> Result<()> {
        let mut desk = self.edit().await?;
        let (copy, original) = desk.both_sides(copy).await?;
        let label = if keep_copy {
            desk.rename(&copy, original.ok_or_else(|| no_such_conflict(&copy))?)?;
            phrase!("改用 {copy}", "Use {copy}")
        } else {
            desk.remove(&copy)?;
            phrase!("删除 {copy}", "Delete {copy}")
        };
        desk.commit(Cause::new(CauseKind::Edit, label)).await
    }
}

impl Desk {
    /// Each copy, with the file that its name points to.
    pub(crate) async fn conflict_copies(&mut self) -> Result<Vec<(BookPath, Option<BookPath>)>> {
        let mut suspects: Vec<BookPath> = self.index().await?.select(SUSPECTS, json!([])).await?;
        suspects.extend(self.store().beside_config());
        let synced = suspects.into_iter().filter_map(|path| self.synced_from(&path).map(|own| (path, Some(own))));
        Ok(synced.chain(self.store().kept_aside().into_iter().map(|path| (path, None))).collect())
    }

    pub(crate) fn synced_from(&self, path: &BookPath) -> Option<BookPath> {
        // Authors number their own notes, and a copy of one is in plain sight in the list.
        let may_be_numbered = path.as_str().starts_with(layout::NOTES);
        let exists = |own: &BookPath| !may_be_numbered && matches!(self.store().stamp(own), Ok(Some(_)));
        let is_alike = |own: &BookPath| {
            if FileKind::of(path) != FileKind::Card {
                return true;
            }
            let text = |path| text_of(path, self.store().read(path).ok()?.as_deref()).ok()?;
            let texts = text(own).zip(text(path));
            texts.is_some_and(|(ours, theirs)| likeness::is_same_card(layout::stem(own), &ours, &theirs))
        };
        names::marked_original(path).or_else(|| names::possible_originals(path).filter(exists).find(is_alike))
    }

    async fn both_sides(&mut self, copy: &str) -> Result<(BookPath, Option<BookPath>)> {
        let copy = BookPath::new(copy)?;
        let known = self.conflict_copies().await?.into_iter().find(|(path, _)| *path == copy);
        let (_, named) = known.ok_or_else(|| no_such_conflict(&copy))?;
        let original = match named {
            Some(own) if self.store().stamp(&own)?.is_some() => Some(own),
            Some(own) if own.as_str().starts_with(layout::MANUSCRIPT) => self.chapter_like(&own).await?.or(Some(own)),
            Some(own) => Some(own),
            None => self.set_aside_from(&copy).await?,
        };
        Ok((copy, original))
    }

    /// A copy in 冲突副本 has its file's name and a number; a record's has its folder too.
    async fn set_aside_from(&mut self, copy: &BookPath) -> Result<Option<BookPath>> {
        let own = names::unnumbered(layout::stem(copy)).and_then(|stem| names::with_stem(copy, stem));
        let Some((_, name)) = own.as_ref().and_then(|own| own.as_str().split_once('/')) else { return Ok(None) };
        let own = BookPath::new(name)?;
        let mut alike = self.files_in("").await?;
        alike.retain(|path| *path == own || path.file_name() == name);
        match alike.len() {
            0 if name.ends_with(".txt") => self.chapter_like(&own).await,
            1 => Ok(alike.pop()),
            _ => Ok(None),
        }
    }

    /// Since the copy was made, its chapter may have got another number or another title.
    async fn chapter_like(&mut self, path: &BookPath) -> Result<Option<BookPath>> {
        let Some((key, title)) = layout::split_chapter_name(path) else { return Ok(None) };
        let chapters = self.chapter_files(ChapterRange::ALL).await?;
        let titled = chapters.iter().filter(|entry| !title.is_empty() && entry.title == title);
        let nearest = titled.min_by_key(|entry| entry.key.number.0.abs_diff(key.number.0));
        Ok(nearest.or(chapters.iter().find(|entry| entry.key == key)).map(|entry| entry.path.clone()))
    }
}

pub(crate) fn reported((path, original): (BookPath, Option<BookPath>)) -> Problem {
    let message = match original {
        Some(own) => phrase!(
            "{path} 像是同步工具给 {own} 留下的冲突副本，没有算进书里",
            "{path} looks like a sync tool's conflict copy of {own}, and is left out"
        ),
        None => phrase!(
            "{path} 是没能存回原处的另一份文字，还没有算进书里",
            "{path} holds a version that could not be saved in its place, and is left out"
        ),
    };
    let advice = phrase!("对照两份，留下要的那份。", "Compare the two, and keep the one you want.");
    Problem::new(&path, Fault::new("conflict_copy", message).advise(advice))
}

fn side(path: &BookPath, text: &str, other: &str) -> ConflictSide {
    let shared: std::collections::HashSet<_> = other.lines().chain([""]).collect();
    let line = |text: &str| ConflictLine { text: text.to_owned(), differs: !shared.contains(text) };
    ConflictSide { path: path.to_string(), lines: text.lines().map(line).collect() }
}

fn no_such_conflict(copy: &BookPath) -> Fault {
    Fault::new(
        "conflict_missing",
        phrase!(
            "{copy} 不是书里哪个文件的副本，或已经处理过",
            "{copy} is no copy of a file in the book, or is already settled"
        ),
    )
}
