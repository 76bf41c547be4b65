//! Finding the turns of phrase that a narration keeps using.

use fumai_text::count::is_han;
use fumai_text::sentence::first_chars;

use crate::prelude::*;
use crate::prose::{Prose, WordList};

/// A phrase's length in characters.
const SHORTEST: usize = 4;
const LONGEST: usize = 14;

#[derive(Deserialize)]
struct Words {
    function: WordList,
    expressive: WordList,
    particles: WordList,
    before_thing: WordList,
    pointers: WordList,
    tags: WordList,
    plain_phrases: WordList,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

/// The narration alone, cut into runs at punctuation and at each person: no speech, panel, title or name.
pub(super) fn narration<'a>(prose: &Prose<'a>) -> Vec<&'a str> {
    let mut cuts = [prose.speech(), prose.displays()].concat();
    cuts.extend(prose.mentions.iter().map(|mention| mention.bytes.clone()));
    cuts.push(prose.text.len()..prose.text.len());
    cuts.sort_unstable_by_key(|cut| cut.start);
    let mut runs = Vec::new();
    let mut at = 0;
    for cut in cuts {
        let told = prose.text.get(at..cut.start).unwrap_or_default();
        let pieces = told.split(|c| !is_han(c) || matches!(c, '他' | '她' | '我' | '你'));
        runs.extend(pieces.filter(|run| run.len() >= SHORTEST * 3));
        at = at.max(cut.end);
    }
    runs
}

/// The words from one place in a run, and the character before them.
type Tail<'a> = (&'a str, Option<char>);

/// The phrases used `least` times or more, each at its full length, the most used first.
pub(super) fn recurring<'a>(runs: &[&'a str], least: usize) -> Vec<(&'a str, usize)> {
    let mut tails: Vec<Tail<'a>> = Vec::new();
    for run in runs {
        let starts = run.char_indices().map(|(at, _)| at).take_while(|at| run.len() - at >= SHORTEST * 3);
        tails.extend(starts.map(|at| (first_chars(&run[at..], LONGEST), run[..at].chars().next_back())));
    }
    tails.sort_unstable();
    let mut found = Vec::new();
    gather(&tails, SHORTEST, least, &mut found);
    found.sort_by_key(|&(phrase, uses)| std::cmp::Reverse(uses * phrase.len()));
    found
}

/// Adds the phrases of `length` characters or more that are whole: neither the start nor the tail of a longer one.
/// Returns the most uses that any phrase of `length` has.
fn gather<'a>(tails: &[Tail<'a>], length: usize, least: usize, found: &mut Vec<(&'a str, usize)>) -> usize {
    let mut most = 0;
    for group in tails.chunk_by(|a, b| first_chars(a.0, length) == first_chars(b.0, length)) {
        let phrase = first_chars(group[0].0, length);
        if group.len() < least || phrase.chars().count() < length {
            continue;
        }
        most = most.max(group.len());
        let goes_on = gather(group, length + 1, least, found) * 4 >= group.len() * 3;
        let mut before: Vec<_> = group.iter().filter_map(|tail| tail.1).collect();
        before.sort_unstable();
        let is_tail = before.chunk_by(char::eq).any(|same| same.len() * 4 >= group.len() * 3);
        let is_thing = before.iter().filter(|&&c| WORDS.before_thing.has_char(c)).count() * 3 > group.len();
        if !goes_on && !is_tail && !is_thing && is_expression(phrase) {
            found.push((phrase, group.len()));
        }
    }
    most
}

fn is_expression(phrase: &str) -> bool {
    let is_plain = WORDS.plain_phrases.find(phrase).any(|plain| phrase.len() <= plain.len() + 6);
    let is_long = phrase.chars().count() >= 6;
    let is_cut =
        phrase.starts_with(['的', '了', '着', '地', '得', '们']) || phrase.ends_with(['的', '在', '把', '一', '是']);
    phrase.chars().filter(|&c| !WORDS.function.has_char(c)).count() >= 2
        && phrase.chars().any(|c| WORDS.expressive.has_char(c) || (is_long && WORDS.particles.has_char(c)))
        && !(is_plain || is_cut || is_noun_phrase(phrase) || WORDS.tags.ends(phrase))
}

/// It ends in a short noun after 那道 or 的, and nothing before that tells of a deed.
fn is_noun_phrase(phrase: &str) -> bool {
    let pointed = WORDS.pointers.find(phrase).last().map(|pointer| pointer.end);
    let noun = pointed.max(phrase.rfind('的').map(|at| at + '的'.len_utf8()));
    noun.is_some_and(|at| phrase[at..].chars().count() <= 3 && !phrase.contains(['了', '着', '一', '过', '起', '出']))
}
