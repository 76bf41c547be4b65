//! One change in one file: a line that says why, a line that lists its files, then what they held before and
//! after, compressed. The same file is the journal while the change is under way, and its history afterwards.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::carried::{self, Carried};
use super::disk::{Disk, MAX_FILE_BYTES};
use super::error::{StoreError, StoreResult};
use super::{BookPath, Cause, Change, ContentHash, Links};
use crate::storage::prelude::*;

const COMPRESSION_LEVEL: i32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Head {
    pub at: Timestamp,
    pub cause: Cause,
    #[serde(default)]
    pub links: Links,
    /// Only the first release wrote it.
    #[serde(default, skip_serializing)]
    pub undoable_before: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct FileChange {
    pub path: BookPath,
    pub before: Option<ContentHash>,
    pub after: Option<ContentHash>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Contents {
    pub files: Vec<FileChange>,
    #[serde(default)]
    pub moves: BTreeMap<BookPath, BookPath>,
    #[serde(default, skip_serializing_if = "Carried::is_empty")]
    pub carried: Carried,
    /// The offset and the length of each blob, counted from the end of this line.
    #[serde(rename = "snapshots")]
    pub blobs: HashMap<ContentHash, (u64, u64)>,
    /// For a blob that is stored as its difference from another one in this pack, that other.
    #[serde(default, skip_serializing_if = "HashMap::is_empty")]
    pub bases: HashMap<ContentHash, ContentHash>,
    /// In an archive, the blob that lists its versions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub catalogue: Option<ContentHash>,
}

/// A file's bytes with their hash.
#[derive(Debug, Clone)]
pub(super) struct Blob {
    pub hash: ContentHash,
    pub bytes: Vec<u8>,
}

/// A blob, compressed.
pub(super) struct Frame {
    hash: ContentHash,
    base: Option<ContentHash>,
    compressed: Vec<u8>,
}

impl Frame {
    /// With a `base`, which must enter the pack first, it takes room only for what differs.
    pub fn of(hash: &ContentHash, bytes: &[u8], base: Option<(&ContentHash, &[u8])>) -> io::Result<Self> {
        let known = base.map_or(&[][..], |(_, bytes)| bytes);
        let mut encoder = zstd::Encoder::with_ref_prefix(Vec::new(), COMPRESSION_LEVEL, known)?;
        encoder.set_pledged_src_size(Some(bytes.len() as u64))?;
        encoder.write_all(bytes)?;
        Ok(Self { hash: hash.clone(), base: base.map(|(hash, _)| hash.clone()), compressed: encoder.finish()? })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A journal holds a copy of every file, so that it can always roll back. History omits carried files.
    Journal,
    History,
}

/// The files are listed in the order of [`Change::effective`].
pub(super) fn encode(change: &Change, purpose: Purpose) -> io::Result<Vec<u8>> {
    let edits: Vec<_> = change.effective().collect();
    let hash = |bytes: &Option<Vec<u8>>| bytes.as_deref().map(ContentHash::of);
    let files: Vec<_> = edits
        .par_iter()
        .map(|&(path, edit)| FileChange { path: path.clone(), before: hash(&edit.before), after: hash(&edit.after) })
        .collect();
    let carried = carried::of(change);
    let spared: HashSet<_> =
        carried.keys().filter(|_| purpose == Purpose::History).map(|to| &change.moves[to]).collect();
    let both = || files.par_iter().zip(&edits);
    let befores: HashMap<_, _> = both()
        .filter(|(file, _)| !spared.contains(&file.path))
        .filter_map(|(file, (_, edit))| Some((&file.path, file.before.as_ref().zip(edit.before.as_deref())?)))
        .collect();
    let old = befores.par_iter().map(|(_, (hash, bytes))| Frame::of(hash, bytes, None));
    let new = both().filter(|(file, _)| !carried.contains_key(&file.path)).filter_map(|(file, (_, edit))| {
        let base = befores.get(change.moves.get(&file.path).unwrap_or(&file.path));
        Some(Frame::of(file.after.as_ref()?, edit.after.as_deref()?, base.copied()))
    });
    let frames = [old.collect::<io::Result<Vec<_>>>()?, new.collect::<io::Result<Vec<_>>>()?];
    let head = Head { at: change.at, cause: change.cause.clone(), links: change.links.clone(), undoable_before: None };
    let contents = Contents { files, moves: change.moves.clone(), carried, ..Contents::default() };
    assemble(&head, contents, frames.into_iter().flatten())
}

/// Builds a pack's bytes. Of two frames with the same hash the first is kept, so no blob is its own base.
pub(super) fn assemble(
    head: &Head,
    mut contents: Contents,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    for Frame { hash, base, compressed } in frames {
        if !contents.blobs.contains_key(&hash) {
            contents.bases.extend(base.map(|base| (hash.clone(), base)));
            contents.blobs.insert(hash, (body.len() as u64, compressed.len() as u64));
            body.extend(compressed);
        }
    }
    Ok([serde_json::to_vec(head)?, serde_json::to_vec(&contents)?, body].join(&b'\n'))
}

/// Reads the first line alone, however large the change was.
pub(super) fn read_head(disk: &Disk, path: &BookPath) -> StoreResult<Head> {
    line(&mut BufReader::new(open(disk, path)?), path).map(|(head, _)| head)
}

/// A parsed pack. It keeps no file open, so thousands can be loaded at once.
pub(super) struct Pack<'a> {
    pub head: Head,
    pub contents: Contents,
    blobs_start: u64,
    path: BookPath,
    disk: &'a Disk,
}

impl<'a> Pack<'a> {
    pub fn open(disk: &'a Disk, path: &BookPath) -> StoreResult<Self> {
        let mut reader = BufReader::new(open(disk, path)?);
        let (head, head_length) = line(&mut reader, path)?;
        let (contents, contents_length) = line(&mut reader, path)?;
        Ok(Self { head, contents, blobs_start: head_length + contents_length, path: path.clone(), disk })
    }

    /// What the file held before the change.
    pub fn replaced(&self, file: &FileChange) -> StoreResult<Option<Vec<u8>>> {
        file.before.as_ref().map(|hash| Ok(self.blob(hash, None)?.bytes)).transpose()
    }

    /// Reads a blob and checks its hash. If `known` is one of its bases, that is not decompressed again.
    pub fn blob(&self, hash: &ContentHash, known: Option<&Blob>) -> StoreResult<Blob> {
        let is_known = |hash: &ContentHash| known.is_some_and(|known| known.hash == *hash);
        let bases = std::iter::successors(Some(hash), |hash| self.contents.bases.get(hash));
        // A stranger's pack may have bases that run in a circle.
        let chain: Vec<_> = bases.take(self.contents.blobs.len()).take_while(|hash| !is_known(hash)).collect();
        let rests_on_known = chain.last().is_none_or(|last| self.contents.bases.contains_key(last));
        let mut bytes = known.filter(|_| rests_on_known).map(|known| known.bytes.clone()).unwrap_or_default();
        let mut file = open(self.disk, &self.path)?;
        for link in chain.into_iter().rev() {
            let compressed = self.frame(&mut file, link)?;
            bytes = decompress(&compressed, &bytes).map_err(|_| self.damaged())?;
        }
        if ContentHash::of(&bytes) == *hash { Ok(Blob { hash: hash.clone(), bytes }) } else { Err(self.damaged()) }
    }

    pub fn damaged(&self) -> StoreError {
        StoreError::HistoryDamaged(self.path.clone())
    }

    pub fn is_there(&self) -> bool {
        matches!(self.disk.file(&self.path), Ok(Some(_)))
    }

    fn frame(&self, file: &mut File, hash: &ContentHash) -> StoreResult<Vec<u8>> {
        let &(offset, length) = self.contents.blobs.get(hash).ok_or_else(|| self.damaged())?;
        let mut compressed = Vec::new();
        file.seek(SeekFrom::Start(self.blobs_start.saturating_add(offset)))
            .and_then(|_| file.take(length).read_to_end(&mut compressed))
            .map_err(|error| StoreError::Unreadable(self.path.to_string(), error))?;
        Ok(compressed)
    }
}

fn decompress(compressed: &[u8], base: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    zstd::Decoder::with_ref_prefix(compressed, base)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn open(disk: &Disk, path: &BookPath) -> StoreResult<File> {
    let (file, _) = disk.reader(path)?.ok_or_else(|| StoreError::HistoryDamaged(path.clone()))?;
    Ok(file)
}

fn line<T: DeserializeOwned>(reader: &mut BufReader<File>, path: &BookPath) -> StoreResult<(T, u64)> {
    let mut line = Vec::new();
    let read = reader.take(MAX_FILE_BYTES).read_until(b'\n', &mut line);
    let length = read.map_err(|error| StoreError::Unreadable(path.to_string(), error))?;
    let value = serde_json::from_slice(&line).map_err(|_| StoreError::HistoryDamaged(path.clone()))?;
    Ok((value, length as u64))
}
