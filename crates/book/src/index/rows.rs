//! The index's tables, each holding one Rust type.

use fumai_story::documents::cards::Card;
use fumai_story::documents::corrections::Correction;
use fumai_story::documents::outline::Plan;
use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::ThreadRow;
use fumai_story::ledger::{Amended, Contract, Signed, Yardstick};
use fumai_story::memory::Merge;
use fumai_story::pull::{PayoffMinimum, Tagged};
use fumai_story::pulse::Pulse;
use fumai_story::record::Outcome;
use fumai_story::replay::{StateChange, ThreadEvent};
use fumai_text::{ChapterKey, ChapterNumber, Fault, Phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Mend;
use crate::store::{BookPath, ContentHash};

pub(crate) trait Row: Serialize + DeserializeOwned {
    const TABLE: &str;
}

macro_rules! tables {
    ($($table:ident: $row:ty,)+) => {
        $(impl Row for $row {
            const TABLE: &str = stringify!($table);
        })+

        pub(crate) const TABLES: &[&str] = &[$(stringify!($table)),+];
    };
}

tables! {
    problems: Problem,
    chapters: ChapterEntry,
    readings: ReadingEntry,
    summaries: SummaryEntry,
    transitions: Transition,
    retcons: KeptRetcon,
    hook_tags: Tagged,
    state_changes: StateChange,
    thread_events: ThreadEvent,
    earnings: (Pulse, Yardstick),
    contracts: Signed,
    signatures: Signature,
    amendments: Amended,
    cards: Card,
    merges: Merge,
    plans: Plan,
    threads: ThreadRow,
    corrections: Correction,
    storylines: Storyline,
    prose_hashes: ContentHash,
    sketches: Sketch,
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
    /// Remembered for reading the whole book at once, since guessing it is slow.
    pub encoding: Option<String>,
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
}

/// A chapter that the author has marked as a transition.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transition {
    pub chapter: ChapterNumber,
}

/// A chapter whose annotations keep a text that later chapters still rely on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptRetcon {
    pub chapter: ChapterNumber,
}

/// A contract among a chapter's annotations. It is in force once the record holds it too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub chapter: ChapterNumber,
    pub contract: Contract,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sketch {
    pub chapter: ChapterNumber,
    pub samples: String,
}
