//! Who takes part in a chapter, and how they stand as it begins.

use std::cmp::Reverse;
use std::collections::HashSet;

use fumai_text::{ChapterNumber, sentence};

use super::markdown::joined;
use super::{BriefChange, BriefCharacter, EarlierChapter};
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::replay::{EntityState, FieldState};

/// How far back a closing scene reaches when no break marks its start.
const LONGEST_CLOSING_SCENE: usize = 400;
/// If the plan names nobody, this many of the most mentioned recent characters are used.
const STAND_INS: usize = 3;
/// A plan that names so many people has said who is there.
const FULL_CAST: usize = 4;
/// A value that was set more chapters ago than this is shown with its chapter.
const FRESH: i32 = 5;
/// A value that is so much older than its owner's latest change may well be out of date.
const OUTLIVED: i32 = 50;

/// The fields that a character's line in the brief shows.
pub const BRIEF_FIELDS: [&str; 6] = ["身份", "位置", "修为", "状态", "伤势", "情感"];

/// The leads, those who are expected, and all in the last closing scene.
pub(super) fn on_stage<'a>(
    cast: &'a Cast,
    chapter: ChapterNumber,
    plan: &str,
    recent: &[EarlierChapter],
) -> Vec<&'a Card> {
    let leads = cast.cards().iter().filter(|card| card.is_lead() && card.takes_part_in(chapter));
    let closing = named_in(cast, chapter, last_scene(recent));
    let mut listed = HashSet::new();
    leads.chain(expected(cast, chapter, plan, recent)).chain(closing).filter(|card| listed.insert(&card.name)).collect()
}

/// Those in the plan, by name or by role, then those in the last closing scene, which may well go on.
pub(super) fn expected<'a>(
    cast: &'a Cast,
    chapter: ChapterNumber,
    plan: &str,
    recent: &[EarlierChapter],
) -> Vec<&'a Card> {
    let mut planned = named_in(cast, chapter, plan);
    if planned.is_empty() {
        planned = most_present(cast, chapter, recent, STAND_INS);
    }
    planned.extend(cast.in_roles(plan).filter(|card| card.takes_part_in(chapter)));
    let named: HashSet<_> = planned.iter().map(|card| &card.name).collect();
    if named.len() < FULL_CAST {
        planned.extend(named_in(cast, chapter, last_scene(recent)));
    }
    planned
}

fn named_in<'a>(cast: &'a Cast, chapter: ChapterNumber, text: &str) -> Vec<&'a Card> {
    cast.mentions(text).into_iter().map(|mention| mention.card).filter(|card| card.takes_part_in(chapter)).collect()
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

fn last_scene(recent: &[EarlierChapter]) -> &str {
    let tail = sentence::ending(recent.last().map_or("", |last| &last.prose), LONGEST_CLOSING_SCENE);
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
    let last_changed = fields.iter().filter_map(|held| held.chapter).max().unwrap_or_default();
    let is_outlived = |held: &FieldState| last_changed.since(held.chapter.unwrap_or_default()) > OUTLIVED;
    let dated = |field: &str| {
        let is_passing = ["位置", "情感"].contains(&field);
        let Some(held) = held(field).filter(|held| !(is_passing && held.chapter.is_some() && is_outlived(held))) else {
            return String::new();
        };
        let is_old = |set: &ChapterNumber| chapter.since(*set) > FRESH || (field == "位置" && Some(*set) < unrecorded);
        held.value.clone() + &held.chapter.filter(is_old).map_or(String::new(), |set| format!("（第{set}章时）"))
    };
    let identity = |held: &FieldState| match held.chapter {
        _ if !is_outlived(held) => held.value.clone(),
        Some(set) => format!("{}（第{set}章时）", held.value),
        None => format!("{}（据人物卡）", held.value),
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
        identity: held("身份").map(identity).unwrap_or_default(),
        place: dated("位置"),
        condition: joined(["修为", "状态", "伤势"].map(dated), "；"),
        feeling: dated("情感"),
        latest_change,
    }
}
