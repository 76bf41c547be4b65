//! Choosing the few facts and digests that bear on a chapter, however many the book has.

use super::{Entity, KnownFact, Layer, StoryPart};
use crate::prelude::*;
use crate::prep::repeats;
use crate::reading::Aspect;
use crate::recall::Query;
use crate::replay::Scope;

/// By which a person is known on sight or by ear. The latest of each is told.
const PORTRAYING: [Aspect; 4] = [Aspect::Looks, Aspect::Age, Aspect::Speech, Aspect::Kin];
const MOST_PER_SUBJECT: usize = 3;
const LIKELIEST: usize = 24;
const MOST_BEARING: usize = 8;
/// A digest is long, and shares a few words with any plan.
const DIGEST_WORDS: usize = 6;
/// The book's page says all that the digests of so few volumes would.
const FEW_VOLUMES: usize = 2;
const MOST_PROMISES: usize = 4;
const MOST_SECRETS: usize = 3;
/// A promise or a secret is told for so many chapters whatever the plan.
const RECENT: i32 = 10;
const TIME_HOLDS: i32 = 2;

impl Aspect {
    /// Whether such a fact is told with its subject, and not with the story.
    pub fn is_of_its_subject(self) -> bool {
        !matches!(self, Self::Time | Self::Promise | Self::Secret)
    }
}

/// Of the facts that hold before `chapter`, those that bear on its plan and on its `subjects`. In story order.
pub fn facts_for<'a>(
    chapter: ChapterNumber,
    plan: &Query,
    subjects: &[Entity],
    all: &[&'a KnownFact],
) -> Vec<&'a KnownFact> {
    let latest = |most, is_wanted: &dyn Fn(&KnownFact) -> bool| -> Vec<usize> {
        (0..all.len()).rev().filter(|&place| is_wanted(all[place])).take(most).collect()
    };
    let best = |most, least, is_wanted: &dyn Fn(&KnownFact) -> bool| -> Vec<usize> {
        let places = latest(usize::MAX, is_wanted);
        let found = plan.best_of(places.iter().map(|&place| all[place].text.as_str()), most, least);
        found.into_iter().map(|at| places[at]).collect()
    };
    let is_recent = |fact: &KnownFact| chapter.since(fact.chapter) <= RECENT;
    let mut chosen = BTreeSet::from_iter(latest(1, &|fact| {
        fact.aspect == Aspect::Time && chapter.since(fact.chapter) <= TIME_HOLDS
    }));
    // One word in common is chance, unless the fact is about someone who is there.
    let bears = |&place: &usize| plan.words_in(&all[place].text) > usize::from(!subjects.contains(&all[place].about));
    chosen
        .extend(best(LIKELIEST, 0.5, &|fact| fact.aspect != Aspect::Time).into_iter().filter(bears).take(MOST_BEARING));
    chosen.extend(latest(MOST_PROMISES, &|fact| fact.aspect == Aspect::Promise && is_recent(fact)));
    // A secret about someone who is there matters where one who is in on it meets one who is not.
    let people = || subjects.iter().filter(|own| own.scope == Scope::Characters);
    let divides = |fact: &KnownFact| {
        let knows = |person: &Entity| fact.knowers.iter().any(|knower| knower.name == person.name);
        subjects.contains(&fact.about) && people().any(knows) && !people().all(knows)
    };
    chosen.extend(latest(MOST_SECRETS, &|fact| fact.aspect == Aspect::Secret && is_recent(fact)));
    chosen.extend(latest(1, &|fact| fact.aspect == Aspect::Secret && divides(fact)));
    for subject in subjects {
        let is_own = |fact: &KnownFact| fact.about == *subject && fact.aspect.is_of_its_subject();
        if subject.scope == Scope::Characters {
            chosen.extend(PORTRAYING.iter().flat_map(|&own| latest(1, &|fact| fact.aspect == own && is_own(fact))));
            // A face is described once, and later chapters tell only of clothes and scratches.
            chosen.extend(all.iter().position(|fact| fact.aspect == Aspect::Looks && is_own(fact)));
        } else {
            chosen.extend(best(MOST_PER_SUBJECT, 0.6, &is_own).into_iter().chain(latest(1, &is_own)));
        }
    }
    chosen.into_iter().map(|place| all[place]).collect()
}

/// Of the parts that lie behind: the book's last page, the last volume and arc, what no page covers yet, and the older
/// ones that bear most on the plan. The widest first, and none that only repeats a wider one.
pub fn story_for(mut parts: Vec<StoryPart>, plan: &Query) -> Vec<StoryPart> {
    parts.sort_by_key(|part| (std::cmp::Reverse(part.layer), part.chapters));
    let of = |layer| (0..parts.len()).filter(|&place| parts[place].layer == layer).collect::<Vec<_>>();
    let page = of(Layer::Book).pop();
    let mut chosen = BTreeSet::from_iter(page);
    for (layer, most_bearing) in [(Layer::Volume, 1), (Layer::Arc, 2)] {
        let mut places = of(layer);
        if layer == Layer::Volume && page.is_some() && places.len() <= FEW_VOLUMES {
            continue;
        }
        let is_uncovered =
            |place: &&usize| page.is_none_or(|page| parts[page].chapters.last() < parts[**place].chapters.last());
        let latest = places.iter().rev().take(3).filter(is_uncovered).count().max(1);
        chosen.extend(places.split_off(places.len().saturating_sub(latest)));
        let texts = places.iter().map(|&place| parts[place].text.as_str());
        let likeliest = plan.best_of(texts, most_bearing, 0.7).into_iter().map(|at| places[at]);
        chosen.extend(likeliest.filter(|&place| page.is_none() || plan.words_in(&parts[place].text) >= DIGEST_WORDS));
    }
    let mut told = String::new();
    let is_news = |part: &StoryPart| {
        let is_news = !repeats(&part.text, &told);
        told += &part.text;
        is_news
    };
    chosen.into_iter().map(|place| parts[place].clone()).filter(is_news).collect()
}
