//! Moving in: written chapters read for the memory, many at a time, by paste or in a run. A reply names its chapters,
//! so nothing is kept between a prompt and its reply.

use fumai_model::reply::{self, Memories};
use fumai_model::{Backend, Completion};
use fumai_story::memory::Layer;
use fumai_story::reading::Reader;

use super::caller::{Addressee, Caller, ModelStep};
use super::draft::refuse_prompt;
use super::error::{CUT, DraftingError};
use super::prompts::{MovingPrompt, due_among, remember_prompt};
use super::run::Run;
use super::trail::read_trail;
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
/// After these, fewer chapters may yet be read.
const TOO_MUCH: [&str; 4] = ["model_length", "model_prompt_too_long", "model_filtered", CUT];
/// A run stops once so many chapters in a row have been given up.
const MOST_GIVEN_UP: usize = 3;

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

impl Caller {
    /// A batch that gives nothing is halved. A chapter that gives nothing by itself is left for the end, where it is named.
    pub(super) async fn remember_all(&self, run: &Run) -> Result<()> {
        // A model on the author's own machine has a small window.
        let usual = if self.profile.backend == Backend::Ollama { 1 } else { CALLED as usize };
        let mut size = usual;
        // No chapter is kept twice, whatever becomes of it meanwhile.
        let (mut kept, mut given_up) = (HashSet::new(), Vec::new());
        let mut in_a_row = 0;
        loop {
            let (book, now) = Addressee::now(&self.book, ChapterNumber::default())?;
            let (trail, waiting) = (read_trail(&book)?, book.unremembered(ChapterRange::ALL));
            let still_waiting =
                |own: &ChapterNumber| trail.follow(*own, run.began).filter(|now| waiting.binary_search(now).is_ok());
            let mut left: Vec<_> = run
                .chapters
                .iter()
                .filter(|own| !given_up.contains(*own) && !kept.contains(*own))
                .filter_map(|own| Some((still_waiting(own)?, *own)))
                .collect();
            left.sort_unstable();
            self.meter().done = (run.chapters.len() - left.len()) as u32;
            let Some(sent) = remember_prompt(&book, &left.iter().map(|own| own.0).collect::<Vec<_>>(), size)? else {
                let unread: Vec<_> = given_up.iter().filter_map(still_waiting).collect();
                return if unread.is_empty() { Ok(()) } else { Err(passed_over(&unread)) };
            };
            let to = Addressee {
                chapter: sent.chapters.first().copied().or(book.last_written()).unwrap_or_default(),
                ..now
            };
            drop(book);
            let fault = match self.remember(to, &sent).await? {
                Ok(learnt) => {
                    kept.extend(
                        left.iter().filter(|(now, _)| learnt.chapters.contains(now)).map(|(_, listed)| *listed),
                    );
                    in_a_row = 0;
                    continue;
                }
                Err(fault) => fault,
            };
            match sent.chapters.len() {
                2.. => size = sent.chapters.len() / 2,
                1 if in_a_row + 1 < MOST_GIVEN_UP => {
                    given_up.push(left[0].1);
                    (size, in_a_row) = (usual, in_a_row + 1);
                }
                _ => return Err(fault),
            }
        }
    }

    /// What was kept, or why nothing was. The outer error is one that fewer chapters would not mend.
    async fn remember(&self, to: Addressee, sent: &MovingPrompt) -> Result<Result<Learnt>> {
        let output = MEMORY_OUTPUT * (sent.chapters.len() as u32 + sent.digests.div_ceil(4));
        let Completion { text, fault, .. } = self.ask(to, ModelStep::Remembering, &sent.prompt.text, output).await?;
        let tx = self.book.transaction()?;
        let trail = read_trail(&tx)?;
        let Memories { chapters, digests } = reply::memories(&text);
        let asked = chapters.into_iter().filter(|(chapter, _)| sent.chapters.contains(chapter));
        let chapters = asked.filter_map(|(chapter, reading)| Some((trail.follow(chapter, to.at)?, reading))).collect();
        let digests =
            digests.into_iter().filter_map(|(layer, last, text)| Some((layer, trail.follow(last, to.at)?, text)));
        match (fault, file(tx, Memories { chapters, digests: digests.collect() })) {
            (_, Err(unfiled)) if !unfiled.code.starts_with("memories_") => Err(unfiled),
            (Some(fault), _) if !TOO_MUCH.contains(&fault.code.as_str()) => Err(fault),
            (fault, filed) => Ok(filed.map_err(|unfiled| fault.unwrap_or(unfiled))),
        }
    }
}
