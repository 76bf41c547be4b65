//! The prompt to answer a question from the book.

use fumai_model::prompt::{self, AskMaterial};
use fumai_story::memory;
use fumai_story::recall::Query;
use fumai_story::replay::Moment;

use super::*;
use crate::bible::memory::{digests_before, still_said};
use crate::manuscript::{in_reading_order, recall, require_words};

const MOST_PASSAGES: usize = 260;
const MOST_FACTS: usize = 16;
const LONGEST_QUESTION: usize = 600;

/// From the chapters up to and including `at`.
pub(crate) fn ask_prompt(book: &Snapshot, question: &str, at: ChapterNumber) -> Result<Prompt> {
    require_words(question)?;
    let query = Query::new(question, &book.cast());
    let all = book.facts();
    let holding: Vec<_> = all.iter().filter(|fact| fact.holds_at(Moment::after(at))).collect();
    let best = query.best_of(holding.iter().map(|fact| fact.text.as_str()), MOST_FACTS, 0.5);
    let material = AskMaterial {
        setting: prompt_setting(book, at),
        story: memory::story_for(digests_before(book, at.plus(1)), &query).iter().map(titled_part).collect(),
        facts: fact_lines(&still_said(book, best.into_iter().map(|place| holding[place]))),
        recalled: Vec::new(),
        question: compact(question, LONGEST_QUESTION),
    };
    let passages = recall(book, question, Some(at.plus(1)), MOST_PASSAGES);
    let fill = |material: &mut AskMaterial, characters| {
        material.recalled = in_reading_order(passages.clone(), characters).iter().map(titled_passage).collect();
    };
    Prompt::compose_filling(
        material,
        own_template::<AskMaterial>(book)?.as_deref(),
        prompt::ASK_ALLOWANCE,
        0..usize::MAX,
        fill,
    )
}
