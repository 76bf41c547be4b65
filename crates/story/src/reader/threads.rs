//! The open threads whose wording a sentence of the chapter repeats.

use std::cmp::Reverse;
use std::collections::HashMap;

use fumai_text::likeness::{Pair, Pairs};

use super::{Leads, topic};
use crate::documents::threads::ThreadStatus;
use crate::prose::{Prose, Sentence};
use crate::reading::{Citation, Op, Reader};

const MOST_THREADS: usize = 5;
/// A pair that more threads than this share tells none of them apart.
const MOST_SHARING: usize = 3;

/// Always proposed as advanced: words cannot tell whether a thread is resolved. `topics` go with the sentences.
pub(super) fn touched(story: &[Sentence], topics: &[Pairs], leads: &Leads) -> Vec<Op> {
    let open: Vec<_> = leads.threads.iter().filter(|thread| thread.status.is_open()).collect();
    let mut threads_with: HashMap<Pair, Vec<usize>> = HashMap::new();
    let mut needed = Vec::new();
    for (index, thread) in open.iter().enumerate() {
        let topics: Vec<_> = Prose::parse(&thread.content, leads.cast).sentences().map(|it| topic(&it)).collect();
        topics.iter().flat_map(Pairs::iter).for_each(|pair| threads_with.entry(pair).or_default().push(index));
        needed.push(enough(topics.iter().map(Pairs::count).sum()));
    }
    threads_with.retain(|_, threads| threads.len() <= MOST_SHARING);
    // For each thread and each sentence, the number of pairs that the two share.
    let mut shared: HashMap<(usize, usize), usize> = HashMap::new();
    for (place, topic) in topics.iter().enumerate() {
        for &index in topic.iter().filter_map(|pair| threads_with.get(&pair)).flatten() {
            *shared.entry((index, place)).or_default() += 1;
        }
    }
    let mut best: Vec<_> = shared.into_iter().filter(|((index, _), count)| *count >= needed[*index]).collect();
    best.sort_by_key(|&((index, place), count)| (index, Reverse((count, place))));
    best.dedup_by_key(|((index, _), _)| *index);
    best.sort_by_key(|(_, count)| Reverse(*count));
    let op = |((index, place), _): ((usize, usize), usize)| {
        Op::on_thread(&open[index].id, ThreadStatus::Advanced, Citation::new(story[place].text, Reader::BuiltIn))
    };
    best.into_iter().take(MOST_THREADS).map(op).collect()
}

/// How many of a thread's pairs one sentence must repeat: the longer its wording, the more are repeated by chance.
fn enough(pairs: usize) -> usize {
    match pairs {
        ..=2 => 1,
        3..=12 => 2,
        _ => 3,
    }
}
