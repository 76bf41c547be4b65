//! Where the story stands after the chapters just before.

use fumai_text::{ChapterNumber, sentence};

use super::markdown::joined;
use super::{BriefHook, BriefPrevious, BriefRecap, characters};
use crate::cast::Cast;
use crate::reading::Reading;

const ENDING: usize = 30;
const LONGEST_GIST: usize = 160;
const LONGEST_HOOK: usize = 60;
const MOST_ACTIVE: usize = 6;

/// A written chapter among the last five.
#[derive(Debug, Clone)]
pub struct EarlierChapter {
    pub number: ChapterNumber,
    pub title: String,
    pub prose: String,
    /// The settled reading: the record's, else the pending one, else the built-in reader's.
    pub reading: Reading,
    pub recorded: bool,
    /// Readers have it already, so it needs no record.
    pub published: bool,
    /// It has no record, and its pending reading stands in.
    pub pending: bool,
}

pub(super) fn recall(cast: &Cast, chapter: ChapterNumber, recent: &[EarlierChapter]) -> Option<BriefPrevious> {
    let last = recent.last()?;
    let hook = last.reading.hook.as_ref().filter(|hook| hook.citation.stands()).map(|hook| BriefHook {
        kind: hook.kind.label(),
        quote: one_line(sentence::ending(&hook.citation.quote, LONGEST_HOOK)),
        promise: (!hook.promise.is_empty()).then(|| hook.promise.clone()),
        guessed: !hook.citation.counts(),
    });
    let mut position: Vec<_> = recent.iter().filter_map(recap).collect();
    position.dedup_by(|next, kept| next.gist == kept.gist);
    let active = characters::most_present(cast, chapter, recent, MOST_ACTIVE);
    Some(BriefPrevious {
        chapter: last.number,
        carry_forward: last.reading.carry_forward.clone(),
        ending: one_line(sentence::ending(without_closing_break(&last.prose), ENDING)),
        hook,
        position,
        recaps_left_out: 0,
        active: active.into_iter().map(|card| card.name.clone()).collect(),
        trimmed: false,
    })
}

/// None for a chapter that nobody has summed up.
fn recap(earlier: &EarlierChapter) -> Option<BriefRecap> {
    let summary = &earlier.reading.summary;
    let whole_sentences = sentence::cut(summary, LONGEST_GIST);
    let is_whole = sentence::split(summary).next().is_some_and(|first| first.len() <= whole_sentences.len());
    let gist = one_line(&if is_whole { whole_sentences.to_owned() } else { sentence::abridged(summary, LONGEST_GIST) });
    (!gist.is_empty()).then(|| BriefRecap { chapter: earlier.number, title: earlier.title.clone(), gist })
}

/// Without a last line such as `——` or `***`, which is no part of the ending.
fn without_closing_break(prose: &str) -> &str {
    let is_break = |line: &str| line.chars().all(|c| c.is_whitespace() || "—-*＊=_~·".contains(c));
    prose.trim_end().rsplit_once(['\n', '\r']).filter(|(_, last)| is_break(last)).map_or(prose, |(rest, _)| rest)
}

fn one_line(text: &str) -> String {
    joined(text.split(['\n', '\r']).map(str::trim), "")
}
