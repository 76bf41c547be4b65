//! The storylines at a glance: who holds the stage, what each line remembers, and where one leaks into another.

mod stage;

use std::cmp::Reverse;

use fumai_story::documents::storylines::Storyline;
use fumai_story::summary::CrossReference;

use stage::Scene;

use crate::bible::memory::stretches;
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct StorylineBoard {
    pub written: Option<ChapterRange>,
    pub lines: Vec<StorylineCourse>,
    /// Violations first, then the latest chapters.
    pub leaks: Vec<ChapterLeak>,
    /// How many chapters have any, listed or not.
    pub leaking: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct StorylineCourse {
    #[serde(flatten)]
    pub line: Storyline,
    /// The runs of chapters in which it holds the stage, by their readings.
    pub stretches: Vec<ChapterRange>,
    /// Those of chapters that nobody has read, going by whom they name most.
    pub guessed: Vec<ChapterRange>,
    pub chapters: u32,
    pub last_on_stage: Option<ChapterNumber>,
    /// Written chapters since then.
    pub off_stage: u32,
    /// The convergence that the next chapter is in, or comes to.
    pub next_convergence: Option<ChapterRange>,
    pub memory: String,
    /// Its chapters that name what belongs only to other lines, and those that break LS-005.
    pub mentions: Vec<ChapterNumber>,
    pub violations: Vec<ChapterNumber>,
}

/// A chapter that touches another line outside their convergence.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ChapterLeak {
    pub chapter: ChapterNumber,
    pub title: String,
    pub storyline: String,
    /// Why a model or the author calls it a violation of LS-005. Without it, there are only mentions.
    pub violation: Option<String>,
    pub cross_references: Vec<CrossReference>,
}

impl StorylineCourse {
    fn of(line: &Storyline, scenes: &[Scene], memory: String) -> Self {
        let own = |wanted: fn(&Scene) -> bool| -> Vec<_> {
            let own = scenes.iter().filter(|scene| scene.storyline_id == line.id && wanted(scene));
            own.map(|scene| scene.chapter).collect()
        };
        let all = own(|_| true);
        let next = scenes.last().map(|scene| scene.chapter.plus(1));
        let last_on_stage = all.last().copied();
        Self {
            line: line.clone(),
            stretches: stretches(&own(|scene| !scene.is_guess)),
            guessed: stretches(&own(|scene| scene.is_guess)),
            chapters: all.len() as u32,
            last_on_stage,
            off_stage: scenes.iter().filter(|scene| Some(scene.chapter) > last_on_stage).count() as u32,
            next_convergence: line.convergence.iter().copied().filter(|range| Some(range.last()) >= next).min(),
            memory,
            mentions: own(|scene| scene.leak.as_ref().is_some_and(|leak| leak.violation.is_none())),
            violations: own(|scene| scene.leak.as_ref().is_some_and(|leak| leak.violation.is_some())),
        }
    }
}

impl Book {
    /// Lists at most `listed` chapters' leaks.
    pub fn storyline_board(&self, listed: u32) -> Result<StorylineBoard> {
        let book = self.snapshot()?;
        let storylines = book.storylines();
        if storylines.is_empty() {
            return Ok(StorylineBoard::default());
        }
        let scenes = stage::scenes(&book, &storylines)?;
        let written = scenes.first().zip(scenes.last()).map(|(first, last)| ChapterRange(first.chapter, last.chapter));
        let course =
            |line: &Storyline| StorylineCourse::of(line, &scenes, book.memory(&line.id, ChapterNumber::MAX.plus(1)));
        let lines = storylines.iter().map(course).collect();
        let mut leaks: Vec<_> = scenes.into_iter().filter_map(|scene| scene.leak).collect();
        let leaking = leaks.len() as u32;
        leaks.sort_by_key(|leak| (leak.violation.is_none(), Reverse(leak.chapter)));
        leaks.truncate(listed as usize);
        Ok(StorylineBoard { written, lines, leaks, leaking })
    }
}
