//! The summary, key events and carry-forward points, all in the chapter's own sentences.

use std::collections::HashMap;

use fumai_text::likeness::{Pair, Pairs};

use super::WORDS;
use super::payoffs::asserted;
use crate::prose::{Prose, Sentence};

/// One sentence is taken from each of this many stretches, so that the summary covers the whole chapter.
const STRETCHES: usize = 6;
/// Characters for each, which keeps the summary within 300 with the marks that may be added.
const SENTENCE_LIMIT: usize = 44;
/// A shorter sentence seldom stands alone.
const SHORTEST: usize = 12;
const KEY_EVENTS: usize = 4;
/// How many of the latest sentences are carried forward beside the ending.
const CARRIED: usize = 3;

#[derive(Default)]
pub(super) struct Digest {
    pub summary: String,
    pub key_events: Vec<String>,
    pub carry_forward: Vec<String>,
}

/// `topics` go with the sentences.
pub(super) fn read(prose: &Prose, story: &[Sentence], topics: &[Pairs], ending: &str) -> Digest {
    let mut sentences_with: HashMap<Pair, usize> = HashMap::new();
    for pair in topics.iter().flat_map(Pairs::iter) {
        *sentences_with.entry(pair).or_default() += 1;
    }
    let echoes = |topic: &Pairs| topic.iter().map(|pair| (sentences_with[&pair] - 1).min(4)).sum();
    let scored: Vec<_> =
        story.iter().zip(topics).map(|(sentence, topic)| (worth(prose, sentence, echoes(topic)), sentence)).collect();
    let stretch = |index: usize| &scored[index * scored.len() / STRETCHES..(index + 1) * scored.len() / STRETCHES];
    let best = (0..STRETCHES).filter_map(|index| stretch(index).iter().max_by(|a, b| a.0.total_cmp(&b.0)));
    let mut chosen: Vec<(f32, String)> = Vec::new();
    for (worth, sentence) in best {
        let sentence = shortened(sentence.text);
        if chosen.iter().all(|(_, earlier)| *earlier != sentence) {
            chosen.push((*worth, sentence));
        }
    }
    let outranked = |worth: f32| chosen.iter().filter(|other| other.0 > worth).count();
    let key_events = chosen.iter().filter(|(worth, _)| outranked(*worth) < KEY_EVENTS).take(KEY_EVENTS);
    let sentences: Vec<&str> = chosen.iter().map(|(_, sentence)| sentence.as_str()).collect();
    Digest {
        summary: sentences.concat(),
        key_events: key_events.map(|(_, sentence)| sentence.clone()).collect(),
        carry_forward: carry_forward(&sentences, ending),
    }
}

/// High for a sentence that can stand alone, in which someone named does something that the chapter dwells on.
fn worth(prose: &Prose, sentence: &Sentence, echoes: usize) -> f32 {
    let Sentence { text, people, has_speech, .. } = *sentence;
    let length = text.chars().count();
    let lists = WORDS.payoffs.values().chain([&WORDS.events]);
    let events: usize = lists.map(|list| asserted(prose, sentence, list)).sum();
    let leads_with_name = people.first().is_some_and(|name| name.bytes.start == sentence.bytes.start);
    let traits = [
        (!people.is_empty(), 0.5),
        // Beside a speech, a name only says who is talking.
        (!people.is_empty() && !has_speech, 1.0),
        (leads_with_name && !has_speech, 0.5),
        (people.windows(2).any(|two| two[0].card.name != two[1].card.name), 0.5),
        (WORDS.gestures.is_in(text), -1.5),
        (has_speech, -1.0),
        (text.contains(['？', '?']), -1.0),
        (WORDS.leaning.starts(text), -1.5),
        (length < SHORTEST, -3.0),
        (length < SHORTEST * 3 / 2, -0.7),
        (length > SENTENCE_LIMIT, -1.0),
        (text.ends_with(['：', ':']), -3.0),
    ];
    let form: f32 = traits.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
    form + events.min(2) as f32 + (echoes as f32).sqrt() / 1.5
}

/// Cut at a clause, without emphasis, and with its quotation marks paired though it may come from inside a speech.
fn shortened(text: &str) -> String {
    let mut sentence = text.replace('*', "");
    if let Some((limit, _)) = sentence.char_indices().nth(SENTENCE_LIMIT) {
        let clause_end = sentence[..limit].rfind(['，', '；']).filter(|end| end * 2 >= limit);
        sentence.replace_range(clause_end.unwrap_or(limit).., "……");
    } else if sentence.ends_with(char::is_alphanumeric) {
        sentence.push('。');
    }
    for (open, close) in [('“', '”'), ('「', '」')] {
        if sentence.find(close).is_some_and(|at| !sentence[..at].contains(open)) {
            sentence.insert(0, open);
        }
        if sentence.rfind(open) > sentence.rfind(close) {
            sentence.push(close);
        }
    }
    sentence
}

fn carry_forward(sentences: &[&str], ending: &str) -> Vec<String> {
    let ending: String = ending.lines().map(str::trim).collect::<String>().replace('*', "");
    let earlier = sentences.iter().rev().filter(|sentence| !ending.contains(**sentence)).take(CARRIED);
    let mut points: Vec<String> = earlier.map(|&sentence| sentence.to_owned()).collect();
    points.reverse();
    points.extend((!ending.is_empty()).then_some(ending));
    points
}
