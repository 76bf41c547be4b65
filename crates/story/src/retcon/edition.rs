//! What one text of a chapter told the rest of the book.

use std::borrow::Cow;

use super::rewrite::Rewrite;
use super::{WORDS, is_death};
use crate::documents::threads::{ThreadRow, ThreadStatus};
use crate::prelude::*;
use crate::prose::sentence_about;
use crate::reading::{Citation, Op, Reading, Standing};
use crate::replay::{Action, Effect, Slot, Value};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edition {
    /// None when history no longer has it.
    pub prose: Option<String>,
    pub facts: Vec<Fact>,
    pub beats: Vec<Beat>,
    pub promise: Option<Promise>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    #[serde(flatten)]
    pub slot: Slot,
    pub action: Action,
    pub value: Value,
    /// Empty for the author's correction.
    pub quote: String,
}

/// What happens to a thread.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub thread: String,
    pub status: ThreadStatus,
    pub quote: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Promise {
    pub text: String,
    pub quote: String,
    /// The storyline whose next chapter has to answer it.
    pub storyline_id: String,
}

/// A chapter's list, as its annotations keep it. It names no chapter, so shifts leave it alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    pub formers: Vec<Former>,
    /// The ids of the items that are ticked off.
    pub done: Vec<String>,
}

/// An edition that later chapters still rely on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Former {
    #[serde(flatten)]
    pub edition: Edition,
    /// Set if it was another chapter, which stood just before this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gone: Option<Gone>,
    /// Set if this chapter was moved earlier: the prose hash of the last one that it passed. The edition is then empty,
    /// since those chapters were written without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ahead_of: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Gone {
    pub title: String,
    /// By which it is known again if it was moved, or is brought back.
    pub prose_hash: String,
    /// This chapter was moved ahead of it, so no other misses it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overtaken: bool,
}

impl Kept {
    pub fn is_empty(&self) -> bool {
        self.formers.is_empty() && self.done.is_empty()
    }

    #[must_use]
    pub fn joined(self, other: Self) -> Self {
        Self { formers: [self.formers, other.formers].concat(), done: [self.done, other.done].concat() }
    }
}

impl Fact {
    fn is_kept_by(&self, rewrite: &Rewrite) -> bool {
        // The words that a sentence must keep in order to go on saying this.
        let key_words = if is_death(&self.slot, &self.value) { WORDS.dead.clone() } else { self.value.items() };
        rewrite.still_says(&self.quote, &self.slot.entity, &key_words)
    }
}

impl Edition {
    /// Of the observations that `takes` accepts.
    fn from_reading(reading: &Reading, takes: impl Fn(&Citation) -> bool) -> Self {
        let hook = reading.hook.as_ref().filter(|hook| takes(&hook.citation) && !hook.promise.is_empty());
        let promise = hook.map(|hook| Promise {
            text: hook.promise.clone(),
            quote: hook.citation.quote.clone(),
            storyline_id: reading.storyline_id.clone(),
        });
        let mut edition = Self { promise, ..Self::default() };
        for op @ Op { value, citation, .. } in reading.ops.iter().filter(|op| takes(&op.citation)) {
            let quote = citation.quote.clone();
            match op.effect() {
                Ok(Effect::State { slot, action }) => {
                    edition.facts.push(Fact { slot, action, value: value.clone(), quote });
                }
                Ok(Effect::Thread { thread, status }) => edition.beats.push(Beat { thread, status, quote }),
                Err(_) => {}
            }
        }
        edition
    }

    pub fn of(reading: &Reading, prose: Option<String>) -> Self {
        Self { prose, ..Self::from_reading(reading, Citation::counts) }
    }

    /// What `prose` says, by a reading that is settled on it but may have been made on this edition. A fact outlives
    /// a rewording of its sentence, but not its loss.
    #[must_use]
    pub fn succeeded_by(&self, reading: &Reading, prose: &str) -> Self {
        let old = self.text();
        let rewrite = Rewrite::new(&old, prose);
        let was_cited = |quote: &str| self.facts.iter().any(|fact| fact.quote == quote);
        let mut next = Self::from_reading(reading, |citation| {
            citation.counts() || (citation.standing == Standing::Unfound && was_cited(&citation.quote))
        });
        next.facts.retain(|fact| !rewrite.had(&fact.quote) || fact.is_kept_by(&rewrite));
        next.beats.retain(|beat| !rewrite.had(&beat.quote) || rewrite.has(&beat.quote));
        next.promise.take_if(|promise| rewrite.had(&promise.quote) && !rewrite.has(&promise.quote));
        Self { prose: Some(prose.to_owned()), ..next }
    }

    /// Without the facts and beats that `prose` has no sentence for.
    #[must_use]
    pub fn within(mut self, prose: String) -> Self {
        let rewrite = Rewrite::new(&prose, "");
        self.facts.retain(|fact| fact.quote.is_empty() || rewrite.had(&fact.quote));
        self.beats.retain(|beat| rewrite.had(&beat.quote));
        self.promise.take_if(|promise| !rewrite.had(&promise.quote));
        Self { prose: Some(prose), ..self }
    }

    /// Adds the plantings that only the thread table knows of, each with the sentence that reads most like it.
    pub fn plant<'a>(&mut self, rows: impl Iterator<Item = &'a ThreadRow>) {
        for row in rows {
            if !self.does(&row.id, ThreadStatus::Planted) {
                let quote = sentence_about(&self.text(), &row.content).unwrap_or_default().to_owned();
                self.beats.push(Beat { thread: row.id.clone(), status: ThreadStatus::Planted, quote });
            }
        }
    }

    pub(super) fn does(&self, thread: &str, status: ThreadStatus) -> bool {
        self.beats.iter().any(|beat| beat.thread == thread && beat.status == status)
    }

    /// The prose or, failing that, the sentences that were quoted from it.
    pub(super) fn text(&self) -> Cow<'_, str> {
        let quotes = (self.facts.iter().map(|fact| &fact.quote))
            .chain(self.beats.iter().map(|beat| &beat.quote))
            .chain(self.promise.iter().map(|promise| &promise.quote));
        self.prose.as_deref().map_or_else(|| quotes.cloned().collect::<Vec<_>>().join("\n").into(), Cow::from)
    }
}
