//! Joining what is known of two chapters, in their order.

use super::{Dossier, HashedProse, contracts, forget_replaced, join_words, outranks};
use crate::check::Constraint;
use crate::ledger::Amount;
use crate::reading::{Observation, Op, Question, Reader, Reading, Standing, counted};
use crate::record::{Annotations, LeakCall, Marks, Pending, Record, Verification};

/// One of the two chapters being merged.
struct Merging<'a> {
    dossier: Dossier,
    prose: HashedProse<'a>,
}

impl Merging<'_> {
    fn is_blank(&self) -> bool {
        self.prose.text.trim().is_empty()
    }

    /// Whether a reading of the prose with `hash` is up to date for this chapter. A blank chapter needs no reading.
    fn is_covered_by(&self, hash: Option<&String>) -> bool {
        hash.map_or_else(|| self.is_blank(), |hash| *hash == self.prose.hash)
    }

    fn recorded_hash(&self) -> Option<&String> {
        self.dossier.record.as_ref().map(|record| &record.prose_hash)
    }

    fn latest_hash(&self) -> Option<&String> {
        self.dossier.pending.as_ref().map(|pending| &pending.prose_hash).or(self.recorded_hash())
    }

    fn recorded(&self) -> Option<Reading> {
        self.dossier.record.as_ref().map(|record| record.reading.clone())
    }

    fn waiting(&self) -> Option<Reading> {
        Some(self.dossier.pending.clone()?.reading.settled(self.prose.text, &self.dossier.annotations))
    }

    /// The reading that the story's state rests on.
    fn standing(&self) -> Option<Reading> {
        self.recorded().or_else(|| self.waiting())
    }

    fn latest(&self) -> Option<Reading> {
        self.waiting().or_else(|| self.recorded())
    }

    fn summary(&self) -> String {
        let read = || self.latest().map(|reading| reading.summary);
        self.dossier.annotations.summary.clone().or_else(read).unwrap_or_default()
    }
}

impl Dossier {
    /// Merges two chapters into one whose prose has `hash`. The record is stale unless both were finalized and
    /// unchanged. `repaid` is what remains of each debt of the first chapter that the second paid towards.
    pub fn merge(chapters: [(Self, HashedProse<'_>); 2], hash: &str, repaid: &[(Constraint, Amount)]) -> Self {
        let [mut first, mut second] = chapters.map(|(dossier, prose)| Merging { dossier, prose });
        contracts::join(&mut first.dossier, &mut second.dossier, repaid);
        let mut annotations = join_annotations(&first, &second);
        let hash_by = |hashes: [Option<&String>; 2]| {
            let is_fresh = first.is_covered_by(hashes[0]) && second.is_covered_by(hashes[1]);
            // To mark the result stale, keep an old hash that differs from the new one.
            let old = hashes.into_iter().flatten().find(|old| *old != hash);
            old.filter(|_| !is_fresh).map_or(hash, String::as_str).to_owned()
        };
        let mut joined = |early: Option<Reading>, late: Option<Reading>| match (early, late) {
            (Some(only), None) if second.is_blank() => only,
            (None, Some(only)) if first.is_blank() => only,
            (early, late) => {
                let by = early.as_ref().or(late.as_ref()).map_or(Reader::BuiltIn, |reading| reading.by);
                let [mut early, late] = [early, late].map(|reading| reading.unwrap_or_else(|| Reading::by(by)));
                // A thread's status must stay as the second chapter left it, so strike events that would outrank that.
                for op in early.ops.iter_mut().filter(|op| takes_back(&late, op)) {
                    op.citation.standing = Standing::Struck;
                    annotations.struck.push(op.id());
                }
                join_readings(early, late)
            }
        };
        let records = [&first, &second].map(|part| part.dossier.record.as_ref());
        let record = records[1].or(records[0]).map(|kept| {
            let is_unchanged = [&first, &second].iter().any(|part| part.is_blank() && part.dossier.record.is_none());
            let all = || records.into_iter().flatten();
            Record {
                prose_hash: hash_by([first.recorded_hash(), second.recorded_hash()]),
                outcome: kept.outcome.clone().filter(|_| is_unchanged),
                reading: joined(first.standing(), second.standing()),
                transition: all().all(|record| record.transition),
                cuts_away: records[0].unwrap_or(kept).cuts_away,
                profile: kept.profile.clone(),
                contracts: all().flat_map(|record| record.contracts.clone()).collect(),
                lapsed: all().flat_map(|record| record.lapsed.clone()).collect(),
            }
        });
        let pending = (first.dossier.pending.is_some() || second.dossier.pending.is_some()).then(|| Pending {
            prose_hash: hash_by([first.latest_hash(), second.latest_hash()]),
            reading: joined(first.latest(), second.latest()),
        });
        Self { record, pending, annotations }
    }
}

fn takes_back(late: &Reading, op: &Op) -> bool {
    let thread = |op: &Op| op.thread_event().map(|(thread, _)| thread);
    let mut later = counted(&late.ops).filter(|other| thread(other) == thread(op)).peekable();
    op.citation.counts() && later.peek().is_some() && later.all(|other| outranks(op, other))
}

fn join_readings(first: Reading, mut second: Reading) -> Reading {
    forget_replaced(&mut second.ops, &first.ops);
    let by = match (first.is_reviewed(), second.is_reviewed()) {
        _ if first.by == second.by => first.by,
        (true, true) => Reader::Model,
        // Its facts count, but nobody has reviewed the whole.
        _ => Reader::Imported,
    };
    let latest = |first: String, second: String| if second.is_empty() { first } else { second };
    let mut joined = Reading {
        by,
        opening: first.opening,
        micropayoffs: [first.micropayoffs, second.micropayoffs].concat(),
        cool_points: [first.cool_points, second.cool_points].concat(),
        new_expectations: [first.new_expectations, second.new_expectations].concat(),
        readable: first.readable && second.readable,
        prev_hook_fulfilled: first.prev_hook_fulfilled,
        progress: first.progress || second.progress,
        conflict: first.conflict || second.conflict,
        reasons: second.reasons.into_iter().chain(first.reasons).collect(),
        issues: [first.issues, second.issues].concat(),
        summary: join_words(&first.summary, "", &second.summary),
        key_events: [first.key_events, second.key_events].concat(),
        storyline_id: latest(first.storyline_id, second.storyline_id),
        ops: [first.ops, second.ops].concat(),
        facts: [first.facts, second.facts].concat(),
        facts_sought: first.facts_sought && second.facts_sought,
        leak_risk: first.leak_risk.max(second.leak_risk),
        leak_detail: join_words(&first.leak_detail, "\n", &second.leak_detail),
        memory: latest(first.memory, second.memory),
        carry_forward: [second.carry_forward, first.carry_forward].concat(),
        ..second
    };
    for question in Question::ALL {
        if joined.answer(*question) {
            joined.reasons.remove(question.name());
        }
    }
    joined
}

fn join_annotations(early: &Merging, late: &Merging) -> Annotations {
    let (first, second) = (early.dossier.annotations.clone(), late.dossier.annotations.clone());
    let [opening, ending] = [if early.is_blank() { late } else { early }, if late.is_blank() { early } else { late }]
        .map(|part| &part.dossier.annotations);
    let has_summary = first.summary.is_some() || second.summary.is_some();
    let verifications = first.verification.into_iter().chain(second.verification);
    let mut digests = [second.digests, first.digests].concat();
    digests.sort_by_key(|digest| digest.layer);
    digests.dedup_by_key(|digest| digest.layer);
    Annotations {
        transition: opening.transition && ending.transition,
        cuts_away: opening.cuts_away,
        marks: Marks {
            hook: ending.marks.hook.clone(),
            opening: opening.marks.opening,
            micropayoffs: [first.marks.micropayoffs, second.marks.micropayoffs].concat(),
            cool_points: [first.marks.cool_points, second.marks.cool_points].concat(),
            ops: [first.marks.ops, second.marks.ops].concat(),
            facts: [first.marks.facts, second.marks.facts].concat(),
        },
        hookless_ending: ending.hookless_ending.clone(),
        struck: [first.struck, second.struck].concat(),
        confirmed: [first.confirmed, second.confirmed].concat(),
        evidence: [first.evidence, second.evidence].concat(),
        same_as: first.same_as.into_iter().chain(second.same_as).collect(),
        summary: has_summary.then(|| join_words(&early.summary(), "", &late.summary())),
        storyline_id: second.storyline_id.or(first.storyline_id),
        leak: first.leak.into_iter().chain(second.leak).reduce(|first, second| LeakCall {
            risk: first.risk.max(second.risk),
            detail: join_words(&first.detail, "\n", &second.detail),
        }),
        note: join_words(&first.note, "\n", &second.note),
        forecast: first.forecast.into_iter().chain(second.forecast).collect(),
        contracts: [first.contracts, second.contracts].concat(),
        amendments: [first.amendments, second.amendments].concat(),
        state_corrections: [first.state_corrections, second.state_corrections].concat(),
        retcon: first.retcon.joined(second.retcon),
        verification: Verification::findings_of(verifications.flat_map(|own| own.contradictions).collect()),
        digests,
    }
}
