use fumai_book::exchange::read_all;
use fumai_book::story::check::Constraint;
use fumai_book::story::ledger::{Contract, ContractTerms, Rationale};
use fumai_book::story::prep::ForecastFactor;
use fumai_book::story::review::{CardAnswers, Decision};
use fumai_book::text::{ChapterNumber, ChapterRange};
use fumai_book::{
    CheckOptions, ContractQuote, Finalized, NewThread, Prep, Remarks, Result, Review, ReviewCard, ReviewTerms, Typed,
};
use specta::specta;
use tauri::{State, Window, command};

use crate::dialog;
use crate::done::Done;
use crate::session::Session;

forward! {
    prep(chapter: ChapterNumber) -> Prep;
    flip_forecast_factor(chapter: ChapterNumber, factor: ForecastFactor, applies: bool) -> ();
    review(chapter: ChapterNumber) -> Review;
    review_card(chapter: ChapterNumber) -> ReviewCard;
    confirm_card(chapter: ChapterNumber, answers: CardAnswers) -> ();
    decide(chapter: ChapterNumber, decision: Decision) -> Done<()>;
    accept_reading(chapter: ChapterNumber) -> ();
    rebase_reading(chapter: ChapterNumber) -> ();
    discard_reading(chapter: ChapterNumber) -> Done<()>;
    remarks(chapter: ChapterNumber) -> Remarks;
    type_remarks(chapter: ChapterNumber, typed: Remarks, based_on: Remarks) -> Typed<Remarks>;
    plant_thread(chapter: ChapterNumber, thread: NewThread) -> Done<String>;
    contract_quote(chapter: ChapterNumber, constraint: Constraint, rationale: Rationale, due: Option<ChapterNumber>) -> ContractQuote;
    sign_all(chapter: ChapterNumber, all: Vec<ContractTerms>, and_finalize: bool) -> Done<()>;
    withdraw_contract(chapter: ChapterNumber, constraint: Constraint) -> Done<Contract>;
    finalize(range: ChapterRange, as_is: bool) -> Finalized;
}

#[command]
#[specta]
pub fn review_terms() -> ReviewTerms {
    ReviewTerms::all()
}

/// The text of a file that the author picks.
#[command]
#[specta]
pub async fn choose_reading(window: Window, prompt: String) -> Result<Option<String>> {
    let paths = dialog::pick_files(&window, &prompt).await;
    read_all(&paths).into_iter().next().map(|file| Ok(file?.text)).transpose()
}

#[command]
#[specta]
pub async fn file_reading(session: State<'_, Session>, chapter: ChapterNumber, reply: String) -> Result<()> {
    let options = CheckOptions { readings: Some(&reply), transition: false };
    session.book()?.check_with(chapter.into(), options).map(drop)
}
