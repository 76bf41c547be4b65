//! Asking history for a file's versions, and for their bytes.

use rayon::prelude::*;

use super::error::{StoreError, StoreResult};
use super::history::History;
use super::lives::Replay;
use super::pack::{Blob, Pack};
use super::{BookPath, ChangeId, ContentHash, Lives, Store, Version, VersionId, archive};
use crate::storage::prelude::*;

impl Store {
    /// Every file that a change has touched. A damaged change hides only its own versions.
    pub fn lives(&self) -> Result<Lives> {
        Ok(self.replay_all()?.known)
    }

    /// The file's versions, newest first, beginning with what it holds now.
    pub fn versions(&self, path: &BookPath) -> Result<Vec<Version>> {
        let replay = self.replay_all()?;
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
        let mut last: Option<Blob> = None;
        move |path, VersionId { hash, change }| {
            let Some(change) = change else {
                let now = self.read(path)?.filter(|bytes| ContentHash::of(bytes) == *hash);
                return Ok(now.ok_or_else(|| StoreError::ChangedMeanwhile(path.clone()))?);
            };
            if !packs.contains_key(change) {
                packs.insert(change.clone(), self.history().open(change)?);
            }
            let blob = packs[change].blob(hash, last.as_ref())?;
            Ok(last.insert(blob).bytes.clone())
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

    /// Skips the packs that cannot be read.
    fn replay_all(&self) -> StoreResult<Replay> {
        let open = |id| self.history().open(&id).ok().map(|pack| (id, pack));
        Self::replay(&self.history().ids()?.into_par_iter().filter_map(open).collect::<Vec<_>>())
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
