//! Finished changes, numbered in order and shelved 256 to a folder, so that the latest is found in two short listings.

use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::disk::Disk;
use super::error::{StoreError, StoreResult};
use super::pack::{self, Pack};
use super::{BookPath, Cause, ContentHash};

const SHELF_SIZE: u32 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChangeId(u32);

impl ChangeId {
    fn path(self) -> BookPath {
        BookPath::private(&format!("history/{}/{}", self.0 / SHELF_SIZE, self.0))
    }
}

/// What a file held until a change replaced or removed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    pub hash: ContentHash,
    pub replaced_by: ChangeId,
    pub at: Timestamp,
    pub cause: Cause,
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
        let Some(latest) = self.latest()? else { return Ok(None) };
        Ok(match pack::read_head(self.disk, &latest.path()) {
            Ok(head) if !head.cause.kind.is_undoable() => head.undoable_before,
            // Damage is reported by the undo that reaches it, and never stops a save.
            _ => Some(latest),
        })
    }

    /// Newest first. A damaged change hides only its own versions.
    pub fn versions(&self, path: &BookPath) -> StoreResult<Vec<Version>> {
        let shelves = self.shelves()?.into_iter().map(|shelf| self.shelf(shelf));
        let ids = shelves.collect::<StoreResult<Vec<_>>>()?.concat();
        let version = |id| {
            let Pack { head, files, .. } = self.open(id).ok()?;
            let hash = files.into_iter().find(|file| file.path == *path)?.before?;
            Some(Version { hash, replaced_by: id, at: head.at, cause: head.cause })
        };
        Ok(ids.into_par_iter().filter_map(version).collect())
    }

    fn latest(&self) -> StoreResult<Option<ChangeId>> {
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
