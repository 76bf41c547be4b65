//! Each file's versions, found by replaying the changes, and followed through renames, deletions and returns.

use std::collections::HashMap;

use fumai_text::{Result, phrase};
use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::error::StoreError;
use super::history::History;
use super::pack::{Contents, Head, Pack};
use super::{BookPath, Cause, CauseKind, ChangeId, ContentHash, Store};

/// Some bytes, and the change whose pack holds them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct VersionId {
    pub hash: ContentHash,
    /// `None` when no pack does: they are in the file itself, or nowhere.
    pub change: Option<ChangeId>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    pub id: VersionId,
    /// When it was written or, if another program wrote it, when it was found.
    pub at: Timestamp,
    pub cause: Cause,
}

/// One text, under whatever names it has had.
#[derive(Debug)]
pub struct Life {
    /// Its last name.
    pub path: BookPath,
    /// Oldest first.
    pub versions: Vec<Version>,
    /// The change that removed it.
    pub ended: Option<(Timestamp, CauseKind)>,
}

impl Life {
    fn at(path: &BookPath) -> Self {
        Self { path: path.clone(), versions: Vec::new(), ended: None }
    }

    fn holds(&self, hash: &ContentHash) -> bool {
        self.versions.last().is_some_and(|last| last.id.hash == *hash)
    }

    /// The file was seen to hold `id`. If that is not what the app left there, another program has been at it.
    fn found(&mut self, id: VersionId, at: Timestamp) {
        let cause = match self.versions.last_mut() {
            Some(last) if last.id.hash == id.hash => return last.id.change = last.id.change.or(id.change),
            Some(_) => Cause::new(CauseKind::Outside, phrase!("在别处修改", "Edited elsewhere")),
            None => Cause::new(CauseKind::Create, phrase!("最早的版本", "Earliest version")),
        };
        self.versions.push(Version { id, at, cause });
    }
}

struct Replay<'a> {
    store: &'a Store,
    lives: Vec<Life>,
    living: HashMap<BookPath, usize>,
    /// The latest life to have been left with these bytes.
    by_hash: HashMap<ContentHash, usize>,
}

impl Replay<'_> {
    fn take_in(&mut self, id: ChangeId, Head { at, cause, .. }: Head, contents: Contents) {
        let Contents { files, moves, carried, snapshots } = contents;
        let version =
            |hash: &ContentHash| VersionId { hash: hash.clone(), change: snapshots.contains_key(hash).then_some(id) };
        let mut lifted = HashMap::new();
        for file in &files {
            let known = self.living.remove(&file.path);
            let Some(before) = &file.before else {
                lifted.extend(known.map(|life| (&file.path, life)));
                continue;
            };
            let life = known.unwrap_or_else(|| self.strayed_or_new(&file.path, before));
            self.lives[life].found(version(before), at);
            self.by_hash.insert(before.clone(), life);
            lifted.insert(&file.path, life);
        }
        let moved: HashMap<_, _> = moves
            .iter()
            .filter_map(|(to, from)| Some((to, lifted.remove(from).or_else(|| self.living.remove(from))?)))
            .collect();
        for (&path, &life) in &moved {
            self.settle(life, path);
        }
        for (path, after) in files.iter().filter_map(|file| Some((&file.path, file.after.as_ref()?))) {
            let life = match moved.get(path).copied().or_else(|| lifted.remove(path)) {
                Some(life) => life,
                None if matches!(cause.kind, CauseKind::Undo | CauseKind::Restore) => self.strayed_or_new(path, after),
                None => self.begin(path),
            };
            self.settle(life, path);
            self.by_hash.insert(after.clone(), life);
            if !self.lives[life].holds(after) {
                let versions = &mut self.lives[life].versions;
                // A text that no pack holds under its old heading is still the same version under its new one.
                let renumbered = versions.last().filter(|last| last.id.change.is_none() && carried.contains_key(path));
                let (at, cause) = renumbered.map_or((at, &cause), |last| (last.at, &last.cause));
                let next = Version { id: version(after), at, cause: cause.clone() };
                versions.push(next);
            }
        }
        lifted.into_values().for_each(|life| self.lives[life].ended = Some((at, cause.kind)));
    }

    fn settle(&mut self, life: usize, path: &BookPath) {
        (self.lives[life].path, self.lives[life].ended) = (path.clone(), None);
        self.living.insert(path.clone(), life);
    }

    /// Bytes that turn up under a new name are the deleted or vanished file that last had them.
    fn strayed_or_new(&mut self, path: &BookPath, hash: &ContentHash) -> usize {
        let is_lost = |life: &Life| life.holds(hash) && (life.ended.is_some() || self.store.has_lost(&life.path));
        match self.by_hash.get(hash).copied().filter(|&life| is_lost(&self.lives[life])) {
            Some(life) => {
                if self.living.get(&self.lives[life].path) == Some(&life) {
                    self.living.remove(&self.lives[life].path);
                }
                life
            }
            None => self.begin(path),
        }
    }

    fn begin(&mut self, path: &BookPath) -> usize {
        self.lives.push(Life::at(path));
        self.lives.len() - 1
    }
}

impl Store {
    /// Every file that a change has touched. A damaged change hides only its own versions.
    pub fn lives(&self) -> Result<Vec<Life>> {
        Ok(self.replay()?.lives)
    }

    /// The file's versions, newest first, beginning with what it holds now.
    pub fn versions(&self, path: &BookPath) -> Result<Vec<Version>> {
        let mut replay = self.replay()?;
        let now = self.read(path)?.as_deref().map(ContentHash::of);
        let known = replay.living.get(path).copied();
        let Some(life) = known.or_else(|| Some(replay.strayed_or_new(path, now.as_ref()?))) else {
            return Ok(Vec::new());
        };
        let mut life = replay.lives.swap_remove(life);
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

    /// Like [`Self::read_version`], and quick over many versions from one change.
    pub fn version_reader(&self) -> impl FnMut(&BookPath, &VersionId) -> Result<Vec<u8>> {
        let mut open: Option<(ChangeId, Pack)> = None;
        move |path, VersionId { hash, change }| {
            let Some(change) = *change else {
                let now = self.read(path)?.filter(|bytes| ContentHash::of(bytes) == *hash);
                return Ok(now.ok_or_else(|| StoreError::ChangedMeanwhile(path.clone()))?);
            };
            let pack = match open.take() {
                Some((id, pack)) if id == change => pack,
                _ => History::new(&self.disk).open(change)?,
            };
            Ok(open.insert((change, pack)).1.held(hash)?)
        }
    }

    pub fn has_lost(&self, path: &BookPath) -> bool {
        matches!(self.disk.inspect(path), Ok(None))
    }

    fn replay(&self) -> Result<Replay<'_>> {
        let history = History::new(&self.disk);
        let listing = |id| history.open(id).ok().map(|pack| (id, pack.head, pack.contents));
        let changes: Vec<_> = history.ids()?.into_par_iter().filter_map(listing).collect();
        let mut replay = Replay { store: self, lives: Vec::new(), living: HashMap::new(), by_hash: HashMap::new() };
        changes.into_iter().rev().for_each(|(id, head, contents)| replay.take_in(id, head, contents));
        Ok(replay)
    }
}
