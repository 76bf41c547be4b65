//! Where an export may go, and how it gets there whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;

use super::ExportError;
use crate::{Book, layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IfExists {
    Refuse,
    /// The author has agreed. It holds for a file, never for a folder.
    Replace,
}

pub(super) struct Destination {
    folder: PathBuf,
    path: PathBuf,
    if_exists: IfExists,
}

impl Destination {
    pub fn new(to: &Path, if_exists: IfExists) -> Result<Self, ExportError> {
        let unwritable = |cause| ExportError::CannotWrite(to.to_owned(), cause);
        let absolute = std::path::absolute(to).map_err(unwritable)?;
        let Some((folder, name)) = absolute.parent().zip(absolute.file_name()) else {
            return Err(ExportError::FolderInTheWay(to.to_owned()));
        };
        let folder = folder.canonicalize().map_err(unwritable)?;
        let path = folder.join(name);
        if is_a_books_own(&path) {
            return Err(ExportError::InsideBook(to.to_owned()));
        }
        match path.symlink_metadata() {
            Ok(there) if there.is_dir() => Err(ExportError::FolderInTheWay(to.to_owned())),
            Ok(_) if if_exists == IfExists::Refuse => Err(ExportError::Exists(to.to_owned())),
            _ => Ok(Self { folder, path, if_exists }),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        // Made as any other file is, since a temporary file's own permissions are private.
        let mut file = Builder::new().make_in(&self.folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        match self.if_exists {
            IfExists::Refuse => file.persist_noclobber(&self.path)?,
            IfExists::Replace => file.persist(&self.path)?,
        };
        Ok(())
    }

    pub fn write_folder(&self, files: &[(String, String)]) -> io::Result<()> {
        let scratch = Builder::new().tempdir_in(&self.folder)?;
        let filled = scratch.path().join("chapters");
        fs::create_dir(&filled)?;
        files.iter().try_for_each(|(name, text)| fs::write(filled.join(name), text))?;
        fs::rename(filled, &self.path)
    }
}

/// Of this book or of any other.
fn is_a_books_own(path: &Path) -> bool {
    path.ancestors().any(|entry| {
        let name = entry.file_name().unwrap_or_default();
        layout::TOP_LEVEL.iter().any(|own| name.eq_ignore_ascii_case(own))
            && entry.parent().is_some_and(Book::exists_in)
    })
}
