//! Verifying a chapter against the earlier ones, by a service or by paste. A reading brings its claims with it, and
//! then only the second step is left.

use fumai_model::ModelProfile;
use fumai_model::prompt::Prompt;
use fumai_model::reply::{self, Verifying};
use fumai_story::record::VerifyStage;

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::prompts::{claims_prompt, comparing_prompt};
use super::trail::read_trail;
use super::vetting::{refusal_or, refuse_prompt};
use super::{SpendingCap, Spent};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{contradicted, file_claims, file_contradictions, verification, verify_stage};

/// The tokens that either step's reply is expected to take.
pub(super) const VERIFY_OUTPUT: u32 = 1000;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Verified {
    pub chapter: ChapterNumber,
    pub stage: VerifyStage,
    /// How many contradictions the chapter now has.
    pub contradictions: u32,
    /// How many of the reply's were dropped, since the book lacks one of their quotations.
    pub set_aside: u32,
    pub spent: Spent,
}

impl Book {
    /// For the step that is next. A chapter that is verified already starts again.
    pub fn verify_prompt(&self, chapter: ChapterNumber) -> Result<Prompt> {
        let book = self.snapshot()?;
        next_prompt(&book, &Page::read(&book, chapter)?)
    }

    /// Takes the reply to either step.
    pub fn paste_verification(&self, chapter: ChapterNumber, pasted: &str) -> Result<Verified> {
        let tx = self.transaction()?;
        let page = Page::read(&tx, chapter)?;
        stage_of(&tx, &page)?;
        refuse_prompt(pasted, Some(&claims_prompt(&tx, &page)?))?;
        refuse_prompt(pasted, Some(&comparing_prompt(&tx, &page, &[])?))?;
        file(tx, &page, pasted)
    }

    pub async fn verify_chapter(
        &self,
        chapter: ChapterNumber,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<Verified> {
        let caller = Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() })?;
        caller.settle(caller.verify(chapter).await)
    }
}

impl Caller {
    /// Two requests at most.
    pub(super) async fn verify(&self, chapter: ChapterNumber) -> Result<Verified> {
        let first = self.verify_step(chapter).await?;
        let last = if first.stage == VerifyStage::Listed { self.verify_step(first.chapter).await? } else { first };
        Ok(Verified { spent: self.meter().spent.clone(), ..last })
    }

    /// Judges the claims that a reading has left, if it left any. After a reply that is of no use they go on waiting,
    /// which the chapter shows: the reading itself is not held up. A run hears of it, and asks again.
    pub(super) async fn verify_listed(&self, chapter: ChapterNumber) -> Result<ChapterNumber> {
        let book = self.book.snapshot()?;
        let stage = book.chapter(chapter.into()).and_then(|entry| verify_stage(&book, chapter, &entry.prose_hash));
        if stage != Some(VerifyStage::Listed) {
            return Ok(chapter);
        }
        let is_in_run = self.meter().run.is_some();
        let is_useless =
            |fault: &Fault| ["verification_missing", "claims_unfound", "reply_refusal"].contains(&fault.code.as_str());
        match self.verify_step(chapter).await {
            Err(fault) if is_useless(&fault) && !is_in_run => Ok(chapter),
            verified => Ok(verified?.chapter),
        }
    }

    async fn verify_step(&self, chapter: ChapterNumber) -> Result<Verified> {
        let (book, to) = Addressee::now(&self.book, chapter)?;
        let page = Page::read(&book, chapter)?;
        let prompt = next_prompt(&book, &page)?;
        // What would keep the reply from being filed must fail before it is paid for.
        book.annotations(chapter)?;
        read_trail(&book)?;
        drop(book);
        let text = self.whole_reply(to, ModelStep::Verifying, &prompt.text, VERIFY_OUTPUT).await?;
        let tx = self.book.transaction()?;
        let chapter = read_trail(&tx)?.follow(chapter, to.at).ok_or(DraftingError::ChapterDeleted(chapter))?;
        let filed = file(tx, &Page { chapter, ..page }, &text);
        let verified = filed.map_err(|why| self.book.set_aside(to, ModelStep::Verifying, &text, why))?;
        self.book.clear_replies(ModelStep::Verifying, Some(chapter)).ok();
        Ok(verified)
    }
}

fn stage_of(book: &Snapshot, page: &Page) -> Result<VerifyStage> {
    if page.prose().trim().is_empty() {
        return Err(DraftingError::NothingToRead(page.chapter).into());
    }
    Ok(verify_stage(book, page.chapter, &page.prose_hash).ok_or(DraftingError::NothingEarlier(page.chapter))?)
}

fn next_prompt(book: &Snapshot, page: &Page) -> Result<Prompt> {
    match (stage_of(book, page)?, verification(book, page.chapter)) {
        (VerifyStage::Listed, Some(own)) => comparing_prompt(book, page, &own.claims),
        _ => claims_prompt(book, page),
    }
}

fn file(mut tx: Transaction, page: &Page, text: &str) -> Result<Verified> {
    let chapter = page.chapter;
    let set_aside =
        match reply::verifying(text).ok_or_else(|| refusal_or(DraftingError::NoVerification.into(), text))? {
            Verifying::Contradictions(found) => file_contradictions(&mut tx, page, found)?,
            Verifying::Claims(claims) => file_claims(&mut tx, page, claims)?.then_some(0),
        };
    let set_aside = set_aside.ok_or(DraftingError::ClaimsUnfound(chapter))?;
    let stage = stage_of(&tx, page)?;
    let contradictions = contradicted(&tx, chapter.into()).iter().map(|own| own.slips.len() as u32).sum();
    tx.commit(CauseKind::Reading, phrase!("核对第{chapter}章", "Verify chapter {chapter}"))?;
    Ok(Verified { chapter, stage, contradictions, set_aside, spent: Spent::default() })
}
