//! Each file's versions, found by replaying the changes, and followed through renames, deletions and returns.

use fumai_story::reshape::Reshaping;
use jiff::Timestamp;

use super::pack::{Contents, FileChange, Head, Pack};
use super::{BookPath, Cause, CauseKind, ChangeId, ContentHash};
use crate::storage::layout;
use crate::storage::prelude::*;

/// Some bytes, and the change whose pack holds them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct VersionId {
    pub hash: ContentHash,
    /// `None` when no pack does: they are in the file itself, or nowhere.
    pub change: Option<ChangeId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub id: VersionId,
    /// When it was written or, if another program wrote it, when it was found.
    pub at: Timestamp,
    pub cause: Cause,
}

/// The history of one file, followed through its renames.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Life {
    /// Its last name.
    pub path: BookPath,
    /// Oldest first.
    pub versions: Vec<Version>,
    pub ended: Option<Removal>,
    /// It has ended before, and was brought back.
    returned: bool,
    /// Its last text turned up under another name, whose life has all these versions too.
    pub copied: bool,
}

/// The change that removed a file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Removal {
    pub change: ChangeId,
    pub at: Timestamp,
    kind: CauseKind,
    pub shift: Option<Reshaping>,
    /// The outline of plans from before the change, if the change edited it.
    pub plans: Option<VersionId>,
}

impl Life {
    /// Whether nothing is lost if its file is gone: the text lives on under another name, or an import or a split made
    /// it and an undo took it away untouched.
    pub fn is_redundant(&self) -> bool {
        let is_undone = self.ended.as_ref().is_some_and(|ending| ending.kind == CauseKind::Undo);
        let is_copy = |version: &Version| matches!(version.cause.kind, CauseKind::Import | CauseKind::Shift);
        self.copied || is_undone && !self.returned && matches!(&self.versions[..], [only] if is_copy(only))
    }

    pub(super) fn last_seen(&self) -> Option<Timestamp> {
        self.ended.as_ref().map(|ending| ending.at).or(self.versions.last().map(|last| last.at))
    }

    fn holds(&self, hash: &ContentHash) -> bool {
        self.versions.last().is_some_and(|last| last.id.hash == *hash)
    }

    /// Notes that the file was found holding `id`. If that is not its last version, another program has edited it.
    pub(super) fn found(&mut self, id: VersionId, at: Timestamp) {
        self.copied = false;
        let cause = match self.versions.last_mut() {
            Some(last) if last.id.hash == id.hash => return last.id.change = last.id.change.take().or(id.change),
            Some(_) => Cause::new(CauseKind::Outside, phrase!("在别处修改", "Edited elsewhere")),
            None => Cause::new(CauseKind::Create, phrase!("最早的版本", "Earliest version")),
        };
        self.versions.push(Version { id, at, cause });
    }
}

/// All that history knows.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Lives {
    pub lives: Vec<Life>,
    /// How the chapters were renumbered, oldest first.
    pub shifts: Vec<Renumbering>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Renumbering {
    pub at: Timestamp,
    pub step: Reshaping,
}

/// Builds the lives by replaying changes in order. It never looks at the folder, so the result does not depend on the
/// files as they are now.
pub(super) struct Replay {
    pub known: Lives,
    living: HashMap<BookPath, usize>,
    /// For each hash, the lives that have had it as their last version, the latest last.
    by_hash: HashMap<ContentHash, Vec<usize>>,
}

impl Replay {
    pub fn after(archived: Lives) -> Self {
        let mut replay = Self { known: archived, living: HashMap::new(), by_hash: HashMap::new() };
        for (n, life) in replay.known.lives.iter().enumerate() {
            replay.living.extend(life.ended.is_none().then(|| (life.path.clone(), n)));
            if let Some(last) = life.versions.last() {
                replay.by_hash.entry(last.id.hash.clone()).or_default().push(n);
            }
        }
        replay
    }

    pub fn take_in(&mut self, id: &ChangeId, pack: &Pack) {
        let Head { at, cause, links, .. } = &pack.head;
        let Contents { files, moves, carried, blobs, .. } = &pack.contents;
        let version =
            |hash: &ContentHash| VersionId { hash: hash.clone(), change: blobs.contains_key(hash).then(|| id.clone()) };
        let revived = links.revives.as_ref().and_then(|own| Some((&own.to, self.lift_lost(&own.from, &own.hash)?)));
        // The lives whose files this change touches. Those that have no name again by its end were removed.
        let mut lifted = HashMap::new();
        let mut ended = Vec::new();
        for file in files {
            let known = self.living.remove(&file.path);
            let Some(before) = &file.before else {
                lifted.extend(known.map(|life| (&file.path, life)));
                continue;
            };
            let life = self.life_found(&file.path, before, known);
            ended.extend(known.filter(|known| *known != life));
            self.known.lives[life].found(version(before), *at);
            self.by_hash.entry(before.clone()).or_default().push(life);
            lifted.insert(&file.path, life);
        }
        let moved: HashMap<_, _> = moves
            .iter()
            .filter_map(|(to, from)| Some((to, lifted.remove(from).or_else(|| self.living.remove(from))?)))
            .chain(revived)
            .collect();
        ended.extend(moved.iter().filter_map(|(path, life)| self.settle(*life, path)));
        let brings_back = matches!(cause.kind, CauseKind::Undo | CauseKind::Restore);
        for FileChange { path, before, after } in files {
            let Some(after) = after else { continue };
            let returning = self.last_with(after, |life| brings_back && life.ended.is_some());
            let stays = before.is_some() && lifted.contains_key(path);
            let life = moved.get(path).copied().or(returning.filter(|_| !stays)).or_else(|| lifted.remove(path));
            let life = life.unwrap_or_else(|| self.begin(path));
            ended.extend(self.settle(life, path));
            self.by_hash.entry(after.clone()).or_default().push(life);
            if !self.known.lives[life].holds(after) {
                let versions = &mut self.known.lives[life].versions;
                // A text that no pack holds under its old heading is still the same version under its new one.
                let renumbered = versions.last().filter(|last| last.id.change.is_none() && carried.contains_key(path));
                let (at, cause) = renumbered.map_or((*at, cause), |last| (last.at, &last.cause));
                let next = Version { id: version(after), at, cause: cause.clone() };
                versions.push(next);
            }
        }
        let plans = files.iter().find(|file| file.path.as_str() == layout::PLANS).and_then(|file| file.before.as_ref());
        let plans = plans.map(version);
        let ending = Removal { change: id.clone(), at: *at, kind: cause.kind, shift: links.shift, plans };
        for life in lifted.into_values().chain(ended) {
            self.known.lives[life].ended = Some(ending.clone());
        }
        self.known.shifts.extend(links.shift.map(|step| Renumbering { at: *at, step }));
    }

    /// The life of the file that is at `path` now, and holds `hash`.
    pub fn into_life(mut self, path: &BookPath, hash: Option<&ContentHash>) -> Option<Life> {
        let known = self.living.get(path).copied();
        let life = hash.map(|hash| self.life_found(path, hash, known)).or(known)?;
        Some(self.known.lives.swap_remove(life))
    }

    /// Gives a life the name `path`. Returns any other life that had that name.
    fn settle(&mut self, life: usize, path: &BookPath) -> Option<usize> {
        let own = &mut self.known.lives[life];
        own.path = path.clone();
        own.copied = false;
        own.returned |= own.ended.take().is_some();
        self.living.insert(path.clone(), life).filter(|other| *other != life)
    }

    /// The life of a file that is found holding `hash`, given the one that is `known` to have its name. Another program
    /// may have renamed or copied it, or brought it back from the trash.
    fn life_found(&mut self, path: &BookPath, hash: &ContentHash, known: Option<usize>) -> usize {
        let is_there = |life: &Life| life.holds(hash) || !life.copied;
        if let Some(known) = known.filter(|known| is_there(&self.known.lives[*known])) {
            return known;
        }
        match self.last_with(hash, |life| !life.copied).or_else(|| self.last_with(hash, |_| true)) {
            Some(life) if self.known.lives[life].ended.is_some() => life,
            Some(life) => {
                let original = &mut self.known.lives[life];
                let copy = Life { path: path.clone(), ..original.clone() };
                original.copied = true;
                self.known.lives.push(copy);
                self.known.lives.len() - 1
            }
            None => known.unwrap_or_else(|| self.begin(path)),
        }
    }

    /// The latest life whose last text is `hash`, of those that pass the test.
    fn last_with(&self, hash: &ContentHash, test: impl Fn(&Life) -> bool) -> Option<usize> {
        let fits = |life: &Life| life.holds(hash) && test(life);
        self.by_hash.get(hash)?.iter().copied().rfind(|life| fits(&self.known.lives[*life]))
    }

    /// Finds the life of a deleted file. If another program deleted it, the life still holds the name, and is released
    /// from it.
    fn lift_lost(&mut self, path: &BookPath, hash: &ContentHash) -> Option<usize> {
        let has_it = |life: &Life| life.path == *path && life.versions.iter().any(|own| own.id.hash == *hash);
        let lives = &self.known.lives;
        let ended = lives.iter().rposition(|life| life.ended.is_some() && !life.is_redundant() && has_it(life));
        let is_vanished = self.living.get(path).is_some_and(|life| has_it(&lives[*life]));
        ended.or_else(|| if is_vanished { self.living.remove(path) } else { None })
    }

    fn begin(&mut self, path: &BookPath) -> usize {
        self.known.lives.push(Life {
            path: path.clone(),
            versions: Vec::new(),
            ended: None,
            returned: false,
            copied: false,
        });
        self.known.lives.len() - 1
    }
}
