//! The log of ops, with names for its slugs and the app's own words for its fields.

use fumai_story::documents::cards;
use fumai_story::replay::{Action, Scope, Value};
use fumai_text::source;

use super::names::{DISPLAY_NAME, DisplayNames};
use super::{chapter, entries, items, text};
use crate::prelude::*;
use crate::project::{ChapterHistory, Folder, Project};

const LOG: &str = "state/changelog.jsonl";
const FIELDS: [(&str, &[&str]); 7] = [
    ("身份", &["identity", "occupation"]),
    ("位置", &["location", "current_location"]),
    ("修为", &["realm", "level", "power_level", "cultivation", "cultivation_level"]),
    ("状态", &["status", "condition", "health", "physical_state"]),
    ("情感", &["emotional_state", "emotion", "mood"]),
    ("持有", &["inventory", "items"]),
    ("关系", &["relationships"]),
];

/// A patch for each line. A damaged line is reported, and the log is then kept as a note.
pub(super) fn log(folder: &mut Folder) -> Vec<Json> {
    let text = folder.text(LOG).unwrap_or_default();
    let faults = folder.faults.len();
    let mut patches = Vec::new();
    for line in source::lines(&text).filter(|line| !line.text.trim().is_empty()) {
        match serde_json::from_str::<Json>(line.text).ok().filter(|patch| chapter(&patch["chapter"]).is_some()) {
            Some(patch) => patches.push(patch),
            None => {
                folder.report(LOG, &phrase!("第{number}行损坏了", "line {number} is damaged", number = line.number))
            }
        }
    }
    if folder.faults.len() == faults {
        folder.take(LOG);
    }
    patches
}

/// Imports the log's ops. Values that are only in the current state are dated to its last chapter.
pub(super) fn read(now: &Json, log: &[Json], names: &DisplayNames, project: &mut Project) {
    let mut logged = HashSet::new();
    for patch in log {
        let Some(history) = chapter(&patch["chapter"]).map(|chapter| project.chapter(chapter)) else { continue };
        if !text(&patch["storyline_id"]).is_empty() {
            text(&patch["storyline_id"]).clone_into(&mut history.reading.storyline_id);
        }
        for op in items(&patch["ops"]) {
            for (path, value) in leaves(text(&op["path"]), &op["value"]) {
                add(history, names, text(&op["op"]), &path, value, text(&op["detail"]));
                logged.insert(path);
            }
        }
    }
    let Some(last) = chapter(&now["last_updated_chapter"]).max(project.chapters.keys().next_back().copied()) else {
        return;
    };
    for (scope, state) in entries(now).filter(|(scope, _)| Scope::parse(scope).is_some()) {
        for (path, value) in leaves(scope, state).into_iter().filter(|(path, _)| !logged.contains(path)) {
            add(project.chapter(last), names, Action::Set.name(), &path, value, "");
        }
    }
}

/// Each plain value in a tree of objects, with its path.
fn leaves<'a>(path: &str, value: &'a Json) -> Vec<(String, &'a Json)> {
    match value {
        Json::Object(object) => {
            object.iter().flat_map(|(key, inner)| leaves(&format!("{path}.{key}"), inner)).collect()
        }
        _ => vec![(path.to_owned(), value)],
    }
}

fn add(history: &mut ChapterHistory, names: &DisplayNames, op: &str, path: &str, value: &Json, detail: &str) {
    let field = |word: &str| {
        let english = FIELDS.iter().find(|(_, words)| words.contains(&word)).map(|(field, _)| (*field).to_owned());
        english.or_else(|| cards::state_field(word)).unwrap_or_else(|| word.to_owned())
    };
    let parts = path.split('.').enumerate().map(|(at, part)| match at {
        0 => part.to_owned(),
        2 => field(part),
        _ => names.of(part).replace('.', "·"),
    });
    let value = match Value::from(value.clone()) {
        Value::Text(slug) => Value::Text(names.of(&slug).to_owned()),
        Value::List(slugs) => Value::List(slugs.iter().map(|slug| names.of(slug).to_owned()).collect()),
        number => number,
    };
    if !path.ends_with(DISPLAY_NAME) {
        history.op(op, &parts.collect::<Vec<_>>().join("."), value, detail);
    }
}
