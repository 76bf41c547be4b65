//! What the whole book before a chapter has to say to its plan.

use std::cmp::Reverse;

use fumai_story::cast::Cast;
use fumai_story::documents::outline;
use fumai_story::memory::{self, Entity, KnownFact, StoryPart};
use fumai_story::prep::{self, BRIEF_FIELDS, Brief, CoreSection};
use fumai_story::reading::Aspect;
use fumai_story::recall::Query;
use fumai_story::replay::{FieldState, Moment, Scope, StateChange};
use fumai_text::sentence;

use super::core::book_core;
use super::prep::plan_for;
use crate::bible::memory::{digests_before, still_said, stretches};
use crate::manuscript::{Recalled, in_reading_order, recall};
use crate::prelude::*;
use crate::storage::index::slot_in;

const LONGEST_GOAL: usize = 360;
const LONGEST_NEXT_PLAN: usize = 160;
const MOST_THINGS: usize = 6;
const MOST_VALUES: usize = 7;
/// In characters. A longer value, or item of a list, is a piece of summary that another tool has filed as state.
const LONGEST_VALUE: usize = 36;
/// A value that no chapter has changed for so long is told only if its field is one of these, or the plan names it.
const LONG_AGO: i32 = 40;
const LASTING: [&str; 3] = ["持有", "能力", "关系"];
const MOST_ITEMS: usize = 8;
/// In characters: as much of the earlier prose as an author will look through.
const SHOWN: usize = 800;
const MOST_RECALLED: usize = 150;
const LIKELIEST: usize = 12;
const MOST_BESIDE_FACTS: usize = 4;
/// The last chapters are fresh in the mind, and a plan has much in common with them, so they count for less.
const FRESH: i32 = 3;
const FRESH_SHARE: f32 = 0.8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Recollection {
    pub core: Vec<CoreSection>,
    /// What the main outline says of this volume.
    pub volume: String,
    pub next_plan: String,
    /// The digests that bear on it, the widest first.
    pub story: Vec<StoryPart>,
    /// The people who are expected, then the things and places that the plan names.
    pub subjects: Vec<RecalledSubject>,
    /// The story's time, open promises, secrets, and the other facts that bear on the plan.
    pub facts: Vec<KnownFact>,
    /// The earlier chapters that nobody has read.
    pub unread: Vec<ChapterRange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RecalledSubject {
    pub entity: Entity,
    /// Beyond those in a character's line of the brief.
    pub values: Vec<FieldState>,
    pub facts: Vec<KnownFact>,
}

impl RecalledSubject {
    /// Its values on one line and its facts on the next, each with its chapter.
    pub fn text(&self) -> String {
        let dated =
            |chapter: Option<ChapterNumber>| chapter.map_or(String::new(), |chapter| format!("（第{chapter}章）"));
        let value =
            |held: &FieldState| format!("{}：{}{}", held.field.replace('.', "·"), held.value, dated(held.chapter));
        let fact = |fact: &KnownFact| format!("{}{}", fact.text.trim_end_matches('。'), dated(Some(fact.chapter)));
        let lines = [self.values.iter().map(value).collect::<Vec<_>>(), self.facts.iter().map(fact).collect()];
        lines.map(|line| line.join("；")).join("\n").trim().to_owned()
    }
}

impl Book {
    /// 前文提到: the earlier passages that the chapter's plan picks up, best first.
    pub fn plan_recall(&self, chapter: ChapterNumber) -> Result<Vec<Recalled>> {
        let book = self.snapshot()?;
        let Some(plan) = plan_for(&book, chapter).filter(|plan| !plan.is_placeholder()) else { return Ok(Vec::new()) };
        let story = prep::plan_story(&plan.title, &plan.text, &plan.instruction);
        let mut passages = in_reading_order(picked_up(&book, chapter, &story), SHOWN);
        passages.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(passages)
    }
}

/// The passages before `chapter` that bear on what is to happen in it, best first.
pub(crate) fn picked_up(book: &Snapshot, chapter: ChapterNumber, story: &str) -> Vec<Recalled> {
    let mut passages = recall(book, story, Some(chapter), MOST_RECALLED);
    passages.iter_mut().filter(|own| chapter.since(own.chapter) <= FRESH).for_each(|own| own.score *= FRESH_SHARE);
    passages.sort_by(|a, b| b.score.total_cmp(&a.score));
    // Where a chapter's facts can speak for it, a passage has to be more than a chance likeness.
    let unremembered = book.unremembered(ChapterRange(ChapterNumber::PROLOGUE, chapter));
    let mut room = 0..MOST_BESIDE_FACTS;
    let is_wanted = |(rank, passage): &(usize, Recalled)| {
        unremembered.binary_search(&passage.chapter).is_ok()
            || (*rank < LIKELIEST && passage.words_shared > 1 && room.next().is_some())
    };
    passages.into_iter().enumerate().filter(is_wanted).map(|(_, passage)| passage).collect()
}

impl Recollection {
    /// `veil` is what each of the author's texts goes through.
    pub(crate) fn of(book: &Snapshot, brief: &Brief, veil: impl Fn(&str) -> String) -> Self {
        let chapter = brief.chapter;
        let story = brief.plan.as_ref().map(|plan| plan.story()).unwrap_or_default();
        let plan = Query::new(&story, &book.cast());
        let all = book.facts();
        let holding: Vec<_> = all.iter().filter(|fact| fact.holds_at(Moment::before(chapter))).collect();

        let expected = brief.characters.iter().filter(|person| person.is_expected);
        let people: Vec<_> = expected.map(|person| person.name.as_str()).collect();
        let mut entities: Vec<_> = people.iter().map(|name| Entity::new(Scope::Characters, name)).collect();
        entities.extend(things_named(book, chapter, &story, &holding));
        let chosen = memory::facts_for(chapter, &plan, &entities, &holding);
        let mut facts = still_said(book, chosen);
        let told = brief.previous.as_ref().map(|last| last.told()).unwrap_or_default();
        // A summary seldom says who knows a secret, or by when a promise is due.
        let has_terms = |fact: &KnownFact| !fact.knowers.is_empty() || !fact.due.is_empty();
        let is_news = |fact: &KnownFact| has_terms(fact) || !prep::repeats(&fact.text, &told);
        let cast = book.cast();
        facts.retain(|fact| is_news(fact) && !is_with_absent(fact, &cast, &people) && !veil(&fact.text).is_empty());

        let names: Vec<_> = entities.iter().map(|entity| entity.name.as_str()).collect();
        let state = book.state_of(&names, Moment::before(chapter));
        let subject = |entity: &Entity| {
            let mut values = state.entity(entity.scope, &entity.name).fields;
            values.retain(|held| !veil(&format!("{}：{}", held.field, held.value)).is_empty());
            values.retain(|FieldState { field, chapter: set, .. }| {
                let is_lasting = entity.scope != Scope::Characters || LASTING.iter().any(|own| field.starts_with(own));
                is_lasting || story.contains(field) || chapter.since(set.unwrap_or_default()) <= LONG_AGO
            });
            let facts = facts.extract_if(.., |fact| fact.about == *entity && fact.aspect.is_of_its_subject()).collect();
            RecalledSubject { entity: entity.clone(), values: telling_values(entity, values, &people), facts }
        };
        let mut subjects: Vec<_> = entities.iter().map(subject).collect();
        subjects.retain(|own| !own.values.is_empty() || !own.facts.is_empty());

        let mut digests = memory::story_for(digests_before(book, chapter), &plan);
        digests.iter_mut().for_each(|part| part.text = veil(&part.text));
        digests.retain(|part| !part.text.is_empty());
        let next = plan_for(book, chapter.plus(1)).filter(|plan| !plan.is_placeholder() && plan.chapters.width() == 1);
        let next_plan = next.map(|plan| prep::core_event(&veil(&plan.text))).unwrap_or_default();
        let unread = book.unread(ChapterRange(ChapterNumber::PROLOGUE, chapter));
        Self {
            core: book_core(book, |text| prep::without_foretelling(&veil(text), chapter)),
            volume: volume_goal(book, chapter, &veil),
            next_plan: sentence::abridged(&next_plan, LONGEST_NEXT_PLAN),
            story: digests,
            subjects,
            facts,
            unread: stretches(unread.strip_suffix(&[chapter]).unwrap_or(&unread)),
        }
    }
}

/// A promise to someone who is not there can wait for them, unless it has a deadline.
fn is_with_absent(fact: &KnownFact, cast: &Cast, people: &[&str]) -> bool {
    let named: HashSet<_> = cast.mentions(&fact.statement()).iter().map(|named| named.card.name.as_str()).collect();
    let present = named.iter().filter(|name| people.contains(name)).count();
    let is_dated = !fact.due.is_empty() && !fact.due.starts_with(['未', '无']);
    fact.aspect == Aspect::Promise && !is_dated && present < named.len() && present < 2
}

/// The items, places and factions that have a value or a fact, in the order in which `text` names them.
pub(crate) fn things_named(book: &Snapshot, chapter: ChapterNumber, text: &str, facts: &[&KnownFact]) -> Vec<Entity> {
    let mut things = things_known(book, chapter, facts, |name| name.chars().count() > 1 && text.contains(name));
    things.sort_by_cached_key(|thing| text.find(&thing.name));
    things.truncate(MOST_THINGS);
    things
}

/// Those before `chapter` whose names pass the test, the latest first.
pub(crate) fn things_known(
    book: &Snapshot,
    chapter: ChapterNumber,
    facts: &[&KnownFact],
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<Entity> {
    let valued = book.index().stored::<StateChange>(..chapter).rev().map(slot_in).map(|[name, scope, _]| (scope, name));
    let noted = facts.iter().rev().map(|fact| (fact.about.scope.name(), fact.about.name.as_str()));
    let is_thing = |scope: &str| scope != Scope::Characters.name() && scope != Scope::World.name();
    let mut listed = HashSet::new();
    let named = noted.chain(valued).filter(|(scope, name)| is_thing(scope) && listed.insert((*scope, *name)));
    let cast = book.cast();
    let entity = |(scope, name)| Scope::parse(scope).map(|scope| Entity::new(scope, cast.entity(scope, name)));
    let mut listed = HashSet::new();
    named.filter(|(_, name)| is_wanted(name)).filter_map(entity).filter(|own| listed.insert(own.clone())).collect()
}

/// The latest changed, but a relation only to someone who is there too.
fn telling_values(entity: &Entity, mut values: Vec<FieldState>, people: &[&str]) -> Vec<FieldState> {
    let is_shown = |field: &str| entity.scope == Scope::Characters && BRIEF_FIELDS.contains(&field);
    let is_to_absent = |field: &str| field.strip_prefix("关系.").is_some_and(|other| !people.contains(&other));
    // A card's bare 关系 gives way to the relations that chapters have set.
    let refined: HashSet<_> =
        values.iter().filter_map(|held| held.field.split_once('.')).map(|(field, _)| field.to_owned()).collect();
    values.retain(|held| held.chapter.is_some() || !refined.contains(&held.field));
    for held in &mut values {
        let mut items: Vec<_> = held.value.split('、').collect();
        let is_list = items.len() > 2 && !held.value.contains(['。', '；']);
        items.retain(|item| if is_list { item } else { held.value.as_str() }.chars().count() <= LONGEST_VALUE);
        held.value = items[items.len().saturating_sub(MOST_ITEMS)..].join("、");
    }
    // A field in ASCII is another program's own bookkeeping, unless it is as short as HP.
    values.retain(|held| !held.field.is_ascii() || held.field.len() <= 3);
    values.retain(|held| !held.value.is_empty() && !is_shown(&held.field) && !is_to_absent(&held.field));
    values.sort_by_key(|held| Reverse(held.chapter));
    values.truncate(MOST_VALUES);
    values
}

fn volume_goal(book: &Snapshot, chapter: ChapterNumber, veil: impl Fn(&str) -> String) -> String {
    let text = veil(&book.read(&layout::fixed(layout::MAIN_OUTLINE)).ok().flatten().unwrap_or_default());
    let entry = book.chapter(chapter.into()).or_else(|| book.chapter_before(chapter.into()));
    let parts = outline::volume_goal(&text, chapter, entry.as_ref().and_then(|entry| layout::volume_of(&entry.path)));
    let most = LONGEST_GOAL / parts.len().max(1);
    parts.into_iter().map(|part| prep::plain_lines(part, most)).collect::<Vec<_>>().join("\n")
}
