//! Finds a book's people in its text, with no dictionary: a name opens clauses, speaks, is spoken to, and keeps varied
//! company on both sides.

mod evidence;
mod judge;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::{WORDS, addressed, split};
use crate::prelude::*;

const MOST_NAMES: usize = 100;
/// On each side of a name, in characters.
const QUOTE_REACH: usize = 18;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ProposedName {
    pub name: String,
    /// Not counting those inside a longer name.
    pub mentions: u32,
    pub chapters: u32,
    pub first_chapter: ChapterNumber,
    /// The words around its first appearance.
    pub quote: String,
    /// The full name that this is probably short for.
    pub same_as: Option<String>,
}

/// The most present first: often named, and in many chapters.
pub fn discover(chapters: &[(ChapterNumber, String)]) -> Vec<ProposedName> {
    let all = evidence::gather(&chapters.iter().map(|(_, story)| story.as_str()).collect::<Vec<_>>());
    let mut found: Vec<_> = all.iter().filter(|(word, _)| judge::is_name(word, &all)).collect();
    found.sort_by_key(|(word, evidence)| (Reverse(evidence.count), **word));
    found.truncate(MOST_NAMES * 2);
    let mut names = Vec::new();
    for &(word, evidence) in &found {
        let longer = found.iter().filter(|(other, _)| *other != word && other.contains(word));
        let mentions = evidence.count.saturating_sub(longer.map(|(_, evidence)| evidence.count).sum());
        let (place, at) = evidence.first;
        if mentions * 10 > evidence.count {
            let name = (*word).to_owned();
            let (first_chapter, ref story) = chapters[place];
            let quote = quote(story, at);
            names.push(ProposedName {
                name,
                mentions,
                chapters: evidence.chapters,
                first_chapter,
                quote,
                same_as: None,
            });
        }
    }
    names.sort_by_key(|name| Reverse(u64::from(name.mentions).pow(2) * u64::from(name.chapters)));
    names.truncate(MOST_NAMES);
    let owners: Vec<_> = names.iter().map(|name| full_name(name, &names)).collect();
    names.into_iter().zip(owners).map(|(name, same_as)| ProposedName { same_as, ..name }).collect()
}

/// The one full name that 三更, 阿萤, 老何 or 何师兄 can stand for.
fn full_name(ProposedName { name: short, mentions, .. }: &ProposedName, names: &[ProposedName]) -> Option<String> {
    let called_by = addressed(short);
    let pet = short.strip_prefix(|c| WORDS.prefixes.has_char(c)).or_else(|| short.strip_suffix('儿'));
    let fits = |full: &&ProposedName| {
        let parts = split(&full.name).filter(|_| full.name != *short && addressed(&full.name).is_none());
        parts.is_some_and(|(surname, given)| {
            // 周母 and 周父 are somebody else.
            let is_kin =
                short.ends_with(['母', '父', '妈', '嫂']) || short.ends_with("夫人") || short.ends_with("太太");
            given == short
                || (called_by == Some(surname) && !is_kin && full.mentions > mentions / 2)
                || pet.is_some_and(|pet| given.ends_with(pet))
        })
    };
    let mut fitting = names.iter().filter(fits);
    let only = fitting.next().filter(|_| fitting.next().is_none());
    // A far rarer full name is more likely a namesake's.
    only.filter(|full| full.mentions.saturating_mul(30) > *mentions).map(|full| full.name.clone())
}

fn quote(chapter: &str, at: usize) -> String {
    let before = chapter[..at].char_indices().rev().take(QUOTE_REACH).take_while(|(_, c)| !"\n。！？”".contains(*c));
    let start = before.last().map_or(at, |(start, _)| start);
    chapter[start..].chars().take(QUOTE_REACH * 2).take_while(|c| *c != '\n').collect()
}
