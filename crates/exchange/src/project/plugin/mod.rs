//! novel-writer-plugin: chapters and summaries in Markdown, and all else in JSON keyed by pinyin slugs.

mod names;
mod plot;
mod state;

use super::{Folder, Project, summary};
use crate::prelude::*;
use names::DisplayNames;

const STATE: &str = "state/current-state.json";
/// The tool's drafts in progress, and its notes on its own work.
const WORKINGS: [&str; 4] = ["staging", "logs", "evaluations", "style-drift.json"];

pub(super) fn recognises(folder: &Folder) -> bool {
    folder.has(".checkpoint.json") || folder.has(STATE)
}

pub(super) fn read(folder: &mut Folder) -> Project {
    let mut project = Project::default();
    folder.treat("chapters", SourceKind::Manuscript);
    folder.treat("storylines", SourceKind::Notes);
    folder.treat("characters", SourceKind::Notes);
    folder.treat("ai-blacklist.json", SourceKind::Words);
    for (kind, source) in &mut folder.files {
        let is_prose = source.name.extension().is_some_and(|extension| extension == "md");
        if is_prose && source.name.starts_with(folder.name.join("world")) && source.stem() != "changelog" {
            *kind = Some(SourceKind::World);
        }
    }
    for path in folder.list("summaries") {
        let Some(chapter) = numbered(&path) else { continue };
        for source in folder.take(&path) {
            summary::read(&source.text, &mut project.chapter(chapter).reading);
        }
    }
    let now = used(folder, STATE);
    let log = state::log(folder);
    let names = DisplayNames::gather(folder, &now, &log, &mut project);
    state::read(&now, &log, &names, &mut project);
    plot::read(folder, &names, &mut project);
    let left: Vec<_> = WORKINGS.into_iter().filter(|path| !folder.take(path).is_empty()).collect();
    if !left.is_empty() {
        let left = Phrase::list_verbatim(left);
        let warning =
            phrase!("工具自己的工作文件没有导入：{left}", "the tool's own working files are left out: {left}"; left);
        project.warnings.push(warning);
    }
    project
}

/// Reads a data file and removes it from the import. A missing or damaged one gives null.
fn used(folder: &mut Folder, path: &str) -> Json {
    folder.json(path).inspect(|_| drop(folder.take(path))).unwrap_or_default()
}

/// The chapter of `summaries/chapter-012-summary.md`.
fn numbered(path: &str) -> Option<ChapterNumber> {
    let (_, rest) = path.rsplit_once("/chapter-")?;
    rest.split(['-', '.']).next()?.parse().ok().map(ChapterNumber)
}

fn chapter(number: &Json) -> Option<ChapterNumber> {
    number.as_u64()?.try_into().ok().map(ChapterNumber).filter(|chapter| *chapter <= ChapterNumber::MAX)
}

fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default().trim()
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn entries(object: &Json) -> impl Iterator<Item = (&String, &Json)> {
    object.as_object().into_iter().flatten()
}
