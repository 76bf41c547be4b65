//! Dividing what is known of a chapter between its two halves.

use fumai_text::likeness::Pairs;
use fumai_text::quote::{self, QuoteFinder};
use fumai_text::sentence;

use super::{Dossier, HashedProse, forget_replaced, outranks};
use crate::documents::threads::ThreadStatus;
use crate::reading::{Hook, Observation, ObservationId, Op, Question, Reading};
use crate::record::{Annotations, Marks, Pending, Record, Verification};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Half {
    First,
    Second,
}

struct Cut<'a> {
    first: &'a str,
    second: &'a str,
}

impl Dossier {
    /// A reading that was up to date for `whole_hash` is so for both halves, but loses its verdict. The debts go to the
    /// second half, so that it cannot repay the first.
    pub fn split(self, whole_hash: &str, halves: [HashedProse<'_>; 2]) -> [Self; 2] {
        let cut = Cut { first: halves[0].text, second: halves[1].text };
        let hashes =
            |old: String| halves.each_ref().map(|half| if old == whole_hash { &half.hash } else { &old }.clone());
        let [mut first, mut second] =
            cut.annotations(self.annotations).map(|annotations| Self { annotations, ..Self::default() });
        if let Some(Pending { prose_hash, reading }) = self.pending {
            let [early, late] = cut.reading(reading);
            let [early_hash, late_hash] = hashes(prose_hash);
            first.pending = Some(Pending { prose_hash: early_hash, reading: early });
            second.pending = Some(Pending { prose_hash: late_hash, reading: late });
        }
        if let Some(record) = self.record {
            let [early, late] = cut.reading(record.reading.clone());
            let [early_hash, late_hash] = hashes(record.prose_hash.clone());
            let record = Record { outcome: None, ..record };
            let debtless = Record { contracts: Vec::new(), lapsed: Vec::new(), ..record.clone() };
            first.record = Some(Record { prose_hash: early_hash, reading: early, ..debtless });
            second.record = Some(Record { prose_hash: late_hash, reading: late, cuts_away: false, ..record });
        }
        [first, second]
    }
}

impl Cut<'_> {
    fn reading(&self, whole: Reading) -> [Reading; 2] {
        let mut first = Reading {
            next_chapter_reason: String::new(),
            new_expectations: Vec::new(),
            memory: String::new(),
            carry_forward: Vec::new(),
            ..whole.clone()
        };
        let mut second = Reading { opening: None, prev_hook_fulfilled: true, ..whole.clone() };
        second.reasons.remove(Question::PromiseKept.name());
        [first.hook, second.hook] = self.hook(whole.hook);
        [first.micropayoffs, second.micropayoffs] = self.observations(whole.micropayoffs);
        [first.cool_points, second.cool_points] = self.observations(whole.cool_points);
        [first.issues, second.issues] = self.observations(whole.issues);
        [first.ops, second.ops] = self.ops(whole.ops);
        [first.facts, second.facts] = self.observations(whole.facts);
        [first.summary, second.summary] = self.summary(&whole.summary);
        second.key_events = first.key_events.split_off(self.told_first(whole.key_events.iter().map(String::as_str)));
        [first, second]
    }

    fn annotations(&self, whole: Annotations) -> [Annotations; 2] {
        let mut second = whole;
        let mut first = Annotations {
            transition: second.transition,
            cuts_away: std::mem::take(&mut second.cuts_away),
            forecast: std::mem::take(&mut second.forecast),
            retcon: std::mem::take(&mut second.retcon),
            same_as: second.same_as.clone(),
            storyline_id: second.storyline_id.clone(),
            leak: second.leak.clone(),
            ..Annotations::default()
        };
        let Marks { hook, opening, micropayoffs, cool_points, ops, facts } = std::mem::take(&mut second.marks);
        first.marks.opening = opening;
        [first.marks.hook, second.marks.hook] = self.hook(hook);
        [first.marks.micropayoffs, second.marks.micropayoffs] = self.observations(micropayoffs);
        [first.marks.cool_points, second.marks.cool_points] = self.observations(cool_points);
        [first.marks.ops, second.marks.ops] = self.ops(ops);
        [first.marks.facts, second.marks.facts] = self.observations(facts);
        let contradictions = second.verification.take().unwrap_or_default().contradictions;
        [first.verification, second.verification] =
            deal(contradictions, |own| self.place(&mut own.quote)).map(Verification::findings_of);
        let of_id = |id: &mut ObservationId| {
            let half = self.place(&mut id.quote);
            id.quote = quote::normalized(&id.quote);
            // Words that stand in both halves may be the hook's.
            half.filter(|half| *half == Half::Second || !self.second_holds(&id.quote))
        };
        [first.struck, second.struck] = deal(std::mem::take(&mut second.struck), of_id);
        [first.confirmed, second.confirmed] = deal(std::mem::take(&mut second.confirmed), of_id);
        [first.evidence, second.evidence] =
            deal(std::mem::take(&mut second.evidence), |own| self.place(&mut own.quote));
        if let Some(summary) = second.summary.take() {
            [first.summary, second.summary] = self.summary(&summary).map(Some);
        }
        [first, second]
    }

    fn second_holds(&self, quote: &str) -> bool {
        QuoteFinder::new(self.second).find(quote).is_some()
    }

    /// A quotation that runs across the cut is shortened to its greater part.
    fn place(&self, quote: &mut String) -> Option<Half> {
        let whole = [self.first, self.second].concat();
        let found = QuoteFinder::new(&whole).find(quote)?;
        let cut = self.first.len();
        let half = if found.start + found.end <= 2 * cut { Half::First } else { Half::Second };
        if found.start < cut && cut < found.end {
            let part = if half == Half::First { found.start..cut } else { cut..found.end };
            whole[part].trim().clone_into(quote);
        }
        Some(half)
    }

    /// The hook goes to the second half, unless its quotation is only in the first.
    fn hook(&self, hook: Option<Hook>) -> [Option<Hook>; 2] {
        let Some(mut hook) = hook else { return [None, None] };
        let quote = &mut hook.citation.quote;
        let is_early = !self.second_holds(quote) && self.place(quote) == Some(Half::First);
        if is_early { [Some(hook), None] } else { [None, Some(hook)] }
    }

    /// Each goes to the half with its quotation, or to the second if it has none.
    fn observations<T: Observation>(&self, all: Vec<T>) -> [Vec<T>; 2] {
        deal(all, |own| self.place(&mut own.citation_mut().quote).or(Some(Half::Second)))
    }

    /// Ops follow their quotations, but move to the first half where the final state would otherwise change.
    fn ops(&self, mut ops: Vec<Op>) -> [Vec<Op>; 2] {
        let placed: Vec<_> = ops.iter_mut().map(|op| self.place(&mut op.citation.quote)).collect();
        let early = |from: usize| {
            let rest = ops.iter().zip(&placed).skip(from);
            rest.filter(|(op, half)| **half == Some(Half::First) && op.citation.counts()).map(|(op, _)| op)
        };
        let half = |(at, op): (usize, &Op)| {
            let is_unplaced = placed[at].is_none();
            let must_be_early = match op.thread_event() {
                Some((_, ThreadStatus::Planted)) if is_unplaced => true,
                Some(_) => early(0).any(|other| outranks(other, op)),
                None => is_unplaced && early(at).filter_map(Op::slot).any(|slot| op.slot() == Some(slot)),
            };
            if must_be_early { Half::First } else { placed[at].unwrap_or(Half::Second) }
        };
        let mut halves = ops.iter().enumerate().map(half).collect::<Vec<_>>().into_iter();
        let [first, mut second] = deal(ops, |_| halves.next());
        forget_replaced(&mut second, &first);
        [first, second]
    }

    /// Divides a summary by sentences. A half that would get none keeps the whole summary.
    fn summary(&self, summary: &str) -> [String; 2] {
        let sentences: Vec<_> = sentence::sentences(summary).collect();
        let early = self.told_first(sentences.iter().map(|bytes| &summary[bytes.clone()]));
        let parts = summary.split_at(sentences.get(early).map_or(summary.len(), |bytes| bytes.start));
        <[&str; 2]>::from(parts).map(|part| if part.trim().is_empty() { summary } else { part.trim() }.to_owned())
    }

    /// How many of these lines, which retell the chapter in order, tell of its first half.
    fn told_first<'a>(&self, lines: impl Iterator<Item = &'a str>) -> usize {
        let [first, second] = [self.first, self.second].map(Pairs::of);
        let mut lean = 0;
        let mut best = (0, 0);
        for (count, line) in (1..).zip(lines) {
            let line = Pairs::of(line);
            lean += line.shared_with(&first) as isize - line.shared_with(&second) as isize;
            best = if lean > best.0 { (lean, count) } else { best };
        }
        best.1
    }
}

/// Divides items between the halves. One that belongs to neither goes to both.
fn deal<T: Clone>(items: Vec<T>, mut half: impl FnMut(&mut T) -> Option<Half>) -> [Vec<T>; 2] {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for mut item in items {
        let half = half(&mut item);
        first.extend((half != Some(Half::Second)).then(|| item.clone()));
        second.extend((half != Some(Half::First)).then_some(item));
    }
    [first, second]
}
