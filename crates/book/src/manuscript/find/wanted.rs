//! The words that are looked for, and where a text holds them.

use std::cmp::Reverse;
use std::ops::Range;

use fumai_story::cast::Cast;
use fumai_text::Result;
use fumai_text::line::is_blank;
use fumai_text::offset::Span;
use memchr::memmem::Finder;

use super::{FindError, Hit};

/// Characters shown on each side of a hit.
const BEFORE: usize = 7;
const AFTER: usize = 24;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(crate) struct Wanted(Vec<Finder<'static>>);

/// A one-character alias would be found inside ordinary words, so it is left out.
pub(super) fn other_names(cast: &Cast, text: &str) -> Vec<String> {
    let is_other = |name: &&str| *name != text.trim() && *name != text && name.chars().count() > 1;
    cast.spellings(text).into_iter().filter(is_other).map(str::to_owned).collect()
}

pub(super) fn is_one_line(text: &str) -> bool {
    !text.contains(LINE_ENDS)
}

impl Wanted {
    pub fn new(text: &str, also: &[String]) -> Result<Self> {
        if text.is_empty() || !is_one_line(text) {
            return Err(FindError::NotOneLine.into());
        }
        let words = [text].into_iter().chain(also.iter().map(String::as_str));
        Ok(Self(words.map(|word| Finder::new(word).into_owned()).collect()))
    }

    pub fn count(&self, text: &str) -> usize {
        if let [only] = &self.0[..] { only.find_iter(text.as_bytes()).count() } else { self.matches(text).len() }
    }

    /// In order and apart; of two that start together, the longer.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        let mut all = Vec::new();
        for finder in &self.0 {
            all.extend(finder.find_iter(text.as_bytes()).map(|at| at..at + finder.needle().len()));
        }
        all.sort_by_key(|found| (found.start, Reverse(found.end)));
        all.dedup_by(|next, kept| next.start < kept.end);
        all
    }

    pub fn hits(&self, text: &str) -> Vec<Hit> {
        hits_at(text, self.matches(text), BEFORE)
    }
}

/// `places` are in order, and `before` characters are shown ahead of each.
pub(crate) fn hits_at(text: &str, places: impl IntoIterator<Item = Range<usize>>, before: usize) -> Vec<Hit> {
    let mut passed = 0;
    let mut from = 0;
    let hit = |found: Range<usize>| {
        from += editor_units(&text[passed..found.start]);
        passed = found.start;
        Hit {
            before: lead_in(&text[..found.start], before),
            after: text[found.end..].chars().take_while(|c| !LINE_ENDS.contains(c)).take(AFTER).collect(),
            span: Span { from, to: from + editor_units(&text[found.clone()]) },
            text: text[found].to_owned(),
        }
    };
    places.into_iter().map(hit).collect()
}

/// In the editor every line end is one unit.
fn editor_units(text: &str) -> u32 {
    (text.encode_utf16().count() - text.matches("\r\n").count()) as u32
}

fn lead_in(text: &str, length: usize) -> String {
    let on_line = text.char_indices().rev().take_while(|(_, c)| !LINE_ENDS.contains(c));
    let start = on_line.take(length).last().map_or(text.len(), |(at, _)| at);
    let is_cut = text[..start].chars().next_back().is_some_and(|c| !is_blank(c));
    format!("{}{}", if is_cut { "…" } else { "" }, text[start..].trim_start_matches(is_blank))
}
