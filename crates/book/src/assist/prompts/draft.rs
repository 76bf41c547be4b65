//! The prompt to draft a chapter from its plan.

use fumai_model::prompt::{self, DraftMaterial, Prompt, Titled};
use fumai_story::documents::secrets;
use fumai_story::prep::{self, Brief};
use fumai_story::summary;
use fumai_text::sentence;

use super::people::{people_expected, things_expected};
use super::*;
use crate::assist::error::DraftingError;
use crate::manuscript::{Page, in_reading_order};
use crate::review::{DebtDue, Recollection, debts_due, picked_up, plan_for, veiled_brief};

const ENDING: usize = 1200;
const SUMMARIES: u32 = 5;
const SUMMARIES_BESIDE_DIGESTS: u32 = 3;
const MOST_DEBTS: usize = 3;
/// In characters: the room for recalled passages, and what is added to it for a book that has no facts to tell instead.
const RECALLED: usize = 800;
const RECALLED_UNREAD: usize = 5700;

pub(crate) fn draft_prompt(book: &Snapshot, chapter: ChapterNumber, length: u32) -> Result<Prompt> {
    let brief = veiled_brief(book, chapter);
    let plan = brief.plan.clone().filter(|plan| !plan.from_outline || chapter.0 <= 1);
    let plan = plan.ok_or(DraftingError::Unplanned(chapter))?;
    let plan_text = brief.plan_text();
    let veil = |text: &str| secrets::veil(text, &plan_text);
    let memory = Recollection::of(book, &brief, veil);
    let Lately { summaries, previous } = Lately::before(book, chapter, &memory, veil)?;
    let mut passages = picked_up(book, chapter, &plan.story());
    let shown: String = previous.iter().flat_map(|own| own.text.lines()).collect();
    passages.retain(|passage| !shown.contains(&passage.text) && !passage.text.contains(secrets::MARK));

    let debts = debts_due(book, chapter)?.into_iter().take(MOST_DEBTS).map(|DebtDue { debt, remedy }| {
        format!("第{}章许下“{}”：{}", debt.source_chapter, debt.contract.payback_plan, remedy.zh)
    });
    // Whole chapters are the author's own choice, and come on top of the allowance.
    let is_whole = book.config.drafting.whole_chapters > 0;
    let extra = if is_whole { previous.iter().map(|chapter| prompt::tokens(&chapter.text)).sum() } else { 0 };
    let (style, advice) = style_guide(book)?;
    let is_core = |title: &String| memory.core.iter().any(|own| own.title == *title);
    let material = DraftMaterial {
        setting: prompt_setting(book, chapter),
        payoffs: book.config.profile()?.payoffs.max(1),
        // A book that has prose has a voice, and stock lines that its author never looked at would only flatten it.
        advice: if style.is_empty() && !previous.is_empty() { String::new() } else { advice },
        style,
        core: memory
            .core
            .iter()
            .map(|own| Titled { title: own.title.clone(), text: prompt::fenced(&own.text) })
            .collect(),
        volume: prompt::fenced(&memory.volume),
        story: memory.story.iter().map(titled_part).collect(),
        unread: unread_label(&memory.unread),
        cards: people_expected(book, &brief, &memory)?,
        things: things_expected(&memory),
        facts: fact_lines(&memory.facts),
        world: brief.related.iter().filter(|own| own.in_plan && !is_core(&own.title)).map(titled_section).collect(),
        recalled: Vec::new(),
        next_plan: prompt::fenced(&memory.next_plan),
        memory: veil(&line_memory(book, &brief, &memory, &summaries)),
        summaries,
        brief: brief.for_drafting(),
        previous,
        debts: debts.collect(),
        chapter_title: plan.title,
        plan: plan.text,
        length,
        instruction: plan.instruction,
    };
    let earlier = book.prose_before(chapter).len().max(1);
    let unremembered = book.unremembered(ChapterRange(ChapterNumber::PROLOGUE, chapter.minus(1))).len().min(earlier);
    let room = RECALLED + RECALLED_UNREAD * unremembered / earlier;
    let room = room.min(passages.iter().map(|own| own.text.chars().count() + 1).sum());
    let fill = |material: &mut DraftMaterial, characters| {
        material.recalled = in_reading_order(passages.clone(), characters).iter().map(titled_passage).collect();
    };
    let allowance = prompt::drafting_allowance(length) + extra;
    Prompt::compose_filling(
        material,
        own_template::<DraftMaterial>(book)?.as_deref(),
        allowance,
        room * 2 / 3..room + 1,
        fill,
    )
}

/// The last few chapters.
#[derive(Default)]
struct Lately {
    summaries: Vec<Titled>,
    /// The last one's ending, or whole chapters.
    previous: Vec<Titled>,
}

impl Lately {
    fn before(
        book: &Snapshot,
        chapter: ChapterNumber,
        memory: &Recollection,
        veil: impl Fn(&str) -> String,
    ) -> Result<Self> {
        let is_digested = |number| memory.story.iter().any(|part| part.chapters.contains(number));
        let whole = book.config.drafting.whole_chapters;
        let mut earlier = book.with_prose(ChapterRange(chapter.minus(SUMMARIES.max(whole)), chapter));
        earlier.retain(|entry| entry.key.number < chapter);
        let mut lately = Self::default();
        for (entry, back) in earlier.iter().zip((1..=earlier.len() as u32).rev()) {
            let page = Page::read(book, entry.key.number)?;
            let number = page.chapter;
            let prose = paragraphs(page.prose());
            if back <= whole {
                lately.previous.push(Titled { title: format!("第{number}章全文"), text: prose });
                continue;
            }
            if back == 1 {
                let text = sentence::ending(&prose, ENDING).to_owned();
                lately.previous.push(Titled { title: format!("第{number}章的结尾"), text });
            }
            if back > SUMMARIES_BESIDE_DIGESTS && is_digested(number) {
                continue;
            }
            let summary = book.remembered(number, page.prose()).map(|own| (format!("第{number}章"), own.summary));
            let planned = || {
                let plan =
                    plan_for(book, number).filter(|plan| !plan.is_placeholder() && plan.chapters.width() == 1)?;
                Some((format!("第{number}章（据章纲）"), prep::core_event(&veil(&plan.text))))
            };
            let (title, text) = summary.filter(|(_, text)| !text.is_empty()).or_else(planned).unwrap_or_default();
            let text = prompt::fenced(&veil(&text));
            if !text.is_empty() && lately.summaries.iter().all(|old| old.text != text) {
                lately.summaries.push(Titled { title, text });
            }
        }
        Ok(lately)
    }
}

/// What the chapter's storyline remembers beyond the summaries. A book with one line is told by its digests instead.
fn line_memory(book: &Snapshot, brief: &Brief, memory: &Recollection, summaries: &[Titled]) -> String {
    let (cast, storylines) = (book.cast(), book.storylines());
    if storylines.len() < 2 && !memory.story.is_empty() {
        return String::new();
    }
    let text = book.memory(summary::Roster::new(&storylines, &cast).likeliest(&brief.plan_text()), brief.chapter);
    let mut told = HashSet::new();
    let is_news = |own: &&str| summaries.iter().all(|summary| !summary.text.contains(own));
    prompt::fenced(&sentence::split(&text).filter(is_news).filter(|own| told.insert(*own)).collect::<String>())
}

fn unread_label(unread: &[ChapterRange]) -> String {
    match unread {
        [first, _, _, .., last] => format!("{}里有不少章", ChapterRange(first.first(), last.last()).label().zh),
        few => few.iter().map(|range| range.label().zh).collect::<Vec<_>>().join("、"),
    }
}
