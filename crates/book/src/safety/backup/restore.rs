//! Unpacking a backup as a new book. A zip may come from anyone, so its names and sizes are checked.

use std::fs::{self, File};
use std::io::{self, Read, Write};

use fumai_text::file_name;

use super::archive::{self, BackupZip};
use super::error::BackupError;
use super::{free_place, stem};
use crate::prelude::*;
use crate::storage::config::Config;
use crate::storage::store::patiently;

pub(super) const MAX_BYTES: u64 = 1 << 30;

impl Book {
    /// Makes a new folder in `parent`, whole or not at all, and returns it.
    pub fn restore_backup(file: &Path, parent: &Path) -> Result<PathBuf> {
        let mut zip = archive::open(file).map_err(|_| BackupError::Damaged(file.display()))?;
        let entries = entries(&zip, file)?;
        let label = archive::label(file);
        let has_config = entries.iter().any(|(_, path, _)| path.as_str() == layout::CONFIG);
        if !has_config && label.is_none() {
            return Err(BackupError::NoBook(file.display()).into());
        }
        let unwritable = |error| BackupError::CannotRestore(parent.display(), error);
        fs::create_dir_all(parent).map_err(unwritable)?;
        let draft = tempfile::TempDir::new_in(parent).map_err(unwritable)?;
        let unpacked = draft.path().join("book");
        for (index, path, size) in entries {
            let mut bytes = Vec::new();
            let read = zip.by_index(index).ok().and_then(|entry| entry.take(size + 1).read_to_end(&mut bytes).ok());
            if read.is_none_or(|length| length as u64 != size) {
                return Err(BackupError::Damaged(file.display()).into());
            }
            put(&unpacked.join(path.as_str()), &bytes).map_err(unwritable)?;
        }
        if let Some(label) = label.as_ref().filter(|_| !has_config) {
            // It was book.toml that could not be read, and the chapters must open all the same.
            let config = Config::compose(&label.title, "general");
            put(&unpacked.join(layout::CONFIG), config.as_bytes()).map_err(unwritable)?;
        }
        let name = match label {
            Some(label) => stem(&label.title, label.at, &label.left_out),
            None => file_name::safe(&file.file_stem().unwrap_or_default().to_string_lossy()),
        };
        let place = free_place(parent, format!("{name} 恢复").trim_start(), "");
        patiently(|| fs::rename(&unpacked, &place)).map_err(unwritable)?;
        Ok(place)
    }
}

/// Each file's index, path and size.
fn entries(zip: &BackupZip, file: &Path) -> Result<Vec<(usize, BookPath, u64)>> {
    let mut entries = Vec::new();
    let mut total = 0u64;
    for index in 0..zip.len() {
        let damaged = |_| BackupError::Damaged(file.display());
        let entry = zip.by_index_data(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?;
        if !name.ends_with('/') {
            let path = BookPath::new(&name).map_err(|_| BackupError::BadName(file.display(), name.to_string()))?;
            total = total.saturating_add(entry.size());
            entries.push((index, path, entry.size()));
        }
    }
    if total > MAX_BYTES {
        return Err(BackupError::TooLarge(file.display()).into());
    }
    Ok(entries)
}

/// Only ever a plain, new file: an entry that claims to be a link becomes text.
fn put(place: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(place.parent().unwrap_or(place))?;
    File::create_new(place)?.write_all(bytes)
}
