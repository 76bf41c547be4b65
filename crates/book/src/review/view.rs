//! All that the window shows of a chapter's check and summary.

use fumai_story::check::{self, Constraint, Report};
use fumai_story::ledger::{self, Contract};
use fumai_story::profile::Profile;
use fumai_story::reading::{Category, Observation, ObservationId, Reader, Reading, Standing};
use fumai_story::summary::{CrossReference, Moved, Summary};
use fumai_text::offset::Span;
use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::in_review::{InReview, ReadingSource, judge, open_for_review, pulses_around, summary_of};
use super::offers::{self, ContractOffer, CorrectionOffer};
use super::repayment::{DebtDue, Repayment, due_among, rehearse, repayments_in};
use crate::manuscript::Page;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Review {
    pub report: Report,
    pub summary: Summary,
    pub read_by: Reader,
    /// Every observation, ops included, with its place in the editor's text.
    pub observations: Vec<ObservationView>,
    pub opening_span: Span,
    pub ending_span: Span,
    pub promise_owed: Option<OwedPromise>,
    pub cuts_away: bool,
    pub note: String,
    pub summary_is_authors: bool,
    pub contracts: Vec<Contract>,
    pub contract_offers: Vec<ContractOffer>,
    /// Contracts whose fault was mended before they took effect.
    pub idle_contracts: Vec<Constraint>,
    /// What finalizing repays, and the debts that it leaves untouched.
    pub repayments: Vec<Repayment>,
    pub debts_unpaid: Vec<DebtDue>,
    pub correction_offers: Vec<CorrectionOffer>,
    /// The summary's cross-references, placed in the text.
    pub mentions: Vec<Mention>,
    /// The values that it is judged by.
    pub profile: Profile,
    /// The chapter has a record.
    pub finalized: bool,
    /// Finalizing now would change nothing.
    pub up_to_date: bool,
    pub has_pending_reading: bool,
    /// The prose has changed since it was read.
    pub outdated: Option<Outdated>,
    /// What has changed in earlier chapters under this one's ops.
    pub moved: Vec<Moved>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ObservationView {
    pub id: ObservationId,
    pub label: Phrase,
    pub quote: String,
    pub span: Option<Span>,
    pub by: Reader,
    pub standing: Standing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Mention {
    pub entity: String,
    /// The name of the storyline that it belongs to.
    pub storyline: String,
    pub quote: String,
    pub span: Option<Span>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct OwedPromise {
    pub chapter: ChapterNumber,
    pub promise: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Outdated {
    /// Every quotation is still there, so the reading can be accepted again.
    pub quotations_hold: bool,
}

impl Book {
    pub fn review(&self, chapter: ChapterNumber) -> Result<Review> {
        let book = self.snapshot()?;
        let in_review = open_for_review(&book, chapter)?;
        let debts = book.debts(chapter.minus(1));
        let owed = ledger::open_total(&debts);
        let report = judge(&book, &in_review, owed);
        let summary = summary_of(&book, &in_review);
        let (earlier, pulse) = pulses_around(&book, &in_review);
        let promise = check::promise_owed(&pulse, &earlier);
        let InReview { page, annotations, reading, .. } = &in_review;
        let places = Places::of(&in_review.page);
        let log = book.corrections(chapter.into());
        let mention = |other: &CrossReference| Mention {
            entity: other.entity.clone(),
            storyline: other.source_name.clone(),
            quote: other.context.clone(),
            span: places.first(&other.context),
        };
        let mut accounts = book.accounts(chapter);
        rehearse(&mut accounts, &in_review);
        let repayments = repayments_in(&accounts, chapter).remove(&chapter).unwrap_or_default();
        let mut debts_unpaid = due_among(&book, &debts, chapter)?;
        debts_unpaid.retain(|DebtDue { debt, .. }| {
            let key = (debt.source_chapter, debt.constraint_type);
            repayments.iter().all(|made| (made.source_chapter, made.constraint_type) != key)
        });
        let mut idle_contracts: Vec<_> = annotations.contracts.iter().map(|own| own.constraint_type).collect();
        idle_contracts.retain(|&constraint| report.finding(constraint).is_none() && !in_review.is_in_force(constraint));
        let hold = |stored: &Reading| Outdated { quotations_hold: stored.quotations_hold(page.prose(), annotations) };
        Ok(Review {
            contract_offers: offers::contracts(&report, &in_review),
            idle_contracts,
            debts_unpaid,
            repayments,
            correction_offers: offers::corrections(&report, &log),
            mentions: summary.cross_references.iter().map(mention).collect(),
            read_by: reading.by,
            observations: in_review.observations(&summary),
            opening_span: page.span(sentence::sentences(page.prose()).next().unwrap_or_default()),
            ending_span: places.last(page.ending()).unwrap_or_default(),
            promise_owed: promise.map(|pulse| OwedPromise { chapter: pulse.chapter, promise: pulse.promise.clone() }),
            cuts_away: annotations.cuts_away,
            note: annotations.note.clone(),
            summary_is_authors: annotations.summary.is_some(),
            contracts: annotations.contracts.clone(),
            profile: in_review.profile.clone(),
            finalized: in_review.record.is_some(),
            up_to_date: in_review.is_recorded(&report),
            has_pending_reading: in_review.source == ReadingSource::Pending,
            outdated: in_review.outdated.as_ref().map(hold),
            moved: reading.moved(&in_review.before),
            report,
            summary,
        })
    }

    /// Where a quotation is in the editor's text, if the chapter still has it.
    pub fn place_of(&self, chapter: ChapterNumber, quote: &str) -> Result<Option<Span>> {
        Ok(Places::of(&Page::read(&self.snapshot()?, chapter)?).first(quote))
    }
}

/// Finds quotations in the editor's text.
pub(crate) struct Places<'a> {
    page: &'a Page,
    finder: QuoteFinder<'a>,
}

impl<'a> Places<'a> {
    pub fn of(page: &'a Page) -> Self {
        Self { page, finder: QuoteFinder::new(page.prose()) }
    }

    pub fn first(&self, quote: &str) -> Option<Span> {
        self.finder.find(quote).map(|bytes| self.page.span(bytes))
    }

    pub fn last(&self, quote: &str) -> Option<Span> {
        self.finder.find_last(quote).map(|bytes| self.page.span(bytes))
    }

    fn view(&self, observation: &impl Observation, label: Phrase) -> ObservationView {
        let id = observation.id();
        let citation = observation.citation();
        let span = if id.category == Category::Hook { self.last(&citation.quote) } else { self.first(&citation.quote) };
        ObservationView { id, label, quote: citation.quote.clone(), span, by: citation.by, standing: citation.standing }
    }
}

impl InReview {
    pub(super) fn observations(&self, summary: &Summary) -> Vec<ObservationView> {
        let reading = &self.reading;
        let places = Places::of(&self.page);
        let hook = reading.hook.iter().map(|hook| {
            let kind = hook.kind.label();
            let strength = hook.strength.label();
            places.view(hook, phrase!("{kind}钩 · {strength}", "Hook: {kind}, {strength}"; kind, strength))
        });
        let payoffs = reading.micropayoffs.iter().map(|payoff| {
            let kind = payoff.kind.label();
            places.view(payoff, phrase!("{kind}兑现", "Payoff: {kind}"; kind))
        });
        let cool_points = reading.cool_points.iter().map(|point| places.view(point, point.kind.label()));
        let issues = reading.issues.iter().map(|issue| places.view(issue, Phrase::verbatim(&issue.description)));
        let facts = reading.facts.iter().map(|fact| {
            let (aspect, text) = (fact.aspect.label(), &fact.text);
            let about = if text.contains(&fact.about) { String::new() } else { format!("{}：", fact.about) };
            places.view(fact, phrase!("{about}{text}（{aspect}）", "{about}{text} ({aspect})"; aspect))
        });
        let ops = summary.ops.iter().chain(&summary.other_ops).map(|op| ObservationView {
            id: op.id.clone(),
            label: op.description.clone(),
            quote: op.quote.clone(),
            span: places.first(&op.quote),
            by: op.by,
            standing: op.standing,
        });
        let expectations = reading.new_expectations.iter().map(|text| ObservationView {
            id: ObservationId::new(Category::Expectation, text, ""),
            label: Phrase::verbatim(text),
            quote: String::new(),
            span: None,
            by: reading.by,
            standing: Standing::Counted,
        });
        hook.chain(payoffs).chain(cool_points).chain(issues).chain(ops).chain(facts).chain(expectations).collect()
    }
}
