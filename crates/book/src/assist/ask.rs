//! A question answered from the book, by a service or by paste. Nothing is written.

use fumai_model::prompt::Prompt;
use fumai_model::{ModelProfile, reply};

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::prompts::ask_prompt;
use super::vetting::refuse_prompt;
use super::{SpendingCap, Spent};
use crate::manuscript::locate;
use crate::prelude::*;

const ANSWER_OUTPUT: u32 = 600;

#[derive(Debug, Clone)]
pub struct BookQuestion {
    pub text: String,
    /// The last chapter to answer from. None for the whole book.
    pub at: Option<ChapterNumber>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct BookAnswer {
    pub answer: String,
    /// Each is in the chapter that it names.
    pub quotes: Vec<AnswerQuote>,
    /// What the model quoted and the book does not hold.
    pub set_aside: Vec<String>,
    pub spent: Spent,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct AnswerQuote {
    pub chapter: ChapterNumber,
    pub quote: String,
}

impl BookQuestion {
    fn last_chapter(&self, book: &Snapshot) -> ChapterNumber {
        self.at.or(book.last_written()).unwrap_or_default()
    }
}

impl Book {
    pub fn ask_prompt(&self, question: &BookQuestion) -> Result<Prompt> {
        let book = self.snapshot()?;
        ask_prompt(&book, &question.text, question.last_chapter(&book))
    }

    pub fn paste_answer(&self, question: &BookQuestion, pasted: &str) -> Result<BookAnswer> {
        refuse_prompt(pasted, Some(&self.ask_prompt(question)?))?;
        answer_in(&self.snapshot()?, question, pasted)
    }

    pub async fn ask(
        &self,
        question: &BookQuestion,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<BookAnswer> {
        let (book, to) = Addressee::now(self, question.last_chapter(&self.snapshot()?))?;
        let prompt = ask_prompt(&book, &question.text, to.chapter)?;
        let caller = Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() })?;
        let text = caller.whole_reply(to, ModelStep::Asking, &prompt.text, ANSWER_OUTPUT).await?;
        let spent = caller.meter().spent.clone();
        Ok(BookAnswer { spent, ..answer_in(&book, question, &text)? })
    }
}

fn answer_in(book: &Snapshot, question: &BookQuestion, text: &str) -> Result<BookAnswer> {
    let (answer, quoted) = reply::answer(text);
    if answer.is_empty() {
        return Err(DraftingError::NoAnswer.into());
    }
    let mut answer = BookAnswer { answer, quotes: Vec::new(), set_aside: Vec::new(), spent: Spent::default() };
    for (likely, quote) in quoted {
        match locate(book, &quote, likely.unwrap_or_default(), question.last_chapter(book).plus(1)) {
            Some(found) => answer.quotes.push(AnswerQuote { chapter: found.chapter, quote: found.text }),
            None => answer.set_aside.push(quote),
        }
    }
    Ok(answer)
}
