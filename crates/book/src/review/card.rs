//! The review card: guesses offered as choices, which the author confirms in a few clicks.

use fumai_story::documents::threads::ThreadStatus;
use fumai_story::prep::{Brief, BriefThread, IndexedText, ThreadClass};
use fumai_story::pull::Tagged;
use fumai_story::reading::{
    Citation, CoolPointKind, HookKind, Observation, ObservationId, Opening, Payoff, PayoffKind, Reader, Reading,
    Standing, counted,
};
use fumai_story::review::{CardAnswers, HookChoice};
use fumai_story::summary::{self, Known};
use fumai_text::offset::Span;

use super::in_review::{InReview, file_reading, guess_reading, open_for_review, state_before};
use super::prep::brief_for;
use super::thread_marks::{ThreadMarks, check_thread_marks, retract_thread_marks};
use super::view::Places;
use crate::prelude::*;

/// Of the threads that the brief left out and the prose seems to touch.
const MOST_UNPLANNED_THREADS: usize = 6;

/// What already counts comes ticked; guesses do not.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ReviewCard {
    pub ending: String,
    pub ending_span: Option<Span>,
    /// Likeliest first.
    pub hook_order: Vec<HookKind>,
    pub hook: Option<HookChoice>,
    /// If not, and there is no `hook`, the ending is known to have none.
    pub hook_is_guess: bool,
    pub opening: Option<Opening>,
    pub opening_is_guess: bool,
    pub payoffs: Vec<Candidate<PayoffKind>>,
    pub cool_points: Vec<Candidate<CoolPointKind>>,
    /// Those that the chapter touches, then the rest of the brief's.
    pub threads: Vec<CardThread>,
    pub changes: Vec<CardChange>,
    pub note: String,
    pub transition: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Candidate<Kind> {
    pub kind: Kind,
    pub quote: String,
    pub span: Option<Span>,
    pub ticked: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct CardThread {
    pub id: String,
    pub content: String,
    pub class: Option<ThreadClass>,
    /// What the chapter does to it.
    pub status: Option<ThreadStatus>,
    pub quote: String,
    pub span: Option<Span>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CardChange {
    pub id: ObservationId,
    pub description: Phrase,
    pub quote: String,
    pub span: Option<Span>,
}

impl Book {
    pub fn review_card(&self, chapter: ChapterNumber) -> Result<ReviewCard> {
        let book = self.snapshot()?;
        let in_review = open_for_review(&book, chapter)?;
        let guess = guess_reading(&book, in_review.page.prose());
        let places = Places::of(&in_review.page);
        let own = &in_review.reading;
        let (threads, changes) = card_ops(&book, &in_review, &places);
        let hook = own.counted_hook().or(guess.reading.hook.as_ref());
        let quote = hook.map(|hook| &hook.citation.quote);
        let ending = quote.filter(|quote| !quote.is_empty()).unwrap_or(&guess.ending);
        let stated_opening = in_review.annotations.marks.opening.or(own.opening.filter(|_| own.by != Reader::BuiltIn));
        let tag = Tagged::of(chapter, &in_review.annotations, in_review.page.prose());
        let model_found_none = own.by == Reader::Model && own.hook.is_none() && in_review.outdated.is_none();
        let is_hookless = model_found_none || tag.is_some_and(|tag| tag.holds && tag.hook.is_none());
        let hook = hook.filter(|_| !is_hookless);
        let payoffs = offered_payoffs(&own.micropayoffs, &guess.reading.micropayoffs);
        Ok(ReviewCard {
            ending_span: places.last(ending),
            ending: ending.clone(),
            hook_order: guess.hook_order.clone(),
            hook_is_guess: !is_hookless && hook.is_none_or(|hook| !hook.citation.counts()),
            hook: hook.map(|hook| HookChoice {
                kind: hook.kind,
                strength: hook.strength,
                quote: ending.clone(),
                promise: hook.promise.clone(),
            }),
            opening: stated_opening.or(guess.reading.opening),
            opening_is_guess: stated_opening.is_none(),
            payoffs: Candidate::all(payoffs.iter(), |payoff| payoff.kind, &places),
            cool_points: Candidate::all(counted(&own.cool_points), |point| point.kind, &places),
            threads,
            changes,
            note: in_review.annotations.note.clone(),
            transition: in_review.annotations.transition,
        })
    }

    /// Makes the answers the author's reading of the chapter.
    pub fn confirm_card(&self, chapter: ChapterNumber, answers: CardAnswers) -> Result<()> {
        let mut tx = self.transaction()?;
        let in_review = open_for_review(&tx, chapter)?;
        let guess = guess_reading(&tx, in_review.page.prose());
        let offered: Vec<_> = counted(&in_review.reading.ops).cloned().collect();
        let already_counted = ThreadMarks::among(counted(&in_review.reading.ops));
        // A summary by a model or another tool stays, while it is of this prose.
        let is_worth_keeping = in_review.outdated.is_none() && in_review.reading.by != Reader::BuiltIn;
        let mut base = if is_worth_keeping { in_review.reading } else { guess.reading };
        base.carry_forward.retain(|point| *point != in_review.annotations.note);
        let reading =
            tx.annotate(chapter, |annotations| answers.confirm(base, &offered, in_review.page.ending(), annotations))?;
        retract_thread_marks(&mut tx, chapter, &ThreadMarks::of(&in_review.annotations))?;
        let marked = ThreadMarks::of(&tx.annotations(chapter)?).without(&already_counted);
        check_thread_marks(&tx, chapter, &marked)?;
        file_reading(&mut tx, &in_review.page, reading)?;
        tx.commit(CauseKind::Review, phrase!("审第{chapter}章", "Review chapter {chapter}"))
    }
}

impl<Kind> Candidate<Kind> {
    fn all<'a, T: Observation + 'a>(
        all: impl Iterator<Item = &'a T>,
        kind: fn(&T) -> Kind,
        places: &Places,
    ) -> Vec<Self> {
        let candidate = |observation: &T| {
            let citation @ Citation { quote, .. } = observation.citation();
            Self { kind: kind(observation), quote: quote.clone(), span: places.first(quote), ticked: citation.counts() }
        };
        all.map(candidate).collect()
    }
}

/// The payoffs that count, followed by the guesses that nobody has ruled on.
fn offered_payoffs(own: &[Payoff], guessed: &[Payoff]) -> Vec<Payoff> {
    let is_ruled_on = |new: &Payoff| {
        own.iter().any(|old| old.citation.standing != Standing::Guess && old.id().quote == new.id().quote)
    };
    counted(own).chain(guessed.iter().filter(|new| !is_ruled_on(new))).cloned().collect()
}

fn card_ops(book: &Snapshot, in_review: &InReview, places: &Places) -> (Vec<CardThread>, Vec<CardChange>) {
    let cast = book.cast();
    let rows = book.thread_rows();
    let Brief { threads: mut listed, omitted_threads, .. } = brief_for(book, in_review.page.chapter);
    if !omitted_threads.is_empty() {
        let prose = IndexedText::of(in_review.page.prose(), &cast);
        listed.extend(omitted_threads.into_iter().filter(|thread| prose.names(thread)).take(MOST_UNPLANNED_THREADS));
    }
    let known = Known { cast: &cast, threads: &rows };
    let mut threads: Vec<CardThread> = Vec::new();
    let mut others = Vec::new();
    for op in counted(&in_review.reading.ops).cloned() {
        match op.thread_event().and_then(|(name, status)| Some((known.thread(&name)?, status))) {
            Some((row, _)) if threads.iter().any(|thread| thread.id == row.id) => {}
            Some((row, status)) => threads.push(CardThread {
                id: row.id.clone(),
                content: row.content.clone(),
                class: listed.iter().find(|thread| thread.id == row.id).map(|thread| thread.class),
                status: Some(status),
                span: places.first(&op.citation.quote),
                quote: op.citation.quote,
            }),
            None => others.push(op),
        }
    }
    for BriefThread { id, content, class, .. } in listed {
        if threads.iter().all(|touched| touched.id != id) {
            threads.push(CardThread { id, content, class: Some(class), ..CardThread::default() });
        }
    }
    let others = Reading { ops: others, ..Reading::default() };
    let before = state_before(book, &others, in_review.page.chapter);
    let valid = summary::describe(&others.ops, &known, &before).into_iter().filter(|op| op.problem.is_none());
    let changes = valid.map(|op| CardChange {
        span: places.first(&op.quote),
        id: op.id,
        description: op.description,
        quote: op.quote,
    });
    (threads, changes.collect())
}
