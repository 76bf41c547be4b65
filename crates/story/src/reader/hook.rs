//! The ending: which passage holds the hook, and which kinds it is likeliest to be.

use super::cues::Cue;
use super::passage::Passage;
use crate::reading::{Citation, Hook, HookKind, Reader, Strength};

/// Each kind with its cue, commonest first, which settles a tie.
const KINDS: [(HookKind, Cue); 5] = [
    (HookKind::Mystery, Cue::Mystery),
    (HookKind::Crisis, Cue::Danger),
    (HookKind::Desire, Cue::Desire),
    (HookKind::Emotion, Cue::Feeling),
    (HookKind::Choice, Cue::Choice),
];
/// How many characters from the end are read.
const REACH: usize = 300;
/// A cue this many characters from the end counts half.
const HALF_WEIGHT_AT: f32 = 60.0;
/// The quotation's length in characters: enough to stand alone, short enough to take in at a glance.
const QUOTE_LENGTH: std::ops::RangeInclusive<usize> = 12..=100;
const MEDIUM_FROM: f32 = 0.4;
const STRONG_FROM: f32 = 2.5;

pub(super) struct Ending {
    pub hook: Option<Hook>,
    pub order: Vec<HookKind>,
    pub quote: String,
}

/// A closing passage, and how many characters follow it.
struct Closing<'a> {
    passage: &'a Passage<'a>,
    distance: usize,
}

impl Closing<'_> {
    fn weigh(&self, signs: usize) -> f32 {
        signs as f32 / (1.0 + self.distance as f32 / HALF_WEIGHT_AT)
    }

    fn evidence(&self, cue: Cue) -> f32 {
        let passage = self.passage;
        let offers_two = passage.asks() && (passage.text.contains("，还是") || passage.text.contains("还是不"));
        let by_form = match cue {
            Cue::Choice if offers_two => 3,
            Cue::Mystery => usize::from(passage.asks() && !offers_two && self.distance < *QUOTE_LENGTH.start()),
            _ => 0,
        };
        self.weigh(passage.affirmed(cue).count().min(2) + by_form)
    }
}

pub(super) fn read(prose: &str, passages: &[Passage]) -> Ending {
    let closing = closing(passages);
    let total = |cue| closing.iter().map(|part| part.evidence(cue)).sum::<f32>();
    let mut ranked = KINDS.map(|(kind, cue)| (kind, cue, total(cue)));
    ranked.sort_by(|a, b| b.2.total_cmp(&a.2));
    let (kind, cue, evidence) = ranked[0];
    let quote = quote(prose, &closing, cue);
    let strength = strength(&closing, evidence + total(Cue::Sudden));
    let citation = Citation::new(quote, Reader::BuiltIn);
    Ending {
        hook: strength.map(|strength| Hook { kind, strength, promise: String::new(), citation }),
        order: ranked.map(|(kind, ..)| kind).to_vec(),
        quote: quote.to_owned(),
    }
}

/// The last first.
fn closing<'a>(passages: &'a [Passage<'a>]) -> Vec<Closing<'a>> {
    let measured = passages.iter().rev().scan(0, |after, passage| {
        let distance = std::mem::replace(after, *after + passage.length);
        Some(Closing { passage, distance })
    });
    measured.take_while(|part| part.distance < REACH).collect()
}

/// From the passage that shows the hook best to the end of the story.
fn quote<'a>(prose: &'a str, closing: &[Closing], cue: Cue) -> &'a str {
    let Some(last) = closing.first() else { return "" };
    let length = |part: &Closing| part.distance + part.passage.length;
    let starts = closing.iter().filter(|part| QUOTE_LENGTH.contains(&length(part)));
    let shown = starts.rev().max_by(|a, b| a.evidence(cue).total_cmp(&b.evidence(cue)));
    let shown_last = last.evidence(cue) > 0.0 && length(last) >= *QUOTE_LENGTH.start();
    let first = shown.filter(|_| !shown_last).unwrap_or(last);
    &prose[first.passage.bytes.start..last.passage.bytes.end]
}

fn strength(closing: &[Closing], pull: f32) -> Option<Strength> {
    let last = closing.first()?.passage;
    let at_rest =
        last.tells_of(Cue::Rest) && ![Cue::Danger, Cue::Mystery, Cue::Sudden].iter().any(|cue| last.has(*cue));
    match pull {
        _ if at_rest => (pull >= MEDIUM_FROM).then_some(Strength::Weak),
        STRONG_FROM.. => Some(Strength::Strong),
        MEDIUM_FROM.. => Some(Strength::Medium),
        // To stop on someone's words is to stop in the middle of a scene.
        _ if last.has_speech() => Some(Strength::Medium),
        _ => Some(Strength::Weak),
    }
}
