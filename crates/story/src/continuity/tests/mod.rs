mod facts;
mod lists;
mod names;
mod passages;

use fumai_text::ChapterNumber;

use super::*;
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::documents::threads::ThreadRow;
use crate::reading::{Citation, Op, Reader, Reading};
use crate::replay::events;

/// A small book. The chapter that is checked follows `earlier`.
#[derive(Default)]
struct Trial<'a> {
    cards: Vec<Card>,
    world: &'a str,
    banned_words: &'a str,
    threads: Vec<ThreadRow>,
    earlier: &'a [String],
    /// Each with its chapter, as `op path value`.
    ops: &'a [(u32, &'a str)],
}

impl Trial<'_> {
    fn slips(&self, rule: SlipRule, text: &str) -> Vec<Slip> {
        let chapter = ChapterNumber(self.earlier.len() as u32 + 1);
        let op = |&(number, line): &(u32, &str)| {
            let [op, path, value] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let citation = Citation::new(&format!("第{number}章的原文。"), Reader::Model);
            (
                ChapterNumber(number),
                Op { op: op.into(), path: path.into(), value: value.into(), citation, ..Op::default() },
            )
        };
        let ops: Vec<_> = self.ops.iter().map(op).collect();
        let (changes, thread_events): (Vec<_>, Vec<_>) = (ops.iter())
            .map(|(number, op)| events(*number, &Reading { ops: vec![op.clone()], ..Reading::default() }, false))
            .unzip();
        let cast = Cast::new(self.cards.clone());
        let sketches: Vec<_> = self.earlier.iter().map(|text| sketch(text)).collect();
        let sources = Sources {
            cast: &cast,
            world: self.world,
            banned_words: self.banned_words,
            changes: &changes.concat(),
            threads: &self.threads,
            thread_events: &thread_events.concat(),
            backlist: Backlist::new((1..chapter.0).map(ChapterNumber), |place| self.earlier[place].clone()),
            sketches: &sketches.iter().map(String::as_str).collect::<Vec<_>>(),
        };
        let own: Vec<_> = ops.into_iter().filter(|(number, _)| *number == chapter).map(|(_, op)| op).collect();
        let context = Context { chapter, ops: &own, contradictions: &[], book: &Background::new(sources, &[text]) };
        // Each rule is called directly, so that a panic fails the test.
        let found = RULES.iter().flat_map(|find| find(&Prose::parse(text, &cast), &context));
        shortlist(found.filter(|slip| slip.rule == rule).collect())
    }

    fn subjects(&self, rule: SlipRule, text: &str) -> Vec<String> {
        self.slips(rule, text).into_iter().map(|slip| slip.subject).collect()
    }

    /// Fails with every text for which the rule does not do as expected.
    #[track_caller]
    fn assert_fires(&self, rule: SlipRule, expected: bool, texts: &[&str]) {
        let wrong: Vec<_> = texts.iter().filter(|text| self.slips(rule, text).is_empty() == expected).collect();
        assert!(wrong.is_empty(), "should fire: {expected}: {wrong:#?}");
    }
}

/// Each entry is a name followed by its aliases.
fn cards(people: &[&[&str]]) -> Vec<Card> {
    crate::cast::tests::cast(people).cards().to_vec()
}

/// Text that repeats no other, in sentences of uneven clauses.
fn filler(seed: usize, sentences: usize) -> String {
    let mut state = seed as u64 * 7919 + 1;
    let mut next = move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as u32
    };
    let mut clause =
        move || (0..5 + next() % 9).filter_map(|_| char::from_u32(0x9b00 + next() % 900)).collect::<String>();
    (0..sentences).map(|_| format!("{}，{}。\n", clause(), clause())).collect()
}
