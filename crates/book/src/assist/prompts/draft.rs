//! The prompt to draft a chapter from its plan.

use fumai_model::prompt::{self, DraftMaterial, Prompt, Titled};
use fumai_story::summary;
use fumai_text::{count, sentence};

use super::{cards_on_stage, compose, paragraphs, prompt_setting, related, style_guide};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{debts_due, guess_reading, veiled_brief};

const ENDING: usize = 1500;
const SUMMARIES: u32 = 5;
const MOST_DEBTS: usize = 3;

pub(crate) fn draft_prompt(book: &Snapshot, chapter: ChapterNumber, length: Option<u32>) -> Result<Prompt> {
    let brief = veiled_brief(book, chapter);
    let plan =
        brief.plan.clone().filter(|plan| !plan.from_outline || chapter.0 <= 1).ok_or_else(|| unplanned(chapter))?;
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
            previous.push(Titled {
                title: format!("第{number}章的结尾"),
                text: sentence::ending(&prose, ENDING).to_owned(),
            });
        }
        let summary = match book.remembered(number, page.prose()).filter(|reading| !reading.summary.is_empty()) {
            Some(reading) => reading.summary,
            None => guess_reading(book, &page).reading.summary,
        };
        summaries.push(Titled { title: format!("第{number}章"), text: summary });
    }
    let cast = book.cast();
    let storylines = book.storylines();
    let line = summary::Roster::new(&storylines, &cast).likeliest(&plan.text);
    let debts = debts_due(book, chapter)?.into_iter().take(MOST_DEBTS);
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
        debts: debts
            .map(|due| {
                format!("第{}章许下“{}”：{}", due.debt.source_chapter, due.debt.contract.payback_plan, due.remedy.zh)
            })
            .collect(),
        chapter_title: plan.title,
        plan: plan.text,
        length,
        instruction: plan.instruction,
    };
    compose(book, material, prompt::drafting_allowance(expected) + extra)
}

fn unplanned(chapter: ChapterNumber) -> Fault {
    Fault::new("plan_missing", phrase!("第{chapter}章还没有章纲", "Chapter {chapter} has no plan"))
        .advise(phrase!("先在大纲里写下这一章要发生什么。", "First write in the outline what happens in it."))
}
