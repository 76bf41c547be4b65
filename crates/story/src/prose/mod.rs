//! A chapter parsed once, for the rules and the built-in reader: its sentences, speech and people.
//!
//! Every offset is a byte of [`Prose::text`].

mod word_list;

use fumai_text::line::{Line, lines};
use fumai_text::quote;
use fumai_text::sentence::{self, last_chars, sentences};

pub(crate) use word_list::WordList;

use crate::cast::{Cast, Mention};
use crate::prelude::*;

/// In characters: how far back a negation may start, and how far a memory is taken to run.
const NEGATION_REACH: usize = 6;
const MEMORY_REACH: usize = 200;

#[derive(Deserialize)]
struct Words {
    negations: WordList,
    unreal: WordList,
    recalling: WordList,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

pub struct Prose<'a> {
    pub text: &'a str,
    /// Each use of a card's name or alias, in order.
    pub mentions: Vec<Mention<'a>>,
    sentences: Vec<Range<usize>>,
    speech: Vec<Range<usize>>,
    displays: Vec<Range<usize>>,
}

pub struct Sentence<'a> {
    pub text: &'a str,
    pub bytes: Range<usize>,
    pub people: &'a [Mention<'a>],
    pub has_speech: bool,
}

impl<'a> Prose<'a> {
    pub fn parse(text: &'a str, cast: &'a Cast) -> Self {
        Self {
            text,
            mentions: cast.mentions(text),
            sentences: sentences(text).collect(),
            speech: quote::speech(text),
            displays: quote::displays(text),
        }
    }

    /// Each line that is not blank.
    pub fn paragraphs(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        lines(self.text).filter(|line| !line.is_blank())
    }

    pub fn sentences(&self) -> impl DoubleEndedIterator<Item = Sentence<'_>> {
        self.sentences.iter().map(|bytes| Sentence {
            text: &self.text[bytes.clone()],
            bytes: bytes.clone(),
            people: self.mentions_in(bytes.clone()),
            has_speech: touches(&self.speech, bytes),
        })
    }

    /// What stands between quotation marks.
    pub fn speech(&self) -> &[Range<usize>] {
        &self.speech
    }

    /// A system's panels, and titles.
    pub fn displays(&self) -> &[Range<usize>] {
        &self.displays
    }

    pub fn mentions_in(&self, bytes: Range<usize>) -> &[Mention<'a>] {
        let later = &self.mentions[self.mentions.partition_point(|mention| mention.bytes.end <= bytes.start)..];
        &later[..later.partition_point(|mention| mention.bytes.start < bytes.end)]
    }

    pub fn paragraph_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        start..self.text[at..].find(['\n', '\r']).map_or(self.text.len(), |length| at + length)
    }

    /// Between two sentences, it is the next.
    pub fn sentence_at(&self, at: usize) -> Range<usize> {
        self.sentences.get(self.sentences.partition_point(|sentence| sentence.end <= at)).cloned().unwrap_or(at..at)
    }

    /// From the last punctuation or space up to `at`.
    pub fn clause_before(&self, at: usize) -> &'a str {
        last_clause(&self.text[..at])
    }

    /// From `at` up to the next punctuation or space.
    pub fn clause_after(&self, at: usize) -> &'a str {
        self.text[at..].split(ends_clause).next().unwrap_or_default()
    }

    pub fn is_spoken(&self, at: usize) -> bool {
        touches(&self.speech, &(at..at + 1))
    }

    /// Neither speech nor a display.
    pub fn is_narrated(&self, at: usize) -> bool {
        !self.is_spoken(at) && !touches(&self.displays, &(at..at + 1))
    }

    /// Whoever says it, it is not denied, supposed, wished for or asked about.
    pub fn is_asserted(&self, at: usize) -> bool {
        let sentence = self.sentence_at(at);
        let before = &self.text[sentence.start.min(at)..at];
        !is_negated(before) && !WORDS.unreal.is_in(before) && !self.text[at..sentence.end].contains(['？', '?'])
    }

    /// The narrator says that it happens, and nothing shortly before opens a memory, a dream or a rumour.
    pub fn happens(&self, at: usize) -> bool {
        let lead = last_chars(&self.text[..at], MEMORY_REACH);
        self.is_narrated(at) && self.is_asserted(at) && !WORDS.recalling.is_in(lead)
    }

    /// The list's words within `bytes`, less those inside a name: 林雪 is no weather.
    pub(crate) fn words(&self, list: &WordList, bytes: Range<usize>) -> Vec<Range<usize>> {
        let found = list.find(&self.text[bytes.clone()]).map(|word| bytes.start + word.start..bytes.start + word.end);
        found.filter(|word| self.mentions_in(word.clone()).is_empty()).collect()
    }
}

/// The sentence of `text` that reads most like a thread's description, if any does.
pub fn sentence_about<'a>(text: &'a str, description: &str) -> Option<&'a str> {
    const LEAST_SHARE: f64 = 0.3;
    fumai_text::likeness::closest(sentence::split(text), description, LEAST_SHARE)
}

/// Whether the word that follows `before` is denied: 没有危险 holds no 危险.
pub fn is_negated(before: &str) -> bool {
    let near = last_clause(last_chars(before, NEGATION_REACH));
    near.ends_with(is_negation) || WORDS.negations.is_in(near)
}

/// Such a character denies the very next word.
pub fn is_negation(c: char) -> bool {
    "不没未无非".contains(c)
}

fn ends_clause(c: char) -> bool {
    !c.is_alphanumeric()
}

fn last_clause(text: &str) -> &str {
    text.rsplit(ends_clause).next().unwrap_or_default()
}

/// `spans` are in order and apart.
fn touches(spans: &[Range<usize>], bytes: &Range<usize>) -> bool {
    spans.get(spans.partition_point(|span| span.end <= bytes.start)).is_some_and(|span| span.start < bytes.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn happens(text: &str) -> bool {
        Prose::parse(text, &Cast::default()).happens(text.find("撑船").unwrap())
    }

    #[test]
    fn only_plain_narration_happens() {
        assert!(happens("“走吧。”天不亮，老何就在撑船。"));
        for text in [
            "“老何在撑船。”",
            "【老何在撑船】",
            "老何没有去撑船。",
            "老何不撑船。",
            "要是天晴，老何就撑船。",
            "老何在撑船？",
            "她想起那个雨夜。\n老何在撑船。",
        ] {
            assert!(!happens(text), "{text}");
        }
    }

    #[test]
    fn a_sentence_knows_its_people_and_its_speech() {
        let cast = crate::cast::tests::cast(&[&["𠮷田"], &["周萤"]]);
        let prose = Prose::parse("𠮷田问周萤：“走吗？不早了。”\r\n天亮了。", &cast);
        let parsed: Vec<_> = prose.sentences().map(|sentence| (sentence.people.len(), sentence.has_speech)).collect();
        assert_eq!(parsed, [(2, true), (0, true), (0, false)]);
    }
}
