//! A drop-off point judged on the prose that stands there.

use std::ops::Range;

use fumai_text::offset::Span;
use fumai_text::{count, phrase, sentence};

use super::DropOffRisk::{High, Low, Medium};
use super::{DropOff, DropOffPlace, open_otherwise, static_opening};
use crate::prep::cues::CUES;

const LONGEST_FIRST_SENTENCE: u32 = 30;
/// This many characters with no talk and no event lose a reader.
const STATIC_RUN: u32 = 200;
/// The last 4% of a short chapter is less than a hook needs.
const SHORTEST_ENDING: u32 = 60;

/// A chapter's text so far.
#[derive(Debug, Clone, Copy)]
pub struct DraftText<'a> {
    /// What the editor shows; spans count from its start.
    pub body: &'a str,
    /// The prose within it, and the byte at which that starts.
    pub prose: &'a str,
    pub prose_start: usize,
    /// Finalized, so its last lines are judged as the ending however short it is.
    pub finished: bool,
}

struct CountedSentence<'a> {
    text: &'a str,
    bytes: Range<usize>,
    /// Counted as a chapter's length is.
    characters: Range<u32>,
}

pub(super) fn judge(place: DropOffPlace, draft: DraftText, target: u32) -> Option<DropOff> {
    let all = sentences(draft.prose);
    let written = all.last()?.characters.end;
    let has_ending = draft.finished || written > DropOffPlace::Late.range(target).1;
    let measured_on_itself =
        place == DropOffPlace::Ending || (has_ending && written < DropOffPlace::Late.range(target).1);
    let length = if measured_on_itself { written } else { target };
    let (from, to) = place.range(length);
    let reached = has_ending || (place != DropOffPlace::Ending && written >= to);
    if !reached {
        return None;
    }
    let (point, marked) = match place {
        DropOffPlace::Opening => opening(between(&all, 0, to), length)?,
        DropOffPlace::Preview => preview(between(&all, 0, to), length)?,
        DropOffPlace::Middle | DropOffPlace::Late => middle(place, &all, length)?,
        DropOffPlace::Ending => ending(between(&all, from.min(to.saturating_sub(SHORTEST_ENDING)), to), length)?,
    };
    let bytes = draft.prose_start + marked.bytes.start..draft.prose_start + marked.bytes.end;
    Some(DropOff { span: Some(Span::of(draft.body, bytes)), ..point })
}

/// A point, and the sentence to mark for it.
type JudgedPoint<'a> = Option<(DropOff, &'a CountedSentence<'a>)>;

fn opening<'a>(here: &'a [CountedSentence], length: u32) -> JudgedPoint<'a> {
    let first = here.first()?;
    let judged = |risk, sentence: &CountedSentence| DropOffPlace::Opening.judged(length, risk, Some(sentence.text));
    let grip = here.iter().find(|sentence| CUES.has_tension(sentence.text));
    let still = static_opening(first.text).filter(|_| !CUES.has_tension(first.text) && !is_talk(first));
    let first_length = first.characters.end;
    let point = match (still, grip) {
        (Some(kind), _) => {
            DropOff { suggestion: open_otherwise(&kind), ..judged(if grip.is_some() { Medium } else { High }, first) }
        }
        _ if first_length > LONGEST_FIRST_SENTENCE => DropOff {
            suggestion: phrase!(
                "第一句有{first_length}字。压到30字以内，只留最反常的那一点。",
                "The first sentence has {first_length} characters. Cut it to 30, keeping the oddest thing in it."
            ),
            ..judged(Medium, first)
        },
        (None, Some(grip)) => judged(Low, grip),
        (None, None) => judged(Medium, first),
    };
    Some((point, first))
}

fn preview<'a>(here: &'a [CountedSentence], length: u32) -> JudgedPoint<'a> {
    let grip = here.iter().find(|sentence| CUES.has_tension(sentence.text));
    let risk = match grip {
        Some(_) => Low,
        None if here.iter().all(is_static) => High,
        None => Medium,
    };
    Some((DropOffPlace::Preview.judged(length, risk, grip.map(|sentence| sentence.text)), here.last()?))
}

fn middle<'a>(place: DropOffPlace, all: &'a [CountedSentence], length: u32) -> JudgedPoint<'a> {
    let (from, to) = place.range(length);
    let here = between(all, from, to.max(from + 1));
    let around = between(all, from.saturating_sub(STATIC_RUN / 2), to + STATIC_RUN / 2);
    let long = |run: &&[CountedSentence]| {
        run.iter().map(|sentence| sentence.characters.len()).sum::<usize>() >= STATIC_RUN as usize
    };
    let (risk, marked) = match here.iter().find(|sentence| CUES.has_movement(sentence.text)) {
        Some(lively) => (Low, lively),
        None if around.split(|sentence| !is_static(sentence)).any(|run| long(&run)) => (High, here.first()?),
        None => (Medium, here.first()?),
    };
    Some((place.judged(length, risk, Some(marked.text)), marked))
}

fn ending<'a>(here: &'a [CountedSentence], length: u32) -> JudgedPoint<'a> {
    let last = here.last()?;
    let pulls = |sentence: &CountedSentence| CUES.has_tension(sentence.text) || sentence.text.contains(['？', '?']);
    let (risk, evidence) = match here.iter().rfind(|sentence| pulls(sentence)) {
        _ if CUES.flat.is_affirmed_in(last.text) && !pulls(last) => (High, last),
        Some(hook) => (Low, hook),
        None => (Medium, last),
    };
    Some((DropOffPlace::Ending.judged(length, risk, Some(evidence.text)), last))
}

fn is_talk(sentence: &CountedSentence) -> bool {
    sentence.text.contains(['“', '”', '「', '」', '『', '』', '"'])
}

fn is_static(sentence: &CountedSentence) -> bool {
    !is_talk(sentence) && !sentence.text.contains(['！', '？', '!', '?']) && !CUES.has_movement(sentence.text)
}

fn sentences(prose: &str) -> Vec<CountedSentence<'_>> {
    let mut written = 0;
    let measure = |bytes: Range<usize>| {
        let text = &prose[bytes.clone()];
        let start = written;
        written += count::length(text);
        CountedSentence { text, bytes, characters: start..written }
    };
    sentence::sentences(prose).map(measure).collect()
}

fn between<'a, 'b>(all: &'a [CountedSentence<'b>], from: u32, to: u32) -> &'a [CountedSentence<'b>] {
    let rest = &all[all.partition_point(|sentence| sentence.characters.end <= from)..];
    &rest[..rest.partition_point(|sentence| sentence.characters.start < to)]
}
