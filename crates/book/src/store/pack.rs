//! One change in one file: a line that says why, a line that lists its files, then what they held before and
//! after, compressed. The same file is the journal while the change is under way, and its history afterwards.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::carried::{self, Carried};
use super::disk::{Disk, MAX_FILE_BYTES};
use super::error::{StoreError, StoreResult};
use super::{BookPath, Cause, Change, ChangeId, ContentHash};

const COMPRESSION_LEVEL: i32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Head {
    pub at: Timestamp,
    pub cause: Cause,
    /// What an undo reaches when it passes this change.
    pub undoable_before: Option<ChangeId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct FileChange {
    pub path: BookPath,
    pub before: Option<ContentHash>,
    pub after: Option<ContentHash>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Contents {
    pub files: Vec<FileChange>,
    #[serde(default)]
    pub moves: BTreeMap<BookPath, BookPath>,
    #[serde(default, skip_serializing_if = "Carried::is_empty")]
    pub carried: Carried,
    /// The offset and the length of each snapshot, counted from the end of this line.
    pub snapshots: HashMap<ContentHash, (u64, u64)>,
}

pub(super) struct Pack {
    pub head: Head,
    pub contents: Contents,
    snapshots_start: u64,
    path: BookPath,
    file: File,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// It must be able to put every file back, whatever has become of the others.
    Journal,
    History,
}

/// The files are listed in the order of [`Change::effective`].
pub(super) fn encode(change: &Change, undoable_before: Option<ChangeId>, purpose: Purpose) -> io::Result<Vec<u8>> {
    let edits: Vec<_> = change.effective().collect();
    let hash = |bytes: &Option<Vec<u8>>| bytes.as_deref().map(ContentHash::of);
    let files: Vec<_> = edits
        .par_iter()
        .map(|&(path, edit)| FileChange { path: path.clone(), before: hash(&edit.before), after: hash(&edit.after) })
        .collect();
    let carried = carried::of(change);
    let spared: HashSet<_> =
        carried.keys().filter(|_| purpose == Purpose::History).map(|to| &change.moves[to]).collect();
    let mut distinct = HashMap::new();
    for (file, &(path, edit)) in files.iter().zip(&edits) {
        distinct.extend(file.before.clone().zip(edit.before.as_deref()).filter(|_| !spared.contains(path)));
        distinct.extend(file.after.clone().zip(edit.after.as_deref()).filter(|_| !carried.contains_key(path)));
    }
    let compressed: Vec<_> = distinct
        .into_par_iter()
        .map(|(hash, bytes)| Ok((hash, zstd::bulk::compress(bytes, COMPRESSION_LEVEL)?)))
        .collect::<io::Result<_>>()?;
    let (mut snapshots, mut body) = (HashMap::new(), Vec::new());
    for (hash, frame) in compressed {
        snapshots.insert(hash, (body.len() as u64, frame.len() as u64));
        body.extend(frame);
    }
    let head = serde_json::to_vec(&Head { at: change.at, cause: change.cause.clone(), undoable_before })?;
    Ok([head, serde_json::to_vec(&Contents { files, moves: change.moves.clone(), carried, snapshots })?, body]
        .join(&b'\n'))
}

/// Reads the first line alone, however large the change was.
pub(super) fn read_head(disk: &Disk, path: &BookPath) -> StoreResult<Head> {
    line(&mut reader(disk, path)?, path).map(|(head, _)| head)
}

impl Pack {
    pub fn open(disk: &Disk, path: &BookPath) -> StoreResult<Self> {
        let mut reader = reader(disk, path)?;
        let (head, head_length) = line(&mut reader, path)?;
        let (contents, contents_length) = line(&mut reader, path)?;
        let snapshots_start = head_length + contents_length;
        Ok(Self { head, contents, snapshots_start, path: path.clone(), file: reader.into_inner() })
    }

    /// What the file held before the change, checked against its hash.
    pub fn replaced(&self, file: &FileChange) -> StoreResult<Option<Vec<u8>>> {
        file.before.as_ref().map(|hash| self.held(hash)).transpose()
    }

    pub fn held(&self, hash: &ContentHash) -> StoreResult<Vec<u8>> {
        self.snapshot(hash).ok_or_else(|| StoreError::HistoryDamaged(self.path.clone()))
    }

    /// Where names ignore case, a removed `abc.txt` seems to be there still if the change wrote `Abc.txt`.
    pub fn has_twin(&self, path: &BookPath, bytes: Option<&[u8]>) -> bool {
        bytes.map(ContentHash::of).is_some_and(|hash| {
            self.contents.files.iter().any(|file| file.after.as_ref() == Some(&hash) && file.path.is_twin_of(path))
        })
    }

    fn snapshot(&self, hash: &ContentHash) -> Option<Vec<u8>> {
        let &(offset, length) = self.contents.snapshots.get(hash)?;
        let mut file = &self.file;
        file.seek(SeekFrom::Start(self.snapshots_start.checked_add(offset)?)).ok()?;
        let mut bytes = Vec::new();
        zstd::Decoder::new(file.take(length)).ok()?.take(MAX_FILE_BYTES).read_to_end(&mut bytes).ok()?;
        (ContentHash::of(&bytes) == *hash).then_some(bytes)
    }
}

fn reader(disk: &Disk, path: &BookPath) -> StoreResult<BufReader<File>> {
    let (file, _) = disk.reader(path)?.ok_or_else(|| StoreError::HistoryDamaged(path.clone()))?;
    Ok(BufReader::new(file))
}

fn line<T: DeserializeOwned>(reader: &mut BufReader<File>, path: &BookPath) -> StoreResult<(T, u64)> {
    let mut line = Vec::new();
    let read = reader.take(MAX_FILE_BYTES).read_until(b'\n', &mut line);
    let length = read.map_err(|error| StoreError::Unreadable(path.to_string(), error))?;
    let value = serde_json::from_slice(&line).map_err(|_| StoreError::HistoryDamaged(path.clone()))?;
    Ok((value, length as u64))
}
