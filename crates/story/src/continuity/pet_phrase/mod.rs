//! A pet phrase is overused across the book.

mod phrases;

use aho_corasick::AhoCorasick;
use fumai_text::sentence::around;

use phrases::{narration, recurring};

use super::{Context, Slip, SlipRule, Witness};
use crate::cast::Cast;
use crate::prelude::*;
use crate::prose::Prose;

/// A chapter is held against this many earlier ones, spread evenly over the book.
const EARLIER: usize = 40;
/// Uses in one chapter that a reader notices, and the earlier chapters that make it a habit.
const NOTICED: usize = 3;
const HABIT: usize = 4;
/// Of the phrases that crowd a chapter, so many are looked for in earlier ones.
const MOST_TRIED: usize = 8;
/// The book's list is drawn from this many chapters, and counted in all.
const SAMPLE: usize = 150;
const LISTED: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct PetPhrase {
    pub phrase: String,
    pub uses: u32,
    pub chapters: u32,
    /// Its last use.
    pub chapter: ChapterNumber,
    pub quote: String,
}

/// At most one for a chapter: the worst.
pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let runs = narration(prose);
    let length: usize = runs.iter().map(|run| run.chars().count()).sum();
    // A short phrase, or a long chapter, takes more.
    let is_noticed =
        |&(phrase, uses): &(&str, usize)| uses >= (NOTICED + usize::from(phrase.chars().count() < 6)).max(length / 800);
    let mut noticed = recurring(&runs, NOTICED).into_iter().filter(is_noticed).take(MOST_TRIED);
    Vec::from_iter(noticed.find_map(|(phrase, _)| habit(phrase, prose, context)))
}

/// The slip, if enough earlier chapters have the phrase too.
fn habit(phrase: &str, prose: &Prose, context: &Context) -> Option<Slip> {
    let backlist = &context.book.backlist;
    let earlier = backlist.count_before(context.chapter);
    let sampled = earlier.min(EARLIER);
    let sample = (0..sampled).map(|step| earlier - 1 - step * earlier / sampled);
    let places: Vec<_> = sample.filter(|&place| backlist.prose(place).contains(phrase)).collect();
    let chapters = Some(places.len()).filter(|chapters| *chapters >= HABIT.max(sampled.div_ceil(4)))?;
    let uses: Vec<_> = prose.text.match_indices(phrase).map(|(at, _)| at).filter(|&at| prose.is_narrated(at)).collect();
    let count = uses.len();
    let message = phrase!(
        "“{phrase}”本章用了 {count} 次，此前至少还有 {chapters} 章用过，读者会看出来。",
        "“{phrase}” is used {count}× here, and in at least {chapters} earlier chapters. Readers will notice."
    );
    let latest = backlist.prose(places[0]);
    let quote = latest[latest.rfind(phrase).map(|at| around(latest, at..at))?].to_owned();
    let against = Some(Witness { chapter: Some(backlist.number(places[0])), quote });
    let bytes = prose.sentence_at(*uses.first()?);
    Some(Slip { rule: SlipRule::PetPhrase, subject: phrase.to_owned(), message, bytes, against })
}

/// The book's pet phrases, the most used first. `chapters` are in order, with their prose.
pub fn pet_phrases(chapters: &[(ChapterNumber, String)], cast: &Cast) -> Vec<PetPhrase> {
    let sample: Vec<_> = chapters.iter().step_by(chapters.len().div_ceil(SAMPLE).max(1)).collect();
    let runs: Vec<_> = sample.iter().flat_map(|(_, prose)| narration(&Prose::parse(prose, cast))).collect();
    let mut phrases: Vec<&str> = Vec::new();
    for (phrase, _) in recurring(&runs, (sample.len() / 10).max(HABIT + 1)) {
        if phrases.len() < LISTED && !phrases.iter().any(|other| other.contains(phrase) || phrase.contains(other)) {
            phrases.push(phrase);
        }
    }
    let Ok(finder) = AhoCorasick::new(&phrases) else { return Vec::new() };
    let unused = |phrase: &&str| PetPhrase { phrase: (*phrase).to_owned(), ..PetPhrase::default() };
    let mut list: Vec<_> = phrases.iter().map(unused).collect();
    // Backwards, so that the first chapter to have a phrase is its last.
    for (chapter, prose) in chapters.iter().rev() {
        let mut hits: Vec<_> = finder.find_overlapping_iter(prose).collect();
        hits.sort_by_key(aho_corasick::Match::pattern);
        for uses in hits.chunk_by(|a, b| a.pattern() == b.pattern()) {
            let last = uses[uses.len() - 1];
            let listed = &mut list[last.pattern()];
            if listed.chapters == 0 {
                listed.chapter = *chapter;
                listed.quote = prose[around(prose, last.range())].to_owned();
            }
            listed.uses += uses.len() as u32;
            listed.chapters += 1;
        }
    }
    list.retain(|listed| listed.chapters as usize >= NOTICED);
    list.sort_by_key(|listed| std::cmp::Reverse(listed.uses));
    list
}
