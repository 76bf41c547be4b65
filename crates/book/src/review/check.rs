//! Check and summarize, for one chapter or many.

use fumai_story::check::Report;
use fumai_story::reading::Standing;
use fumai_story::replay::Moment;
use fumai_story::summary::Summary;

use super::ObservationView;
use super::in_review::{judge, open_for_review, summary_of};
use super::repayment::{Repayment, rehearse, repayments_in};
use crate::prelude::*;
use crate::review::continuity::{SlipView, slips_in};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Checked {
    #[serde(flatten)]
    pub report: Report,
    /// The reading was made on other prose.
    pub outdated: bool,
    /// Observations whose quotations are not in the chapter.
    pub set_aside: Vec<ObservationView>,
    /// What finalizing repays, once the range's earlier chapters are finalized too.
    pub repayments: Vec<Repayment>,
    /// They change neither the score nor the verdict.
    pub continuity: Vec<SlipView>,
}

impl Book {
    pub fn check(&self, range: ChapterRange) -> Result<Vec<Checked>> {
        check_range(&self.snapshot()?, range)
    }

    pub fn summarize(&self, range: ChapterRange) -> Result<Vec<Summary>> {
        let book = self.snapshot()?;
        let summarize = |entry: &ChapterEntry| Ok(summary_of(&book, &open_for_review(&book, entry.key.number)?));
        book.written(range)?.iter().map(summarize).collect()
    }
}

pub(crate) fn check_range(book: &Snapshot, range: ChapterRange) -> Result<Vec<Checked>> {
    let entries = book.written(range)?;
    let last = entries.last().map(|entry| entry.key.number).unwrap_or_default();
    let mut accounts = book.accounts(last);
    let debts = accounts.debts_at(last);
    let mut checked = Vec::new();
    let mut pages = Vec::new();
    for entry in &entries {
        let in_review = open_for_review(book, entry.key.number)?;
        let owed = debts.iter().map(|debt| debt.balance_at(Moment::before(entry.key.number))).sum();
        rehearse(&mut accounts, &in_review);
        let mut set_aside = Vec::new();
        if in_review.reading.citations().any(|citation| citation.standing == Standing::Unfound) {
            set_aside = in_review.observations(&summary_of(book, &in_review));
            set_aside.retain(|observation| observation.standing == Standing::Unfound);
        }
        checked.push(Checked {
            report: judge(book, &in_review, owed),
            outdated: in_review.outdated.is_some(),
            set_aside,
            repayments: Vec::new(),
            continuity: Vec::new(),
        });
        pages.push(in_review.page);
    }
    let mut repayments = repayments_in(&accounts, last);
    for (own, slips) in checked.iter_mut().zip(slips_in(book, &pages.iter().collect::<Vec<_>>())) {
        own.continuity = slips.open;
        own.repayments = repayments.remove(&own.report.chapter).unwrap_or_default();
    }
    Ok(checked)
}
