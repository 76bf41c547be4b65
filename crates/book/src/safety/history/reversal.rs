//! Working out what each file becomes when a change is taken back, with all that was done to it since.

use fumai_story::reshape::Reshaping;
use fumai_text::merge;

use super::undo::Obstacle;
use super::{later, revised};
use crate::prelude::*;
use crate::revise::reshape::{self, unshift_newcomers};
use crate::storage::copies::synced_from;
use crate::storage::layout::{FileKind, chapter_key};
use crate::storage::store::{ContentHash, PastChange, Reverted, Side, Strand};
use crate::storage::transaction::Relocation;

type Folders = HashMap<BookPath, BookPath>;

pub(super) fn stage_reversal(tx: &mut Transaction, past: &PastChange<'_>, reverted: Reverted) -> Result<()> {
    later::require_none(past, tx.config.published)?;
    tx.read_ahead(past.strands.iter().filter_map(|strand| strand.place.as_ref()))?;
    let chapters = tx.chapter_files(ChapterRange::ALL);
    let places = present_places(tx, &past.strands, &chapters)?;
    let folders = renamed_folders(tx, &past.strands, &places);
    let mut recut = recut_chapters(tx, past, &places)?;
    let mut relocations = Vec::new();
    for (n, (strand, place)) in past.strands.iter().zip(&places).enumerate() {
        relocations.extend(reversed(tx, past, strand, place.as_ref(), recut.remove(&n), &folders)?);
    }
    if let Some(step) = past.shift {
        let handled = places.into_iter().flatten().collect();
        relocations.extend(unshift_newcomers(tx, step, &handled)?.map_err(|path| Obstacle::Changed(path, None))?);
    }
    if let Some(path) = second_of_a_number(tx, &chapters, &relocations) {
        return Err(Obstacle::Occupied(path).into());
    }
    let coming_or_going = relocations.iter().filter_map(|own| own.from.as_ref().xor(own.to.as_ref().map(|(to, _)| to)));
    let touched: Vec<_> = coming_or_going.filter_map(chapter_or_record).collect();
    tx.relocate(relocations)?.map_err(Obstacle::Occupied)?;
    // A shift keeps chapters and records together by itself.
    for number in touched.into_iter().filter(|_| past.shift.is_none()) {
        if tx.chapter(number.into()).is_none() && tx.read_bytes(&layout::record(number))?.is_some() {
            return Err(Obstacle::Parted(number).into());
        }
    }
    tx.links.shift = past.shift.map(Reshaping::inverse);
    tx.links.reverts = Some(reverted);
    Ok(())
}

/// Where each strand's file is. A chapter that another program has renamed is known by its number.
fn present_places(book: &Snapshot, strands: &[Strand], chapters: &[ChapterEntry]) -> Result<Vec<Option<BookPath>>> {
    let known: HashSet<_> = strands.iter().filter_map(|strand| strand.place.as_ref()).collect();
    let others = chapters.iter().rev().filter(|entry| !known.contains(&entry.path));
    let mut others: HashMap<_, _> = others.map(|entry| (entry.key, entry.path.clone())).collect();
    let mut find = |strand: &Strand| {
        let Some(place) = &strand.place else { return Ok(None) };
        let is_there = book.read_bytes(place)?.is_some();
        Ok(if is_there { Some(place.clone()) } else { chapter_key(place).and_then(|key| others.remove(&key)) })
    };
    strands.iter().map(&mut find).collect()
}

/// The present name of each folder that has been renamed since.
fn renamed_folders(book: &Snapshot, strands: &[Strand], places: &[Option<BookPath>]) -> Folders {
    let both = |(strand, place): (&Strand, &Option<BookPath>)| {
        strand.after.as_ref()?.path.parent().zip(place.as_ref()?.parent())
    };
    let mut folders: Folders = strands.iter().zip(places).filter_map(both).collect();
    folders.retain(|old, new| old != new && book.store().has_lost(old));
    folders
}

/// For a split or a merge whose chapters have been written in since: their texts, by strand. The two are taken as
/// one text, so that each later word stays with its neighbours, on whichever side of the cut they are.
fn recut_chapters(
    book: &Snapshot,
    past: &PastChange,
    places: &[Option<BookPath>],
) -> Result<HashMap<usize, Option<String>>> {
    let Some(Reshaping::Split(at) | Reshaping::Merge(at)) = past.shift else { return Ok(HashMap::new()) };
    let is_at = |side: &Option<Side>, at: ChapterNumber| {
        side.as_ref().is_some_and(|side| chapter_key(&side.path) == Some(at.into()))
    };
    let is_first = |strand: &Strand| is_at(&strand.before, at) && is_at(&strand.after, at);
    let is_second = |strand: &Strand| match (&strand.before, &strand.after) {
        (None, side) | (side, None) => is_at(side, at.plus(1)),
        _ => false,
    };
    let halves = [past.strands.iter().position(is_first), past.strands.iter().position(is_second)];
    let [Some(first), Some(second)] = halves else { return Ok(HashMap::new()) };
    let mut present = Vec::new();
    for (after, place) in [first, second].iter().filter_map(|n| Some((past.strands[*n].after.as_ref()?, &places[*n]))) {
        let Some(place) = place else { return Err(Obstacle::Missing(after.path.clone()).into()) };
        present.push((after, place, book.read_bytes(place)?.unwrap_or_default()));
    }
    if present.iter().all(|(after, _, now)| ContentHash::of(now) == after.hash) {
        return Ok(HashMap::new());
    }
    let befores = [first, second].map(|n| past.strands[n].before.as_ref());
    let [one, other] = revised::across_the_cut(past, befores, &present)?
        .map_err(|passage| Obstacle::Changed(present[0].1.clone(), passage))?;
    Ok([(first, one), (second, other)].into())
}

/// `None` when there is nothing to do for this file. `recut` is its text, if that is known already.
fn reversed(
    book: &Snapshot,
    past: &PastChange,
    strand: &Strand,
    place: Option<&BookPath>,
    recut: Option<Option<String>>,
    folders: &Folders,
) -> Result<Option<Relocation>> {
    let old_path = strand.before.as_ref().map(|before| in_present_folder(&before.path, folders));
    let (after, place) = match (&strand.after, place) {
        (Some(after), Some(place)) => (after, place),
        // Removed since, which is no reason to bring it back.
        (Some(_), None) => return Ok(None),
        (None, _) => {
            let bytes = recut.map_or_else(|| past.original(strand, &[]), |text| Ok(text.map(String::into_bytes)))?;
            return Ok(Some(Relocation { from: None, to: old_path.zip(bytes) }));
        }
    };
    let now = book.read_bytes(place)?.unwrap_or_default();
    let bytes = match recut {
        Some(text) => text.map(String::into_bytes),
        None if ContentHash::of(&now) == after.hash => past.original(strand, &now)?,
        None => match revised::file(past, strand, after, place, &now)? {
            Ok(text) => text.map(String::into_bytes),
            // A day's count is no reason to refuse.
            Err(_) if place.as_str() == layout::BROUGHT_TALLY => return Ok(None),
            Err(passage) => return Err(Obstacle::Changed(place.clone(), passage).into()),
        },
    };
    let path = match (old_path, past.shift) {
        // The name may have gained a new title since, and keeps it.
        (Some(old), _) => merge::merge(in_present_folder(&after.path, folders).as_str(), place.as_str(), old.as_str())
            .ok()
            .and_then(|path| BookPath::new(&path).ok()),
        (None, Some(step)) => reshape::place_after(step.inverse(), place),
        (None, None) => Some(place.clone()),
    };
    if bytes.is_some() && path.is_none() {
        return Err(Obstacle::Changed(place.clone(), None).into());
    }

    Ok(Some(Relocation { from: Some(place.clone()), to: path.zip(bytes) }))
}

/// A file that has the number which another chapter needs. Two that share a number already may go on sharing one,
/// and so may a sync tool's copy, which is no chapter.
fn second_of_a_number(book: &Snapshot, chapters: &[ChapterEntry], relocations: &[Relocation]) -> Option<BookPath> {
    let moving: HashSet<_> = relocations.iter().filter_map(|own| own.from.as_ref()).collect();
    let staying = chapters.iter().filter(|entry| !moving.contains(&entry.path));
    let mut holders: HashMap<_, _> = staying.map(|entry| (entry.key, Some(&entry.path))).collect();
    for Relocation { from, to, .. } in relocations {
        let Some((key, to)) = to.as_ref().and_then(|(to, _)| Some((chapter_key(to)?, to))) else { continue };
        let Some(holder) = holders.insert(key, from.as_ref()) else { continue };
        let shared_before = holder.and_then(chapter_key) == from.as_ref().and_then(chapter_key);
        if !shared_before && synced_from(book, to).is_none() {
            return holder.or(from.as_ref()).cloned();
        }
    }
    None
}

fn in_present_folder(path: &BookPath, folders: &Folders) -> BookPath {
    let renamed = path.parent().and_then(|folder| folders.get(&folder)?.child(path.file_name()));
    renamed.unwrap_or_else(|| path.clone())
}

fn chapter_or_record(path: &BookPath) -> Option<ChapterNumber> {
    match FileKind::of(path) {
        FileKind::Chapter(ChapterKey { number, extra: 0 }) | FileKind::Record(number) => Some(number),
        _ => None,
    }
}
