//! The operating system's lock on a book, which the window and the command line take for each operation.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::BookPath;
use super::disk::{Disk, shown};
use super::error::{StoreError, StoreResult};
use super::platform::{Batch, patiently};

/// Longer than any one operation should take. Whoever holds the lock past this is probably paused or stuck.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Released when dropped, or when the process dies.
#[derive(Debug)]
pub struct Lock {
    _file: Option<File>,
    /// Why the book can only be read.
    read_only: Option<ErrorKind>,
}

impl Lock {
    pub(super) fn take(disk: &Disk, asked: Instant, is_waiting: &AtomicBool) -> StoreResult<Self> {
        let path = BookPath::private("lock");
        let (file, read_only) = match open_for_writing(disk, &path) {
            Ok(file) => (Some(file), None),
            Err(StoreError::Unwritable(_, error)) if leaves_reading_possible(&error) => {
                (File::open(disk.locate(&path)).ok(), Some(error.kind()))
            }
            Err(error) => return Err(error),
        };
        while let Some(Err(refusal)) = file.as_ref().map(File::try_lock) {
            match refusal {
                TryLockError::Error(error) => return Err(StoreError::Unwritable(path.to_string(), error)),
                TryLockError::WouldBlock if asked.elapsed() > LONGEST_WAIT => return Err(StoreError::Busy),
                TryLockError::WouldBlock => is_waiting.store(true, Ordering::Relaxed),
            }
            sleep(BETWEEN_TRIES);
        }
        let ignore = BookPath::private(".gitignore");
        if read_only.is_none() && disk.inspect(&ignore)?.is_none() {
            // This file is only for Git, so failing to write it must not keep the book from opening.
            disk.create(&ignore, b"*\n", None, Batch::Small).or_else(|_| disk.remove(&ignore)).ok();
        }
        Ok(Self { _file: file, read_only })
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only.is_some()
    }

    pub(super) fn require_writable(&self, disk: &Disk) -> StoreResult<()> {
        self.read_only.map_or(Ok(()), |kind| Err(StoreError::Unwritable(shown(disk.root()), kind.into())))
    }
}

fn open_for_writing(disk: &Disk, path: &BookPath) -> StoreResult<File> {
    if disk.file(path)?.is_none() {
        disk.make_parent(path)?;
    }
    let file = patiently(|| File::options().write(true).create(true).truncate(false).open(disk.locate(path)));
    file.map_err(|error| StoreError::Unwritable(path.to_string(), error))
}

fn leaves_reading_possible(error: &io::Error) -> bool {
    use ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | StorageFull | QuotaExceeded)
}
