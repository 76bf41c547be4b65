//! A stretch of prose with its sentences and its people. Every offset is into the prose.

use std::ops::Range;

use fumai_text::sentence::sentences;

use super::{Asides, GRAMMAR, WordList};
use crate::cast::{Cast, Mention};

/// In bytes. A speech tag this short is quoted with its speech.
const TAG: usize = 45;
/// In bytes. Unpunctuated text is looked at only this far either way.
const CLAUSE: usize = 240;

pub(crate) struct Scene<'a> {
    pub prose: &'a str,
    pub asides: Asides,
    pub names: Vec<Mention<'a>>,
    sentences: Vec<Range<usize>>,
}

fn breaks_clause(c: char) -> bool {
    matches!(c, '，' | ',' | '；' | ';' | '：' | ':' | '。' | '！' | '!' | '？' | '?' | '…' | '—' | '\n' | '（' | '）')
}

fn is_mark(c: char) -> bool {
    !c.is_alphanumeric()
}

impl<'a> Scene<'a> {
    pub fn of(prose: &'a str, cast: &'a Cast) -> Self {
        Self { names: cast.mentions(prose), ..Self::unpeopled(prose) }
    }

    pub fn unpeopled(prose: &'a str) -> Self {
        Self { prose, asides: Asides::of(prose), names: Vec::new(), sentences: sentences(prose).collect() }
    }

    pub fn text(&self, bytes: Range<usize>) -> &'a str {
        self.prose.get(bytes).unwrap_or_default()
    }

    pub fn sentences(&self) -> &[Range<usize>] {
        &self.sentences
    }

    pub fn sentence(&self, at: usize) -> Range<usize> {
        self.around(at, 0)
    }

    /// The sentence with `reach` more on either side.
    pub fn around(&self, at: usize, reach: usize) -> Range<usize> {
        let own = self.sentences.partition_point(|sentence| sentence.end <= at);
        let near = &self.sentences[own.saturating_sub(reach)..(own + reach + 1).min(self.sentences.len())];
        near.first().zip(near.last()).map_or(at..at, |(first, last)| first.start..last.end)
    }

    /// What to show of the place.
    pub fn passage(&self, at: usize) -> Range<usize> {
        let own = self.sentence(at);
        let follows_speech = own.len() <= TAG && self.prose[..own.start].ends_with(['”', '」', '"']);
        if follows_speech { self.sentence(own.start - 1).start..own.end } else { own }
    }

    /// From the start of the clause to `at`.
    pub fn head(&self, at: usize) -> &'a str {
        let before = &self.prose[self.prose.floor_char_boundary(at.saturating_sub(CLAUSE))..at];
        before.rsplit(breaks_clause).next().unwrap_or_default().trim_start_matches(is_mark)
    }

    /// From `at` to the end of the clause.
    pub fn tail(&self, at: usize) -> &'a str {
        let after = &self.prose[at..self.prose.floor_char_boundary(at + CLAUSE)];
        after.split(breaks_clause).next().unwrap_or_default().trim_end_matches(is_mark)
    }

    pub fn clause(&self, at: usize) -> Range<usize> {
        at - self.head(at).len()..at + self.tail(at).len()
    }

    /// The clause after the one at `at`, if the sentence goes on.
    pub fn next_clause(&self, at: usize) -> Option<Range<usize>> {
        let end = self.clause(at).end;
        let start = end + self.text(end..self.sentence(at).end).find(char::is_alphanumeric)?;
        Some(start..start + self.tail(start).len())
    }

    pub fn names_in(&self, bytes: Range<usize>) -> &[Mention<'a>] {
        let from = self.names.partition_point(|name| name.bytes.start < bytes.start);
        let count = self.names[from..].partition_point(|name| name.bytes.end <= bytes.end);
        &self.names[from..from + count]
    }

    pub fn is_named(&self, who: &str, bytes: Range<usize>) -> bool {
        self.names_in(bytes).iter().any(|name| name.card.name == who)
    }

    /// The list's words, less those inside a name.
    pub fn words<'s>(&'s self, list: &'s WordList) -> impl Iterator<Item = Range<usize>> + 's {
        list.find(self.prose).filter(|word| !self.is_in_name(word.start))
    }

    /// Whether one of the list's words stands in `bytes`, outside any name.
    pub fn holds(&self, list: &WordList, bytes: Range<usize>) -> bool {
        list.find(self.text(bytes.clone())).any(|word| !self.is_in_name(bytes.start + word.start))
    }

    /// The narrator says that it happens now.
    pub fn happens(&self, at: usize) -> bool {
        !self.asides.covers(at) && self.happened(at)
    }

    /// The narrator says that it happens or once did.
    pub fn happened(&self, at: usize) -> bool {
        self.is_narrated(at) && !self.asks(at) && self.is_asserted(at)
    }

    /// All that can be said without the book's names, which may hold a 莫 or a 若.
    pub fn is_narrated(&self, at: usize) -> bool {
        !self.asides.is_spoken(at) && !self.asides.doubts(at) && !self.is_verse(at)
    }

    /// Four or more lines, of five characters or of seven. A long poem may have a stray line.
    fn is_verse(&self, at: usize) -> bool {
        let lines = || self.text(self.sentence(at)).split(is_mark).map(|line| line.chars().count()).filter(|n| *n > 0);
        let count = lines().count();
        count >= 4 && [5, 7].into_iter().any(|metre| lines().filter(|length| *length != metre).count() <= count / 6)
    }

    pub fn asks(&self, at: usize) -> bool {
        self.text(at + self.tail(at).len()..self.sentence(at).end).starts_with(['？', '?'])
    }

    fn is_in_name(&self, at: usize) -> bool {
        let next = self.names.partition_point(|name| name.bytes.end <= at);
        self.names.get(next).is_some_and(|name| name.bytes.start <= at)
    }

    /// Whoever says it, it is not denied, wished for, supposed or a figure of speech.
    pub fn is_asserted(&self, at: usize) -> bool {
        let (words, clause, start) = (&*GRAMMAR, self.clause(at), self.sentence(at).start);
        let bears = |word: usize| self.asides.is_spoken(word) == self.asides.is_spoken(at) && !self.is_in_name(word);
        let supposed = words.supposing.find(self.text(start..at)).any(|word| bears(start + word.start));
        !supposed
            && !words.likening.is_in(self.text(clause.clone()))
            && !self.denies(self.past_epithet(clause.start, at)..at)
    }

    /// Where a clause gets under way: the 没 of 没睡醒的赵虎 denies nothing that he does.
    fn past_epithet(&self, start: usize, at: usize) -> usize {
        let names = self.names_in(start..at + self.tail(at).len());
        let is_described = |name: &usize| {
            let epithet = self.text(start..*name);
            *name <= at && epithet.ends_with('的') && !GRAMMAR.governing.is_in(epithet)
        };
        names.first().map(|name| name.bytes.start).filter(is_described).unwrap_or(start)
    }

    /// Whether the words hold a negation or an intention. 毫不犹豫 holds none, nor does the name 莫愁.
    pub fn denies(&self, bytes: Range<usize>) -> bool {
        let text = self.text(bytes.clone());
        GRAMMAR.unreal.find(text).any(|word| {
            !GRAMMAR.harmless.find(text).any(|phrase| phrase.contains(&word.start))
                && !self.is_in_name(bytes.start + word.start)
        })
    }
}
