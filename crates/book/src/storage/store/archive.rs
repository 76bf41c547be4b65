//! Keeps history small. Old changes are folded into one archive, which no undo reaches. Of each file it keeps the
//! versions that are worth having, each as its difference from the one before, so it grows with what the author has
//! written and removed, and not with how often the book was changed.

use fumai_story::reshape::Reshaping;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::error::{StoreError, StoreResult};
use super::journal::Journal;
use super::pack::{self, Blob, Contents, Frame, Head, Pack};
use super::{Cause, CauseKind, ChangeId, ContentHash, Life, Links, Lives, Store, Version, VersionId, loss};
use crate::storage::layout;
use crate::storage::prelude::*;

/// Reading a version means reading back to the last one that is stored whole.
const LONGEST_CHAIN: usize = 64;

/// How much recent history stays out of the archive, where it can still be undone.
#[derive(Debug, Clone, Copy)]
pub struct UndoLimits {
    /// Stretches of typing count too.
    pub changes: usize,
    pub bytes: u64,
    /// At least this many undoable changes stay, however large they are.
    pub undoable: usize,
}

impl Default for UndoLimits {
    fn default() -> Self {
        Self { changes: 500, bytes: 12 << 20, undoable: 3 }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Catalogue {
    pub known: Lives,
    /// The changes in the archive, so that copies left by a crash or a sync tool are not replayed twice.
    pub covers: HashSet<ChangeId>,
}

/// Joins all the archives' catalogues, since two computers may each have made one. An archive that is inside another is
/// skipped.
pub(super) fn read(packs: &[(ChangeId, Pack)]) -> StoreResult<Catalogue> {
    let mut archives = Vec::new();
    for (id, archive) in packs.iter().filter(|(id, _)| id.is_archive()) {
        match catalogue_of(archive) {
            Ok(catalogue) => archives.push((id, catalogue)),
            Err(StoreError::HistoryDamaged(_)) => {}
            Err(error) => return Err(error),
        }
    }
    let is_covered = |id: &ChangeId| archives.iter().any(|(_, other)| other.covers.contains(id));
    let covered: Vec<_> = archives.iter().map(|(id, _)| is_covered(id)).collect();
    let standing = archives.into_iter().zip(covered).filter(|(_, is_covered)| !is_covered);
    Ok(standing.map(|((_, catalogue), _)| catalogue).reduce(Catalogue::joined).unwrap_or_default())
}

fn catalogue_of(archive: &Pack) -> StoreResult<Catalogue> {
    let hash = archive.contents.catalogue.as_ref().ok_or_else(|| archive.damaged())?;
    serde_json::from_slice(&archive.blob(hash, None)?.bytes).map_err(|_| archive.damaged())
}

impl Catalogue {
    /// Joins two catalogues. Lives match by name, or else by first version; the one seen later gives the name.
    fn joined(mut self, other: Self) -> Self {
        let name = |life: &Life| (life.path.clone(), life.ended.as_ref().map(|ending| ending.change.clone()));
        let birth = |life: &Life| life.versions.first().map(|first| (first.at, first.id.hash.clone()));
        let lives = &mut self.known.lives;
        let by_name: HashMap<_, _> = lives.iter().map(name).zip(0..).collect();
        let other_names: HashSet<_> = other.known.lives.iter().map(name).collect();
        let unnamed = lives.iter().zip(0..).filter(|(life, _)| !other_names.contains(&name(life)));
        let mut by_birth: HashMap<_, _> = unnamed.map(|(life, place)| (birth(life), place)).collect();
        for mut life in other.known.lives {
            let Some(place) = by_name.get(&name(&life)).copied().or_else(|| by_birth.remove(&birth(&life))) else {
                lives.push(life);
                continue;
            };
            let own: &mut Life = &mut lives[place];
            if life.last_seen() > own.last_seen() {
                std::mem::swap(own, &mut life);
            }
            life.versions.retain(|version| !own.versions.iter().any(|own| own.id.hash == version.id.hash));
            own.versions.extend(life.versions);
            own.versions.sort_by_key(|version| version.at);
        }
        self.known.shifts.extend(other.known.shifts);
        self.known.shifts.sort_by_key(|shift| shift.at);
        self.known.shifts.dedup();
        self.covers.extend(other.covers);
        self
    }
}

impl Store {
    /// Archives what is beyond `reach`, once that exceeds `reach` again. The lock is held only at the end.
    pub fn archive(&self, reach: UndoLimits) -> Result<()> {
        let (archives, changes): (Vec<_>, Vec<_>) = self.history().ids()?.into_iter().partition(ChangeId::is_archive);
        let old = self.due_for_archive(changes, reach)?;
        let Some(id) = old.first().map(ChangeId::archive) else { return Ok(()) };
        let mut packs = Vec::new();
        for old in old.into_iter().chain(archives) {
            let opened = self.history().open(&old);
            match opened.and_then(|pack| if old.is_archive() { catalogue_of(&pack).map(|_| pack) } else { Ok(pack) }) {
                Ok(pack) => packs.push((old, pack)),
                // It is left as it is, since it may still hold text.
                Err(StoreError::HistoryDamaged(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        if packs.iter().all(|(id, _)| id.is_archive()) {
            return Ok(());
        }
        let mut covers = read(&packs)?.covers;
        covers.extend(packs.iter().map(|(id, _)| id.clone()));
        let known = Self::replay(&packs)?.known;
        let folding = Folding { id, packs: packs.into_iter().collect() };
        let archive = folding.fold(known, covers)?;
        let lock = self.lock()?;
        lock.require_writable(&self.disk)?;
        Journal::new(&self.disk).replace(&folding.id.path()?, &archive)?;
        drop(lock);
        Ok(folding.packs.keys().try_for_each(|old| self.history().remove(old))?)
    }

    /// The changes that are due to be archived. `changes` and the result are newest first.
    fn due_for_archive(&self, mut changes: Vec<ChangeId>, reach: UndoLimits) -> StoreResult<Vec<ChangeId>> {
        let sizes = changes.par_iter().map(|id| self.history().size(id)).collect::<StoreResult<Vec<_>>>()?;
        let totals = sizes.iter().scan(0, |total, size| {
            *total += size;
            Some(*total)
        });
        let fitting = totals.take(reach.changes).take_while(|total| *total <= reach.bytes).count();
        let is_due =
            |kept: usize| sizes.len() - kept > reach.changes || sizes[kept..].iter().sum::<u64>() > reach.bytes;
        if !is_due(fitting) {
            return Ok(Vec::new());
        }
        let is_typing = |id: &ChangeId| self.history().head(id).is_ok_and(|head| head.cause.kind == CauseKind::Typing);
        let undoable = changes.iter().take(reach.changes).zip(1..).filter(|(id, _)| !is_typing(id));
        let kept = undoable.take(reach.undoable).last().map_or(fitting, |(_, count)| fitting.max(count));
        Ok(if is_due(kept) { changes.split_off(kept) } else { Vec::new() })
    }
}

/// The making of one archive.
struct Folding<'a> {
    id: ChangeId,
    packs: HashMap<ChangeId, Pack<'a>>,
}

impl Folding<'_> {
    fn fold(&self, mut known: Lives, covers: HashSet<ChangeId>) -> StoreResult<Vec<u8>> {
        known.lives.retain(is_wanted);
        let frames = known.lives.par_iter_mut().map(|life| self.fold_life(life)).collect::<StoreResult<Vec<_>>>()?;
        let mut frames: Vec<_> = frames.into_iter().flatten().collect();
        for ending in known.lives.iter_mut().filter_map(|life| life.ended.as_mut()) {
            let plans = ending.plans.take().filter(|_| matches!(ending.shift, Some(Reshaping::Delete(_))));
            if let Some(blob) = plans.map(|plans| self.read(&plans, None)).transpose()?.flatten() {
                frames.push(self.frame(&blob, None)?);
                ending.plans = Some(VersionId { hash: blob.hash, change: Some(self.id.clone()) });
            }
        }
        let catalogue = Catalogue { known, covers };
        let bytes = serde_json::to_vec(&catalogue).map_err(|error| self.unwritable(error.into()))?;
        let catalogue = Blob { hash: ContentHash::of(&bytes), bytes };
        frames.push(self.frame(&catalogue, None)?);
        let at = self.packs.values().map(|pack| pack.head.at).max().unwrap_or_default();
        let cause = Cause::new(CauseKind::Create, Phrase::default());
        let head = Head { at, cause, links: Links::default(), undoable_before: None };
        let contents = Contents { catalogue: Some(catalogue.hash), ..Contents::default() };
        pack::assemble(&head, contents, frames.into_iter()).map_err(|error| self.unwritable(error))
    }

    /// Keeps the first and the last version, each day's last piece of writing, and any that holds words since removed.
    fn fold_life(&self, life: &mut Life) -> StoreResult<Vec<Frame>> {
        let mut versions = std::mem::take(&mut life.versions);
        let without_copy = versions.pop_if(|last| last.id.change.is_none());
        if is_record(life) {
            versions.drain(..versions.len().saturating_sub(1));
        }
        let mut frames = Vec::new();
        let mut kept: Option<Blob> = None;
        let mut waiting: Option<(Version, Blob)> = None;
        for version in versions.into_iter().map(Some).chain([None]) {
            let next = match version {
                Some(version) => match self.read(&version.id, waiting.as_ref().map(|(_, blob)| blob))? {
                    Some(blob) => Some((version, blob)),
                    None => continue,
                },
                None => None,
            };
            let Some((mut version, blob)) = std::mem::replace(&mut waiting, next) else { continue };
            let is_worth_keeping = kept.as_ref().zip(waiting.as_ref()).is_none_or(|(kept, (later, later_blob))| {
                ends_a_day(&version, later) || loss::holds_lost_words(&kept.bytes, &blob.bytes, &later_blob.bytes)
            });
            if is_worth_keeping {
                frames.push(self.frame(&blob, kept.as_ref().filter(|_| frames.len() % LONGEST_CHAIN > 0))?);
                version.id.change = Some(self.id.clone());
                life.versions.push(version);
                kept = Some(blob);
            }
        }
        life.versions.extend(without_copy);
        Ok(frames)
    }

    /// `None` if no pack holds it whole. A pack that cannot be reached just now is an error.
    fn read(&self, id: &VersionId, known: Option<&Blob>) -> StoreResult<Option<Blob>> {
        let Some(pack) = id.change.as_ref().and_then(|change| self.packs.get(change)) else { return Ok(None) };
        match pack.blob(&id.hash, known) {
            Err(StoreError::HistoryDamaged(_)) if pack.is_there() => Ok(None),
            read => read.map(Some),
        }
    }

    fn frame(&self, blob: &Blob, base: Option<&Blob>) -> StoreResult<Frame> {
        let base = base.map(|base| (&base.hash, &base.bytes[..]));
        Frame::of(&blob.hash, &blob.bytes, base).map_err(|error| self.unwritable(error))
    }

    fn unwritable(&self, error: std::io::Error) -> StoreError {
        StoreError::Unwritable(".fumai/history".to_owned(), error)
    }
}

/// Whether the archive keeps a life. It keeps records only if they would come back with a deleted chapter.
fn is_wanted(life: &Life) -> bool {
    let went_with_chapter = life.ended.as_ref().is_some_and(|own| matches!(own.shift, Some(Reshaping::Delete(_))));
    !(life.ended.is_some() && life.is_redundant()) && (went_with_chapter || !is_record(life))
}

fn is_record(life: &Life) -> bool {
    life.path.as_str().split('/').next() == Some(layout::RECORDS)
}

fn ends_a_day(version: &Version, later: &Version) -> bool {
    let day = |version: &Version| version.at.to_zoned_datetime(TimeZone::system()).date();
    let is_writing = !matches!(version.cause.kind, CauseKind::Replace | CauseKind::Shift | CauseKind::Undo);
    is_writing && day(version) != day(later)
}
