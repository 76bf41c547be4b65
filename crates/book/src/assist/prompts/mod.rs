//! The prompts, gathered from the book. Each holds what bears on its task, and stays the same size however long the book.

mod ask;
mod draft;
mod edit;
mod people;
mod read;
mod remember;
mod verify;

use fumai_model::prompt::{self, Material, Prompt, PromptKind, Setting, Titled};
use fumai_story::memory::{KnownFact, StoryPart};
use fumai_story::prep::RelatedSection;
use fumai_story::profile::Genre;
use fumai_text::sentence;

pub(crate) use ask::*;
pub(crate) use draft::*;
pub use edit::*;
pub(crate) use read::*;
pub use remember::*;
pub(crate) use verify::*;

use crate::manuscript::Recalled;
use crate::prelude::*;
use crate::storage::STYLE_GUIDE;

const LONGEST_STYLE: usize = 2000;

impl Book {
    pub fn reading_prompt(&self, chapter: ChapterNumber) -> Result<Prompt> {
        reading_prompt(&self.snapshot()?, chapter)
    }

    /// One for each written chapter.
    pub fn reading_prompts(&self, range: ChapterRange) -> Result<Vec<Prompt>> {
        let book = self.snapshot()?;
        book.written(range)?.iter().map(|entry| reading_prompt(&book, entry.key.number)).collect()
    }

    /// The chapter named or, of a range, those that have a plan and no text.
    pub fn to_draft(&self, range: ChapterRange) -> Result<Vec<ChapterNumber>> {
        if range.first() == range.last() {
            return Ok(vec![range.first()]);
        }
        let mut plans = self.snapshot()?.plans(range);
        plans.retain(|plan| !plan.is_placeholder());
        let is_planned = |number: &ChapterNumber| plans.iter().any(|plan| plan.chapters.contains(*number));
        let unwritten = self.chapters()?.into_iter().filter(|row| row.length == 0).filter_map(|row| row.number);
        Ok(unwritten.filter(|number| range.contains(*number) && is_planned(number)).collect())
    }

    pub fn edit_prompt(&self, chapter: ChapterNumber, request: &EditRequest) -> Result<Prompt> {
        edit_prompt(&self.snapshot()?, chapter, request)
    }

    /// Puts a copy of the built-in template in the book, unless it has its own, and returns its path.
    pub fn own_template(&self, kind: PromptKind) -> Result<String> {
        let mut tx = self.transaction()?;
        let path = layout::template(kind);
        tx.revise(path.clone(), |own| Ok(if own.is_empty() { kind.built_in() } else { own }.to_owned()))?;
        tx.commit(CauseKind::Edit, phrase!("自定义提示词", "Customise a prompt"))?;
        Ok(path.to_string())
    }
}

pub(super) fn compose<M: Material>(book: &Snapshot, material: M, allowance: u32) -> Result<Prompt> {
    Prompt::compose(material, own_template::<M>(book)?.as_deref(), allowance)
}

fn own_template<M: Material>(book: &Snapshot) -> Result<Option<String>> {
    Ok(book.read(&layout::template(M::KIND))?.filter(|own| !own.trim().is_empty()))
}

fn prompt_setting(book: &Snapshot, chapter: ChapterNumber) -> Setting {
    let named = &book.config.genre;
    let known = Genre::named(&book.config.genre);
    let genre = if named.is_ascii() { &known.names[0] } else { named };
    Setting { title: book.config.title.clone(), genre: genre.clone(), chapter }
}

/// The author's own lines of the style guide, and the lines left from the one that every book starts with.
fn style_guide(book: &Snapshot) -> Result<(String, String)> {
    let text = book.read(&layout::fixed(layout::STYLE))?.unwrap_or_default();
    let is_stock = |line: &&str| STYLE_GUIDE.lines().any(|stock| stock == line.trim());
    let (stock, own): (Vec<_>, Vec<_>) = text.lines().partition(is_stock);
    Ok((compact(&own.join("\n"), LONGEST_STYLE), compact(&stock.join("\n"), LONGEST_STYLE)))
}

fn titled_section(section: &RelatedSection) -> Titled {
    Titled { title: section.title.clone(), text: prompt::fenced(&section.text) }
}

fn titled_passage(passage: &Recalled) -> Titled {
    Titled { title: format!("第{}章", passage.chapter), text: prompt::fenced(&passage.text) }
}

fn titled_part(part: &StoryPart) -> Titled {
    Titled { title: part.title().zh, text: compact(&part.text, part.layer.length() * 3 / 2) }
}

fn fact_lines<'a>(facts: impl IntoIterator<Item = &'a KnownFact>) -> Vec<String> {
    facts.into_iter().map(|fact| prompt::fenced(&fact.line())).collect()
}

/// Without blank lines, emphasis, or headings that could pass for the prompt's own.
fn compact(text: &str, most: usize) -> String {
    let lines = text.lines().map(|line| line.trim().trim_start_matches('#').trim().replace("**", ""));
    let lines: Vec<_> = lines.filter(|line| line.chars().any(char::is_alphanumeric)).collect();
    prompt::fenced(sentence::cut(&lines.join("\n"), most))
}

/// A chapter's paragraphs, without the indents and blank lines that would cost tokens.
fn paragraphs(prose: &str) -> String {
    prompt::fenced(&prose.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
}
