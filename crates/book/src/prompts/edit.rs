//! The prompt to continue, rewrite or mend a passage.

use fumai_model::prompt::{self, EditMaterial, Prompt};
use fumai_text::offset::Span;
use fumai_text::{ChapterNumber, Result, sentence};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::paragraphs;
use crate::desk::Desk;

const BEFORE: usize = 1500;
const AFTER: usize = 400;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct EditRequest {
    /// In the editor's text. An empty one is a cursor to continue from.
    pub span: Span,
    /// The finding to mend, if that is the aim.
    pub finding: String,
    pub instruction: String,
}

impl Desk {
    pub(crate) async fn edit_prompt(&mut self, chapter: ChapterNumber, request: &EditRequest) -> Result<Prompt> {
        let (body, brief) = (self.page_of(chapter).await?.body, self.veiled_brief(chapter).await?);
        let bytes = request.span.bytes_in(&body);
        let material = EditMaterial {
            setting: self.setting(chapter),
            style: self.style()?,
            cards: self.cards_on_stage(&brief).await?,
            brief: format!("{}\n# 章纲\n{}", brief.for_drafting(), brief.plan_text()),
            before: sentence::ending(&paragraphs(&body[..bytes.start]), BEFORE).to_owned(),
            after: sentence::cut(&paragraphs(&body[bytes.end..]), AFTER).to_owned(),
            passage: paragraphs(&body[bytes]),
            finding: request.finding.clone(),
            instruction: request.instruction.clone(),
        };
        self.compose(material, prompt::EDIT_ALLOWANCE)
    }
}
