//! A chapter read by a service, and filed against the prose that was sent.

use fumai_model::ModelProfile;
use fumai_model::prompt;
use fumai_story::reading::{Reader, Reading};
use fumai_text::count;

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::trail::read_trail;
use super::vetting::{reading_in, require_own};
use super::{SpendingCap, Spent};
use crate::assist::prompts::reading_prompt;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{file_reading, open_for_review};
use crate::storage::index::ReadingEntry;

/// The tokens that a reading is expected to take.
pub(super) const READING_OUTPUT: u32 = 3000;
const REPAIRING: &str = include_str!("../../templates/修复.md");
/// Not a reply that is cut off or holds no reading: a model would make up the rest.
const REPAIRABLE: [&str; 3] = ["reading_malformed", "reading_unknown_word", "reading_wrong_shape"];

impl Book {
    /// Reads it, and then verifies the claims that the reading lists.
    pub async fn read_chapter(
        &self,
        chapter: ChapterNumber,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<Spent> {
        let caller = Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() })?;
        caller.settle(caller.read(chapter).await)?;
        Ok(caller.meter().spent.clone())
    }

    /// Files what a service sent about the page, or keeps it aside. Returns the chapter's present number.
    pub(super) fn receive_reading(&self, to: Addressee, sent: Page, reply: &str) -> Result<ChapterNumber> {
        let filed = reading_in(reply).and_then(|reading| file(self.transaction()?, to, sent, reading));
        let chapter = filed.map_err(|why| self.set_aside(to, ModelStep::Reading, reply, why))?;
        self.clear_replies(ModelStep::Reading, Some(chapter)).ok();
        Ok(chapter)
    }

    /// Whether the chapter's reading is a model's, of its text as it stands.
    pub fn is_read_by_model(&self, chapter: ChapterNumber) -> Result<bool> {
        let in_review = open_for_review(&self.snapshot()?, chapter)?;
        Ok(in_review.outdated.is_none() && in_review.reading.by == Reader::Model)
    }
}

impl Caller {
    /// Returns the chapter's present number.
    pub(super) async fn read(&self, chapter: ChapterNumber) -> Result<ChapterNumber> {
        let (book, to) = Addressee::now(&self.book, chapter)?;
        let page = Page::read(&book, chapter)?;
        if count::length(page.prose()) == 0 {
            return Err(DraftingError::NothingToRead(chapter).into());
        }
        // What would keep the reading from being filed must fail before it is paid for.
        book.annotations(chapter)?;
        read_trail(&book)?;
        let prompt = reading_prompt(&book, chapter)?;
        drop(book);
        let reply = self.reply_to_read(to, &prompt.text).await?;
        let chapter = self.book.receive_reading(to, page, &reply)?;
        self.verify_listed(chapter).await
    }

    /// Two requests at most.
    async fn reply_to_read(&self, to: Addressee, prompt: &str) -> Result<String> {
        let first = self.whole_reply(to, ModelStep::Reading, prompt, READING_OUTPUT).await?;
        let Some(fault) = reading_in(&first).err().filter(|fault| REPAIRABLE.contains(&fault.code.as_str())) else {
            return Ok(first);
        };
        let fault = self.book.set_aside(to, ModelStep::Reading, &first, fault);
        let request = REPAIRING.replace("{reply}", &prompt::fenced(&first)).replacen("{cause}", &fault.message.zh, 1);
        self.whole_reply(to, ModelStep::Reading, &request, READING_OUTPUT).await
    }
}

fn file(mut tx: Transaction, to: Addressee, sent: Page, reading: Reading) -> Result<ChapterNumber> {
    let chapter = read_trail(&tx)?.follow(to.chapter, to.at).ok_or(DraftingError::ChapterDeleted(to.chapter))?;
    let is_rewritten = Page::read(&tx, chapter)?.prose_hash != sent.prose_hash;
    let sent = Page { chapter, ..sent };
    require_own(&tx, &sent, &reading)?;
    // The newer text may have a reading of its own by now.
    if !is_rewritten || !unreviewed_chapters(&tx, chapter.into()).is_empty() {
        file_reading(&mut tx, &sent, reading)?;
        tx.commit(CauseKind::Reading, phrase!("模型审读第{chapter}章", "Read chapter {chapter} by model"))?;
    }
    Ok(chapter)
}

/// The chapters with text that neither a model nor the author has read as it now stands.
pub(super) fn unreviewed_chapters(book: &Snapshot, range: ChapterRange) -> Vec<ChapterNumber> {
    let is_read = |entry: &ChapterEntry| {
        let mut readings = book.index().rows::<ReadingEntry>(ChapterRange::from(entry.key.number));
        readings.any(|own| own.pulse.reviewed && own.prose_hash == entry.prose_hash)
    };
    let entries = book.numbered_chapters(range).into_iter();
    entries.filter(|entry| entry.length > 0 && !is_read(entry)).map(|entry| entry.key.number).collect()
}
