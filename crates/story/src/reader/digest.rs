//! The summary, key events and carry-forward points, all in the chapter's own sentences.

use super::cues::Cue;
use super::pairs::Occurrences;
use super::passage::Passage;
use super::rewards::PAYOFFS;

/// One sentence is taken from each of this many stretches, so that the summary covers the whole chapter.
const STRETCHES: usize = 6;
/// Characters for each, which keeps the summary within 300 with the marks that may be added.
const SENTENCE_LIMIT: usize = 44;
/// A shorter sentence seldom stands alone.
const SHORTEST: usize = 12;
const KEY_EVENTS: usize = 4;
/// How many of the latest sentences are carried forward beside the ending.
const CARRIED: usize = 3;
const TURNS: [Cue; 5] = [Cue::Arrival, Cue::Death, Cue::Killing, Cue::Turn, Cue::AtLast];

#[derive(Default)]
pub(super) struct Digest {
    pub summary: String,
    pub key_events: Vec<String>,
    pub carry_forward: Vec<String>,
}

pub(super) fn read(passages: &[Passage], occurrences: &Occurrences, ending: &str) -> Digest {
    let mut echoes = vec![0; passages.len()];
    for places in occurrences.values() {
        for at in places {
            echoes[*at] += (places.len() - 1).min(4);
        }
    }
    let scored: Vec<_> =
        passages.iter().zip(echoes).map(|(passage, echoes)| (worth(passage, echoes), passage)).collect();
    let stretch = |index: usize| &scored[index * scored.len() / STRETCHES..(index + 1) * scored.len() / STRETCHES];
    let best = (0..STRETCHES).filter_map(|index| stretch(index).iter().max_by(|a, b| a.0.total_cmp(&b.0)));
    let mut chosen: Vec<(f32, String)> = Vec::new();
    for (worth, passage) in best {
        let sentence = as_sentence(passage);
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
fn worth(passage: &Passage, echoes: usize) -> f32 {
    let eventful = PAYOFFS.iter().map(|(_, cue)| cue).chain(&TURNS).filter(|cue| passage.tells_of(**cue)).count();
    let traits = [
        (!passage.people.is_empty(), 0.5),
        // Beside a speech, a name only says who is talking.
        (!passage.people.is_empty() && !passage.has_speech(), 1.0),
        (passage.leading_name().is_some() && !passage.has_speech(), 0.5),
        (passage.people.windows(2).any(|two| two[0].card.name != two[1].card.name), 0.5),
        (passage.has(Cue::Gesture), -1.5),
        (passage.has_speech(), -1.0),
        (passage.asks(), -1.0),
        (passage.word_from(Cue::Leaning, 0).is_some(), -1.5),
        (passage.length < SHORTEST, -3.0),
        (passage.length < SHORTEST * 3 / 2, -0.7),
        (passage.length > SENTENCE_LIMIT, -1.0),
        (passage.text.ends_with(['：', ':']), -3.0),
    ];
    let form: f32 = traits.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
    form + eventful.min(2) as f32 + (echoes as f32).sqrt() / 1.5
}

/// With its quotation marks paired, though it may come from the middle of a speech.
fn as_sentence(passage: &Passage) -> String {
    let mut sentence = passage.plain(SENTENCE_LIMIT);
    if sentence.ends_with(char::is_alphanumeric) {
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
