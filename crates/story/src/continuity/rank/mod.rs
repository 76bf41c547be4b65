//! A rank falls without cause.

mod holding;
mod ladder;
mod listed;
mod reporting;
mod stating;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fumai_text::phrase;
use serde::Deserialize;

pub(super) use holding::opens_without_subject;
pub(super) use ladder::{Ladders, Rank};
pub(super) use stating::{Stated, claims, cues, set_by_ops, stated};

use super::facts::{Claim, Fact, Heard, Matter, Origin, Source, Staged, Suspicion};
use super::telling::{GRAMMAR, Scene, WordList, lists};
use super::{Slip, SlipRule};
use crate::reading::Op;

/// `words.toml` says what each list is for.
#[derive(Deserialize)]
struct Words {
    ladders: Vec<String>,
    stages: Vec<WordList>,
    level_prefix: WordList,
    realm_ending: WordList,
    calling: WordList,
    short_of: WordList,
    noun: WordList,
    listing: WordList,
    falling: WordList,
    column: WordList,
    sign: WordList,
    reaching: WordList,
    being: WordList,
    arriving: WordList,
    aiming: WordList,
    lacking: WordList,
    classing: WordList,
    inward: WordList,
    title: WordList,
    name_field: WordList,
    link: WordList,
    after_rank: WordList,
    formed: WordList,
    oneself: WordList,
    lying: WordList,
    lasting: WordList,
    bearing: WordList,
    power: WordList,
    meeting: WordList,
    causing: WordList,
    appraising: WordList,
    looking: WordList,
    apart: WordList,
    ruin: WordList,
    lowering: WordList,
    hurt: WordList,
    #[serde(skip)]
    realms: OnceLock<WordList>,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| lists(include_str!("words.toml")));

impl Words {
    /// The steps of the common ladders.
    fn realms(&self) -> &WordList {
        self.realms.get_or_init(|| self.ladders.join(" ").replace('/', " ").into())
    }
}

/// Whether a recorded value or detail gives a cause.
pub(super) fn is_cause(text: &str) -> bool {
    [&WORDS.ruin, &WORDS.lowering, &WORDS.hurt].iter().any(|list| list.is_in(text))
}

struct Standing<'a> {
    rank: &'a Rank,
    source: &'a Source,
    /// Some chapter since has put it lower.
    is_disputed: bool,
}

pub(super) struct Ranks<'a> {
    ladders: &'a Ladders,
    /// One for each ladder that a person is on.
    held: HashMap<&'a str, Vec<Standing<'a>>>,
    reached: HashMap<&'a str, Vec<&'a Rank>>,
}

impl<'a> Ranks<'a> {
    pub fn new(ladders: &'a Ladders, all: &'a [Fact]) -> Self {
        let mut reached: HashMap<_, Vec<_>> = HashMap::new();
        for Fact { subject, claim, source } in all {
            if let Claim::Ranked { rank, is_new } = claim
                && (*is_new || source.origin == Origin::Record)
            {
                reached.entry(subject.as_str()).or_default().push(rank);
            }
        }
        Self { ladders, held: HashMap::new(), reached }
    }

    pub fn learn(&mut self, Fact { subject, claim, source }: &'a Fact) {
        let (rank, is_new) = match claim {
            Claim::Ranked { rank, is_new } => (rank, *is_new),
            Claim::Weakened => return drop(self.held.remove(subject.as_str())),
            _ => return,
        };
        let ladders = self.ladders;
        // A card that gives a rank which the book goes on to reach describes what is yet to come.
        let is_reached = |later: &&Rank| ladders.compare(later, rank, false) == Some(Ordering::Equal);
        if source.origin == Origin::UndatedCard
            && self.reached.get(subject.as_str()).is_some_and(|all| all.iter().any(is_reached))
        {
            return;
        }
        let (held, new) = (self.held.entry(subject).or_default(), Standing { rank, source, is_disputed: false });
        let Some(old) = held.iter_mut().find(|old| ladders.compare_realms(rank, old.rank).is_some()) else {
            return held.push(new);
        };
        match ladders.compare(rank, old.rank, is_new) {
            _ if !source.is_guess() => *old = new,
            // One stray sentence is the slip itself. A second shows that the guess was wrong.
            Some(Ordering::Less) if !(is_new || old.is_disputed && old.source.is_guess()) => old.is_disputed = true,
            Some(Ordering::Equal) if rank.written.len() < old.rank.written.len() => {}
            _ => *old = new,
        }
    }

    pub fn suspect(&self, staged: &Staged) -> Vec<Suspicion> {
        let mut found: Vec<Suspicion> = Vec::new();
        for Stated { who, rank, is_new, is_ahead, bytes } in &staged.ranks {
            let is_higher = |old: &&Standing| match self.ladders.compare(rank, old.rank, *is_new) {
                Some(Ordering::Equal) => *is_ahead && rank.is_no_finer_than(old.rank),
                order => order == Some(Ordering::Less),
            };
            let Some(old) = self.held.get(who.as_str()).and_then(|held| held.iter().find(is_higher)) else { continue };
            if is_explained(staged, who, bytes.start) {
                continue;
            }
            let (place, was, now) = (old.source.place(), &old.rank.written, &rank.written);
            let message = match is_ahead {
                true => phrase!(
                    "{who}{place}已是{was}，这里却还没到{now}，中间没有交代缘故",
                    "{who} is {was} {place} but short of {now} here, and no cause is given"; place
                ),
                false => phrase!(
                    "{who}{place}已是{was}，这里成了{now}，中间没有交代缘故",
                    "{who} is {was} {place} but {now} here, and no cause is given"; place
                ),
            };
            let against = Some(old.source.witness());
            let slip = Slip { rule: SlipRule::RankFalls, subject: who.clone(), message, bytes: bytes.clone(), against };
            found.push(Suspicion { slip, matter: Matter::Rank, source: old.source.clone() });
        }
        found
    }
}

/// Within the chapter, even a passing hurt or pretence will do.
fn is_explained(staged: &Staged, who: &str, at: usize) -> bool {
    let scene = &staged.scene;
    let is_own = |op: &&Op| op.subject.as_deref() == Some(who) || op.path.contains(who);
    let is_near = |word: usize| scene.around(at, 1).contains(&word) || scene.concerns(who, word);
    // 从未受伤 is no cause.
    let sentence = scene.sentence(at);
    let is_in_sentence = |list: &WordList| {
        list.find(scene.text(sentence.clone()))
            .any(|word| !scene.head(sentence.start + word.start).contains(['没', '未']))
    };
    staged.ops.iter().filter(is_own).any(|op| is_cause(&op.value.to_string()) || is_cause(&op.detail))
        || [&WORDS.ruin, &WORDS.lowering, &WORDS.hurt].into_iter().any(is_in_sentence)
        || scene.words(&WORDS.hurt).any(|word| is_near(word.start) && scene.is_asserted(word.start))
        || scene.words(&GRAMMAR.rewinding).any(|word| scene.happens(word.start))
}

/// Between chapters, only a cause that lasts.
pub(super) fn hear(scene: &Scene, who: &str, from: usize) -> Heard {
    let of_rank = |at: &usize| {
        [&WORDS.noun, &WORDS.sign, WORDS.realms()].iter().any(|list| list.is_in(scene.text(scene.sentence(*at))))
    };
    let lowerings = scene.words(&WORDS.lowering).map(|word| word.start).filter(of_rank);
    let mut causes = scene.words(&WORDS.ruin).map(|word| word.start).chain(lowerings);
    let is_own = |at| scene.concerns(who, at) || scene.doer(at).is_some_and(|name| name.card.name == who);
    let has_cause = causes.any(|at| at >= from && is_own(at) && !scene.asides.doubts(at) && scene.is_asserted(at));
    Heard { ends_at: has_cause.then_some(0), denials: 0 }
}
