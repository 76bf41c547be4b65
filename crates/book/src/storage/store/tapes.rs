//! Files that grow while a model answers, and are erased once the answer is filed. Each is locked by whoever writes
//! it, so one that can be locked was left behind.

use std::fs::{self, File};
use std::io::{self, Read, Write};

use super::error::StoreError;
use super::platform::patiently;
use super::{BookPath, Store};
use crate::storage::prelude::*;

const FOLDER: &str = "calls";

/// Dropping it leaves the file for [`Store::abandoned_tapes`].
pub(crate) struct Tape {
    file: File,
    place: PathBuf,
}

impl Tape {
    /// Once this returns, a kill loses nothing of it.
    pub fn append(&self, line: &str) -> io::Result<()> {
        (&self.file).write_all(format!("{line}\n").as_bytes())
    }

    /// Nor then does a power cut.
    pub fn sync(&self) {
        self.file.sync_data().ok();
    }

    /// It is emptied first, since another process may have it open and get the lock next.
    pub fn erase(&self) {
        self.file.set_len(0).ok();
        patiently(|| fs::remove_file(&self.place)).ok();
    }
}

impl Store {
    pub(crate) fn new_tape(&self, name: &str, first_line: &str) -> Result<Tape> {
        let path = BookPath::private(&format!("{FOLDER}/{name}"));
        self.disk.make_parent(&path)?;
        let place = self.disk.locate(&path);
        let begin = || {
            let tape = Tape { file: patiently(|| File::create_new(&place))?, place: place.clone() };
            tape.file.lock()?;
            tape.append(first_line).map(|()| tape)
        };
        Ok(begin().map_err(|error| StoreError::Unwritable(path.to_string(), error))?)
    }

    /// With what they hold, in the order of their names. An empty one is about to be locked, or has just been erased.
    pub(crate) fn abandoned_tapes(&self) -> Vec<(Tape, String)> {
        let folder = BookPath::private(FOLDER);
        let mut names = self.disk.names(&folder).unwrap_or_default();
        names.sort();
        let take = |name: &String| {
            let path = folder.child(name)?;
            self.disk.file(&path).ok()??;
            let place = self.disk.locate(&path);
            let mut file = patiently(|| File::options().read(true).write(true).open(&place)).ok()?;
            file.try_lock().ok()?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).ok().filter(|length| *length > 0)?;
            Some((Tape { file, place }, String::from_utf8_lossy(&bytes).into_owned()))
        };
        names.iter().filter_map(take).collect()
    }
}
