//! Stages what another tool remembers: its people, threads and storylines, then a record for each chapter.

use fumai_exchange::project::{ChapterHistory, Project};
use fumai_exchange::{Source, SourceKind};
use fumai_story::cast::Cast;
use fumai_story::documents::cards::{self, CardFile};
use fumai_story::documents::{storylines, threads};
use fumai_story::memory::Remembered;
use fumai_story::profile::Profile;
use fumai_story::record::{Annotations, Record};
use fumai_story::replay::Follower;
use fumai_story::summary::{self, Known};
use serde::de::DeserializeOwned;

use super::report::FileOutcome;
use super::staging::Staging;
use crate::prelude::*;
use crate::storage::json;

const IDENTITY: &str = "身份";

impl Staging<'_> {
    /// `source` stands for the project in warnings. `profile` is the book's.
    pub fn add_history(&mut self, source: &Source, project: &Project, profile: &Profile) -> Result<FileOutcome> {
        project.warnings.iter().for_each(|warning| self.warn(source, warning));
        let people = self.add_people(source, project)?;
        let mut threads = 0;
        let mut changed = false;
        if !project.threads.is_empty() {
            let theirs = threads::append("", &project.threads);
            (threads, changed) =
                self.merge(source, &layout::fixed(layout::THREADS), |ours, said| threads::merge(ours, &theirs, said))?;
        }
        if !project.storylines.is_empty() {
            let theirs = project.storylines.iter().fold(String::new(), |text, line| storylines::append(&text, line));
            changed |= self
                .merge(source, &layout::fixed(layout::STORYLINES), |ours, said| storylines::merge(ours, &theirs, said))?
                .1;
        }
        let records = self.add_records(source, project, profile)?;
        let counts = [
            (records, phrase!("{records} 章的记录", "chapter records: {records}")),
            (people, phrase!("{people} 个人物", "new characters: {people}")),
            (threads, phrase!("{threads} 条伏笔", "new threads: {threads}")),
        ];
        let tool = project.tool;
        let counted = Phrase::list(counts.into_iter().filter(|n| n.0 > 0).map(|n| n.1));
        let counted = phrase!("{tool} 项目：{counted}", "{tool} project: {counted}"; counted);
        Ok(FileOutcome::new(layout::RECORDS, records + people + threads, changed, counted))
    }

    /// A tool may know a person by what their card calls an alias.
    fn add_people(&mut self, source: &Source, project: &Project) -> Result<u32> {
        let cards = self.cards();
        let file_of = |name: &str| cards.iter().find(|(card, _)| card.name == name).map(|(_, path)| path.clone());
        let cast = Cast::new(cards.iter().map(|(card, _)| card.clone()).collect());
        let mut added = 0;
        for theirs in &project.cards {
            let mut theirs = named_as_in_documents(theirs, &cast);
            theirs.card.name = cast.canonical(&theirs.card.name).to_owned();
            let own = file_of(&theirs.card.name);
            // The card's own 身份 wins over the tool's short description.
            let has_identity = |card: &cards::Card| card.as_of.is_some() || card.value(IDENTITY).is_some();
            if cast.resolve(&theirs.card.name).is_some_and(has_identity) {
                theirs.card.state.retain(|stated| stated.field != IDENTITY);
            }
            added += self.add_card(source, SourceKind::Characters, own, theirs)?.0;
        }
        Ok(added)
    }

    fn add_records(&mut self, source: &Source, project: &Project, profile: &Profile) -> Result<u32> {
        let Remembered { merges, .. } = self.parsed(&layout::fixed(layout::MEMORY)).unwrap_or_default();
        let cast = Cast::merged(self.cards_alone(), &merges);
        let rows = threads::parse(&self.read(&layout::fixed(layout::THREADS))?).items;
        let lines = storylines::parse(&self.read(&layout::fixed(layout::STORYLINES))?).items;
        let mut state = Follower::new(&cast);
        let mut memories = HashMap::<String, String>::new();
        let mut added = 0;
        let mut textless = Vec::new();
        let last = project.chapters.keys().next_back().copied().unwrap_or_default();
        for chapter in (0..=last.min(ChapterNumber::MAX).0).map(ChapterNumber) {
            let path = layout::record(chapter);
            let is_read = [&path, &layout::pending(chapter)].iter().any(|path| self.existing(path).is_some());
            let history = project.chapters.get(&chapter).filter(|_| !is_read);
            let record = match (history, self.chapters.brought(chapter)) {
                (Some(history), Some(prose_hash)) => {
                    let mut record = record(history, prose_hash, profile);
                    let reading = &mut record.reading;
                    reading.storyline_id = summary::storyline_id(&lines, &reading.storyline_id).to_owned();
                    Known { cast: &cast, threads: &rows }.tie(reading, &BTreeMap::new());
                    reading.base_on(&state.before(chapter, reading));
                    if reading.memory.is_empty() {
                        let earlier = memories.get(&reading.storyline_id).map_or("", String::as_str);
                        reading.memory = summary::rolled_memory(earlier, &reading.summary);
                    }
                    self.write(path, json::rewrite(None, &record));
                    self.add_decisions(chapter, history)?;
                    added += 1;
                    Some(record)
                }
                (Some(_), None) => {
                    textless.push(chapter);
                    None
                }
                (None, _) => self.parsed(&path),
            };
            let Annotations { state_corrections, .. } = self.parsed(&layout::annotations(chapter)).unwrap_or_default();
            state.follow(chapter, record.as_ref().map(|record| &record.reading), state_corrections);
            if let Some(Record { reading, .. }) = record {
                memories.insert(reading.storyline_id, reading.memory);
            }
        }
        if let [first, ..] = textless[..] {
            let total = textless.len();
            let what = phrase!(
                "有 {total} 章（最早是第{first}章）缺少正文，或正文与书里的不同，它们的记录没有导入",
                "{total} chapters, from chapter {first}, lack their text or differ from the book's; their records are left out"
            );
            self.warn(source, &what);
        }
        Ok(added)
    }

    /// A file that does not parse is listed among the book's problems.
    pub fn parsed<T: DeserializeOwned>(&self, path: &BookPath) -> Option<T> {
        let path = self.existing(path)?;
        json::parse(&path, &self.read(&path).ok()?).ok()
    }

    /// Contracts and marks are the author's decisions, so they stand in the annotations too.
    fn add_decisions(&mut self, chapter: ChapterNumber, history: &ChapterHistory) -> Result<()> {
        if !history.transition && history.contracts.is_empty() {
            return Ok(());
        }
        let path = layout::annotations(chapter);
        let old = self.existing(&path).map(|path| self.read(&path)).transpose()?;
        let mut own: Annotations = old.as_deref().map(|old| json::parse(&path, old)).transpose()?.unwrap_or_default();
        own.transition |= history.transition;
        if own.contracts.is_empty() {
            own.contracts = history.contracts.clone();
            own.amendments = history.amendments.clone();
        }
        self.write(path, json::rewrite(old.as_deref(), &own));
        Ok(())
    }
}

fn record(history: &ChapterHistory, prose_hash: &str, profile: &Profile) -> Record {
    Record {
        prose_hash: prose_hash.to_owned(),
        outcome: None,
        // An imported fact is not held against the prose.
        reading: history.reading.clone().settled("", &Annotations::default()),
        transition: history.transition,
        cuts_away: false,
        profile: profile.clone(),
        contracts: history.contracts.clone(),
        lapsed: Vec::new(),
    }
}

/// A tool may keep a title in the name, as in 漕帮帮主·陆青. Its records use that spelling, so it stays as an alias.
fn named_as_in_documents(theirs: &CardFile, cast: &Cast) -> CardFile {
    let mut file = theirs.clone();
    let is_new = cast.resolve(&theirs.card.name).is_none();
    if let Some(person) = cards::person(&theirs.card.name).filter(|person| is_new && person.name != theirs.card.name) {
        let spelt = std::mem::replace(&mut file.card.name, person.name);
        let others = person.aliases.into_iter().chain([spelt]);
        file.card.aliases.extend(others.filter(|alias| !theirs.card.aliases.contains(alias)));
        file.card.aliases.retain(|alias| *alias != file.card.name);
    }
    file
}
