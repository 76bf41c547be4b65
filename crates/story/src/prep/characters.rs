//! Who takes part in a chapter, and how they stand as it begins.

use std::cmp::Reverse;
use std::collections::HashSet;

use fumai_text::{ChapterNumber, sentence};

use super::markdown::joined;
use super::{BriefChange, BriefCharacter, EarlierChapter};
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::replay::EntityState;

/// How far back a closing scene reaches when no break marks its start.
const LONGEST_CLOSING_SCENE: usize = 400;
/// If the plan names nobody, this many of the most mentioned recent characters are used.
const STAND_INS: usize = 3;
/// A value that was set more chapters ago than this is shown with its chapter.
const FRESH: i32 = 5;

/// The fields that a character's line in the brief shows.
pub const BRIEF_FIELDS: [&str; 6] = ["身份", "位置", "修为", "状态", "伤势", "情感"];

/// The leads, then those who are expected.
pub(super) fn on_stage<'a>(
    cast: &'a Cast,
    chapter: ChapterNumber,
    plan: &str,
    recent: &[EarlierChapter],
) -> Vec<&'a Card> {
    let leads = cast.cards().iter().filter(|card| card.is_lead() && card.takes_part_in(chapter));
    let mut listed = HashSet::new();
    leads.chain(expected(cast, chapter, plan, recent)).filter(|card| listed.insert(&card.name)).collect()
}

/// Those in the plan, by name or by role, then those in the last closing scene.
pub(super) fn expected<'a>(
    cast: &'a Cast,
    chapter: ChapterNumber,
    plan: &str,
    recent: &[EarlierChapter],
) -> Vec<&'a Card> {
    let named =
        |text| cast.mentions(text).into_iter().map(|mention| mention.card).filter(|card| card.takes_part_in(chapter));
    let mut planned: Vec<_> = named(plan).collect();
    if planned.is_empty() {
        planned = most_present(cast, chapter, recent, STAND_INS);
    }
    let by_role = cast.in_roles(plan).filter(|card| card.takes_part_in(chapter));
    let closing = named(recent.last().map_or("", |last| closing_scene(&last.prose)));
    planned.into_iter().chain(by_role).chain(closing).collect()
}

pub(super) fn most_present<'a>(
    cast: &'a Cast,
    chapter: ChapterNumber,
    recent: &[EarlierChapter],
    most: usize,
) -> Vec<&'a Card> {
    let mentions = recent.iter().flat_map(|earlier| cast.mentions(&earlier.prose));
    let mut cards: Vec<_> = mentions.map(|mention| mention.card).filter(|card| card.takes_part_in(chapter)).collect();
    cards.sort_by_key(|card| &card.name);
    let mut tallies: Vec<_> = cards.chunk_by(|a, b| a.name == b.name).collect();
    tallies.sort_by_key(|mentions| Reverse(mentions.len()));
    tallies.into_iter().take(most).map(|mentions| mentions[0]).collect()
}

fn closing_scene(prose: &str) -> &str {
    let tail = sentence::ending(prose, LONGEST_CLOSING_SCENE);
    let is_break =
        |line: &str| !line.trim().is_empty() && !line.chars().any(|c| c.is_alphanumeric() || "“「\"".contains(c));
    let lines = tail.split_inclusive(['\n', '\r']).rev().skip_while(|line| is_break(line) || line.trim().is_empty());
    let first = lines.take_while(|line| !is_break(line)).last();
    first.map_or(tail, |line| &tail[fumai_text::source::span(tail, line).start..])
}

/// A character's line in the brief of `chapter`. `unrecorded` is the latest unread chapter that mentions them; a place
/// from before it may be out of date too.
pub(super) fn row(
    card: &Card,
    state: Option<&EntityState>,
    chapter: ChapterNumber,
    unrecorded: Option<ChapterNumber>,
) -> BriefCharacter {
    let fields = state.map(|state| state.fields.as_slice()).unwrap_or_default();
    let held = |field: &str| fields.iter().find(|held| held.field == field);
    let dated = |field: &str| {
        let Some(held) = held(field) else { return String::new() };
        let is_old = |set: &ChapterNumber| chapter.since(*set) > FRESH || (field == "位置" && Some(*set) < unrecorded);
        held.value.clone() + &held.chapter.filter(is_old).map_or(String::new(), |set| format!("（第{set}章时）"))
    };
    let latest_change = fields.iter().rfind(|held| held.chapter.is_some()).and_then(|change| {
        let value = if change.value.is_empty() { "无" } else { &change.value };
        let text = format!("{}→{value}", change.field.replace('.', "·"));
        Some(BriefChange { chapter: change.chapter?, text, pending: change.pending })
    });
    BriefCharacter {
        name: card.name.clone(),
        lead: card.is_lead(),
        is_expected: false,
        identity: held("身份").map(|held| held.value.clone()).unwrap_or_default(),
        place: dated("位置"),
        condition: joined(["修为", "状态", "伤势"].map(dated), "，"),
        feeling: dated("情感"),
        latest_change,
    }
}
