//! The history of state, under the names and fields that an author would use.

use fumai_story::replay::Scope;
use fumai_text::markup;

use super::words::{WORDS, is_slug};
use super::{Entities, Loose, Project, SummaryFile, ToolData};
use crate::prelude::*;

const PLACE: &str = "位置";
/// The field of a change that has no better name.
const NEWS: &str = "近况";
/// A shorter value, like a number, means nothing without the tool's name for its field.
const SELF_EXPLAINING: usize = 6;

struct FieldChange<'a> {
    owner: (Scope, &'a str),
    field: String,
    value: String,
    reason: String,
}

struct ChangeLog<'a> {
    entities: &'a Entities,
    chapters: BTreeMap<ChapterNumber, Vec<FieldChange<'a>>>,
    /// Changes that name nobody known, or whose field or value is a slug.
    unread: BTreeSet<(ChapterNumber, String, String)>,
}

pub fn read(store: &ToolData, entities: &Entities, project: &mut Project) {
    let mut changes = ChangeLog { entities, chapters: BTreeMap::new(), unread: BTreeSet::new() };
    for row in store.table("relationships") {
        if let (Some(chapter), Some((_, other))) = (row.chapter("chapter"), entities.find(&row.text("to_entity"))) {
            let field = format!("关系.{other}");
            let reason = row.text("description");
            changes.add(chapter, &row.text("from_entity"), &field, row.text("type"), reason);
        }
    }
    let logged = store.table("state_changes").iter().chain(store.state.items("state_changes"));
    let logged = logged.filter_map(|row| Some((row.chapter("chapter")?, row)));
    let deltas = store.commits.iter().flat_map(|(at, all)| all.items("state_deltas").into_iter().map(|row| (*at, row)));
    for (chapter, row) in logged.chain(deltas) {
        let id = row.text("entity_id entity");
        let field = row.text("field field_path");
        changes.add(chapter, &id, &field, row.text("new_value new"), row.text("reason"));
    }
    for (chapter, commit) in &store.commits {
        for scene in commit.items("scenes").into_iter().rev() {
            scene.texts("characters").iter().for_each(|id| changes.place(*chapter, id, &scene.text("location")));
        }
    }
    for (chapter, summary) in &store.summaries {
        changes.add_from_summary(*chapter, summary);
    }
    if let Some(now) = store.state.chapter("progress/current_chapter") {
        changes.add_current(now, &store.state["protagonist_state"]);
    }
    if let (total @ 1.., Some((first, ..))) = (changes.unread.len(), changes.unread.first()) {
        project.warnings.push(phrase!(
            "有 {total} 条状态变化（最早在第{first}章）只写了代号，没有导入",
            "{total} changes of state, from chapter {first}, give only a code name and are left out"
        ));
    }
    for (chapter, changes) in changes.chapters {
        for FieldChange { owner: (scope, name), field, value, reason } in changes {
            project.chapter(chapter).set(scope, name, &field, value.as_str().into(), &reason);
        }
    }
}

impl ChangeLog<'_> {
    fn add(&mut self, chapter: ChapterNumber, id: &str, stated: &str, value: String, reason: String) {
        let named = self.entities.find(&value).filter(|_| is_slug(&value)).map(|found| found.1.to_owned());
        let value = named.unwrap_or(value);
        let heading = heading(stated, &value);
        let field = heading.or(WORDS.fields.of(stated)).map_or_else(|| in_chinese(stated), str::to_owned);
        let Some(owner) = self.entities.find(id).filter(|_| !is_slug(&value) && !field.is_empty()) else {
            self.unread.insert((chapter, id.to_owned(), stated.to_owned()));
            return;
        };
        let changes = self.chapters.entry(chapter).or_default();
        match changes.iter_mut().find(|change| change.owner == owner && change.field == field) {
            Some(same) if heading.is_none() => same.value = value,
            Some(same) if same.value.contains(&value) => {}
            Some(same) => same.value += &format!("；{value}"),
            None if value.is_empty() && (WORDS.fields.of(stated).is_none() || !reason.is_empty()) => {}
            None => changes.push(FieldChange { owner, field, value, reason }),
        }
    }

    /// Records where a scene shows a person, unless the chapter already sets their place. It goes first, so that it is
    /// not shown as their latest change.
    fn place(&mut self, chapter: ChapterNumber, id: &str, place: &str) {
        let Some(owner @ (Scope::Characters, _)) = self.entities.find(id) else { return };
        let place = place.rsplit('→').next().unwrap_or_default().trim();
        let place = self.entities.find(place).filter(|_| is_slug(place)).map_or(place, |found| found.1);
        let changes = self.chapters.entry(chapter).or_default();
        if !place.is_ascii() && !changes.iter().any(|change| change.owner == owner && change.field == PLACE) {
            let change = FieldChange { owner, field: PLACE.to_owned(), value: place.to_owned(), reason: String::new() };
            changes.insert(0, change);
        }
    }

    /// Adds the changes that only the summary has, in lines such as `周萤: 渡口→县城`.
    fn add_from_summary(&mut self, chapter: ChapterNumber, summary: &SummaryFile) {
        let of_state = |change: &&FieldChange| !change.field.starts_with("关系.");
        let logged: Vec<_> =
            self.chapters.get(&chapter).into_iter().flatten().filter(of_state).map(|c| c.owner).collect();
        for (name, told) in summary.changes.iter().filter_map(|line| markup::field(line)) {
            if self.entities.find(name).is_some_and(|owner| !logged.contains(&owner)) {
                let now = told.rsplit_once('→').filter(|(_, now)| now.chars().count() >= SELF_EXPLAINING);
                self.add(chapter, name, NEWS, now.map_or(told, |(_, now)| now).trim().to_owned(), String::new());
            }
        }
        // A summary also lists people who are only mentioned, so its place is used for the lead alone.
        if let Some(lead) = summary.people.first().filter(|first| **first == self.entities.lead) {
            self.place(chapter, lead, &summary.place);
        }
    }

    /// Adds the tool's current values for the fields that no change has set.
    fn add_current(&mut self, now: ChapterNumber, lead: &Json) {
        let entities = self.entities;
        let mut told: HashSet<_> =
            self.chapters.values().flatten().map(|change| (change.owner, change.field.clone())).collect();
        let later = self.chapters.remove(&now).unwrap_or_default();
        let of_lead = ["power/realm", "location/current", "status", "occupation"]
            .map(|key| (entities.lead.as_str(), key.replace('/', "."), lead.text(key)));
        let of_others = entities.current.iter().flat_map(|(id, values)| {
            values.entries("").map(move |(field, value)| (id.as_str(), field.clone(), value.text("")))
        });
        for (id, stated, value) in of_lead.into_iter().chain(of_others).filter(|(.., value)| !value.is_empty()) {
            let field = WORDS.fields.of(&stated).or((!stated.is_ascii()).then_some(&stated));
            if entities.find(id).zip(field).is_some_and(|(owner, field)| told.insert((owner, field.to_owned()))) {
                self.add(now, id, &stated, value, String::new());
            }
        }
        self.chapters.entry(now).or_default().extend(later);
    }
}

/// A Chinese name for a field that a model invented, such as `social.rank_in_team`.
fn heading(field: &str, value: &str) -> Option<&'static str> {
    let explains_itself = value.chars().count() >= SELF_EXPLAINING && !value.starts_with(|c: char| c.is_ascii_digit());
    let is_foreign = field.is_ascii() && WORDS.fields.of(field).is_none() && explains_itself;
    (is_foreign || field == NEWS)
        .then(|| field.split(['.', '_']).find_map(|word| WORDS.headings.of(word)).unwrap_or(NEWS))
}

/// A field's name without its English: `relationship_周萤` is 关系.周萤. Empty if it is all English.
fn in_chinese(field: &str) -> String {
    let (english, own) = field.split_at(field.find(|c: char| !c.is_ascii()).unwrap_or(field.len()));
    match english.split(['.', '_']).find_map(|word| WORDS.headings.of(word)) {
        Some(heading) if !own.is_empty() => format!("{heading}.{own}"),
        _ if english.ends_with(['.', '_']) || own.is_empty() => own.to_owned(),
        _ => field.to_owned(),
    }
}
