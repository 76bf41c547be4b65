//! What verifying has found in each chapter, and how far it has come.

use fumai_story::record::{Claim, Contradiction, Verification, VerifyStage};
use fumai_text::quote::QuoteFinder;

use super::{SlipView, Slips, read_dismissals};
use crate::manuscript::{Page, locate};
use crate::prelude::*;

const MOST_CLAIMS: usize = 30;

/// The whole book's contradictions, as a list to work through.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ContradictionBoard {
    /// How many chapters are verified as they stand, and how many could be.
    pub verified: u32,
    pub total: u32,
    /// The first that is not.
    pub next: Option<ChapterNumber>,
    /// Those that have any, in order.
    pub chapters: Vec<ContradictedChapter>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ContradictedChapter {
    pub chapter: ChapterNumber,
    pub title: String,
    pub slips: Vec<SlipView>,
}

impl Book {
    pub fn contradictions(&self) -> Result<ContradictionBoard> {
        let book = self.snapshot()?;
        let left = unverified(&book, ChapterRange::ALL);
        let total = book.with_prose(ChapterRange::ALL).len().saturating_sub(1) as u32;
        let chapters = contradicted(&book, ChapterRange::ALL);
        Ok(ContradictionBoard { verified: total - left.len() as u32, total, next: left.first().copied(), chapters })
    }
}

/// A file that cannot be read is among the book's problems.
pub(crate) fn contradicted(book: &Snapshot, range: ChapterRange) -> Vec<ContradictedChapter> {
    let dismissals = read_dismissals(book).unwrap_or_default();
    let listed = |entry: &ChapterEntry| {
        let chapter = entry.key.number;
        let standing = Some(standing_contradictions(book, chapter)).filter(|own| !own.is_empty())?;
        let page = Page::read(book, chapter).ok()?;
        let slips = Slips::of(&page, Contradiction::slips(&standing, page.prose()), &dismissals).open;
        (!slips.is_empty()).then(|| ContradictedChapter { chapter, title: entry.title.clone(), slips })
    };
    book.with_prose(range).into_iter().filter_map(listed).collect()
}

pub(crate) fn verification(book: &Snapshot, chapter: ChapterNumber) -> Option<&Verification> {
    book.index().rows(chapter..=chapter).next()
}

/// None if no prose comes before the chapter.
pub(crate) fn verify_stage(book: &Snapshot, chapter: ChapterNumber, prose_hash: &str) -> Option<VerifyStage> {
    book.index().rows::<ChapterEntry>(..chapter).find(|entry| entry.key.extra == 0 && entry.length > 0)?;
    Some(verification(book, chapter).map_or(VerifyStage::Unlisted, |own| own.stage(prose_hash)))
}

pub(crate) fn unverified(book: &Snapshot, range: ChapterRange) -> Vec<ChapterNumber> {
    let stage = |entry: &ChapterEntry| verify_stage(book, entry.key.number, &entry.prose_hash);
    let entries = book.with_prose(range).into_iter();
    entries
        .filter(|entry| stage(entry).is_some_and(|own| own != VerifyStage::Done))
        .map(|entry| entry.key.number)
        .collect()
}

/// Those whose earlier passage is still before the chapter, with the chapter that it is in now.
pub(super) fn standing_contradictions(book: &Snapshot, chapter: ChapterNumber) -> Vec<Contradiction> {
    let found = verification(book, chapter).into_iter().flat_map(|own| &own.contradictions);
    found.filter_map(|found| located(book, chapter, found)).collect()
}

fn located(book: &Snapshot, chapter: ChapterNumber, found: &Contradiction) -> Option<Contradiction> {
    let earlier = locate(book, &found.earlier, found.earlier_chapter, chapter)?;
    Some(Contradiction { earlier: earlier.text, earlier_chapter: earlier.chapter, ..found.clone() })
}

/// Keeps the claims that the page holds, to be judged next. With none of them there, nothing changes, and it is false.
pub(crate) fn file_claims(tx: &mut Transaction, page: &Page, mut claims: Vec<Claim>) -> Result<bool> {
    let finder = QuoteFinder::new(page.prose());
    let had_any = !claims.is_empty();
    claims.retain(|claim| finder.find(&claim.quote).is_some());
    claims.truncate(MOST_CLAIMS);
    let fits = !had_any || !claims.is_empty();
    if fits && verify_stage(tx, page.chapter, &page.prose_hash).is_some() {
        tx.annotate(page.chapter, |annotations| {
            let own = annotations.verification.get_or_insert_default();
            (own.prose_hash, own.claims) = (page.prose_hash.clone(), claims);
        })?;
    }
    Ok(fits)
}

/// Adds those whose two quotations are in the book to what was found before. Returns how many are not, or
/// None if none of them is of this page.
pub(crate) fn file_contradictions(tx: &mut Transaction, page: &Page, found: Vec<Contradiction>) -> Result<Option<u32>> {
    let finder = QuoteFinder::new(page.prose());
    let holding = found.iter().filter(|own| finder.find(&own.quote).is_some());
    if !found.is_empty() && holding.clone().next().is_none() {
        return Ok(None);
    }
    let holding: Vec<_> = holding.filter_map(|own| located(tx, page.chapter, own)).collect();
    let set_aside = (found.len() - holding.len()) as u32;
    let mut kept: Vec<(_, Contradiction)> = Vec::new();
    // The earlier finding of a slip stays, and with it the author's dismissal.
    for own in standing_contradictions(tx, page.chapter).into_iter().chain(holding) {
        let is_new = |at: &std::ops::Range<usize>| {
            !kept.iter().any(|(old, _): &(std::ops::Range<usize>, _)| old.start < at.end && at.start < old.end)
        };
        kept.extend(finder.find(&own.quote).filter(is_new).map(|bytes| (bytes, own)));
    }
    tx.annotate(page.chapter, |annotations| {
        let own = annotations.verification.get_or_insert_default();
        own.contradictions = kept.into_iter().map(|(_, found)| found).collect();
        own.claims.clear();
    })?;
    Ok(Some(set_aside))
}
