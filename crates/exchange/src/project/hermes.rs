//! The Hermes pack: numbered folders of Markdown, with a log of summaries and a log of changes on each card.

use fumai_story::documents::cards::{self, CardFile};
use fumai_story::replay::{Scope, Value};
use fumai_text::section::{self, Section};
use fumai_text::{ChapterNumber, chapter_ref, markup, source};

use super::{Folder, Project, summary};
use crate::{Source, SourceKind};

const SETTINGS: &str = "02-设定文档";
const ARROWS: [&str; 4] = ["→", "->", "=>", "⇒"];

pub(super) fn recognises(folder: &Folder) -> bool {
    folder.has(SETTINGS)
}

pub(super) fn read(folder: &mut Folder) -> Project {
    let mut project = Project::default();
    folder.treat("01-正文存稿", SourceKind::Manuscript);
    folder.treat(&format!("{SETTINGS}/人物库"), SourceKind::Characters);
    folder.files.retain_mut(|(kind, source)| {
        if *kind != Some(SourceKind::Manuscript) && project.title.is_empty() {
            title(&source.text).unwrap_or_default().clone_into(&mut project.title);
        }
        let stem = source.stem();
        if stem.ends_with("模板") {
            *kind = Some(SourceKind::Notes);
        } else if stem == "故事线状态" {
            *kind = Some(SourceKind::Notes);
            for (chapter, entry) in by_chapter(&section::sections(&source.text)) {
                summary::read(entry.whole, &mut project.chapter(chapter).reading);
            }
        } else if *kind == Some(SourceKind::Characters) {
            return !take_card(source, &mut project);
        }
        true
    });
    project
}

/// The pack heads each document `# 《书名》…`; a blank one still says `<书名>`.
fn title(text: &str) -> Option<&str> {
    let (_, heading) = section::marked_heading(source::lines(text).next()?.text)?;
    Some(heading.strip_prefix('《')?.split_once('》')?.0).filter(|title| !title.starts_with('<'))
}

fn by_chapter<'s, 'a>(sections: &'s [Section<'a>]) -> impl Iterator<Item = (ChapterNumber, &'s Section<'a>)> {
    sections.iter().filter_map(|section| Some((chapter_ref::leading(section.title)?.0.range().last(), section)))
}

struct LoggedChange {
    chapter: ChapterNumber,
    field: String,
    old: String,
    new: String,
}

/// The `- **修为**：旧 → 新` lines of a card's log, in story order.
fn changes(text: &str) -> Vec<LoggedChange> {
    let sections = section::sections(text);
    let mut changes = Vec::new();
    let log = sections.iter().position(|section| section.title.contains("变化记录")).unwrap_or(sections.len());
    for (chapter, entry) in by_chapter(&sections[log..]) {
        for (label, value) in source::lines(entry.body).filter_map(|line| markup::field(line.text)) {
            let value = ARROWS.iter().fold(markup::plain(value), |value, arrow| value.replace(arrow, ARROWS[0]));
            let old = value.split_once(ARROWS[0]).unwrap_or_default().0;
            let new = value.rsplit(ARROWS[0]).next();
            let new = new.map(str::trim).filter(|new| !new.is_empty() && !matches!(*new, "无变化" | "不变" | "—"));
            let field = cards::state_field(label).unwrap_or_else(|| label.to_owned());
            let old = old.trim().to_owned();
            changes.extend(new.map(|new| LoggedChange { chapter, field, old, new: new.to_owned() }));
        }
    }
    changes.sort_by_key(|change| change.chapter);
    changes
}

/// Imports a card that has a log of changes, and returns whether it has one. Its fields may hold the latest values, so
/// they are set back to the log's first ones.
fn take_card(source: &Source, project: &mut Project) -> bool {
    let changes = changes(&source.text);
    let split = cards::split(source.stem(), &source.text, None);
    let ([CardFile { card, notes }], [_, ..]) = (&split.cards[..], &changes[..]) else { return false };
    let mut card = card.clone();
    for field in &mut card.state {
        let logged = || changes.iter().filter(|change| change.field == field.field);
        let first = logged().next().filter(|first| !markup::is_blank(&first.old));
        if let Some(first) = first.filter(|_| logged().any(|change| change.new == field.value)) {
            field.value.clone_from(&first.old);
        }
    }
    for LoggedChange { chapter, field, new, .. } in &changes {
        project.chapter(*chapter).set(Scope::Characters, &card.name, field, Value::Text(new.clone()), "");
    }
    let notes = source::tidy(&format!("{notes}\n\n{}", split.remainder));
    project.cards.push(CardFile { card, notes });
    true
}
