//! How much a text reads as story. A few samples decide, so that a long novel costs no more than a short one.

use fumai_text::{count, markup};

use crate::prelude::*;

const SAMPLE_BYTES: usize = 1_500;
const MOST_SAMPLES: usize = 8;
const SPEAKERS: usize = 3;
/// The share of lines with speech, and of words such as 他 and 了, that is usual in a story.
const USUAL_SPEECH: f32 = 0.12;
const USUAL_TELLING: f32 = 0.06;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Style {
    /// The share that is running prose, and not lists, tables or fields.
    pub prose: f32,
    /// From 0 to 1: whether people speak and act in that prose, as they do not in an account of a world.
    pub voice: f32,
}

impl Style {
    pub fn of(text: &str) -> Self {
        let mut bytes = 0;
        let mut prose_bytes = 0;
        let mut written = 0;
        let mut spoken = 0;
        let mut telling = 0;
        let mut labels = Vec::new();
        let sampled = samples(text).flat_map(lines).map(|line| line.trimmed());
        for line in sampled.filter(|line| line.contains(char::is_alphanumeric)) {
            if line.starts_with(['#', '第']) {
                labels.clear();
            }
            if line.starts_with('#') {
                continue;
            }
            bytes += line.len();
            written += 1;
            // In a chat or a play the same few labels take turns, as the fields of a plan or a card do not.
            let label = markup::field(line).filter(|_| markup::bullet(line).is_none()).map(|(label, _)| label);
            let is_turn = label.is_some_and(|label| labels.iter().rev().take(SPEAKERS).any(|last| *last == label));
            labels.extend(label);
            if is_structure(line) && !is_turn {
                continue;
            }
            let is_sentence = line.contains(['。', '，', '！', '？', '…', '”', '」', ',', '.', '!', '?']);
            prose_bytes += if is_sentence { line.len() } else { line.len().div_ceil(2) };
            spoken += usize::from(is_turn || has_speech(line));
            telling += line.matches(['他', '她', '我', '你', '了', '着', '著']).count();
        }
        let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
        let voice = (share(spoken, written) / USUAL_SPEECH).max(share(telling * 3, bytes) / USUAL_TELLING);
        Self { prose: if bytes == 0 { 0.5 } else { share(prose_bytes, bytes) }, voice: voice.min(1.0) }
    }

    pub fn is_story(self) -> bool {
        self.prose >= 0.6 && self.voice >= 0.6
    }
}

/// From 0 to 1. Above 0.6, the text reads as story.
pub(crate) fn story_share(text: &str) -> f32 {
    let style = Style::of(text);
    style.prose.min(style.voice)
}

/// Evenly spread, and away from both ends, where a chapter has its notes.
fn samples(text: &str) -> impl Iterator<Item = &str> {
    let count = (text.len() / (2 * SAMPLE_BYTES)).clamp(1, MOST_SAMPLES);
    (1..=count).map(move |nth| {
        let middle = text.len() / (count + 1) * nth;
        let start = text.floor_char_boundary(if count == 1 { 0 } else { middle - SAMPLE_BYTES / 2 });
        let start = text[..start].rfind(['\n', '\r']).filter(|end| start - end < SAMPLE_BYTES).unwrap_or(start);
        &text[start..text.floor_char_boundary(start + if count == 1 { 4 * SAMPLE_BYTES } else { SAMPLE_BYTES })]
    })
}

fn is_structure(line: &str) -> bool {
    let is_field = |(label, value): (&str, &str)| {
        count::length(label) <= 8 && !value.is_empty() && !value.starts_with(['“', '「', '"', '『', '‘'])
    };
    line.starts_with(['|', '{', '<'])
        || markup::bullet(line).is_some()
        || (markup::field(line).is_some_and(is_field) && !Heading::parse(line).is_some_and(|h| h.set_off))
}

/// A quoted term does not end as a sentence does.
fn has_speech(line: &str) -> bool {
    !line.is_ascii()
        && line
            .match_indices(['”', '」', '"', '』'])
            .any(|(at, _)| line[..at].ends_with(['。', '！', '？', '，', '…', '—', '.', '!', '?', ',']))
}
