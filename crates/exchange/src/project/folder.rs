//! A project's folder as its reader sees it. Paths are relative to it, with `/` between their parts.

use std::fs;

use crate::prelude::*;
use crate::source;

pub struct Folder {
    root: PathBuf,
    pub name: PathBuf,
    /// The files still to be imported, each with its kind if the tool's layout decides it.
    pub files: Vec<(Option<SourceKind>, Source)>,
    /// The data files that could not be read.
    pub faults: Vec<Fault>,
}

impl Folder {
    pub(super) fn new(root: PathBuf, name: PathBuf) -> Self {
        Self { root, name, files: Vec::new(), faults: Vec::new() }
    }

    /// Where a file or folder is, if it exists and no link leads to it.
    pub(crate) fn find(&self, path: &str) -> Option<PathBuf> {
        path.split('/').try_fold(self.root.clone(), |at, part| {
            Some(at.join(part)).filter(|at| part != ".." && fs::symlink_metadata(at).is_ok_and(|at| !at.is_symlink()))
        })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.find(path).is_some()
    }

    /// The paths of what is directly in a folder, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.find(folder).and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut paths: Vec<_> =
            names.filter(|name| !name.starts_with('.')).map(|name| format!("{folder}/{name}")).collect();
        paths.sort();
        paths
    }

    /// Reads a file, in a hidden folder too. One that is missing is `None`; one that is unreadable is also reported.
    pub(crate) fn text(&mut self, path: &str) -> Option<String> {
        let found = self.find(path).filter(|found| found.is_file())?;
        let read = source::read_all(&[found]).pop()?;
        read.map_err(|fault| self.faults.push(fault)).ok().map(|source| source.text)
    }

    pub(crate) fn json(&mut self, path: &str) -> Option<Json> {
        let parsed = serde_json::from_str::<Json>(&self.text(path)?);
        let damaged = |line| phrase!("在第{line}行附近损坏了", "it is damaged near line {line}");
        parsed.map_err(|error| self.report(path, &damaged(error.line()))).ok()
    }

    /// Reports a data file that is left out.
    pub(crate) fn report(&mut self, path: &str, cause: &Phrase) {
        let advice = phrase!(
            "其余内容照常导入。如有备份，恢复这个文件后再导入一次。",
            "The rest is imported. If you have a backup, restore this file and import again."
        );
        let message = source::about(&self.name.join(path), cause);
        self.faults.push(Fault::new("project_damaged", message).advise(advice));
    }

    /// Sets the kind of the file at `path`, or of those under it. A later call wins.
    pub(crate) fn treat(&mut self, path: &str, kind: SourceKind) {
        let under = self.name.join(path);
        self.files.iter_mut().filter(|file| file.1.name.starts_with(&under)).for_each(|file| file.0 = Some(kind));
    }

    /// Removes the file at `path`, or those under it, from the import, and returns them.
    pub(crate) fn take(&mut self, path: &str) -> Vec<Source> {
        let under = self.name.join(path);
        self.files.extract_if(.., |file| file.1.name.starts_with(&under)).map(|file| file.1).collect()
    }

    /// Adds a document that the reader has composed.
    pub(crate) fn add(&mut self, path: impl AsRef<Path>, kind: SourceKind, text: String) {
        self.files.push((Some(kind), Source { name: self.name.join(path), text, ..Source::default() }));
    }
}
