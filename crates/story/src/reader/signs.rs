//! Weighs the signs of `endings.toml` or `openings.toml` in the passages at one end of a chapter.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::passage::Passage;
use crate::continuity::telling::WordList;

/// Paragraph lengths in characters: a line set apart for effect, and a paragraph that is busy telling.
const SHORT_LINE: usize = 14;
const LONG_LINE: usize = 30;
/// Further words of one sign in one passage say nothing new.
const MOST_WORDS: usize = 2;

/// What a sign speaks for or against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Quality {
    Hook,
    Pull,
    Crisis,
    Mystery,
    Emotion,
    Choice,
    Desire,
    Conflict,
    Action,
    Dialogue,
    Atmosphere,
}

#[derive(Clone, Deserialize)]
pub(super) struct Weights(BTreeMap<Quality, f32>);

impl Weights {
    pub fn of(&self, quality: Quality) -> f32 {
        self.0.get(&quality).copied().unwrap_or_default()
    }

    pub fn add(&mut self, quality: Quality, weight: f32) {
        *self.0.entry(quality).or_default() += weight;
    }

    /// The heaviest first; the earlier wins a tie.
    pub fn rank<Kind, const N: usize>(&self, mut kinds: [(Kind, Quality); N]) -> [(Kind, Quality); N] {
        kinds.sort_by(|a, b| self.of(b.1).total_cmp(&self.of(a.1)));
        kinds
    }
}

#[derive(Deserialize)]
pub(super) struct Signs {
    base: Weights,
    sign: Vec<Sign>,
}

#[derive(Deserialize)]
struct Sign {
    #[serde(flatten)]
    shown_by: Mark,
    half: u16,
    weights: Weights,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    Words(WordList),
    Starts(WordList),
    Form(Form),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Speech,
    /// Narration in a paragraph of a few characters.
    ShortLine,
    LongLine,
    /// A question of the narrator's, which nobody is there to answer.
    Wondering,
    /// A spoken question.
    Asking,
    EitherOr,
    Exclaiming,
    TrailingOff,
    /// A system's panel or a screen's message.
    Notice,
    /// Stops on a comma or a colon.
    Unfinished,
    /// Starts with a character's name.
    Naming,
}

/// A passage, and how many characters lie between it and the end being judged.
pub(super) struct Placed<'a> {
    pub passage: &'a Passage<'a>,
    pub distance: usize,
    line_length: usize,
}

/// `inwards` runs from the end being judged; `reach` is how many characters of it are read.
pub(super) fn place<'a>(prose: &str, inwards: impl Iterator<Item = &'a Passage<'a>>, reach: usize) -> Vec<Placed<'a>> {
    let placed = inwards.scan(0, |passed, passage| {
        let distance = std::mem::replace(passed, *passed + passage.length);
        let (before, after) = (&prose[..passage.bytes.start], &prose[passage.bytes.end..]);
        let line_length = rest_of_line(before.chars().rev()) + passage.length + rest_of_line(after.chars());
        Some(Placed { passage, distance, line_length })
    });
    placed.take_while(|part| part.distance < reach).collect()
}

fn rest_of_line(chars: impl Iterator<Item = char>) -> usize {
    chars.take_while(|c| !matches!(c, '\n' | '\r')).filter(|c| !c.is_whitespace()).take(LONG_LINE).count()
}

impl Signs {
    pub fn weigh(&self, parts: &[Placed]) -> Weights {
        let mut totals = self.base.clone();
        for sign in &self.sign {
            let faded = |part: &Placed| {
                sign.shown_by.count(part) as f32 / (1.0 + (part.distance as f32 / f32::from(sign.half)).powi(2))
            };
            let evidence = (1.0 + parts.iter().map(faded).sum::<f32>()).log2();
            for (quality, weight) in &sign.weights.0 {
                totals.add(*quality, evidence * weight);
            }
        }
        totals
    }
}

impl Mark {
    fn count(&self, part: &Placed) -> usize {
        let passage = part.passage;
        match self {
            Self::Words(words) => words.find(passage.text).filter(|word| passage.means(word)).take(MOST_WORDS).count(),
            Self::Starts(words) => usize::from(words.starts(passage.text.trim_start_matches('*')).is_some()),
            Self::Form(form) => usize::from(form.fits(part)),
        }
    }
}

impl Form {
    fn fits(self, &Placed { passage, line_length, .. }: &Placed) -> bool {
        let (text, narrated) = (passage.text.trim_matches('*'), !passage.has_speech());
        match self {
            Self::Speech => !narrated,
            Self::ShortLine => narrated && line_length <= SHORT_LINE,
            Self::LongLine => narrated && line_length >= LONG_LINE,
            Self::Wondering => narrated && passage.asks() && !offers_two(passage),
            Self::Asking => !narrated && passage.asks(),
            Self::EitherOr => offers_two(passage),
            Self::Exclaiming => text.contains(['！', '!']),
            Self::TrailingOff => text.trim_end_matches(['”', '」', '"', '】', '。']).ends_with(['…', '—']),
            Self::Notice => passage.is_notice(),
            Self::Unfinished => text.ends_with(['：', ':', '，', ',', '、', '；']),
            Self::Naming => passage.leading_name().is_some(),
        }
    }
}

/// 还是 also means "still", so it must open a clause of a question.
fn offers_two(passage: &Passage) -> bool {
    let text = passage.text;
    passage.asks() && (text.starts_with("还是") || ["，还是", "？还是", "还是不"].iter().any(|or| text.contains(or)))
}
