//! The few sentences of a chapter that may state a fact. They are picked without knowing the book's names, so they
//! depend on the chapter's file alone and can be kept in the index.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use fumai_text::ChapterNumber;
use serde::{Deserialize, Serialize};

use super::{Fact, Lore, Origin, Source};
use crate::continuity::telling::{GRAMMAR, Scene, WordList};
use crate::continuity::{dead, item, rank};

/// In bytes. A longer sentence is no plain statement.
const LONGEST: usize = 450;
/// Of the passages about one subject, only so many on either side of the chapters being checked are read.
const NEAREST: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Life,
    Rank,
    Item,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::Life, Self::Rank, Self::Item];
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Gist {
    chapter: ChapterNumber,
    pub(super) topic: Topic,
    /// Each with where its sentence starts: one that says 他 comes after the sentence that says who.
    passages: Vec<(String, usize)>,
}

impl Gist {
    pub fn of(chapter: ChapterNumber, prose: &str) -> Vec<Self> {
        let scene = Scene::unpeopled(prose);
        let gist = |topic| {
            let mut cues = match topic {
                Topic::Life => dead::cues(&scene),
                Topic::Rank => rank::cues(&scene),
                Topic::Item => item::cues(&scene),
            };
            cues.sort_unstable();
            cues.dedup_by_key(|at| scene.sentence(*at));
            Self { chapter, topic, passages: cues.into_iter().filter_map(|at| passage(&scene, topic, at)).collect() }
        };
        Topic::ALL.into_iter().map(gist).filter(|gist| !gist.passages.is_empty()).collect()
    }
}

/// Whether the sentence may need the one before to say whom or what it is about.
fn leans(scene: &Scene, topic: Topic, at: usize) -> bool {
    let opening = GRAMMAR.adverb.skip(scene.head(at));
    scene.text(scene.sentence(at).start..at).contains(['他', '她', '它'])
        || opening.is_empty()
        || GRAMMAR.body.starts(opening).is_some()
        || topic == Topic::Rank && rank::opens_without_subject(opening)
        || topic == Topic::Item && item::goes_by_itself(&scene.prose[at..])
}

fn passage(scene: &Scene, topic: Topic, at: usize) -> Option<(String, usize)> {
    let own = Some(scene.sentence(at)).filter(|own| own.len() <= LONGEST)?;
    let earlier = &scene.sentences()[..scene.sentences().partition_point(|sentence| sentence.start < own.start)];
    let narrated = earlier.iter().rev().take(3).filter(|sentence| !scene.asides.is_spoken(sentence.end - 1));
    let mut text = String::new();
    let mut leans = leans(scene, topic, at);
    for sentence in narrated.map(|sentence| scene.text(sentence.clone())) {
        if !leans || text.len() + sentence.len() > LONGEST {
            break;
        }
        text.insert_str(0, &format!("{sentence}\n"));
        leans = sentence.starts_with(['他', '她']);
    }
    let start = text.len();
    Some((text + scene.text(own), start))
}

/// What the passages that hold a wanted word state. `gists` are of one topic, in story order.
pub(super) fn facts(
    lore: &Lore,
    gists: &[Gist],
    wanted: &WordList,
    checked: &RangeInclusive<ChapterNumber>,
) -> Vec<Fact> {
    let (mut facts, mut seen) = (Vec::new(), HashMap::new());
    for Gist { chapter, topic, passages } in gists.iter().rev() {
        for (text, start) in passages.iter().rev() {
            let is_near = |word: std::ops::Range<usize>| {
                let count = seen.entry((&text[word], chapter < checked.start())).or_insert(0);
                *count += usize::from(!checked.contains(chapter));
                *count <= NEAREST || checked.contains(chapter)
            };
            if !wanted.find(text).any(is_near) {
                continue;
            }
            let scene = Scene::of(text, lore.cast);
            let claims = match topic {
                Topic::Life => dead::claims(&scene),
                Topic::Rank => rank::claims(&scene, &lore.ladders),
                Topic::Item => item::claims(&scene, &lore.items),
            };
            let source =
                || Source { chapter: *chapter, origin: Origin::Prose, quote: scene.text(*start..text.len()).into() };
            let own = claims.into_iter().rev().filter(|(at, ..)| at >= start);
            facts.extend(own.map(|(_, subject, claim)| Fact { subject, claim, source: source() }));
        }
    }
    facts.reverse();
    facts
}
