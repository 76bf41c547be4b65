//! Ranks as they are written, and which of two is the lower.

use std::cmp::Ordering;
use std::collections::HashMap;

use fumai_text::numeral;

use super::{WORDS, listed};
use crate::prose::WordList;

/// Grades count down, 九品 to 一品.
const GRADE: char = '品';
const LEVEL: char = '级';
const STAGE: char = '期';
const LAYER: char = '层';
/// S级, A级.
const LETTER: char = 'A';
const LETTERS: [&str; 9] = ["F", "E", "D", "C", "B", "A", "S", "SS", "SSS"];

#[derive(Debug, Clone, Copy, PartialEq)]
struct Level {
    unit: char,
    number: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Rank {
    pub written: String,
    /// A step of a ladder, a calling such as 炼丹师, or nothing for a bare level.
    realm: String,
    /// The coarser first: 三阶中期.
    levels: Vec<Level>,
}

/// Each spelling of a step, with its height.
type Ladder = HashMap<String, usize>;

/// The book's own ladders, and the common ones.
pub(in crate::continuity) struct Ladders {
    own: Vec<Ladder>,
    common: Vec<Ladder>,
    realms: WordList,
    /// Whether 一品 is the lowest, if the book says.
    grades_rise: Option<bool>,
}

fn ladder(steps: &[impl AsRef<str>]) -> Ladder {
    let spellings =
        |(height, step): (usize, &str)| step.split('/').map(|name| (name.to_owned(), height)).collect::<Vec<_>>();
    steps.iter().map(AsRef::as_ref).enumerate().flat_map(spellings).collect()
}

impl Ladders {
    pub fn of(world: &str) -> Self {
        let common: Vec<_> =
            WORDS.ladders.iter().map(|line| ladder(&line.split_whitespace().collect::<Vec<_>>())).collect();
        let mut own = Vec::new();
        let mut grades_rise = None;
        for steps in listed::ladders(world) {
            let bare = |step: &String| level(step).filter(|(_, length)| *length == step.len()).map(|(level, _)| level);
            match steps.iter().filter_map(bare).collect::<Vec<_>>()[..] {
                [first, second, ..] if first.unit == GRADE => grades_rise = Some(first.number < second.number),
                [_, _, ..] => {}
                _ => own.push(ladder(&steps)),
            }
        }
        let realms = own.iter().chain(&common).flat_map(Ladder::keys).cloned().collect();
        Self { own, common, realms, grades_rise }
    }

    /// The rank that a card's or an op's value gives, if it gives just one.
    pub(super) fn in_value(&self, value: &str) -> Option<Rank> {
        if let Ok(number) = value.parse() {
            let levels = vec![Level { unit: LEVEL, number }];
            return Some(Rank { written: value.into(), realm: String::new(), levels });
        }
        let value = value.split(['（', '(', '，', ',']).next().filter(|value| !WORDS.short_of.is_in(value))?;
        let first_in = |text: &str| text.char_indices().find_map(|(at, _)| Some((at, self.opening(&text[at..])?)));
        let (at, rank) = first_in(value)?;
        first_in(&value[at + rank.written.len()..]).is_none().then_some(rank)
    }

    /// The rank that `text` starts with.
    pub(super) fn opening(&self, text: &str) -> Option<Rank> {
        let mut rest = text;
        let mut levels = Vec::new();
        if let Some((level, length)) = level(rest).filter(|(level, _)| level.unit != STAGE) {
            levels.push(level);
            rest = &rest[length..];
        }
        let realm = self.realms.opening(rest).or_else(|| levels.first().and(WORDS.calling.opening(rest)));
        if let Some(realm) = realm {
            rest = WORDS.realm_ending.skip(&rest[realm.len()..]);
        }
        let realm = realm.unwrap_or_default();
        // 三层 by itself is a floor.
        if realm.is_empty() && levels.first().is_none_or(|level| level.unit == LAYER) {
            return None;
        }
        while let Some((level, length)) = level(rest.trim_start_matches(['·', ' '])) {
            levels.push(level);
            rest = &rest.trim_start_matches(['·', ' '])[length..];
        }
        Some(Rank { written: text[..text.len() - rest.len()].into(), realm: realm.into(), levels })
    }

    /// None when the two are on different ladders, or one is too vague to tell.
    pub(super) fn compare(&self, a: &Rank, b: &Rank) -> Option<Ordering> {
        let realms = self.compare_realms(a, b)?;
        if realms.is_ne() {
            return Some(realms);
        }
        let mut orders = a.levels.iter().zip(&b.levels).map(|(x, y)| self.compare_levels(*x, *y, &a.realm));
        orders.find(|order| *order != Some(Ordering::Equal)).unwrap_or(Some(Ordering::Equal))
    }

    /// The book's ladders have the last word. Common ones must agree among themselves.
    pub(super) fn compare_realms(&self, a: &Rank, b: &Rank) -> Option<Ordering> {
        // 五品武者 is 五品.
        let is_plain = |rank: &Rank| rank.realm.is_empty() || WORDS.bearing.has(&rank.realm) && !rank.levels.is_empty();
        if a.realm == b.realm || is_plain(a) && is_plain(b) {
            let unit = |rank: &Rank| rank.levels.first().map(|level| level.unit);
            return (!a.realm.is_empty() && a.realm == b.realm || unit(a) == unit(b)).then_some(Ordering::Equal);
        }
        let order = |ladder: &Ladder| Some(ladder.get(&a.realm)?.cmp(ladder.get(&b.realm)?));
        self.own.iter().find_map(order).or_else(|| {
            let mut orders = self.common.iter().filter_map(order);
            orders.next().filter(|first| orders.all(|other| other == *first))
        })
    }

    fn compare_levels(&self, a: Level, b: Level, realm: &str) -> Option<Ordering> {
        // Of nine layers, three go to a stage. Books differ, so only a gap of more than one stage counts.
        let stage =
            |level: Level| if level.unit == STAGE { level.number } else { level.number.saturating_sub(1).min(8) / 3 };
        let order = a.number.cmp(&b.number);
        match (a.unit, b.unit) {
            (GRADE, GRADE) => match self.grades_rise {
                Some(rise) => Some(if rise { order } else { order.reverse() }),
                // One grade may as well be a promotion in a book that counts the other way.
                None if a.number.abs_diff(b.number) == 1 || WORDS.calling.has(realm) => None,
                None => Some(order.reverse()),
            },
            (STAGE, LAYER) | (LAYER, STAGE) => (stage(a).abs_diff(stage(b)) > 1).then(|| stage(a).cmp(&stage(b))),
            _ => (a.unit == b.unit).then_some(order),
        }
    }
}

/// The level that `text` starts with, and its length.
fn level(text: &str) -> Option<(Level, usize)> {
    let found = |unit, number, rest: &str| Some((Level { unit, number }, text.len() - rest.len()));
    if let Some((number, stage)) =
        (0..).zip(&WORDS.stages).find_map(|(number, list)| Some((number, list.opening(text)?)))
    {
        return found(STAGE, number, &text[stage.len()..]);
    }
    if let Some(prefix) = WORDS.level_prefix.opening(text) {
        let digits = text[prefix.len()..].trim_start_matches(['.', ' ']);
        let (number, length) = numeral::leading(digits)?;
        return found(LEVEL, number, &digits[length..]);
    }
    if text.starts_with(|c: char| c.is_ascii_uppercase()) {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
        let (number, _) = (0..).zip(LETTERS).find(|(_, letters)| text.strip_prefix(letters) == Some(rest))?;
        return found(LETTER, number, rest.strip_prefix(LEVEL)?);
    }
    let digits = text.strip_prefix(['第', '正', '从']).unwrap_or(text);
    let (number, length) = numeral::leading(digits)?;
    let mut rest = digits[length..].chars();
    let unit = rest.next().filter(|unit| "层重段星级阶转环品".contains(*unit))?;
    found(if unit == '重' { LAYER } else { unit }, number, rest.as_str())
}
