//! Who and what an entity is tied to, and for how long.

use super::{Entity, KnownFact, Roll, WORDS};
use crate::cast::Cast;
use crate::prelude::*;
use crate::reading::Aspect;
use crate::replay::{Moment, Scope, Slot, Turn};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Tie {
    pub other: Entity,
    /// The tie comes from a field of `other`: they hold this item, or are at this place.
    pub inward: bool,
    /// The field without its key: 关系 for `关系.周萤`.
    pub field: String,
    /// What a relation is, such as 师徒. Empty where the field says it all.
    pub nature: String,
    /// None if it holds from the start of the book.
    pub since: Option<ChapterNumber>,
    /// The chapter at whose end it no longer holds.
    pub ended: Option<ChapterNumber>,
}

impl Tie {
    pub fn holds_after(&self, chapter: ChapterNumber) -> bool {
        self.since <= Some(chapter) && self.ended.is_none_or(|ended| chapter < ended)
    }
}

/// Every tie that `entity` has ever had, in the order in which they began.
pub fn ties(entity: &Entity, cast: &Cast, roll: &Roll, history: &[Turn]) -> Vec<Tie> {
    let names = cast.names_of(entity);
    let is_named_in = |text: &str| names.iter().any(|name| !name.is_empty() && text.contains(name));
    let mut all = Vec::<Tie>::new();
    let mut open = BTreeMap::<&Slot, Vec<usize>>::new();
    for turn in history {
        let inward = !entity.owns(&turn.slot);
        if inward && ![&turn.slot.field, &turn.value, &turn.before].into_iter().any(|text| is_named_in(text)) {
            continue;
        }
        let mut now = stated(turn, cast, roll);
        now.retain(|(other, _)| (other == entity) == inward);
        let field = turn.slot.field.split('.').next().unwrap_or_default();
        let open = open.entry(&turn.slot).or_default();
        let earlier = std::mem::take(open);
        for (other, nature) in now {
            let other = if inward { turn.slot.owner() } else { other };
            let is_same = |at: &&usize| all[**at].other == other && all[**at].nature == nature;
            let known = earlier.iter().chain(open.iter()).find(is_same).copied();
            open.push(known.unwrap_or(all.len()));
            if known.is_none() {
                let field = field.to_owned();
                let nature = nature.to_owned();
                all.push(Tie { other, inward, field, nature, since: turn.chapter, ended: None });
            }
        }
        for at in earlier.into_iter().filter(|at| !open.contains(at)) {
            all[at].ended = Some(turn.chapter.unwrap_or_default());
        }
    }
    all
}

/// How one person stands to another.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Bond {
    pub from: String,
    pub to: String,
    pub nature: String,
    /// None if it holds from the start of the book.
    pub since: Option<ChapterNumber>,
    pub quote: String,
}

/// The bonds between people at the end of `chapter`, from their values and from facts of kin. Where two say how one
/// stands to another, the later is kept.
pub fn bonds_after(
    chapter: ChapterNumber,
    cast: &Cast,
    roll: &Roll,
    history: &[Turn],
    facts: &[KnownFact],
) -> Vec<Bond> {
    let so_far = history.iter().filter(|turn| turn.chapter <= Some(chapter) && turn.slot.scope == Scope::Characters);
    let latest: BTreeMap<_, _> = so_far.map(|turn| (&turn.slot, turn)).collect();
    let mut bonds = Vec::new();
    let mut add = |from: &str, to: &str, nature: &str, since, quote: &str| {
        let [from, to, nature, quote] = [from, to, nature, quote].map(str::to_owned);
        bonds.extend((from != to).then_some(Bond { from, to, nature, since, quote }));
    };
    for turn in latest.into_values() {
        let people = stated(turn, cast, roll).into_iter().filter(|(other, _)| other.scope == Scope::Characters);
        for (other, nature) in people {
            let nature = if nature.is_empty() { &turn.slot.field } else { nature };
            add(&turn.slot.entity, &other.name, nature, turn.chapter, &turn.quote);
        }
    }
    let is_kin = |fact: &&KnownFact| fact.aspect == Aspect::Kin && fact.about.scope == Scope::Characters;
    for fact in facts.iter().filter(is_kin).filter(|fact| fact.holds_at(Moment::after(chapter))) {
        for other in cast.mentions(&fact.text) {
            add(&fact.about.name, &other.card.name, &fact.text, Some(fact.chapter), &fact.quote);
        }
    }
    bonds.sort_by(|a, b| (&a.from, &a.to, b.since).cmp(&(&b.from, &b.to, a.since)));
    bonds.dedup_by(|next, kept| (&next.from, &next.to) == (&kept.from, &kept.to));
    bonds
}

/// The entities that one value ties its owner to, each with the nature of the tie.
fn stated<'a>(turn: &'a Turn, cast: &Cast, roll: &Roll) -> Vec<(Entity, &'a str)> {
    let Turn { slot: Slot { field, .. }, value, .. } = turn;
    match field.split_once('.') {
        _ if value.is_empty() => Vec::new(),
        Some((_, key)) => roll.named(key).iter().take(1).map(|other| (other.clone(), value.as_str())).collect(),
        None if WORDS.relations.iter().any(|known| known == field) => {
            let clauses = value.split(['；', ';', '，', '、', '。']).map(str::trim);
            let named = clauses.flat_map(|clause| cast.mentions(clause).into_iter().map(move |found| (found, clause)));
            named.map(|(found, clause)| (Entity::new(Scope::Characters, &found.card.name), clause)).collect()
        }
        None => roll.listed_in(field, value).into_iter().map(|other| (other.clone(), "")).collect(),
    }
}
