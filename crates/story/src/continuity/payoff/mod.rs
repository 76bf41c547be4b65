//! A thread is paid off, or advanced, before it is planted.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use fumai_text::{ChapterNumber, count, phrase};
use serde::Deserialize;

use super::facts::Staged;
use super::telling::{WordList, lists};
use super::{Slip, SlipRule, Witness};
use crate::cast::Cast;
use crate::documents::threads::{ThreadRow, ThreadStatus};
use crate::replay::{Effect, ThreadEvent};
use crate::summary::Known;

/// Unrecorded prose pays a thread off only if it repeats this many of its pairs of characters, and most of them.
const FEWEST_PAIRS: usize = 3;

#[derive(Deserialize)]
struct Words {
    revealing: WordList,
    dull: WordList,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| lists(include_str!("words.toml")));

type Pair = [char; 2];

struct Planting<'a> {
    row: &'a ThreadRow,
    /// None while it is only planned, and the plan names no chapter.
    chapter: Option<ChapterNumber>,
    is_done: bool,
    /// The first chapter that a record has it advance or end in.
    first_touched: Option<ChapterNumber>,
    pairs: Vec<Pair>,
}

pub struct Plantings<'a> {
    known: Known<'a>,
    all: Vec<Planting<'a>>,
    /// Which of the threads that are still to be planted hold each pair.
    by_pair: HashMap<Pair, Vec<usize>>,
}

impl<'a> Plantings<'a> {
    /// `events` are the whole book's, in story order; `first` is the first chapter to be checked.
    pub fn new(cast: &'a Cast, threads: &'a [ThreadRow], events: &[ThreadEvent], first: ChapterNumber) -> Self {
        let mut recorded = HashMap::new();
        for event in events {
            recorded.entry((event.thread.as_str(), event.status == ThreadStatus::Planted)).or_insert(event.chapter);
        }
        let planting = |row: &'a ThreadRow| {
            let [planted, first_touched] =
                [true, false].map(|planted| recorded.get(&(row.id.as_str(), planted)).copied());
            let tabled = (row.status != ThreadStatus::Planned).then(|| row.planted_chapter.unwrap_or(ChapterNumber(0)));
            let done =
                planted.into_iter().chain(tabled.filter(|_| planted.is_none() || row.planted_chapter.is_some())).min();
            let chapter = done.or(row.planted_chapter);
            let pairs = if chapter > Some(first) { pairs(&row.content, cast) } else { Vec::new() };
            Planting { row, chapter, is_done: done.is_some(), first_touched, pairs }
        };
        let (all, mut by_pair) = (threads.iter().map(planting).collect::<Vec<_>>(), HashMap::<_, Vec<_>>::new());
        for (number, planting) in all.iter().enumerate() {
            planting.pairs.iter().for_each(|pair| by_pair.entry(*pair).or_default().push(number));
        }
        Self { known: Known { cast, threads }, all, by_pair }
    }

    /// `planted_in` gives the passage that a chapter's reading quotes for planting a thread.
    pub fn slips(
        &self,
        staged: &Staged,
        mut planted_in: impl FnMut(ChapterNumber, &str) -> Option<String>,
    ) -> Vec<Slip> {
        let mut found: Vec<Slip> = Vec::new();
        for (planting, status, bytes) in
            self.by_ops(staged).into_iter().chain(self.by_table(staged)).chain(self.by_prose(staged))
        {
            let ThreadRow { id, content, .. } = planting.row;
            if found.iter().any(|slip| slip.subject == *id) {
                continue;
            }
            let done = if status == ThreadStatus::Resolved {
                phrase!("回收", "paid off")
            } else {
                phrase!("推进", "advanced")
            };
            let later = planting.chapter.filter(|chapter| *chapter > staged.chapter);
            let message = match later {
                Some(chapter) => phrase!(
                    "伏笔“{content}”到第{chapter}章才埋下，这里却已经{done}了",
                    "The thread \"{content}\" is {done} here, but not planted until chapter {chapter}"; done
                ),
                None => phrase!(
                    "伏笔“{content}”还没有埋下，这里却已经{done}了",
                    "The thread \"{content}\" is {done} here, but has not been planted"; done
                ),
            };
            let told = later.and_then(|chapter| planted_in(chapter, id)).filter(|quote| !quote.is_empty());
            let against = Witness {
                chapter: later.filter(|_| told.is_some()),
                quote: told.unwrap_or_else(|| format!("{id} {content}")),
            };
            found.push(Slip {
                rule: SlipRule::EarlyPayoff,
                subject: id.clone(),
                message,
                bytes,
                against: Some(against),
            });
        }
        found
    }

    fn by_ops(&self, staged: &Staged) -> Vec<(&Planting<'a>, ThreadStatus, Range<usize>)> {
        let touched = staged.ops.iter().filter_map(|op| {
            let Ok(Effect::Thread { thread, status }) = op.effect() else { return None };
            let id = &self.known.thread(&thread)?.id;
            Some((self.all.iter().find(|planting| planting.row.id == *id)?, status, op))
        });
        let touched: Vec<_> = touched.collect();
        let is_early = |planting: &Planting| {
            let plants_too = touched
                .iter()
                .any(|(own, status, _)| own.row.id == planting.row.id && *status == ThreadStatus::Planted);
            // A plan that nobody marked as carried out is worth one reminder.
            let is_unmarked = !planting.is_done && planting.first_touched.is_none_or(|first| first >= staged.chapter);
            !plants_too && (planting.chapter > Some(staged.chapter) || is_unmarked)
        };
        (touched.iter())
            .filter(|(planting, status, _)| {
                matches!(status, ThreadStatus::Advanced | ThreadStatus::Resolved) && is_early(planting)
            })
            .map(|(planting, status, op)| (*planting, *status, staged.place_of(op, &planting.row.content)))
            .collect()
    }

    fn by_table(&self, staged: &Staged) -> Vec<(&Planting<'a>, ThreadStatus, Range<usize>)> {
        let (here, scene) = (staged.chapter, &staged.scene);
        let later = self.all.iter().filter(|planting| planting.chapter > Some(here));
        let touched = later.filter_map(|planting| {
            let row = planting.row;
            let ending = row
                .ended_chapter
                .or(row.target.map(|target| target.last()))
                .filter(|_| row.status == ThreadStatus::Resolved);
            let advance = row.advanced_chapters.contains(&here).then_some(ThreadStatus::Advanced);
            let status = (ending == Some(here)).then_some(ThreadStatus::Resolved).or(advance)?;
            let shared = |sentence: &&Range<usize>| {
                pairs(scene.text((*sentence).clone()), self.known.cast)
                    .iter()
                    .filter(|pair| planting.pairs.contains(pair))
                    .count()
            };
            Some((planting, status, scene.sentences().iter().rev().max_by_key(shared)?.clone()))
        });
        touched.collect()
    }

    fn by_prose(&self, staged: &Staged) -> Vec<(&Planting<'a>, ThreadStatus, Range<usize>)> {
        let (scene, mut found) = (&staged.scene, Vec::new());
        let is_told = |at: &usize| !self.by_pair.is_empty() && !scene.asides.doubts(*at) && scene.is_asserted(*at);
        for sentence in
            scene.words(&WORDS.revealing).map(|word| word.start).filter(is_told).map(|at| scene.sentence(at))
        {
            let pairs = pairs(scene.text(sentence.clone()), self.known.cast);
            let mut holders: Vec<_> = pairs.iter().filter_map(|pair| self.by_pair.get(pair)).flatten().collect();
            holders.sort_unstable();
            for shared in holders.chunk_by(|a, b| a == b) {
                let planting = &self.all[*shared[0]];
                let is_repeated = shared.len() >= FEWEST_PAIRS.min(planting.pairs.len()).max(2)
                    && shared.len() * 3 >= planting.pairs.len() * 2;
                if is_repeated && planting.chapter > Some(staged.chapter) {
                    found.push((planting, ThreadStatus::Resolved, sentence.clone()));
                }
            }
        }
        found
    }
}

/// The neighbouring characters that say what a text is about: none from a name or a common word.
fn pairs(text: &str, cast: &Cast) -> Vec<Pair> {
    let dull: Vec<_> = WORDS.dull.find(text).chain(cast.mentions(text).into_iter().map(|name| name.bytes)).collect();
    let telling = |(at, c)| (count::is_han(c) && !dull.iter().any(|word| word.contains(&at))).then_some(c);
    let chars: Vec<_> = text.char_indices().map(telling).collect();
    let mut pairs: Vec<_> = chars.windows(2).filter_map(|pair| Some([pair[0]?, pair[1]?])).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
