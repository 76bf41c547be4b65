//! webnovel-writer projects, of any version.

mod changes;
mod contracts;
mod entities;
mod loose;
mod readings;
mod store;
mod summary;
mod threads;
mod words;

use fumai_story::documents::threads::append_noted;
use fumai_story::profile::Genre;

use super::{Folder, Project};
use crate::kind::workshop;
use crate::manuscript::{named_as_chapter, story_share};
use crate::prelude::*;
use entities::Entities;
use loose::Loose;
use store::ToolData;
use summary::SummaryFile;

const MAX_LISTED: usize = 8;

pub fn recognises(folder: &Folder) -> bool {
    folder.has(store::STATE) || (folder.has(".webnovel") && folder.has("正文"))
}

pub fn read(folder: &mut Folder) -> Project {
    sort_files(folder);
    if !folder.has(store::STATE) {
        folder.report(store::STATE, &phrase!("找不到这个文件", "there is no such file"));
    }
    let store = ToolData::read(folder);
    let title = store.state.text("project_info/title");
    let genre = genre(&store.state.text("project_info/genre"));
    let mut project = Project { title, genre, ..Project::default() };
    let entities = Entities::read(&store);
    readings::read(&store, &mut project);
    changes::read(&store, &entities, &mut project);
    contracts::read(&store, &mut project);
    let threads = threads::read(&store, &entities, &mut project);
    if !threads.is_empty() {
        folder.add(".webnovel/伏笔.md", SourceKind::Threads, append_noted("", &threads));
    }
    let described = entities.things.iter().filter(|(_, about)| !about.is_empty());
    let glossary: String = described.map(|(name, about)| format!("## {name}\n\n{about}\n\n")).collect();
    if !glossary.is_empty() {
        folder.add(".webnovel/地点、物品与势力.md", SourceKind::Notes, glossary);
    }
    project.warnings.extend(listed(entities.unnamed.iter()).map(|ids| {
        phrase!("这些条目只有代号，没有建人物卡：{ids}", "these have only a code name, and get no card: {ids}"; ids)
    }));
    project.warnings.extend(listed(store.rejected.iter()).map(|chapters| {
        phrase!(
            "第{chapters}章没有通过原工具的审查，记录照样导入了；如果后来改过，请核对",
            "the tool's review rejected chapters {chapters}; their records are imported, so check any that you rewrote";
            chapters
        )
    }));
    Project { cards: entities.cards.into_values().collect(), ..project }
}

/// Chapters are in 正文 and plans in 大纲, though a review elsewhere is named after its chapter too.
fn sort_files(folder: &mut Folder) {
    let chapters = folder.name.join("正文");
    let plans = folder.name.join("大纲");
    let has_chapters = folder.files.iter().any(|(_, source)| source.name.starts_with(&chapters));
    for (kind, source) in &mut folder.files {
        if source.name.starts_with(&chapters) {
            *kind = named_as_chapter(&source.name).then_some(SourceKind::Manuscript);
            continue;
        }
        let is_plan = source.name.starts_with(&plans);
        // Another copy of the story is left for the choice of a manuscript.
        if !is_plan && (!has_chapters && named_as_chapter(&source.name) || story_share(&source.text) > 0.8) {
            continue;
        }
        let is_loose = source.name.parent() == Some(&folder.name);
        let is_stray = !is_plan && !is_loose && SourceKind::of(source) == SourceKind::Outline;
        *kind = (is_stray && workshop::refusal(source).is_none()).then_some(SourceKind::Notes);
    }
}

/// Of a blend such as 都市异能+系统流, the genre that is named first.
fn genre(stated: &str) -> String {
    let names = Genre::all().iter().flat_map(|genre| genre.names.iter().chain([&genre.id]));
    let found = names.filter_map(|name| Some((stated.find(name)?, std::cmp::Reverse(name.len()), name))).min();
    found.map_or(stated, |found| found.2).to_owned()
}

fn listed(all: impl ExactSizeIterator<Item = impl ToString>) -> Option<Phrase> {
    let total = all.len();
    let more = (all.len() > MAX_LISTED).then(|| "…".to_owned());
    let shown = all.take(MAX_LISTED).map(|item| item.to_string()).chain(more);
    (total > 0).then(|| Phrase::list_verbatim(shown))
}
