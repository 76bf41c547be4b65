//! Other tools' projects. A tool's reader says what the folder's files are, and returns what the tool remembers.

mod folder;
mod hermes;
mod history;
mod plugin;
mod summary;
mod webnovel;
mod workflow;

use std::fs;

use folder::Folder;
use history::imported;
pub use history::{ChapterHistory, Project};

use crate::Proposals;
use crate::prelude::*;

struct Tool {
    name: &'static str,
    recognises: fn(&Folder) -> bool,
    read: fn(&mut Folder) -> Project,
}

const TOOLS: &[Tool] = &[
    Tool { name: "webnovel-writer", recognises: webnovel::recognises, read: webnovel::read },
    Tool { name: "Hermes", recognises: hermes::recognises, read: hermes::read },
    Tool { name: "NovelWorkflow", recognises: workflow::recognises, read: workflow::read },
    Tool { name: "novel-writer-plugin", recognises: plugin::recognises, read: plugin::read },
];

impl Proposals {
    /// Reads the projects among `paths`, whose visible files are `sources`. Returns the files that are still to be
    /// imported, each with its kind if a project settles that.
    pub(crate) fn read_projects(
        &mut self,
        paths: &[PathBuf],
        sources: Vec<Source>,
    ) -> Vec<(Option<SourceKind>, Source)> {
        let mut files: Vec<_> = sources.into_iter().map(|source| (None, source)).collect();
        for (tool, mut folder) in paths.iter().flat_map(|path| find(path)) {
            folder.files = files.extract_if(.., |file| file.1.name.starts_with(&folder.name)).collect();
            let project = (tool.read)(&mut folder);
            self.projects.push(Project { name: folder.name, tool: tool.name, ..project });
            self.skipped.append(&mut folder.faults);
            files.append(&mut folder.files);
        }
        files
    }
}

/// The project at `path` or, since tools keep a book inside a workspace, those directly under it.
fn find(path: &Path) -> Vec<(&'static Tool, Folder)> {
    let Ok(root) = fs::canonicalize(path) else { return Vec::new() };
    let name = PathBuf::from(&*path.file_name().or(root.file_name()).unwrap_or_default().to_string_lossy());
    let recognised = |folder| Some((TOOLS.iter().find(|tool| (tool.recognises)(&folder))?, folder));
    if let Some(found) = recognised(Folder::new(root.clone(), name.clone())) {
        return vec![found];
    }
    let is_shown_folder = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir()) && !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut inner: Vec<_> = fs::read_dir(root).into_iter().flatten().flatten().filter(is_shown_folder).collect();
    inner.sort_by_key(fs::DirEntry::file_name);
    inner.into_iter().filter_map(|entry| recognised(Folder::new(entry.path(), name.join(entry.file_name())))).collect()
}
