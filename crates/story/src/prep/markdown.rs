//! The brief as text. Every character costs money in a prompt, so it has lists in place of tables and no empty cells.

use super::*;
use crate::documents::threads::Tier;
use crate::prelude::*;

const LONGEST_TARGET: usize = 12;
const AT_HAND: i32 = 3;

pub(super) fn whole(brief: &Brief) -> String {
    let mut text = format!("## 创作上下文：第{}章\n", brief.chapter);
    if !brief.missing.is_empty() {
        text += &format!("⚠️ {}\n", joined(brief.missing.iter().map(|input| &input.message.zh), "；"));
    }
    text.extend(BriefSection::ALL.iter().map(|&part| section(brief, part)));
    text
}

/// Empty when there is nothing to say.
pub(super) fn section(brief: &Brief, section: BriefSection) -> String {
    let opening = brief.chapter.0 <= 1;
    let mut lines: Vec<String> = match section {
        BriefSection::Characters => {
            brief.characters.iter().map(character).chain(brief.pinned.iter().map(pin)).collect()
        }
        BriefSection::Threads if opening && brief.threads.is_empty() => vec!["开篇章节，无伏笔".into()],
        BriefSection::Threads => brief.threads.iter().map(thread).collect(),
        BriefSection::Plan => {
            let kept = brief.plan.iter().flat_map(|plan| [&plan.title, plan.excerpt.as_ref().unwrap_or(&plan.text)]);
            kept.flat_map(|text| quoted(text)).collect()
        }
        BriefSection::Previous => match &brief.previous {
            Some(earlier) => previous(earlier, brief.chapter),
            None if opening => vec!["开篇章节，无前文".into()],
            None => Vec::new(),
        },
        BriefSection::Guides => brief.guides.iter().flat_map(guide).collect(),
        BriefSection::Corrections => brief.corrections.iter().map(correction).collect(),
    };
    let cuts = brief.left_out.iter().filter(|cut| cut.section == section);
    lines.extend(cuts.map(|cut| format!("（{}）", cut.message.zh)));
    if lines.is_empty() { String::new() } else { format!("\n### {}\n{}\n", section.label().zh, lines.join("\n")) }
}

fn guide(BriefGuide { label, text, excerpt }: &BriefGuide) -> impl Iterator<Item = String> {
    let lines = quoted(excerpt.as_ref().unwrap_or(text)).filter(|line| *line != label.zh);
    [format!("【{}】", label.zh)].into_iter().chain(lines)
}

/// An author's lines, without blank ones and with no heading that could pass for one of the brief's.
fn quoted(text: &str) -> impl Iterator<Item = String> {
    let lines = text.lines().map(|line| line.trim_start_matches('#').trim().replace("**", ""));
    lines.filter(|line| line.chars().any(char::is_alphanumeric))
}

fn character(person: &BriefCharacter) -> String {
    let standing = person.standing();
    let is_news =
        |change: &&BriefChange| change.text.split_once('→').is_none_or(|(_, value)| !standing.contains(value));
    let change = person.latest_change.as_ref().filter(is_news).map_or(String::new(), |change| {
        format!("第{}章{} {}", change.chapter, if change.pending { "（未定稿）" } else { "" }, change.text)
    });
    item([person.name.clone(), joined([standing, change], "；")], "：")
}

impl BriefCharacter {
    /// Who and where they are, and in what state.
    pub fn standing(&self) -> String {
        let cells = [("位置", &self.place), ("状态", &self.condition), ("情感", &self.feeling)];
        joined([self.identity.clone()].into_iter().chain(cells.map(|(label, value)| labelled(label, value))), "；")
    }
}

fn pin(pin: &BriefPin) -> String {
    item([pin.slot.label(), format!("{}{}", pin.value, if pin.pending { "（未定稿）" } else { "" })], "：")
}

fn thread(thread: &BriefThread) -> String {
    let target = match (thread.class, thread.remaining) {
        (ThreadClass::ToPlant, _) => "🌱本章埋下".to_owned(),
        (ThreadClass::Overdue, Some(0)) => "🚨本章到期".to_owned(),
        (ThreadClass::Overdue, late) => format!("🚨已超{}章", late.unwrap_or_default().unsigned_abs()),
        (ThreadClass::Near, _) => format!("🔴{}", due(thread)),
        (ThreadClass::Far, _) => format!("🟡{}", due(thread)),
        // A long target says how the thread is to end, which is for the table alone.
        (ThreadClass::Unscheduled, _) if !(1..=LONGEST_TARGET).contains(&thread.target_text.chars().count()) => {
            "⚪未排期".to_owned()
        }
        (ThreadClass::Unscheduled, _) => format!("⚪{}", thread.target_text),
    };
    let tier = if thread.tier == Tier::Side { "" } else { thread.tier.name() };
    let planted = thread.planted_chapter.filter(|_| thread.class != ThreadClass::ToPlant);
    let planted = planted.map_or(String::new(), |chapter| format!("{chapter}章埋"));
    let notes = joined([tier, &planted, if thread.neglected { "久未提" } else { "" }], "，");
    let notes = if notes.is_empty() { notes } else { format!("（{notes}）") };
    // It doubles a line, so it is kept for the threads that this chapter may well touch.
    let is_at_hand = thread.in_plan
        || thread.tier == Tier::Main
        || thread.recently_touched
        || thread.remaining.is_some_and(|left| left.abs() <= AT_HAND);
    let news = thread.news.as_ref().filter(|_| is_at_hand && !thread.handed_on);
    let news = news.map_or(String::new(), |news| format!("第{}章：{}", news.chapter, news.text));
    item([&target, &thread.id, &format!("{}{notes}", thread.content), &news], " ")
}

fn due(thread: &BriefThread) -> String {
    match thread.target {
        Some(range) if range.first() < range.last() => format!("{}-{}章收", range.first(), range.last()),
        Some(range) => format!("{}章收", range.last()),
        None => String::new(),
    }
}

fn previous(earlier: &BriefPrevious, chapter: ChapterNumber) -> Vec<String> {
    let hook = earlier.hook.as_ref().map_or(String::new(), |hook| {
        let kind = format!("{}{}", hook.kind.zh, if hook.guessed { "（初判）" } else { "" });
        let quote = if earlier.ending.contains(&hook.quote) { "" } else { &hook.quote };
        joined([&kind, quote, &labelled("须回应", hook.promise.as_deref().unwrap_or_default())], "，")
    });
    let last =
        if earlier.chapter.plus(1) == chapter { "上一章".into() } else { format!("第{}章", earlier.chapter) };
    let mut rows = vec![(format!("{last}结尾"), earlier.ending.clone()), ("章末钩子".to_owned(), hook)];
    if !earlier.trimmed {
        let points = earlier.carry_forward.iter().map(|point| ("承接".to_owned(), point.clone()));
        rows.splice(..0, points);
        let recaps = earlier.position.iter().skip(earlier.recaps_left_out as usize);
        rows.extend(recaps.map(|recap| (format!("剧情位置·第{}章", recap.chapter), recap.gist.clone())));
        rows.push(("活跃人物".to_owned(), earlier.active.join("、")));
    }
    rows.into_iter().filter(|(_, text)| !text.is_empty()).map(|(label, text)| item([label, text], "：")).collect()
}

fn correction(WeightedCorrection { row, weight, .. }: &WeightedCorrection) -> String {
    let subject = if row.description.contains(&row.subject) { "" } else { &row.subject };
    let head = format!("第{}章 {}（权重{weight:.1}）{subject}", row.chapter, row.kind.name());
    item([head, joined([&row.description, &row.remedy], "→")], "：")
}

fn labelled(label: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!("{label} {value}") }
}

fn item(parts: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    format!("- {}", joined(parts, separator).replace(['\r', '\n'], " "))
}

pub(super) fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let mut text = String::new();
    for part in parts.into_iter().filter(|part| !part.as_ref().is_empty()) {
        if !text.is_empty() {
            text += separator;
        }
        text += part.as_ref();
    }
    text
}
