//! A book's files as of one moment, set aside so that the book is neither locked nor held in memory while they are zipped.

use std::io::{self, Read, Seek, Write};

use fumai_text::Result;
use tempfile::SpooledTempFile;

use super::error::BackupError;
use crate::store::{BookPath, ContentHash, Store};

const MOST_BYTES_IN_MEMORY: usize = 4 << 20;

pub(super) struct Snapshot {
    /// Of every name and every byte.
    pub hash: ContentHash,
    lengths: Vec<(BookPath, usize)>,
    spool: SpooledTempFile,
}

impl Snapshot {
    pub fn of(store: &Store) -> Result<Self> {
        let lock = store.lock()?;
        let (mut spool, mut lengths, mut listing) =
            (SpooledTempFile::new(MOST_BYTES_IN_MEMORY), Vec::new(), String::new());
        for path in store.list_whole(&lock)? {
            let Some(bytes) = store.read(&path)? else { continue };
            spool.write_all(&bytes).map_err(|error| BackupError::Unwritable(tempfile::env::temp_dir(), error))?;
            listing += &format!("{path}\0{}", ContentHash::of(&bytes));
            lengths.push((path, bytes.len()));
        }
        Ok(Self { hash: ContentHash::of(listing.as_bytes()), lengths, spool })
    }

    pub fn for_each(mut self, mut take: impl FnMut(&BookPath, &[u8]) -> io::Result<()>) -> io::Result<()> {
        self.spool.rewind()?;
        self.lengths.iter().try_for_each(|(path, length)| {
            let mut bytes = vec![0; *length];
            self.spool.read_exact(&mut bytes)?;
            take(path, &bytes)
        })
    }
}
