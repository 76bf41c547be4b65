//! Automatic numbering. Word stores no 第三章 in such a heading: it counts the paragraphs and shows the number.

use std::collections::HashMap;

use fumai_text::numeral;

use super::styles::ParagraphStyle;
use crate::formats::xml::Element;

const LEVELS: usize = 9;

#[derive(Clone, Default)]
struct ListLevel {
    start: u32,
    format: String,
    /// Such as 第%1章.
    pattern: String,
    style: Option<String>,
    never_restarts: bool,
}

struct List {
    /// Lists of one definition count together.
    definition: Option<String>,
    levels: [ListLevel; LEVELS],
    /// Where the count starts over when this list is first used.
    restarts: [Option<u32>; LEVELS],
}

pub(super) struct Numbering {
    lists: HashMap<u32, List>,
    counts: HashMap<Option<String>, [Option<u32>; LEVELS]>,
}

fn depth(element: &Element) -> Option<usize> {
    element.attribute("ilvl")?.parse().ok().filter(|&depth| depth < LEVELS)
}

impl ListLevel {
    fn read(level: &Element) -> Self {
        Self {
            start: level.number(&["start"]).unwrap_or(0),
            format: level.find("numFmt").last().and_then(|format| format.attribute("val")).unwrap_or_default(),
            pattern: level.value(&["lvlText"]).unwrap_or_default().chars().take(60).collect(),
            style: level.value(&["pStyle"]),
            never_restarts: level.number(&["lvlRestart"]) == Some(0),
        }
    }

    fn spell(&self, number: u32) -> String {
        let letter = |first: u8| char::from(first + (number.saturating_sub(1) % 26) as u8).to_string();
        let is_chinese =
            ["chinese", "japanese", "taiwanese", "ideograph"].iter().any(|word| self.format.starts_with(word));
        match self.format.as_str() {
            "none" => String::new(),
            "decimalZero" => format!("{number:02}"),
            "lowerLetter" => letter(b'a'),
            "upperLetter" => letter(b'A'),
            _ if is_chinese && number < 10_000 => numeral::chinese(number),
            _ => number.to_string(),
        }
    }
}

impl Numbering {
    pub fn read(part: &Element) -> Self {
        let definitions = part.find("abstractNum");
        let by_id: HashMap<_, _> = definitions.iter().map(|&found| (found.attribute("abstractNumId"), found)).collect();
        let by_style: HashMap<_, _> =
            definitions.iter().filter_map(|&found| Some((found.value(&["styleLink"])?, found))).collect();
        let list = |list: &Element| {
            let own = by_id.get(&list.value(&["abstractNumId"]))?;
            let definition = own.value(&["numStyleLink"]).and_then(|style| by_style.get(&style)).unwrap_or(own);
            let mut levels = <[ListLevel; LEVELS]>::default();
            let mut restarts = [None; LEVELS];
            for level in definition.find("lvl").into_iter().chain(list.find("lvl")) {
                levels[depth(level)?] = ListLevel::read(level);
            }
            for change in list.find("lvlOverride") {
                restarts[depth(change)?] = change.number(&["startOverride"]);
            }
            let definition = definition.attribute("abstractNumId");
            Some((list.attribute("numId")?.parse().ok()?, List { definition, levels, restarts }))
        };
        Self { lists: part.find("num").into_iter().filter_map(list).collect(), counts: HashMap::new() }
    }

    /// Counts a paragraph, and gives what Word shows before it.
    pub fn label(&mut self, look: &ParagraphStyle) -> Option<String> {
        let List { definition, levels, restarts } = self.lists.get_mut(&look.list?)?;
        let by_style = || levels.iter().position(|level| level.style.is_some() && level.style == look.style);
        let depth = look.list_level.map(|depth| depth as usize).or_else(by_style).unwrap_or(0);
        let level = levels.get(depth)?;
        let counts = self.counts.entry(definition.clone()).or_default();
        let next = counts[depth].map_or(level.start, |count| count.saturating_add(1));
        counts[depth] = restarts[depth].take().or(Some(next));
        for deeper in (depth + 1..LEVELS).filter(|&deeper| !levels[deeper].never_restarts) {
            counts[deeper] = None;
        }
        if level.format == "bullet" {
            return Some(format!("{}-", "  ".repeat(depth)));
        }
        let label = levels.iter().zip(counts).zip(1..).fold(level.pattern.clone(), |label, ((level, count), nth)| {
            label.replace(&format!("%{nth}"), &level.spell(count.unwrap_or(level.start)))
        });
        Some(label.trim().to_owned()).filter(|label| !label.is_empty())
    }
}
