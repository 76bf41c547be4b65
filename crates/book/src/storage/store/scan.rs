//! Lists the book's files with stamps that tell which need reading again. Every command starts with this.

use std::fs::{self, DirEntry, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use rayon::prelude::*;

use super::BookPath;
use super::disk::{Disk, is_missing};
use super::error::{StoreError, StoreResult};

const TOP: [&str; 5] = ["正文", "记录", "设定", "大纲", "book.toml"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScannedFile {
    pub path: BookPath,
    /// Changes when the file does. It has 40 bits, so that a whole book's stamps can be summed.
    pub stamp: i64,
}

impl BookPath {
    /// Whether a scan would look at this file or folder.
    pub fn is_scanned(&self) -> bool {
        self.as_str().split('/').next().is_some_and(|top| TOP.contains(&top)) && !is_litter(self.file_name())
    }
}

pub(super) fn scan(disk: &Disk) -> StoreResult<Vec<ScannedFile>> {
    disk.require_root()?;
    let top = |name: &str| {
        let path = BookPath::new(name).map_err(|_| StoreError::BadPath(name.to_owned()))?;
        let mut found = Vec::new();
        if let Some(metadata) = disk.inspect(&path)? {
            visit(disk, path, &metadata, &mut found)?;
        }
        Ok(found)
    };
    TOP.into_par_iter().map(top).try_reduce(Vec::new, concatenated)
}

fn visit(disk: &Disk, path: BookPath, metadata: &Metadata, found: &mut Vec<ScannedFile>) -> StoreResult<()> {
    if metadata.is_file() {
        found.push(ScannedFile { stamp: stamp(&path, metadata), path });
    } else if metadata.is_dir() {
        found.append(&mut folder(disk, &path)?);
    }
    Ok(())
}

pub(super) fn folder(disk: &Disk, folder: &BookPath) -> StoreResult<Vec<ScannedFile>> {
    let listed = fs::read_dir(disk.locate(folder)).and_then(Iterator::collect::<io::Result<Vec<DirEntry>>>);
    let children = unless_gone(listed, folder)?.unwrap_or_default();
    let chunk = |children: &[DirEntry]| {
        let mut found = Vec::with_capacity(children.len());
        for child in children {
            let name = child.file_name();
            let Some(path) = name.to_str().filter(|name| !is_litter(name)).and_then(|name| folder.child(name)) else {
                continue;
            };
            // The entry's own metadata is quicker than a lookup by path, and follows no link.
            if let Some(metadata) = unless_gone(child.metadata(), &path)? {
                visit(disk, path, &metadata, &mut found)?;
            }
        }
        Ok(found)
    };
    children.par_chunks(256).map(chunk).try_reduce(Vec::new, concatenated)
}

fn concatenated(mut first: Vec<ScannedFile>, mut second: Vec<ScannedFile>) -> StoreResult<Vec<ScannedFile>> {
    if first.is_empty() {
        return Ok(second);
    }
    first.append(&mut second);
    Ok(first)
}

/// Another program may delete a file between the listing and the look at it.
fn unless_gone<T>(outcome: io::Result<T>, path: &BookPath) -> StoreResult<Option<T>> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(error) if is_missing(&error) => Ok(None),
        Err(error) => Err(StoreError::Unreadable(path.to_string(), error)),
    }
}

/// What editors and file managers leave beside an author's files.
fn is_litter(name: &str) -> bool {
    name.starts_with("~$") || name.ends_with('~') || matches!(name, "Thumbs.db" | "desktop.ini")
}

pub(super) fn stamp(path: &BookPath, metadata: &Metadata) -> i64 {
    let mut hasher = DefaultHasher::new();
    (path, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ctime(), metadata.ctime_nsec(), metadata.ino()).hash(&mut hasher);
    }
    (hasher.finish() >> 24).cast_signed()
}
