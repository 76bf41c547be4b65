//! The prompt to draft a chapter from its plan.

use fumai_model::prompt::{self, DraftMaterial, Prompt, Titled};
use fumai_story::summary;
use fumai_text::{count, sentence};

use super::{cards_on_stage, compose, paragraphs, prompt_setting, related, style_guide};
use crate::assist::error::DraftingError;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{DebtDue, debts_due, veiled_brief};

const ENDING: usize = 1500;
const SUMMARIES: u32 = 5;
const MOST_DEBTS: usize = 3;

pub(crate) fn draft_prompt(book: &Snapshot, chapter: ChapterNumber, length: Option<u32>) -> Result<Prompt> {
    let brief = veiled_brief(book, chapter);
    let plan = brief.plan.clone().filter(|plan| !plan.from_outline || chapter.0 <= 1);
    let plan = plan.ok_or(DraftingError::Unplanned(chapter))?;
    let whole = book.config.drafting.whole_chapters;
    let mut summaries = Vec::new();
    let mut previous = Vec::new();
    let mut last_length = 0;
    let window = ChapterRange(chapter.minus(SUMMARIES.max(whole)), chapter);
    let mut earlier = book.numbered_chapters(window);
    earlier.retain(|entry| entry.key.number < chapter && entry.length > 0);

    for (entry, back) in earlier.iter().zip((1..=earlier.len() as u32).rev()) {
        let page = Page::read(book, entry.key.number)?;
        let number = page.chapter;
        let prose = paragraphs(page.prose());
        last_length = count::length(&prose);
        if back <= whole {
            previous.push(Titled { title: format!("第{number}章全文"), text: prose });
            continue;
        }
        if back == 1 {
            let text = sentence::ending(&prose, ENDING).to_owned();
            previous.push(Titled { title: format!("第{number}章的结尾"), text });
        }
        let summary = book.remembered(number, page.prose()).map(|reading| reading.summary);
        let summary = summary.filter(|text| !text.is_empty());
        summaries.extend(summary.map(|text| Titled { title: format!("第{number}章"), text }));
    }
    let cast = book.cast();
    let storylines = book.storylines();
    let line = summary::Roster::new(&storylines, &cast).likeliest(&plan.text);
    let debts = debts_due(book, chapter)?.into_iter().take(MOST_DEBTS).map(|DebtDue { debt, remedy }| {
        format!("第{}章许下“{}”：{}", debt.source_chapter, debt.contract.payback_plan, remedy.zh)
    });
    let expected = length.unwrap_or(book.config.targets.chapter_length.max(last_length));
    // Whole chapters are the author's own choice, and come on top of the allowance.
    let extra = if whole > 0 { previous.iter().map(|chapter| prompt::tokens(&chapter.text)).sum() } else { 0 };
    let material = DraftMaterial {
        setting: prompt_setting(book, chapter),
        payoffs: book.config.profile()?.payoffs.max(1),
        style: style_guide(book)?,
        cards: cards_on_stage(book, &brief)?,
        world: related(&brief),
        memory: book.memory(line, chapter),
        summaries,
        brief: brief.for_drafting(),
        previous,
        debts: debts.collect(),
        chapter_title: plan.title,
        plan: plan.text,
        length,
        instruction: plan.instruction,
    };
    compose(book, material, prompt::drafting_allowance(expected) + extra)
}
