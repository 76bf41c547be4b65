//! Files outside a book, each written whole or not at all. Inside a book, the store does that.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::storage::store::patiently;

/// `None` if there is no such file.
pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match patiently(|| fs::read(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// What a folder holds; nothing if it cannot be listed.
pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// `first` if nothing has that name, or else the first free one of `numbered(2)`, `numbered(3)` and so on.
pub(crate) fn free_path(first: PathBuf, numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut paths = [first].into_iter().chain((2..).map(numbered));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Makes the file, or replaces the one that is there. Its folder must exist.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path, |mut file| file.write_all(bytes))?;
    patiently(|| fs::rename(&draft, path))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Fails if the name is taken. Its folder must exist.
pub(crate) fn write_new(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(ErrorKind::InvalidFilename)?;
    // On Windows only this form may be longer than 260 characters, which `tempfile` does not see to.
    let path = folder.canonicalize()?.join(name);
    let mut waiting = Some(draft_beside(&path, fill)?);
    patiently(|| {
        let draft = waiting.take().ok_or(ErrorKind::NotFound)?;
        draft.persist_noclobber(&path).map_err(|refusal| {
            waiting = Some(refusal.path);
            refusal.error
        })
    })
}

/// A hidden file, safely on the disk and closed, which is deleted when dropped.
fn draft_beside(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<TempPath> {
    // Made as any other file is, since a temporary file's own permissions are private.
    let draft = Builder::new().make_in(path.parent().unwrap_or(path), |place| File::create_new(place))?;
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}
