//! The index's tables, each holding one Rust type.

use std::any::Any;
use std::sync::OnceLock;

use fumai_story::documents::cards::Card;
use fumai_story::documents::corrections::Correction;
use fumai_story::documents::outline::Plan;
use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::ThreadRow;
use fumai_story::ledger::{Amended, Contract, Signed, Yardstick};
use fumai_story::memory::{Digest, Merge, NotedFacts};
use fumai_story::pull::{PayoffMinimum, Tagged};
use fumai_story::reading::ObservationId;
use fumai_story::record::{Outcome, Pulse, Verification};
use fumai_story::replay::{Slot, StateChange, ThreadEvent};
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Fault, Phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::storage::store::BookPath;

pub(crate) trait Row: Serialize + DeserializeOwned + Send + Sync + 'static {
    const TABLE: TableId;
}

macro_rules! tables {
    ($($id:ident $name:literal: $row:ty,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum TableId {
            $($id,)+
        }

        $(impl Row for $row {
            const TABLE: TableId = TableId::$id;
        })+

        /// Each with its name in SQLite.
        pub(super) const TABLES: &[(TableId, &str)] = &[$((TableId::$id, $name)),+];
    };
}

tables! {
    Problems "problems": Problem,
    Chapters "chapters": ChapterEntry,
    Sketches "sketches": Sketch,

    Readings "readings": ReadingEntry,
    Summaries "summaries": SummaryEntry,
    Transitions "transitions": Transition,
    Retcons "retcons": RetconMark,
    Hooks "hook_tags": Tagged,
    StateChanges "state_changes": StateChange,
    ThreadEvents "thread_events": ThreadEvent,
    Facts "facts": NotedFacts,
    StruckFacts "struck_facts": StruckFact,
    Digests "digests": Digest,
    Verifications "verifications": Verification,
    Earnings "earnings": (Pulse, Yardstick),
    Contracts "contracts": Signed,
    Signatures "signatures": Signature,
    Amendments "amendments": Amended,
    Cards "cards": Card,
    Merges "merges": Merge,
    Plans "plans": Plan,
    Threads "threads": ThreadRow,
    Corrections "corrections": Correction,
    Storylines "storylines": Storyline,
}

/// A row as JSON, which is parsed when it is first wanted.
pub(crate) struct StoredRow {
    pub file: BookPath,
    /// The one that the file belongs to.
    pub chapter: ChapterNumber,
    /// Lets a query pass over rows without parsing them. Empty in most tables.
    pub key: String,
    pub(super) json: String,
    value: OnceLock<Option<Box<dyn Any + Send + Sync>>>,
}

impl StoredRow {
    pub(super) fn new(file: BookPath, chapter: ChapterNumber, key: String, json: String) -> Self {
        Self { file, chapter, key, json, value: OnceLock::new() }
    }

    /// None unless `T` is the type of the row's table.
    pub fn value<T: Row>(&self) -> Option<&T> {
        let parse = || Some(Box::new(serde_json::from_str::<T>(&self.json).ok()?) as _);
        self.value.get_or_init(parse).as_ref()?.downcast_ref()
    }
}

impl PartialEq for StoredRow {
    fn eq(&self, other: &Self) -> bool {
        (&self.file, &self.key, &self.json) == (&other.file, &other.key, &other.json)
    }
}

/// The key of a reading that a model made with the chapter's facts, and of any other but a guess.
pub(crate) const REMEMBERED: &str = "remembered";
pub(crate) const READ: &str = "read";

/// The key of a plan.
pub(super) fn range_key(ChapterRange(first, last): ChapterRange) -> String {
    format!("{first} {last}")
}

pub(crate) fn range_in(row: &StoredRow) -> Option<ChapterRange> {
    let (first, last) = row.key.split_once(' ')?;
    Some(ChapterRange(ChapterNumber(first.parse().ok()?), ChapterNumber(last.parse().ok()?)))
}

/// The key of a change of state.
pub(super) fn slot_key(Slot { scope, entity, field }: &Slot) -> String {
    [entity, scope.name(), field].join("\0")
}

pub(crate) fn entity_in(row: &StoredRow) -> &str {
    &row.key[..row.key.bytes().position(|byte| byte == 0).unwrap_or_default()]
}

/// A change's entity, the name of its scope, and its field.
pub(crate) fn slot_in(row: &StoredRow) -> [&str; 3] {
    let mut parts = row.key.splitn(3, '\0');
    [(); 3].map(|()| parts.next().unwrap_or_default())
}

/// Something wrong with one file. The rest of the book still works.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Problem {
    pub path: String,
    /// Names the cause and the place.
    pub message: Phrase,
    pub advice: Option<Phrase>,
    pub code: String,
    pub mend: Option<Mend>,
}

/// A repair that needs no decision from the author.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Mend {
    RebuildIndex,
    Relink,
}

impl Problem {
    pub(crate) fn new(path: &impl ToString, Fault { code, message, advice }: Fault) -> Self {
        Self { path: path.to_string(), message, advice, code, mend: None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChapterEntry {
    pub key: ChapterKey,
    pub path: BookPath,
    pub title: String,
    pub length: u32,
    pub han: u32,
    pub dialogue: u32,
    /// Empty when the file could not be read.
    pub prose_hash: String,
}

impl ChapterEntry {
    pub fn is_readable(&self) -> bool {
        !self.prose_hash.is_empty()
    }
}

/// A record or a pending reading.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadingEntry {
    pub pulse: Pulse,
    pub pending: bool,
    pub prose_hash: String,
    pub has_memory: bool,
    /// The detail of a leak between storylines that its reader calls high.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub high_leak: Option<String>,
    pub outcome: Option<Outcome>,
    /// None until it is finalized.
    pub payoff_minimum: Option<PayoffMinimum>,
}

/// A reading's summary and key events, a line each, for search.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SummaryEntry {
    pub chapter: ChapterNumber,
    pub pending: bool,
    pub text: String,
    pub summary_end: usize,
}

impl SummaryEntry {
    pub fn summary(&self) -> &str {
        &self.text[..self.summary_end]
    }
}

/// A record keeps a fact that the author has struck until its chapter is finalized again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StruckFact {
    pub chapter: ChapterNumber,
    pub id: ObservationId,
}

/// A chapter that the author has marked as a transition.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transition {
    pub chapter: ChapterNumber,
}

/// A chapter whose annotations correct a value, or keep an old text that later chapters still rely on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RetconMark {
    pub chapter: ChapterNumber,
}

/// A contract among a chapter's annotations. It is in force once the record holds it too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub chapter: ChapterNumber,
    pub contract: Contract,
}

/// Samples of a chapter's prose, by which a repeated passage is traced. Its key is the hash of that prose.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sketch(pub String);
