//! Finished changes, numbered in order and shelved 256 to a folder, so that the latest is found in two short listings.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::disk::Disk;
use super::error::{StoreError, StoreResult};
use super::journal::Journal;
use super::pack::{self, Pack, Purpose};
use super::{BookPath, Change};

const SHELF_SIZE: u32 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChangeId(u32);

impl ChangeId {
    fn path(self) -> BookPath {
        BookPath::private(&format!("history/{}/{}", self.0 / SHELF_SIZE, self.0))
    }
}

pub(super) struct History<'a> {
    disk: &'a Disk,
}

impl<'a> History<'a> {
    pub fn new(disk: &'a Disk) -> Self {
        Self { disk }
    }

    pub fn open(&self, id: ChangeId) -> StoreResult<Pack> {
        Pack::open(self.disk, &id.path())
    }

    /// Where the next finished change goes.
    pub fn next_path(&self) -> StoreResult<BookPath> {
        let Some(latest) = self.latest()? else { return Ok(ChangeId(1).path()) };
        let next = latest.0.checked_add(1).ok_or_else(|| StoreError::HistoryDamaged(latest.path()))?;
        Ok(ChangeId(next).path())
    }

    /// The change that an undo would take back now.
    pub fn undoable(&self) -> StoreResult<Option<ChangeId>> {
        Ok(self.latest()?.and_then(|latest| self.undoable_from(latest)))
    }

    /// What an undo reaches once it has passed `id`, even if that change cannot be read.
    pub fn undoable_before(&self, id: ChangeId) -> StoreResult<Option<ChangeId>> {
        Ok(match pack::read_head(self.disk, &id.path()) {
            Ok(head) => head.undoable_before,
            Err(_) => self.ids()?.into_iter().find(|older| *older < id).and_then(|older| self.undoable_from(older)),
        })
    }

    fn undoable_from(&self, id: ChangeId) -> Option<ChangeId> {
        match pack::read_head(self.disk, &id.path()) {
            Ok(head) if !head.cause.kind.is_undoable() => head.undoable_before,
            // Damage is reported by the undo that reaches it, and never stops a save.
            _ => Some(id),
        }
    }

    /// Newest first.
    pub fn ids(&self) -> StoreResult<Vec<ChangeId>> {
        let shelves = self.shelves()?.into_iter().map(|shelf| self.shelf(shelf));
        Ok(shelves.collect::<StoreResult<Vec<_>>>()?.concat())
    }

    /// Puts another account of a finished change in its place.
    pub fn rewrite(&self, id: ChangeId, change: &Change) -> StoreResult<()> {
        let path = id.path();
        let pack = pack::encode(change, pack::read_head(self.disk, &path)?.undoable_before, Purpose::History);
        Journal::new(self.disk).replace(&path, &pack.map_err(|error| StoreError::Unwritable(path.to_string(), error))?)
    }

    /// Drops the copies that only the journal needed. If that fails they stay, which costs nothing but room.
    pub fn shrink_latest(&self, change: &Change) {
        if change.moves.len() > 1
            && let Ok(Some(latest)) = self.latest()
        {
            self.rewrite(latest, change).ok();
        }
    }

    /// Makes the typing that began with `id` end with `typed`, so that history always has the text last saved.
    pub fn extend(&self, id: ChangeId, typed: &Change) -> StoreResult<()> {
        let (pack, mut whole) = (self.open(id)?, typed.clone());
        if pack.head.cause.kind != typed.cause.kind {
            return Ok(());
        }
        for file in &pack.contents.files {
            let Some(edit) = whole.edits.get_mut(&file.path) else { return Ok(()) };
            edit.before = pack.replaced(file)?;
        }
        drop(pack);
        self.rewrite(id, &whole)
    }

    pub fn remove(&self, id: ChangeId) -> StoreResult<()> {
        self.disk.remove(&id.path())
    }

    pub fn latest(&self) -> StoreResult<Option<ChangeId>> {
        for shelf in self.shelves()? {
            if let Some(&latest) = self.shelf(shelf)?.first() {
                return Ok(Some(latest));
            }
        }
        Ok(None)
    }

    fn shelves(&self) -> StoreResult<Vec<u32>> {
        self.numbers_descending("history")
    }

    fn shelf(&self, shelf: u32) -> StoreResult<Vec<ChangeId>> {
        let numbers = self.numbers_descending(&format!("history/{shelf}"))?;
        Ok(numbers.into_iter().filter(|number| number / SHELF_SIZE == shelf).map(ChangeId).collect())
    }

    fn numbers_descending(&self, folder: &str) -> StoreResult<Vec<u32>> {
        let names = self.disk.names(&BookPath::private(folder))?;
        let mut numbers: Vec<u32> = names.iter().filter_map(|name| name.parse().ok()).collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        Ok(numbers)
    }
}
