//! Continuing, rewriting and mending a passage. Nothing is written: the editor applies what the author accepts.

use fumai_model::ModelProfile;
use fumai_text::line::is_blank;
use jiff::Timestamp;

use super::Spent;
use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::draft::Arrival;
use crate::assist::prompts::EditRequest;
use crate::manuscript::{Diff, Page};
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Edited {
    /// To stand in place of the request's span.
    pub text: String,
    pub diff: Diff,
    /// Why it stops short.
    pub incomplete: Option<Fault>,
    pub spent: Spent,
}

impl Edited {
    /// The indent and line ends at the edges of the passage stay, so that it does not run into its neighbours.
    fn of(passage: &str, Arrival { reply, incomplete }: Arrival, spent: Spent) -> Self {
        let rest = passage.trim_start_matches(is_blank);
        let (before, after) = (&passage[..passage.len() - rest.len()], &rest[rest.trim_end_matches(is_blank).len()..]);
        let text = format!("{before}{}{after}", reply.text);
        Self { diff: Diff::between(passage, &text), text, incomplete, spent }
    }
}

impl Book {
    pub fn paste_edit(&self, chapter: ChapterNumber, request: &EditRequest, reply: &str) -> Result<Edited> {
        let arrival = Arrival::pasted(reply, self.edit_prompt(chapter, request).ok().as_ref())?;
        Ok(Edited::of(&self.passage_to_edit(chapter, request)?, arrival, Spent::default()))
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
        let passage = self.passage_to_edit(chapter, request)?;
        let prompt = self.edit_prompt(chapter, request)?;
        let arrival = Arrival::sent(caller.ask(to, ModelStep::Editing, &prompt.text, 0).await?)?;
        let spent = caller.meter().spent.clone();
        Ok(Edited::of(&passage, arrival, spent))
    }

    fn passage_to_edit(&self, chapter: ChapterNumber, request: &EditRequest) -> Result<String> {
        let body = Page::read(&self.snapshot()?, chapter)?.body;
        Ok(body[request.span.bytes_in(&body)].to_owned())
    }
}
