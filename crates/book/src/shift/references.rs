//! Moving the records, and every chapter number that the records, the outline and the settings hold.

use std::collections::HashSet;

use fumai_story::annotations::Annotations;
use fumai_story::documents::outline::{self, Plan};
use fumai_story::documents::{cards, corrections, storylines, threads};
use fumai_story::record::Record;
use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::{Role, Shift};
use fumai_text::{ChapterNumber, ChapterRange, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::desk::Desk;
use crate::layout::{self, FileKind};
use crate::store::BookPath;

/// The book's files before anything has moved.
pub(super) struct Survey {
    files: Vec<BookPath>,
    /// The other records hold no chapter's number, and need not be parsed.
    with_contracts_or_faults: HashSet<BookPath>,
}

impl Survey {
    pub async fn of(desk: &mut Desk) -> Result<Self> {
        let sql = "SELECT json_quote(file) AS doc FROM (SELECT file FROM contracts UNION SELECT file FROM problems)";
        let listed: Vec<BookPath> = desk.index().await?.select(sql, json!([])).await?;
        Ok(Self { files: desk.files_in("").await?, with_contracts_or_faults: listed.into_iter().collect() })
    }
}

/// A file that cannot be read stops the change: its numbers would be wrong from then on.
pub(super) fn shift(desk: &mut Desk, step: Reshaping, survey: &Survey) -> Result<()> {
    let to: Shift<'_> = &|chapter, role| step.number(chapter, role);
    forget(desk, step)?;
    let mut moves = Vec::new();
    for path in &survey.files {
        let (chapter, place): (_, fn(ChapterNumber) -> BookPath) = match FileKind::of(path) {
            FileKind::Record(chapter) => {
                if survey.with_contracts_or_faults.contains(path) {
                    revise_json(desk, path, |record: &mut Record| record.shift(chapter, to))?;
                }
                (chapter, layout::record)
            }
            FileKind::Annotations(chapter) => {
                revise_json(desk, path, |annotations: &mut Annotations| annotations.shift(chapter, to))?;
                (chapter, layout::annotations)
            }
            FileKind::Pending(chapter) => (chapter, layout::pending),
            FileKind::Drafts(chapter) => (chapter, layout::drafts),
            kind => {
                if let Some(shift_text) = text_shifter(kind, path) {
                    desk.revise(path.clone(), |text| Ok(shift_text(text, to)))?;
                }
                continue;
            }
        };
        let new = to(chapter, Role::Chapter);
        moves.extend((new != chapter).then(|| (path.clone(), place(new))));
    }
    desk.rename_all(moves)?;
    match step {
        Reshaping::Move { from, to } => {
            desk.revise(layout::fixed(layout::PLANS), |text| Ok(outline::reorder(text, to, from < to)))?;
        }
        Reshaping::Split(at) => replace_convergence(desk, at, Some(ChapterRange(at, at.plus(1))))?,
        _ => {}
    }
    if let Some(fault) = &desk.config.fault {
        return Err(fault.clone());
    }
    match desk.config.published.map(|last| to(last, Role::RangeEnd)) {
        last if last != desk.config.published => desk.set_published(last),
        _ => Ok(()),
    }
}

fn text_shifter(kind: FileKind, path: &BookPath) -> Option<fn(&str, Shift<'_>) -> String> {
    let shifter: fn(&str, Shift<'_>) -> String = match kind {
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

/// Takes out what belongs to a chapter that goes. A merged one's plan stays, under the number that both now have.
fn forget(desk: &mut Desk, step: Reshaping) -> Result<()> {
    let Some(chapter) = step.removed() else { return Ok(()) };
    for path in [layout::record, layout::pending, layout::annotations, layout::drafts] {
        desk.remove(&path(chapter))?;
    }
    if step == Reshaping::Delete(chapter) {
        desk.revise(layout::fixed(layout::PLANS), |text| Ok(outline::save(text, &[Plan::empty(chapter.into())])))?;
        replace_convergence(desk, chapter, None)?;
    }
    Ok(())
}

/// Where storylines meet in `chapter` alone.
fn replace_convergence(desk: &mut Desk, chapter: ChapterNumber, with: Option<ChapterRange>) -> Result<()> {
    let own = ChapterRange::from(chapter);
    let replace = |range: ChapterRange| if range == own { with } else { Some(range) };
    desk.revise(layout::fixed(layout::STORYLINES), |text| {
        let lines = storylines::parse(text).items.into_iter().filter(|line| line.convergence.contains(&own));
        Ok(lines.fold(text.to_owned(), |text, mut line| {
            line.convergence = line.convergence.iter().copied().filter_map(replace).collect();
            storylines::update(&text, &line).unwrap_or(text)
        }))
    })
}

fn revise_json<T>(desk: &mut Desk, path: &BookPath, change: impl FnOnce(&mut T)) -> Result<()>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned,
{
    let Some(old) = desk.read_json::<T>(path)? else { return Ok(()) };
    let mut new = old.clone();
    change(&mut new);
    if new == old { Ok(()) } else { desk.write_json(path.clone(), &new) }
}
