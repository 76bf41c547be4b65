//! Moving the records, and every chapter number that the records, the outline and the settings hold.

use fumai_story::documents::outline::{self, Plan};
use fumai_story::documents::{cards, corrections, storylines, threads};
use fumai_story::ledger::Signed;
use fumai_story::record::{Annotations, Record};
use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::{Renumber, Role};
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::storage::config::Config;
use crate::storage::layout::FileKind;
use crate::storage::{Problem, json};

/// The book's files before anything has moved.
pub(super) struct NumberedFiles {
    pub files: Vec<BookPath>,
    /// The other records hold no chapter's number, and need not be parsed.
    with_contracts_or_faults: HashSet<BookPath>,
}

impl NumberedFiles {
    pub fn of(book: &Snapshot) -> NumberedFiles {
        let listed = book.index().stored::<Signed>(..).chain(book.index().stored::<Problem>(..));
        Self { files: book.files_in(""), with_contracts_or_faults: listed.map(|row| row.file.clone()).collect() }
    }

    pub fn may_hold_numbers(&self, path: &BookPath) -> bool {
        match FileKind::of(path) {
            FileKind::Record(_) => self.with_contracts_or_faults.contains(path),
            FileKind::Annotations(_) => true,
            kind => path.as_str() == layout::CONFIG || text_shifter(kind, path).is_some(),
        }
    }
}

/// A file that cannot be read stops the change: its numbers would be wrong from then on.
pub(super) fn shift(tx: &mut Transaction, step: Reshaping, survey: &NumberedFiles) -> Result<()> {
    let mut moves = Vec::new();
    for path in &survey.files {
        let Some(place) = place_after(step, path) else {
            tx.remove(path)?;
            continue;
        };
        if survey.may_hold_numbers(path) {
            tx.revise(path.clone(), |text| text_after(step, path, text))?;
        }
        moves.extend((place != *path).then(|| (path.clone(), place)));
    }
    tx.rename_all(moves)
}

/// The name that any file but a chapter's has after `step`. `None` if it goes with its chapter.
pub(crate) fn place_after(step: Reshaping, path: &BookPath) -> Option<BookPath> {
    let (chapter, place): (_, fn(ChapterNumber) -> BookPath) = match FileKind::of(path) {
        FileKind::Record(chapter) => (chapter, layout::record),
        FileKind::Annotations(chapter) => (chapter, layout::annotations),
        FileKind::Pending(chapter) => (chapter, layout::pending),
        FileKind::Drafts(chapter) => (chapter, layout::drafts),
        _ => return Some(path.clone()),
    };
    (step.removed() != Some(chapter)).then(|| place(step.number(chapter, Role::Chapter)))
}

/// The text that any file but a chapter's has after `step`.
pub(crate) fn text_after(step: Reshaping, path: &BookPath, text: &str) -> Result<String> {
    let to: Renumber<'_> = &|chapter, role| step.number(chapter, role);
    Ok(match (FileKind::of(path), step) {
        // A merged chapter's plan stays, under the number that both now have.
        (FileKind::Plans, Reshaping::Delete(at)) => outline::shift(&outline::save(text, &[Plan::empty(at.into())]), to),
        (FileKind::Plans, Reshaping::Move { from, to: end }) => {
            outline::reorder(&outline::shift(text, to), end, from < end)
        }
        (FileKind::Storylines, Reshaping::Delete(at)) => storylines::shift(&replace_convergence(text, at, None), to),
        (FileKind::Storylines, Reshaping::Split(at)) => {
            replace_convergence(&storylines::shift(text, to), at, Some(ChapterRange(at, at.plus(1))))
        }
        _ if path.as_str() == layout::CONFIG => shift_published(text, to)?,
        _ => shift_numbers(path, text, to)?,
    })
}

/// A record or annotations, for a chapter that is now `by` places further on.
pub(crate) fn record_moved(path: &BookPath, text: &str, by: i32) -> Result<String> {
    shift_numbers(path, text, &|chapter, _| ChapterNumber(chapter.0.saturating_add_signed(by)))
}

/// The plan that `step` takes out of this file.
pub(crate) fn plan_dropped_by(step: Reshaping, path: &BookPath, text: &str) -> Option<Plan> {
    let (FileKind::Plans, Reshaping::Delete(at)) = (FileKind::of(path), step) else { return None };
    outline::parse(text).items.into_iter().find(|plan| plan.chapters == at.into())
}

fn shift_numbers(path: &BookPath, text: &str, to: Renumber<'_>) -> Result<String> {
    match FileKind::of(path) {
        FileKind::Record(own) => revise_json(path, text, |record: &mut Record| record.shift(own, to)),
        FileKind::Annotations(own) => revise_json(path, text, |notes: &mut Annotations| notes.shift(own, to)),
        kind => Ok(text_shifter(kind, path).map_or_else(|| text.to_owned(), |shift_text| shift_text(text, to))),
    }
}

fn text_shifter(kind: FileKind, path: &BookPath) -> Option<fn(&str, Renumber<'_>) -> String> {
    let shifter: fn(&str, Renumber<'_>) -> String = match kind {
        FileKind::Card => cards::shift,
        FileKind::Plans => outline::shift,
        FileKind::Threads => threads::shift,
        FileKind::Corrections => corrections::shift,
        FileKind::Storylines => storylines::shift,
        _ if [layout::MAIN_OUTLINE, layout::TIMELINE].contains(&path.as_str()) => outline::shift,
        _ => return None,
    };
    Some(shifter)
}

fn shift_published(text: &str, to: Renumber<'_>) -> Result<String> {
    let config = Config::parse(text)?;
    if let Some(fault) = config.fault {
        return Err(fault);
    }
    match config.published.map(|last| to(last, Role::RangeEnd)) {
        last if last != config.published => Config::with_published(text, last),
        _ => Ok(text.to_owned()),
    }
}

/// Where storylines meet in `chapter` alone.
fn replace_convergence(text: &str, chapter: ChapterNumber, with: Option<ChapterRange>) -> String {
    let own = ChapterRange::from(chapter);
    let replace = |range: ChapterRange| if range == own { with } else { Some(range) };
    let lines = storylines::parse(text).items.into_iter().filter(|line| line.convergence.contains(&own));
    lines.fold(text.to_owned(), |text, mut line| {
        line.convergence = line.convergence.iter().copied().filter_map(replace).collect();
        storylines::update(&text, &line).unwrap_or(text)
    })
}

fn revise_json<T>(path: &BookPath, text: &str, change: impl FnOnce(&mut T)) -> Result<String>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned,
{
    let old: T = json::parse(path, text)?;
    let mut new = old.clone();
    change(&mut new);
    Ok(if new == old { text.to_owned() } else { json::rewrite(Some(text), &new) })
}
