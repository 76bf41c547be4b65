//! The prompt to continue, rewrite or mend a passage.

use fumai_model::prompt::{self, EditMaterial, Prompt};
use fumai_story::documents::secrets;
use fumai_text::offset::Span;
use fumai_text::sentence;

use super::people::people_expected;
use super::{compose, paragraphs, prompt_setting, style_guide};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{Recollection, veiled_brief};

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

pub(crate) fn edit_prompt(book: &Snapshot, chapter: ChapterNumber, request: &EditRequest) -> Result<Prompt> {
    let body = Page::read(book, chapter)?.body;
    let brief = veiled_brief(book, chapter);
    let memory = Recollection::of(book, &brief, |text| secrets::veil(text, &brief.plan_text()));
    let bytes = request.span.bytes_in(&body);
    let material = EditMaterial {
        setting: prompt_setting(book, chapter),
        style: style_guide(book)?.0,
        cards: people_expected(book, &brief, &memory)?,
        brief: format!("{}\n# 章纲\n{}", brief.for_drafting(), brief.plan_text()),
        before: sentence::ending(&paragraphs(&body[..bytes.start]), BEFORE).to_owned(),
        after: sentence::cut(&paragraphs(&body[bytes.end..]), AFTER).to_owned(),
        passage: paragraphs(&body[bytes]),
        finding: request.finding.clone(),
        instruction: request.instruction.clone(),
    };
    compose(book, material, prompt::EDIT_ALLOWANCE)
}
