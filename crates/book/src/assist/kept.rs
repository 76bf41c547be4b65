//! Replies that have not become part of the book: those that were not what was asked, those that were pasted and not
//! yet taken, and rewrites that wait for the author. They are bookkeeping, so no undo takes one away.

use jiff::Timestamp;

use super::caller::{Addressee, ModelStep};
use super::edit::Rewrite;
use super::error::{PROMPT_PASTED, remembered};
use super::trail::read_trail;
use crate::prelude::*;
use crate::storage::store::ContentHash;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct KeptReply {
    pub id: String,
    pub text: String,
    /// Why it was not taken. None for what the author has put in a dialog and not yet offered.
    pub why: Option<Fault>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Kept {
    pub step: ModelStep,
    /// By its number at that time. None for moving in.
    pub chapter: Option<ChapterNumber>,
    pub at: Timestamp,
    pub text: String,
    pub why: Option<Fault>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewrite: Option<Rewrite>,
}

impl Kept {
    pub fn id(&self) -> String {
        ContentHash::of(format!("{}{}", self.at, self.text).as_bytes()).to_string()[..8].to_owned()
    }
}

impl Book {
    /// Newest first.
    pub fn kept_replies(&self, step: ModelStep, chapter: Option<ChapterNumber>) -> Result<Vec<KeptReply>> {
        let replies = kept_for(&self.snapshot()?, step, chapter)?.into_iter().filter(|kept| kept.rewrite.is_none());
        Ok(replies.map(|kept| KeptReply { id: kept.id(), text: kept.text, why: kept.why }).collect())
    }

    /// A reply with no `why` takes the place of the last such, and an empty one only removes that.
    pub fn keep_reply(
        &self,
        step: ModelStep,
        chapter: Option<ChapterNumber>,
        text: &str,
        why: Option<Fault>,
    ) -> Result<()> {
        self.keep(Kept { step, chapter, at: Timestamp::now(), text: text.to_owned(), why, rewrite: None })
    }

    /// Once a reply has been taken, those that were turned down before it are of no more use.
    pub fn clear_replies(&self, step: ModelStep, chapter: Option<ChapterNumber>) -> Result<()> {
        let superseded = kept_for(&self.snapshot()?, step, chapter)?;
        self.revise_kept(|all| {
            all.retain(|kept| kept.rewrite.is_some() || kept.why.is_none() || !superseded.contains(kept))
        })
    }

    /// A reply or a rewrite.
    pub fn discard_kept(&self, id: &str) -> Result<()> {
        self.revise_kept(|all| all.retain(|kept| kept.id() != id))
    }

    /// Keeps a service's reply that is of no use, and hands back the reason.
    pub(super) fn set_aside(&self, to: Addressee, step: ModelStep, text: &str, why: Fault) -> Fault {
        let chapter = (step != ModelStep::Remembering).then_some(to.chapter);
        let kept = Kept { step, chapter, at: to.at, text: text.to_owned(), why: Some(why.clone()), rewrite: None };
        // The reason tells the author more than a failure to keep it would.
        self.keep(kept).ok();
        why
    }

    pub(super) fn keep(&self, mut new: Kept) -> Result<()> {
        new.why = new.why.map(|why| if why.code.starts_with("model_") { remembered(&why.code) } else { why });
        let is_prompt = new.why.as_ref().is_some_and(|why| why.code == PROMPT_PASTED);
        let book = self.snapshot()?;
        let chapter =
            new.chapter.map(|chapter| Ok::<_, Fault>(read_trail(&book)?.follow(chapter, new.at))).transpose()?;
        let is_unoffered = |kept: &Kept| kept.why.is_none() && kept.rewrite.is_none();
        let mut replaced = kept_for(&book, new.step, chapter.flatten())?;
        replaced.retain(|old| {
            (old.text == new.text && old.rewrite == new.rewrite) || (is_unoffered(old) && is_unoffered(&new))
        });
        self.open_usage()?;
        self.revise_kept(|all| {
            all.retain(|old| !replaced.contains(old));
            if !is_prompt && !new.text.trim().is_empty() {
                all.insert(0, new);
            }
        })
    }

    fn revise_kept(&self, change: impl FnOnce(&mut Vec<Kept>)) -> Result<()> {
        let mut tx = self.quick_transaction()?;
        let old = read_kept(&tx)?;
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            tx.write(layout::fixed(layout::REPLIES), crate::storage::json::rewrite(None, &new))?;
        }
        tx.commit_unrecorded()
    }
}

fn read_kept(book: &Snapshot) -> Result<Vec<Kept>> {
    Ok(book.read_json(&layout::fixed(layout::REPLIES))?.unwrap_or_default())
}

pub(super) fn kept_for(book: &Snapshot, step: ModelStep, chapter: Option<ChapterNumber>) -> Result<Vec<Kept>> {
    let trail = read_trail(book)?;
    let mut all = read_kept(book)?;
    all.retain(|kept| kept.step == step && kept.chapter.map(|then| trail.follow(then, kept.at)) == chapter.map(Some));
    Ok(all)
}
