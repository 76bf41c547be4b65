//! The list that the author works through: ranked, grouped by change, capped, and split by what readers already have.

use fumai_text::quote::normalized;

use super::change::{Change, Dependant, Rebase, Reliance, Topic};
use super::watch::Sightings;
use crate::prelude::*;

/// Of one change, in each part: how many chapters are listed for the words alone, and how many for their records.
const MOST_PASSAGES: usize = 5;
const MOST_FIRST_MENTIONS: usize = 2;
const MOST_RECORDS: usize = 10;
/// A deleted first chapter brings in every name of the book. The most used are listed.
const MOST_NAMES: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Retcon {
    pub chapter: ChapterNumber,
    pub unpublished: RetconPart,
    pub published: RetconPart,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct RetconPart {
    /// How many items are not ticked off.
    pub open: u32,
    pub groups: Vec<RetconGroup>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RetconGroup {
    pub change: Phrase,
    /// The title of the chapter that said it, if that has been deleted or moved.
    pub gone: Option<String>,
    /// The passage as it was and as it is. Either may be empty.
    pub was: String,
    pub now: String,
    pub items: Vec<RetconItem>,
    /// How many more chapters there are, and the word by which to find them.
    pub more: u32,
    pub word: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RetconItem {
    /// Holds no chapter number, so it outlasts shifts.
    pub id: String,
    pub kind: Reliance,
    pub chapter: ChapterNumber,
    pub message: Phrase,
    pub quote: String,
    /// The words of `quote` that matter.
    pub named: String,
    pub done: bool,
    /// Re-basing the record would cure it: at once, or when the revised chapter has been finalized.
    pub rebase_now: bool,
    pub rebase_later: bool,
    #[serde(skip)]
    pub rebases: Vec<Rebase>,
}

impl Retcon {
    /// Each change comes with the title of the chapter that it is gone with, if any.
    pub fn of<'a>(
        chapter: ChapterNumber,
        changes: impl Iterator<Item = (&'a Change, Option<&'a str>)>,
        sightings: &Sightings,
        published: Option<ChapterNumber>,
        done: &[String],
    ) -> Self {
        let mut found: Vec<_> = changes.map(|(change, gone)| (change, gone, change.passages(sightings))).collect();
        found.sort_by_key(|(change, _, passages)| {
            (change.topic, std::cmp::Reverse(if change.topic == Topic::Name { passages.len() } else { 0 }))
        });
        let mut retcon = Self { chapter, ..Self::default() };
        let mut names = 0;
        for (change, gone, passages) in found {
            names += usize::from(change.topic == Topic::Name);
            if change.topic == Topic::Name && names > MOST_NAMES {
                continue;
            }
            let mut uses = HashMap::new();
            for (part, is_out) in [(&mut retcon.published, true), (&mut retcon.unpublished, false)] {
                let is_here = |it: &&Dependant| (Some(it.chapter) <= published) == is_out;
                let (listed, more) =
                    change.capped(change.dependants.iter().filter(is_here), passages.iter().filter(is_here));
                let items = listed.into_iter().map(|dependant| change.item(dependant, &mut uses, done));
                part.add(change, gone, items.collect(), more);
            }
        }
        retcon
    }

    pub fn items(&self) -> impl Iterator<Item = &RetconItem> {
        self.unpublished.items().chain(self.published.items())
    }

    pub fn open(&self) -> u32 {
        self.unpublished.open + self.published.open
    }
}

impl RetconPart {
    fn items(&self) -> impl Iterator<Item = &RetconItem> {
        self.groups.iter().flat_map(|group| &group.items)
    }

    /// Two former editions may lead to one item.
    fn add(&mut self, change: &Change, gone: Option<&str>, mut items: Vec<RetconItem>, more: usize) {
        items.retain(|item| self.items().all(|listed| listed.id != item.id));
        if items.is_empty() {
            return;
        }
        self.open += items.iter().filter(|item| !item.done).count() as u32;
        let Change { summary, was, now, .. } = change;
        self.groups.push(RetconGroup {
            change: summary.clone(),
            gone: gone.map(str::to_owned),
            was: was.clone(),
            now: now.clone(),
            word: items.iter().rfind(|item| !item.named.is_empty()).map(|item| item.named.clone()).unwrap_or_default(),
            items,
            more: more as u32,
        });
    }
}

impl Change {
    /// The sentences that rely on it, except in chapters that a record already puts on the list.
    fn passages(&self, sightings: &Sightings) -> Vec<Dependant> {
        let mut passages = self.search.as_ref().map(|search| search.run(sightings)).unwrap_or_default();
        let tells = |known: &&Dependant| !known.named.is_empty() || known.rebases.is_empty();
        let is_same = |known: &Dependant, passage: &Dependant| {
            known.chapter == passage.chapter
                && (tells(&known) || normalized(&passage.quote).contains(&normalized(&known.quote)))
        };
        passages.retain(|passage| !self.dependants.iter().any(|known| is_same(known, passage)));
        passages
    }

    /// The nearest records and the nearest passages, in reading order, and how many more there are.
    fn capped<'a>(
        &self,
        mut records: impl Iterator<Item = &'a Dependant>,
        mut passages: impl Iterator<Item = &'a Dependant>,
    ) -> (Vec<&'a Dependant>, usize) {
        let most = if self.topic == Topic::Name { MOST_FIRST_MENTIONS } else { MOST_PASSAGES };
        let mut listed: Vec<_> = records.by_ref().take(MOST_RECORDS).chain(passages.by_ref().take(most)).collect();
        listed.sort_by_key(|dependant| dependant.chapter);
        (listed, records.count() + passages.count())
    }

    /// Its id is its change and its sentence in plain words, so that renaming a character renames it too. `uses`
    /// counts the ids given so far.
    fn item(&self, dependant: &Dependant, uses: &mut HashMap<String, u32>, done: &[String]) -> RetconItem {
        let Dependant { kind, chapter, quote, message, named, rebases } = dependant.clone();
        let id = format!("{}｜{}", self.key, normalized(&quote));
        let nth = *uses.entry(id.clone()).and_modify(|uses| *uses += 1).or_insert(1);
        let id = if nth == 1 { id } else { format!("{id}｜{nth}") };
        let rebase_now = !rebases.is_empty() && self.in_force;
        let rebase_later = !rebases.is_empty() && !self.in_force;
        let done = done.contains(&id);
        RetconItem { id, kind, chapter, message, quote, named, done, rebase_now, rebase_later, rebases }
    }
}
