//! "This is my book's style": offered for a finding that keeps coming back, it tunes the profile.

use fumai_story::check::{Constraint, StyleOffer};
use fumai_story::ledger::Amount;

use super::in_review::{ReadingSource, judge, open_for_review, with_case};
use crate::bible::tune;
use crate::prelude::*;

fn offers_of_style(book: &Snapshot, chapter: ChapterNumber) -> Result<Vec<StyleOffer>> {
    let in_review = open_for_review(book, chapter)?;
    // A record keeps the values that it was judged by, so no tuning would lift its findings.
    let is_judged =
        in_review.source == ReadingSource::Record && in_review.record.as_ref().is_some_and(|own| own.outcome.is_some());
    let report = judge(book, &in_review, Amount::ZERO);
    if is_judged || report.provisional || report.soft_suggestions.is_empty() {
        return Ok(Vec::new());
    }
    let records = book.records(..chapter).cloned();
    let (recorded, broken): (Vec<_>, Vec<_>) =
        records.map(|entry| (entry.pulse, entry.outcome.map(|outcome| outcome.broken).unwrap_or_default())).unzip();
    let findings = report.soft_suggestions.iter();
    Ok(with_case(book, &in_review, |case| {
        findings.filter_map(|finding| case.style_offer(finding, &recorded, &broken)).collect()
    }))
}

impl Book {
    /// For each of the chapter's findings that has now been raised three times, the tuning that would lift it.
    pub fn style_offers(&self, chapter: ChapterNumber) -> Result<Vec<StyleOffer>> {
        offers_of_style(&self.snapshot()?, chapter)
    }

    pub fn adopt_style(&self, chapter: ChapterNumber, constraint: Constraint) -> Result<()> {
        let mut tx = self.transaction()?;
        let name = constraint.label();
        let offers = offers_of_style(&tx, chapter)?;
        let Some(offer) = offers.iter().find(|offer| offer.constraint == constraint) else {
            let cause = phrase!("第{chapter}章没有反复出现的“{name}”提醒", "Chapter {chapter} has no recurring finding on {name}"; name);
            let advice =
                phrase!("可以在“设定 › 审稿尺度”里直接调整。", "You can tune the value under Bible › Standards.");
            return Err(Fault::new("no_style_offer", cause).advise(advice));
        };
        tune(&mut tx, &[offer.dial], &offer.profile)?;
        tx.commit(CauseKind::Edit, phrase!("定为本书风格：{name}", "Make it this book's style: {name}"; name))
    }
}
