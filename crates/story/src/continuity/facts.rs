//! What the cards, the records and the author's corrections say of people and things. No fact is taken from prose.

use fumai_text::numeral;

use super::{Slip, SlipRule, Witness};
use crate::cast::Cast;
use crate::prelude::*;
use crate::prose::WordList;
use crate::replay::{Action, Scope, StateChange, Value};

#[derive(Deserialize)]
struct Words {
    condition: Vec<String>,
    rank: Vec<String>,
    holdings: Vec<String>,
    dead: WordList,
    not_dead: WordList,
    kin: WordList,
}

fumai_text::embedded!(static WORDS: Words = "facts.toml");

/// What a field of state is about, under any of its names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    Condition,
    Rank,
    Holdings,
}

impl Topic {
    pub fn of(field: &str) -> Option<Self> {
        let topics =
            [(Self::Condition, &WORDS.condition), (Self::Rank, &WORDS.rank), (Self::Holdings, &WORDS.holdings)];
        topics.into_iter().find(|(_, names)| names.iter().any(|name| name == field)).map(|(topic, _)| topic)
    }
}

/// The fields of state that the rules read.
pub fn fields_read() -> Vec<&'static String> {
    WORDS.condition.iter().chain(&WORDS.rank).chain(&WORDS.holdings).collect()
}

/// Whether a value of 状态 says dead.
pub(crate) fn is_death(value: &str) -> bool {
    let says_so = WORDS.dead.is_in(value) || ["死", "亡", "卒"].contains(&value);
    says_so && !WORDS.not_dead.is_in(value) && !WORDS.kin.starts(value)
}

pub(super) struct Fact {
    /// It holds from this chapter's end. None for a card that does not say.
    pub chapter: Option<ChapterNumber>,
    is_on_card: bool,
    pub action: Action,
    pub value: Value,
    quote: String,
}

impl Fact {
    /// The slip of a passage that contradicts this fact.
    pub fn slip(&self, rule: SlipRule, subject: &str, message: Phrase, bytes: Range<usize>) -> Slip {
        let against = Witness { chapter: self.chapter.filter(|_| !self.is_on_card), quote: self.quote.clone() };
        Slip { rule, subject: subject.to_owned(), message, bytes, against: Some(against) }
    }

    /// For the middle of a message.
    pub fn place(&self) -> Phrase {
        match self.chapter {
            Some(chapter) if !self.is_on_card => phrase!("在第{chapter}章", "in chapter {chapter}"),
            _ => phrase!("在人物卡上", "on the card"),
        }
    }
}

/// For each scope and topic, each entity's facts in story order.
#[derive(Default)]
pub(super) struct Facts(HashMap<(Scope, Topic), HashMap<String, Vec<Fact>>>);

impl Facts {
    pub fn new(cast: &Cast, changes: &[StateChange]) -> Self {
        let mut facts = Self::default();
        for change in changes {
            let StateChange { chapter, action, value, quote, .. } = change.clone();
            let slot = cast.slot(&change.slot);
            let fact = Fact { chapter: Some(chapter), is_on_card: false, action, value, quote };
            facts.add(slot.scope, &slot.entity, &slot.field, fact);
        }
        for card in cast.cards() {
            for stated in card.state.iter().filter(|stated| Topic::of(&stated.field).is_some()) {
                let death = card.until.or_else(|| chapter_in(&stated.value)).filter(|_| is_death(&stated.value));
                let chapter = death.or(card.date_of(&stated.field));
                let value = stated.value.as_str().into();
                let fact = Fact { chapter, is_on_card: true, action: Action::Set, value, quote: String::new() };
                facts.add(Scope::Characters, &card.name, &stated.field, fact);
            }
        }
        facts
    }

    fn add(&mut self, scope: Scope, entity: &str, field: &str, mut fact: Fact) {
        let Some(topic) = Topic::of(field) else { return };
        let known = self.0.entry((scope, topic)).or_default().entry(entity.to_owned()).or_default();
        // An undated card may describe the story's end, so the records have the only word where there are any.
        if fact.chapter.is_none() && known.iter().any(|other| !other.is_on_card) {
            return;
        }
        if fact.quote.is_empty() {
            let lost = if fact.action == Action::Remove { "失去" } else { "" };
            fact.quote = format!("{entity} {field}：{lost}{}", fact.value);
        }
        known.insert(known.partition_point(|other| other.chapter <= fact.chapter), fact);
    }

    /// What is known of an entity before `chapter`, the latest last.
    pub fn before(&self, chapter: ChapterNumber, scope: Scope, entity: &str, topic: Topic) -> &[Fact] {
        let all = self.0.get(&(scope, topic)).and_then(|entities| entities.get(entity)).map_or(&[][..], Vec::as_slice);
        &all[..all.partition_point(|fact| fact.chapter < Some(chapter))]
    }

    pub fn entities(&self, scope: Scope, topic: Topic) -> impl Iterator<Item = &String> {
        self.0.get(&(scope, topic)).into_iter().flat_map(HashMap::keys)
    }
}

/// 第30章战死 dates itself.
fn chapter_in(value: &str) -> Option<ChapterNumber> {
    let (before, _) = value.split_once('章')?;
    numeral::parse(&before[before.trim_end_matches(numeral::is_numeral).len()..]).map(ChapterNumber)
}
