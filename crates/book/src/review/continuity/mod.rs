//! The continuity rules, run on a book.

mod dismiss;
mod sources;
mod verification;

use fumai_story::continuity::{Dismissal, Slip, SlipRule, Witness, shortlist};
use fumai_story::record::VerifyStage;
use fumai_text::offset::Span;

pub(crate) use dismiss::*;
use sources::all_slips;
pub use verification::*;

use crate::manuscript::Page;
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Slips {
    /// Contradictions, then the rest, each in the order of the text.
    pub open: Vec<SlipView>,
    pub dismissed: Vec<DismissedSlip>,
    /// None if there is nothing before the chapter to verify it against.
    pub verified: Option<VerifyStage>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct SlipView {
    pub rule: SlipRule,
    pub label: Phrase,
    pub subject: String,
    pub message: Phrase,
    pub quote: String,
    pub span: Span,
    pub against: Option<Witness>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DismissedSlip {
    pub slip: SlipView,
    pub by: Dismissal,
}

impl Book {
    pub fn slips(&self, chapter: ChapterNumber) -> Result<Slips> {
        let book = self.snapshot()?;
        let page = Page::read(&book, chapter)?;
        Ok(slips_in(&book, &[&page]).pop().unwrap_or_default())
    }
}

/// For each of the pages, which are in reading order.
pub(crate) fn slips_in(book: &Snapshot, pages: &[&Page]) -> Vec<Slips> {
    let found = all_slips(book, pages);
    // A list that does not parse is among the book's problems, and must not stop the check.
    let dismissals = read_dismissals(book).unwrap_or_default();
    let slips = |(page, slips): (&&Page, _)| Slips {
        verified: verify_stage(book, page.chapter, &page.prose_hash),
        ..Slips::of(page, slips, &dismissals)
    };
    pages.iter().zip(found).map(slips).collect()
}

impl Slips {
    fn of(page: &Page, found: Vec<Slip>, dismissals: &[Dismissal]) -> Self {
        let mut standing = Vec::new();
        let mut dismissed: Vec<DismissedSlip> = Vec::new();
        for slip in found {
            match dismissals.iter().find(|dismissal| dismissal.covers(&slip, &page.prose()[slip.bytes.clone()])) {
                None => standing.push(slip),
                Some(by) if dismissed.iter().any(|listed| listed.by == *by) => {}
                Some(by) => dismissed.push(DismissedSlip { slip: SlipView::of(page, slip), by: by.clone() }),
            }
        }
        let mut open: Vec<_> = shortlist(standing).into_iter().map(|slip| SlipView::of(page, slip)).collect();
        open.sort_by_key(|slip| (slip.rule != SlipRule::Contradiction, slip.span.from, slip.rule));
        dismissed.sort_by_key(|DismissedSlip { slip, .. }| (slip.span.from, slip.rule));
        Self { open, dismissed, verified: None }
    }
}

impl SlipView {
    fn of(page: &Page, Slip { rule, subject, message, bytes, against }: Slip) -> Self {
        let quote = page.prose()[bytes.clone()].to_owned();
        Self { rule, label: rule.label(), subject, message, quote, span: page.span(bytes), against }
    }
}
