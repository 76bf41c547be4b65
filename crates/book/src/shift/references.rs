//! Moving the records, and every chapter number that the records, the outline and the settings hold.

use fumai_story::annotations::Annotations;
use fumai_story::documents::outline::{self, Plan};
use fumai_story::documents::{cards, corrections, storylines, threads};
use fumai_story::record::Record;
use fumai_text::chapter_ref::{self, Shift};
use fumai_text::{ChapterNumber, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Step;
use crate::config::Config;
use crate::desk::Desk;
use crate::layout::{self, FileKind};
use crate::store::BookPath;

/// A file that cannot be read stops the change: its numbers would be wrong from then on.
pub(super) fn shift(desk: &mut Desk, step: Step, files: &[BookPath]) -> Result<()> {
    let to: Shift<'_> = &|chapter| step.moved(chapter);
    if let Step::Delete(chapter) = step {
        forget(desk, chapter)?;
    }
    let mut records = Vec::new();
    for path in files {
        let shift_text: fn(&str, Shift<'_>) -> String = match FileKind::of(path) {
            FileKind::Record(chapter) => {
                revise_json(desk, path, |record: &mut Record| record.shift(to))?;
                records.push((chapter, path, layout::record(to(chapter))));
                continue;
            }
            FileKind::Annotations(chapter) => {
                revise_json(desk, path, |annotations| shift_annotations(annotations, step))?;
                records.push((chapter, path, layout::annotations(to(chapter))));
                continue;
            }
            FileKind::Pending(chapter) => {
                records.push((chapter, path, layout::pending(to(chapter))));
                continue;
            }
            FileKind::Drafts(chapter) => {
                records.push((chapter, path, layout::drafts(to(chapter))));
                continue;
            }
            FileKind::Card => cards::shift,
            FileKind::Plans => outline::shift,
            FileKind::Threads => threads::shift,
            FileKind::Corrections => corrections::shift,
            FileKind::Storylines => storylines::shift,
            _ if [layout::MAIN_OUTLINE, layout::TIMELINE].contains(&path.as_str()) => outline::shift,
            _ => continue,
        };
        desk.revise(path.clone(), |text| Ok(shift_text(text, to)))?;
    }
    // Each file moves into a place that has just been left.
    records.sort_by_key(|(chapter, ..)| *chapter);
    if matches!(step, Step::Insert(_)) {
        records.reverse();
    }
    for (_, from, to) in records.into_iter().filter(|(_, from, to)| *from != to) {
        desk.rename(from, to)?;
    }
    shift_published(desk, to)
}

/// Takes out what belongs to a deleted chapter alone.
fn forget(desk: &mut Desk, chapter: ChapterNumber) -> Result<()> {
    for path in [layout::record, layout::pending, layout::annotations, layout::drafts] {
        desk.remove(&path(chapter))?;
    }
    desk.revise(layout::fixed(layout::PLANS), |text| Ok(outline::save(text, &[Plan::empty(chapter.into())])))?;
    desk.revise(layout::fixed(layout::STORYLINES), |text| {
        Ok(storylines::parse(text).items.into_iter().fold(text.to_owned(), |text, mut line| {
            line.convergence.retain(|range| *range != chapter.into());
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

fn shift_annotations(annotations: &mut Annotations, step: Step) {
    // An amendment has been made, so it cannot wait for the chapter that takes a deleted one's place.
    for amendment in annotations.amendments.iter_mut().filter(|amendment| step == Step::Delete(amendment.at)) {
        amendment.at = amendment.at.minus(1);
    }
    annotations.shift(&|chapter| step.moved(chapter));
}

fn shift_published(desk: &mut Desk, to: Shift<'_>) -> Result<()> {
    if let Some(fault) = &desk.config.fault {
        return Err(fault.clone());
    }
    let Some(published) = desk.config.published else { return Ok(()) };
    let moved = i64::from(chapter_ref::shift_end(published, to).0);
    desk.revise(layout::fixed(layout::CONFIG), |text| {
        let edited = Config::edit(text, |config| {
            if let Some(value) = config.get_mut("published").and_then(toml_edit::Item::as_value_mut) {
                let comments = value.decor().clone();
                *value = moved.into();
                *value.decor_mut() = comments;
            }
        })?;
        Ok(fumai_text::source::rewrite(text, &edited))
    })
}
