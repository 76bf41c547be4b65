//! Where an export may go, and how it gets there whole.

use std::fs;
use std::io::{self, Write};

use tempfile::Builder;

use super::ExportError;
use crate::prelude::*;
use crate::storage::store::patiently;
use crate::storage::whole_file;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IfExists {
    Refuse,
    /// The author has agreed to replace a file. A folder is never replaced.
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
        match self.if_exists {
            IfExists::Refuse => whole_file::write_new(&self.path, |mut file| file.write_all(bytes)),
            IfExists::Replace => whole_file::write(&self.path, bytes),
        }
    }

    pub fn write_folder(&self, files: &[(String, String)]) -> io::Result<()> {
        let scratch = Builder::new().tempdir_in(&self.folder)?;
        let filled = scratch.path().join("chapters");
        fs::create_dir(&filled)?;
        files.iter().try_for_each(|(name, text)| fs::write(filled.join(name), text))?;
        patiently(|| fs::rename(&filled, &self.path))
    }
}

/// Whether the path is among the files of this book or of any other.
fn is_a_books_own(path: &Path) -> bool {
    path.ancestors().any(|entry| {
        let name = entry.file_name().unwrap_or_default();
        layout::TOP_LEVEL.iter().any(|own| name.eq_ignore_ascii_case(own))
            && entry.parent().is_some_and(Book::exists_in)
    })
}
