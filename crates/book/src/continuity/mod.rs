//! The continuity rules, run on a book.

mod dismiss;
mod facts;
mod wording;

use fumai_story::continuity::{Dismissal, Slip, SlipRule, Witness};
use fumai_text::offset::Span;
use fumai_text::{ChapterNumber, Phrase, Result};
use serde::Serialize;
use specta::Type;

use crate::Book;
use crate::desk::Desk;
use crate::review::Page;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Slips {
    /// In the order of the text.
    pub open: Vec<SlipView>,
    pub dismissed: Vec<DismissedSlip>,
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
    pub async fn slips(&self, chapter: ChapterNumber) -> Result<Slips> {
        let mut desk = self.look().await?;
        let page = desk.page_of(chapter).await?;
        Ok(desk.slips(&[&page]).await?.pop().unwrap_or_default())
    }
}

impl Desk {
    /// For each of the pages, which are in reading order.
    pub(crate) async fn slips(&mut self, pages: &[&Page]) -> Result<Vec<Slips>> {
        let (of_fact, of_wording) = (self.slips_of_fact(pages).await?, self.slips_of_wording(pages).await?);
        let found = of_fact.into_iter().zip(of_wording).map(|both| <[_; 2]>::from(both).concat());
        // A list that does not parse is among the book's problems, and must not stop the check.
        let dismissals = self.dismissals().unwrap_or_default();
        Ok(pages.iter().zip(found).map(|(page, slips)| Slips::of(page, slips, &dismissals)).collect())
    }
}

impl Slips {
    fn of(page: &Page, mut found: Vec<Slip>, dismissals: &[Dismissal]) -> Self {
        found.sort_by_key(|slip| (slip.bytes.start, slip.rule));
        let mut slips = Self::default();
        for slip in found {
            let quote = page.prose()[slip.bytes.clone()].to_owned();
            let dismissal = dismissals.iter().find(|dismissal| dismissal.covers(&slip, &quote));
            let Slip { rule, subject, message, bytes, against } = slip;
            let slip = SlipView { rule, label: rule.label(), subject, message, quote, span: page.span(bytes), against };
            match dismissal {
                Some(by) => slips.dismissed.push(DismissedSlip { slip, by: by.clone() }),
                None => slips.open.push(slip),
            }
        }
        slips
    }
}
