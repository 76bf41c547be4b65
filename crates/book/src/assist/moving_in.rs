//! Moving in: written chapters read for the memory, many at a time, by paste or in a run. A reply names its chapters,
//! so nothing is kept between a prompt and its reply.

use fumai_model::reply::{self, Memories};
use fumai_model::{Backend, Completion};
use fumai_story::memory::Layer;
use fumai_story::reading::Reader;

use super::caller::{Addressee, Caller, ModelStep};
use super::error::DraftingError;
use super::prompts::{MovingPrompt, due_among, remember_prompt};
use super::recording::is_unfiled;
use super::trail::read_trail;
use super::vetting::{refusal_or, refuse_prompt};
use crate::bible::memory::{keep_digest, story_parts, stretches};
use crate::prelude::*;
use crate::review::{Learnt, learn_all};

/// Chapters to a paste, and the most that can be asked for.
const PASTED: u32 = 10;
const MOST_PASTED: u32 = 30;
/// Chapters to a call: few services write more than their replies to these come to.
pub(super) const CALLED: u32 = 5;
/// The tokens that a chapter's part of the reply is expected to take.
pub(super) const MEMORY_OUTPUT: u32 = 1100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct MovingOrder {
    /// None for the whole book. The author who wants to write today takes the latest chapters first.
    pub range: Option<ChapterRange>,
    /// Chapters to a paste. None for ten.
    pub size: Option<u32>,
}

/// How far moving in has come.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct MovingIn {
    /// How many chapters have prose, and how many of those are in the memory.
    pub total: u32,
    pub remembered: u32,
    pub waiting: Vec<ChapterRange>,
    /// Digests that could be written now: new ones, and those that have gone stale.
    pub digests_due: u32,
}

impl Book {
    pub fn moving_in(&self) -> Result<MovingIn> {
        let book = self.snapshot()?;
        let waiting = book.unremembered(ChapterRange::ALL);
        let total = book.with_prose(ChapterRange::ALL).len() as u32;
        let remembered = total - waiting.len() as u32;
        Ok(MovingIn { total, remembered, waiting: stretches(&waiting), digests_due: digests_due(&book) })
    }

    pub fn moving_prompt(&self, order: MovingOrder) -> Result<MovingPrompt> {
        let book = self.snapshot()?;
        let waiting = book.unremembered(order.range.unwrap_or(ChapterRange::ALL));
        let size = order.size.unwrap_or(PASTED).clamp(1, MOST_PASTED) as usize;
        Ok(remember_prompt(&book, &waiting, size)?.ok_or(DraftingError::NothingToRemember)?)
    }

    /// Keeps the chapters that are whole. The next prompt asks for the rest.
    pub fn paste_memories(&self, pasted: &str) -> Result<Learnt> {
        refuse_prompt(
            pasted,
            self.moving_prompt(MovingOrder { range: None, size: Some(1) }).ok().map(|own| own.prompt).as_ref(),
        )?;
        file(self.transaction()?, reply::memories(pasted))
    }
}

pub(super) fn digests_due(book: &Snapshot) -> u32 {
    due_among(book, &story_parts(book), &[], usize::MAX).len() as u32
}

/// It fails unless something is kept.
fn file(mut tx: Transaction, Memories { mut chapters, digests }: Memories) -> Result<Learnt> {
    if chapters.is_empty() && digests.is_empty() {
        return Err(DraftingError::NoMemories.into());
    }
    let waiting = tx.unremembered(ChapterRange::ALL);
    if let Some((missing, _)) =
        chapters.first().filter(|_| chapters.iter().all(|(own, _)| tx.chapter((*own).into()).is_none()))
    {
        return Err(passed_over(&[*missing]));
    }
    chapters.retain(|(chapter, _)| waiting.binary_search(chapter).is_ok());
    chapters.reverse();
    chapters.sort_by_key(|(chapter, _)| *chapter);
    chapters.dedup_by_key(|(chapter, _)| *chapter);
    let mut learnt = learn_all(&mut tx, chapters)?;
    for &layer in Layer::ALL {
        // Each layer is stamped with the one below as it has just been written.
        let parts = story_parts(&tx);
        for part in due_among(&tx, &parts, &[], usize::MAX).into_iter().map(|place| &parts[place]) {
            let is_its = |(own, last, text): &&(_, _, String)| {
                (*own, *last) == (layer, part.chapters.last()) && !text.is_empty()
            };
            if let Some((.., text)) = digests.iter().rfind(is_its).filter(|_| part.layer == layer) {
                keep_digest(&mut tx, part, text, Reader::Model)?;
                learnt.digests += 1;
            }
        }
    }
    let label = match learnt.chapters[..] {
        [] if learnt.digests > 0 => phrase!("补写梗概", "Write digests"),
        [] if learnt.passed_over.is_empty() => return Err(DraftingError::MemoriesKnown.into()),
        [] => return Err(passed_over(&learnt.passed_over)),
        [first @ last] | [first, .., last] => {
            let chapters = ChapterRange(first, last).label();
            phrase!("把{chapters}记进记忆", "Remember {chapters}"; chapters)
        }
    };
    tx.commit(CauseKind::Reading, label)?;
    Ok(learnt)
}

fn passed_over(chapters: &[ChapterNumber]) -> Fault {
    DraftingError::MemoriesUnfound(Phrase::list(stretches(chapters).into_iter().map(ChapterRange::label))).into()
}

/// Files the chapters and digests of a service's reply, under the numbers that they have now.
pub(super) fn file_memories(
    book: &Book,
    to: Addressee,
    text: &str,
    was_asked: impl Fn(&ChapterNumber) -> bool,
) -> Result<Learnt> {
    let tx = book.transaction()?;
    let trail = read_trail(&tx)?;
    let Memories { chapters, digests } = reply::memories(text);
    let asked = chapters.into_iter().filter(|(chapter, _)| was_asked(chapter));
    let chapters = asked.filter_map(|(chapter, reading)| Some((trail.follow(chapter, to.at)?, reading))).collect();
    let digests = digests.into_iter().filter_map(|(layer, last, text)| Some((layer, trail.follow(last, to.at)?, text)));
    file(tx, Memories { chapters, digests: digests.collect() })
}

impl Caller {
    pub(super) fn chapters_to_a_call(&self) -> usize {
        // A model on the author's own machine has a small window.
        if self.profile.backend == Backend::Ollama { 1 } else { CALLED as usize }
    }

    /// The chapters that were kept, by their numbers in the prompt, and what went wrong. A reply that breaks off gives both.
    pub(super) async fn remember(&self, to: Addressee, sent: &MovingPrompt) -> (Vec<ChapterNumber>, Option<Fault>) {
        let output = MEMORY_OUTPUT * (sent.chapters.len() as u32 + sent.digests.div_ceil(4));
        let Completion { text, fault, .. } = match self.ask(to, ModelStep::Remembering, &sent.prompt.text, output).await
        {
            Ok(completion) => completion,
            Err(unsent) => return (Vec::new(), Some(unsent)),
        };
        let kept = file_memories(&self.book, to, &text, |chapter| sent.chapters.contains(chapter)).and_then(|learnt| {
            let trail = read_trail(&self.book.snapshot()?)?;
            let is_kept =
                |own: &ChapterNumber| trail.follow(*own, to.at).is_some_and(|now| learnt.chapters.contains(&now));
            Ok(sent.chapters.iter().copied().filter(is_kept).collect())
        });
        match kept {
            Ok(kept) => (kept, fault),
            Err(unfiled) if is_unfiled(&unfiled) => (Vec::new(), Some(unfiled)),
            Err(useless) => {
                let why = fault.unwrap_or_else(|| refusal_or(useless, &text));
                (Vec::new(), Some(self.book.set_aside(to, ModelStep::Remembering, &text, why)))
            }
        }
    }
}
