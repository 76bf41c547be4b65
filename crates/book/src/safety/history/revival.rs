//! Bringing back a deleted chapter or other text.

use fumai_story::documents::outline;
use fumai_story::reshape::Reshaping;
use jiff::Timestamp;

use super::HistoryError;
use super::deleted::{Lost, lost_files};
use super::reversal::stage_reversal;
use super::undo::REFUSED;
use crate::prelude::*;
use crate::revise::reshape::{self, make_room};
use crate::storage::store::{Cause, Life, Lives, Removal, Reverted, Revival, VersionId};
use crate::storage::text_of;

impl Book {
    /// A chapter comes back in its old place, with its plan and its records, and that place is returned.
    pub fn bring_back(&self, id: &VersionId) -> Result<Option<ChapterKey>> {
        let mut tx = self.transaction()?;
        let known = tx.store().lives()?;
        let lost = find_lost(&tx, &known, id)?;
        let name = layout::stem(&lost.path);
        let cause = Cause::new(CauseKind::Restore, phrase!("找回“{name}”", "Bring back “{name}”"));
        // Taking the deletion back also restores every reference to the chapter, so that is tried first.
        if let Some((number, ending)) = lost.deletion().filter(|_| lost.went_whole)
            && let Ok(Some(past)) = self.store.past_change(&ending.change)
        {
            let reverted =
                Reverted { change: ending.change.clone(), cause: cause.clone(), made: Timestamp::now(), undone: false };
            match stage_reversal(&mut tx, &past, reverted) {
                Ok(()) => return tx.commit(cause.kind, cause.label).map(|()| Some(number.into())),
                Err(fault) if fault.code == REFUSED => tx.discard_staged()?,
                Err(fault) => return Err(fault),
            }
        }
        let bytes = self.store.read_version(&lost.path, &lost.row.id)?;
        let path = match lost.row.key {
            Some(key) => put_chapter_back(&mut tx, &lost, key, bytes, &known)?,
            None => put_file_back(&mut tx, &lost.path, bytes)?,
        };
        let key = layout::chapter_key(&path);
        tx.links.revives = Some(Revival { from: lost.path, hash: id.hash.clone(), to: path });
        tx.commit(cause.kind, cause.label)?;
        Ok(key)
    }
}

fn find_lost(book: &Snapshot, known: &Lives, id: &VersionId) -> Result<Lost> {
    // Its pack may have gone into the archive since the list was shown.
    let mut alike: Vec<_> = lost_files(book, known)?.into_iter().filter(|lost| lost.row.id.hash == id.hash).collect();
    let exact = alike.iter().position(|lost| lost.row.id == *id).unwrap_or(0);
    if alike.is_empty() { Err(HistoryError::NotDeleted.into()) } else { Ok(alike.swap_remove(exact)) }
}

fn put_chapter_back(
    tx: &mut Transaction,
    lost: &Lost,
    mut key: ChapterKey,
    bytes: Vec<u8>,
    known: &Lives,
) -> Result<BookPath> {
    let around = tx.chapter_files(ChapterRange(ChapterNumber::PROLOGUE, key.number)).pop();
    if lost.row.shifted {
        make_room(tx, key.number)?;
    }
    // A prologue or an extra whose place is taken follows what took it.
    while tx.chapter(key).is_some() {
        key.extra += 1;
    }
    let had = layout::split_chapter_name(&lost.path).map_or(key, |(key, _)| key);
    let keeps_its_volume = lost.path.parent().is_some_and(|folder| !tx.store().has_lost(&folder));
    let beside = around.as_ref().map(|entry| &entry.path).filter(|_| !keeps_its_volume).unwrap_or(&lost.path);
    let path = layout::chapter(key, &lost.row.title, layout::volume_of(beside))?;
    match text_of(&lost.path, Some(&bytes)).ok().flatten().filter(|_| had.number != key.number && key.extra == 0) {
        Some(text) => tx.write(path.clone(), reshape::numbered_on(&text, key.number.since(had.number)))?,
        None => tx.write(path.clone(), bytes)?,
    }
    if let Some((number, ending)) = lost.deletion().filter(|_| key.extra == 0) {
        put_records_back(tx, number, key.number, ending, known)?;
        put_plan_back(tx, number, key.number, ending)?;
    }
    Ok(path)
}

fn put_records_back(
    tx: &mut Transaction,
    was: ChapterNumber,
    is: ChapterNumber,
    ending: &Removal,
    known: &Lives,
) -> Result<()> {
    for place in [layout::record, layout::pending, layout::annotations, layout::drafts] {
        let (old, new) = (place(was), place(is));
        let went_too = |life: &&Life| life.ended.as_ref().is_some_and(|own| own.change == ending.change);
        let life = known.lives.iter().filter(went_too).find(|life| life.path == old);
        let Some(version) = life.and_then(|life| life.versions.last()) else { continue };
        let text = text_of(&old, Some(&tx.store().read_version(&old, &version.id)?))?.unwrap_or_default();
        if tx.read_bytes(&new)?.is_none() {
            tx.write(new, reshape::record_moved(&old, &text, is.since(was))?)?;
        }
    }
    Ok(())
}

fn put_plan_back(tx: &mut Transaction, was: ChapterNumber, is: ChapterNumber, ending: &Removal) -> Result<()> {
    let Some(version) = &ending.plans else { return Ok(()) };
    let path = layout::fixed(layout::PLANS);
    let old = text_of(&path, Some(&tx.store().read_version(&path, version)?))?.unwrap_or_default();
    let Some(plan) = reshape::plan_dropped_by(Reshaping::Delete(was), &path, &old) else { return Ok(()) };
    tx.revise(path, |text| Ok(outline::save(text, &[outline::Plan { chapters: is.into(), ..plan }])))
}

/// Under its old name or, if that is taken, as a conflict copy.
fn put_file_back(tx: &mut Transaction, old: &BookPath, bytes: Vec<u8>) -> Result<BookPath> {
    let path = if tx.read_bytes(old)?.is_none() { old.clone() } else { tx.store().conflict_path(old)? };
    tx.write(path.clone(), bytes)?;
    Ok(path)
}
