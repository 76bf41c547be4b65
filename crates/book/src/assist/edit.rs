//! Continuing, rewriting and mending a passage. The chapter is not touched: the new text waits until the author has
//! the editor apply it, or discards it.

use fumai_model::prompt::tokens;
use fumai_model::reply::DraftReply;
use fumai_model::{Completion, ModelProfile};
use fumai_text::line::is_blank;
use fumai_text::sentence;
use jiff::Timestamp;

use super::Spent;
use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::{CUT, remembered};
use super::kept::{Kept, kept_for};
use super::recording::Writing;
use super::vetting::{passage_in, refuse_prompt};
use crate::assist::prompts::EditRequest;
use crate::manuscript::{Diff, Page};
use crate::prelude::*;

/// In characters.
const LEAD: usize = 60;
/// The tokens that a continuation is expected to take, and the least for a rewrite.
const CONTINUATION: u32 = 600;

/// A place in the text, with enough words to find it again after the text has changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Anchor {
    pub from: u32,
    /// The text just before it. A cursor has no passage, so only this can find it.
    pub lead: String,
    pub passage: String,
}

/// What a new text is for, and what was left out of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Rewrite {
    anchor: Anchor,
    finding: String,
    trimmed: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Edited {
    /// For [`Book::discard_kept`].
    pub id: String,
    pub anchor: Anchor,
    pub finding: String,
    /// To stand in place of the anchor's passage.
    pub text: String,
    pub diff: Diff,
    /// The lines of the reply that were taken for talk.
    pub trimmed: Vec<String>,
    /// Why it stops short.
    pub incomplete: Option<Fault>,
    pub spent: Spent,
}

impl Edited {
    fn of(kept: &Kept, Rewrite { anchor, finding, trimmed }: Rewrite) -> Self {
        let diff = Diff::between(&anchor.passage, &kept.text);
        let (text, incomplete) = (kept.text.clone(), kept.why.clone());
        Self { id: kept.id(), anchor, finding, text, diff, trimmed, incomplete, spent: Spent::default() }
    }
}

impl Book {
    /// Newest first.
    pub fn kept_rewrites(&self, chapter: ChapterNumber) -> Result<Vec<Edited>> {
        let kept = kept_for(&self.snapshot()?, ModelStep::Editing, Some(chapter))?;
        Ok(kept.iter().filter_map(|kept| Some(Edited::of(kept, kept.rewrite.clone()?))).collect())
    }

    pub fn paste_edit(&self, chapter: ChapterNumber, request: &EditRequest, reply: &str) -> Result<Edited> {
        refuse_prompt(reply, self.edit_prompt(chapter, request).ok().as_ref())?;
        let rewrite = self.rewrite_for(chapter, request)?;
        let story = passage_in(reply, &rewrite.anchor.passage)?;
        let incomplete = story.is_cut.then(|| remembered(CUT));
        Ok(self.keep_rewrite(Addressee { chapter, at: Timestamp::now() }, rewrite, story, incomplete))
    }

    pub async fn edit_by_model(
        &self,
        chapter: ChapterNumber,
        request: &EditRequest,
        model: &ModelProfile,
        job: &Job,
    ) -> Result<Edited> {
        let caller = Caller::new(self, model, job, Meter { total: 1, ..Meter::default() })?;
        let to = Addressee { chapter, at: Timestamp::now() };
        let rewrite = self.rewrite_for(chapter, request)?;
        let prompt = self.edit_prompt(chapter, request)?;
        let output = tokens(&rewrite.anchor.passage).max(CONTINUATION);
        let caller = caller.writing(Writing::Edit(rewrite.clone()));
        let Completion { text, fault, .. } = caller.ask(to, ModelStep::Editing, &prompt.text, output).await?;
        let edited = self.receive_edit(to, rewrite, &text, fault)?;
        Ok(Edited { spent: caller.meter().spent.clone(), ..edited })
    }

    /// Takes what a service sent, and the fault that ended it. What cannot be taken is kept aside.
    pub(super) fn receive_edit(
        &self,
        to: Addressee,
        rewrite: Rewrite,
        reply: &str,
        fault: Option<Fault>,
    ) -> Result<Edited> {
        match passage_in(reply, &rewrite.anchor.passage) {
            Ok(story) => Ok(self.keep_rewrite(to, rewrite, story, fault)),
            Err(unusable) => Err(self.set_aside(to, ModelStep::Editing, reply, fault.unwrap_or(unusable))),
        }
    }

    fn rewrite_for(&self, chapter: ChapterNumber, request: &EditRequest) -> Result<Rewrite> {
        let body = Page::read(&self.snapshot()?, chapter)?.body;
        let bytes = request.span.bytes_in(&body);
        let lead = sentence::last_chars(&body[..bytes.start], LEAD).to_owned();
        let anchor = Anchor { from: request.span.from, lead, passage: body[bytes].to_owned() };
        Ok(Rewrite { anchor, finding: request.finding.clone(), trimmed: Vec::new() })
    }

    fn keep_rewrite(&self, to: Addressee, rewrite: Rewrite, story: DraftReply, why: Option<Fault>) -> Edited {
        let text = with_edges_of(&rewrite.anchor.passage, &story.text);
        let rewrite = Rewrite { trimmed: story.trimmed, ..rewrite };
        let (step, chapter) = (ModelStep::Editing, Some(to.chapter));
        let kept = Kept { step, chapter, at: to.at, text, why, rewrite: Some(rewrite.clone()) };
        let edited = Edited::of(&kept, rewrite);
        // A book that cannot be written is no reason to keep the text from the author.
        self.keep(kept).ok();
        edited
    }
}

/// The indent and line ends at the edges of the passage stay, so that it does not run into its neighbours.
fn with_edges_of(passage: &str, text: &str) -> String {
    let rest = passage.trim_start_matches(is_blank);
    let (before, after) = (&passage[..passage.len() - rest.len()], &rest[rest.trim_end_matches(is_blank).len()..]);
    format!("{before}{text}{after}")
}
