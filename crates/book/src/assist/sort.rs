//! A document sorted by a model before it is imported. The reply only points at lines, and nothing is written.

use fumai_exchange::{DocumentSection, SourceKind};
use fumai_model::prompt::{self, Prompt, SortMaterial, Titled};
use fumai_model::{ModelProfile, reply};
use fumai_text::line::{Line, lines};
use fumai_text::{markup, sentence};

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::error::DraftingError;
use super::prompts::compose;
use super::vetting::refuse_prompt;
use crate::prelude::*;

/// Any further lines stay as the rules sorted them.
const MOST_LINES: usize = 800;
const LINE_CHARS: usize = 120;
const SORTING_OUTPUT: u32 = 2_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct ProposedSections {
    /// Choices for the import's preview.
    pub sections: Vec<DocumentSection>,
    /// What the model quoted and the document does not hold.
    pub set_aside: Vec<String>,
}

fn shown(document: &str) -> Vec<Line<'_>> {
    lines(document).filter(|line| !line.is_blank()).take(MOST_LINES).collect()
}

impl Book {
    pub fn sorting_prompt(&self, document: &str) -> Result<Prompt> {
        let numbered = |line: Line<'_>| Titled {
            title: line.number.to_string(),
            text: prompt::fenced(sentence::cut(line.trimmed(), LINE_CHARS)),
        };
        let material = SortMaterial { lines: shown(document).into_iter().map(numbered).collect() };
        compose(&self.snapshot()?, material, prompt::SORT_ALLOWANCE)
    }

    pub fn paste_sorting(&self, document: &str, pasted: &str) -> Result<ProposedSections> {
        refuse_prompt(pasted, Some(&self.sorting_prompt(document)?))?;
        proposed(document, pasted)
    }

    pub async fn sort_by_model(&self, document: &str, model: &ModelProfile, job: &Job) -> Result<ProposedSections> {
        let prompt = self.sorting_prompt(document)?;
        let (_, to) = Addressee::now(self, ChapterNumber::default())?;
        let caller = Caller::new(self, model, job, Meter { total: 1, ..Meter::default() })?;
        proposed(document, &caller.whole_reply(to, ModelStep::Sorting, &prompt.text, SORTING_OUTPUT).await?)
    }
}

fn proposed(document: &str, text: &str) -> Result<ProposedSections> {
    let shown = shown(document);
    let mut set_aside = Vec::new();
    // A start that is set aside still ends the section before it, so its lines stay as the rules sorted them.
    let mut starts = BTreeMap::new();
    for start in reply::section_starts(text) {
        let quote = markup::folded(&start.quote);
        let quoting = shown.iter().filter(|line| !quote.is_empty() && markup::folded(line.text).contains(&quote));
        // Models miscount, so the nearest line that has the words is meant.
        let line = quoting.min_by_key(|line| line.number.abs_diff(start.line));
        let kind = start.kind.parse().ok().filter(|kind| *kind != SourceKind::Manuscript);
        match line.zip(kind).filter(|_| document.contains(&start.name)) {
            Some((line, kind)) => {
                starts.insert(line.number, Some((kind, start.name)));
            }
            None => {
                starts.entry(start.line).or_insert(None);
                set_aside.push(start.quote);
            }
        }
    }
    if starts.is_empty() {
        return Err(DraftingError::NoAnswer.into());
    }
    let ends = starts.keys().skip(1).map(|next| next - 1).chain(shown.last().map(|line| line.number));
    let spans = starts.iter().zip(ends).filter_map(|((&first, said), last)| Some((first, last, said.clone()?)));
    let sections = spans.map(|(first, last, (kind, title))| DocumentSection { first, last, title, kind }).collect();
    Ok(ProposedSections { sections, set_aside })
}
