//! Where operating systems differ: how writes reach the disk, and who else may be holding a file.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// How many files are being written together, which decides the cheapest way to make them durable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Batch {
    Small,
    /// Durable only once the folder that holds them has been synced as part of the same batch.
    Large,
}

impl Batch {
    pub fn of(files: usize) -> Self {
        if files > 500 { Self::Large } else { Self::Small }
    }

    pub fn sync_file(self, file: &File) -> io::Result<()> {
        match self {
            #[cfg(any(target_os = "linux", windows))]
            Self::Large => Ok(()),
            // Hands the bytes to the drive; the folder's full sync then empties the drive's cache once.
            #[cfg(target_os = "macos")]
            Self::Large => Ok(rustix::fs::fsync(file)?),
            _ => file.sync_all(),
        }
    }

    pub fn sync_folder(self, folder: &Path) -> io::Result<()> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Large => Ok(rustix::fs::syncfs(File::open(folder)?)?),
            #[cfg(windows)]
            Self::Large => sync_side_by_side(folder),
            // Windows cannot open a folder as a file, and NTFS journals names by itself.
            _ if cfg!(windows) => Ok(()),
            _ => match File::open(folder)?.sync_all() {
                // Some network and removable file systems cannot sync a folder.
                Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
                synced => synced,
            },
        }
    }
}

/// Only an administrator may sync a whole drive on Windows. So each file is synced, but only when all are written, and
/// many at a time, so that their waits overlap.
#[cfg(windows)]
fn sync_side_by_side(folder: &Path) -> io::Result<()> {
    use rayon::prelude::*;
    // They wait for the drive, not for the processor, so there are more of them than cores.
    let threads = rayon::ThreadPoolBuilder::new().num_threads(16).build().map_err(io::Error::other)?;
    let files = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    let sync = |file| patiently(|| File::options().write(true).open(file))?.sync_all();
    threads.install(|| files.par_iter().try_for_each(sync))
}

/// On Windows, virus scanners and sync tools hold a new file for a moment. Tries for about two seconds.
pub(crate) fn patiently<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(action, is_held, sleep)
}

/// Whether Windows refused because another program may have the file open.
pub(super) fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && has_code_of_held(error)
}

fn has_code_of_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    const USER_MAPPED_FILE: i32 = 1224;
    matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION | USER_MAPPED_FILE))
}

fn retry<T>(
    mut action: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<T> {
    for doubling in 0..10 {
        match action() {
            Err(error) if may_pass(&error) => wait(Duration::from_millis(2 << doubling)),
            outcome => return outcome,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn outcome(code: i32, failures: u32) -> (bool, u128) {
        let tries = Cell::new(0);
        let mut waited = Duration::ZERO;
        let action =
            || if tries.replace(tries.get() + 1) < failures { Err(io::Error::from_raw_os_error(code)) } else { Ok(()) };
        (retry(action, has_code_of_held, |pause| waited += pause).is_ok(), waited.as_millis())
    }

    #[test]
    fn a_held_file_is_tried_for_two_seconds_and_other_failures_once() {
        assert_eq!(outcome(32, 2), (true, 6));
        assert_eq!(outcome(5, u32::MAX), (false, 2046));
        assert_eq!(outcome(112, 1), (false, 0));
    }
}
