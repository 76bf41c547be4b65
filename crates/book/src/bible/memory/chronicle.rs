//! What the facts say of the story as a whole: when things happen, what is promised, who knows what, and who is tied
//! to whom.

use fumai_story::memory::{self, Bond, KnownFact};
use fumai_story::reading::Aspect;

use super::census::take_census;
use super::rewritten::still_said;
use crate::prelude::*;

/// Each list is in story order, and has the superseded too.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Chronicle {
    pub times: Vec<KnownFact>,
    pub promises: Vec<KnownFact>,
    pub secrets: Vec<KnownFact>,
}

impl Book {
    pub fn chronicle(&self) -> Result<Chronicle> {
        let book = self.snapshot()?;
        let facts = book.facts();
        let [times, promises, secrets] = [Aspect::Time, Aspect::Promise, Aspect::Secret]
            .map(|aspect| still_said(&book, facts.iter().filter(|fact| fact.aspect == aspect)));
        Ok(Chronicle { times, promises, secrets })
    }

    /// How people stand to each other at the end of `chapter`.
    pub fn bonds(&self, chapter: ChapterNumber) -> Result<Vec<Bond>> {
        let book = self.snapshot()?;
        let census = take_census(&book);
        let kin = still_said(&book, book.facts().iter().filter(|fact| fact.aspect == Aspect::Kin));
        Ok(memory::bonds_after(chapter, &census.cast, &census.roll, &census.history, &kin))
    }
}
