//! Ties a reading's ops to the book: its names to known ones, and its values to those they replace.

use fumai_text::likeness::Pairs;

use crate::cast::Cast;
use crate::documents::threads::ThreadRow;
use crate::names::{is_common_word, is_pronoun, may_address};
use crate::prelude::*;
use crate::reading::{Citation, Observation, ObservationId, Op, Reader, Reading, Standing, counted};
use crate::replay::{Effect, Scope, Slot, State, Value};

/// The names that a book already has.
pub struct Known<'a> {
    pub cast: &'a Cast,
    pub threads: &'a [ThreadRow],
}

/// A person or a thread that a reading names and the book lacks. Finalizing adds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Newcomer {
    pub is_thread: bool,
    pub name: String,
    /// The known name or id that it may mean instead.
    pub close_match: Option<String>,
}

/// A value that has changed since the reading was made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Moved {
    pub what: String,
    pub was: String,
    pub now: String,
}

impl Known<'_> {
    /// By id, by content, or by the short name that its content begins with.
    pub fn thread(&self, name: &str) -> Option<&ThreadRow> {
        let is_named = |row: &&ThreadRow| {
            row.content == name || row.content.split_once('：').is_some_and(|(short, _)| short == name)
        };
        self.threads.iter().find(|row| row.id.eq_ignore_ascii_case(name)).or_else(|| self.threads.iter().find(is_named))
    }

    /// Sets each op's subject. `same_as` holds the author's answers about unknown names.
    pub fn tie(&self, reading: &mut Reading, same_as: &BTreeMap<String, String>) {
        for op in &mut reading.ops {
            let tied = op.subject.take();
            let (is_thread, written) = match op.effect() {
                Ok(Effect::Thread { thread, .. }) => (true, thread),
                Ok(Effect::State { slot, .. }) if slot.scope == Scope::Characters => (false, slot.entity),
                _ => continue,
            };
            let known = |name: &String| {
                if is_thread { self.thread(name).map(|row| row.id.as_str()) } else { self.cast.recorded_as(name) }
            };
            let subject = [same_as.get(&written), tied.as_ref(), Some(&written)].into_iter().flatten().find_map(known);
            op.subject = subject.filter(|subject| *subject != written).map(str::to_owned);
        }
    }

    /// In a tied reading, what a model notes of 他, 道长 or 沈先生 is only a guess until the author confirms it or says who is
    /// meant, so it makes no new character. 沈先生 is a name like any other where the `prose` has no other 沈.
    pub fn doubt_nameless(&self, reading: &mut Reading, prose: &str, confirmed: &[ObservationId]) {
        let doubt = |citation: &mut Citation| {
            if citation.by == Reader::Model && citation.counts() {
                citation.standing = Standing::Guess;
            }
        };
        let has_namesake = |name: &str| self.cast.mentions(prose).iter().any(|own| may_address(name, &own.card.name));
        let is_nameless = |name: &str| is_pronoun(name) || is_common_word(name) || has_namesake(name);
        for op in reading.ops.iter_mut().filter(|op| !confirmed.contains(&op.id())) {
            if self.newcomer(op).is_some_and(|newcomer| !newcomer.is_thread && is_nameless(&newcomer.name)) {
                doubt(&mut op.citation);
            }
        }
        for fact in reading.facts.iter_mut().filter(|fact| !confirmed.contains(&fact.id())) {
            if fact.kind == Scope::Characters && is_pronoun(&fact.about) && self.cast.resolve(&fact.about).is_none() {
                doubt(&mut fact.citation);
            }
        }
    }

    /// Of a tied op.
    pub fn newcomer(&self, op: &Op) -> Option<Newcomer> {
        match op.effect().ok()? {
            Effect::Thread { thread: name, .. } if self.thread(&name).is_none() => {
                let close_match = self.closest_thread(&format!("{name}{}", op.detail), &name).map(|row| row.id.clone());
                Some(Newcomer { is_thread: true, name, close_match })
            }
            Effect::State { slot: Slot { scope: Scope::Characters, entity: name, .. }, .. }
                if self.cast.resolve(&name).is_none() =>
            {
                let close_match = self.cast.closest(&name).map(|card| card.name.clone());
                Some(Newcomer { is_thread: false, name, close_match })
            }
            _ => None,
        }
    }

    /// The thread that shares most pairs of characters with `description`, if it has half of those in `name`.
    fn closest_thread(&self, description: &str, name: &str) -> Option<&ThreadRow> {
        let [of_name, of_description] = [name, description].map(Pairs::of);
        let similar = self.threads.iter().filter(|row| of_name.share_in(&row.content) >= 0.5);
        similar.max_by_key(|row| of_description.shared_with(&Pairs::of(&row.content)))
    }
}

/// The row for a thread that `op` is the first to name.
pub fn new_thread(op: &Op, id: String, chapter: fumai_text::ChapterNumber) -> ThreadRow {
    let name = op.path.trim();
    let detail = op.detail.trim();
    let content = if detail.is_empty() { name.to_owned() } else { format!("{name}：{detail}") };
    let tier = op.tier.unwrap_or_default();
    ThreadRow { id, content, tier, planted_chapter: Some(chapter), ..ThreadRow::default() }
}

impl Slot {
    /// `周萤·位置`.
    pub fn label(&self) -> String {
        let field = self.field.replace('.', "·");
        if self.entity.is_empty() { field } else { format!("{}·{field}", self.entity) }
    }
}

impl Reading {
    /// The entities whose state the ops need.
    pub fn entities(&self) -> Vec<String> {
        self.ops.iter().filter_map(Op::slot).map(|slot| slot.entity).collect()
    }

    /// Notes the value that each op replaces, where none is noted yet.
    pub fn base_on(&mut self, before: &State) {
        for op in &mut self.ops {
            op.replaced = op.slot().map(|slot| op.replaced.take().unwrap_or_else(|| before.value(&slot)));
        }
    }

    pub fn rebase_on(&mut self, before: &State) {
        self.ops.iter_mut().for_each(|op| op.replaced = None);
        self.base_on(before);
    }

    /// The values that the counted ops were noted to replace.
    fn replaced(&self) -> impl Iterator<Item = (Slot, &Value)> {
        counted(&self.ops).filter_map(|op| Some((op.slot()?, op.replaced.as_ref()?)))
    }

    pub fn moved(&self, before: &State) -> Vec<Moved> {
        let mut moved = Vec::new();
        for (slot, was) in self.replaced() {
            let now = before.value(&slot);
            let entry = Moved { what: slot.label(), was: was.to_string(), now: now.to_string() };
            if !was.reads_as(&now) && !moved.contains(&entry) {
                moved.push(entry);
            }
        }
        moved
    }

    /// A hash of the values that the ops replace.
    pub fn base_state_version(&self) -> String {
        let replaced: BTreeMap<_, _> = self.replaced().collect();
        let text: String =
            replaced.iter().map(|(slot, value)| format!("{}.{}={value}\n", slot.scope.name(), slot.label())).collect();
        blake3::hash(text.as_bytes()).to_hex()[..12].to_owned()
    }
}
