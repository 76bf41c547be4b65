//! Check and summarize, for one chapter or many.

use fumai_story::check::Report;
use fumai_story::reading::Standing;
use fumai_story::replay::Moment;
use fumai_story::summary::Summary;
use fumai_text::{ChapterRange, Phrase, Result, phrase};
use serde::Serialize;

use super::ObservationView;
use super::error::ReviewError;
use super::repayment::{Rehearsal, Repayment};
use crate::drafting::refuse_prompt;
use crate::index::ChapterEntry;
use crate::store::{Cause, CauseKind};
use crate::{Book, SlipView};

#[derive(Debug, Clone, Copy, Default)]
pub struct CheckOptions<'a> {
    /// A model's reply or, for several chapters, one reading for each. They become the pending readings.
    pub readings: Option<&'a str>,
    /// Marks the chapters as transitions, for good.
    pub transition: bool,
}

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
    pub async fn check(&self, range: ChapterRange, options: CheckOptions<'_>) -> Result<Vec<Checked>> {
        let changes = options.readings.is_some() || options.transition;
        let mut desk = if changes { self.edit().await? } else { self.look().await? };
        let entries = desk.written(range).await?;
        let readings = match options.readings {
            None => Vec::new(),
            Some(reply) if range.first() == range.last() => {
                refuse_prompt(reply, desk.reading_prompt(range.first()).await.ok().as_ref())?;
                vec![fumai_model::reply::reading(reply)?]
            }
            Some(replies) => fumai_model::reply::readings(replies)?,
        };
        if options.readings.is_some() && readings.len() != entries.len() {
            return Err(ReviewError::ReadingCount { readings: readings.len(), chapters: entries.len() }.into());
        }
        let last = span_of(&entries).last();
        let mut rehearsal = Rehearsal(desk.accounts(last).await?);
        let debts = rehearsal.0.debts_at(last);
        let (mut readings, mut checked, mut pages) = (readings.into_iter(), Vec::new(), Vec::new());
        for entry in &entries {
            let page = desk.page(entry)?;
            if options.transition {
                desk.annotate(page.chapter, |annotations| annotations.transition = true)?;
            }
            if let Some(reading) = readings.next() {
                desk.file_reading(&page, reading).await?;
            }
            let owed = debts.iter().map(|debt| debt.balance_at(Moment::before(page.chapter))).sum();
            let sheet = desk.lay_out(page).await?;
            rehearsal.finalize(&sheet);
            let mut set_aside = Vec::new();
            if sheet.reading.citations().any(|citation| citation.standing == Standing::Unfound) {
                set_aside = sheet.observations(&desk.summary(&sheet).await?);
                set_aside.retain(|observation| observation.standing == Standing::Unfound);
            }
            checked.push(Checked {
                report: desk.judge(&sheet, owed).await?,
                outdated: sheet.outdated.is_some(),
                set_aside,
                repayments: Vec::new(),
                continuity: Vec::new(),
            });
            pages.push(sheet.page);
        }
        let mut repayments = rehearsal.repayments(last);
        for (own, slips) in checked.iter_mut().zip(desk.slips(&pages.iter().collect::<Vec<_>>()).await?) {
            own.continuity = slips.open;
            own.repayments = repayments.remove(&own.report.chapter).unwrap_or_default();
        }
        let chapters = label(span_of(&entries));
        desk.commit(Cause::new(CauseKind::Reading, phrase!("审读{chapters}", "Read {chapters}"; chapters))).await?;
        Ok(checked)
    }

    pub async fn summarize(&self, range: ChapterRange) -> Result<Vec<Summary>> {
        let (mut desk, mut summaries) = (self.look().await?, Vec::new());
        for entry in desk.written(range).await? {
            let page = desk.page(&entry)?;
            let sheet = desk.lay_out(page).await?;
            summaries.push(desk.summary(&sheet).await?);
        }
        Ok(summaries)
    }
}

fn span_of(entries: &[ChapterEntry]) -> ChapterRange {
    let number = |entry: Option<&ChapterEntry>| entry.map(|entry| entry.key.number).unwrap_or_default();
    ChapterRange(number(entries.first()), number(entries.last()))
}

pub(super) fn label(ChapterRange(first, last): ChapterRange) -> Phrase {
    if first == last {
        phrase!("第{first}章", "chapter {first}")
    } else {
        phrase!("第{first}–{last}章", "chapters {first}–{last}")
    }
}
