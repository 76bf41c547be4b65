//! Recall over the book's chapters.

use std::ops::Range;

use fumai_story::recall::{Query, Scored, Search};
use fumai_text::offset::Span;
use fumai_text::quote::QuoteFinder;
use rayon::prelude::*;

use crate::prelude::*;

/// In characters: how much of the likeliest chapters is cut into passages. The rest is only counted.
const CLOSELY_READ: u32 = 450_000;
const MOST_PASSAGES: u32 = 500;

/// A passage of the prose.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Recalled {
    pub chapter: ChapterNumber,
    pub title: String,
    /// On one line.
    pub text: String,
    /// The words of `text` that the query has too.
    pub marks: Vec<Span>,
    /// Comparable only within one answer.
    #[serde(skip)]
    pub score: f32,
    /// How many different words it has in common with the query, besides names.
    #[serde(skip)]
    pub words_shared: usize,
    /// In the chapter's prose.
    #[serde(skip)]
    pub bytes: Range<usize>,
}

impl Book {
    /// The passages that bear most on a question or a sentence, best first, from the chapters before `before`.
    pub fn recall(&self, text: &str, before: Option<ChapterNumber>, limit: u32) -> Result<Vec<Recalled>> {
        require_words(text)?;
        Ok(recall(&self.snapshot()?, text, before, limit.min(MOST_PASSAGES) as usize))
    }
}

pub(crate) fn require_words(text: &str) -> Result<()> {
    let empty = || Fault::new("recall_empty", phrase!("请输入一个问题或一句话", "Give a question or a sentence"));
    if text.contains(char::is_alphanumeric) { Ok(()) } else { Err(empty()) }
}

pub(crate) fn recall(book: &Snapshot, text: &str, before: Option<ChapterNumber>, limit: usize) -> Vec<Recalled> {
    recall_each(book, &[text], before, limit).pop().unwrap_or_default()
}

/// An answer for each text, from one reading of the book. A chapter that cannot be read is among the book's problems.
pub(crate) fn recall_each(
    book: &Snapshot,
    texts: &[&str],
    before: Option<ChapterNumber>,
    limit: usize,
) -> Vec<Vec<Recalled>> {
    let cast = book.cast();
    let queries: Vec<_> = texts.iter().map(|text| Query::new(text, &cast)).collect();
    let entries = before.map_or_else(|| book.with_prose(ChapterRange::ALL), |chapter| book.prose_before(chapter));
    let tally_all = |entry: &&ChapterEntry| {
        let file = book.text(&entry.path).unwrap_or_default();
        queries.iter().map(|query| query.tally(&file)).collect::<Vec<_>>().into_iter()
    };
    let mut tallies: Vec<_> = entries.par_iter().map(tally_all).collect();
    let answer = |query| {
        let search = Search::new(query, tallies.iter_mut().filter_map(Iterator::next).collect());
        best_passages(book, &entries, &search, limit)
    };
    queries.iter().map(answer).collect()
}

/// Where the chapters before `before` hold a quotation: in `likely` if that one does, or else in the first that does.
pub(crate) fn locate(book: &Snapshot, quote: &str, likely: ChapterNumber, before: ChapterNumber) -> Option<Recalled> {
    let longest_run = quote.split(|c: char| !c.is_alphanumeric()).max_by_key(|run| run.len())?;
    let within = |entry: &ChapterEntry, must_hold: &str| {
        let file = book.text(&entry.path).ok().filter(|file| file.contains(must_hold))?;
        let prose = ChapterText::parse(&file).prose();
        Some(Recalled::of(entry, prose, QuoteFinder::new(prose).find(quote)?))
    };
    let there = book.index().chapter(likely.into()).filter(|_| likely < before).and_then(|entry| within(entry, ""));
    there.or_else(|| book.prose_before(before).par_iter().find_map_first(|entry| within(entry, longest_run)))
}

fn best_passages(book: &Snapshot, entries: &[&ChapterEntry], search: &Search, limit: usize) -> Vec<Recalled> {
    let mut room = CLOSELY_READ;
    let mut shortlist = search.shortlist(entries.len());
    shortlist.retain(|&place| {
        let fits = room > 0;
        room = room.saturating_sub(entries[place].length);
        fits
    });
    let read = |&place: &usize| {
        let prose = ChapterText::parse(&book.text(&entries[place].path).unwrap_or_default()).prose().to_owned();
        (entries[place], search.passages(place, &prose), prose)
    };
    let chapters: Vec<_> = shortlist.par_iter().map(read).collect();
    let mut found: Vec<_> = chapters
        .iter()
        .flat_map(|(entry, passages, prose)| passages.iter().map(move |own| (own, *entry, prose)))
        .collect();
    found.sort_unstable_by(|a, b| {
        b.0.score.total_cmp(&a.0.score).then_with(|| (a.1.key, a.0.bytes.start).cmp(&(b.1.key, b.0.bytes.start)))
    });
    let mut listed = HashSet::new();
    let distinct = found.into_iter().filter(|(passage, _, prose)| listed.insert(&prose[passage.bytes.clone()]));
    let recalled = |(Scored { bytes, score }, entry, prose): (&Scored, &ChapterEntry, &String)| {
        let passage = Recalled::of(entry, prose, bytes.clone());
        let marks = search.marks(&passage.text).into_iter().map(|mark| Span::of(&passage.text, mark)).collect();
        Recalled { marks, score: *score, words_shared: search.words_shared(&passage.text), ..passage }
    };
    distinct.take(limit).map(recalled).collect()
}

impl Recalled {
    pub(crate) fn of(entry: &ChapterEntry, prose: &str, bytes: Range<usize>) -> Self {
        let text = prose[bytes.clone()].split(['\n', '\r']).map(str::trim).collect::<String>().replace("**", "");
        Self {
            chapter: entry.key.number,
            title: entry.title.clone(),
            text,
            marks: Vec::new(),
            score: 0.0,
            words_shared: 0,
            bytes,
        }
    }
}

/// As many of the best as hold `characters`, in reading order, with those that follow each other joined into one.
pub(crate) fn in_reading_order(mut passages: Vec<Recalled>, mut characters: usize) -> Vec<Recalled> {
    passages.retain(|passage| {
        characters = characters.saturating_sub(passage.text.chars().count());
        characters > 0
    });
    passages.sort_by_key(|passage| (passage.chapter, passage.bytes.start));
    passages.dedup_by(|next, kept| {
        // Between two passages stand at most a blank line and an indent.
        let follows = next.chapter == kept.chapter && next.bytes.start <= kept.bytes.end + "\r\n\r\n　　".len();
        if follows {
            let shift = kept.text.encode_utf16().count() as u32;
            kept.marks.extend(next.marks.iter().map(|mark| Span { from: mark.from + shift, to: mark.to + shift }));
            kept.text += &next.text;
            kept.bytes.end = next.bytes.end;
            kept.score = kept.score.max(next.score);
        }
        follows
    });
    passages
}
