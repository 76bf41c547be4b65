//! The prompts for a chapter, gathered from the book. Of the cards and the world they hold only what prep selects.

mod draft;
mod edit;
mod read;

use fumai_model::prompt::{self, Material, Prompt, PromptKind, Setting, Titled};
use fumai_story::documents::{cards, secrets};
use fumai_story::prep::Brief;
use fumai_story::profile::Genre;
use fumai_text::{ChapterNumber, ChapterRange, Result, phrase, sentence};
use serde_json::json;

pub use edit::EditRequest;

use crate::desk::Desk;
use crate::store::{BookPath, Cause, CauseKind};
use crate::{Book, layout};

const LONGEST_CARD: usize = 400;
const LONGEST_STYLE: usize = 2000;

impl Book {
    pub async fn draft_prompt(&self, chapter: ChapterNumber, length: Option<u32>) -> Result<Prompt> {
        self.look().await?.draft_prompt(chapter, length).await
    }

    pub async fn reading_prompt(&self, chapter: ChapterNumber) -> Result<Prompt> {
        self.look().await?.reading_prompt(chapter).await
    }

    /// One for each written chapter.
    pub async fn reading_prompts(&self, range: ChapterRange) -> Result<Vec<Prompt>> {
        let (mut desk, mut prompts) = (self.look().await?, Vec::new());
        for entry in desk.written(range).await? {
            prompts.push(desk.reading_prompt(entry.key.number).await?);
        }
        Ok(prompts)
    }

    /// The chapter named or, of a range, those that have a plan and no text.
    pub async fn to_draft(&self, range: ChapterRange) -> Result<Vec<ChapterNumber>> {
        if range.first() == range.last() {
            return Ok(vec![range.first()]);
        }
        let mut plans = self.look().await?.plans(range).await?;
        plans.retain(|plan| !plan.is_placeholder());
        let unwritten = self.chapters().await?.into_iter().filter(|row| row.length == 0).filter_map(|row| row.number);
        Ok(unwritten
            .filter(|&number| range.contains(number) && plans.iter().any(|plan| plan.chapters.contains(number)))
            .collect())
    }

    pub async fn edit_prompt(&self, chapter: ChapterNumber, request: &EditRequest) -> Result<Prompt> {
        self.look().await?.edit_prompt(chapter, request).await
    }

    /// Puts a copy of the built-in template in the book, unless it has its own, and returns its path.
    pub async fn own_template(&self, kind: PromptKind) -> Result<String> {
        let (mut desk, path) = (self.edit().await?, layout::template(kind));
        desk.revise(path.clone(), |own| Ok(if own.is_empty() { kind.built_in() } else { own }.to_owned()))?;
        desk.commit(Cause::new(CauseKind::Edit, phrase!("自定义提示词", "Customise a prompt"))).await?;
        Ok(path.to_string())
    }
}

impl Desk {
    fn compose<M: Material>(&mut self, material: M, allowance: u32) -> Result<Prompt> {
        let own = self.read(&layout::template(M::KIND))?.filter(|own| !own.trim().is_empty());
        Prompt::compose(material, own.as_deref(), allowance)
    }

    fn setting(&self, chapter: ChapterNumber) -> Setting {
        let (named, known) = (&self.config.genre, Genre::named(&self.config.genre));
        let genre = if named.is_ascii() { &known.names[0] } else { named };
        Setting { title: self.config.title.clone(), genre: genre.clone(), chapter }
    }

    fn style(&mut self) -> Result<String> {
        Ok(compact(&self.read(&layout::fixed(layout::STYLE))?.unwrap_or_default(), LONGEST_STYLE))
    }

    /// The free text of the brief's characters' cards, less the secrets that the plan does not name.
    async fn cards_on_stage(&mut self, brief: &Brief) -> Result<Vec<Titled>> {
        let (cast, mut on_stage) = (self.cast().await?, Vec::new());
        for card in brief.characters.iter().filter_map(|person| cast.resolve(&person.name)) {
            let sql = "SELECT json_quote(file) AS doc FROM cards WHERE name = ? ORDER BY file LIMIT 1";
            let path: BookPath = self.index().await?.one(sql, json!([card.name])).await?;
            let file = self.read(&path)?.unwrap_or_default();
            let text = compact(&secrets::veil(cards::notes(&file), &brief.plan_text()), LONGEST_CARD);
            let title = [card.name.clone()]
                .into_iter()
                .chain(card.aliases.iter().take(4).cloned())
                .collect::<Vec<_>>()
                .join("／");
            on_stage.extend((!text.is_empty() || !card.aliases.is_empty()).then_some(Titled { title, text }));
        }
        Ok(on_stage)
    }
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
