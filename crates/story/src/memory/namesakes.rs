//! Two people, things or threads that may be one. The author decides.

use fumai_text::likeness::Pairs;

use super::{Entity, KnownFact, Roll};
use crate::cast::Cast;
use crate::names::given_name;
use crate::prelude::*;
use crate::reading::Aspect;
use crate::replay::{Scope, Thread};

/// The share of the shorter thread's wording that the other must have too, and the fewest pairs of characters.
const ALIKE: f64 = 0.6;
const FEWEST_SHARED: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct MergeProposal {
    /// None for threads, whose names are their ids.
    pub scope: Option<Scope>,
    pub name: String,
    /// The one to keep.
    pub same_as: String,
    pub reason: Phrase,
    /// The chapter that says so, with its words.
    pub chapter: Option<ChapterNumber>,
    pub quote: String,
}

/// Those whom the prose itself makes one, then names that are a short form of another.
pub fn proposed_entities(cast: &Cast, roll: &Roll, facts: &[KnownFact]) -> Vec<MergeProposal> {
    let mut proposals: Vec<MergeProposal> = Vec::new();
    let mut propose = |one: &Entity, keeper: &Entity, reason, fact: Option<&KnownFact>| {
        let is_listed = proposals.iter().any(|old| [&one.name, &keeper.name].iter().all(|name| old.names(name)));
        if one != keeper && !is_listed {
            let (name, same_as) = (one.name.clone(), keeper.name.clone());
            let quote = fact.map(|fact| fact.quote.clone()).unwrap_or_default();
            let chapter = fact.map(|fact| fact.chapter);
            proposals.push(MergeProposal { scope: Some(one.scope), name, same_as, reason, chapter, quote });
        }
    };
    for fact in facts.iter().filter(|fact| fact.aspect == Aspect::Same && fact.about.scope != Scope::World) {
        let other = Entity::new(fact.about.scope, cast.entity(fact.about.scope, fact.text.trim()));
        let is_known = roll.named(&other.name).contains(&other);
        let (one, keeper) = if is_known { (&fact.about, &other) } else { (&other, &fact.about) };
        propose(one, keeper, phrase!("正文里说是同一个", "The prose says that they are one"), Some(fact));
    }
    for whole in roll.entities() {
        let short =
            given_name(&whole.name).filter(|given| whole.scope == Scope::Characters && given.chars().count() > 1);
        let bare = whole.name.split_once(['（', '(']).map(|(bare, _)| bare);
        for other in
            short.into_iter().chain(bare).flat_map(|name| roll.named(name)).filter(|own| own.scope == whole.scope)
        {
            let (one, keeper) = if bare.is_some() { (whole, other) } else { (other, whole) };
            propose(
                one,
                keeper,
                phrase!("一个名字像是另一个的简称", "One name looks like the other's short form"),
                None,
            );
        }
    }
    proposals
}

/// Open threads that are worded much alike. Each is proposed for the earliest like it.
pub fn proposed_threads(threads: &[Thread]) -> Vec<MergeProposal> {
    let mut open: Vec<_> = threads.iter().filter(|thread| thread.status.is_open()).collect();
    open.sort_by_key(|thread| thread.planted_chapter);
    let wordings: Vec<_> = open.iter().map(|thread| Pairs::of(&thread.content)).collect();
    let mut holders: HashMap<_, Vec<usize>> = HashMap::new();
    let mut proposals = Vec::new();
    for (place, wording) in wordings.iter().enumerate() {
        let mut shared = BTreeMap::<usize, usize>::new();
        for pair in wording.iter() {
            let earlier = holders.entry(pair).or_default();
            // Wording that many threads have, such as the lead's name, says nothing.
            earlier
                .iter()
                .filter(|_| earlier.len() <= FEWEST_SHARED)
                .for_each(|other| *shared.entry(*other).or_default() += 1);
            earlier.push(place);
        }
        let is_alike = |(other, count): &(usize, usize)| {
            *count >= FEWEST_SHARED && *count as f64 >= ALIKE * wording.count().min(wordings[*other].count()) as f64
        };
        proposals.extend(shared.into_iter().find(is_alike).map(|(other, _)| {
            let (later, earlier) = (&open[place].content, &open[other].content);
            MergeProposal {
                scope: None,
                name: open[place].id.clone(),
                same_as: open[other].id.clone(),
                reason: phrase!("“{later}”和“{earlier}”像是一回事", "\"{later}\" reads like \"{earlier}\""),
                chapter: None,
                quote: String::new(),
            }
        }));
    }
    proposals
}

impl MergeProposal {
    pub fn names(&self, name: &str) -> bool {
        self.name == name || self.same_as == name
    }
}
