//! Drafts that wait beside a chapter until the author accepts or discards them.

use fumai_text::count;

use super::error::{DraftingError, remembered};
use crate::manuscript::chapters::{prose_of, put_prose};
use crate::manuscript::serial::{Tally, count_brought, today};
use crate::manuscript::{Diff, Page};
use crate::prelude::*;
use crate::storage::store::ContentHash;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DraftCandidate {
    pub id: String,
    pub text: String,
    pub length: u32,
    /// Why it stops short.
    pub incomplete: Option<Fault>,
    /// Why the author should look at it first, if it is whole.
    pub doubt: Option<Fault>,
    /// The lines of the reply that were taken for talk or headings.
    pub trimmed: Vec<String>,
    /// From the chapter's prose as it is now.
    pub diff: Diff,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub text: String,
    pub hints: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trimmed: Vec<String>,
    /// The length that was asked for.
    pub asked: Option<u32>,
    /// The code of the fault that ended it.
    pub incomplete: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_doubtful: bool,
}

/// A chapter's file of drafts.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Drafts {
    /// Newest first.
    pub candidates: Vec<Draft>,
    /// Of the draft that became the chapter.
    pub hints: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trimmed: Vec<String>,
    pub prose_hash: String,
}

impl Draft {
    pub fn doubt(&self) -> Option<Fault> {
        (self.is_doubtful && self.incomplete.is_none()).then(|| DraftingError::Doubtful.into())
    }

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
    pub fn draft_candidates(&self, chapter: ChapterNumber) -> Result<Vec<DraftCandidate>> {
        let book = self.snapshot()?;
        let drafts = read_drafts(&book, chapter)?;
        let prose = prose_of(&book, chapter)?;
        let show = |draft: Draft| DraftCandidate {
            id: draft.id(),
            length: count::length(&draft.text),
            incomplete: draft.incomplete.as_deref().map(remembered),
            doubt: draft.doubt(),
            diff: Diff::between(&prose, &draft.text),
            text: draft.text,
            trimmed: draft.trimmed,
        };
        Ok(drafts.candidates.into_iter().map(show).collect())
    }

    pub fn draft_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<DraftCandidate> {
        let found = self.draft_candidates(chapter)?.into_iter().find(|candidate| candidate.id == id);
        Ok(found.ok_or(DraftingError::CandidateMissing(chapter))?)
    }

    /// The lines that were left out of the draft that became the chapter.
    pub fn trimmed_lines(&self, chapter: ChapterNumber) -> Result<Vec<String>> {
        Ok(read_drafts(&self.snapshot()?, chapter)?.trimmed)
    }

    /// The text that it replaces stays in the history.
    pub fn accept_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let mut drafts = read_drafts(&tx, chapter)?;
        let draft = drafts.take(chapter, id)?;
        adopt_draft(&mut tx, chapter, draft, drafts)?;
        let label = phrase!("采用第{chapter}章的候选稿", "Accept a candidate for chapter {chapter}");
        tx.commit(CauseKind::Model, label)
    }

    pub fn discard_candidate(&self, chapter: ChapterNumber, id: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let mut drafts = read_drafts(&tx, chapter)?;
        drafts.take(chapter, id)?;
        keep_drafts(&mut tx, chapter, &drafts)?;
        let label = phrase!("丢弃第{chapter}章的候选稿", "Discard a candidate for chapter {chapter}");
        tx.commit(CauseKind::Model, label)
    }
}

pub(super) fn read_drafts(book: &Snapshot, chapter: ChapterNumber) -> Result<Drafts> {
    Ok(book.read_json(&layout::drafts(chapter))?.unwrap_or_default())
}

pub(super) fn keep_drafts(tx: &mut Transaction, chapter: ChapterNumber, drafts: &Drafts) -> Result<()> {
    let path = layout::drafts(chapter);
    let is_empty = drafts.candidates.is_empty() && drafts.hints.is_empty() && drafts.trimmed.is_empty();
    if is_empty { tx.remove(&path) } else { tx.write_json(path, drafts) }
}

/// For a chapter that takes in the next.
pub(crate) fn take_in_drafts(tx: &mut Transaction, chapter: ChapterNumber, next: ChapterNumber) -> Result<()> {
    let mut drafts = read_drafts(tx, chapter)?;
    let Drafts { candidates, hints, trimmed, .. } = read_drafts(tx, next)?;
    drafts.candidates.extend(candidates);
    drafts.trimmed.extend(trimmed);
    drafts.hints = fumai_story::reshape::join_words(&drafts.hints, "\n", &hints);
    keep_drafts(tx, chapter, &drafts)
}

pub(super) fn adopt_draft(tx: &mut Transaction, chapter: ChapterNumber, draft: Draft, others: Drafts) -> Result<()> {
    put_prose(tx, chapter, &draft.text)?;
    count_brought(tx, Tally { generated: count::length(&draft.text), ..Tally::default() }, today());
    let prose_hash = Page::read(tx, chapter)?.prose_hash;
    keep_drafts(tx, chapter, &Drafts { hints: draft.hints, trimmed: draft.trimmed, prose_hash, ..others })
}

/// Hints outlast the author's polishing, but not a revision of the finalized chapter.
pub(crate) fn draft_hints(book: &Snapshot, chapter: ChapterNumber, prose_hash: &str) -> Result<String> {
    let drafts = read_drafts(book, chapter)?;
    let hold = drafts.prose_hash == prose_hash || book.read_bytes(&layout::record(chapter))?.is_none();
    Ok(if hold { drafts.hints } else { String::new() })
}
