//! Chapters and other texts that were deleted, in the app or outside it.

use std::cmp::Reverse;

use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::Role;
use fumai_text::count;
use jiff::Timestamp;

use super::{is_chapter, length, shown};
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::store::{ContentHash, Life, Lives, Removal, VersionId};
use crate::storage::text_of;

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
pub(super) struct Lost {
    pub row: Deleted,
    pub path: BookPath,
    at: Timestamp,
    /// `None` if another program removed it.
    pub ending: Option<Removal>,
    /// Whether it still had its text when it went. The author may have emptied it first.
    pub went_whole: bool,
}

impl Lost {
    /// The number that the chapter had, if it went with its plan and its records.
    pub fn deletion(&self) -> Option<(ChapterNumber, &Removal)> {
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
}

pub(super) fn lost_files(book: &Snapshot, known: &Lives) -> Result<Vec<Lost>> {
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
        let renumbering = room.and_then(|step| step.warning(book.config.published));
        let warnings = renumbering.into_iter().chain(references_stay(life, known));
        let row = Deleted {
            id: version.id.clone(),
            key,
            path: life.path.to_string(),
            title: title_of(&life.path, &bytes),
            length: length(&life.path, &shown(&life.path, &bytes).unwrap_or_default()),
            at: at.to_string(),
            shifted,
            warning: warnings.reduce(|first, second| phrase!("{first}{second}", "{first} {second}"; first, second)),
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

fn has_words(path: &BookPath, bytes: &[u8]) -> bool {
    !shown(path, bytes).is_ok_and(|text| count::length(&text) == 0)
}

fn title_of(path: &BookPath, bytes: &[u8]) -> String {
    if !is_chapter(path) {
        return layout::stem(path).to_owned();
    }
    let text = text_of(path, Some(bytes)).ok().flatten().unwrap_or_default();
    layout::chapter_title(path, &ChapterText::parse(&text)).to_owned()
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
