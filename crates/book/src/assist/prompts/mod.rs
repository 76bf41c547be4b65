//! The prompts for a chapter, gathered from the book. Of the cards and the world they hold only what prep selects.

mod draft;
mod edit;
mod read;

use fumai_model::prompt::{self, Material, Prompt, PromptKind, Setting, Titled};
use fumai_story::documents::{cards, secrets};
use fumai_story::prep::Brief;
use fumai_story::profile::Genre;
use fumai_text::sentence;

pub(crate) use draft::*;
pub use edit::*;
pub(crate) use read::*;

use crate::prelude::*;

const LONGEST_CARD: usize = 400;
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

fn compose<M: Material>(book: &Snapshot, material: M, allowance: u32) -> Result<Prompt> {
    let own = book.read(&layout::template(M::KIND))?.filter(|own| !own.trim().is_empty());
    Prompt::compose(material, own.as_deref(), allowance)
}

fn prompt_setting(book: &Snapshot, chapter: ChapterNumber) -> Setting {
    let named = &book.config.genre;
    let known = Genre::named(&book.config.genre);
    let genre = if named.is_ascii() { &known.names[0] } else { named };
    Setting { title: book.config.title.clone(), genre: genre.clone(), chapter }
}

fn style_guide(book: &Snapshot) -> Result<String> {
    Ok(compact(&book.read(&layout::fixed(layout::STYLE))?.unwrap_or_default(), LONGEST_STYLE))
}

/// The free text of the brief's characters' cards, less the secrets that the plan does not name.
fn cards_on_stage(book: &Snapshot, brief: &Brief) -> Result<Vec<Titled>> {
    let cast = book.cast();
    let mut on_stage = Vec::new();
    let files = book.cards();
    for card in brief.characters.iter().filter_map(|person| cast.resolve(&person.name)) {
        let Some((path, _)) = files.iter().find(|(_, own)| own.name == card.name) else { continue };
        let file = book.read(path)?.unwrap_or_default();
        let text = compact(&secrets::veil(cards::notes(&file), &brief.plan_text()), LONGEST_CARD);
        let title =
            [card.name.clone()].into_iter().chain(card.aliases.iter().take(4).cloned()).collect::<Vec<_>>().join("／");
        on_stage.extend((!text.is_empty() || !card.aliases.is_empty()).then_some(Titled { title, text }));
    }
    Ok(on_stage)
}

fn related(brief: &Brief) -> Vec<Titled> {
    brief.related.iter().map(|section| Titled { title: section.title.clone(), text: section.text.clone() }).collect()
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
