//! The prose as quotable passages, each with the cues and the people in it.

use std::ops::Range;

use fumai_text::sentence::sentences;

use super::cues::{self, Cue, Hit};
use crate::cast::{Cast, Mention};
use crate::reading::{Citation, Reader};

/// A speech stays in one passage until it is this many characters long.
const SPEECH_LIMIT: usize = 60;
/// Unpunctuated text is taken in pieces of this many characters.
const PASSAGE_LIMIT: usize = 120;
/// How many characters may stand between a negation and the cue it undoes.
const NEGATION_REACH: usize = 3;

/// A sentence, or a short speech. Offsets in `hits` and `people` are into `text`.
pub(super) struct Passage<'a> {
    pub text: &'a str,
    /// Where it stands in the prose.
    pub bytes: Range<usize>,
    pub length: usize,
    pub people: Vec<Mention<'a>>,
    hits: Vec<Hit>,
    starts_in_speech: bool,
}

pub(super) fn split<'a>(prose: &'a str, cast: &'a Cast) -> Vec<Passage<'a>> {
    let mut ranges: Vec<(Range<usize>, bool)> = Vec::new();
    let mut speaking = false;
    for piece in sentences(prose).flat_map(|sentence| pieces(prose, sentence)) {
        speaking &= ranges.last().is_some_and(|(last, _)| !prose[last.end..piece.start].contains(['\n', '\r']));
        match ranges.last_mut() {
            Some((last, _)) if speaking && prose[last.start..piece.end].chars().count() <= SPEECH_LIMIT => {
                last.end = piece.end;
            }
            _ => ranges.push((piece.clone(), speaking)),
        }
        speaking = speaking_after(&prose[piece], speaking);
    }
    let passage = |(bytes, starts_in_speech): (Range<usize>, bool)| {
        let text = &prose[bytes.clone()];
        let (people, mut hits) = (cast.mentions(text), cues::find(text));
        // 林雪 is no weather.
        hits.retain(|hit| !people.iter().any(|name| name.bytes.contains(&hit.bytes.start)));
        Passage { text, bytes, length: text.chars().count(), people, hits, starts_in_speech }
    };
    let is_story = |passage: &Passage| passage.text.contains(char::is_alphanumeric) && !passage.has(Cue::SignOff);
    ranges.into_iter().map(passage).filter(is_story).collect()
}

/// From the first passage to the last, without the characters' names.
pub(super) fn unnamed(prose: &str, passages: &[Passage]) -> impl DoubleEndedIterator<Item = char> {
    let story = passages.first().zip(passages.last()).map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end);
    let is_name = move |at: usize| {
        let passage = &passages[passages.partition_point(|passage| passage.bytes.start <= at) - 1];
        passage.people.iter().any(|name| name.bytes.contains(&(at - passage.bytes.start)))
    };
    prose[story.clone()].char_indices().filter(move |(at, _)| !is_name(story.start + at)).map(|(_, c)| c)
}

fn pieces(prose: &str, mut rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let length = prose[rest.clone()].char_indices().nth(PASSAGE_LIMIT).map_or(rest.len(), |(at, _)| at);
        let piece = rest.start..rest.start + length;
        rest.start = piece.end;
        (length > 0).then_some(piece)
    })
}

fn speaking_after(text: &str, speaking: bool) -> bool {
    text.chars().fold(speaking, |speaking, c| match c {
        '“' | '「' => true,
        '”' | '」' => false,
        '"' => !speaking,
        _ => speaking,
    })
}

pub(super) fn breaks_clause(c: char) -> bool {
    "，,；;：:。！!？?…—“”「」\"".contains(c)
}

impl<'a> Passage<'a> {
    pub fn hits(&self, cue: Cue) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(move |hit| hit.cue == cue)
    }

    /// The cue's words that are not negated: 没有危险 holds no 危险.
    pub fn affirmed(&self, cue: Cue) -> impl Iterator<Item = &Hit> {
        self.hits(cue).filter(|hit| !self.negates(hit.bytes.start))
    }

    /// Whether a word means what it says: it is no part of a name or an idiom, and is not negated.
    pub fn means(&self, word: &Range<usize>) -> bool {
        let in_name = self.people.iter().any(|name| name.bytes.contains(&word.start));
        !in_name && !cues::in_idiom(&self.hits, word) && !self.negates(word.start)
    }

    /// The cue's words that tell of something done, not denied, wished for, supposed or asked about.
    pub fn happened(&self, cue: Cue) -> impl Iterator<Item = &Hit> {
        let supposed = |hit: &Hit| self.hits(Cue::Unreal).any(|word| word.bytes.start < hit.bytes.start);
        self.affirmed(cue).filter(move |hit| !self.asks() && !supposed(hit))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.affirmed(cue).next().is_some()
    }

    pub fn tells_of(&self, cue: Cue) -> bool {
        self.happened(cue).next().is_some()
    }

    pub fn word_from(&self, cue: Cue, start: usize) -> Option<&Hit> {
        self.hits(cue).find(|hit| hit.bytes.start == start)
    }

    pub fn word_until(&self, cue: Cue, end: usize) -> Option<&Hit> {
        self.hits(cue).find(|hit| hit.bytes.end == end)
    }

    pub fn asks(&self) -> bool {
        self.text.contains(['？', '?'])
    }

    /// A system's panel, or a message on a screen.
    pub fn is_notice(&self) -> bool {
        self.text.trim_start_matches('*').starts_with(['【', '['])
    }

    /// The character whose name is the first word, and not as an owner.
    pub fn leading_name(&self) -> Option<&'a str> {
        let first = self.people.first()?;
        (first.bytes.start == 0 && !self.text[first.bytes.end..].starts_with('的')).then_some(first.card.name.as_str())
    }

    pub fn is_spoken_at(&self, at: usize) -> bool {
        speaking_after(&self.text[..at], self.starts_in_speech)
    }

    pub fn has_speech(&self) -> bool {
        self.starts_in_speech || self.text.contains(['“', '「', '"'])
    }

    pub fn citation(&self) -> Citation {
        Citation::new(self.text, Reader::BuiltIn)
    }

    /// For a list: short, and without emphasis marks.
    pub fn plain(&self, max_chars: usize) -> String {
        let text = self.text.replace('*', "");
        let Some((limit, _)) = text.char_indices().nth(max_chars) else { return text };
        let clause_end = text[..limit].rfind(['，', '；', '。']).filter(|end| end * 2 >= limit);
        format!("{}……", &text[..clause_end.unwrap_or(limit)])
    }

    fn negates(&self, start: usize) -> bool {
        let reaches = |negation: &Hit| {
            let between = self.text.get(negation.bytes.end..start);
            between.is_some_and(|gap| gap.chars().count() <= NEGATION_REACH && !gap.contains(breaks_clause))
        };
        self.word_until(Cue::ShortNegation, start).is_some() || self.hits(Cue::Negation).any(reaches)
    }
}
