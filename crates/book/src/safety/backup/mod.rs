//! Dated zip files of a book, in a folder outside it.

mod archive;
mod capture;
mod error;
mod keeping;
mod left_out;
mod restore;

use std::fs;

use fumai_text::file_name;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use archive::BackupLabel;
use capture::Capture;
use error::BackupError;
use left_out::LeftOut;

use crate::prelude::*;
use crate::storage::config::Config;
use crate::storage::store::ContentHash;
use crate::storage::whole_file::{free_path, paths_in};
use crate::user::Library;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Backup {
    pub file: String,
    pub title: String,
    /// RFC 3339.
    pub at: String,
    pub kilobytes: u32,
    /// Names the files that could not be read, and are not in it.
    pub incomplete: Option<Fault>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackedUp {
    pub backup: Backup,
    /// The latest backup was already the same as the book, so none was written.
    pub unchanged: bool,
}

/// A zip that says it is a backup.
struct FoundBackup {
    file: PathBuf,
    label: BackupLabel,
}

impl From<&FoundBackup> for Backup {
    fn from(FoundBackup { file, label }: &FoundBackup) -> Self {
        let bytes = file.metadata().map_or(0, |metadata| metadata.len());
        let kilobytes = u32::try_from(bytes.div_ceil(1024)).unwrap_or(u32::MAX);
        Self {
            file: file.display().to_string(),
            title: label.title.clone(),
            at: label.at.to_string(),
            kilobytes,
            incomplete: label.left_out.fault(),
        }
    }
}

impl Library {
    pub fn backup_folder(&self) -> Result<PathBuf> {
        let usual = || self.books_folder().with_file_name("伏脉备份");
        Ok(self.preferences()?.backup.folder.map_or_else(usual, PathBuf::from))
    }

    /// Newest first: this book's, or every book's.
    pub fn backups(&self, of: Option<&Book>) -> Result<Vec<Backup>> {
        let folder = self.backup_folder()?;
        let shelves = of.map_or_else(|| paths_in(&folder), |book| vec![folder.join(book.backup_name())]);
        Ok(found_in(&shelves).iter().map(Backup::from).collect())
    }

    /// Blocks for as long as it takes, so run it in the background.
    pub fn back_up(&self, book: &Book, now: Timestamp) -> Result<BackedUp> {
        let folder = self.backup_folder()?;
        // A chosen folder that has gone is a drive that is not plugged in: making it anew would hide that.
        if self.preferences()?.backup.folder.is_none() {
            fs::create_dir_all(&folder).map_err(|error| BackupError::Unwritable(folder.display(), error))?;
        }
        book.back_up_to(&folder, now)
    }
}

impl Book {
    /// Writes a backup into this book's own part of `folder`, and thins the older ones there.
    pub fn back_up_to(&self, folder: &Path, now: Timestamp) -> Result<BackedUp> {
        let real = folder.canonicalize().map_err(|_| BackupError::NoFolder(folder.display()))?;
        if real.starts_with(self.store.root()) {
            return Err(BackupError::InsideBook(folder.display()).into());
        }
        let book = self.backup_name();
        let title = Config::read(&self.store).map_or_else(|_| self.folder_name(), |config| config.title);
        let capture = Capture::of(&self.store)?;
        let contents = capture.hash();
        let left_out = LeftOut::of(capture.unreadable());
        let shelf = folder.join(&book);
        let mut ours = found_in(std::slice::from_ref(&shelf));
        ours.retain(|found| found.is_of(&book));
        let is_same = |found: &&FoundBackup| found.label.contents == contents && archive::is_intact(&found.file);
        if let Some(latest) = ours.first().filter(is_same) {
            return Ok(BackedUp { backup: latest.into(), unchanged: true });
        }
        let file = free_place(&shelf, &stem(&title, now, &left_out), ".zip");
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let label = BackupLabel { book, name, title, at: now, contents, left_out };
        archive::write(&file, &label, capture).map_err(|error| BackupError::Unwritable(shelf.display(), error))?;
        let made = FoundBackup { file, label };
        let backup = Backup::from(&made);
        ours.insert(0, made);
        for surplus in keeping::surplus(&ours, now) {
            // One too many does no harm, and the next backup tries again.
            fs::remove_file(&surplus.file).ok();
        }
        Ok(BackedUp { backup, unchanged: false })
    }

    /// The name of the book's folder of backups. The hash tells it from another book with the same name or path.
    fn backup_name(&self) -> String {
        let born = self.root().metadata().and_then(|folder| folder.created()).ok();
        let born = born.and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default();
        let hash = ContentHash::of(format!("{} {born}", self.root().display()).as_bytes()).to_string();
        format!("{} {}", file_name::safe(&self.folder_name()), &hash[..8])
    }

    fn folder_name(&self) -> String {
        self.root().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl FoundBackup {
    /// Whether it is this book's and still has its own name. A renamed or copied backup is never deleted.
    fn is_of(&self, book: &str) -> bool {
        self.label.book == book && self.file.file_name().is_some_and(|name| *name == *self.label.name)
    }
}

/// Newest first.
fn found_in(folders: &[PathBuf]) -> Vec<FoundBackup> {
    let files = folders.iter().flat_map(|folder| paths_in(folder));
    let zips = files.filter(|file| file.extension().is_some_and(|ending| ending == "zip") && file.is_file());
    let mut found: Vec<_> = zips.filter_map(|file| Some(FoundBackup { label: archive::label(&file)?, file })).collect();
    found.sort_by_key(|found| std::cmp::Reverse(found.label.at));
    found
}

/// The name of a zip, and of the folder that it is restored to.
fn stem(title: &str, at: Timestamp, left_out: &LeftOut) -> String {
    let date = at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H%M");
    let mark = if left_out.is_empty() { "" } else { " 不全" };
    format!("{} {date}{mark}", file_name::safe(title))
}

fn free_place(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    free_path(folder.join(format!("{stem}{ending}")), |n| folder.join(format!("{stem} ({n}){ending}")))
}
