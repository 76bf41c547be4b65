//! Threads, storylines and hooks.

use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::{ThreadRow, ThreadStatus, Tier};
use fumai_story::reading::{Hook, HookKind, Strength};
use fumai_text::{ChapterRange, chapter_ref};

use super::{DisplayNames, chapter, entries, items, numbered, text, used};
use crate::prelude::*;
use crate::project::{Folder, Project, imported};

pub(super) fn read(folder: &mut Folder, names: &DisplayNames, project: &mut Project) {
    project.threads = items(&used(folder, "foreshadowing/global.json")["foreshadowing"]).map(thread).collect();
    let mut meetings = Vec::new();
    for volume in folder.list("volumes") {
        let schedule = folder.json(&format!("{volume}/storyline-schedule.json")).unwrap_or_default();
        meetings.extend(items(&schedule["convergence_events"]).cloned());
    }
    for line in items(&folder.json("storylines/storylines.json").unwrap_or_default()["storylines"]) {
        let line = storyline(line, &meetings, names);
        let mut readings = project.chapters.values_mut().map(|history| &mut history.reading);
        if let Some(latest) = readings.rfind(|reading| reading.storyline_id == line.id) {
            let memory = folder.text(&format!("storylines/{}/memory.md", line.id)).unwrap_or_default();
            let lines: Vec<_> = memory.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
            latest.memory = lines.join("\n");
        }
        project.storylines.push(line);
    }
    for path in folder.list("evaluations") {
        if let Some((chapter, hook)) = numbered(&path).and_then(|at| Some((at, hook(&folder.json(&path)?)?))) {
            project.chapter(chapter).reading.hook = Some(hook);
        }
    }
}

/// `[8, 12]`, or one chapter.
fn range(value: &Json) -> Option<ChapterRange> {
    let ends = || items(value).chain([value]).filter_map(chapter);
    Some(ChapterRange(ends().min()?, ends().max()?))
}

fn thread(item: &Json) -> ThreadRow {
    let events = |action| {
        let events = items(&item["history"]).filter(move |event| text(&event["action"]) == action);
        events.filter_map(|event| chapter(&event["chapter"]))
    };
    let status = ThreadStatus::deserialize(&item["status"]).unwrap_or_default();
    let ended = events("resolved").chain(events("abandoned")).max().or(chapter(&item["last_updated_chapter"]));
    let id = text(&item["id"]);
    let target = range(&item["target_resolve_range"]);
    ThreadRow {
        id: id.to_owned(),
        content: Some(text(&item["description"])).filter(|content| !content.is_empty()).unwrap_or(id).to_owned(),
        tier: if text(&item["scope"]) == "long" { Tier::Main } else { Tier::Side },
        status,
        planted_chapter: chapter(&item["planted_chapter"]).or_else(|| events("planted").min()),
        target_text: target.map(chapter_ref::write).unwrap_or_default(),
        target,
        advanced_chapters: events("advanced").collect(),
        ended_chapter: ended.filter(|_| status.has_ended()),
    }
}

fn storyline(line: &Json, meetings: &[Json], names: &DisplayNames) -> Storyline {
    let id = text(&line["id"]);
    let members = ["pov_characters", "characters", "affiliated_factions"].iter().flat_map(|key| items(&line[key]));
    let involves = |meeting: &&Json| {
        ["involved_storylines", "storylines"].iter().flat_map(|key| items(&meeting[key])).any(|line| text(line) == id)
    };
    let chapters = |meeting: &Json| range(&meeting["chapter_range"]).or_else(|| range(&meeting["chapter"]));
    Storyline {
        id: id.to_owned(),
        name: Some(text(&line["name"])).filter(|name| !name.is_empty()).unwrap_or(id).to_owned(),
        members: members.map(|slug| names.of(text(slug)).to_owned()).collect(),
        convergence: meetings.iter().filter(involves).filter_map(chapters).collect(),
        ..Storyline::default()
    }
}

/// The hook, if the evaluation names its kind at any depth. Most only give it a score.
fn hook(evaluation: &Json) -> Option<Hook> {
    let stated = |kind: &Json, strength: &Json| {
        let strength = Strength::parse(text(strength)).unwrap_or(Strength::Medium);
        Some(Hook { kind: HookKind::parse(text(kind))?, strength, promise: String::new(), citation: imported() })
    };
    stated(&evaluation["hook"]["type"], &evaluation["hook"]["strength"])
        .or_else(|| stated(&evaluation["hook_type"], &evaluation["hook_strength"]))
        .or_else(|| entries(evaluation).find_map(|(_, inner)| hook(inner)))
}
