//! Quick tagging: the author says what an ending is. It goes in the chapter's annotations, and reviews nothing.

use fumai_story::pull::HookTag;
use fumai_story::reader::Guess;
use fumai_story::reading::HookKind;
use fumai_story::review::{Decision, HookChoice};
use fumai_text::sentence;

use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::guess_reading;

/// How many characters from the end are shown.
const SHOWN: usize = 320;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct EndingToTag {
    /// What leads up to `passage`.
    pub lead_in: String,
    /// Where the hook is, or would be.
    pub passage: String,
    /// As the built-in reader guesses, likeliest first.
    pub hook_order: Vec<HookKind>,
}

impl Book {
    pub fn ending_to_tag(&self, chapter: ChapterNumber) -> Result<EndingToTag> {
        let book = self.snapshot()?;
        let page = Page::read(&book, chapter)?;
        let prose = page.prose();
        let Guess { ending, hook_order, .. } = guess_reading(&book, prose);
        let before = &prose[..prose.rfind(&ending).unwrap_or(prose.len())];
        let lead_in = sentence::ending(before, SHOWN.saturating_sub(ending.chars().count()));
        // Up to the passage itself, so that a paragraph break before it is kept.
        let lead_in = before.rfind(lead_in).map_or(lead_in, |start| &before[start..]).to_owned();
        Ok(EndingToTag { lead_in, passage: ending, hook_order })
    }

    /// With no `hook`, says that the ending has none.
    pub fn tag_ending(&self, chapter: ChapterNumber, hook: Option<HookTag>) -> Result<()> {
        let mut tx = self.transaction()?;
        let page = Page::read(&tx, chapter)?;
        let quote = guess_reading(&tx, page.prose()).ending;
        let decision = hook.map_or(Decision::NoHook, |HookTag { kind, strength }| Decision::Hook {
            hook: HookChoice { kind, strength, quote, promise: String::new() },
        });
        tx.annotate(chapter, |annotations| annotations.decide(decision, page.ending()))?;
        tx.commit(CauseKind::Review, phrase!("标第{chapter}章的钩子", "Tag the ending of chapter {chapter}"))
    }
}
