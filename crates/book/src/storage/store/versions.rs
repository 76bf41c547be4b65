//! Asking history for a file's versions, and for their bytes.

use std::collections::{HashMap, HashSet};

use fumai_text::{Fault, Result};
use rayon::prelude::*;

use super::error::{StoreError, StoreResult};
use super::history::History;
use super::lives::Replay;
use super::pack::{Pack, Snapshot};
use super::{BookPath, ChangeId, ContentHash, Lives, Store, Version, VersionId, archive};

impl Store {
    /// Every file that a change has touched. A damaged change hides only its own versions.
    pub fn lives(&self) -> Result<Lives> {
        Ok(Self::replay(&self.open_all(self.history().ids()?))?.known)
    }

    /// The file's versions, newest first, beginning with what it holds now.
    pub fn versions(&self, path: &BookPath) -> Result<Vec<Version>> {
        let replay = Self::replay(&self.open_all(self.history().ids()?))?;
        let now = self.read(path)?.as_deref().map(ContentHash::of);
        let Some(mut life) = replay.into_life(path, now.as_ref()) else { return Ok(Vec::new()) };
        life.versions.retain(|version| version.id.change.is_some() || Some(&version.id.hash) == now.as_ref());
        if let Some(hash) = now {
            let modified = self.disk.file(path)?.and_then(|file| file.modified().ok()?.try_into().ok());
            life.found(VersionId { hash, change: None }, modified.unwrap_or_default());
        }
        life.versions.reverse();
        Ok(life.versions)
    }

    /// `path` is where to look for a version that no pack holds.
    pub fn read_version(&self, path: &BookPath, id: &VersionId) -> Result<Vec<u8>> {
        self.version_reader()(path, id)
    }

    /// Like [`Self::read_version`], and quick over many versions, above all from the oldest to the newest.
    pub fn version_reader(&self) -> impl FnMut(&BookPath, &VersionId) -> Result<Vec<u8>> {
        let mut packs: HashMap<ChangeId, Pack> = HashMap::new();
        let mut last: Option<Snapshot> = None;
        move |path, VersionId { hash, change }| {
            let Some(change) = change else {
                let now = self.read(path)?.filter(|bytes| ContentHash::of(bytes) == *hash);
                return Ok(now.ok_or_else(|| StoreError::ChangedMeanwhile(path.clone()))?);
            };
            if !packs.contains_key(change) {
                packs.insert(change.clone(), self.history().open(change)?);
            }
            let snapshot = packs[change].snapshot(hash, last.as_ref())?;
            Ok(last.insert(snapshot).bytes.clone())
        }
    }

    pub fn has_lost(&self, path: &BookPath) -> bool {
        matches!(self.disk.inspect(path), Ok(None))
    }

    /// The files of history that cannot be understood.
    pub(crate) fn damaged_history(&self) -> Vec<(BookPath, Fault)> {
        let damage = |id: ChangeId| match self.history().open(&id) {
            Err(StoreError::HistoryDamaged(path)) if self.history().has(&id) => {
                Some((path.clone(), StoreError::HistoryDamaged(path).into()))
            }
            _ => None,
        };
        self.history().ids().unwrap_or_default().into_par_iter().filter_map(damage).collect()
    }

    pub(super) fn history(&self) -> History<'_> {
        History::new(&self.disk)
    }

    /// Those that can be read, in the same order.
    pub(super) fn open_all(&self, ids: Vec<ChangeId>) -> Vec<(ChangeId, Pack<'_>)> {
        ids.into_par_iter().filter_map(|id| self.history().open(&id).ok().map(|pack| (id, pack))).collect()
    }

    /// `packs` are newest first.
    pub(super) fn replay(packs: &[(ChangeId, Pack)]) -> StoreResult<Replay> {
        let archived = archive::read(packs)?;
        let mut replay = Replay::after(archived.known);
        // A sync tool may have left two copies of one change.
        let mut seen = HashSet::new();
        for (id, pack) in packs.iter().rev().filter(|(id, _)| !id.is_archive() && !archived.covers.contains(id)) {
            if seen.insert((id.number(), pack.head.at)) {
                replay.take_in(id, pack);
            }
        }
        Ok(replay)
    }
}
