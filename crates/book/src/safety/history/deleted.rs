//! Chapters and other texts that were deleted, in the app or outside it, and bringing them back.

use std::cmp::Reverse;

use fumai_story::documents::outline;
use fumai_story::reshape::Reshaping;
use fumai_text::chapter::ChapterText;
use fumai_text::chapter_ref::Role;
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Phrase, Result, count, phrase};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::reversal::commit_reversal;
use super::{HistoryError, is_chapter, length, shown};
use crate::Book;
use crate::revise::reshape;
use crate::revise::reshape::make_room;
use crate::storage::layout::{self, FileKind};
use crate::storage::store::{
    BookPath, Cause, CauseKind, ContentHash, Life, Lives, Removal, Reverted, Revival, VersionId,
};
use crate::storage::{Snapshot, Transaction, text_of};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Deleted {
    /// Its last text.
    pub id: VersionId,
    /// The place to which a chapter comes back. `None` for a card, a note or a conflict copy.
    pub key: Option<ChapterKey>,
    pub path: String,
    pub title: String,
    pub length: u32,
    /// RFC 3339: when it was deleted or, if another program did that, when it was last saved.
    pub at: String,
    /// Bringing it back moves the later chapters up.
    pub shifted: bool,
    /// What the author should know first: that readers have some of those, or that references will not follow.
    pub warning: Option<Phrase>,
}

/// A deleted file, with what history knows of it.
struct Lost {
    row: Deleted,
    path: BookPath,
    at: Timestamp,
    /// `None` if another program removed it.
    ending: Option<Removal>,
    /// Whether it still had its text when it went. The author may have emptied it first.
    went_whole: bool,
}

impl Lost {
    /// The number that the chapter had, if it went with its plan and its records.
    fn deletion(&self) -> Option<(ChapterNumber, &Removal)> {
        let ending = self.ending.as_ref()?;
        let FileKind::Chapter(ChapterKey { number, extra: 0 }) = FileKind::of(&self.path) else { return None };
        (ending.shift == Some(Reshaping::Delete(number))).then_some((number, ending))
    }
}

impl Book {
    /// The latest first. Files that never had any text, and untouched ones from an import that was undone, are left out.
    pub fn deleted(&self) -> Result<Vec<Deleted>> {
        let book = self.fresh_snapshot()?;
        let known = book.store().lives()?;
        Ok(lost_files(&book, &known)?.into_iter().map(|lost| lost.row).collect())
    }

    /// A chapter comes back in its old place, with its plan and its records, and that place is returned.
    pub fn bring_back(&self, id: &VersionId) -> Result<Option<ChapterKey>> {
        let mut tx = self.transaction()?;
        let mut known = tx.store().lives()?;
        let mut lost = find_lost(&tx, &known, id)?;
        let name = layout::stem(&lost.path);
        let cause = Cause::new(CauseKind::Restore, phrase!("找回“{name}”", "Bring back “{name}”"));
        // Taking the deletion back also restores every reference to the chapter, so that is tried first.
        if let Some((number, ending)) = lost.deletion().filter(|_| lost.went_whole)
            && let Ok(Some(past)) = self.store.past_change(&ending.change)
        {
            let reverted =
                Reverted { change: ending.change.clone(), cause: cause.clone(), made: Timestamp::now(), undone: false };
            if commit_reversal(tx, &past, reverted, cause.clone())?.is_ok() {
                return Ok(Some(number.into()));
            }
            tx = self.transaction()?;
            known = tx.store().lives()?;
            lost = find_lost(&tx, &known, id)?;
        }
        let bytes = self.store.read_version(&lost.path, &lost.row.id)?;
        let path = match lost.row.key {
            Some(key) => put_chapter_back(&mut tx, &lost, key, bytes, &known)?,
            None => put_file_back(&mut tx, &lost.path, bytes)?,
        };
        let key = layout::split_chapter_name(&path).map(|(key, _)| key).filter(|_| is_chapter(&path));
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

fn lost_files(book: &Snapshot, known: &Lives) -> Result<Vec<Lost>> {
    let store = book.store().clone();
    let mut read = store.version_reader();
    let mut all = Vec::new();
    for life in known.lives.iter().filter(|life| layout::is_text(&life.path) && !life.is_redundant()) {
        let Some(newest) = life.versions.last() else { continue };
        if life.ended.is_none() && (!store.has_lost(&life.path) || was_renamed(book, life, &newest.id.hash, known)?) {
            continue;
        }
        let stored = life.versions.iter().rev().filter(|version| version.id.change.is_some());
        let mut texts = stored.filter_map(|version| Some((version, read(&life.path, &version.id).ok()?)));
        let Some((version, bytes)) = texts.find(|(_, bytes)| has_words(&life.path, bytes)) else { continue };
        let at = life.ended.as_ref().map_or(newest.at, |ending| ending.at);
        let key = place_now(life, at, known);
        let shifted = needs_room(book, life, key);
        let room = key.filter(|_| shifted).map(|key| Reshaping::Insert(key.number));
        let row = Deleted {
            id: version.id.clone(),
            key,
            path: life.path.to_string(),
            title: title_of(&life.path, &bytes),
            length: length(&life.path, &shown(&life.path, &bytes).unwrap_or_default()),
            at: at.to_string(),
            shifted,
            warning: joined(room.and_then(|step| step.warning(book.config.published)), references_stay(life, known)),
        };
        all.push(Lost { row, path: life.path.clone(), at, ending: life.ended.clone(), went_whole: version == newest });
    }
    all.sort_by_key(|lost| (Reverse(lost.at), lost.row.key));
    Ok(all)
}

/// Whether another program only gave the chapter's file a new name, under which its versions are still found.
fn was_renamed(book: &Snapshot, life: &Life, hash: &ContentHash, known: &Lives) -> Result<bool> {
    let FileKind::Chapter(key) = FileKind::of(&life.path) else { return Ok(false) };
    let Some(entry) = book.chapter(key) else { return Ok(false) };
    let has_that_name = |other: &Life| other.path == entry.path && other.ended.is_none() && !other.copied;
    Ok(!known.lives.iter().any(has_that_name)
        && book.read_bytes(&entry.path)?.as_deref().map(ContentHash::of).as_ref() == Some(hash))
}

fn needs_room(book: &Snapshot, life: &Life, key: Option<ChapterKey>) -> bool {
    let Some(key) = key.filter(|key| key.extra == 0 && key.number != ChapterNumber::PROLOGUE) else {
        return false;
    };
    let closed_up = life.ended.as_ref().and_then(|ending| ending.shift?.removed()).is_some();
    closed_up || book.chapter(key).is_some()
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

fn has_words(path: &BookPath, bytes: &[u8]) -> bool {
    !shown(path, bytes).is_ok_and(|text| count::length(&text) == 0)
}

fn title_of(path: &BookPath, bytes: &[u8]) -> String {
    let Some((_, named)) = layout::split_chapter_name(path).filter(|_| is_chapter(path)) else {
        return layout::stem(path).to_owned();
    };
    let text = text_of(path, Some(bytes)).ok().flatten().unwrap_or_default();
    let headed = ChapterText::parse(&text).title();
    if headed.is_empty() { named } else { headed }.to_owned()
}

/// A chapter's place, after the shifts that have come since it went.
fn place_now(life: &Life, went: Timestamp, known: &Lives) -> Option<ChapterKey> {
    let FileKind::Chapter(key) = FileKind::of(&life.path) else { return None };
    let role = if key.extra == 0 { Role::RangeStart } else { Role::ChapterEnd };
    let later = known.shifts.iter().filter(|shift| shift.at > went);
    Some(ChapterKey { number: later.fold(key.number, |number, shift| shift.step.number(number, role)), ..key })
}

/// Once the chapters have been renumbered again, it cannot be told which references meant the deleted one.
fn references_stay(life: &Life, known: &Lives) -> Option<Phrase> {
    let ending = life.ended.as_ref().filter(|ending| matches!(ending.shift, Some(Reshaping::Delete(_))))?;
    known.shifts.iter().any(|shift| shift.at > ending.at).then(|| {
        phrase!(
            "删掉之后章号又变过，伏笔和人物卡里原先指这一章的章号可能会差一章，找回后请核对。",
            "The chapters have been renumbered since, so threads and cards that named this one may be off by one. Check them afterwards."
        )
    })
}

fn joined(first: Option<Phrase>, second: Option<Phrase>) -> Option<Phrase> {
    first
        .into_iter()
        .chain(second)
        .reduce(|first, second| phrase!("{first}{second}", "{first} {second}"; first, second))
}
