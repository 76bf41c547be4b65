//! Single file operations, each confined to the book's folder and following no link.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::BookPath;
use super::error::{StoreError, StoreResult};
use super::platform::{self, Batch};

pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(Debug)]
pub(super) struct Disk {
    root: PathBuf,
    #[cfg(test)]
    pub(super) faults: super::tests::Faults,
}

impl Disk {
    pub fn open(root: &Path) -> StoreResult<Self> {
        let name = || root.display().to_string();
        match root.canonicalize() {
            Ok(root) if root.is_dir() => Ok(Self {
                root,
                #[cfg(test)]
                faults: Default::default(),
            }),
            Err(error) if !is_missing(&error) => Err(StoreError::Unreadable(name(), error)),
            _ => Err(StoreError::FolderMissing(name())),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Fails if the book's folder is gone, which must not be mistaken for all its files being deleted.
    pub fn require_root(&self) -> StoreResult<()> {
        if self.root.is_dir() { Ok(()) } else { Err(StoreError::FolderMissing(shown(&self.root))) }
    }

    /// Checks nothing: look at the path with [`Self::inspect`] first.
    pub fn locate(&self, path: &BookPath) -> PathBuf {
        let mut place = self.root.clone();
        place.extend(path.as_str().split('/'));
        place
    }

    /// What is at `path`, refusing a link there or on the way.
    pub fn inspect(&self, path: &BookPath) -> StoreResult<Option<Metadata>> {
        if let Some(folder) = path.parent()
            && self.inspect(&folder)?.is_none()
        {
            return Ok(None);
        }
        match fs::symlink_metadata(self.locate(path)) {
            Ok(metadata) if metadata.is_symlink() => Err(StoreError::Link(path.clone())),
            Ok(metadata) => Ok(Some(metadata)),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(StoreError::Unreadable(path.to_string(), error)),
        }
    }

    /// Like [`Self::inspect`], and refuses a folder, a device or a pipe.
    pub fn file(&self, path: &BookPath) -> StoreResult<Option<Metadata>> {
        match self.inspect(path)? {
            Some(metadata) if !metadata.is_file() => Err(StoreError::NotAFile(path.clone())),
            found => Ok(found),
        }
    }

    pub fn is_folder(&self, path: &BookPath) -> StoreResult<bool> {
        Ok(self.inspect(path)?.is_some_and(|metadata| metadata.is_dir()))
    }

    /// The open file and its size.
    pub fn reader(&self, path: &BookPath) -> StoreResult<Option<(File, u64)>> {
        let Some(metadata) = self.file(path)? else { return Ok(None) };
        match platform::patiently(|| File::open(self.locate(path))) {
            Ok(file) => Ok(Some((file, metadata.len()))),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(StoreError::Unreadable(path.to_string(), error)),
        }
    }

    pub fn read(&self, path: &BookPath) -> StoreResult<Option<Vec<u8>>> {
        let Some((file, size)) = self.reader(path)? else { return Ok(None) };
        if size > MAX_FILE_BYTES {
            return Err(StoreError::TooLarge(path.clone()));
        }
        let mut bytes = Vec::with_capacity(size as usize);
        // Through `take`, the standard library does not ask for the size a second time.
        let read = platform::patiently(|| (&file).take(u64::MAX).read_to_end(&mut bytes));
        read.map_err(|error| StoreError::Unreadable(path.to_string(), error))?;
        Ok(Some(bytes))
    }

    /// Empty for a missing folder.
    pub fn names(&self, folder: &BookPath) -> StoreResult<Vec<String>> {
        if !self.is_folder(folder)? {
            return Ok(Vec::new());
        }
        fs::read_dir(self.locate(folder))
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect())
            .map_err(|error| StoreError::Unreadable(folder.to_string(), error))
    }

    /// Never makes the book's own folder: if that has gone, writing on would split the book in two.
    pub fn make_parent(&self, path: &BookPath) -> StoreResult<()> {
        let Some(folder) = path.parent() else { return Ok(()) };
        if self.is_folder(&folder)? {
            return Ok(());
        }
        self.require_root()?;
        self.make_parent(&folder)?;
        self.mutate(&folder, |place| match fs::create_dir(place) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && place.is_dir() => Ok(()),
            made => made,
        })?;
        self.sync_folder(folder.parent().as_ref(), Batch::Small)
    }

    /// Writes a new file, with the permissions of the one that it is going to replace.
    pub fn create(&self, path: &BookPath, bytes: &[u8], replaces: Option<&BookPath>, batch: Batch) -> StoreResult<()> {
        let replaced = replaces.map(|path| self.file(path)).transpose()?.flatten();
        self.make_parent(path)?;
        self.mutate(replaces.unwrap_or(path), |_| {
            let mut file = File::create_new(self.locate(path))?;
            file.write_all(bytes)?;
            if let Some(replaced) = replaced.as_ref().filter(|_| cfg!(unix)) {
                // Some file systems have no permissions, which is no reason not to save.
                file.set_permissions(replaced.permissions()).ok();
            }
            batch.sync_file(&file)
        })
    }

    pub fn rename(&self, from: &BookPath, to: &BookPath) -> StoreResult<()> {
        self.inspect(from)?;
        self.inspect(to)?;
        self.make_parent(to)?;
        self.mutate(to, |place| fs::rename(self.locate(from), place))
    }

    /// Removes a file, or a folder with all that it holds.
    pub fn remove(&self, path: &BookPath) -> StoreResult<()> {
        match self.inspect(path)? {
            Some(metadata) if metadata.is_dir() => self.mutate(path, |place| fs::remove_dir_all(place)),
            Some(_) => self.mutate(path, |place| fs::remove_file(place)),
            None => Ok(()),
        }
    }

    /// Removes `folder` and those above it while they are empty, sparing the book's top folders.
    pub fn tidy(&self, folder: &BookPath) {
        if let Some(parent) = folder.parent()
            && self.inspect(folder).is_ok()
            && fs::remove_dir(self.locate(folder)).is_ok()
        {
            self.tidy(&parent);
        }
    }

    /// Makes a folder's names, and a large batch's contents, survive a power cut. `None` is the book's own folder.
    pub fn sync_folder(&self, folder: Option<&BookPath>, batch: Batch) -> StoreResult<()> {
        let place = folder.map_or_else(|| self.root.clone(), |folder| self.locate(folder));
        self.attempt(|| batch.sync_folder(&place)).map_err(|error| StoreError::Unwritable(shown(&place), error))
    }

    fn mutate(&self, path: &BookPath, action: impl Fn(&Path) -> io::Result<()>) -> StoreResult<()> {
        let place = self.locate(path);
        self.attempt(|| action(&place)).map_err(|error| StoreError::Unwritable(path.to_string(), error))
    }

    fn attempt(&self, action: impl Fn() -> io::Result<()>) -> io::Result<()> {
        #[cfg(test)]
        self.faults.step()?;
        platform::patiently(action)
    }
}

/// Without the prefix that Windows gives a canonical path.
pub(super) fn shown(place: &Path) -> String {
    dunce::simplified(place).display().to_string()
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename)
}
