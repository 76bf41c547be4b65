//! A book's files as of one moment, set aside so that the book is neither locked nor held in memory while they are zipped.

use std::io::{self, Read, Seek, SeekFrom, Write};

use tempfile::SpooledTempFile;

use super::error::BackupError;
use crate::prelude::*;
use crate::storage::store::{ContentHash, ScannedFile, Store};

const MOST_BYTES_IN_MEMORY: usize = 4 << 20;
/// With no more than this many files left to read, the lock is held while reading them; a save barely waits.
const MOST_READ_UNDER_LOCK: usize = 16;
/// In this round the lock is held whatever is left, so that a book that keeps changing still gets its backup.
const MOST_ROUNDS: usize = 5;

pub(super) struct Capture {
    files: BTreeMap<BookPath, CapturedFile>,
    spool: SpooledTempFile,
}

struct CapturedFile {
    /// The file's stamp from before it was read.
    stamp: i64,
    /// An error if the file could not be read.
    contents: Result<Spooled>,
}

struct Spooled {
    start: u64,
    length: usize,
    hash: ContentHash,
}

impl Capture {
    pub fn of(store: &Store) -> Result<Self> {
        Self::read_by(store, |path| store.read(path))
    }

    /// Reads without the lock, then takes it to see from the stamps what changed meanwhile. It ends holding the lock,
    /// with every stamp current, so the files are those of that moment.
    fn read_by(store: &Store, mut read: impl FnMut(&BookPath) -> Result<Option<Vec<u8>>>) -> Result<Self> {
        let mut capture = Self { files: BTreeMap::new(), spool: SpooledTempFile::new(MOST_BYTES_IN_MEMORY) };
        for round in 1.. {
            let lock = store.lock()?;
            let unread = capture.keep_only(store.scan_whole(&lock)?);
            // Never hold the lock in the first round: a file that another program holds takes seconds to give up on.
            let is_last = round > 1 && unread.len() <= MOST_READ_UNDER_LOCK || round == MOST_ROUNDS;
            let _held = is_last.then_some(lock);
            for ScannedFile { path, stamp } in unread {
                let contents = match read(&path) {
                    Ok(Some(bytes)) => Ok(capture.set_aside(&bytes)?),
                    Ok(None) => continue,
                    Err(fault) => Err(fault),
                };
                capture.files.insert(path, CapturedFile { stamp, contents });
            }
            if is_last {
                break;
            }
        }
        Ok(capture)
    }

    /// Drops what has gone or changed, and returns what is still to be read.
    fn keep_only(&mut self, present: Vec<ScannedFile>) -> Vec<ScannedFile> {
        let mut earlier = std::mem::take(&mut self.files);
        let mut unread = Vec::new();
        for entry in present {
            match earlier.remove(&entry.path) {
                Some(taken) if taken.stamp == entry.stamp => drop(self.files.insert(entry.path, taken)),
                _ => unread.push(entry),
            }
        }
        unread
    }

    fn set_aside(&mut self, bytes: &[u8]) -> Result<Spooled> {
        let unwritable = |error| Fault::from(BackupError::Unwritable(tempfile::env::temp_dir().display(), error));
        let start = self.spool.stream_position().map_err(unwritable)?;
        self.spool.write_all(bytes).map_err(unwritable)?;
        Ok(Spooled { start, length: bytes.len(), hash: ContentHash::of(bytes) })
    }

    /// A hash of all the files' names and contents.
    pub fn hash(&self) -> ContentHash {
        let line = |(path, taken): (&BookPath, &CapturedFile)| match &taken.contents {
            Ok(contents) => format!("{path}\0{}", contents.hash),
            Err(_) => format!("{path}\0\0"),
        };
        ContentHash::of(self.files.iter().map(line).collect::<String>().as_bytes())
    }

    pub fn unreadable(&self) -> impl Iterator<Item = (&BookPath, &Fault)> {
        self.files.iter().filter_map(|(path, taken)| Some((path, taken.contents.as_ref().err()?)))
    }

    pub fn for_each(mut self, mut take: impl FnMut(&BookPath, &[u8]) -> io::Result<()>) -> io::Result<()> {
        for (path, taken) in &self.files {
            let Ok(contents) = &taken.contents else { continue };
            let mut bytes = vec![0; contents.length];
            self.spool.seek(SeekFrom::Start(contents.start))?;
            self.spool.read_exact(&mut bytes)?;
            take(path, &bytes)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    const CHAPTERS: usize = 40;

    /// Halfway through the reading, every chapter is rewritten and moves up a number. After that the author types on.
    #[test]
    fn the_book_may_change_while_it_is_read_and_the_files_are_still_of_one_moment() {
        let folder = tempfile::tempdir().unwrap();
        let chapter = |n: usize| folder.path().join(format!("正文/{n:04}.txt"));
        fs::create_dir(folder.path().join("正文")).unwrap();
        (1..=CHAPTERS).for_each(|n| fs::write(chapter(n), "旧").unwrap());
        let store = Store::open(folder.path()).unwrap();

        let mut reads = 0;
        let mut reads_under_lock = 0;
        let capture = Capture::read_by(&store, |path| {
            reads += 1;
            if File::open(folder.path().join(".fumai/lock")).unwrap().try_lock().is_err() {
                reads_under_lock += 1;
            } else if reads == CHAPTERS / 2 {
                fs::remove_file(chapter(1)).unwrap();
                (2..=CHAPTERS + 1).for_each(|n| fs::write(chapter(n), "改过").unwrap());
            } else if reads > CHAPTERS / 2 {
                fs::write(chapter(2), "字".repeat(reads)).unwrap();
            }
            store.read(path)
        });

        let mut files = 0;
        let compare = |path: &BookPath, bytes: &[u8]| {
            files += 1;
            assert_eq!(bytes, fs::read(folder.path().join(path.as_str()))?, "{path}");
            Ok(())
        };
        capture.unwrap().for_each(compare).unwrap();
        assert_eq!((files, reads_under_lock), (CHAPTERS, 1));
    }
}
