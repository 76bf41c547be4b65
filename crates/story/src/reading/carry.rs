//! After a rewrite, carrying the old reading's observations over into the new first guess.

use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::{Observation, Reading, counted};
use crate::record::Annotations;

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
        self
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
