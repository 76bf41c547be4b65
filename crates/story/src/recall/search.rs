//! Scoring chapters, passages and short texts against a query.

use fumai_text::sentence;

use super::{Query, Tally};
use crate::prelude::*;

/// A passage ends with the first sentence that brings it to this many characters.
const SHORTEST_PASSAGE: usize = 40;
const LONGEST_PASSAGE: usize = 160;
const USUAL_PASSAGE: f32 = 55.0;
/// How much a long passage is marked down for holding more by chance.
const LENGTH_BIAS: f32 = 0.3;
/// A term also counts for the passages near it, divided by their distance: 他 often stands for the name just before.
const REACH: usize = 6;
const NEARBY: f32 = 0.5;
const PERSON_NEARBY: f32 = 0.8;
/// The part of its chapter's score that a passage gets.
const CHAPTER_SHARE: f32 = 0.9;
/// A thing is described when it first comes up, so its first three passages count for more.
const FIRST_USES: [f32; 3] = [0.3, 0.15, 0.09];
const INTRODUCTION: f32 = 0.4;
/// A word that two chapters in three have is filler, unless they are no more than this.
const FEW_CHAPTERS: u32 = 12;

/// A query, weighed against the chapters that it is to search.
pub struct Search<'a> {
    query: &'a Query,
    tallies: Vec<Tally>,
    /// What each term is worth in a passage, and in a chapter as a whole.
    in_passage: Vec<f32>,
    in_chapter: Vec<f32>,
    /// Whether each term is worth pointing out.
    is_telling: Vec<bool>,
    /// For each term, the first chapters that hold it, and how often it has been used before each.
    first_uses: Vec<Vec<(usize, u32)>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scored {
    pub bytes: Range<usize>,
    pub score: f32,
}

fn rarity(holding: f32, all: f32) -> f32 {
    (1.0 + (all - holding + 0.5).max(0.0) / (holding + 0.5)).ln()
}

fn length_factor(characters: usize, usual: f32) -> f32 {
    1.0 / (1.0 - LENGTH_BIAS + LENGTH_BIAS * characters as f32 / usual).sqrt()
}

impl<'a> Search<'a> {
    /// `tallies` has one for each chapter, in reading order. A chapter is known by its place there.
    pub fn new(query: &'a Query, tallies: Vec<Tally>) -> Self {
        let terms = query.weights().len();
        let mut uses = vec![0; terms];
        let mut holding = vec![0u32; terms];
        let mut first_uses = vec![Vec::new(); terms];
        for (chapter, tally) in tallies.iter().enumerate() {
            for (term, &count) in tally.counts.iter().enumerate() {
                if (uses[term] as usize) < FIRST_USES.len() && count > 0 {
                    first_uses[term].push((chapter, uses[term]));
                }
                uses[term] += count;
                holding[term] += u32::from(count > 0);
            }
        }
        let passages = tallies.iter().map(|tally| tally.length as f32).sum::<f32>() / USUAL_PASSAGE + 1.0;
        let mut in_passage = Vec::new();
        let mut in_chapter = Vec::new();
        for (term, weight) in query.weights().iter().enumerate() {
            // Some uses share a passage.
            let rare = rarity(passages * (1.0 - (-(uses[term] as f32) / passages).exp()), passages);
            in_passage.push(weight * rare.powf(1.2));
            in_chapter.push(weight * rare.powf(0.2) * rarity(holding[term] as f32, tallies.len() as f32));
        }
        let is_filler = |term: usize| holding[term] > FEW_CHAPTERS.max(tallies.len() as u32 * 2 / 3);
        let is_word = |term| !query.is_single(term) && query.weights()[term] > 0.3 && !is_filler(term);
        let is_telling = (0..terms).map(|term| query.is_person(term) || is_word(term)).collect();
        Self { query, tallies, in_passage, in_chapter, is_telling, first_uses }
    }

    fn chapter_score(&self, chapter: usize) -> f32 {
        let terms = self.tallies[chapter].counts.iter().zip(&self.in_chapter);
        terms.map(|(&count, worth)| worth * count as f32 / (count as f32 + 1.5)).sum()
    }

    /// The chapters that are worth cutting into passages.
    pub fn shortlist(&self, most: usize) -> Vec<usize> {
        best((0..self.tallies.len()).map(|chapter| self.chapter_score(chapter)), most)
    }

    /// The passages of a chapter's prose that hold any term, in order.
    pub fn passages(&self, chapter: usize, prose: &str) -> Vec<Scored> {
        let passages = cut(prose);
        let mut held: Vec<Vec<usize>> = vec![Vec::new(); self.in_passage.len()];
        let mut holds_any = vec![false; passages.len()];
        let mut place = 0;
        for found in self.query.occurrences(prose) {
            while place + 1 < passages.len() && found.bytes.end > passages[place].0.end {
                place += 1;
            }
            holds_any[place] = true;
            if held[found.term].last() != Some(&place) {
                held[found.term].push(place);
            }
        }
        let mut scores = vec![0.0; passages.len()];
        let mut credits = vec![0.0; passages.len()];
        for (term, places) in held.iter().enumerate().filter(|(_, places)| !places.is_empty()) {
            self.credit(term, chapter, places, &mut credits);
            scores.iter_mut().zip(&credits).for_each(|(score, credit)| *score += credit * self.in_passage[term]);
        }
        let of_chapter = CHAPTER_SHARE * self.chapter_score(chapter);
        let scored = passages.into_iter().zip(scores).zip(holds_any).filter(|(_, holds_any)| *holds_any);
        let score = |own: f32, length| own * length_factor(length, USUAL_PASSAGE) + of_chapter;
        scored.map(|(((bytes, length), own), _)| Scored { bytes, score: score(own, length) }).collect()
    }

    /// Fills in how much of a term's worth each passage gets, given the `places` that hold it.
    fn credit(&self, term: usize, chapter: usize, places: &[usize], credits: &mut [f32]) {
        credits.fill(0.0);
        let is_person = self.query.is_person(term);
        let nearby = if is_person { PERSON_NEARBY } else { NEARBY };
        let used_before = self.first_uses[term].iter().find(|(own, _)| *own == chapter).map(|first| first.1 as usize);
        for (nth, &place) in places.iter().enumerate() {
            let boost = 1.0 + used_before.and_then(|before| FIRST_USES.get(before + nth)).unwrap_or(&0.0);
            let around = credits.iter_mut().enumerate().take(place + REACH + 1).skip(place.saturating_sub(REACH));
            for (other, credit) in around {
                let share = if other == place { 1.0 } else { nearby / other.abs_diff(place) as f32 };
                *credit = credit.max(share * boost);
            }
        }
        if is_person && used_before == Some(0) {
            for (other, credit) in credits.iter_mut().enumerate() {
                *credit += INTRODUCTION / (1.0 + other.abs_diff(places[0]) as f32 / 4.0);
            }
        }
    }

    /// How many different words a passage has in common with the query, besides names.
    pub fn words_shared(&self, passage: &str) -> usize {
        let marks = self.marks_where(passage, |term| !self.query.is_person(term));
        marks.into_iter().map(|mark| &passage[mark]).collect::<HashSet<_>>().len()
    }

    /// Where a passage holds a name or a telling pair of the query. In order, and apart.
    pub fn marks(&self, passage: &str) -> Vec<Range<usize>> {
        self.marks_where(passage, |_| true)
    }

    fn marks_where(&self, passage: &str, counts: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let found = self.query.occurrences(passage).into_iter();
        let mut marks: Vec<_> =
            found.filter(|own| self.is_telling[own.term] && counts(own.term)).map(|own| own.bytes).collect();
        marks.sort_by_key(|mark| mark.start);
        marks.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            kept.end = if joins { kept.end.max(next.end) } else { kept.end };
            joins
        });
        marks
    }
}

impl Query {
    /// The places of the short texts, such as facts or summaries, that bear most on it, best first. A text must share
    /// more than one character with it, and score at least `least` of the best one's score.
    pub fn best_of<'t>(&self, texts: impl IntoIterator<Item = &'t str>, most: usize, least: f32) -> Vec<usize> {
        let mut holding = vec![0.0; self.weights().len()];
        let mut held = Vec::new();
        for text in texts {
            let mut terms: Vec<_> = self.occurrences(text).iter().map(|found| found.term).collect();
            terms.sort_unstable();
            terms.dedup();
            terms.iter().for_each(|&term| holding[term] += 1.0);
            held.push((terms, text.chars().count()));
        }
        let usual = held.iter().map(|(_, length)| *length as f32).sum::<f32>() / held.len() as f32;
        // A few imagined texts that hold nothing keep a term from counting as common in a very short list.
        let all = held.len() as f32 + 10.0;
        let worth: Vec<_> = self.weights().iter().zip(holding).map(|(weight, own)| weight * rarity(own, all)).collect();
        let score = |(terms, length): &(Vec<usize>, usize)| {
            let sum: f32 = terms.iter().map(|&term| worth[term]).sum();
            if terms.iter().all(|&term| self.is_single(term)) { 0.0 } else { sum * length_factor(*length, usual) }
        };
        let scores: Vec<_> = held.iter().map(score).collect();
        let mut places = best(scores.iter().copied(), most);
        let floor = places.first().map_or(0.0, |&first| scores[first] * least);
        places.retain(|&place| scores[place] >= floor);
        places
    }
}

/// The places of the highest scores above zero, best first.
fn best(scores: impl Iterator<Item = f32>, most: usize) -> Vec<usize> {
    let mut ranked: Vec<_> = scores.enumerate().filter(|(_, score)| *score > 0.0).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.into_iter().take(most).map(|(place, _)| place).collect()
}

/// The prose in passages, each with its length in characters.
fn cut(prose: &str) -> Vec<(Range<usize>, usize)> {
    let mut passages: Vec<(Range<usize>, usize)> = Vec::new();
    for piece in sentence::sentences(prose).flat_map(|whole| pieces(prose, whole)) {
        let length = prose[piece.clone()].chars().count();
        match passages.last_mut().filter(|(_, so_far)| *so_far < SHORTEST_PASSAGE) {
            Some((bytes, so_far)) => (bytes.end, *so_far) = (piece.end, *so_far + length),
            None => passages.push((piece, length)),
        }
    }
    passages
}

/// A sentence that runs on, as in prose with no full stops, is cut at its commas, or else anywhere.
fn pieces(prose: &str, mut rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let text = &prose[rest.clone()];
        let head = if text.len() <= LONGEST_PASSAGE * 3 { text } else { sentence::first_chars(text, LONGEST_PASSAGE) };
        let comma = head.rmatch_indices(['，', '；', ',']).next().map(|(at, mark)| at + mark.len());
        let length = comma.filter(|_| head.len() < text.len()).unwrap_or(head.len());
        let piece = rest.start..rest.start + length;
        rest.start = piece.end;
        (length > 0).then_some(piece)
    })
}
