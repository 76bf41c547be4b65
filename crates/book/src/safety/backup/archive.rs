//! The zip itself: the book's files under their own names, and a label in the archive's comment.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};

use jiff::Timestamp;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::capture::Capture;
use super::left_out::LeftOut;
use crate::prelude::*;
use crate::storage::store::{ContentHash, patiently};
use crate::storage::whole_file;

#[derive(Serialize, Deserialize)]
pub(super) struct BackupLabel {
    pub book: String,
    /// The name that the zip was given.
    pub name: String,
    pub title: String,
    pub at: Timestamp,
    pub contents: ContentHash,
    #[serde(default)]
    pub left_out: LeftOut,
}

pub(super) type BackupZip = ZipArchive<BufReader<File>>;

pub(super) fn open(file: &Path) -> ZipResult<BackupZip> {
    ZipArchive::new(BufReader::new(patiently(|| File::open(file))?))
}

pub(super) fn label(file: &Path) -> Option<BackupLabel> {
    serde_json::from_slice(open(file).ok()?.comment()).ok()
}

/// Whether every file in it still matches its checksum.
pub(super) fn is_intact(file: &Path) -> bool {
    let check = |mut zip: BackupZip| {
        (0..zip.len()).try_for_each(|index| Ok(io::copy(&mut zip.by_index(index)?, &mut io::sink()).map(drop)?))
    };
    open(file).and_then(check).is_ok()
}

/// The file gets its name only when all of it is on the disk.
pub(super) fn write(file: &Path, label: &BackupLabel, files: Capture) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    whole_file::write_new(file, |draft| {
        let mut zip = ZipWriter::new(BufWriter::new(draft));
        zip.set_comment(serde_json::to_string(label)?)?;
        files.for_each(|path, bytes| {
            zip.start_file(path.as_str(), SimpleFileOptions::default().compression_level(Some(2)))?;
            zip.write_all(bytes)
        })?;
        zip.finish()?.flush()
    })
}
