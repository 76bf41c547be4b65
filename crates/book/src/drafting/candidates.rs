//! Drafts that wait beside a chapter until the author accepts or discards them.

use fumai_text::{ChapterNumber, Fault, Result, count, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::error::{DraftingError, remembered};
use crate::desk::Desk;
use crate::store::{Cause, CauseKind, ContentHash};
use crate::{Book, Diff, Tally, layout, today};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DraftCandidate {
    pub id: String,
    pub text: String,
    pub length: u32,
    /// Why it stops short.
    pub incomplete: Option<Fault>,
    /// From the chapter's prose as it is now.
    pub diff: Diff,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub text: String,
    pub hints: String,
    /// The code of the fault that ended it.
    pub incomplete: Option<String>,
}

/// A chapter's file of drafts.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Drafts {
    /// Newest first.
    pub candidates: Vec<Draft>,
    /// Of the draft that became the chapter.
    pub hints: String,
    pub prose_hash: String,
}

impl Draft {
    pub fn id(&self) -> String {
        ContentHash::of(self.text.as_bytes()).to_string()[..8].to_owned()
    }
}

impl Drafts {
    pub fn take(&mut self, chapter: ChapterNumber, id: &str) -> Result<Draft> {
        let place = self.candidates.iter().position(|draft| draft.id() == id);
        Ok(self.candidates.remove(place.ok_or(DraftingError::CandidateMissing(chapter))?))
    }
}

impl Book {
    /// Newest first.
    pub async fn draft_candidates(&self, chapter: ChapterNumber) -> Result<Vec<DraftCandidate>> {
        let mut desk = self.look().await?;
        let (drafts, prose) = (desk.drafts(chapter)?, desk.prose_of(chapter).await?);
        drop(desk);
        let show = |draft: Draft| DraftCandidate {
            id: draft.id(),
            length: count::length(&draft.text),
            incomplete: draft.incomplete.as_deref().map(remembered),
            diff: Diff::between(&prose, &draft.text),
            text: draft.text,
        };
        Ok(drafts.candidates.into_iter().map(show).collect())
    }

    pub async fn draft_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<DraftCandidate> {
        let found = self.draft_candidates(chapter).await?.into_iter().find(|candidate| candidate.id == id);
        Ok(found.ok_or(DraftingError::CandidateMissing(chapter))?)
    }

    /// The text that it replaces stays in the history.
    pub async fn accept_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<()> {
        let mut desk = self.edit().await?;
        let mut drafts = desk.drafts(chapter)?;
        let draft = drafts.take(chapter, id)?;
        desk.adopt_draft(chapter, draft, drafts).await?;
        let label = phrase!("采用第{chapter}章的候选稿", "Accept a candidate for chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Model, label)).await
    }

    pub async fn discard_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<()> {
        let mut desk = self.edit().await?;
        let mut drafts = desk.drafts(chapter)?;
        drafts.take(chapter, id)?;
        desk.keep_drafts(chapter, &drafts)?;
        let label = phrase!("丢弃第{chapter}章的候选稿", "Discard a candidate for chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Model, label)).await
    }
}

impl Desk {
    pub(super) fn drafts(&mut self, chapter: ChapterNumber) -> Result<Drafts> {
        Ok(self.read_json(&layout::drafts(chapter))?.unwrap_or_default())
    }

    pub(super) fn keep_drafts(&mut self, chapter: ChapterNumber, drafts: &Drafts) -> Result<()> {
        let (path, is_empty) = (layout::drafts(chapter), drafts.candidates.is_empty() && drafts.hints.is_empty());
        if is_empty { self.remove(&path) } else { self.write_json(path, drafts) }
    }

    /// For a chapter that takes in the next.
    pub(crate) fn take_in_drafts(&mut self, chapter: ChapterNumber, next: ChapterNumber) -> Result<()> {
        let (mut drafts, Drafts { candidates, hints, .. }) = (self.drafts(chapter)?, self.drafts(next)?);
        drafts.candidates.extend(candidates);
        drafts.hints = fumai_story::reshape::join_words(&drafts.hints, "\n", &hints);
        self.keep_drafts(chapter, &drafts)
    }

    pub(super) async fn adopt_draft(&mut self, chapter: ChapterNumber, draft: Draft, others: Drafts) -> Result<()> {
        self.put_prose(chapter, &draft.text).await?;
        self.count_brought(Tally { generated: count::length(&draft.text), ..Tally::default() }, today());
        let prose_hash = self.page_of(chapter).await?.prose_hash;
        self.keep_drafts(chapter, &Drafts { hints: draft.hints, prose_hash, ..others })
    }

    /// Hints outlast the author's polishing, but not a revision of the finalized chapter.
    pub(crate) fn draft_hints(&mut self, chapter: ChapterNumber, prose_hash: &str) -> Result<String> {
        let drafts = self.drafts(chapter)?;
        let hold = drafts.prose_hash == prose_hash || self.read_bytes(&layout::record(chapter))?.is_none();
        Ok(if hold { drafts.hints } else { String::new() })
    }
}
