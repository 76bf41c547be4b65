//! What a first guess at rewritten prose takes over from the reading of the old.

use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::{Observation, Reading, counted};
use crate::annotations::Annotations;

/// A hook's passage that lies further from the end, in characters, is no longer the ending.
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

/// A guess about a passage gives way to what is known of it.
fn carry<T: Observation>(guesses: &mut Vec<T>, earlier: &[T]) {
    let known: Vec<_> = counted(earlier).map(|fact| fact.id().quote).filter(|quote| !quote.is_empty()).collect();
    guesses.retain(|guess| {
        let quote = guess.id().quote;
        !known.iter().any(|known| known.contains(&quote) || quote.contains(known))
    });
    guesses.splice(..0, counted(earlier).cloned());
}
