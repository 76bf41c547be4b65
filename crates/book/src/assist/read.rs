//! A chapter read by a service, and filed against the prose that was sent.

use fumai_model::prompt;
use fumai_model::{ModelProfile, reply};
use fumai_story::reading::{Reader, Reading};
use fumai_text::count;

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::trail::read_trail;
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
        caller.read(chapter).await?;
        Ok(caller.meter().spent.clone())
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
        let reading = self.reading_of(to, &prompt.text).await?;
        let chapter = file(self.book.transaction()?, to, page, reading)?;
        self.verify_listed(chapter).await
    }

    /// Two requests at most.
    async fn reading_of(&self, to: Addressee, prompt: &str) -> Result<Reading> {
        let first = self.whole_reply(to, ModelStep::Reading, prompt, READING_OUTPUT).await?;
        match reply::reading(&first) {
            Err(fault) if REPAIRABLE.contains(&fault.code.as_str()) => {
                let request =
                    REPAIRING.replace("{reply}", &prompt::fenced(&first)).replacen("{cause}", &fault.message.zh, 1);
                reply::reading(&self.whole_reply(to, ModelStep::Reading, &request, READING_OUTPUT).await?)
            }
            reading => reading,
        }
    }
}

fn file(mut tx: Transaction, to: Addressee, sent: Page, reading: Reading) -> Result<ChapterNumber> {
    let chapter = read_trail(&tx)?.follow(to.chapter, to.at).ok_or(DraftingError::ChapterDeleted(to.chapter))?;
    let is_rewritten = Page::read(&tx, chapter)?.prose_hash != sent.prose_hash;
    // The newer text may have a reading of its own by now.
    if !is_rewritten || !unreviewed_chapters(&tx, chapter.into()).is_empty() {
        file_reading(&mut tx, &Page { chapter, ..sent }, reading)?;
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
