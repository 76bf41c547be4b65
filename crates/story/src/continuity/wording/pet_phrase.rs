//! A pet phrase is overused across the book.

use aho_corasick::AhoCorasick;
use fumai_text::sentence::around;
use fumai_text::{ChapterNumber, phrase};
use serde::Serialize;
use specta::Type;

use super::backlist::Backlist;
use super::habit::habit;
use super::phrases::{narration, recurring};
use super::setting::{mark_at, marked};
use crate::cast::Cast;
use crate::continuity::{Slip, SlipRule, Witness};

/// A chapter is held against this many earlier ones, spread evenly over the book.
const EARLIER: usize = 40;
/// Uses in one chapter that a reader notices, and the earlier chapters that make it a habit.
const NOTICED: usize = 3;
const HABIT: usize = 4;
/// The book's list is drawn from this many chapters, and counted in all.
const SAMPLE: usize = 150;
const LISTED: usize = 40;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PetPhrase {
    pub phrase: String,
    pub uses: u32,
    pub chapters: u32,
    /// Its last use.
    pub chapter: ChapterNumber,
    pub quote: String,
}

/// At most one for a chapter: the worst.
pub fn pet_phrase(chapter: ChapterNumber, prose: &str, cast: &Cast, backlist: &Backlist<'_>) -> Option<Slip> {
    let earlier = backlist.count_before(chapter);
    if earlier < HABIT {
        return None;
    }
    let runs = narration(prose, cast);
    let count = earlier.min(EARLIER);
    let sample: Vec<_> = (0..count).map(|step| earlier - 1 - step * earlier / count).collect();
    let (phrase, places) = crowded(&runs, &sample, backlist).or_else(|| habit(&runs, &sample, backlist))?;
    let (here, last) = (told(prose, phrase), *places.first()?);
    let (count, chapters) = (here.len(), places.len());
    let message = phrase!(
        "“{phrase}”本章用了 {count} 次，此前至少还有 {chapters} 章用过，读者会看出来。",
        "“{phrase}” is used {count}× here, and in at least {chapters} earlier chapters. Readers will notice."
    );
    let source = backlist.prose(last);
    let quote = source[source.rfind(phrase).map(|at| around(source, at..at))?].to_owned();
    let against = Some(Witness { chapter: Some(backlist.number(last)), quote });
    Some(Slip {
        rule: SlipRule::PetPhrase,
        subject: phrase.to_owned(),
        message,
        bytes: here.first().map(|&at| around(prose, at..at))?,
        against,
    })
}

/// Where the narration has it.
fn told(prose: &str, phrase: &str) -> Vec<usize> {
    let mut uses: Vec<_> = prose.match_indices(phrase).map(|(at, _)| at).collect();
    if !uses.is_empty() {
        let spans = marked(prose);
        uses.retain(|&at| mark_at(&spans, at).is_none());
    }
    uses
}

/// A phrase that crowds this chapter, with the earlier ones that have it, the latest first.
fn crowded<'a>(runs: &[&'a str], sample: &[usize], backlist: &Backlist<'_>) -> Option<(&'a str, Vec<usize>)> {
    let length: usize = runs.iter().map(|run| run.chars().count()).sum();
    // A short phrase, or a long chapter, takes more.
    let is_noticed =
        |&(phrase, uses): &(&str, usize)| uses >= (NOTICED + usize::from(phrase.chars().count() < 6)).max(length / 800);
    recurring(runs, NOTICED).into_iter().filter(is_noticed).take(8).find_map(|(phrase, _)| {
        let places: Vec<_> = sample.iter().copied().filter(|&place| backlist.prose(place).contains(phrase)).collect();
        (places.len() >= HABIT.max(sample.len().div_ceil(4))).then_some((phrase, places))
    })
}

/// The book's pet phrases, the most used first. `chapters` are in order, with their prose.
pub fn pet_phrases(chapters: &[(ChapterNumber, String)], cast: &Cast) -> Vec<PetPhrase> {
    let sample: Vec<_> = chapters.iter().step_by(chapters.len().div_ceil(SAMPLE).max(1)).collect();
    let runs: Vec<_> = sample.iter().flat_map(|(_, prose)| narration(prose, cast)).collect();
    let mut phrases: Vec<&str> = Vec::new();
    for (phrase, _) in recurring(&runs, (sample.len() / 10).max(HABIT + 1)) {
        if phrases.len() < LISTED && !phrases.iter().any(|other| other.contains(phrase) || phrase.contains(other)) {
            phrases.push(phrase);
        }
    }
    let Ok(finder) = AhoCorasick::new(&phrases) else { return Vec::new() };
    let mut tallies = vec![(0, 0, None); phrases.len()];
    for (place, (_, prose)) in chapters.iter().enumerate() {
        for hit in finder.find_overlapping_iter(prose) {
            let (uses, spread, last) = &mut tallies[hit.pattern()];
            *uses += 1;
            *spread += u32::from(last.replace((place, hit.start())).is_none_or(|(before, _)| before != place));
        }
    }
    let listed = |(phrase, (uses, spread, last)): (&str, (u32, u32, Option<_>))| {
        let (place, at): (usize, usize) = last.filter(|_| spread as usize >= NOTICED)?;
        let (chapter, prose) = &chapters[place];
        let quote = prose[around(prose, at..at)].to_owned();
        Some(PetPhrase { phrase: phrase.to_owned(), uses, chapters: spread, chapter: *chapter, quote })
    };
    let mut list: Vec<_> = phrases.into_iter().zip(tallies).filter_map(listed).collect();
    list.sort_by_key(|own| std::cmp::Reverse(own.uses));
    list
}
