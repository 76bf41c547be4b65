//! What each chapter does for the reader: its summary, hook, opening, payoffs and cool points.

use fumai_story::reading::{
    Citation, CoolPoint, CoolPointKind, Hook, HookKind, Opening, Payoff, PayoffKind, Reader, Reading, Strength,
};

use super::words::WORDS;
use super::{Loose, ToolData};
use crate::prelude::*;
use crate::project::{ChapterHistory, Project, imported};

pub fn read(store: &ToolData, project: &mut Project) {
    let noted =
        store.state.entries("chapter_meta").filter_map(|(key, meta)| Some((Json::from(&**key).chapter("")?, meta)));
    let committed = store.commits.iter().map(|(chapter, commit)| (*chapter, &commit["chapter_meta"]));
    let measured = store.table("chapter_reading_power").iter().filter_map(|row| Some((row.chapter("chapter")?, row)));
    for (chapter, meta) in noted.chain(committed).chain(measured).filter(|(_, meta)| meta.entries("").next().is_some())
    {
        observe(project.chapter(chapter), meta);
    }
    for (chapter, summary) in &store.summaries {
        let reading = &mut project.chapter(*chapter).reading;
        reading.summary.clone_from(&summary.plot);
        reading.carry_forward.clone_from(&summary.carry_forward);
        reading.key_events.extend(summary.threads.iter().cloned());
        hook(reading, &summary.hook, &summary.hook_strength, "");
    }
}

fn observe(history: &mut ChapterHistory, meta: &Json) {
    history.transition |= meta.is_set("is_transition");
    let reading = &mut history.reading;
    let strength = meta.text("hook/strength hook_strength reading_power/hook_strength");
    let bare = meta["hook"].as_str().unwrap_or_default();
    let content = Some(meta.text("hook/content hook_content")).filter(|content| !content.is_empty());
    hook(reading, &meta.text("hook/type hook_type pattern/hook"), &strength, content.as_deref().unwrap_or(bare));
    let opening = meta.text("pattern/opening opening");
    reading.opening =
        reading.opening.or(Opening::ALL.iter().copied().find(|kind| opening.starts_with(&kind.label().zh)));
    // What fits none of our kinds is kept as an event.
    let mut events = meta.texts("key_events");
    for said in meta.texts("coolpoint_patterns") {
        match CoolPointKind::ALL.iter().find(|kind| said.contains(kind.name())) {
            Some(&kind) => reading.cool_points.push(CoolPoint { kind, citation: imported() }),
            None => events.push(said),
        }
    }
    for said in meta.texts("micropayoffs") {
        match PayoffKind::ALL.iter().find(|kind| said.contains(kind.name()) || said.starts_with(&kind.label().zh)) {
            // The text serves as its quotation, so that two payoffs of one kind stay distinct.
            Some(&kind) => reading.micropayoffs.push(Payoff { kind, citation: Citation::new(&said, Reader::Imported) }),
            None => events.push(said),
        }
    }
    events.retain(|event| !reading.key_events.contains(event));
    reading.key_events.append(&mut events);
}

/// Sets the hook, unless one is set already. The tool's own name for it is kept as the reason to read on.
fn hook(reading: &mut Reading, name: &str, strength: &str, content: &str) {
    if reading.next_chapter_reason.is_empty() {
        let parts: Vec<_> = [name, content].into_iter().filter(|part| !part.is_empty()).collect();
        reading.next_chapter_reason = parts.join("：");
    }
    let out_of_ten = strength.parse::<f64>().ok().map(|score| match score {
        ..4.0 => Strength::Weak,
        4.0..8.0 => Strength::Medium,
        _ => Strength::Strong,
    });
    let strength = Strength::parse(strength).or(out_of_ten).unwrap_or(Strength::Medium);
    if let Some(kind) = WORDS.hooks.within(name).and_then(HookKind::parse) {
        reading.hook.get_or_insert(Hook { kind, strength, promise: String::new(), citation: imported() });
    }
}
