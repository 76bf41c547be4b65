//! Numbers one run of chapters. The longest rising sequence is taken as written, and other headings are fitted in.

use std::ops::Range;

use fumai_text::quote::normalized;

use super::{Boundary, Opens, Ranked};
use crate::manuscript::candidate::{MaybeHeading, unpaged};
use crate::manuscript::flaw::Flaw;
use crate::manuscript::style::Likelihood;
use crate::prelude::*;

/// A heading that repeats within this many bytes is a page header, not a new chapter.
const MAX_CLUTTER_BYTES: usize = 600;

struct RisingRun<'r, 'c, 'a> {
    text: &'r str,
    ranked: &'r [Ranked<'c, 'a>],
    /// For each number, the index of the candidate that has it.
    chapters: BTreeMap<u32, usize>,
    /// For each candidate, the number that it has.
    numbers: Vec<Option<u32>>,
    flaws: &'r mut Vec<(u32, Phrase)>,
}

/// Marks the run's headings, numbering its chapters on from `offset`. Returns the last number used.
pub(super) fn settle<'c, 'a>(
    text: &str,
    ranked: &[Ranked<'c, 'a>],
    offset: u32,
    marks: &mut Vec<Boundary<'c, 'a>>,
    flaws: &mut Vec<(u32, Phrase)>,
) -> u32 {
    let mut run = RisingRun { text, ranked, chapters: BTreeMap::new(), numbers: vec![None; ranked.len()], flaws };
    let usual: Vec<_> = (0..ranked.len()).filter(|&index| ranked[index].1 == Likelihood::Usual).collect();
    let written: Vec<_> = usual.iter().map(|&index| run.written(index)).collect();
    for (&index, _) in usual.iter().zip(longest_rising(&written)).filter(|&(_, rises)| rises) {
        run.assign(index, run.written(index));
    }
    run.fill_with_odd_headings();
    let mut previous = None;
    for (index, &(candidate, likelihood)) in ranked.iter().enumerate() {
        if likelihood == Likelihood::Usual && run.numbers[index].is_none() {
            marks.extend(run.fit(index, previous).map(|role| Boundary { candidate, role }));
        }
        previous = run.numbers[index].filter(|&number| run.is_in_place(number, previous)).or(previous);
    }
    let mut last = None;
    for (&written, &index) in &run.chapters {
        let candidate = ranked[index].0;
        if let Some(first) = last.map(|last| last + 1).filter(|&first| first < written) {
            run.flaws.push(Flaw::Gap { first: offset + first, last: offset + written - 1 }.at(candidate));
        }
        if !candidate.heading.stands_alone() {
            run.flaws.push(Flaw::RunsOn.at(candidate));
        }
        let number = offset.saturating_add(written);
        if candidate.heading.joins > 0 {
            run.flaws.push(Flaw::Joined { becomes: number }.at(candidate));
        }
        let role = if written == 0 && offset > 0 { Opens::Extra } else { Opens::Chapter { number, written } };
        marks.push(Boundary { candidate, role });
        last = Some(written + candidate.heading.joins);
    }
    offset.saturating_add(last.unwrap_or(0))
}

impl RisingRun<'_, '_, '_> {
    fn candidate(&self, index: usize) -> &MaybeHeading<'_> {
        self.ranked[index].0
    }

    fn written(&self, index: usize) -> u32 {
        self.candidate(index).number().unwrap_or_default()
    }

    fn assign(&mut self, index: usize, number: u32) {
        self.chapters.insert(number, index);
        self.numbers[index] = Some(number);
    }

    fn note(&mut self, index: usize, flaw: Flaw) {
        self.flaws.push(flaw.at(self.ranked[index].0));
    }

    /// Whether `number` is the next chapter after `previous`, and not one that was found out of order.
    fn is_in_place(&self, number: u32, previous: Option<u32>) -> bool {
        previous < Some(number)
            && self.chapters.range(number + 1..).next().is_none_or(|(_, &next)| next > self.chapters[&number])
    }

    /// An odd heading counts where its number is missing; at either end of the run, only if it is the very next.
    fn fill_with_odd_headings(&mut self) {
        let odd: Vec<_> = (0..self.ranked.len()).filter(|&index| self.ranked[index].1 == Likelihood::Odd).collect();
        for &index in odd.iter().chain(odd.iter().rev()) {
            let number = self.written(index);
            let below = self.chapters.range(..number).next_back().map(|(&number, &at)| (number, at));
            let above = self.chapters.range(number..).next().map(|(&number, &at)| (number, at));
            let titled = self.candidate(index).heading.set_off || self.candidate(index).heading.stands_alone();
            let fits = match (below, above) {
                (Some((_, before)), Some((next, after))) => next > number && (before..after).contains(&index),
                (Some((last, before)), None) => titled && last + 1 == number && before < index,
                (None, Some((first, after))) => titled && number + 1 == first && index < after,
                (None, None) => false,
            };
            if fits {
                self.assign(index, number);
                if self.candidate(index).heading.stands_alone() {
                    self.note(index, Flaw::OddHeading);
                }
            }
        }
    }

    fn body(&self, index: usize) -> Range<usize> {
        let next = (index + 1..self.ranked.len())
            .find(|&i| self.ranked[i].1 == Likelihood::Usual || self.numbers[i].is_some());
        self.candidate(index).line.next..next.map_or(self.text.len(), |next| self.candidate(next).line.start)
    }

    /// Decides what a usual heading outside the rising sequence opens. `previous` is the chapter that it lies in.
    fn fit(&mut self, index: usize, previous: Option<u32>) -> Option<Opens> {
        let written = self.written(index);
        let twin = self.chapters.get(&written).copied();
        let follows_twin = twin.filter(|_| previous == Some(written));
        let title = self.candidate(index).heading.title;
        if follows_twin.is_some() && unpaged(title) != title {
            return Some(Opens::Nothing);
        }
        let words = |index| normalized(&self.text[self.body(index)]);
        let free = |number: &u32| *number > 0 && !self.chapters.contains_key(number);
        let first = self.chapters.keys().next().copied().unwrap_or_default();
        let last = self.chapters.keys().next_back().copied().unwrap_or_default();
        let vacancy = previous.map_or(first.checked_sub(1), |previous| Some(previous + 1)).filter(free);
        let same_title =
            |twin| normalized(self.candidate(twin).heading.title) == normalized(self.candidate(index).heading.title);

        let (flaw, role) =
            if follows_twin.is_some() && self.candidate(index - 1).bodiless && self.written(index - 1) == written {
                (Flaw::PrintedTwice, Some(Opens::Nothing))
            } else if twin.is_some_and(|twin| words(twin) == words(index)) {
                (Flaw::PastedTwice, Some(Opens::Repeat))
            } else if twin.is_none() && written <= last + 1 && written + 1 >= first {
                self.assign(index, written);
                (Flaw::OutOfOrder, None)
            } else if let Some(becomes) = vacancy.filter(|&vacancy| vacancy < last) {
                self.assign(index, becomes);
                (Flaw::Misnumbered { becomes }, None)
            } else if let Some((twin, becomes)) =
                follows_twin.zip(written.checked_sub(1).filter(free).filter(|&n| n > first || n == 1))
            {
                self.assign(twin, becomes);
                self.assign(index, written);
                self.note(twin, Flaw::Misnumbered { becomes });
                return None;
            } else if follows_twin.is_some_and(|twin| same_title(twin) && self.body(twin).len() < MAX_CLUTTER_BYTES) {
                (Flaw::PrintedTwice, None)
            } else if let Some(becomes) = vacancy.filter(|_| follows_twin.is_some()) {
                self.assign(index, becomes);
                (Flaw::Misnumbered { becomes }, None)
            } else if follows_twin.is_some() || self.body(index).len() > 5 * MAX_CLUTTER_BYTES {
                (Flaw::NumberTaken, Some(Opens::Extra))
            } else {
                (Flaw::OutOfSequence, None)
            };
        self.note(index, flaw);
        role
    }
}

/// Whether each number is in the longest strictly rising subsequence. Of equal choices, the earlier number is taken.
fn longest_rising(numbers: &[u32]) -> Vec<bool> {
    // `heads[k]` is the highest number that starts a run of k + 1 among those seen from the right.
    let mut heads = Vec::<u32>::new();
    let mut lengths = vec![0; numbers.len()];
    for (length, &number) in lengths.iter_mut().zip(numbers).rev() {
        let longer = heads.partition_point(|&head| head > number);
        match heads.get_mut(longer) {
            Some(head) => *head = number,
            None => heads.push(number),
        }
        *length = longer + 1;
    }
    let mut wanted = heads.len();
    let mut last = None;
    let takes = |(&number, length)| {
        let taken = length == wanted && Some(number) > last;
        if taken {
            wanted -= 1;
            last = Some(number);
        }
        taken
    };
    numbers.iter().zip(lengths).map(takes).collect()
}
