//! Finished changes, numbered in order and shelved 256 to a folder, so that the latest is found in two short listings.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};

use super::disk::Disk;
use super::error::{StoreError, StoreResult};
use super::journal::Journal;
use super::pack::{self, Head, Pack, Purpose};
use super::{BookPath, Change, format_one};
use crate::storage::prelude::*;

const SHELF_SIZE: u32 = 256;
const ARCHIVE_ENDING: &str = ".archive";

/// The name of a change's file: its number, then a random tag, since two computers that sync a book may use the same
/// number. Any name that starts with a number is accepted, so a file renamed by a sync tool is still read.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChangeId(String);

impl ChangeId {
    fn tagged(number: u32, ending: &str) -> Self {
        Self(format!("{number}-{:08x}{ending}", RandomState::new().hash_one(number) as u32))
    }

    /// For an archive of this change and all before it.
    pub(super) fn archive(&self) -> Self {
        Self::tagged(self.number().unwrap_or_default(), ARCHIVE_ENDING)
    }

    pub(super) fn is_archive(&self) -> bool {
        self.0.ends_with(ARCHIVE_ENDING)
    }

    pub(super) fn number(&self) -> Option<u32> {
        self.0.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// An id may come from the window or from a stranger's book, so it is checked to be one plain name.
    pub(super) fn path(&self) -> StoreResult<BookPath> {
        let path = self.number().and_then(|number| shelf_path(number / SHELF_SIZE).child(&self.0));
        path.ok_or_else(|| StoreError::BadPath(self.0.clone()))
    }
}

impl Ord for ChangeId {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.number(), &self.0).cmp(&(other.number(), &other.0))
    }
}

impl PartialOrd for ChangeId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn shelf_path(shelf: u32) -> BookPath {
    BookPath::private(&format!("history/{shelf}"))
}

#[derive(Clone, Copy)]
pub(super) struct History<'a> {
    disk: &'a Disk,
}

impl<'a> History<'a> {
    pub fn new(disk: &'a Disk) -> Self {
        Self { disk }
    }

    pub fn open(self, id: &ChangeId) -> StoreResult<Pack<'a>> {
        let mut pack = Pack::open(self.disk, &id.path()?)?;
        format_one::complete(self, id, &mut pack.head);
        format_one::complete_return(&mut pack);
        Ok(pack)
    }

    pub fn head(self, id: &ChangeId) -> StoreResult<Head> {
        let mut head = self.stored_head(id)?;
        format_one::complete(self, id, &mut head);
        Ok(head)
    }

    pub fn stored_head(self, id: &ChangeId) -> StoreResult<Head> {
        pack::read_head(self.disk, &id.path()?)
    }

    pub fn has(self, id: &ChangeId) -> bool {
        id.path().and_then(|path| self.disk.file(&path)).is_ok_and(|file| file.is_some())
    }

    pub fn size(self, id: &ChangeId) -> StoreResult<u64> {
        Ok(self.disk.file(&id.path()?)?.map_or(0, |file| file.len()))
    }

    pub fn next_id(self) -> StoreResult<ChangeId> {
        let mut latest = None;
        for shelf in self.shelves()? {
            latest = self.shelf(shelf)?.first().and_then(ChangeId::number);
            if latest.is_some() {
                break;
            }
        }
        // Past the last number the order is lost, but no change is: the tags still differ.
        Ok(ChangeId::tagged(latest.unwrap_or(0).saturating_add(1), ""))
    }

    /// Newest first, archives among them.
    pub fn ids(self) -> StoreResult<Vec<ChangeId>> {
        let shelves = self.shelves()?.into_iter().map(|shelf| self.shelf(shelf));
        Ok(shelves.collect::<StoreResult<Vec<_>>>()?.concat())
    }

    /// Writes or replaces the pack of a change that has already been made.
    pub fn write(self, id: &ChangeId, change: &Change) -> StoreResult<()> {
        let path = id.path()?;
        let pack = pack::encode(change, Purpose::History);
        Journal::new(self.disk).replace(&path, &pack.map_err(|error| StoreError::Unwritable(path.to_string(), error))?)
    }

    pub fn remove(self, id: &ChangeId) -> StoreResult<()> {
        let path = id.path()?;
        self.disk.remove(&path)?;
        if let Some(shelf) = path.parent() {
            self.disk.tidy(&shelf);
        }
        Ok(())
    }

    fn shelves(self) -> StoreResult<Vec<u32>> {
        let names = self.disk.names(&BookPath::private("history"))?;
        let mut shelves: Vec<u32> = names.iter().filter_map(|name| name.parse().ok()).collect();
        shelves.sort_unstable_by(|a, b| b.cmp(a));
        Ok(shelves)
    }

    fn shelf(self, shelf: u32) -> StoreResult<Vec<ChangeId>> {
        let mut ids: Vec<_> = self.disk.names(&shelf_path(shelf))?.into_iter().map(ChangeId).collect();
        ids.retain(|id| id.number().is_some_and(|number| number / SHELF_SIZE == shelf));
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }
}
