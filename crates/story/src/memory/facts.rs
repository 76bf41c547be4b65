//! Lasting facts, replayed. They pile up and are never overwritten, though a later one may supersede an earlier one.

use fumai_text::likeness;

use super::Entity;
use crate::cast::Cast;
use crate::prelude::*;
use crate::reading::{Aspect, Fact, Observation, ObservationId, Reader};
use crate::replay::{Moment, Scope};

/// A fact that is not named word for word is looked for among so many of its subject's latest, by this share of its wording.
const CANDIDATES: usize = 40;
const ALIKE: f64 = 0.6;

/// The counted facts of a record, of a pending reading or of the author's marks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NotedFacts {
    pub chapter: ChapterNumber,
    pub facts: Vec<Fact>,
    pub pending: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct KnownFact {
    /// Striking this id in `chapter` takes the fact out of the memory.
    pub id: ObservationId,
    pub chapter: ChapterNumber,
    pub about: Entity,
    pub aspect: Aspect,
    pub text: String,
    pub quote: String,
    pub by: Reader,
    pub pending: bool,
    pub due: String,
    /// Of a secret, in the order in which they learnt it.
    pub knowers: Vec<Knower>,
    pub superseded: Option<Superseded>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Knower {
    pub name: String,
    pub since: ChapterNumber,
}

/// The later fact that took an earlier one's place.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Superseded {
    pub chapter: ChapterNumber,
    pub text: String,
    pub because: String,
}

impl KnownFact {
    pub fn holds_at(&self, moment: Moment) -> bool {
        moment.has_seen(self.chapter) && self.superseded.as_ref().is_none_or(|later| !moment.has_seen(later.chapter))
    }

    /// The text with its subject, which the text itself may leave out.
    pub fn statement(&self) -> String {
        let Self { about: Entity { name, .. }, text, .. } = self;
        match self.aspect {
            Aspect::Same => format!("{name}就是{text}"),
            _ if text.contains(name) => text.clone(),
            _ => format!("{name}：{text}"),
        }
    }

    /// Its statement, with its chapter and with who knows it or when it is due.
    pub fn line(&self) -> String {
        let label =
            if self.aspect.is_of_its_subject() { String::new() } else { format!("{}，", self.aspect.label().zh) };
        format!("{}（{label}第{}章{}）", self.statement().trim_end_matches('。'), self.chapter, self.terms())
    }

    fn terms(&self) -> String {
        let knowers: Vec<_> = self.knowers.iter().map(|knower| knower.name.as_str()).collect();
        let parts = [("知情：", knowers.join("、")), ("期限：", self.due.clone())];
        parts.iter().filter(|(_, said)| !said.is_empty()).map(|(label, said)| format!("，{label}{said}")).collect()
    }
}

/// `noted` is in story order, and so is the answer. A fact that is only said again is kept where it was first said.
pub fn known_facts(
    cast: &Cast,
    noted: &[&NotedFacts],
    is_struck: impl Fn(ChapterNumber, &ObservationId) -> bool,
) -> Vec<KnownFact> {
    let count = noted.iter().map(|own| own.facts.len()).sum();
    let mut known: Vec<KnownFact> = Vec::with_capacity(count);
    let mut by_subject: HashMap<Entity, Vec<usize>> = HashMap::new();
    let mut by_text: HashMap<&str, usize> = HashMap::with_capacity(count);
    for (NotedFacts { chapter, pending, .. }, fact) in
        noted.iter().flat_map(|own| own.facts.iter().map(move |fact| (own, fact)))
    {
        let id = fact.id();
        if is_struck(*chapter, &id) {
            continue;
        }
        let about = subject_of(fact, cast);
        let holds = |place: &usize| known[*place].superseded.is_none();
        let same =
            by_text.get(fact.text.as_str()).copied().filter(|place| holds(place) && known[*place].about == about);
        let has_news = !fact.known_by.is_empty() || !fact.replaces.is_empty() || fact.aspect == Aspect::Time;
        if same.is_some_and(|place| !has_news || known[place].chapter == *chapter) {
            continue;
        }
        let own = by_subject.entry(about.clone()).or_default();
        let replaced = match fact.replaces.as_str() {
            "" => same.filter(|_| fact.aspect == Aspect::Secret),
            words => by_text.get(words).copied().filter(holds).or_else(|| most_alike(words, own, &known)),
        };
        let mut knowers = Vec::new();
        if let Some(earlier) = replaced.map(|place| &mut known[place]) {
            let (text, because) = (fact.text.clone(), fact.because.clone());
            earlier.superseded = Some(Superseded { chapter: *chapter, text, because });
            knowers.extend(earlier.knowers.iter().filter(|_| fact.aspect == Aspect::Secret).cloned());
        }
        for name in fact.known_by.iter().map(|name| cast.canonical(name.trim())) {
            if knowers.iter().all(|knower| knower.name != name) {
                knowers.push(Knower { name: name.to_owned(), since: *chapter });
            }
        }
        own.push(known.len());
        by_text.insert(&fact.text, known.len());
        // The world has one page, so what a reader called a part of it stays in the words.
        let is_unnamed = about.scope == Scope::World && !fact.text.contains(fact.about.trim());
        let text = if is_unnamed { format!("{}：{}", fact.about.trim(), fact.text) } else { fact.text.clone() };
        known.push(KnownFact {
            id,
            chapter: *chapter,
            about,
            aspect: fact.aspect,
            text,
            quote: fact.citation.quote.clone(),
            by: fact.citation.by,
            pending: *pending,
            due: fact.due.clone(),
            knowers,
            superseded: None,
        });
    }
    known
}

/// Someone with a card is a person, whatever kind the reader gave.
fn subject_of(fact: &Fact, cast: &Cast) -> Entity {
    match fact.about.trim() {
        name if cast.resolve(name).is_some() => Entity::new(Scope::Characters, cast.canonical(name)),
        name if name.is_empty() || fact.kind == Scope::World => Entity::new(Scope::World, ""),
        name => Entity::new(fact.kind, cast.entity(fact.kind, name)),
    }
}

fn most_alike(words: &str, own: &[usize], known: &[KnownFact]) -> Option<usize> {
    let candidates = || own.iter().rev().copied().filter(|place| known[*place].superseded.is_none());
    candidates().find(|place| known[*place].text.contains(words) || words.contains(&known[*place].text)).or_else(|| {
        let texts = candidates().take(CANDIDATES).map(|place| known[place].text.as_str());
        let closest = likeness::closest(texts, words, ALIKE)?;
        candidates().find(|place| known[*place].text == closest)
    })
}
