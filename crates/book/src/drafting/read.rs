//! A chapter read by a service, and filed against the prose that was sent.

use std::collections::HashSet;

use fumai_model::prompt::{self, Prompt};
use fumai_model::{ModelProfile, reply};
use fumai_story::reading::{Reader, Reading};
use fumai_story::summary;
use fumai_text::{ChapterNumber, ChapterRange, Result, count, phrase};
use jiff::Timestamp;
use serde_json::json;

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::{SpendingCap, Spent};
use crate::Book;
use crate::desk::Desk;
use crate::review::Page;
use crate::store::{Cause, CauseKind};

/// The tokens that a reading is expected to take.
pub(super) const READING_OUTPUT: u32 = 1500;
const REPAIRING: &str = include_str!("../../templates/修复.md");
/// Not a reply that is cut off or holds no reading: a model would make up the rest.
const REPAIRABLE: [&str; 3] = ["reading_malformed", "reading_unknown_word", "reading_wrong_shape"];

/// A chapter as it goes out to be read.
pub(super) struct Submission {
    to: Addressee,
    page: Page,
    pub prompt: Prompt,
}

impl Book {
    pub async fn read_chapter(
        &self,
        chapter: ChapterNumber,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<Spent> {
        let caller = Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() }).await?;
        caller.read(chapter).await?;
        Ok(caller.meter().spent.clone())
    }

    /// Whether the chapter's reading is a model's, of its text as it stands.
    pub async fn is_read_by_model(&self, chapter: ChapterNumber) -> Result<bool> {
        let sheet = self.look().await?.sheet_of(chapter).await?;
        Ok(sheet.outdated.is_none() && sheet.reading.by == Reader::Model)
    }

    pub(super) async fn submission(&self, chapter: ChapterNumber) -> Result<Submission> {
        let mut desk = self.edit().await?;
        let (to, page) = (Addressee { chapter, at: Timestamp::now() }, desk.page_of(chapter).await?);
        if count::length(page.prose()) == 0 {
            return Err(DraftingError::NothingToRead(chapter).into());
        }
        // What would keep the reading from being filed must fail before it is paid for.
        desk.annotations(chapter)?;
        desk.trail()?;
        Ok(Submission { to, page, prompt: desk.reading_prompt(chapter).await? })
    }

    /// A reading that was made `ahead` of the chapter before it never saw that chapter's memory, so its own is rolled
    /// on from the summary instead. Returns the chapter's present number.
    pub(super) async fn file_submission(
        &self,
        sent: Submission,
        mut reading: Reading,
        ahead: bool,
    ) -> Result<ChapterNumber> {
        let (Submission { to, page, .. }, mut desk) = (sent, self.edit().await?);
        let chapter = desk.trail()?.follow(to.chapter, to.at).ok_or(DraftingError::ChapterDeleted(to.chapter))?;
        let is_rewritten = desk.page_of(chapter).await?.prose_hash != page.prose_hash;
        if is_rewritten && desk.unread(chapter.into()).await?.is_empty() {
            // The newer text has a reading of its own by now.
            return Ok(chapter);
        }
        if ahead {
            let line = summary::storyline_id(&desk.storylines().await?, &reading.storyline_id).to_owned();
            reading.memory = summary::rolled_memory(&desk.memory(&line, chapter).await?, &reading.summary);
        }
        desk.file_reading(&Page { chapter, ..page }, reading).await?;
        let label = phrase!("模型审读第{chapter}章", "Read chapter {chapter} by model");
        desk.commit(Cause::new(CauseKind::Reading, label)).await?;
        Ok(chapter)
    }
}

impl Caller {
    pub(super) async fn read(&self, chapter: ChapterNumber) -> Result<ChapterNumber> {
        let sent = self.book.submission(chapter).await?;
        let reading = self.reading_of(&sent).await?;
        self.book.file_submission(sent, reading, false).await
    }

    /// Two requests at most.
    pub(super) async fn reading_of(&self, sent: &Submission) -> Result<Reading> {
        let first = self.whole_reply(sent.to, &sent.prompt.text).await?;
        match reply::reading(&first) {
            Err(fault) if REPAIRABLE.contains(&fault.code.as_str()) => {
                let request =
                    REPAIRING.replace("{reply}", &prompt::fenced(&first)).replacen("{cause}", &fault.message.zh, 1);
                reply::reading(&self.whole_reply(sent.to, &request).await?)
            }
            reading => reading,
        }
    }

    async fn whole_reply(&self, to: Addressee, prompt: &str) -> Result<String> {
        let completion = self.ask(to, ModelStep::Reading, prompt, READING_OUTPUT).await?;
        completion.fault.map_or(Ok(completion.text), Err)
    }
}

impl Desk {
    /// The chapters with text that neither a model nor the author has read as it now stands.
    pub(super) async fn unread(&mut self, range: ChapterRange) -> Result<Vec<ChapterNumber>> {
        let sql = "SELECT json_array(chapter, prose_hash) AS doc FROM readings
                   WHERE chapter BETWEEN ? AND ? AND doc ->> '$.pulse.reviewed'";
        let read: Vec<(ChapterNumber, String)> = self.index().await?.select(sql, json!(range)).await?;
        let (read, mut entries) = (HashSet::<_>::from_iter(read), self.chapter_files(range).await?);
        entries.dedup_by_key(|entry| entry.key);
        let with_text = entries.into_iter().filter(|entry| entry.key.extra == 0 && entry.length > 0);
        let texts = with_text.map(|entry| (entry.key.number, entry.prose_hash));
        Ok(texts.filter(|text| !read.contains(text)).map(|(chapter, _)| chapter).collect())
    }
}
