//! After a rewrite, carrying the old reading's observations over into the new first guess.

use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::{Observation, Op, Reader, Reading, Standing, counted};
use crate::record::Annotations;
use crate::replay::Action;

/// A hook is carried over only if its quotation is within this many characters of the end.
const ENDING: usize = 400;

impl Reading {
    /// This guess at `prose`, with the observations of `earlier` that still count there.
    #[must_use]
    pub fn carrying(mut self, earlier: Self, prose: &str, annotations: &Annotations) -> Self {
        let earlier = earlier.settled(prose, annotations);
        let ending = QuoteFinder::new(sentence::ending(prose, ENDING));
        let hook = earlier.counted_hook().filter(|hook| ending.find(&hook.citation.quote).is_some());
        self.hook = hook.cloned().or(self.hook);
        carry(&mut self.micropayoffs, &earlier.micropayoffs);
        carry(&mut self.cool_points, &earlier.cool_points);
        carry(&mut self.issues, &earlier.issues);
        carry(&mut self.ops, &earlier.ops);
        carry(&mut self.facts, &earlier.facts);
        // What moving in noted outlasts a light edit.
        if earlier.by == Reader::BuiltIn && earlier.is_remembered() && earlier.is_mostly_found() {
            (self.summary, self.facts_sought) = (earlier.summary, true);
        }
        self
    }

    /// Whether at least half the quotations that a model gave are in the prose that it was settled on.
    pub fn is_mostly_found(&self) -> bool {
        let quoted = || self.citations().filter(|cited| cited.by == Reader::Model);
        quoted().filter(|cited| cited.standing == Standing::Unfound).count() * 2 <= quoted().count()
    }

    /// Whether a model has gone through the prose that it was settled on, or one much like it, for its facts.
    pub fn is_remembered(&self) -> bool {
        let lost = self.facts.iter().filter(|fact| fact.citation.standing == Standing::Unfound).count();
        self.facts_sought && lost * 2 <= self.facts.len()
    }

    /// Takes in what moving in found, in place of what it found before. A full reading by a model keeps its own ops,
    /// and a summary stays unless it is moving in's own.
    pub fn learn(&mut self, found: Self) {
        if self.by != Reader::Model {
            self.ops.retain(|op| op.citation.by != Reader::Model);
            // Setting a value twice is harmless, but a sum must not be counted twice.
            let is_noted = |op: &Op| op.slot().is_some() && self.ops.iter().any(|own| own.slot() == op.slot());
            let is_new = |op: &Op| Action::parse(&op.op) == Some(Action::Set) || !is_noted(op);
            let ops: Vec<_> = found.ops.into_iter().filter(is_new).collect();
            self.ops.extend(ops);
        }
        if self.by == Reader::BuiltIn || self.summary.is_empty() {
            self.summary = found.summary;
            self.memory.clear();
        }
        if self.by == Reader::BuiltIn || self.carry_forward.is_empty() {
            self.carry_forward = found.carry_forward;
        }
        self.facts.retain(|fact| fact.citation.by != Reader::Model);
        self.facts.extend(counted(&found.facts).cloned());
        self.facts_sought = true;
    }
}

/// Adds the earlier facts, and drops the guesses that quote the same passages.
fn carry<T: Observation>(guesses: &mut Vec<T>, earlier: &[T]) {
    let known: Vec<_> = counted(earlier).map(|fact| fact.id().quote).filter(|quote| !quote.is_empty()).collect();
    guesses.retain(|guess| {
        let quote = guess.id().quote;
        !known.iter().any(|known| known.contains(&quote) || quote.contains(known))
    });
    guesses.splice(..0, counted(earlier).cloned());
}
