//! Makes a change whole or not at all. New contents and the change's pack are staged and synced; renaming the pack to
//! `forward` commits it; the files are moved into place; and the pack goes to history. If a file cannot be moved, the
//! pack is renamed `backward` and the old contents return. Whoever takes the lock next carries on from that name.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::disk::{Disk, MAX_FILE_BYTES};
use super::error::{StoreError, StoreResult};
use super::history::History;
use super::pack::{self, FileChange, Pack, Purpose};
use super::platform::Batch;
use super::{BookPath, Change, ChangeId, ContentHash};

pub(super) const CONFLICT_FOLDER: &str = "冲突副本";
/// A change with fewer than twice this many files is carried out in order, on one thread.
const FILES_PER_THREAD: usize = 256;
const DRAFT: &str = "draft";
const FORWARD: &str = "forward";
const BACKWARD: &str = "backward";

fn folder() -> BookPath {
    BookPath::private("journal")
}

fn staged(name: impl std::fmt::Display) -> BookPath {
    BookPath::private(&format!("journal/{name}"))
}

pub(super) fn damaged(n: u32) -> BookPath {
    BookPath::private(&format!("damaged-journal-{n}"))
}

pub(super) struct Journal<'a> {
    disk: &'a Disk,
    /// Held from choosing a conflict copy's name until it is taken.
    naming: Mutex<()>,
}

impl<'a> Journal<'a> {
    pub fn new(disk: &'a Disk) -> Self {
        Self { disk, naming: Mutex::default() }
    }

    pub fn commit(self, change: &Change) -> StoreResult<ChangeId> {
        self.finish_interrupted()?;
        if let Err(error) = self.stage(change) {
            // Frees the space at once; what is left is cleared before the next change.
            self.clear().ok();
            return Err(error);
        }
        self.roll_forward().or_else(|error| self.turn_back().and(Err(error)))
    }

    /// Replaces one file atomically, leaving no history.
    pub fn replace(self, path: &BookPath, bytes: &[u8]) -> StoreResult<()> {
        self.finish_interrupted()?;
        self.put(path, bytes)?;
        // The text is in place, so a failure here must not be reported as a failed save.
        self.disk.sync_folder(path.parent().as_ref(), Batch::Small).ok();
        Ok(())
    }

    pub fn finish_interrupted(&self) -> StoreResult<()> {
        let outcome = if self.disk.file(&staged(FORWARD))?.is_some() {
            self.roll_forward().map(drop).or_else(|_| self.turn_back())
        } else if self.disk.file(&staged(BACKWARD))?.is_some() {
            self.roll_back()
        } else {
            Ok(())
        };
        match outcome {
            // A journal that cannot be followed may still hold text, and must not keep the book shut.
            Err(StoreError::HistoryDamaged(_)) => {
                let kept = first_free(self.disk, |n| Ok(damaged(n)))?;
                self.disk.rename(&folder(), &kept)
            }
            outcome => outcome,
        }
    }

    fn clear(&self) -> StoreResult<()> {
        if self.disk.names(&folder())?.is_empty() { Ok(()) } else { self.disk.remove(&folder()) }
    }

    fn stage(&self, change: &Change) -> StoreResult<()> {
        self.clear()?;
        let edits: Vec<_> = change.effective().collect();
        let batch = Batch::of(edits.len());
        let pack = pack::encode(change, Purpose::Journal)
            .map_err(|error| StoreError::Unwritable(folder().to_string(), error))?;
        self.disk.create(&staged(DRAFT), &pack, None, batch)?;
        edits.par_iter().enumerate().try_for_each(|(index, &(path, edit))| match &edit.after {
            Some(bytes) if bytes.len() as u64 > MAX_FILE_BYTES => Err(StoreError::TooLarge(path.clone())),
            Some(bytes) => self.disk.create(&staged(index), bytes, Some(path), batch),
            None => Ok(()),
        })?;
        self.disk.sync_folder(Some(&folder()), batch)?;
        self.disk.rename(&staged(DRAFT), &staged(FORWARD))
    }

    fn roll_forward(&self) -> StoreResult<ChangeId> {
        self.disk.sync_folder(Some(&folder()), Batch::Small)?;
        let files = Pack::open(self.disk, &staged(FORWARD))?.contents.files;
        // Removals go first, since where names ignore case a new file may have an old one's name.
        let all = || files.par_iter().with_min_len(FILES_PER_THREAD).enumerate();
        let removed = all().filter(|(_, file)| file.after.is_none());
        let written = all().filter(|(_, file)| file.after.is_some());
        removed.try_for_each(|(_, file)| self.remove(&file.path, &file.before))?;
        self.clear_respelt_folders(&files);
        written.try_for_each(|(index, file)| self.move_into_place(file, &staged(index)))?;
        self.settle_folders(&files)?;
        let id = History::new(self.disk).next_id()?;
        self.disk.rename(&staged(FORWARD), &id.path()?)?;
        Ok(id)
    }

    fn move_into_place(&self, file: &FileChange, contents: &BookPath) -> StoreResult<()> {
        let now = self.hash(&file.path)?;
        let waiting = self.hash(contents)?;
        let was_moved = waiting.is_none() && now.is_some() && now != file.before;
        if was_moved {
            return Ok(());
        }
        if waiting != file.after {
            return Err(StoreError::HistoryDamaged(contents.clone()));
        }
        if now.is_some() && now != file.before && now != file.after {
            self.keep_aside(&file.path)?;
        }
        self.disk.rename(contents, &file.path)
    }

    fn turn_back(&self) -> StoreResult<()> {
        self.disk.rename(&staged(FORWARD), &staged(BACKWARD))?;
        self.roll_back()
    }

    fn roll_back(&self) -> StoreResult<()> {
        self.disk.sync_folder(Some(&folder()), Batch::Small)?;
        let pack = Pack::open(self.disk, &staged(BACKWARD))?;
        // Nothing is touched unless all of it can be put back.
        let originals = pack.contents.files.iter().map(|file| pack.replaced(file)).collect::<StoreResult<Vec<_>>>()?;
        for file in pack.contents.files.iter().filter(|file| file.before.is_none()) {
            self.remove(&file.path, &file.after)?;
        }
        self.clear_respelt_folders(&pack.contents.files);
        for (file, original) in pack.contents.files.iter().zip(originals) {
            let Some(original) = original else { continue };
            let now = self.hash(&file.path)?;
            if now != file.before {
                if now.is_some() && now != file.after {
                    self.keep_aside(&file.path)?;
                }
                self.put(&file.path, &original)?;
            }
        }
        self.settle_folders(&pack.contents.files)?;
        self.disk.remove(&staged(BACKWARD))?;
        self.clear()
    }

    fn put(&self, path: &BookPath, bytes: &[u8]) -> StoreResult<()> {
        let next = staged("next");
        self.disk.remove(&next)?;
        self.disk.create(&next, bytes, Some(path), Batch::Small)?;
        self.disk.rename(&next, path)
    }

    fn remove(&self, path: &BookPath, expected: &Option<ContentHash>) -> StoreResult<()> {
        match self.hash(path)? {
            None => Ok(()),
            now if now == *expected => self.disk.remove(path),
            Some(_) => self.keep_aside(path),
        }
    }

    /// Moves a file to the conflict folder, because it holds work that was done after the journal was written.
    fn keep_aside(&self, path: &BookPath) -> StoreResult<()> {
        let _naming = self.naming.lock().unwrap_or_else(PoisonError::into_inner);
        let copy = conflict_path(self.disk, path)?;
        self.disk.rename(path, &copy)?;
        self.disk.sync_folder(copy.parent().as_ref(), Batch::Small)
    }

    /// Where names ignore case, an emptied `Boss` must go before `BOSS` can be made.
    fn clear_respelt_folders(&self, files: &[FileChange]) {
        let folders: BTreeSet<_> = files.iter().filter_map(|file| file.path.parent()).collect();
        for folder in folders.iter().filter(|folder| folders.iter().any(|other| other.is_twin_of(folder))) {
            self.disk.tidy(folder);
        }
    }

    fn settle_folders(&self, files: &[FileChange]) -> StoreResult<()> {
        for folder in files.iter().map(|file| file.path.parent()).collect::<BTreeSet<_>>() {
            match &folder {
                Some(folder) if !self.disk.is_folder(folder)? => {}
                _ => self.disk.sync_folder(folder.as_ref(), Batch::Small)?,
            }
            if let Some(folder) = &folder {
                self.disk.tidy(folder);
            }
        }
        Ok(())
    }

    fn hash(&self, path: &BookPath) -> StoreResult<Option<ContentHash>> {
        Ok(self.disk.read(path)?.as_deref().map(ContentHash::of))
    }
}

pub(super) fn conflict_path(disk: &Disk, path: &BookPath) -> StoreResult<BookPath> {
    // A record, a pending reading and annotations share a name, so they keep their folders.
    let name = if path.as_str().starts_with("记录/") { path.as_str() } else { path.file_name() };
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let stem = &stem[..stem.floor_char_boundary(200)];
    first_free(disk, |n| {
        let copy = format!("{CONFLICT_FOLDER}/{stem} ({n}){extension}");
        BookPath::new(&copy).map_err(|_| StoreError::BadPath(copy))
    })
}

fn first_free(disk: &Disk, candidate: impl Fn(u32) -> StoreResult<BookPath>) -> StoreResult<BookPath> {
    let mut n = 1;
    while disk.inspect(&candidate(n)?)?.is_some() {
        n += 1;
    }
    candidate(n)
}
