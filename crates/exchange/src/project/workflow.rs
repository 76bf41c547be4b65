//! NovelWorkflow: a few plain documents, cards and numbered chapters, in `.txt` or, before that, `.md`.

use fumai_text::{front_matter, source};

use super::{Folder, Project};
use crate::prelude::*;

const DOCUMENTS: [(&str, SourceKind); 4] = [
    ("outline", SourceKind::Outline),
    ("settings", SourceKind::World),
    ("timeline", SourceKind::Timeline),
    ("style", SourceKind::Style),
];

pub(super) fn recognises(folder: &Folder) -> bool {
    folder.has("project.json") && (folder.has("outline.txt") || folder.has("outline.md"))
}

pub(super) fn read(folder: &mut Folder) -> Project {
    let settings = folder.json("project.json").unwrap_or_default();
    folder.take("project.json");
    let title = ["title", "name"].iter().find_map(|key| settings[key].as_str()).unwrap_or_default();
    let mut project = Project { title: title.to_owned(), ..Project::default() };
    for (name, kind) in DOCUMENTS {
        folder.treat(&format!("{name}.txt"), kind);
        folder.treat(&format!("{name}.md"), kind);
    }
    folder.treat("characters", SourceKind::Characters);
    folder.treat("chapters", SourceKind::Manuscript);
    for (_, source) in folder.files.extract_if(.., |(_, source)| source.stem().contains("_合并_")) {
        let what = phrase!("是各章的合并稿，没有导入", "it repeats the chapters, and is left out");
        project.warnings.push(source.about(&what));
    }
    for (_, source) in folder.files.iter_mut().filter(|(kind, _)| *kind == Some(SourceKind::Manuscript)) {
        if let Some(text) = without_front_matter(source) {
            source.text = text;
        }
    }
    project
}

/// An older chapter has its title in front matter, and may have no heading.
fn without_front_matter(chapter: &Source) -> Option<String> {
    let front = front_matter::parse(&chapter.text)?;
    let body = source::tidy(front.body);
    if body.lines().next().and_then(Heading::parse).is_some() {
        return Some(body);
    }
    let title = front.entries.iter().find(|entry| entry.key == "title").map(|entry| entry.text()).unwrap_or_default();
    Some(format!("第{}章 {title}\n\n{body}", chapter.stem().parse::<u32>().ok()?))
}
