//! Who and what appears in which chapters.

use std::sync::Arc;

use fumai_story::cast::Cast;
use fumai_story::documents::cards::Card;
use fumai_story::memory::Entity;
use fumai_story::replay::{Scope, Turn, ValueOrigin};
use parking_lot::Mutex;
use rayon::prelude::*;

use super::census::{Census, take_census};
use crate::prelude::*;

/// What the prose was last found to name. While the names stay the same, only changed chapters are read again.
#[derive(Default)]
struct Sightings {
    sought: Vec<(Entity, Vec<String>)>,
    /// Places in `sought`, by the hash of a chapter's prose.
    named: HashMap<String, Vec<usize>>,
}

pub(crate) struct Presence {
    pub census: Arc<Census>,
    /// From the first written chapter to the last.
    pub written: Option<ChapterRange>,
    seen: HashMap<Entity, Vec<ChapterNumber>>,
}

pub(crate) fn stretches(chapters: &[ChapterNumber]) -> Vec<ChapterRange> {
    let unbroken = chapters.chunk_by(|a, b| b.since(*a) == 1);
    unbroken.filter_map(|stretch| Some(ChapterRange(*stretch.first()?, *stretch.last()?))).collect()
}

/// Finds things as a cast finds people. One character alone would match inside ordinary words.
pub(super) fn finder<'a>(names: impl IntoIterator<Item = &'a str>) -> Cast {
    let distinctive = names.into_iter().filter(|name| name.chars().count() > 1);
    Cast::new(distinctive.map(Card::named).collect())
}

impl Presence {
    /// The chapters that name it, change its state or give a fact of it, in order.
    pub fn seen(&self, entity: &Entity) -> &[ChapterNumber] {
        self.seen.get(entity).map(Vec::as_slice).unwrap_or_default()
    }

    pub fn of(book: &Snapshot) -> Result<Self> {
        let census = take_census(book);
        let entries = book.readable_chapters();
        let kept = book.index().memo(&[], Mutex::<Sightings>::default);
        let mut sightings = kept.lock();
        sightings.catch_up(book, &census, &entries)?;
        let mut chapters = vec![Vec::new(); sightings.sought.len()];
        for entry in &entries {
            let named = sightings.named.get(&entry.prose_hash).into_iter().flatten();
            named.for_each(|&place| chapters[place].push(entry.key.number));
        }
        let mut seen: HashMap<_, _> = sightings.sought.iter().map(|(entity, _)| entity.clone()).zip(chapters).collect();
        let is_from_reading = |turn: &&Turn| matches!(turn.origin, ValueOrigin::Record | ValueOrigin::Pending);
        for turn in census.history.iter().filter(is_from_reading) {
            for entity in census.roll.moved_in(turn).into_iter().cloned().chain([turn.slot.owner()]) {
                seen.entry(entity).or_default().extend(turn.chapter);
            }
        }
        for fact in book.facts().iter() {
            seen.entry(fact.about.clone()).or_default().push(fact.chapter);
        }
        for chapters in seen.values_mut() {
            chapters.sort_unstable();
            chapters.dedup();
        }
        let ends = entries.first().zip(entries.last());
        let written = ends.map(|(first, last)| ChapterRange(first.key.number, last.key.number));
        Ok(Presence { census, written, seen })
    }
}

impl Sightings {
    fn catch_up(&mut self, book: &Snapshot, census: &Census, entries: &[ChapterEntry]) -> Result<()> {
        let Census { cast, roll, .. } = census;
        let with_names =
            |entity: &Entity| (entity.clone(), cast.names_of(entity).into_iter().map(str::to_owned).collect());
        let sought: Vec<(Entity, Vec<String>)> = roll.entities().map(with_names).collect();
        if sought != self.sought {
            *self = Self { sought, named: HashMap::new() };
        }
        let mut places: [HashMap<&str, Vec<usize>>; 2] = Default::default();
        for (place, (entity, names)) in self.sought.iter().enumerate() {
            let has_card = entity.scope == Scope::Characters && cast.resolve(&entity.name).is_some();
            names.iter().for_each(|name| places[usize::from(!has_card)].entry(name.as_str()).or_default().push(place));
        }
        // People are sought apart from things, or 周萤的船 would hide 周萤.
        let things = finder(places[1].keys().copied());
        let finders = [(&**cast, &places[0]), (&things, &places[1])];
        let named_in = |entry: &ChapterEntry| {
            let text = book.text(&entry.path)?;
            let mut named = Vec::<usize>::new();
            let chapter = ChapterText::parse(&text);
            let prose = chapter.prose();
            for (finder, places) in finders.iter().filter(|(_, places)| !places.is_empty()) {
                let mentions = finder.mentions(prose);
                named.extend(mentions.iter().filter_map(|found| places.get(found.card.name.as_str())).flatten());
            }
            named.sort_unstable();
            named.dedup();
            // Not the entry's hash: another program may have moved or changed the file since it was indexed.
            Ok((chapter.prose_hash(), named))
        };
        let unread = entries.par_iter().filter(|entry| !self.named.contains_key(&entry.prose_hash));
        let fresh: Vec<_> = unread.map(named_in).collect::<Result<_>>()?;
        self.named.extend(fresh);
        Ok(())
    }
}
