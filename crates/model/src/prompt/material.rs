//! What each template is given, and what goes first when there is too much.

use fumai_text::{ChapterNumber, sentence};
use serde::Serialize;

use super::PromptKind;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Titled {
    pub title: String,
    pub text: String,
}

/// Known to every template.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Setting {
    pub title: String,
    pub genre: String,
    pub chapter: ChapterNumber,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct DraftMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub payoffs: u32,
    /// The author's own lines of the style guide.
    pub style: String,
    /// The lines that every new book starts with.
    pub advice: String,
    pub core: Vec<Titled>,
    pub volume: String,
    /// Digests, the widest first.
    pub story: Vec<Titled>,
    /// The chapters that nobody has read.
    pub unread: String,
    pub cards: Vec<Titled>,
    pub things: Vec<Titled>,
    pub facts: Vec<String>,
    pub world: Vec<Titled>,
    /// In reading order.
    pub recalled: Vec<Titled>,
    pub next_plan: String,
    pub memory: String,
    /// Oldest first.
    pub summaries: Vec<Titled>,
    pub brief: String,
    /// The last chapter's ending, or whole chapters.
    pub previous: Vec<Titled>,
    pub debts: Vec<String>,
    pub chapter_title: String,
    pub plan: String,
    pub length: u32,
    pub instruction: String,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct ReadMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub storylines: Vec<String>,
    /// The most present first.
    pub cast: Vec<Titled>,
    /// The likeliest to be touched first.
    pub facts: Vec<String>,
    pub plan: String,
    pub world: Vec<Titled>,
    /// The likeliest to be touched first.
    pub threads: Vec<String>,
    pub memories: Vec<Titled>,
    pub last_hook: String,
    pub promise: String,
    pub hints: String,
    pub prose: String,
    /// The plan of the next chapter, while that is unwritten.
    pub next_plan: String,
}

/// With no passage the text is continued; with a finding the passage is mended; otherwise it is rewritten.
#[derive(Debug, Clone, Default, Serialize)]
pub struct EditMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub style: String,
    pub cards: Vec<Titled>,
    pub brief: String,
    pub before: String,
    pub passage: String,
    pub after: String,
    pub finding: String,
    pub instruction: String,
}

/// Chapters to be read for the memory alone, and digests to be written.
#[derive(Debug, Clone, Default, Serialize)]
pub struct RememberMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub digests: Vec<DigestWanted>,
    /// What led up to the chapters, and all that the digests are made from.
    pub story: Vec<Titled>,
    pub cast: Vec<Titled>,
    pub things: Vec<String>,
    pub facts: Vec<String>,
    pub threads: Vec<String>,
    pub chapters: Vec<Titled>,
    /// The book's last written chapter, if it is among them, and the plan of the one after it.
    pub latest: Option<ChapterNumber>,
    pub next_plan: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct DigestWanted {
    pub layer: &'static str,
    pub to: ChapterNumber,
    pub title: String,
    pub length: usize,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct ClaimsMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub prose: String,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct VerifyMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub claims: Vec<PairedClaim>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct PairedClaim {
    pub sentence: String,
    pub about: String,
    pub earlier: Vec<Titled>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct AskMaterial {
    #[serde(flatten)]
    pub setting: Setting,
    pub story: Vec<Titled>,
    pub facts: Vec<String>,
    pub recalled: Vec<Titled>,
    pub question: String,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct SortMaterial {
    /// Each under its number.
    pub lines: Vec<Titled>,
}

pub trait Material: Serialize {
    const KIND: PromptKind;

    /// Gives up the least needed thing. False when nothing more can go.
    fn shed(&mut self) -> bool {
        false
    }
}

impl Material for ClaimsMaterial {
    const KIND: PromptKind = PromptKind::Claims;
}

impl Material for VerifyMaterial {
    const KIND: PromptKind = PromptKind::Verify;
}

impl Material for AskMaterial {
    const KIND: PromptKind = PromptKind::Ask;
}

impl Material for SortMaterial {
    const KIND: PromptKind = PromptKind::Sort;

    fn shed(&mut self) -> bool {
        [60, 30, 15].into_iter().any(|most| shorten_all(&mut self.lines, most))
    }
}

impl Material for RememberMaterial {
    const KIND: PromptKind = PromptKind::Remember;

    fn shed(&mut self) -> bool {
        last_beyond(&mut self.things, 30)
            || last_beyond(&mut self.facts, 30)
            || last_beyond(&mut self.threads, 30)
            || shorten_all(&mut self.cast, 120)
    }
}

impl Material for DraftMaterial {
    const KIND: PromptKind = PromptKind::Draft;

    fn shed(&mut self) -> bool {
        last_beyond(&mut self.world, 2)
            || first_beyond(&mut self.summaries, 3)
            || shorten(&mut self.advice, 0)
            || last_beyond(&mut self.things, 3)
            || last_beyond(&mut self.facts, 10)
            || shorten_all(&mut self.core, 180)
            || shorten(&mut self.memory, 200)
            || last_beyond(&mut self.cards, 5)
            || shorten_all(&mut self.cards, 300)
            || shorten(&mut self.style, 900)
            || last_beyond(&mut self.world, 0)
            || shorten_all(&mut self.story, 150)
            || first_beyond(&mut self.summaries, 1)
            || last_beyond(&mut self.cards, 2)
            || last_beyond(&mut self.debts, 1)
            || shorten(&mut self.style, 500)
    }
}

impl Material for ReadMaterial {
    const KIND: PromptKind = PromptKind::Read;

    fn shed(&mut self) -> bool {
        last_beyond(&mut self.world, 2)
            || last_beyond(&mut self.threads, 20)
            || last_beyond(&mut self.cast, 8)
            || last_beyond(&mut self.memories, 1)
            || last_beyond(&mut self.world, 0)
            || last_beyond(&mut self.facts, 8)
            || shorten_all(&mut self.cast, 120)
            || last_beyond(&mut self.threads, 8)
            || last_beyond(&mut self.cast, 4)
    }
}

impl Material for EditMaterial {
    const KIND: PromptKind = PromptKind::Edit;

    fn shed(&mut self) -> bool {
        shorten_all(&mut self.cards, 150) || shorten(&mut self.style, 900) || last_beyond(&mut self.cards, 2)
    }
}

/// Drops a tenth of a long list at a time, since each drop costs a rendering.
fn last_beyond<T>(items: &mut Vec<T>, least: usize) -> bool {
    let before = items.len();
    items.truncate((before * 9 / 10).max(least));
    items.len() < before
}

fn first_beyond<T>(items: &mut Vec<T>, least: usize) -> bool {
    items.drain(..usize::from(items.len() > least)).count() > 0
}

fn shorten(text: &mut String, most: usize) -> bool {
    let before = text.len();
    *text = sentence::cut(text, most).to_owned();
    text.len() < before
}

fn shorten_all(parts: &mut [Titled], most: usize) -> bool {
    parts.iter_mut().map(|part| shorten(&mut part.text, most)).filter(|shortened| *shortened).count() > 0
}
